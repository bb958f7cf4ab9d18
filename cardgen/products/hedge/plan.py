"""`hedge`: draw a way through a maze, from a character to the one picture that it can reach."""

from itertools import pairwise
from random import Random

import numpy as np
from msgspec.structs import replace

from cardgen.document import Cards
from cardgen.draw import outlines
from cardgen.draw.scene import Node, Outline, Shape, decor, put
from cardgen.errors import InputError
from cardgen.model.card import Card, Disc, Line
from cardgen.pieces.parts import arrow
from cardgen.products.hedge.maze import Grid, Maze, grown
from cardgen.products.road.plan import START, WayToAFind
from cardgen.products.road.shapes import rim_to_rim
from cardgen.tangles.levels.dial import middle
from cardgen.worksheets import examples, scenery, sheet_tangles, word_or_picture
from cardgen.worksheets.area import Area, around
from cardgen.worksheets.class_set import class_set_of
from cardgen.worksheets.kind import Dashed
from cardgen.worksheets.pupils import Pupil
from cardgen.worksheets.sheet import Blank, Deal, KeyAnswer, SheetPage

GOALS = 3
DASHED = 1  # of the key's patterns: its first is solid, and would pass for a hedge
PLAIN_HEDGE = 1.3  # the width of one that is a dark line
# Up to so many crossings: how many cells lie along a maze's shorter side.
CELLS = ((0, 4), (4, 5), (7, 7), (12, 9), (20, 11), (1000, 14))
FEWEST_CELLS, SMALLEST_CELL = 4, 9.0
ROOMY_CELL = 0.13  # of the page's width: in smaller cells, a picture's room takes four


class HedgeSheet(WayToAFind):
    name = "hedge"
    key_figure = 42.0

    def arrange(self) -> None:
        if len(self.names) < GOALS:
            option = "names" if self.settings.names else "pictures"
            raise InputError(f"A maze needs at least {GOALS} things to find.", option, "Add some.")
        self.area = self.set_head(self.instruction("hedge"), self.example()).inset(3)
        self.page.need(min(self.area[2:]) >= 60)

    def example(self) -> list[Node]:
        """Draw the worked example: a pencil line that winds between hedges, and a tick."""
        look = self.look
        hedges = outlines.box(1, 1, 62, 24) + outlines.polyline(19 + 1j, 19 + 15j)
        hedges += outlines.polyline(31 + 25j, 31 + 11j) + outlines.polyline(43 + 1j, 43 + 15j)
        way = (12 + 17j, 17 + 23j, 25 + 23j, 25 + 13j, 25 + 3j, 37 + 3j, 37 + 13j)
        return [
            look.outlined(hedges, None, 1.1),
            examples.pencil(look, outlines.curve(*way, 37 + 22j, 44 + 22j, 48 + 17.5j)),
            look.art(scenery.figure(look, 0), 9, 10.5, 13),
            examples.thing(look, examples.SHAPES[1], 53.5, 12, 11),
            examples.pencil(look, outlines.polyline(54 + 19j, 56 + 22j, 61 + 14.5j)),
        ]

    def _maze(self, pupil: Pupil) -> tuple[Maze, Area, float, float]:
        """Return a pupil's maze, its place, the side of a cell and the side of a room."""
        wanted = next(cells for most, cells in CELLS if middle(pupil.level.crossings) <= most)
        shorter = min(self.area[2:])
        cell = shorter / max(FEWEST_CELLS, min(wanted, int(shorter / SMALLEST_CELL)))
        columns, rows = (int(side / cell + 0.01) for side in self.area[2:])
        is_roomy = cell >= ROOMY_CELL * self.page.area.width or min(columns, rows) < 6
        grid = Grid(columns, rows, 1 if is_roomy else 2)
        place = around(*self.area.middle, columns * cell, rows * cell)
        return grown(grid, f"{self.seed}/{pupil.number}"), place, cell, grid.room * cell

    def deal(self, pupil: Pupil, rng: Random, before: Deal | None) -> Deal:
        """Choose three pictures. The first is the one that can be reached."""
        for _ in range(100):
            goals = rng.sample(self.names, GOALS)
            is_copied = before and goals[0] == before.pictures[0]
            if not is_copied and not self.rude.spelled_by(goals, goals[::-1]):
                return Deal((), pictures=tuple(goals))
        raise InputError("In any order, those spell a rude word.", "names", "Choose others.")

    def _card(self, pupil: Pupil, deal: Deal, hedge_width: float) -> Card:
        """Return a maze as a card, whose discs are its rooms and whose one line is its way."""
        maze, place, cell, room = self._maze(pupil)
        radius = round(min(room / 2 - hedge_width / 2 - 1.6, 17 * self.page.scale), 2)
        discs = (
            Disc(name, round(cell * at.real, 2), round(cell * at.imag, 2), radius)
            for name, at in zip((START, *deal.pictures), maze.rooms, strict=True)
        )
        points = rim_to_rim(cell * np.array(maze.way), radius).round(2)
        curve = [points[0], *(p for a, b in pairwise(points) for p in (a, b, b))]
        way = Line((START, deal.pictures[0]), tuple((float(p.real), float(p.imag)) for p in curve))
        size, passage = (round(place.width, 2), round(place.height, 2)), cell - hedge_width
        id, level = pupil.piece_id(0), pupil.level.name
        return Card(id, level, size, round(passage, 2), (*discs,), (way,), (), 0)

    def draw(self, pupil: Pupil, deal: Deal, cards: Cards, first: int) -> list[SheetPage]:
        look, (maze, place, cell, _) = self.look, self._maze(pupil)
        width = PLAIN_HEDGE if look.ink == "black" else min(0.24 * cell, 4.6)
        card, drawn = self._card(pupil, deal, width), SheetPage(first, [self.head.draw(pupil)])
        runs = (outlines.polyline(cell * start, cell * end) for start, end in maze.hedges)
        hedges, (start, *goals) = sum(runs, Outline("", ())), card.discs
        is_leafy = look.ink != "black" and pupil.scene.colour != "white"
        nodes: list[Node] = [Shape(hedges, None, look.dark, width if is_leafy else PLAIN_HEDGE)]
        if is_leafy:
            nodes.append(Shape(hedges, None, look.colour(pupil.scene.colour), width - 1.2))
        nodes += [
            word_or_picture.on_disc(look, "", start.x, start.y, start.r),
            decor(look.art(scenery.figure(look, pupil.number), start.x, start.y, 1.55 * start.r)),
            self._arrow(card),
            *(word_or_picture.on_disc(look, d.name, d.x, d.y, d.r) for d in goals),
        ]
        drawn.nodes.append(put(nodes, place.x, place.y))
        reached, labels = replace(card, discs=card.discs[:2]), ("", goals[0].name)
        drawn.record_tangle(reached, place, pupil, labels=labels, out_of_reach=(*goals[1:],))

        def corner(disc: Disc) -> complex:
            """Return the spot just inside the maze's corner that is nearest to a disc."""
            x = 2 if disc.x < place.width / 2 else place.width - 2
            y = 2 if disc.y < place.height / 2 else place.height - 2
            return complex(place.x + x, place.y + y)

        tags = {goal.name: corner(goal) for goal in goals}
        drawn.blanks.append(Blank(sheet_tangles.ring_of(goals[0], place), corner(start), tags))
        return [drawn]

    def _arrow(self, card: Card) -> Node:
        """Draw the arrow that leads out of the start."""
        points = [complex(*point) for point in card.lines[0].curve[::3]]
        later = next(point for point in points if abs(point - points[0]) > 6)
        way = (later - points[0]) / abs(later - points[0])
        return arrow(
            points[0] + 2 * way,
            points[0] + 7 * way,
            min(2.2, 0.2 * card.line_width),
            self.look,
            "leaf",
        )

    def key_answers(self, deal: Deal, cards: Cards) -> list[list[KeyAnswer]]:
        goal = deal.pictures[0]
        words = (word_or_picture.words_of(goal, self.look) or goal,)
        return [[KeyAnswer((), ((START, goal),), words, DASHED, "#1", goal)]]

    def key_picture(self, area: Area, pupil: Pupil, deal: Deal, dashed: Dashed) -> list[Node]:
        maze, place, cell, _ = self._maze(pupil)
        scale = min(area.width / place.width, area.height / place.height)
        corner = complex(*area.middle) - scale * complex(*place[2:]) / 2

        def line(*points: complex) -> Outline:
            return outlines.polyline(*(corner + scale * cell * point for point in points))

        hedges = sum((line(*run) for run in maze.hedges), Outline("", ()))
        return [self.look.outlined(hedges, None, 0.3), dashed(line(*maze.way), DASHED)]


plan = class_set_of(HedgeSheet)
