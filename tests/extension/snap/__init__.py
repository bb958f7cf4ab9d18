"""A new game: two cards of each picture."""

from cardgen.product import GameProduct
from cardgen.settings import GameSettings

PRODUCT = GameProduct("Snap", "Print two cards of each picture.", GameSettings, kinds=("snap",))
