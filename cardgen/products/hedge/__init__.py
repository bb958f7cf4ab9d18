"""`hedge`: find the way through a hedge maze, to the one picture that can be reached."""

from cardgen.product import SheetProduct
from cardgen.settings import ClassSettings

PRODUCT = SheetProduct("Hedge mazes", "draw a way through a maze to a picture", ClassSettings)
