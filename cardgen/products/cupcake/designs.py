"""Choose a level's designs from a graph of how designs differ.

Each design is a node. An edge joins two that differ in one part, and is short if those parts
differ only in a detail. So the shortest path between two designs says how unlike they are.
"""

import random
from collections import Counter
from itertools import chain, combinations, product
from pathlib import Path

from cardgen.errors import Fix, InputError
from cardgen.model.theme import Picture
from cardgen.products.cupcake.parts import Colouring, Design, Parts, parts_of

MOST = 25
DETAIL, FEATURE = 1, 4  # the lengths of edges: no number of details adds up to a feature
# How far each design is from its look-alike, at the levels that have them.
LOOK_ALIKE = {"difficult": FEATURE, "expert": DETAIL}
_TRIES = 200
Family = tuple[int, str]  # a layer, and the first part of the family


def designs(count: int, seed: int, level: str = "", theme: str | Path = "sweets") -> list[Picture]:
    """Choose a deck's designs, each named top-middle-bottom. Look-alikes follow each other.

    A deck without look-alikes is drawn from the theme's cast, if that is large enough.
    """
    parts, rng = parts_of(theme), random.Random(f"{seed}/cupcakes")
    most = min(map(len, parts.layers.values())) if level == "starter" else MOST
    if count > most:
        cause = f"There are {most} designs that are unlike enough, and this needs {count}."
        fix = Fix(f"Ask for at most {most} {{designs}}, or a harder {{level}}.")
        raise InputError(cause, "designs", fix if most < MOST else f"Ask for at most {most}.")
    if level not in LOOK_ALIKE and count <= len(parts.cast):
        return [parts.character(name) for name in rng.sample(parts.cast, count)]
    graph = Differences(parts)
    groups = next(filter(None, (_choose(graph, count, level, rng) for _ in range(_TRIES))))
    used: Counter[object] = Counter()
    pictures = []
    for group in groups:
        colouring = _colouring(parts, group, used, rng)
        pictures += [parts.picture(design, colouring) for design in group]
    return pictures


class Differences:
    """The graph. It is so regular that a path's length is the sum of its ends' differences."""

    def __init__(self, parts: Parts) -> None:
        layers = [
            {part: (layer, family[0]) for family in families for part in family}
            for layer, families in enumerate(parts.layers.values())
        ]
        self.families: dict[Design, list[Family]] = {}
        self._differing_only_in: dict[tuple[int, Design], list[Design]] = {}
        for design in product(*layers):
            self.families[design] = [layers[n][part] for n, part in enumerate(design)]
            for n in range(len(layers)):
                rest = design[:n] + design[n + 1 :]
                self._differing_only_in.setdefault((n, rest), []).append(design)

    def distance(self, a: Design, b: Design) -> int:
        """Return how unlike two designs are."""
        layers = zip(a, b, self.families[a], self.families[b], strict=True)
        return sum(DETAIL if f == g else FEATURE for p, q, f, g in layers if p != q)

    def neighbours(self, length: int) -> dict[Design, dict[Design, int]]:
        """Return the designs that lie that far from each, with the layer in which they differ."""
        near: dict[Design, dict[Design, int]] = {design: {} for design in self.families}
        for (n, _), alike in self._differing_only_in.items():
            for a, b in combinations(alike, 2):
                if self.distance(a, b) == length:
                    near[a][b] = near[b][a] = n
        return near


def _choose(
    graph: Differences, count: int, level: str, rng: random.Random
) -> list[list[Design]] | None:
    """Choose single designs or pairs of look-alikes, far from each other; None if room runs out."""
    apart = FEATURE * (3 if level == "starter" else 2)
    free = dict.fromkeys(rng.sample(list(graph.families), len(graph.families)))
    alike = graph.neighbours(LOOK_ALIKE[level]) if level in LOOK_ALIKE else {}
    used: Counter[Family | int] = Counter()  # families, and the layers in which pairs differ
    groups: list[list[Design]] = []

    def wear(group: list[Design]) -> tuple[int, int]:
        families = (family for design in group for family in graph.families[design])
        layer = used[alike[group[0]][group[1]]] if len(group) > 1 else 0
        return layer, sum(used[family] for family in families)

    while left := count - sum(map(len, groups)):
        choices = [[design] for design in free]
        if alike and left > 1:
            choices = [[a, b] for a in free for b in alike[a] if b in free]
        if not choices:
            return None
        groups.append(group := min(choices, key=wear))
        used.update(family for design in group for family in graph.families[design])
        used.update([alike[group[0]][group[1]]] if len(group) > 1 else [])
        for design in group:
            free = {other: None for other in free if graph.distance(design, other) >= apart}
    return groups


def _colouring(
    parts: Parts, group: list[Design], used: Counter[object], rng: random.Random
) -> Colouring:
    """Choose the colours that repeat least.

    They are not needed to play, but a child sees them first.
    """
    unfit = {colour for colour, some in parts.never.items() if set(some) & set(chain(*group))}
    choices = [(a, b) for a, b in product(*parts.colours) if a != b and not {a, b} & unfit]
    rng.shuffle(choices)

    def repeats(both: Colouring) -> list[object]:
        return [both, both, *enumerate(both)]

    chosen = min(choices, key=lambda both: sum(used[key] for key in repeats(both)))
    used.update(repeats(chosen))
    return chosen
