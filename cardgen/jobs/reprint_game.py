"""Plan a recorded game again, with the same cards and perhaps other print settings."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from cardgen.catalogue import GAMES
from cardgen.decks.choosing import ALL, sheet_number, without_seeds
from cardgen.decks.deck import Deck, game_called
from cardgen.decks.document import DeckDocument
from cardgen.errors import Fix, InputError, Note, counted, warning
from cardgen.inputs.setup import with_labels
from cardgen.jobs.settings import ReprintSettings
from cardgen.model.record import FORMAT, Record
from cardgen.model.setup import Setup
from cardgen.record.find import Stored
from cardgen.resources import TEMPLATES

_NEW_STYLE = (
    "The lines and pictures are as first printed, but the style is newer: the backs, the look of "
    "the lines and the rule sheet differ, so a player could tell a new card among old ones."
)


def recorded_game(stored: Stored, settings: ReprintSettings) -> DeckDocument:
    """Return the recorded game, or the pieces of it that the settings name."""
    record, name = stored.record, stored.path.stem
    deck, notes = _whole_deck(record, name), [*stored.notes]
    setup = _setup(record, settings, notes)
    typed = without_seeds(settings.ids, record.seed)
    wanted = tuple(id for name in typed for id in _on_sheet(name, record))
    keeps_sets = setup.sets > 1 and settings.sets is None
    if record.partial and not wanted:
        printed = [entry for entry in record.pieces if entry.kind in GAMES[record.product].kinds]
        wanted = tuple(f"{e.id}@{e.set}" if keeps_sets else e.id for e in printed)
        cause = f"{name} holds only {counted(len(printed), 'piece')} of its game, and so does this."
        notes.append(Note(cause, "ids", Fix("For the whole game, add {ids}.", ids="all")))
    elif keeps_sets and not _each_names_a_set(wanted):
        cause = f"A piece that names no set is printed for each of the {setup.sets}."
        notes.append(
            Note(cause, "ids", Fix("For one set's alone, use {ids}.", ids=f"{wanted[0]}@2"))
        )
    if not wanted and any(entry.kind == "box" for entry in record.pieces):
        wanted = (ALL, "box")
    if setup.ink != record.setup.ink:
        notes += _look_alikes(deck, setup)
    if record.format < FORMAT:
        notes.append(warning(_NEW_STYLE, "record", "To match the first printing, print its PDF."))
    return DeckDocument.of(deck, setup, wanted, notes, file_stem=f"reprint-{deck.seed}")


def _on_sheet(name: str, record: Record) -> list[str]:
    """Return the IDs of the pieces on a sheet such as "sheet 3". Any other name is kept."""
    if (number := sheet_number(name)) is None:
        return [name]
    fronts = sorted({entry.front.page for entry in record.pieces})  # each sheet has one such page
    if not 1 <= number <= len(fronts):
        cause = f"This game has {counted(len(fronts), 'sheet')}, so there is no sheet {number}."
        raise InputError(cause, "ids", "Give the number that is printed beside the ruler.")
    pieces = (entry for entry in record.pieces if entry.front.page == fronts[number - 1])
    return [f"{e.id}@{e.set}" if record.setup.sets > 1 else e.id for e in pieces]


def _whole_deck(record: Record, name: str) -> Deck:
    """Return the record's deck, or refuse one that is no game or has lost a part."""
    if record.product not in GAMES:
        fix = "Print its PDF, or make it again."
        raise InputError(f"{name} is a {record.product}, not a game.", "record", fix)
    deck, names = Deck.recorded(record), {picture.name for picture in record.theme.pictures}
    sound = len(names) == len(deck.theme.pictures) and min(deck.plan.card_size) >= 40
    if not (sound and game_called(deck.game).is_whole(deck)):
        cause = f"The record of {name} has lost some of its cards or pictures."
        raise InputError(cause, "record", "Use the record as it was written.")
    return deck


def _setup(record: Record, settings: ReprintSettings, notes: list[Note]) -> Setup:
    """Return the recorded setup, changed by the user's printer and then by the settings."""
    names = settings.field_names().intersection(Setup.__struct_fields__)
    asked = {name: value for name in names if (value := getattr(settings, name)) is not None}
    printer = {
        name: settings.printer[name] for name in (names - asked.keys()) & settings.printer.keys()
    }
    if record.plan.edition == "pocket":  # a lost card gets no back that the others lack
        printer.pop("sides", None)
    changes: dict[str, Any] = printer | asked
    labels = changes.pop("labels", None)
    setup = with_labels(replace(record.setup, machine_cut=False, **changes), labels)
    for name in sorted(printer):
        if getattr(setup, name) != getattr(record.setup, name):
            cause = f"Your own config file sets '{name}', so that differs from the first printing."
            notes.append(Note(cause, name))
    return setup


def _each_names_a_set(wanted: Sequence[str]) -> bool:
    """Whether every wanted piece says which set it is from."""
    return all("@" in name or name.startswith("set") or name == ALL for name in wanted)


def _look_alikes(deck: Deck, setup: Setup) -> Iterator[Note]:
    """Yield a warning for pictures that look alike in this ink. Ours differ in every ink."""
    ours = {path.read_bytes() for path in TEMPLATES.rglob("*.svg")}
    if not all(picture.data in ours for picture in deck.theme.pictures):
        from cardgen.inputs.look_alikes import judge

        yield from judge({picture.name: picture for picture in deck.theme.pictures}, setup.ink)
