"""Words for people who never see a flag or a path."""

import re

from cardgen.options.definitions import OPTIONS

GROUPS = {
    "Level": "Fine-tune the lines",
    "Handout": "More about the class",
    "Deck": "Cards and counts",
    "Look": "Names, art and language",
    "Print": "Printing",
}
# In place of an option's own help, where that speaks of flags and files or lists the choices.
HINTS = {
    "seed": "The same number and choices always give the same cards.",
    "level": "",
    "pictures": "Photos or drawings in place of the built-in pictures. They stay on this computer.",
    "monsters": "Photos or drawings in place of the monsters.",
    "names": "With commas between them. Words in place of the pictures, or your pictures' names.",
    "only": "Such as licorice, rules. Write box for a tuck box.",
    "reroll": "Cards to draw afresh, such as easy-03. The rest stay as they are.",
    "back_offset": "Millimetres to the right and down, such as 2,-1, if backs miss their fronts.",
    "labels": "Put the stickers on a sheet of round labels.",
    "sides": "How the backs get behind the fronts.",
    "title": "Such as Mia's Birthday Party.",
    "roster": "One name on each line, or a spreadsheet. With none, you get four versions.",
    "pairs": "One question and its answer on each line, with a semicolon between them.",
    "ids": "Such as easy-03, monster-2. Each card has its name at the bottom.",
    "record": "The .json file that came with a game.",
    **dict.fromkeys(("ink", "paper", "lang", "theme", "desserts", "card_size"), ""),
}
CHOICES = {
    "true": "Yes", "false": "No",
    "trace": "Trace lines", "chain": "Follow a row", "match": "Match cupcakes",
    "pairs": "Your questions", "maths": "Maths, age 9+", "lesson": "Lesson plan",
    "colour": "Full colour", "low": "Less ink", "black": "Black lines",
    "long-edge": "Two-sided", "short-edge": "Two-sided, short edge", "manual": "Turn by hand",
    "fold": "Fold and glue", "fronts": "No backs",
    "en": "English", "es": "Español", "fr": "Français", "de": "Deutsch",
    "ol1025": "OL1025", "avery-8293": "Avery 8293",
}  # fmt: skip
LEVEL_LABELS = {
    "name": "Name of your level", "length": "Line length (mm)", "width": "Line width (mm)",
    "met": "Meetings of each line", "angle": "Shallowest crossing", "spacing": "Crossing spacing",
    "gap": "Gap between lines (mm)", "bend": "Tightest bend", "hole": "Largest bare patch",
    "colour": "Line colour", "ground": "Card colour", "black": "Lines in black ink",
    "mark": "Mark on the back", "marks": "Number of marks",
}  # fmt: skip


def plain(message: str) -> str:
    """A message with its flags called by their labels, and no prefix that names the field."""
    labels = {option.flag: f"“{option.label}”" for option in OPTIONS.values()}
    message, cut = re.subn(r"^(--[a-z-]+|The level: \w+): ", "", message)
    message = re.sub(r"--sides (fold|fronts)", lambda flag: f"“{CHOICES[flag[1]]}”", message)
    message = re.sub(
        r"(--[a-z-]+)( FILE\.\w+)?", lambda flag: labels.get(flag[1], flag[0]), message
    )
    return message[:1].upper() + message[1:] if cut else message
