"""What a product says of itself, as `PRODUCT` in its folder's `__init__.py`."""

from dataclasses import dataclass
from typing import Any

from cardgen.settings import Settings


@dataclass(frozen=True)
class Product:
    """Something that cardgen prints, as the command line and the studio offer it."""

    title: str  # in the studio
    help: str
    settings: type[Settings]
    command: str = ""  # that makes it, if that is not its own name
    examples: tuple[str, ...] = ()  # of its options, for --help
    first_fields: tuple[str, ...] = ()  # the settings that the studio shows before "More"


@dataclass(frozen=True)
class SheetProduct(Product):
    """A kind of sheet. All are made by one command, which is followed by the kind's name."""

    command: str = "handout"


@dataclass(frozen=True)
class GameProduct(Product):
    """A game, which has a command of its own and can be simulated."""

    first_fields: tuple[str, ...] = ("title", "pictures", "ink", "sides")
    kinds: tuple[str, ...] = ()  # of piece, with its cards first
    tangle_levels: tuple[str, ...] = ()  # the usual ones, if its cards are tangles
    rules: tuple[tuple[str, Any, str], ...] = ()  # `simulate`'s options: name, default and help
