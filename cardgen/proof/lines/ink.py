"""The ink proof for tangles: what is printed leads where the record says, and nowhere else."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import ImageDraw

from cardgen.model.record import Entry
from cardgen.proof.lines.curves import Points, Samples, sample
from cardgen.proof.lines.follower import EDGE, STEPPINGS, Scan, darkness_at, follow
from cardgen.proof.raster import Raster

INKED = 100  # of 255
UNDERPASS = 0.75  # mm either side of an upper strand in which the lower one may vanish
BORDER, FOOT = 3.0, 5.9  # mm of a card that may hold cut marks, and its ID
_CELL = 0.43  # mm: stray ink is looked for in squares this big
# Ropes of every colour have a dark outline, and grounds of every colour are pale.
_DARKNESS = [min(255, max(0, (185 - green) * 255 // 125)) for green in range(256)]


def faults(raster: Raster, entries: Sequence[Entry]) -> Iterator[tuple[Entry, str]]:
    """For the tangles on one page. Their geometry must be measurable."""
    scale = raster.scale.real
    image = raster.image.getchannel("G").point(_DARKNESS)
    pen = ImageDraw.Draw(image)
    owners = [(n, disc) for n, entry in enumerate(entries) for disc in entry.desserts]
    centres = [
        raster.pixels(entries[n].front, entries[n].size, complex(d.x, d.y)) for n, d in owners
    ]
    radii = [disc.r * scale for _, disc in owners]
    for centre, radius in zip(centres, radii, strict=True):
        pen.circle((centre.real - 0.5, centre.imag - 0.5), radius + 0.3 * scale, 0)
    widths = [(entries[n].line_width or 1) * scale for n, _ in owners]
    page = Scan(np.asarray(image), np.array(centres), np.array(radii), np.array(widths))
    blocks = np.array(image.reduce(round(_CELL * scale)))
    sampled = [sample(card) for entry in entries if (card := entry.card)]
    damage = [
        [*_breaks(raster, page.darkness, *tangle), *_strays(raster, blocks, *tangle)]
        for tangle in zip(entries, sampled, strict=True)
    ]

    def wrong_turn(start: int, trail: Points, reached: int | None) -> str | None:
        n, disc = owners[start]
        entry = entries[n]
        end = owners[reached][1].name if reached is not None and owners[reached][0] == n else None
        line = next((i for i, line in enumerate(entry.lines) if disc.name in line.ends), None)
        if line is None or {disc.name, end} != set(entry.lines[line].ends):
            return f"the printed line from {disc.name} wrongly leads to {end or 'nothing'}"
        route = raster.pixels(entry.front, entry.size, sampled[n].of(line)[::4])
        strayed = abs(trail[:, None] - route).min(1).max() > 0.8 * widths[start]
        return (
            f"the printed line from {disc.name} strays from the recorded one" if strayed else None
        )

    furthest = min(1000, 1.2 * max(s.lengths.max() for s in sampled) * scale / min(widths) + 5)
    wrong: dict[int, str | None] = {}
    starts = list(range(len(owners)))
    # The first stepping suits nearly all. The rest are walked again, just as blindly, in others.
    for stepping in STEPPINGS:
        walks = follow(page, starts, furthest, stepping)
        wrong |= {
            start: wrong_turn(start, *walk) for start, walk in zip(starts, walks, strict=True)
        }
        starts = [start for start in starts if wrong[start] and not damage[owners[start][0]]]
        if not starts:
            break
    for n, entry in enumerate(entries):
        turns = [fault for start, fault in wrong.items() if fault and owners[start][0] == n]
        yield from ((entry, fault) for fault in damage[n] + turns[:2])


def _breaks(
    raster: Raster, darkness: NDArray[np.uint8], entry: Entry, samples: Samples
) -> Iterator[str]:
    """Both edges of a rope must be there all along, but for where it passes under another."""
    width = entry.line_width or 1
    edges = samples.points[:, None] + samples.headings[:, None] * (
        1j * EDGE * width,
        -1j * EDGE * width,
    )
    outward = samples.headings[:, None] * (1j, -1j)
    nudged = (
        raster.pixels(entry.front, entry.size, edges + nudge * outward) for nudge in (-0.1, 0, 0.1)
    )
    missing = np.max([darkness_at(darkness, points) for points in nudged], 0) < INKED
    for disc in entry.desserts:
        missing &= abs(edges - complex(disc.x, disc.y)) > disc.r + 0.6
    sample_at, side = np.nonzero(missing)
    hidden = np.zeros(len(sample_at), bool)
    for crossing in entry.crossings:
        (under, under_at), (over, over_at) = crossing.under, crossing.over
        beneath = (samples.line[sample_at] == under) & (
            abs(samples.along[sample_at] - under_at) < 2 * width
        )
        above = samples.points[(samples.line == over) & (abs(samples.along - over_at) < 2 * width)]
        distance = abs(edges[sample_at[beneath], side[beneath], None] - above).min(
            1, initial=np.inf
        )
        hidden[beneath] |= distance < width / 2 + UNDERPASS
    if not hidden.all():
        first = sample_at[~hidden][0]
        (start, end), at = entry.lines[samples.line[first]].ends, samples.points[first]
        yield f"the line from {start} to {end} is broken at ({at.real:.0f}, {at.imag:.0f}) mm"


def _strays(
    raster: Raster, blocks: NDArray[np.uint8], entry: Entry, samples: Samples
) -> Iterator[str]:
    """Away from the recorded lines there must be no ink that could pass for one."""

    def cells(points: Points) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        at = raster.pixels(entry.front, entry.size, points) / round(_CELL * raster.scale.real)
        rows, columns = blocks.shape
        return at.imag.astype(int).clip(0, rows - 1), at.real.astype(int).clip(0, columns - 1)

    reach = (entry.line_width or 1) / 2 + 0.35
    across = 1j * np.linspace(-reach, reach, int(8 * reach) + 2)
    blocks[cells(samples.points[:, None] + samples.headings[:, None] * across)] = 0
    width, height = entry.size
    rows, columns = map(
        np.sort, cells(np.array([complex(BORDER, BORDER), complex(width - BORDER, height - FOOT)]))
    )
    left = blocks[rows[0] + 1 : rows[1], columns[0] + 1 : columns[1]] > INKED
    if left.sum() > 3:
        yield "there is ink that belongs to no line or dessert"
