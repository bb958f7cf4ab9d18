"""Plan the cupcake game: its designs, counts and theme."""

from collections.abc import Sequence

from msgspec.structs import replace

from cardgen.decks.deck import Deck, kinds_named
from cardgen.decks.document import DeckDocument
from cardgen.draw.look import built_in_art
from cardgen.draw.phrases import Phrases
from cardgen.errors import Fix, InputError, Note, counted, suggest, unused
from cardgen.inputs.picture_count import number_listed
from cardgen.inputs.setup import setup_for
from cardgen.inputs.theme import build_theme
from cardgen.inputs.theme_file import own_phrases
from cardgen.model.record import Plan
from cardgen.model.theme import Theme
from cardgen.products.cupcake import (
    LEVELS,
    PLATES,
    POCKET_DESIGNS,
    POCKET_SHEETS,
    USUAL_COPIES,
    USUAL_DESIGNS,
    CupcakeSettings,
    cards,
    designs,
    parts,
    pocket,
)
from cardgen.products.cupcake.wording import is_composed
from cardgen.settings import GameSettings, Practice
from cardgen.tangles.fitting import POKER
from cardgen.workers import Workers

_SHOWN_ON = {  # the kinds of piece that each setting can change
    "players": {"plate", "rules"},
    "level": {"cupcake", "recipe", "rules", "box"},
    "designs": {"cupcake", "recipe", "rules", "box"},
    "copies": {"cupcake", "rules", "box"},
}


def plan(settings: CupcakeSettings, seed: int, workers: Workers) -> DeckDocument:
    """Choose the designs and their number."""
    setup, wanted = setup_for(settings), kinds_named("cupcake", settings.only)
    players, level, notes = settings.players or 4, _level(settings), list[Note]()
    if players > PLATES:
        fix = f"Ask for at most {PLATES}."
        raise InputError(f"There are plates for {PLATES} players.", "players", fix)
    usual = LEVELS.get(level, USUAL_DESIGNS)
    usual = min(usual, POCKET_DESIGNS) if settings.edition == "pocket" else usual
    listed = number_listed(settings)
    count = listed if settings.names or 2 <= listed <= designs.MOST else usual
    count = settings.designs or (min(count, usual) if level and not settings.names else count)
    if not 2 <= count <= designs.MOST:
        fix = f"Give from 2 to {designs.MOST}."
        raise InputError(f"The list of names has {counted(count, 'word')}.", "names", fix)
    gathered = None
    if Practice.taken_from(settings).option:
        from cardgen.decks import practice
        from cardgen.products.cupcake import questions

        bare = _theme(practice.without_pictures(settings), 0, level, seed, notes)
        theme, gathered = questions.theme_with_questions(settings, bare, usual, level, seed, notes)
    else:
        theme = _theme(settings, count, level, seed, notes)
    if level and not is_composed(theme) and not gathered:
        cause = f"These pictures differ as they are, so {level} sets only how many there are."
        idle = unused("level", "These pictures differ as they are, and their number is settled.")
        notes.append(Note(cause, "level") if count == usual and not settings.designs else idle)
        level = ""
    size = settings.card_size or POKER
    numbers = Plan((min(size), max(size)), players, settings.copies or USUAL_COPIES, level=level)
    numbers = replace(numbers, edition=settings.edition)
    if is_pocket := settings.edition == "pocket":
        numbers = pocket.planned(numbers, theme, settings, notes)
    if gathered:
        across = cards.design_width(numbers.card_size)
        practice.refuse_small_print(theme, gathered, across / 2, across)
    notes += _unused_by(() if "all" in wanted else wanted)
    if (
        is_pocket
        and not gathered
        and level not in designs.LOOK_ALIKE
        and count != LEVELS.get(level)
    ):
        notes.append(unused("level", "With no look-alikes, it sets only the number of designs."))
    sizes = settings.players, settings.designs, settings.copies, settings.card_size
    may_suggest = not (settings.edition != "full" or any(sizes) or len(settings.names) > 8)
    has_own_cards = bool(theme.own_pictures and not gathered)
    return DeckDocument.of(
        Deck("cupcake", seed, numbers, theme), setup, wanted, notes,
        pocket_sheets=POCKET_SHEETS + has_own_cards if may_suggest else 0,
    )  # fmt: skip


def _unused_by(kinds: Sequence[str]) -> list[Note]:
    """Return a note for each setting that changes none of these kinds of piece."""
    idle = [name for name, shown_on in _SHOWN_ON.items() if kinds and shown_on.isdisjoint(kinds)]
    return [unused(name, "These pieces are the same without it.") for name in idle]


def _level(settings: CupcakeSettings) -> str:
    """Return the name of the one level that was asked for, or "" if none was."""
    if len(settings.level) > 1:
        raise InputError("A cupcake game has one level.", "level", Fix("Give one {level}."))
    level = str(settings.level[0]) if settings.level else ""
    if level and level.lower() not in LEVELS:
        cause = f"The cupcake game has no level '{level}'."
        raise InputError(cause, "level", suggest(level, LEVELS))
    return level.lower()


def _theme(settings: GameSettings, count: int, level: str, seed: int, notes: list[Note]) -> Theme:
    """Build the theme, with `count` designs or the user's own pictures. Questions need none."""
    own = settings.pictures or settings.names or not count
    usual = designs.designs(count, seed, "" if own else level, settings.theme) if count else ()
    cover = built_in_art("kitchen/twins") if own else parts.cover()
    theme = build_theme(
        settings, "cupcake.title", count, notes, own_back=settings.back, usual=usual, back=cover
    )
    # A theme's title names the theme's pictures, so it does not suit the user's own.
    phrases = own_phrases(settings.text, settings.lang) if own else theme.text
    if (count and is_composed(theme)) or settings.title or "cupcake.title" in phrases:
        return theme
    return replace(theme, title=Phrases.of(theme)("cupcake.title_cards"))
