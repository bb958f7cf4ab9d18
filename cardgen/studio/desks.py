"""The studio's forms, built from the same option definitions as the command line."""

from dataclasses import dataclass, replace
from typing import Literal, get_args

from cardgen.errors import InputError
from cardgen.licorice.levels import dial
from cardgen.licorice.levels.describe import explain
from cardgen.model.level import LineStyle, Mark
from cardgen.options.definitions import Option, Options, options_of
from cardgen.options.resolve import local_paper, resolve
from cardgen.resources import template
from cardgen.studio.wording import CHOICES, HINTS, LEVEL_LABELS
from cardgen.tables import GAMES, KINDS, LEVEL_GAME
from cardgen.values import size_name

LEVEL = "level."  # starts the name of a field that is a key of a level file
_PICTURES = ".png,.jpg,.jpeg,.jfif,.webp,.svg,.heic,.heif"
_LISTS = ".xlsx,.csv,.tsv,.txt"
# A theme file or a config file names other files, so neither can be uploaded.
_UPLOADS = {
    "pictures": _PICTURES, "monsters": _PICTURES, "back": _PICTURES, "font": ".ttf",
    "roster": _LISTS, "pairs": _LISTS, "level": ".toml", "labels": ".toml",
}  # fmt: skip


@dataclass(frozen=True)
class Field:
    name: str
    label: str
    group: str = ""
    hint: str = ""
    control: Literal["text", "switch", "radio", "checkbox", "dial", "list", "file"] = "text"
    choices: tuple[str, ...] = ()
    chosen: tuple[str, ...] = ()  # at the start; the page sends only what differs
    accept: str = ""  # the kinds of file that may be uploaded for it
    many: bool = False
    blank: str = "Usual"  # what to call the choice of leaving it out
    any_size: bool = False  # a size may be typed in place of a choice

    def title(self, choice: str) -> str:
        return CHOICES.get(choice, choice.capitalize()) or self.blank


@dataclass(frozen=True)
class Desk:
    """One form with its preview."""

    door: str
    command: str
    title: str
    common: tuple[str, ...]  # the fields that are not folded away


_LEVEL_FIRST = "level.like", "level.name", "level.colour", "level.mark"
DESKS = {
    **{name: Desk("game", name, game.title, game.common) for name, game in GAMES.items()},
    "reprint": Desk("game", "reprint", "Print again", ("record", "ids", "ink", "paper")),
    "level": Desk("level", LEVEL_GAME, "Make a level", _LEVEL_FIRST),
    "handout": Desk("handout", "handout", "Make handouts", ("kind", "pairs", "roster", "level")),
}


def fields_of(name: str) -> dict[str, Field]:
    command = DESKS[name].command
    try:
        usual = resolve(command, {})
    except InputError:  # a fault in the user's config file: the preview will name it
        usual = Options()
    fields = [
        _field(option, command, usual)
        for option in options_of(command)
        if option.group != "All" or option.name == "seed"
    ]
    if name == "level":
        fields = [*_level_fields(), *(field for field in fields if field.name != "level")]
    elif name == "handout":
        kinds = tuple(KINDS)
        fields.append(Field("kind", "Kind of sheet", "", "", "radio", kinds, kinds[:1]))
    elif name == "reprint":
        fields.append(Field("record", "Record", "", HINTS["record"], "file", accept=".json"))
    return {field.name: field for field in fields}


def _field(option: Option, command: str, usual: Options) -> Field:
    name = option.name
    field = Field(
        name,
        option.label,
        "Deck" if name == "seed" else option.group,
        HINTS.get(name, option.help),
        accept=_UPLOADS.get(name, ""),
        many=option.repeatable or "DIR" in option.metavar,
        blank="As before" if command == "reprint" else "None" if name == "labels" else "Usual",
        any_size="WxH" in option.metavar,
    )
    if not option.metavar:
        return replace(field, control="switch", chosen=("true",) if getattr(usual, name) else ())
    if option.choices:
        chosen = _usual_choice(option, command, usual)
        if option.repeatable:
            return replace(field, control="checkbox", choices=option.choices, chosen=chosen)
        blank = () if chosen[0] else ("",)
        return replace(field, control="radio", choices=blank + option.choices, chosen=chosen)
    if "FILE" in option.metavar or "DIR" in option.metavar:
        return replace(field, control="list" if field.accept == _LISTS else "file")
    return field


def _usual_choice(option: Option, command: str, usual: Options) -> tuple[str, ...]:
    """What the command does when the option is left out; "" if that is none of the choices."""
    name, value = option.name, getattr(usual, option.name)
    if name == "level":
        usual_levels = GAMES[command].levels if command in GAMES else ("easy",)
        return tuple(map(str, value)) or usual_levels
    if name not in usual.given and command == "reprint":
        value = ""
    elif name not in usual.given and (name, command) == ("ink", "handout"):
        value = "black"
    elif name == "paper":
        value = size_name("papers", value or local_paper())
    return (str(value) if str(value) in option.choices else "",)


def _level_fields() -> list[Field]:
    colours = ("white", *template("palette.toml"))
    choices = {
        "colour": colours, "ground": colours, "loops": ("true", "false"),
        "black": get_args(LineStyle), "mark": get_args(Mark),
    }  # fmt: skip
    steps = tuple(map(str, dial.STEPS))
    fields = [Field(LEVEL + "like", "Difficulty", control="dial", choices=steps, chosen=("5",))]
    for key in ("name", *(key for key, *_ in explain(dial.at(1))), "marks"):
        field = Field(LEVEL + key, LEVEL_LABELS.get(key, key.capitalize()), "Level")
        if key in choices:
            field = replace(field, control="radio", choices=("", *choices[key]), chosen=("",))
        fields.append(field)
    return fields
