"""`odd`: a new kind of sheet, with no tangle. In each row, circle the picture that differs."""

from cardgen.product import SheetProduct
from cardgen.settings import DessertSettings

PRODUCT = SheetProduct("Odd one out", "circle the picture that differs", DessertSettings)
