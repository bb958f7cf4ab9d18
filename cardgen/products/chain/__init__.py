"""`chain`: follow a picture along a train of three cards."""

from cardgen.product import SheetProduct
from cardgen.settings import DessertSettings

PRODUCT = SheetProduct(
    "Follow a row", "follow a row of three cards, as in the game", DessertSettings
)
