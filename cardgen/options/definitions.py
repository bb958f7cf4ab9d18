"""The one definition of each option, which feeds the flags, the config file and the studio."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from functools import partial
from pathlib import Path
from typing import Any

from cardgen import values
from cardgen.options import parsers
from cardgen.resources import level_names, template, template_names
from cardgen.tables import GAMES

MAX_CARDS, MAX_PUPILS, MAX_SETS = 1000, 2000, 40
_JOBS = ("handout", "book", "reprint", "calibrate", "export", "preview")


@dataclass(frozen=True)
class Option:
    name: str
    group: str
    commands: tuple[str, ...]
    label: str  # in the studio
    help: str
    parse: Callable[[object], Any]
    metavar: str  # empty for a switch
    choices: tuple[str, ...] = ()  # the usual values
    repeatable: bool = False

    @property
    def flag(self) -> str:
        return "--" + self.name.replace("_", "-")


def _option(
    group: str, commands: str, label: str, parse: Callable[[object], Any] | None, metavar: str,
    choices: tuple[str, ...] = (), default: Any = None, **more: Any,
) -> Any:  # fmt: skip
    """`commands` may hold "games" and "all". A game's `ABOUT` names the options that are its own.

    With no parser, the value is one of those in the metavar.
    """
    if parse is None:
        parse = values.choice(choices := tuple(metavar.split("|")))
    more |= {"group": group, "label": label, "parse": parse, "metavar": metavar, "choices": choices}
    return field(default=default, metadata={"commands": commands.split(), "definition": more})


def _commands(name: str, listed: list[str]) -> tuple[str, ...]:
    games = [g for g in GAMES if {"games", "all"} & set(listed) or name in GAMES[g].options]
    return (*games, *(job for job in _JOBS if job in listed or "all" in listed))


_all, _deck, _look, _print, _handout = (
    partial(_option, group) for group in ("All", "Deck", "Look", "Print", "Handout")
)
_PAPERS, _CARDS = (tuple(template("sizes.toml")[table]) for table in ("papers", "cards"))


@dataclass(frozen=True)
class Options:
    """Parsed options. None means that the command works out a value."""

    # fmt: off
    output: Path | None = _all(
        "all", "File", parsers.path, "FILE.pdf",
        help="Where to write. Default: output/COMMAND-SEED.pdf.",
    )
    to: str = _all(
        "export", "Files for", None, "png|svg|game-crafter|mpc|tts|pdf|cut|html", default="png",
        help="Pictures of each face; files for a print shop, Tabletop Simulator or a cutting "
        "machine; a PDF with one card on each page; or a page to play on a screen. Default: png.",
    )
    seed: int | None = _all(
        "games handout book preview", "Shuffle number", values.whole(0, 2**63 - 1), "N",
        help="The same seed and options give the same cards. Default: a random one.",
    )
    config: Path | None = _all(
        "all", "Config file", parsers.path, "FILE.toml",
        help="A TOML file of options. Flags beat it.",
    )
    jobs: int | None = _all(
        "all", "Processes", values.whole(1, 61), "N",
        help="Processes to use. Default: one for each core, up to 8.",
    )
    force: bool = _all(
        "all", "Replace", values.switch, "", default=False,
        help="Replace files that have other content.",
    )
    quiet: bool = _all(
        "all", "Quiet", values.switch, "", default=False,
        help="Print only warnings and errors.",
    )

    level: tuple[str | Path, ...] = _deck(
        "handout book", "Difficulty", parsers.levels, "NAME|FILE.toml|1..10", tuple(level_names()),
        repeatable=True, default=(),
        help="starter, easy, difficult, expert, another from `cardgen level list`, 1 to 10, or a "
        "level file. Repeat it for a game with several, or for a book's start and end. Cupcakes "
        "take one of those four names. "
        "Default: easy and difficult; easy for handouts; a book climbs from starter.",
    )
    edition: str = _deck(
        "games", "Edition", None, "full|pocket", default="full",
        help="The whole game, or a pocket edition on two one-sided sheets. Default: full.",
    )
    cards: int | None = _deck(
        "preview", "Cards per level", values.whole(1, MAX_CARDS), "N",
        help="Cards for each level. Default: 17, or enough for the players; 6 in a preview.",
    )
    players: int | None = _deck(
        "games", "Players", values.whole(2, 8), "N",
        help="Licorice: up to 8, with a monster each and enough cards for a sure winner. "
        "Cupcakes: up to 6, with a plate each.",
    )
    desserts: int | None = _deck(
        "handout book preview", "Pictures on each card", parsers.desserts, "4|6|8", ("4", "6", "8"),
        help="Pictures on each card. Default: 6.",
    )
    card_size: tuple[float, float] | None = _deck(
        "games preview", "Card size", values.size("cards", 40, 200), "NAME|WxH", _CARDS,
        help="poker, bridge, mini, tarot, jumbo or WxH. Default: poker, or larger for photos.",
    )
    only: tuple[str, ...] = _deck(
        "games", "Only these pieces", parsers.ids, "KIND,...", repeatable=True, default=(),
        help="Print only these kinds of piece, such as licorice,rules. The tuck box is printed "
        "only this way: --only box.",
    )
    reroll: tuple[str, ...] = _deck(
        "", "Redraw cards", parsers.ids, "ID,...", repeatable=True, default=(),
        help="Draw these cards afresh and keep the rest. Needs --seed. Name a card twice for a "
        "third drawing.",
    )
    designs: int | None = _deck(
        "", "Different cupcakes", values.whole(2, 25), "N",
        help="Different cupcakes. Default: 10, or the level's or the edition's number.",
    )
    copies: int = _deck(
        "", "Copies of each", values.whole(2, 20), "N", default=4,
        help="Copies of each cupcake. Default: 4.",
    )

    title: str | None = _look(
        "games handout book", "Title", lambda value: values.text(value, 60), "TEXT",
        help="A title of your own.",
    )
    names: tuple[str, ...] = _look(
        "games handout book", "Words or names", lambda value: values.items(value, 40), "A,B,...",
        default=(),
        help="Words or emoji in place of the pictures; with --pictures, their names in order.",
    )
    pictures: Path | None = _look(
        "games handout book", "Your pictures", parsers.path, "DIR|FILE.toml",
        help="Your photos or drawings in place of the desserts or cupcakes: a folder, or a list "
        "that names and crops each.",
    )
    theme: str | Path = _look(
        "handout book", "Theme", parsers.name_or_file, "NAME|FILE.toml",
        tuple(template_names("themes")), default="sweets",
        help="sweets, animals, space or a theme file. Default: sweets.",
    )
    monsters: Path | None = _look(
        "", "Your monsters", parsers.path, "DIR|FILE.toml",
        help="A folder or list of pictures in place of the monsters.",
    )
    back: Path | None = _look(
        "games", "Picture on the backs", parsers.path, "FILE",
        help="A picture for the backs of the cards.",
    )
    colours: Mapping[str, str] | None = _look(
        "games handout book", "Colours", parsers.colours, "NAME=COLOUR,...",
        help="New values for colours of the palette, such as pink=#ff88aa.",
    )
    lang: str = _look(
        "games handout book calibrate", "Language", parsers.lang, "CODE",
        tuple(template_names("text")), default="en",
        help="The language of everything printed: en, es, fr or de. Default: en.",
    )
    font: Path | None = _look(
        "games handout book", "Font", parsers.path, "FILE",
        help="A .ttf or .otf font for all text.",
    )
    ink: str = _look(
        "games handout book reprint export", "Ink", None, "colour|low|black", default="colour",
        help="Full colour, a third of the ink, or pure black lines. Default: colour; black for "
        "handouts.",
    )

    paper: tuple[float, float] | None = _print(
        "games reprint handout book calibrate preview", "Paper", values.size("papers", 90, 600),
        "NAME|WxH", _PAPERS,
        help="a4, letter, legal, tabloid, a3, a5 or WxH. Default: your country's, letter or a4.",
    )
    sets: int = _print(
        "games reprint", "Copies of the game", values.whole(1, MAX_SETS), "N", default=1,
        help="Collated copies of the game, each with its own small mark. Default: 1.",
    )
    sides: str = _print(
        "games reprint calibrate book", "Backs", None,
        "long-edge|short-edge|manual|fold|fronts|booklet", default="long-edge",
        help="How the backs get behind the fronts. A book may be a booklet, to fold and staple. "
        "Default: long-edge, the usual two-sided printing; fronts for a pocket edition.",
    )
    back_offset: tuple[float, float] = _print(
        "games reprint calibrate", "Move the backs", values.point(-10, 10), "X,Y",
        default=(0.0, 0.0),
        help="Move the back pages right and down, as `cardgen calibrate` tells you. Default: 0,0.",
    )
    bleed: float = _print(
        "games reprint export", "Bleed", values.length(0, 10), "LENGTH", default=3.0,
        help="How far colour runs past the cuts. Default: 3mm.",
    )
    margin: float = _print(
        "games reprint handout book", "Margin", values.length(0, 40), "LENGTH", default=6.35,
        help="The edge of the paper that is kept free of pieces. Default: 6.35mm; 10mm for "
        "handouts and books, and 7mm in a booklet.",
    )
    labels: str | Path | None = _print(
        "reprint", "Label sheet", parsers.name_or_file, "NAME|FILE.toml",
        tuple(template_names("labels")),
        help="Put the stickers on a sheet of round labels: ol1025, avery-8293, 30mm, 40mm or a "
        "file.",
    )
    first_label: int = _print(
        "reprint", "First label", values.whole(1, 1600), "N", default=1,
        help="The first free label of a part-used sheet, counted along the rows. Default: 1.",
    )
    thickness: float = _print(
        "games reprint", "Card thickness", values.length(0.05, 2), "LENGTH", default=0.3,
        help="The thickness of your paper, for the tuck box. Default: 0.3mm.",
    )
    ids: tuple[str, ...] = _print(
        "reprint", "Only these cards", parsers.ids, "ID,...", repeatable=True, default=(),
        help="Only these: IDs or names on pieces, kinds, a pupil, or all. easy-3@2 is set 2's.",
    )

    roster: Path | None = _handout(
        "handout book", "Class list", parsers.path, "FILE",
        help="A class list: XLSX, XLS, ODS, CSV, TSV or one name on each line.",
    )
    pupils: int | None = _handout(
        "handout", "Pupils", values.whole(1, MAX_PUPILS), "N",
        help="So many different sheets, without names.",
    )
    versions: int | None = _handout(
        "handout", "Versions", values.whole(1, MAX_PUPILS), "N",
        help="So many different masters to photocopy.",
    )
    pairs: Path | None = _handout(
        "handout book", "Questions and answers", parsers.path, "FILE",
        help="For `pairs` and `secret`: questions and answers in two columns.",
    )
    topic: tuple[str, ...] = _handout(
        "handout book", "Topic", parsers.topics, "NAME[:N]", parsers.TOPICS, repeatable=True,
        default=(),
        help="Questions with no file: add:20, subtract:20, bonds:10, times:7, divide:7, letters or "
        "sounds. Repeat it to mix them.",
    )
    fibs: int = _handout(
        "handout", "Fibs to find", values.whole(0, 10), "N", default=0,
        help="For `pairs`: so many lines of each sheet lead to a wrong answer.",
    )
    secret: str | None = _handout(
        "handout", "Secret word", lambda value: values.text(value, 60), "WORD",
        help="For `secret`: the word for everyone. Default: neighbours get different ones.",
    )
    lines: int | None = _handout(
        "handout", "Lines", values.whole(3, 10), "N",
        help="For `track`, `pairs` and `secret`: the lines on each sheet, 3 to 10.",
    )
    sheet: tuple[str, ...] = _handout(
        "handout book", "Sheet", parsers.list_choices, "NAME", repeatable=True, default=(),
        help="The workbook's sheet that holds the list. With two lists, start this and the next "
        "three with `roster:` or `pairs:`.",
    )
    columns: tuple[str, ...] = _handout(
        "handout book", "Columns", parsers.list_choices, "A,B", repeatable=True, default=(),
        help="The list's columns: the parts of a name, or the question and the answer.",
    )
    rows: tuple[str, ...] = _handout(
        "handout book", "Rows", parsers.list_choices, "4-27", repeatable=True, default=(),
        help="The list's rows to use, as the spreadsheet numbers them.",
    )
    encoding: tuple[str, ...] = _handout(
        "handout book", "Code page", parsers.list_choices, "NAME", repeatable=True, default=(),
        help="The code page of a list that is not Unicode, such as cp1250 or mac-roman.",
    )
    name: str | None = _handout(
        "book", "Child's name", lambda value: values.text(value, 60), "TEXT",
        help="The child's name, for the cover and the certificate.",
    )
    pages: int = _handout(
        "book", "Puzzle pages", values.whole(1, 100), "N", default=16,
        help="The puzzle pages of each book. Default: 16.",
    )
    large_print: bool = _handout(
        "handout book", "Large print", values.switch, "", default=False,
        help="Text of at least 18 pt, and bolder lines.",
    )
    # fmt: on

    given: frozenset[str] = frozenset()  # the names of the options that were set
    standing: frozenset[str] = frozenset()  # of those, the ones from the user's own config file
    text: Mapping[str, Any] | None = None  # a config file's own phrases


OPTIONS = {
    each.name: Option(
        each.name, commands=_commands(each.name, about["commands"]), **about["definition"]
    )
    for each in fields(Options)
    if (about := each.metadata)
}


def options_of(command: str) -> list[Option]:
    return [option for option in OPTIONS.values() if command in option.commands]
