"""A filled-in form, as the page sends it."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from cardgen.inputs.lists.grid import Kind
from cardgen.inputs.own_pictures import SMALLEST_CROP
from cardgen.settings import Ink
from cardgen.studio.lists import Corrections

Share = Annotated[float, Meta(ge=0, le=1)]
Circle = tuple[Share, Share, Annotated[float, Meta(ge=SMALLEST_CROP, le=1)]]


class Tile(Struct, frozen=True):
    """An upload or an emoji of the tray. It has its own name and crop, whatever its place."""

    token: str = ""
    emoji: str = ""
    name: str = ""
    crop: Circle | Literal["whole"] | None = None
    ink: Ink = "colour"
    place: int = 1  # in the tray, by which the page calls one that has no name


class Form(Struct, frozen=True):
    """One desk's choices. Those that were never made are left out."""

    desk: str
    values: dict[str, list[str]] = {}
    files: dict[str, list[str]] = {}  # the tokens of uploads
    trays: dict[str, list[Tile]] = {}
    corrections: dict[Kind, Corrections] = {}
    hidden: list[str] = []  # the fields that are not on the screen
    view: str = "cards"
    number: int = 1  # of the page or round to show
    level: str = ""  # of the round
