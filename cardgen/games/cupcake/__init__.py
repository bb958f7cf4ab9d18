"""Cupcakes, Please!: match cupcakes, and offer them politely."""

from cardgen.tables import AboutGame

ABOUT = AboutGame(
    "Cupcake game",
    "Print the cupcake game: match, and say please.",
    ("designs", "copies"),
    kinds=("cupcake", "plate", "recipe", "rules", "box"),
    examples=("--players 6 --designs 12 --ink low",),
    rules=(
        ("designs", 10, "Cupcakes: different ones."),
        ("copies", 4, "Cupcakes: copies of each."),
        ("fair", False, "Cupcakes: use the house rule that evens the seats."),
    ),
)
