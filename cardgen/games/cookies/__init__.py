"""Licorice Monsters: follow tangled lines along a row of cards, and grab the right token."""

from cardgen.tables import AboutGame

ABOUT = AboutGame(
    "Licorice game",
    "Print the licorice game: follow the tangled lines.",
    ("level", "cards", "desserts", "reroll", "theme", "monsters", "labels", "first_label"),
    kinds=("licorice", "monster", "token", "die", "arrow", "sticker", "rules", "box"),
    examples=("--level starter --level easy --paper letter", '--pictures holiday --title "Party"'),
    common=("level", "pictures", "ink", "paper"),
    levels=("easy", "difficult"),
    rules=(
        ("cards", 17, "Licorice: cards in the pile."),
        ("row", 3, "Licorice: places in the row."),
        ("double_scoop", False, "Licorice: two cards in the last place."),
    ),
)
