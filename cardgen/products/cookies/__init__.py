"""Licorice Monsters: follow tangled lines along a row of cards, and grab the right token."""

from pathlib import Path

from cardgen.product import GameProduct
from cardgen.settings import GameSettings, LevelChoice

USUAL_CARDS = 17  # of each level
POCKET_CARDS, POCKET_PLAYERS, POCKET_SHEETS = 12, 4, 2


class CookiesSettings(GameSettings, frozen=True):
    level: tuple[LevelChoice, ...] = ()  # with none, the usual two, or the first for a pocket
    cards: int | None = None
    desserts: int | None = None
    reroll: tuple[str, ...] = ()
    monsters: Path | None = None
    labels: str | Path | None = None
    first_label: int = 1


PRODUCT = GameProduct(
    "Licorice game",
    "Print the licorice game: follow the tangled lines.",
    CookiesSettings,
    kinds=("licorice", "monster", "token", "die", "start", "arrow", "sticker", "rules", "box"),
    examples=("--level starter --level easy --paper letter", '--pictures holiday --title "Party"'),
    first_fields=("level", "pictures", "ink", "sides"),
    tangle_levels=("easy", "difficult"),
    rules=(
        ("cards", 0, "Licorice: cards in the pile; 0 for the edition's own number."),
        ("row", 3, "Licorice: places in the row."),
        ("to_win", 0, "Licorice: cards that win; 0 for the edition's own number."),
        ("double_scoop", False, "Licorice: two cards in the last place."),
        ("edition", "full", "The rules of the full or the pocket edition."),
        ("little", 0, "Licorice: how many players, from seat 1, are little ones."),
        ("speed", 0.5, "Licorice: a little one's speed, as a share of the others'."),
        ("mistakes", 0.0, "Licorice: the chance of straying on a card; twice that if little."),
        ("handicap", False, "Licorice: little ones follow only the first card."),
        ("together", False, "Licorice: all play against the pile, as one player always does."),
    ),
)
