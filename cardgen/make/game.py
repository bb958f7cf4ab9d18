"""Make a game, or print a recorded one again. Previews start from the same `Job`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import msgspec

from cardgen.draw.look import Look
from cardgen.errors import Fix, InputError, Note, about, suggest
from cardgen.games.game import Deck, Draft, game_called
from cardgen.make.printout import Printout, check_count, chosen_pieces, pages_of, print_deck
from cardgen.make.result import Result, choose_seed, deliver, pdf_path
from cardgen.make.setup import setup_for
from cardgen.model.card import Card
from cardgen.model.record import load
from cardgen.model.setup import Setup
from cardgen.options.definitions import Options
from cardgen.pieces.piece import Piece
from cardgen.proof.prove import prove
from cardgen.proof.report import Report
from cardgen.tables import GAMES
from cardgen.values import size_name
from cardgen.workers import Workers

FEW = 40  # so few cards are grown about as soon as one is tried out
_HOW = {
    "long-edge": "two-sided, flipped on the long edge",
    "short-edge": "two-sided, flipped on the short edge",
    "manual": "one side at a time, as page 1 explains",
    "fold": "one-sided, then fold each card on its dashed line and glue it",
    "fronts": "one-sided",
}


@dataclass(frozen=True)
class Job:
    """What to print, and how."""

    name: str  # starts the file's name
    draft: Draft
    setup: Setup
    wanted: Sequence[str]  # kinds of piece or IDs; none stands for the whole game
    preface: Callable[[Deck], Sequence[Piece]] = lambda _: ()  # pieces to print ahead of the game


def new(game: str, options: Options, workers: Workers) -> Job:
    if options.edition == "pocket" and "sides" not in options.given:
        options = replace(options, sides="fronts")
    setup, kinds = setup_for(options), GAMES[game].kinds
    spellings = {typed: kind for kind in kinds for typed in (kind, f"{kind}s")}
    spellings |= {"cards": kinds[0], "card": kinds[0]}
    for typed in options.only:
        if typed not in spellings:
            raise InputError(f"unknown kind '{typed}'.", fix=suggest(typed, kinds)).of("only")
    draft = game_called(game).draft(options, choose_seed(options), workers)
    return Job(game, draft, setup, [spellings[typed] for typed in options.only])


def recorded(source: Path, options: Options) -> Job:
    """A PDF's name stands for its record."""
    with about("record"):
        record = load(source.with_suffix(".json") if source.suffix.lower() == ".pdf" else source)
        if record.game not in GAMES:
            cause = f"{source.name} is a {record.game}, not a game."
            raise InputError(cause, fix="Print its PDF, or make it again.")
        deck, names = Deck.recorded(record), {picture.name for picture in record.theme.pictures}
        sound = len(names) == len(deck.theme.pictures) and min(deck.plan.card_size) >= 40
        if not (sound and game_called(deck.game).is_whole(deck)):
            cause = f"{source.name} has lost some of its cards or pictures."
            raise InputError(cause, fix="Use the record as it was written.")
    printed = [entry.id for entry in record.pieces if record.partial and entry.kind != "preview"]
    return Job("reprint", Draft(deck), setup_for(options, record.setup), options.ids or printed)


def make(job: Job, options: Options, workers: Workers) -> Result:
    path = pdf_path(options, job.name, job.draft.deck.seed)
    printout, report = proved(job, workers)
    sheets, notes = len({page.number for page in printout.pages}), job.draft.notes
    pdfs, how = {path: printout.pdf}, _how_to_print(printout)
    return deliver(pdfs, printout.record, report, options.force, sheets, how, notes)


def proved(job: Job, workers: Workers) -> tuple[Printout, Report]:
    def attempt(cards: tuple[Card, ...]) -> tuple[Printout, Report]:
        workers.progress("Drawing", 0, 1)
        deck = replace(job.draft.deck, cards=cards)
        printout = print_deck(deck, job.setup, job.wanted, job.preface(deck))
        workers.progress("Drawing", 1, 1)
        return printout, prove(printout.pdf, printout.record, workers)

    if not (grower := job.draft.grower):
        return attempt(job.draft.deck.cards)
    if len(grower.orders) > FEW:
        _try_out(job, grower.card(next(iter(grower.orders))))
    return grower.proved(attempt)


def _try_out(job: Job, card: Card) -> None:
    """Lay out a large deck with one card, so that what cannot be printed is refused at once."""
    deck, look = job.draft.deck, Look(job.draft.deck.theme, job.setup.ink)
    small = replace(deck, levels=deck.levels[:1], cards=(card,))
    pieces, _ = chosen_pieces(small, look, job.setup, job.wanted)
    check_count(sum(len(deck.cards) if piece.card else 1 for piece in pieces), job.setup)
    pages_of(pieces, look, msgspec.structs.replace(job.setup, sets=1))


def _how_to_print(printout: Printout) -> Note:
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
        fix = Fix("Lines show through thin paper: use card, or {sides}.", sides="fold")
        return Note(how, "sides", fix)
    return Note(how)
