"""Draw plain coins, each with its value, in the sizes that real ones have to each other."""

from cmath import pi, rect
from collections.abc import Sequence

from cardgen.model.theme import Picture
from cardgen.questions import sketch

DIAMETERS = {  # in millimetres, by value
    "gbp": {1: 20.3, 2: 25.9, 5: 18.0, 10: 24.5, 20: 21.4, 50: 27.3},
    "usd": {1: 19.05, 5: 21.21, 10: 17.91, 25: 24.26},
    "eur": {1: 16.25, 2: 18.75, 5: 21.25, 10: 19.75, 20: 22.25, 50: 24.25},
}
_COPPER = {"gbp": 2, "usd": 1, "eur": 5}  # the most that a copper coin is worth
_SEVEN_SIDED = {("gbp", 20), ("gbp", 50)}
_GAP, _ROOM = 1.6, 48.6  # between coins, in millimetres; the radius that they fill, in units


def _places(radii: Sequence[float]) -> list[complex]:
    """Return the middles of coins in a ring, from the left, as close together as they can lie."""
    count = len(radii)
    if count == 1:
        return [0]
    ways = [rect(1, 2 * pi * n / count + pi * (1 + (count - 2) / 8)) for n in range(count)]
    needed = ((radii[n] + radii[n - 1] + _GAP) / abs(ways[n] - ways[n - 1]) for n in range(count))
    ring = max(needed)
    return [ring * way for way in ways]


def handful(coins: Sequence[int], currency: str, sign: str) -> Picture:
    """Draw some coins, as large as will fit."""
    radii = [DIAMETERS[currency][coin] / 2 for coin in coins]
    places, shapes = _places(radii), []
    scale = min(
        2.6, _ROOM / max(abs(at) + radius for at, radius in zip(places, radii, strict=True))
    )
    for coin, place, real in zip(coins, places, radii, strict=True):
        at, radius = scale * place, scale * real
        metal = "caramel" if coin <= _COPPER[currency] else "lemon" if currency == "eur" else "sky"
        if (currency, coin) in _SEVEN_SIDED:
            corners = (at + rect(radius, 2 * pi * n / 7 - pi / 2) for n in range(7))
            shapes.append(sketch.path(sketch.through(*corners) + "Z", metal))
        else:
            shapes.append(sketch.circle(at, radius, metal))
        shapes.append(sketch.letters(str(coin), at - 0.2j * radius, 0.95 * radius))
        shapes.append(sketch.letters(sign, at + 0.44j * radius, 0.55 * radius))
    return sketch.picture(f"coins {' '.join(f'{coin}{sign}' for coin in coins)}", "money", shapes)
