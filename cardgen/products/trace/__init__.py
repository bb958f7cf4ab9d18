"""`trace`: follow lines from a picture, and circle where they end."""

from cardgen.product import SheetProduct
from cardgen.settings import DessertSettings

PRODUCT = SheetProduct(
    "Trace lines", "follow each line and circle its end (the default)", DessertSettings
)
