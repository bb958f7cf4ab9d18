"""Settle how a product is put on paper, and read a sheet of labels."""

from pathlib import Path
from typing import Any

from msgspec import convert
from msgspec.structs import replace

from cardgen import values
from cardgen.errors import Fix, InputError, about, suggest
from cardgen.model.setup import LabelSheet, Setup
from cardgen.resources import TEMPLATES, known_keys, read_toml, template_names, tidy_key
from cardgen.settings import GameSettings, Settings

_LABEL_KEYS = {
    "paper": values.size("papers", 90, 600),
    "diameter": values.length(10, 100),
    "columns": values.whole(1, 40),
    "rows": values.whole(1, 40),
    "origin": values.point(0, 200),
    "pitch": values.point(10, 200),
}


def setup_for(settings: Settings, **changes: Any) -> Setup:
    """Return the print settings as a record holds them. Any that a product lacks are a game's."""
    usual = GameSettings.taken_from(settings)
    names = usual.field_names().intersection(Setup.__struct_fields__)
    chosen = {name: getattr(usual, name) for name in names} | {"sides": usual.printed_sides}
    setup = convert(chosen | {"first_label": getattr(settings, "first_label", 1)} | changes, Setup)
    return with_labels(setup, getattr(settings, "labels", None))


def with_labels(setup: Setup, name: str | Path | None) -> Setup:
    """Return the setup with the named label sheet, if any. Its first label must be on the sheet."""
    with about("labels"):
        setup = replace(setup, labels=_label_sheet(name)) if name else setup
    labels = setup.labels.columns * setup.labels.rows if setup.labels else None
    if setup.first_label > (labels or 1):
        sheet = f"The sheet has {labels} labels" if labels else "No label sheet is named"
        cause = f"{sheet}, so there is no label {setup.first_label}."
        raise InputError(cause, "first_label", Fix("Change {first_label}."))
    return setup


def _label_sheet(name: str | Path) -> LabelSheet:
    """Read a built-in sheet of labels, or a user's label file."""
    path = name
    if isinstance(path, str):
        known = {each.replace("-", ""): each for each in template_names("labels")}
        typed = tidy_key(path).replace("_", "")
        typed = f"avery{typed}" if typed.isdigit() else typed
        if typed not in known:
            cause = f"Unknown label sheet '{name}'."
            raise InputError(cause, fix=suggest(path, [*known.values(), "FILE.toml"]))
        path = TEMPLATES / "labels" / f"{known[typed]}.toml"
    table = known_keys(read_toml(path, "a label sheet"), _LABEL_KEYS, path.name)
    if not isinstance(table.get("pitch", []), list):
        table["pitch"] = [table["pitch"]] * 2
    for key, parse in _LABEL_KEYS.items():
        try:
            table[key] = parse(table[key])
        except KeyError:
            cause = f"{path.name} has no '{key}'."
            raise InputError(cause, fix=f"It needs: {', '.join(_LABEL_KEYS)}.") from None
        except InputError as error:
            raise error.within(f"{path.name}: {key}") from None
    sheet = LabelSheet(name=values.text(path.stem, 255)[:60], **table)
    for axis, count in enumerate((sheet.columns, sheet.rows)):
        end = sheet.origin[axis] + (count - 1) * sheet.pitch[axis] + sheet.diameter
        if end > sheet.paper[axis] + 0.01 or (count > 1 and sheet.pitch[axis] < sheet.diameter):
            cause = f"{path.name}: the labels overlap or run off the paper."
            raise InputError(cause, fix="Check origin and pitch.")
    return sheet
