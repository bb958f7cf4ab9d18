"""Make either game, or print a recorded one again."""

from collections.abc import Sequence
from pathlib import Path

from cardgen.errors import InputError
from cardgen.licorice.growing import Grower
from cardgen.make import plans
from cardgen.make.printout import Printout, print_deck
from cardgen.make.rehearsal import rehearse
from cardgen.make.result import Result, choose_seed, deliver, pdf_path
from cardgen.make.setup import setup_for
from cardgen.model.card import Card
from cardgen.model.record import Record, load
from cardgen.model.setup import Setup
from cardgen.options.definitions import Options
from cardgen.pieces.games import Deck
from cardgen.pieces.piece import Piece
from cardgen.proof.prove import prove
from cardgen.proof.report import Report
from cardgen.values import size_name
from cardgen.workers import Workers

_HOW = {
    "long-edge": "two-sided, flipped on the long edge",
    "short-edge": "two-sided, flipped on the short edge",
    "manual": "one side at a time, as page 1 explains",
    "fold": "one-sided, then fold each card on its dashed line and glue it",
    "fronts": "one-sided",
}


def cookies(options: Options, workers: Workers) -> Result:
    seed = choose_seed(options)
    path, setup = pdf_path(options, "cookies", seed), setup_for(options)
    wanted, plan = plans.kinds_wanted(options, "cookies"), plans.licorice_plan(options)
    levels = plans.levels_for(options, ("easy", "difficult"))
    orders = plans.licorice_orders(options, levels, seed)
    grower, notes = Grower(orders, workers), list[str]()
    theme = plans.licorice_theme(options, notes)
    rehearse(Deck("cookies", seed, plan, theme, levels), orders, setup, wanted)
    if plans.large_discs(options) and not options.card_size:
        notes.append(
            f"The cards are {size_name('cards', plan.card_size)} size, so that each disc is 20 mm."
        )

    def attempt(cards: tuple[Card, ...]) -> tuple[Printout, Report]:
        return proved(Deck("cookies", seed, plan, theme, levels, cards), setup, wanted, workers)

    return deliver_game(
        path, *grower.proved(plans.licorice_pairs(orders, theme), attempt), options, notes
    )


def cupcake(options: Options, workers: Workers) -> Result:
    seed, notes = choose_seed(options), list[str]()
    path, setup = pdf_path(options, "cupcake", seed), setup_for(options)
    wanted, deck = plans.kinds_wanted(options, "cupcake"), plans.cupcake_deck(options, seed, notes)
    return deliver_game(path, *proved(deck, setup, wanted, workers), options, notes)


def reprint(source: Path, options: Options, workers: Workers) -> Result:
    record = load_game(source)
    path = pdf_path(options, "reprint", record.seed)
    wanted = pieces_again(record, options)
    printout, report = proved(
        Deck.recorded(record), setup_for(options, record.setup), wanted, workers
    )
    return deliver_game(path, printout, report, options, [])


def pieces_again(record: Record, options: Options) -> tuple[str, ...]:
    """The IDs to reprint; none stands for the whole game."""
    printed = tuple(entry.id for entry in record.pieces if entry.kind != "preview")
    return options.ids or (printed if record.partial else ())


def load_game(source: Path) -> Record:
    """The record of a game that is whole enough to draw. A PDF's name stands for its record."""
    record = load(source.with_suffix(".json") if source.suffix.lower() == ".pdf" else source)
    if record.game not in ("cookies", "cupcake"):
        raise InputError(
            f"{source.name} is a {record.game}, not a game.", fix="Print its PDF, or make it again."
        )
    theme, names = record.theme, {picture.name for picture in record.theme.pictures}
    cards = record.cards.values()
    whole = len(names) >= 2 and record.plan.players <= plans.MOST_PLATES and not cards
    if record.game == "cookies":
        whole = len(names) in (4, 6, 8) and len(theme.monsters) >= 5 and bool(cards)
        whole &= all({d.name for d in c.desserts} == c.partners.keys() == names for c in cards)
        whole &= all(card.size == record.plan.card_size for card in cards)
    if not whole or len(names) < len(theme.pictures) or min(record.plan.card_size) < 40:
        raise InputError(
            f"{source.name} has lost some of its cards or pictures.",
            fix="Use the record as it was written.",
        )
    return record


def proved(
    deck: Deck, setup: Setup, wanted: Sequence[str], workers: Workers, first: Sequence[Piece] = ()
) -> tuple[Printout, Report]:
    workers.progress("Drawing", 0, 1)
    printout = print_deck(deck, setup, wanted, first)
    workers.progress("Drawing", 1, 1)
    return printout, prove(printout.pdf, printout.record, workers)


def deliver_game(
    path: Path, printout: Printout, report: Report, options: Options, notes: list[str]
) -> Result:
    setup, pages = printout.record.setup, printout.pages
    two_sided = any(entry.back for entry in printout.record.pieces)
    how = f"At actual size (100%), {_HOW[setup.sides if two_sided else 'fronts']}."
    sticky = [
        n
        for n, page in enumerate(pages, 1)
        if any(s.piece.stock == "sticker" for s in page.sheet.slots)
    ]
    if sticky:
        stock = "sticky paper"
        if setup.labels:
            stock = f"{setup.labels.name} labels ({size_name('papers', setup.labels.paper)})"
        listed = ", ".join(map(str, sticky))
        where = f"{'pages' if len(sticky) > 1 else 'page'} {listed}"
        how += f" The stickers ({where}) are optional and go on {stock}."
    if printout.record.cards and setup.sides != "fold" and two_sided:
        how += " Lines show through thin paper: use card, or --sides fold."
    sheets = len({page.number for page in pages})
    pdfs = {path: printout.pdf}
    return deliver(
        path,
        pdfs,
        printout.record,
        report,
        force=options.force,
        sheets=sheets,
        how_to_print=how,
        notes=notes,
    )
