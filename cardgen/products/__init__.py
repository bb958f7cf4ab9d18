"""All that cardgen prints. In: a product's settings and a seed. Out: a document.

A product is its name in the table below, and a folder of that name with:

    __init__.py   `PRODUCT`, and the settings that it takes
    plan.py       `plan(settings, seed, workers)`, which returns a `Document`
    proof.py      `Proof`, the `Checks` that its record is held to

Of the kinds of sheet, the first is the default.
"""

from typing import Any

PRODUCTS = (
    "cookies",
    "cupcake",
    "trace",
    "track",
    "chain",
    "match",
    "pairs",
    "secret",
    "road",
    "hedge",
    "maths",
    "lesson",
    "book",
    "calibration",
    "level_preview",
)


def product_of(record: Any) -> str:
    """Return the name of the product that a record is of. Sheets and books both say "handout"."""
    if record.binding:
        return "book"
    return str(record.worksheets.kind if record.worksheets else record.product)
