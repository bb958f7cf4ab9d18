"""Cupcakes, Please!: match cupcakes, and offer them politely."""

from cardgen.product import GameProduct
from cardgen.settings import GameSettings, LevelChoice

USUAL_DESIGNS, USUAL_COPIES = 10, 4
LEVELS = {"starter": 5, "easy": 8, "difficult": 10, "expert": 12}  # and their usual designs
PLATES = 6
POCKET_DESIGNS, POCKET_PLAYERS, POCKET_SHEETS = 6, 4, 2


class CupcakeSettings(GameSettings, frozen=True):
    level: tuple[LevelChoice, ...] = ()
    designs: int | None = None
    copies: int | None = None  # with none, the usual number, or as many as a pocket edition holds


PRODUCT = GameProduct(
    "Cupcake game",
    "Print the cupcake game: match, and say please.",
    CupcakeSettings,
    kinds=("cupcake", "plate", "recipe", "rules", "box"),
    examples=("--players 6 --designs 12 --ink low", "--level expert --theme space"),
    rules=(
        ("designs", 0, "Cupcakes: different ones; 0 for the edition's own number."),
        ("copies", 4, "Cupcakes: copies of each."),
        ("fair", False, "Cupcakes: use the house rule that evens the seats."),
        ("edition", "full", "The rules of the full or the pocket edition."),
        ("together", False, "All play against the pile, as one player always does."),
    ),
)
