"""`road`: draw along a hollow road, without touching its sides."""

from cardgen.product import SheetProduct
from cardgen.settings import ClassSettings


class RoadSettings(ClassSettings, frozen=True):
    step: int | None = None  # which of the roads, from 0, if a book chooses it and not the level


PRODUCT = SheetProduct(
    "Pencil roads", "draw inside a road, from wide and straight to narrow loops", RoadSettings
)
