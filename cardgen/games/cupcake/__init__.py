"""Cupcakes, Please!: match cupcakes, and offer them politely."""

from cardgen.about import AboutGame

USUAL_DESIGNS = 10
LEVELS = {"starter": 5, "easy": 8, "difficult": 10, "expert": 12}  # and their usual designs
POCKET_DESIGNS, POCKET_PLAYERS = 6, 4

ABOUT = AboutGame(
    "Cupcake game",
    "Print the cupcake game: match, and say please.",
    ("level", "designs", "copies", "theme"),
    kinds=("cupcake", "plate", "recipe", "rules", "box"),
    examples=("--players 6 --designs 12 --ink low", "--level expert --theme space"),
    pocket_sheets=2,
    rules=(
        ("designs", 0, "Cupcakes: different ones; 0 for the edition's own number."),
        ("copies", 4, "Cupcakes: copies of each."),
        ("fair", False, "Cupcakes: use the house rule that evens the seats."),
        ("edition", "full", "The rules of the full or the pocket edition."),
        ("together", False, "All play against the pile, as one player always does."),
    ),
)
