"""The one definition of each option, which feeds the flags, the config file and the studio."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from cardgen import values
from cardgen.options import parsers
from cardgen.resources import template, template_names

MAX_CARDS, MAX_PUPILS, MAX_SETS = 1000, 2000, 40
_COOKIES, _CUPCAKE, _HANDOUT = ("cookies",), ("cupcake",), ("handout",)
_GAMES = ("cookies", "cupcake")
_MAKERS = (*_GAMES, "handout")
_PRINTERS = (*_GAMES, "reprint")
_ALL = (*_MAKERS, "reprint", "calibrate", "export", "preview")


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


def _option(*definition: Any, default: Any = None, **more: Any) -> Any:
    return field(default=default, metadata={"definition": (definition, more)})


def _one_of(
    group: str, commands: tuple[str, ...], label: str, help: str, *choices: str, default: str
) -> Any:
    parse = values.choice(choices)
    return _option(group, commands, label, help, parse, "|".join(choices), choices, default=default)


_PAPERS, _CARDS = (tuple(template("sizes.toml")[table]) for table in ("papers", "cards"))


@dataclass(frozen=True)
class Options:
    """Parsed options. None means that the command works out a value."""

    output: Path | None = _option(
        "All",
        _ALL,
        "File",
        "Where to write. Default: output/COMMAND-SEED.pdf.",
        parsers.path,
        "FILE.pdf",
    )
    to: str = _one_of(
        "All",
        ("export",),
        "Files for",
        "Pictures of each face, files for a print shop or Tabletop Simulator, or a PDF with one "
        "card on each page. Default: png.",
        *("png", "svg", "game-crafter", "mpc", "tts", "pdf"),
        default="png",
    )
    seed: int | None = _option(
        "All",
        (*_MAKERS, "preview"),
        "Shuffle number",
        "The same seed and options give the same cards. Default: a random one.",
        values.whole(0, 2**63 - 1),
        "N",
    )
    config: Path | None = _option(
        "All",
        _ALL,
        "Config file",
        "A TOML file of options. Flags beat it.",
        parsers.path,
        "FILE.toml",
    )
    jobs: int | None = _option(
        "All",
        _ALL,
        "Processes",
        "Processes to use. Default: one for each core, up to 8.",
        values.whole(1, 61),
        "N",
    )
    force: bool = _option(
        "All",
        _ALL,
        "Replace",
        "Replace files that have other content.",
        values.switch,
        "",
        default=False,
    )
    quiet: bool = _option(
        "All", _ALL, "Quiet", "Print only warnings and errors.", values.switch, "", default=False
    )

    level: tuple[str | Path, ...] = _option(
        "Deck",
        ("cookies", "handout"),
        "Difficulty",
        "starter, easy, difficult, expert, 1 to 10, or a level file. Repeat it for a game with "
        "several. Default: easy and difficult; easy for handouts.",
        parsers.levels,
        "NAME|FILE.toml|1..10",
        ("starter", "easy", "difficult", "expert"),
        repeatable=True,
        default=(),
    )
    cards: int | None = _option(
        "Deck",
        ("cookies", "preview"),
        "Cards per level",
        "Cards for each level. Default: 17, or enough for the players.",
        values.whole(1, MAX_CARDS),
        "N",
    )
    players: int | None = _option(
        "Deck",
        _GAMES,
        "Players",
        "Licorice: up to 8, with a monster each and enough cards for a sure winner. Cupcakes: up "
        "to 6, with a plate each.",
        values.whole(2, 8),
        "N",
    )
    desserts: int | None = _option(
        "Deck",
        ("cookies", "handout", "preview"),
        "Pictures on each card",
        "Pictures on each card. Default: 6.",
        parsers.desserts,
        "4|6|8",
        ("4", "6", "8"),
    )
    card_size: tuple[float, float] | None = _option(
        "Deck",
        (*_GAMES, "preview"),
        "Card size",
        "poker, bridge, mini, tarot, jumbo or WxH. Default: poker, or larger for photos.",
        values.size("cards", 40, 200),
        "NAME|WxH",
        _CARDS,
    )
    only: tuple[str, ...] = _option(
        "Deck",
        _GAMES,
        "Only these pieces",
        "Print only these kinds of piece, such as licorice,rules. The tuck box is printed only "
        "this way: --only box.",
        parsers.ids,
        "KIND,...",
        repeatable=True,
        default=(),
    )
    reroll: tuple[str, ...] = _option(
        "Deck",
        _COOKIES,
        "Redraw cards",
        "Draw these cards afresh and keep the rest. Needs --seed. Name a card twice for a third "
        "drawing.",
        parsers.ids,
        "ID,...",
        repeatable=True,
        default=(),
    )
    designs: int | None = _option(
        "Deck",
        _CUPCAKE,
        "Different cupcakes",
        "Different cupcakes. Default: 10.",
        values.whole(2, 25),
        "N",
    )
    copies: int = _option(
        "Deck",
        _CUPCAKE,
        "Copies of each",
        "Copies of each cupcake. Default: 4.",
        values.whole(2, 20),
        "N",
        default=4,
    )

    title: str | None = _option(
        "Look",
        _MAKERS,
        "Title",
        "A title of your own.",
        lambda value: values.text(value, 60),
        "TEXT",
    )
    names: tuple[str, ...] = _option(
        "Look",
        _MAKERS,
        "Words or names",
        "Words in place of the pictures; with --pictures, their names in order.",
        lambda value: values.items(value, 40),
        "A,B,...",
        default=(),
    )
    pictures: Path | None = _option(
        "Look",
        _MAKERS,
        "Your pictures",
        "A folder of PNG, JPEG, WebP or SVG pictures in place of the desserts or cupcakes.",
        parsers.path,
        "DIR",
    )
    theme: str | Path = _option(
        "Look",
        ("cookies", "handout"),
        "Theme",
        "sweets, animals or a theme file. Default: sweets.",
        parsers.name_or_file,
        "NAME|FILE.toml",
        tuple(template_names("themes")),
        default="sweets",
    )
    monsters: Path | None = _option(
        "Look",
        _COOKIES,
        "Your monsters",
        "A folder of pictures in place of the monsters.",
        parsers.path,
        "DIR",
    )
    back: Path | None = _option(
        "Look",
        _GAMES,
        "Picture on the backs",
        "A picture for the backs of the cards.",
        parsers.path,
        "FILE",
    )
    colours: Mapping[str, str] | None = _option(
        "Look",
        _MAKERS,
        "Colours",
        "New values for colours of the palette, such as pink=#ff88aa.",
        parsers.colours,
        "NAME=COLOUR,...",
    )
    lang: str = _option(
        "Look",
        (*_MAKERS, "calibrate"),
        "Language",
        "The language of everything printed: en, es, fr or de. Default: en.",
        parsers.lang,
        "CODE",
        tuple(template_names("text")),
        default="en",
    )
    font: Path | None = _option(
        "Look", _MAKERS, "Font", "A TrueType font for all text.", parsers.path, "FILE"
    )
    ink: str = _one_of(
        "Look",
        (*_MAKERS, "reprint", "export"),
        "Ink",
        "Full colour, half the ink, or pure black lines. Default: colour; black for handouts.",
        "colour",
        "low",
        "black",
        default="colour",
    )

    paper: tuple[float, float] | None = _option(
        "Print",
        (*_PRINTERS, "handout", "calibrate", "preview"),
        "Paper",
        "a4, letter, legal, a3, a5 or WxH. Default: letter in the US and Canada, else a4.",
        values.size("papers", 90, 600),
        "NAME|WxH",
        _PAPERS,
    )
    sets: int = _option(
        "Print",
        _PRINTERS,
        "Copies of the game",
        "Collated copies of the game, each with its own small mark. Default: 1.",
        values.whole(1, MAX_SETS),
        "N",
        default=1,
    )
    sides: str = _one_of(
        "Print",
        (*_PRINTERS, "calibrate"),
        "Backs",
        "How the backs get behind the fronts. Default: long-edge, the usual two-sided printing.",
        "long-edge",
        "short-edge",
        "manual",
        "fold",
        "fronts",
        default="long-edge",
    )
    back_offset: tuple[float, float] = _option(
        "Print",
        (*_PRINTERS, "calibrate"),
        "Move the backs",
        "Move the back pages right and down, as `cardgen calibrate` tells you. Default: 0,0.",
        values.point(-10, 10),
        "X,Y",
        default=(0.0, 0.0),
    )
    bleed: float = _option(
        "Print",
        (*_PRINTERS, "export"),
        "Bleed",
        "How far colour runs past the cuts. Default: 3mm.",
        values.length(0, 10),
        "LENGTH",
        default=3.0,
    )
    margin: float = _option(
        "Print",
        (*_PRINTERS, "handout"),
        "Margin",
        "The edge of the paper that is kept free of pieces. Default: 6.35mm.",
        values.length(0, 40),
        "LENGTH",
        default=6.35,
    )
    labels: str | Path | None = _option(
        "Print",
        ("cookies", "reprint"),
        "Label sheet",
        "Put the stickers on a sheet of round labels: ol1025, avery-8293, 30mm, 40mm or a file.",
        parsers.name_or_file,
        "NAME|FILE.toml",
        tuple(template_names("labels")),
    )
    first_label: int = _option(
        "Print",
        ("cookies", "reprint"),
        "First label",
        "The first free label of a part-used sheet, counted along the rows. Default: 1.",
        values.whole(1, 1600),
        "N",
        default=1,
    )
    thickness: float = _option(
        "Print",
        _PRINTERS,
        "Card thickness",
        "The thickness of your paper, for the tuck box. Default: 0.3mm.",
        values.length(0.05, 2),
        "LENGTH",
        default=0.3,
    )
    ids: tuple[str, ...] = _option(
        "Print",
        ("reprint",),
        "Only these cards",
        "Print only these pieces, such as easy-03,monster-2.",
        parsers.ids,
        "ID,...",
        repeatable=True,
        default=(),
    )

    roster: Path | None = _option(
        "Handout",
        _HANDOUT,
        "Class list",
        "A class list: XLSX, CSV, TSV or one name on each line.",
        parsers.path,
        "FILE",
    )
    pupils: int | None = _option(
        "Handout",
        _HANDOUT,
        "Pupils",
        "So many different sheets, without names.",
        values.whole(1, MAX_PUPILS),
        "N",
    )
    versions: int | None = _option(
        "Handout",
        _HANDOUT,
        "Versions",
        "So many different masters to photocopy.",
        values.whole(1, MAX_PUPILS),
        "N",
    )
    pairs: Path | None = _option(
        "Handout",
        _HANDOUT,
        "Questions and answers",
        "For `pairs`: questions and answers in two columns.",
        parsers.path,
        "FILE",
    )
    large_print: bool = _option(
        "Handout",
        _HANDOUT,
        "Large print",
        "Text of at least 18 pt, and bolder lines.",
        values.switch,
        "",
        default=False,
    )

    given: frozenset[str] = frozenset()  # the names of the options that were set
    text: Mapping[str, Any] | None = None  # a config file's own phrases


OPTIONS = {
    each.name: Option(each.name, *each.metadata["definition"][0], **each.metadata["definition"][1])
    for each in fields(Options)
    if each.metadata
}


def options_of(command: str) -> list[Option]:
    return [option for option in OPTIONS.values() if command in option.commands]
