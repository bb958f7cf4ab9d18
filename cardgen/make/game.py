"""Make a game, or print a recorded one again. Previews start from the same `Job`."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace

import msgspec

from cardgen.draw.look import Look
from cardgen.errors import Fix, InputError, Note, counted, suggest, warning
from cardgen.games.game import Deck, Draft, game_called
from cardgen.inputs.own_pictures import sized
from cardgen.make import advice
from cardgen.make.choosing import ALL, without_seeds
from cardgen.make.printout import Printout, check_count, chosen_pieces, pages_of, print_deck
from cardgen.make.records import Stored
from cardgen.make.result import Result, choose_seed, deliver, pdf_path
from cardgen.make.setup import setup_for
from cardgen.model.card import Card
from cardgen.model.record import FORMAT
from cardgen.model.setup import Setup
from cardgen.options.definitions import Options
from cardgen.pieces.piece import Piece
from cardgen.press.effort import effort
from cardgen.proof.prove import get_ready, prove
from cardgen.proof.report import Report
from cardgen.resources import TEMPLATES
from cardgen.tables import GAMES
from cardgen.workers import Workers

FEW = 40  # so few cards are grown about as soon as one is tried out
_NEW_STYLE = (
    "The lines and pictures are as first printed, but the style is newer: the backs, the look of "
    "the lines and the rule sheet differ, so a player could tell a new card among old ones."
)


@dataclass(frozen=True)
class Job:
    """What to print, and how."""

    name: str  # starts the file's name
    draft: Draft
    setup: Setup
    wanted: Sequence[str]  # kinds of piece or IDs; none stands for the whole game
    preface: Callable[[Deck], Sequence[Piece]] = lambda _: ()  # pieces to print ahead of the game


def new(game: str, options: Options, workers: Workers) -> Job:
    if options.edition == "pocket" and "sides" not in options.given - options.standing:
        options = replace(options, sides="fronts")
    setup, kinds = setup_for(options), GAMES[game].kinds
    spellings = {typed: kind for kind in kinds for typed in (kind, f"{kind}s")}
    spellings |= {"cards": kinds[0], "card": kinds[0]}
    for typed in options.only:
        if typed not in spellings:
            raise InputError(f"unknown kind '{typed}'.", fix=suggest(typed, kinds)).of("only")
    draft = game_called(game).draft(sized(options), choose_seed(options), workers)
    if draft.deck.plan.edition != options.edition:
        cause = f"{GAMES[game].title} has no {options.edition} edition."
        raise InputError(cause, "edition", Fix("Leave out {edition}."))
    return Job(game, draft, setup, [spellings[typed] for typed in options.only])


def recorded(stored: Stored, options: Options) -> Job:
    record, name = stored.record, stored.path.stem
    if record.game not in GAMES:
        fix = "Print its PDF, or make it again."
        raise InputError(f"{name} is a {record.game}, not a game.", "record", fix)
    deck, names = Deck.recorded(record), {picture.name for picture in record.theme.pictures}
    sound = len(names) == len(deck.theme.pictures) and min(deck.plan.card_size) >= 40
    if not (sound and game_called(deck.game).is_whole(deck)):
        cause = f"The record of {name} has lost some of its cards or pictures."
        raise InputError(cause, "record", "Use the record as it was written.")
    if record.plan.edition == "pocket":  # a lost card gets no back that the others lack
        options = replace(options, given=options.given - (options.standing & {"sides"}))
    setup, wanted, notes = setup_for(options, record.setup), options.ids, [*stored.notes]
    notes += _changed_by_config(record.setup, setup, options)
    wanted = without_seeds(wanted, record.seed)
    if record.partial and not wanted:
        printed = [entry for entry in record.pieces if entry.kind != "preview"]
        keep_sets = setup.sets > 1 and "sets" not in options.given
        wanted = tuple(f"{e.id}@{e.set}" if keep_sets else e.id for e in printed)
        cause = f"{name} holds only {counted(len(printed), 'piece')} of its game, and so does this."
        notes.append(Note(cause, "ids", Fix("For the whole game, add {ids}.", ids="all")))
    elif wanted and setup.sets > 1 and "sets" not in options.given and not _names_set(wanted):
        fix_ids = Fix("For one set's alone, use {ids}.", ids=f"{wanted[0]}@2")
        notes += [
            Note(
                f"A piece that names no set is printed for each of the {setup.sets}.",
                "ids",
                fix_ids,
            )
        ]
    if setup.ink != record.setup.ink and not _are_ours(deck):
        from cardgen.inputs.look_alikes import judge

        notes += judge({p.name: p for p in deck.theme.pictures}, setup.ink)
    if record.format < FORMAT:
        notes.append(warning(_NEW_STYLE, "record", "To match the first printing, print its PDF."))
    return Job("reprint", Draft(deck, notes), setup, wanted)


def _changed_by_config(recorded: Setup, setup: Setup, options: Options) -> Iterator[Note]:
    for name in sorted(options.standing.intersection(Setup.__struct_fields__)):
        if getattr(setup, name) != getattr(recorded, name):
            cause = f"Your own config file sets '{name}', so that differs from the first printing."
            yield Note(cause, name)


def _are_ours(deck: Deck) -> bool:
    """Whether its pictures all come with cardgen, and so are known to differ in every ink."""
    ours = {path.read_bytes() for path in TEMPLATES.rglob("*.svg")}
    return all(picture.data in ours for picture in deck.theme.pictures)


def _names_set(wanted: Sequence[str]) -> bool:
    return all("@" in name or name.startswith("set") or name == ALL for name in wanted)


def make(job: Job, options: Options, workers: Workers) -> Result:
    path = pdf_path(options, job.name, job.draft.deck.seed)
    printout, report = proved(job, workers)
    pages, whole = printout.pages, not printout.record.partial
    notes = [*job.draft.notes, *advice.notes_on(job.draft.deck, job.setup, pages, whole, options)]
    work = effort(pages)
    pdfs, how = {path: printout.pdf}, advice.how_to_print(printout)
    made = deliver(pdfs, printout.record, report, options.force, work.sheets, how, notes)
    return replace(made, cuts=work.cuts, folds=work.folds, joints=work.joints)


def proved(job: Job, workers: Workers) -> tuple[Printout, Report]:
    def attempt(cards: Collection[Card]) -> tuple[Printout, Report]:
        workers.progress("Drawing", 0, 1)
        deck = replace(job.draft.deck, cards=cards)
        printout = print_deck(deck, job.setup, job.wanted, job.preface(deck), workers)
        workers.progress("Drawing", 1, 1)
        return printout, prove(printout.pdf, printout.record, workers, ready=ready)

    theme = job.draft.deck.theme
    ready = get_ready((*theme.pictures, *theme.monsters, theme.back), workers)
    if not (grower := job.draft.grower):
        return attempt(job.draft.deck.cards)
    if len(grower.orders) > FEW:
        _try_out(job, grower.card(next(iter(grower.orders))))
    return grower.proved(lambda cards: attempt(cards.values()))


def _try_out(job: Job, card: Card) -> None:
    """Lay out a large deck with one card, so that what cannot be printed is refused at once."""
    deck, look = job.draft.deck, Look(job.draft.deck.theme, job.setup.ink)
    small = replace(deck, levels=deck.levels[:1], cards=(card,))
    one_set = msgspec.structs.replace(job.setup, sets=1)
    pieces, _ = chosen_pieces(small, look, one_set, job.wanted)
    check_count(job.setup.sets * sum(len(deck.cards) if piece.card else 1 for piece in pieces))
    pages_of(pieces, look, one_set)
