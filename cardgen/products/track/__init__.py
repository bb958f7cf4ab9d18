"""`track`: one tangle across the page, from each character to a treat."""

from dataclasses import dataclass

from cardgen.product import SheetProduct
from cardgen.settings import DessertSettings


@dataclass(frozen=True, kw_only=True)
class TrackSettings(DessertSettings):
    lines: int | None = None


PRODUCT = SheetProduct(
    "Who gets what?", "one page-sized tangle, from monsters to sweets", TrackSettings
)
