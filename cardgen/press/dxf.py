"""Write outlines as DXF, in its oldest form, which every cutter's program opens."""

from collections.abc import Iterator, Mapping
from itertools import islice

import numpy as np

from cardgen.draw.scene import Group, Node, Shape

_ALONG = np.linspace(0, 1, 13)[1:, None]  # a curve becomes so many straight steps
_CUBIC = (1 - _ALONG) ** [3, 2, 1, 0] * _ALONG ** [0, 1, 2, 3] * [1, 3, 3, 1]


def _contours(node: Node) -> Iterator[list[complex]]:
    """Yield each run of a scene's outlines as points. A closed one ends where it starts."""
    if isinstance(node, Group):
        a, b, c, d, e, f = node.matrix
        for points in (points for child in node.children for points in _contours(child)):
            yield [
                complex(a * p.real + c * p.imag + e, b * p.real + d * p.imag + f) for p in points
            ]
    elif isinstance(node, Shape):
        given = map(complex, node.outline.numbers[::2], node.outline.numbers[1::2])
        runs: list[list[complex]] = []
        for step in node.outline.steps:
            if step == "M":
                runs.append([next(given)])
            elif step == "C":
                runs[-1] += (_CUBIC @ [runs[-1][-1], *islice(given, 3)]).tolist()
            else:
                runs[-1].append(runs[-1][0] if step == "Z" else next(given))
        yield from runs


def write_dxf(layers: Mapping[tuple[str, int], Node], height: float) -> bytes:
    """Write scenes on a page so many mm high. Each layer has a name and a colour's number."""
    tags: list[object] = [0, "SECTION", 2, "HEADER", 9, "$ACADVER", 1, "AC1009"]
    tags += [9, "$INSUNITS", 70, 4, 0, "ENDSEC", 0, "SECTION", 2, "ENTITIES"]
    for (name, colour), scene in layers.items():
        for points in _contours(scene):
            is_closed = abs(points[0] - points[-1]) < 1e-6
            tags += [0, "POLYLINE", 8, name, 62, colour, 66, 1, 70, int(is_closed)]
            for at in points[: len(points) - is_closed]:
                tags += [0, "VERTEX", 8, name, 10, f"{at.real:.3f}", 20, f"{height - at.imag:.3f}"]
            tags += [0, "SEQEND"]
    return "".join(f"{tag}\r\n" for tag in (*tags, 0, "ENDSEC", 0, "EOF")).encode()
