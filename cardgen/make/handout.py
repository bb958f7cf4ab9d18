"""Make a class set of worksheets and its key, or a lesson plan."""

from collections.abc import Mapping
from typing import cast, get_args

from cardgen import values
from cardgen.draw.scene import Group
from cardgen.errors import Fix, InputError
from cardgen.files import check_writable
from cardgen.handouts.lesson.sheet import lesson
from cardgen.licorice.cards import Pairs
from cardgen.licorice.growing import Grower
from cardgen.make.checking import key_path
from cardgen.make.class_set import ClassSet, Print
from cardgen.make.result import Result, choose_seed, deliver, pdf_path
from cardgen.model.card import Card
from cardgen.model.handout import Kind
from cardgen.model.record import Record
from cardgen.options.definitions import Options
from cardgen.pieces.piece import Size
from cardgen.proof.prove import prove
from cardgen.proof.report import Report
from cardgen.workers import Workers

KINDS: tuple[str, ...] = get_args(Kind)


def handout(kind: str, options: Options, workers: Workers) -> Result:
    name, seed = _kind(kind), choose_seed(options)
    path, how = pdf_path(options, "handout", seed), "One-sided."
    if name == "lesson":
        made = Print(name, options, seed)
        pdf, record = made.lesson()
        pdfs, report = {path: pdf}, prove(pdf, record, workers)
    else:
        check_writable(key_path(path))
        made = ClassSet(name, options, seed)
        (pdf, key, record), report = _proved(made, workers)
        pdfs, each = {path: pdf, key_path(path): key}, len(record.pages) // len(made.seats)
        how = f"One-sided, {each} page{'s' * (each > 1)} for each pupil. Keep the answers yourself."
    return deliver(
        path,
        pdfs,
        record,
        report,
        force=options.force,
        sheets=len(record.pages),
        how_to_print=how,
        notes=made.notes,
    )


def first_sheet(kind: str, options: Options, answers: bool = False) -> tuple[Size, Group]:
    """The first pupil's page, or with `answers` their part of the key, unproved, for a preview."""
    name, seed = _kind(kind), choose_seed(options)
    if name == "lesson":
        plan = Print(name, options, seed)
        return plan.page.size, plan.inked(lesson(plan.page)[0])
    made = ClassSet(name, options, seed)
    deal = next(made.deals())
    cards = {card.id: card for card in _grown(Grower(made.orders([deal]), Workers()), deal.pairs)}
    if answers:
        return made.first_answers(deal, cards)
    return made.page.size, made.scene(made.kind.draw(made.seats[0], deal, cards, 1)[0])


def _kind(typed: str) -> Kind:
    try:
        return cast(Kind, values.choice(KINDS)(typed))
    except InputError as error:
        raise InputError(f"The kind of handout: {error}", "kind") from None


def _grown(grower: Grower, pairs: Mapping[str, Pairs]) -> tuple[Card, ...]:
    try:
        return grower.cards(pairs)
    except InputError:  # its advice is about card sizes, which a handout does not have
        raise InputError(
            "The lines of that level cannot be fitted on this sheet.",
            "level",
            Fix("Use a larger {paper}, an easier {level}, or smaller pictures or words."),
        ) from None


def _proved(made: ClassSet, workers: Workers) -> tuple[tuple[bytes, bytes, Record], Report]:
    deals = list(made.deals())
    pairs = {id: own for deal in deals for id, own in deal.pairs.items()}
    grower, earlier = Grower(made.orders(deals), workers), dict[str, Card]()
    _grown(grower, pairs)

    def attempt(cards: tuple[Card, ...]) -> tuple[tuple[bytes, bytes, Record], Report]:
        # After a card is grown again, only the pages that show it have changed.
        changed = {card.id for card in cards if earlier[card.id] != card} if earlier else None
        earlier.update((card.id, card) for card in cards)
        workers.progress("Drawing", 0, 1)
        pdf, key, record = made.printed(deals, earlier)
        workers.progress("Drawing", 1, 1)
        return (pdf, key, record), prove(pdf, record, workers, key, changed)

    return grower.proved(pairs, attempt)
