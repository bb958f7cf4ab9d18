"""`track`: one tangle across the page, from each character to a treat."""

from cardgen.product import SheetProduct
from cardgen.settings import DessertSettings


class TrackSettings(DessertSettings, frozen=True):
    lines: int | None = None


PRODUCT = SheetProduct(
    "Who gets what?", "one page-sized tangle, from each monster to what it finds", TrackSettings
)
