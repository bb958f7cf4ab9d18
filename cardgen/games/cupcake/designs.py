"""Cupcake designs, composed from a topping, an icing shape and a case pattern."""

import random
import re
from collections import Counter
from itertools import product

from cardgen.model.theme import Picture
from cardgen.resources import TEMPLATES, template

_PARTS = TEMPLATES / "themes/sweets/cupcakes"
_FEATURES = ("toppings", "icings", "cases")
# Each pair is a colour and its shade. The files are drawn in the first pair of each list.
_ICINGS = [
    ("blush", "pink"),
    ("lemon", "orange"),
    ("mint", "leaf"),
    ("cream", "biscuit"),
    ("caramel", "cocoa"),
    ("sky", "blueberry"),
    ("grape", "blueberry"),
]
_CASES = [
    ("sky", "blueberry"),
    ("blush", "cherry"),
    ("lemon", "orange"),
    ("mint", "leaf"),
    ("cream", "grape"),
]


def designs(count: int, seed: int) -> list[Picture]:
    """Up to 25 cupcakes, named topping-icing-case, of which any two share at most one feature."""
    rng = random.Random(f"{seed}/cupcakes")
    parts = [
        sorted(path.stem for path in (_PARTS / feature).glob("*.svg")) for feature in _FEATURES
    ]
    n = min(map(len, parts))
    toppings, icings, cases = (rng.sample(names, n) for names in parts)
    used: Counter[object] = Counter()
    pictures = []
    for index in range(count):
        # The cells of a Latin square, along its diagonals, so that each feature is used evenly.
        row, column = index % n, (index + index // n) % n
        topping, icing, case = toppings[row], icings[column], cases[(row + column) % n]
        # Colour is not needed to play, but it is what a child sees first: repeat it least.
        colourings = [(a, b) for a, b in product(_ICINGS, _CASES) if a[0] != b[0]]
        rng.shuffle(colourings)

        def repeats(both: tuple[tuple[str, str], tuple[str, str]]) -> list[object]:
            return [both, both, ("icing", both[0]), ("case", both[1])]

        colours = min(colourings, key=lambda both: sum(used[key] for key in repeats(both)))
        used.update(repeats(colours))
        pictures.append(_compose(topping, icing, case, *colours))
    return pictures


def cover() -> Picture:
    """The cupcake on the backs. It has no topping, so it is none of the designs."""
    return _compose("", "swirl", "heart", _ICINGS[0], _CASES[0])


def _compose(
    topping: str, icing: str, case: str, iced: tuple[str, str], cased: tuple[str, str]
) -> Picture:
    layers = _layer(f"cases/{case}", dict(zip(_CASES[0], cased, strict=True)))
    layers += _layer(f"icings/{icing}", dict(zip(_ICINGS[0], iced, strict=True)))
    layers += _layer(f"toppings/{topping}", {}) if topping else ""
    view = "0 0 100 130" if topping else "0 26 100 104"
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}">{layers}</svg>'
    return Picture(f"{topping}-{icing}-{case}", "", "svg", svg.encode(), 0.6 if topping else 0.72)


def _layer(part: str, recolour: dict[str, str]) -> str:
    palette = template("palette.toml")
    swaps = {palette[old]: palette[new] for old, new in recolour.items()}
    svg = (_PARTS / f"{part}.svg").read_text("utf-8")
    inside = svg[svg.index(">", svg.index("<svg")) + 1 : svg.rindex("</svg>")]
    return re.sub("#[0-9a-fA-F]{6}", lambda colour: swaps.get(colour[0].lower(), colour[0]), inside)
