"""The one definition of each option, which feeds the flags, the config file and the studio.

An option has no default here. It fills the field of its name in a product's settings, and a command
takes the options for which one of its products has a field.
"""

from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import cached_property, partial
from typing import Any

from cardgen import values
from cardgen.catalogue import PRODUCTS, TOPICS
from cardgen.jobs.settings import JOB_SETTINGS
from cardgen.options import parsers
from cardgen.questions.typed import parse_topics
from cardgen.resources import level_names, template, template_names
from cardgen.settings import Selection, Settings

MAX_CARDS, MAX_SETS = 1000, 40
OF_THE_RUN = ("output", "config", "jobs", "force", "quiet")  # every command takes these
LISTS = ("roster", "pairs", "words")
SELECTING = tuple(field.name for field in fields(Selection))  # they say how to read one of those
LIST_CHOICES = (*SELECTING, "as_read")


def _settings_by_command() -> dict[str, dict[str, type[Settings]]]:
    """Return, for each command, what it can make and the settings class of that."""
    found: dict[str, dict[str, type[Settings]]] = {}
    for name, product in PRODUCTS.items():
        found.setdefault(product.command or name, {})[name] = product.settings
    return found | {name: {name: settings} for name, settings in JOB_SETTINGS.items()}


COMMANDS = _settings_by_command()  # what each can make, and the settings of that


def options_taken(settings: type[Settings]) -> frozenset[str]:
    """Return the names of the options that go into these settings, or steer the run."""
    names = settings.field_names()
    return names.union(OF_THE_RUN, LIST_CHOICES if names.intersection(LISTS) else ())


@dataclass(frozen=True)
class Option:
    """One option: its flag, its label in the studio, its parser and its help."""

    group: str
    name: str
    label: str  # in the studio
    parse: Callable[[object], Any]
    metavar: str  # empty for a switch
    choices: tuple[str, ...] = ()  # the usual values
    repeatable: bool = False
    help: str = ""

    @property
    def flag(self) -> str:
        return "--" + self.name.replace("_", "-")

    @cached_property
    def commands(self) -> tuple[str, ...]:
        """The commands that take it."""
        return tuple(command for command, taken in _TAKEN.items() if self.name in taken)


def _one_of(choices: str) -> tuple[Callable[[object], str], str, tuple[str, ...]]:
    """Return the parser, metavar and choices of an option that takes one of "a|b|c"."""
    return values.choice(choices.split("|")), choices, tuple(choices.split("|"))


_TAKEN = {
    command: frozenset[str]().union(*map(options_taken, products.values()))
    for command, products in COMMANDS.items()
}
_all, _deck, _look, _print, _handout, _questions = (
    partial(Option, group) for group in ("All", "Deck", "Look", "Print", "Handout", "Questions")
)
_PAPERS, _CARDS = (tuple(template("sizes.toml")[table]) for table in ("papers", "cards"))
_TOPICS = tuple(topic.example for topic in TOPICS.values())

# fmt: off
_OPTIONS = (
    _all(
        "output", "File", parsers.path, "FILE.pdf",
        help="Where to write. Default: output/COMMAND-SEED.pdf.",
    ),
    _all(
        "to", "Files for", *_one_of("png|svg|game-crafter|mpc|tts|pdf|cut|html"),
        help="Pictures of each face; files for a print shop, Tabletop Simulator or a cutting "
        "machine; a PDF with one card on each page; or a page to play on a screen. Default: png.",
    ),
    _all(
        "seed", "Shuffle number", values.whole(0, 2**63 - 1), "N",
        help="The same seed and options give the same cards. Default: a random one.",
    ),
    _all(
        "config", "Config file", parsers.path, "FILE.toml",
        help="A TOML file of options. Flags beat it.",
    ),
    _all(
        "jobs", "Processes", values.whole(1, 61), "N",
        help="Processes to use. Default: one for each core, up to 8.",
    ),
    _all(
        "force", "Replace", values.switch, "",
        help="Replace files that have other content.",
    ),
    _all(
        "quiet", "Quiet", values.switch, "",
        help="Print only warnings and errors.",
    ),

    _deck(
        "level", "Difficulty", parsers.levels, "NAME|FILE.toml|1..10", tuple(level_names()),
        repeatable=True,
        help="starter, easy, difficult, expert, another from `cardgen level list`, 1 to 10, or a "
        "level file. Repeat it for a game with several, or for a book's start and end. Cupcakes "
        "take one of those four names. "
        "Default: easy and difficult; easy for handouts; a book climbs from starter.",
    ),
    _deck(
        "edition", "Edition", *_one_of("full|pocket|cards"),
        help="The whole game; a pocket edition on two one-sided sheets; or the whole game as "
        "cards of one size. Default: full.",
    ),
    _deck(
        "cards", "Cards per level", values.whole(1, MAX_CARDS), "N",
        help="Cards for each level. Default: 17, or enough for the players; 6 in a preview.",
    ),
    _deck(
        "players", "Players", values.whole(2, 8), "N",
        help="Licorice: up to 8, with a monster each and enough cards for a sure winner. "
        "Cupcakes: up to 6, with a plate each.",
    ),
    _deck(
        "desserts", "Pictures on each card", parsers.desserts, "4|6|8", ("4", "6", "8"),
        help="Pictures on each card. Default: 6.",
    ),
    _deck(
        "card_size", "Card size", values.card_size, "NAME|WxH", _CARDS,
        help="poker, bridge, mini, tarot, jumbo or WxH. Default: poker, or larger for photos.",
    ),
    _deck(
        "only", "Only these pieces", parsers.ids, "KIND,...", repeatable=True,
        help="Print only these kinds of piece, such as licorice,rules. The tuck box is printed "
        "only this way: --only box, or with the game, --only all,box.",
    ),
    _deck(
        "reroll", "Redraw cards", parsers.ids, "ID,...", repeatable=True,
        help="Draw these cards afresh and keep the rest. Needs --seed. Name a card twice for a "
        "third drawing.",
    ),
    _deck(
        "designs", "Different cupcakes", values.whole(2, 25), "N",
        help="Different cupcakes. Default: 10, or the level's or the edition's number.",
    ),
    _deck(
        "copies", "Copies of each", values.whole(2, 20), "N",
        help="Copies of each cupcake. Default: 4.",
    ),

    _look(
        "title", "Title", lambda value: values.text(value, 60), "TEXT",
        help="A title of your own.",
    ),
    _look(
        "names", "Words or names", lambda value: values.items(value, 40), "A,B,...",
        help="Words or emoji in place of the pictures; with --pictures, their names in order.",
    ),
    _look(
        "pictures", "Your pictures", parsers.path, "DIR|FILE.toml",
        help="Your photos or drawings in place of the desserts or cupcakes: a folder, or a list "
        "that names and crops each.",
    ),
    _look(
        "theme", "Theme", parsers.name_or_file, "NAME|FILE.toml",
        tuple(template_names("themes")),
        help="sweets, animals, space or a theme file. Default: sweets.",
    ),
    _look(
        "monsters", "Your monsters", parsers.path, "DIR|FILE.toml",
        help="A folder or list of pictures in place of the monsters. The first is the hero.",
    ),
    _look(
        "back", "Picture on the backs", parsers.path, "FILE",
        help="A picture for the backs of the cards.",
    ),
    _look(
        "colours", "Colours", values.colours, "NAME=COLOUR,...",
        help="New values for colours of the palette, such as pink=#ff88aa.",
    ),
    _look(
        "lang", "Language", parsers.lang, "CODE|DIR/",
        tuple(template_names("text")),
        help="The language of everything printed: en, es, fr, de, or a folder that "
        "`cardgen language new` wrote. Default: en.",
    ),
    _look(
        "font", "Font", parsers.path, "FILE",
        help="A .ttf or .otf font for all text.",
    ),
    _look(
        "ink", "Ink", *_one_of("colour|low|black"),
        help="Full colour, a third of the ink, or pure black lines. Default: colour; black for "
        "handouts.",
    ),

    _print(
        "paper", "Paper", values.size("papers", 90, 600),
        "NAME|WxH", _PAPERS,
        help="a4, letter, legal, tabloid, a3, a5 or WxH. Default: your country's, letter or a4.",
    ),
    _print(
        "sets", "Copies of the game", values.whole(1, MAX_SETS), "N",
        help="Collated copies of the game, each with its own small mark. Default: 1.",
    ),
    _print(
        "sides", "Backs",
        *_one_of("long-edge|short-edge|manual|fold|fronts|booklet|booklet-manual"),
        help="How the backs get behind the fronts. manual and fold are for games. A book may be a "
        "booklet, to fold and staple; booklet-manual is that from a one-sided printer. "
        "Default: long-edge, the usual two-sided printing; fronts for a pocket edition.",
    ),
    _print(
        "back_offset", "Move the backs", values.point(-10, 10), "X,Y",
        help="Move the back pages right and down, as `cardgen calibrate` tells you. Default: 0,0.",
    ),
    _print(
        "bleed", "Bleed", values.length(0, 10), "LENGTH",
        help="How far colour runs past the cuts. Default: 3mm.",
    ),
    _print(
        "margin", "Margin", values.length(0, 40), "LENGTH",
        help="The edge of the paper that is kept free of pieces. Default: 6.35mm; 10mm for "
        "handouts and books, and 7mm in a booklet.",
    ),
    _print(
        "labels", "Label sheet", parsers.name_or_file, "NAME|FILE.toml",
        tuple(template_names("labels")),
        help="Put the stickers on a sheet of round labels: ol1025, avery-8293, 30mm, 40mm or a "
        "file.",
    ),
    _print(
        "first_label", "First label", values.whole(1, 1600), "N",
        help="The first free label of a part-used sheet, counted along the rows. Default: 1.",
    ),
    _print(
        "thickness", "Card thickness", values.length(0.05, 2), "LENGTH",
        help="The thickness of your paper, for the tuck box. Default: 0.3mm.",
    ),
    _print(
        "ids", "Only these cards", parsers.ids, "ID,...", repeatable=True,
        help="Only these: IDs or names on pieces, kinds, a pupil, or all. easy-3@2 is set 2's.",
    ),

    _handout(
        "roster", "Class list", parsers.roster, "FILE",
        help="A class list: XLSX, XLS, ODS, CSV, TSV or one name on each line.",
    ),
    _handout(
        "pupils", "Pupils", parsers.pupils, "N",
        help="So many different sheets, without names.",
    ),
    _handout(
        "versions", "Versions", values.whole(1, parsers.MAX_PUPILS), "N",
        help="So many different masters to photocopy.",
    ),
    _handout(
        "weeks", "Weeks", values.whole(1, 40), "N",
        help="So many sheets for each pupil, week by week, with one record sheet in the key.",
    ),
    _handout(
        "up", "Sheets on a page", lambda value: int(values.choice(("1", "2"))(value)), "1|2",
        ("1", "2"),
        help="With 2, each page is cut in two, and still has every question. Default: 1.",
    ),
    _questions(
        "topic", "Topic", parse_topics, "NAME[:N]", _TOPICS, repeatable=True,
        help=f"What to practise: {', '.join(_TOPICS[:-1])} or {_TOPICS[-1]}. Repeat it to mix "
        "them. Times go by hour, half, quarter or five. Sums may end in :carry or :no-carry.",
    ),
    _questions(
        "pairs", "Questions and answers", parsers.pairs, "FILE",
        help="Questions and answers in two columns, or sums with no answers.",
    ),
    _questions(
        "words", "Spelling list", parsers.words, "FILE",
        help="Words to spell, in one column. Each is printed with a gap.",
    ),
    _questions(
        "currency", "Coins", *_one_of("gbp|usd|eur"),
        help="The coins for the topic of money. Default: usd with Letter as your usual paper, "
        "or else gbp in English and eur in other languages.",
    ),
    _handout(
        "fibs", "Fibs to find", values.whole(0, 10), "N",
        help="For `pairs`: so many lines of each sheet lead to a wrong answer. Default: 2, or "
        "none if you typed all the answers.",
    ),
    _handout(
        "secret", "Secret word", lambda value: values.text(value, 60), "WORD",
        help="For `secret`: the word for everyone. Default: neighbours get different ones.",
    ),
    _handout(
        "lines", "Lines", values.whole(3, 10), "N",
        help="For `track`, `pairs` and `secret`: the lines on each sheet, 3 to 10.",
    ),
    _handout(
        "sheet", "Sheet", parsers.list_choices, "NAME", repeatable=True,
        help="The workbook's sheet that holds the list. With two lists, start this, `--columns`, "
        "`--rows`, `--separator`, `--trim` or `--encoding` with `roster:` or `pairs:`.",
    ),
    _handout(
        "columns", "Columns", parsers.list_choices, "A,B", repeatable=True,
        help="The list's columns: the parts of a name, or the question and the answer.",
    ),
    _handout(
        "rows", "Rows", parsers.list_choices, "4-27", repeatable=True,
        help="The list's rows to use, as the spreadsheet numbers them.",
    ),
    _handout(
        "encoding", "Code page", parsers.list_choices, "NAME", repeatable=True,
        help="The code page of a list that is not Unicode, such as cp1250 or mac-roman.",
    ),
    _handout(
        "separator", "Separator", parsers.list_choices, "NAME|SIGN", repeatable=True,
        help="Where a text file's lines are split: comma, tab, dash, equals, none or a sign.",
    ),
    _handout(
        "trim", "Trim", parsers.list_choices, "remarks|nothing", repeatable=True,
        help="Cut remarks and labels off the entries, or keep even their bullets.",
    ),
    _handout(
        "level_word", "Level word", parsers.list_choices, "WORD=LEVEL", repeatable=True,
        help="What a word in the class list's column of levels means, such as Low=starter.",
    ),
    _handout(
        "as_read", "As read", values.switch, "",
        help="Accept the first choice of every doubt about a list.",
    ),
    _handout(
        "name", "Child's name", lambda value: values.text(value, 60), "TEXT",
        help="The child's name, for the cover and the certificate.",
    ),
    _handout(
        "pages", "Puzzle pages", values.whole(1, 100), "N",
        help="The puzzle pages of each book. Default: 16.",
    ),
    _handout(
        "large_print", "Large print", values.switch, "",
        help="Text of at least 18 pt, and bolder lines.",
    ),
    _handout(
        "plain", "No scenery", values.switch, "",
        help="Leave out the scenery, for a child whom it distracts.",
    ),
)
# fmt: on
OPTIONS = {option.name: option for option in _OPTIONS}


def options_of(command: str) -> list[Option]:
    """Return the options that a command takes."""
    return [option for option in OPTIONS.values() if command in option.commands]
