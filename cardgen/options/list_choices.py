"""Give each of a teacher's lists the choices, such as --columns, that are meant for it."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from cardgen.errors import Fix, InputError
from cardgen.options.definitions import LISTS, SELECTING
from cardgen.settings import ListFile, Selection


def with_lists(options: Mapping[str, Any]) -> dict[str, Any]:
    """Return the options with each list's path and choices joined in a `ListFile`."""
    joined = dict(options)
    if isinstance(joined.get("pupils"), tuple) and "roster" not in joined:
        joined["roster"] = joined.pop("pupils")
    files = [kind for kind in LISTS if isinstance(joined.get(kind), Path)]
    if words := joined.get("level_word"):  # only a class list has levels, and it may have many
        joined["level_word"] = ["roster:" + ",".join(w.removeprefix("roster:") for w in words)]
    choices = {name: _by_list(name, joined.pop(name, ()), files) for name in SELECTING}
    for trim in set(choices["trim"].values()) - {"remarks", "nothing"}:
        raise InputError(f"unknown value '{trim}'.", fix="Give remarks or nothing.").of("trim")
    if (as_read := joined.pop("as_read", False)) and not files:
        raise InputError("No list is given.", "as_read", Fix("Leave out {as_read}."))
    for kind in files:
        own = {name: values.get(kind, values.get("", "")) for name, values in choices.items()}
        prefix = f"{kind}:" if len(files) > 1 else ""
        joined[kind] = ListFile(joined[kind], Selection(**own), as_read, prefix)
    return joined


def _by_list(name: str, given: Sequence[str], files: Sequence[str]) -> dict[str, str]:
    """Return one choice's values under the lists that they name, or under "" if they name none."""
    found: dict[str, str] = {}
    for value in given:
        owner = next((kind for kind in LISTS if value.lower().startswith(f"{kind}:")), "")
        if not files or (owner and owner not in files):
            fix = Fix(f"Give {{{owner or 'roster'}}}, or leave out {{{name}}}.")
            raise InputError(f"'{value}' is about a list that is not given.", name, fix)
        if not owner and len(files) > 1 and name != "encoding":
            advice = f"Write {{{name}}}, or start it with {files[1]}:."
            fix = Fix(advice, **{name: f"{files[0]}:{value}"})
            raise InputError(f"'{value}' could be about either of the two lists.", name, fix)
        if owner in found:
            fix = Fix(f"Give {{{name}}} once for each list.")
            raise InputError("One list is given two choices of the same kind.", name, fix)
        found[owner] = value.partition(":")[2].strip() if owner else value
    return found
