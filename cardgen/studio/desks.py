"""The studio's forms, built from the same option definitions as the command line."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from dataclasses import field as dataclass_field
from typing import Literal, get_args

from cardgen.catalogue import GAMES, LEVEL_GAME, SHEET_KINDS
from cardgen.errors import InputError
from cardgen.inputs.pictures import SUFFIXES
from cardgen.model.level import LineStyle, Mark
from cardgen.options.definitions import COMMANDS, LIST_CHOICES, Option, options_of, options_taken
from cardgen.options.resolve import resolve
from cardgen.resources import template
from cardgen.settings import Settings
from cardgen.studio import printer
from cardgen.studio.levels import FIELD_OF
from cardgen.studio.wording import CHOICES, LEVEL, WORDS, label_of
from cardgen.tangles.levels import dial, files
from cardgen.tangles.levels.describe import explain
from cardgen.values import size_name

_PICTURES = ",".join(sorted(SUFFIXES))
_LISTS = ".xlsx,.xlsm,.xls,.ods,.csv,.tsv,.txt"
# A theme file or a config file names other files, so neither can be uploaded.
_UPLOADS = {
    "pictures": _PICTURES, "monsters": _PICTURES, "back": _PICTURES, "font": ".ttf,.otf",
    "roster": _LISTS, "pairs": _LISTS, "words": _LISTS, "level": ".toml", "labels": ".toml",
}  # fmt: skip
KEEP_SEED = "keep_seed"  # a switch that the page itself acts on
Control = Literal["text", "switch", "radio", "checkbox", "dial", "list", "tray", "file"]


@dataclass(frozen=True)
class Field:
    """One control of a form."""

    name: str
    label: str
    group: str = ""
    hint: str = ""
    control: Control = "text"
    choices: tuple[str, ...] = ()
    chosen: tuple[str, ...] = ()  # at the start; the page sends only what differs
    accept: str = ""  # the kinds of file that may be uploaded for it
    many: bool = False
    blank: str = "Usual"  # what to call the choice of leaving it out
    other: str = ""  # an example of what may be typed in place of a choice
    first: tuple[str, ...] = ()  # the choices that show before "More", if some do not
    when: tuple[str, ...] = ()  # another field, and those of its values with which this one shows
    owner: str = ""  # of its value, if that is shared by the desks: "printer"
    titles: Mapping[str, str] = dataclass_field(default_factory=dict)  # of its choices

    def title(self, choice: str) -> str:
        """Return what the page calls one of the field's choices."""
        return self.titles.get(choice) or CHOICES.get(choice, choice.capitalize()) or self.blank


@dataclass(frozen=True)
class Desk:
    """One form with its preview."""

    door: str
    command: str
    title: str
    common: tuple[str, ...]  # the fields that are not folded away
    button: str = "Make my PDF"


_LEARNING = ("topic", "pairs", "words", "currency")
_LEVEL_FIRST = "level.like", "level.name", "level.colour", "level.mark"
DESKS = {
    **{name: Desk("game", name, game.title, game.first_fields) for name, game in GAMES.items()},
    "reprint": Desk("game", "reprint", "Print again", ("record", "ids", "ink", "paper")),
    "export": Desk("game", "export", "Screens and shops", ("record", "to"), "Make my files"),
    "calibrate": Desk("game", "calibrate", "Test my printer", ("sides", "paper", "back_offset")),
    "level": Desk("level", LEVEL_GAME, "Make a level", _LEVEL_FIRST),
    "handout": Desk(
        "handout",
        "handout",
        "Make handouts",
        ("kind", "topic", "pairs", "words", "roster", "level"),
    ),
    "learning": Desk("handout", "handout", "What we’re learning", _LEARNING, button=""),
    "book": Desk("handout", "book", "Puzzle book", ("name", "roster", "level", printer.BINDING)),
}


def fields_of(name: str) -> dict[str, Field]:
    """Return the fields of one form, by name."""
    command = DESKS[name].command
    try:
        usual = resolve(command, {}).settings
    except InputError:  # a fault in the user's config file: the preview will name it
        usual = next(iter(COMMANDS[command].values()))()
    fields = [
        _field(option, command, usual)
        for option in options_of(command)
        if option.name in ("seed", "to")
        or not (option.group == "All" or option.name in LIST_CHOICES)
    ]
    if name == "level":
        fields = [*_level_fields(), *(field for field in fields if field.name != "level")]
    elif name == "handout":
        kinds = tuple(SHEET_KINDS)
        fields = [replace(field, when=_kinds_that_take(field.name)) for field in fields]
        fields.append(Field("kind", "Kind of sheet", "", "", "radio", kinds, kinds[:1]))
    elif name == "learning":  # it shows a sheet of what is chosen, and makes nothing itself
        sheet = Field("kind", "", control="radio", chosen=("pairs",))
        return {
            field.name: field for field in (*fields, sheet) if field.name in (*_LEARNING, "kind")
        }
    elif name == "book":
        fields.append(_own_field(printer.BINDING, "radio", printer.BINDINGS))
    elif name in ("reprint", "export"):
        hint = WORDS["hints"]["record"]
        fields.append(Field("record", "Your PDF", "", hint, "file", accept=".pdf,.json"))
    if command in GAMES:
        backs = _own_field(printer.POCKET_BACKS, "switch")
        fields.insert(_place(fields, "edition") + 1, replace(backs, when=("edition", "pocket")))
    if "seed" in usual.field_names():
        fields.insert(_place(fields, "seed") + 1, _own_field(KEEP_SEED, "switch"))
    return {field.name: field for field in fields}


def _place(fields: Sequence[Field], name: str) -> int:
    """Return where one field stands among others."""
    return [field.name for field in fields].index(name)


def _own_field(name: str, control: Control, choices: tuple[str, ...] = ()) -> Field:
    """Build a field that is no option of the command line."""
    return Field(
        name, label_of(name), WORDS["folds"].get(name, ""), WORDS["hints"].get(name, ""), control,
        choices, choices[:1], titles=WORDS["titles"].get(name, {}),
    )  # fmt: skip


def _kinds_that_take(option: str) -> tuple[str, ...]:
    """Return the `when` of an option that only some kinds of sheet take."""
    kinds = [name for name, kind in SHEET_KINDS.items() if option in options_taken(kind.settings)]
    return ("kind", *kinds) if len(kinds) < len(SHEET_KINDS) else ()


def _field(option: Option, command: str, usual: Settings) -> Field:
    """Build the form's field for one option."""
    name, own = option.name, WORDS["desks"].get(command, {})
    field = Field(
        name,
        own.get("labels", {}).get(name) or label_of(name),
        WORDS["folds"].get(name, option.group),
        (WORDS["hints"] | own.get("hints", {})).get(name, option.help),
        accept=_UPLOADS.get(name, ""),
        many=option.repeatable or "DIR" in option.metavar,
        blank="As before" if command == "reprint" else "None" if name == "labels" else "Usual",
        other="W x H" if "WxH" in option.metavar else WORDS["others"].get(name, ""),
        first=tuple((WORDS["first"] | own.get("first", {})).get(name, ())),
        owner="printer" if name in printer.FIELDS else "",
        titles=(WORDS["titles"] | own.get("titles", {})).get(name, {}),
    )
    choices = tuple((WORDS["offered"] | own.get("choices", {})).get(name, option.choices))
    if name == "level" and command in GAMES and not GAMES[command].tangle_levels:
        field, choices = replace(field, many=False, accept=""), tuple(template("dial.toml"))
    if not option.metavar:
        return replace(field, control="switch", chosen=("true",) if getattr(usual, name) else ())
    if choices:
        chosen = _usual_choice(name, choices, command, usual)
        if field.many:
            return replace(field, control="checkbox", choices=choices, chosen=chosen)
        if command == "reprint" and field.owner:  # the page starts it from the PDF
            return replace(field, control="radio", choices=choices)
        blank = () if chosen and chosen[0] else ("",)
        return replace(field, control="radio", choices=blank + choices, chosen=chosen or blank)
    if field.accept == _LISTS:
        return replace(field, control="list")
    if "FILE" in option.metavar or "DIR" in option.metavar:
        return replace(field, control="tray" if field.many else "file")
    return field


def _usual_choice(
    name: str, choices: tuple[str, ...], command: str, usual: Settings
) -> tuple[str, ...]:
    """Return what the command does when the option is left out; "" if that is no choice here."""
    value = getattr(usual, name, None) or getattr(usual, "printer", {}).get(name)
    if name == "level" and not value and command in GAMES:
        value = GAMES[command].tangle_levels
    if name in ("level", "topic"):
        return tuple(map(str, value or ()))
    if name == "sides":
        value = getattr(usual, "printed_sides", value)
    elif name == "to":
        value = choices[0] if value == type(usual)().to else value  # type: ignore[attr-defined]
    elif name == "paper" and value:
        value = size_name("papers", value)
    return (str(value) if str(value) in choices else "",)


def _level_fields() -> list[Field]:
    """Build a field for each key of a level file."""
    hues = (name for name in template("palette.toml") if "_" not in name and name != "backs")
    colours, yes_no = ("white", *hues), ("true", "false")
    choices = {
        "base": tuple(level.name for level in files.off_the_dial()),
        "colour": colours, "ground": colours, "back": colours,
        "loops": yes_no, "rainbow": yes_no, "contrast": yes_no,
        "forks": tuple("01234"), "portals": tuple("0234"), "covers": tuple("01234"),
        "decoys": tuple("0123"), "black": get_args(LineStyle), "mark": get_args(Mark),
    }  # fmt: skip
    steps = tuple(map(str, dial.STEPS))
    fields = [Field(LEVEL + "like", "Difficulty", control="dial", choices=steps, chosen=("5",))]
    keys = [key for key, *_ in explain(dial.at(1)) if key not in FIELD_OF]
    for key in ("name", "base", *keys, "marks"):
        name = LEVEL + key
        field = Field(name, label_of(name), WORDS["folds"].get(name, "Level"))
        field = replace(field, first=tuple(WORDS["first"].get(name, ())))
        if key in choices:
            field = replace(field, control="radio", choices=("", *choices[key]), chosen=("",))
        fields.append(replace(field, blank="The slider") if key == "base" else field)
    return fields
