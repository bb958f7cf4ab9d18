"""The ink proof of a key's small copies: dashes run along every route, and nowhere else."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from PIL import ImageDraw

from cardgen.model.card import Card, Disc
from cardgen.model.record import Place
from cardgen.model.worksheet import Figure
from cardgen.proof.raster import POINTS, Raster

LONGEST_GAP = 1.4  # mm of a route without a dash
DARK = 150  # of 255
PAGE = Place(1, 0, 0, 0)  # as the place of a piece that is the whole page


def _along(curve: Sequence[tuple[float, float]], each: int) -> Any:
    """Return points close together on a chain of Béziers."""
    points, t = np.array([complex(*point) for point in curve]), np.linspace(0, 1, each)[None]
    a, b, c, d = (points[start::3, None][: len(points) // 3] for start in range(4))
    return (a * (1 - t) ** 3 + 3 * t * (1 - t) * (b * (1 - t) + c * t) + d * t**3).ravel()


def discs_of(card: Card, figure: Figure) -> list[Disc]:
    """Return the discs of a small copy, where they lie on the key's page."""
    return [
        Disc(d.name, figure.x + figure.scale * d.x, figure.y + figure.scale * d.y, figure.radius)
        for d in card.discs
    ]


def figure_faults(raster: Raster, card: Card, figure: Figure) -> Iterator[str]:
    """Yield each route that the copy lacks, and any ink on it that is no route."""
    discs = discs_of(card, figure)
    # The leap between two portals is one long curve, and sparse points would miss its dashes.
    routes = [_along(line.curve, 400 if card.nodes else 80) for line in card.lines]
    if not routes or not discs:
        return  # the geometry proof says so
    owner = np.repeat(range(len(routes)), [len(route) for route in routes])
    points = complex(figure.x, figure.y) + figure.scale * np.concatenate(routes)
    centres = np.array([complex(disc.x, disc.y) for disc in discs])
    scale, at = raster.scale.real, raster.pixels(PAGE, (1, 1), points)
    corner = complex(int(at.real.min()), int(at.imag.min()))
    box = int(corner.real), int(corner.imag), int(at.real.max()) + 1, int(at.imag.max()) + 1
    width, height = (side / POINTS for side in raster.page.get_size())
    if min(box) < 0 or points.real.max() >= width or points.imag.max() >= height:
        yield f"the key's copy of {card.id} runs off the page"
        return
    image, at = raster.crop(*box).convert("L"), at - corner
    inked = np.asarray(image)[at.imag.astype(int), at.real.astype(int)] < DARK
    inked |= abs(points - centres[:, None]).min(0) < figure.radius + 0.2
    pen, rings = ImageDraw.Draw(image), raster.pixels(PAGE, (1, 1), centres) - corner
    for index, line in enumerate(card.lines):
        own = owner == index
        along = np.append(0, abs(np.diff(points[own])).cumsum())
        if np.diff([0, *along[inked[own]], along[-1]]).max() > LONGEST_GAP:
            yield f"its key does not draw the route from {line.ends[0]} to {line.ends[1]}"
        route = at[own]
        first, last = (rings[abs(rings - end).argmin()] for end in route[[0, -1]])
        path = np.hstack([first, route[::2], route[-1], last]).view(float).tolist()
        pen.line(path, 255, round(1.5 * scale) | 1)  # an even width would leave pinholes
    for ring in rings:
        pen.circle((ring.real, ring.imag), (figure.radius + 0.4) * scale, 255)
    if not figure.is_in_copy and np.count_nonzero(np.asarray(image) < DARK) > 12:
        yield f"the key's copy of {card.id} has ink that belongs to no route"
