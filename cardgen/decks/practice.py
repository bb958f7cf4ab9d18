"""What both games do with questions: refuse what cannot go with them, and put them in a theme."""

from collections.abc import Sequence

from msgspec.structs import replace

from cardgen.draw.look import Look
from cardgen.draw.text import POINT
from cardgen.errors import Fix, InputError, Note
from cardgen.model.theme import Theme
from cardgen.questions.gather import gather
from cardgen.questions.source import Sources
from cardgen.questions.values import Value, as_pictures, left_out
from cardgen.settings import GameSettings, Practice

SMALLEST_TYPE = 9 * POINT  # that can be read from the other side of a small table


def without_pictures(settings: GameSettings) -> GameSettings:
    """Return the settings without their pictures, for questions take their place."""
    if settings.names or (settings.pictures and not settings.pairs):
        own, asked = "names" if settings.names else "pictures", Practice.taken_from(settings).option
        fix = Fix(f"Leave out {{{own}}}, or leave out {{{asked}}}.")
        raise InputError("The cards can show questions or your own things, and not both.", own, fix)
    return replace(settings, pictures=None)


def questions_for(settings: GameSettings, theme: Theme, seed: int, notes: list[Note]) -> Sources:
    """Return all the questions that the game may choose from."""
    return gather(Practice.taken_from(settings), settings, Look(theme, settings.ink), seed, notes)


def with_questions(
    theme: Theme, gathered: Sources, shown: Sequence[tuple[Value, Sequence[str]]], notes: list[Note]
) -> Theme:
    """Return the theme with these values as its pictures, and these forms of each."""
    notes += left_out(gathered, [value for value, _ in shown])
    pictures, forms = as_pictures(gathered, shown)
    return replace(theme, pictures=pictures, forms=forms, own_pictures=True, composed=False)


def radius_for(theme: Theme, type_size: float) -> tuple[float, str]:
    """Return the radius of a disc that holds a theme's longest word in that type, and the word."""
    look, pictures = (
        Look(theme, "black"),
        (*theme.pictures, *(form.picture for form in theme.forms)),
    )
    words = {picture.label for picture in pictures if picture.kind == "word"}
    return max(((type_size / look.type_on_disc(word, 1), word) for word in words), default=(0, ""))


def refuse_small_print(theme: Theme, gathered: Sources, radius: float, drawn: float) -> None:
    """Refuse a card whose discs are too small for its words, or for drawings so many mm across."""
    needed, longest = radius_for(theme, SMALLEST_TYPE)
    if needed > radius:
        cause = f"'{longest}' is too long to be read on these cards."
        fix = Fix("Shorten it, or use a larger {card_size}.")
        raise InputError(cause, gathered.option, fix)
    if drawn < gathered.least_size:
        cause = f"These cards are too small for drawings {gathered.least_size:.0f} mm across."
        raise InputError(cause, "card_size", Fix("Leave out {card_size}."))
