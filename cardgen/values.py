"""Parsers for single values, whether typed on a command line, in a form or in a TOML file."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from numbers import Real

from cardgen.errors import InputError, suggest
from cardgen.resources import known_keys, template

_MILLIMETRES = {"mm": 1.0, "cm": 10.0, "in": 25.4, "inch": 25.4, '"': 25.4, "pt": 25.4 / 72}
_LENGTH = re.compile(r'([+-]?(?:\d{1,9}(?:[.,]\d{0,20})?|[.,]\d{1,20}))\s*(mm|cm|inch|in|"|pt)?')
_OTHER_SPELLINGS = {"color": "colour", "math": "maths"}
_EVERYDAY_COLOURS = {
    "red": "cherry", "yellow": "lemon", "green": "leaf", "blue": "blueberry", "purple": "grape",
    "violet": "grape", "brown": "cocoa", "black": "chocolate",
}  # fmt: skip


def text(value: object, longest: int = 200) -> str:
    """Parse one line of text, in the form that fonts expect."""
    if not isinstance(value, str | Real):
        raise InputError("expected a single value, not a list or table.")
    if len(str(value)) > longest:
        cause = f"'{str(value)[:20]}...' is too long."
        raise InputError(cause, fix=f"Use at most {longest} characters.")
    spaced = " ".join(unicodedata.normalize("NFC", str(value)).split())
    return "".join(c for c in spaced if unicodedata.category(c) not in ("Cc", "Cs"))


def items(value: object, longest: int = 60) -> tuple[str, ...]:
    """Parse a list, or text with commas between its items."""
    parts = value if isinstance(value, list | tuple) else text(value, 20_000).split(",")
    found = tuple(filter(None, (text(part, longest) for part in parts)))
    if not found:
        raise InputError("the list is empty.", fix="Give items with commas between them.")
    return found


def whole(low: int, high: int) -> Callable[[object], int]:
    """Return a parser of whole numbers from `low` to `high`."""

    def parse(value: object) -> int:
        typed = text(value)
        if not re.fullmatch(r"[+-]?\d+(\.0*)?", typed):
            cause = f"'{typed}' is not a whole number."
            raise InputError(cause, fix=f"Give one from {low} to {high}.")
        number = int(typed.partition(".")[0])
        if not low <= number <= high:
            cause = f"{number} is out of range."
            raise InputError(cause, fix=f"Give a number from {low} to {high}.")
        return number

    return parse


def within(option: str, value: int, low: int, high: int) -> None:
    """Refuse an option's number if it is not from `low` to `high`."""
    if not low <= value <= high:
        raise InputError(f"{value} is out of range.", fix=f"Choose from {low} to {high:,}.").of(
            option
        )


def number(low: float, high: float) -> Callable[[object], float]:
    """Return a parser of numbers from `low` to `high`, which takes a decimal comma too."""

    def parse(value: object) -> float:
        typed = text(value)
        found = _LENGTH.fullmatch(typed.removesuffix("°"))
        if not found or found[2] or not low <= float(found[1].replace(",", ".")) <= high:
            cause = f"'{typed}' is not a number from {low:g} to {high:g}."
            raise InputError(cause, fix="Give one that is.")
        return float(found[1].replace(",", "."))

    return parse


def length(low: float, high: float, unit: str = "mm") -> Callable[[object], float]:
    """Return a parser of lengths such as "3mm" or "0.125in", which gives millimetres."""

    def parse(value: object) -> float:
        typed = text(value)
        found = _LENGTH.fullmatch(typed.lower().replace("−", "-"))
        if not found:
            raise InputError(f"'{typed}' is not a length.", fix="Write it like 3, 3mm or 0.125in.")
        millimetres = round(float(found[1].replace(",", ".")) * _MILLIMETRES[found[2] or unit], 4)
        if not low <= millimetres <= high:
            cause = f"{typed} is out of range."
            raise InputError(cause, fix=f"Give a length from {low:g} to {high:g} mm.")
        return millimetres

    return parse


def _two_lengths(parts: Iterable[object], low: float, high: float) -> tuple[float, float]:
    """Parse the two sides of a size."""
    first, second = (text(part).lower() for part in parts)
    last = _LENGTH.fullmatch(second)
    # In 2.5x3.5in, the one unit serves both numbers.
    parse = length(low, high, last[2] if last and last[2] else "mm")
    return parse(first), parse(second)


def point(low: float, high: float) -> Callable[[object], tuple[float, float]]:
    """Return a parser of two lengths, such as "2,-1.5"."""

    def parse(value: object) -> tuple[float, float]:
        parts = items(value)
        if len(parts) != 2:
            cause = f"'{','.join(parts)}' is not two lengths."
            raise InputError(cause, fix="Write it like 2,-1.5.")
        return length(low, high)(parts[0]), length(low, high)(parts[1])

    return parse


def size(table: str, low: float, high: float) -> Callable[[object], tuple[float, float]]:
    """Return a parser of WxH, or of a name from a table in `templates/sizes.toml`."""

    def parse(value: object) -> tuple[float, float]:
        named = template("sizes.toml")[table]
        parts = value if isinstance(value, list | tuple) else re.split("[x×]", text(value).lower())
        if len(parts) == 2 and _LENGTH.fullmatch(text(parts[0]).lower()):
            return _two_lengths(parts, low, high)
        typed = text(value).lower()
        if typed not in named:
            raise InputError(f"unknown size '{typed}'.", fix=suggest(typed, [*named, "WxH"]))
        width, height = named[typed]
        return float(width), float(height)

    return parse


card_size = size("cards", 40, 200)


def size_name(table: str, millimetres: tuple[float, float]) -> str:
    """Return the name of a paper or card size, or else its WxH."""
    for name, named in template("sizes.toml")[table].items():
        if tuple(named) == millimetres:
            return str(name)
    return "{:g}x{:g}".format(*millimetres)


def paper_name(millimetres: tuple[float, float]) -> str:
    """Return a paper's size as a summary gives it, such as "A4"."""
    name = size_name("papers", millimetres)
    return f"{name} mm" if name[0].isdigit() else name.capitalize()


def choice(known: Iterable[str]) -> Callable[[object], str]:
    """Return a parser that takes one of these words, however it is capitalised."""
    choices = tuple(known)

    def parse(value: object) -> str:
        typed = text(value).lower().replace("_", "-")
        typed = _OTHER_SPELLINGS.get(typed, typed)
        if typed not in choices:
            raise InputError(f"unknown value '{text(value)}'.", fix=suggest(typed, choices))
        return typed

    return parse


def switch(value: object) -> bool:
    """Parse true or false, in any of the usual spellings."""
    typed = text(value).lower()
    if typed not in ("true", "yes", "on", "1", "false", "no", "off", "0"):
        raise InputError(f"'{typed}' is neither true nor false.", fix="Write one of those.")
    return typed in ("true", "yes", "on", "1")


def colour(value: object) -> str:
    """Parse a palette name, or #rrggbb."""
    typed = text(value).lower()
    typed = _EVERYDAY_COLOURS.get(typed, typed)
    if re.fullmatch("#[0-9a-f]{3}", typed):
        return "#" + "".join(2 * digit for digit in typed[1:])
    names = ["white", *template("palette.toml")]
    if typed not in names and not re.fullmatch("#[0-9a-f]{6}", typed):
        known = suggest(typed, [*_EVERYDAY_COLOURS, *names, "#rrggbb"])
        raise InputError(f"unknown colour '{typed}'.", fix=known)
    return typed


def colours(value: object) -> dict[str, str]:
    """Parse new values for the palette's colours, such as "pink=#ff88aa", as #rrggbb."""
    if not isinstance(value, Mapping):
        value = dict(item.partition("=")[::2] for item in items(value))
    palette = {"white": "#ffffff", **template("palette.toml")}
    table = known_keys(value, template("palette.toml"), "the palette")
    chosen = {name: colour(typed) for name, typed in table.items()}
    return {name: palette.get(typed, typed) for name, typed in chosen.items()}
