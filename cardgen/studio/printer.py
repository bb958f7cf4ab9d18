"""The one printer that every desk shares, and what each product makes of it."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

FIELDS = ("paper", "sides", "back_offset")
BINDING, POCKET_BACKS = "binding", "pocket_backs"  # controls that help to settle `sides`
BINDINGS = ("pages", "booklet", "fronts")
_TWO_SIDED = ("long-edge", "short-edge")
_WITH_BACKS = (*_TWO_SIDED, "manual")


def fit(given: dict[str, list[str | Path]], fields: Collection[str], usual_sides: str) -> None:
    """Turn the printer's answers in `given` into the options that suit this product."""
    sides, binding = given.get("sides", [usual_sides])[0], given.pop(BINDING, ["pages"])[0]
    has_backs = given.pop(POCKET_BACKS, None) == ["true"]
    if BINDING in fields:
        whole_pages = sides if sides in _TWO_SIDED else "fronts"
        booklet = "booklet" if sides in _TWO_SIDED else "booklet-manual"
        sides = {"pages": whole_pages, "booklet": booklet}.get(str(binding), binding)
    elif given.get("edition") == ["pocket"]:
        sides = sides if has_backs else "fronts"
    is_usual = sides == ("fronts" if given.get("edition") == ["pocket"] else usual_sides)
    if is_usual:
        given.pop("sides", None)
    else:
        given["sides"] = [sides]
    if sides and sides not in _WITH_BACKS:
        given.pop("back_offset", None)


def stand_ins(fields: Collection[str], values: Mapping[str, Sequence[str]]) -> dict[str, str]:
    """Return the control that advice on `sides` is about, if it is not the printer's own."""
    if BINDING in fields:
        return {"sides": BINDING}
    is_backless = POCKET_BACKS in fields and values.get(POCKET_BACKS) != ["true"]
    return {"sides": POCKET_BACKS} if is_backless else {}


def value_of(control: str, advised: str) -> str:
    """Return what a control must be set to, for an option to have the advised value."""
    if control == POCKET_BACKS:
        return "true"
    return "pages" if control == BINDING and advised not in BINDINGS else advised
