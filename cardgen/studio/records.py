"""What the desks that start from a PDF can offer for that PDF."""

from pathlib import Path
from typing import Any

from cardgen.catalogue import GAMES
from cardgen.errors import InputError, about
from cardgen.model.record import Record
from cardgen.record.find import find
from cardgen.resources import template
from cardgen.studio.desks import fields_of
from cardgen.studio.making import DRAWING
from cardgen.values import size_name


def opened(path: Path, desk: str) -> dict[str, Any]:
    """Return how a PDF was printed, and the fields and `field:choice`s that do not apply to it."""
    with DRAWING, about("record"):
        record = find(path).record
    if record.product in GAMES:
        if desk != "export":
            return {"starts": _as_printed(record), "hidden": _idle_in_reprint(record)}
        idle = _idle_exports(record)
        first = next(to for to in fields_of(desk)["to"].choices if f"to:{to}" not in idle)
        return {"starts": {"to": first}, "hidden": idle}
    if desk == "export":
        fix = "A handout or a book can be printed again, under “Print again”."
        raise InputError("Only a game goes to a screen or a shop.", "record", fix)
    return {"starts": {}, "hidden": [*fields_of("reprint").keys() - {"record", "ids"}]}


def _as_printed(record: Record) -> dict[str, str]:
    """Return how a game was printed, as the values that a reprint starts from."""
    setup = record.setup
    numbers = {
        name: f"{getattr(setup, name):g}" for name in ("sets", "bleed", "margin", "thickness")
    }
    offset, paper = "{:g},{:g}".format(*setup.back_offset), size_name("papers", setup.paper)
    return numbers | {"back_offset": offset, "paper": paper, "sides": setup.sides, "ink": setup.ink}


def _idle_in_reprint(record: Record) -> list[str]:
    """Return the fields that a reprint of this game has no use for."""
    has_stickers = "sticker" in GAMES[record.product].kinds and record.plan.edition == "full"
    # A lost card gets no back that the others lack.
    backless = record.setup.sides == "fronts"
    return ["sides", "back_offset"] * backless + ["labels", "first_label"] * (not has_stickers)


def _idle_exports(record: Record) -> list[str]:
    """Return the exports that this game would be refused."""
    card = size_name("cards", record.plan.card_size)
    shops = [name for name, shop in template("shops.toml").items() if card not in shop["pixels"]]
    return [f"to:{name}" for name in (*shops, *["html"] * (not record.cards))]
