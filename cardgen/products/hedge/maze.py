"""Grow a maze with a room in each corner. From the first room, only one other can be reached.

A cell is its column and row, as a complex number. So is any other place, measured in cells.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, pairwise
from random import Random
from typing import NamedTuple

STEPS = (1, 1j, -1, -1j)
WAY_SHARE = 0.36  # of the cells, that the right way passes through
LEEWAY = 0.06  # by which the way may be longer or shorter, so that sheets are equally hard
BRANCHING = 0.2  # how often a passage leaves an old cell, and does not go on from the newest
FALSE_WAY = 3  # cells, at least, that only the way to a wrong room passes through

Passage = frozenset[complex]  # two cells with no hedge between them


class Grid(NamedTuple):
    """How many cells a maze has, and how many each room has along its side."""

    columns: int
    rows: int
    room: int

    @property
    def rooms(self) -> list[list[complex]]:
        """The cells of each room. The first is at the top left."""
        side = range(self.room)
        return [
            [complex(left + x, top + y) for x in side for y in side]
            for top in (0, self.rows - self.room)
            for left in (0, self.columns - self.room)
        ]


class Maze(NamedTuple):
    """A maze's hedges, and its way from the middle of the start to that of the right room."""

    hedges: list[tuple[complex, complex]]  # straight runs
    way: list[complex]
    rooms: list[complex]  # their middles: the start, the right one, and the two wrong ones


def _middle(cells: list[complex]) -> complex:
    """Return the middle of some cells."""
    return sum(cells) / len(cells) + 0.5 + 0.5j


def _tree(cells: set[complex], first: complex, rng: Random) -> dict[complex, complex]:
    """Join all the cells by passages with no loop. Return the cell from which each is entered."""
    came_from, growing = {first: first}, [first]
    while growing:
        cell = rng.choice(growing) if rng.random() < BRANCHING else growing[-1]
        if fresh := [cell + s for s in STEPS if cell + s in cells and cell + s not in came_from]:
            growing.append(rng.choice(fresh))
            came_from[growing[-1]] = cell
        else:
            growing.remove(cell)
    return came_from


def _way_to(cell: complex, came_from: dict[complex, complex]) -> list[complex]:
    """Return the cells from the first one to this one."""
    way = [cell]
    while came_from[way[-1]] != way[-1]:
        way.append(came_from[way[-1]])
    return way[::-1]


def _hedges(grid: Grid, passages: set[Passage]) -> Iterator[tuple[complex, complex]]:
    """Yield each straight run of hedge: those that run across, and then those that run down."""
    for along, beside, length, lines in ((1, 1j, *grid[:2]), (1j, 1, *grid[1::-1])):
        for line in range(lines + 1):
            cells = (n * along + line * beside for n in range(length))
            is_open = {cell: {cell, cell - beside} in passages for cell in cells}
            for opening, run in groupby(is_open, is_open.get):
                if not opening:
                    first, *rest = run
                    yield first, first + (len(rest) + 1) * along


def _attempt(grid: Grid, rng: Random) -> Maze | None:
    """Grow a maze, or return None if its way has the wrong length or a false way is too short."""
    start, *goals = rooms = grid.rooms
    rng.shuffle(goals)
    cells = {complex(x, y) for x in range(grid.columns) for y in range(grid.rows)}
    cells = cells.difference(*rooms)
    (inside, outside), *doors = (
        rng.choice([(cell, cell + s) for cell in room for s in STEPS if cell + s in cells])
        for room in (start, *goals)
    )
    came_from = _tree(cells, outside, rng) | {inside: inside, outside: inside} | dict(doors)
    right, *wrong = (_way_to(door, came_from) for door, _ in doors)
    middles = [*map(_middle, (start, *goals))]
    way = [middles[0], *(cell + 0.5 + 0.5j for cell in right[1:-1]), middles[1]]
    wanted = max(WAY_SHARE * grid.columns * grid.rows, grid.columns + grid.rows)
    if abs(sum(abs(b - a) for a, b in pairwise(way)) / wanted - 1) > LEEWAY:
        return None
    passages = {Passage(pair) for pair in came_from.items()}
    passages |= {Passage((a, b)) for room in rooms for a in room for b in room}
    for false_way in wrong:
        if len(own := [cell for cell in false_way if cell not in right]) < FALSE_WAY:
            return None
        # It is closed late, so that it tempts a child for a while.
        closed = own[rng.randrange(len(own) // 2, len(own) - 1)]
        passages.discard(Passage((closed, came_from[closed])))
    way[1:1], way[-1:-1] = [right[0] + 0.5 + 0.5j], [right[-1] + 0.5 + 0.5j]
    return Maze([*_hedges(grid, passages)], [*dict.fromkeys(way)], middles)


@lru_cache(maxsize=64)  # a sheet and its key draw the same one
def grown(grid: Grid, seed: str) -> Maze:
    """Return the maze of that seed."""
    rng = Random(seed)
    while not (maze := _attempt(grid, rng)):
        pass
    return maze
