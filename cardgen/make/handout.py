"""Make a class set of worksheets and its key, or pages for the teacher."""

from collections.abc import Sequence

from cardgen import values
from cardgen.draw.scene import Group
from cardgen.errors import Fix, InputError, Note, counted
from cardgen.files import check_writable
from cardgen.handouts.sheet import Deal
from cardgen.licorice.growing import Grower
from cardgen.make.checking import key_path
from cardgen.make.result import Result, choose_seed, deliver, pdf_path
from cardgen.make.worksheets import Stationery, Worksheets
from cardgen.model.card import Card
from cardgen.model.record import Record
from cardgen.options.definitions import Options
from cardgen.pieces.piece import Size
from cardgen.proof.prove import prove
from cardgen.proof.report import Report
from cardgen.tables import KINDS
from cardgen.workers import Workers


def handout(kind: str | None, options: Options, workers: Workers) -> Result:
    name, seed = _kind(kind, options), choose_seed(options)
    path, how = pdf_path(options, "handout", seed), "One-sided."
    if KINDS[name].for_pupils:
        check_writable(key_path(path))
        made: Stationery = (sheets := Worksheets(name, options, seed))
        (pdf, key, record), report = _proved(sheets, workers)
        pdfs, each = {path: pdf, key_path(path): key}, len(record.pages) // len(sheets.seats)
        how = f"One-sided, {counted(each, 'page')} for each pupil. Keep the answers yourself."
    else:
        made = Stationery(name, options, seed)
        pdf, record = made.for_teacher()
        pdfs, report = {path: pdf}, prove(pdf, record, workers)
    return deliver(pdfs, record, report, options.force, len(record.pages), Note(how), made.notes)


def first_sheet(kind: str | None, options: Options) -> list[tuple[Size, Group]]:
    """The first page, then that pupil's part of the key if there is one; unproved, to preview."""
    name, seed = _kind(kind, options), choose_seed(options)
    if not KINDS[name].for_pupils:
        plan = Stationery(name, options, seed)
        return [(plan.page.size, plan.inked(plan.scenes()[0]))]
    made = Worksheets(name, options, seed)
    deal = next(made.deals())
    cards = {card.id: card for card in _grown(made, [deal], Workers()).cards()}
    leaf = made.kind.draw(made.seats[0], deal, cards, 1)[0]
    return [(made.page.size, made.scene(leaf)), made.first_answers(deal, cards)]


def _kind(typed: str | None, options: Options) -> str:
    """Left out, it is the kind whose own options were given, or else the first."""
    implied = (name for name, kind in KINDS.items() if options.given.intersection(kind.options))
    try:
        return values.choice(KINDS)(typed or next(implied, next(iter(KINDS))))
    except InputError as error:
        raise error.within("The kind of handout", "kind") from None


def _grown(made: Worksheets, deals: Sequence[Deal], workers: Workers) -> Grower:
    grower = Grower(made.orders(deals), workers)
    grower.pairs = {id: own for deal in deals for id, own in deal.pairs.items()}
    try:
        grower.cards()
    except InputError:  # its advice is about card sizes, which a handout does not have
        fix = Fix("Use a larger {paper}, an easier {level}, or smaller pictures or words.")
        cause = "The lines of that level cannot be fitted on this sheet."
        raise InputError(cause, "level", fix) from None
    return grower


def _proved(made: Worksheets, workers: Workers) -> tuple[tuple[bytes, bytes, Record], Report]:
    deals, earlier = list(made.deals()), dict[str, Card]()

    def attempt(cards: tuple[Card, ...]) -> tuple[tuple[bytes, bytes, Record], Report]:
        # After a card is grown again, only the pages that show it have changed.
        changed = {card.id for card in cards if earlier[card.id] != card} if earlier else None
        earlier.update((card.id, card) for card in cards)
        workers.progress("Drawing", 0, 1)
        pdf, key, record = made.printed(deals, earlier)
        workers.progress("Drawing", 1, 1)
        return (pdf, key, record), prove(pdf, record, workers, key, changed)

    return _grown(made, deals, workers).proved(attempt)
