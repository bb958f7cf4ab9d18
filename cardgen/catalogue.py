"""Find the products and the topics, by the names in their packages' tables.

A folder's `__init__.py` imports nothing heavy. Its other modules are loaded by name when they are
needed, so that the stages know no product, and a proof loads no drawing code.
"""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

from cardgen import products, questions
from cardgen.product import GameProduct, Product, SheetProduct

if TYPE_CHECKING:
    from cardgen.questions.question import Topic

PRODUCTS: dict[str, Product] = {
    name: import_module(f"cardgen.products.{name}").PRODUCT for name in products.PRODUCTS
}
GAMES = {name: each for name, each in PRODUCTS.items() if isinstance(each, GameProduct)}
SHEET_KINDS = {name: each for name, each in PRODUCTS.items() if isinstance(each, SheetProduct)}
LEVEL_GAME = next(name for name, game in GAMES.items() if game.tangle_levels)  # to try a level out
TOPICS: dict[str, "Topic"] = {
    topic.name: topic
    for folder in questions.FOLDERS
    for topic in import_module(f"cardgen.questions.{folder}").TOPICS
}


def product_module(product: str, module: str) -> Any:
    """Load one module of a product's folder, such as its `plan` or its `proof`."""
    return import_module(f"cardgen.products.{product}.{module}")


@cache
def answer_checkers() -> dict[str, Any]:
    """Load the `proof` of every folder of topics, by the folder's name."""
    return {name: import_module(f"cardgen.questions.{name}.proof") for name in questions.FOLDERS}


def spelling_checker() -> Any:
    """Load the `proof` of spelling lists, which are no topic."""
    return import_module("cardgen.questions.spelling.proof")
