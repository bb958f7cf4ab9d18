"""`match`: find, join and count the pictures that are the same."""

from cardgen.product import SheetProduct
from cardgen.settings import DessertSettings

PRODUCT = SheetProduct("Match cupcakes", "find, join and count matching cupcakes", DessertSettings)
