"""How a deck is put on paper. Any of it can change without changing the cards."""

from typing import Annotated, Literal

from msgspec import Meta

from cardgen.model.base import Length, Name, Point, Size, Value
from cardgen.settings import Ink, Sides

Allowance = Annotated[float, Meta(ge=0, le=50)]
Few = Annotated[int, Meta(ge=1, le=40)]


class LabelSheet(Value, frozen=True):
    name: Name
    paper: Size
    diameter: Length
    columns: Few
    rows: Few
    origin: Point
    pitch: Point


class Setup(Value, frozen=True):
    """How a product was put on paper."""

    paper: Size
    ink: Ink
    sides: Sides
    sets: Few
    back_offset: Point
    bleed: Allowance
    margin: Allowance
    thickness: Allowance  # of one card, for the box
    labels: LabelSheet | None = None
    first_label: Annotated[int, Meta(ge=1, le=1600)] = 1
    machine_cut: bool = False  # pieces lie apart, inside a cutting machine's marks
    up: Literal[1, 2] = 1  # sheets on each page. The record's pages are the sheets themselves.
