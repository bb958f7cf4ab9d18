"""`maths`: list the ways to pair six pictures, and compose two cards."""

from cardgen.product import SheetProduct
from cardgen.settings import DessertSettings

PRODUCT = SheetProduct("Maths, age 9+", "count and compose the cards, from age 9", DessertSettings)
