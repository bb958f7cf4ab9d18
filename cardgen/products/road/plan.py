"""`road`: draw along a hollow road from each character to what it is looking for."""

from abc import ABC
from cmath import phase
from itertools import pairwise
from random import Random

from cardgen.document import Cards
from cardgen.draw import outlines
from cardgen.draw.scene import Node, Outline, Shape, decor, put
from cardgen.errors import InputError
from cardgen.inputs.picture_count import number_available, number_listed
from cardgen.model.card import Card, Crossing, Disc, Line
from cardgen.model.level import Level
from cardgen.model.theme import Picture, Theme
from cardgen.pieces.parts import arrow
from cardgen.products.road import RoadSettings, shapes
from cardgen.tangles.levels import dial
from cardgen.worksheets import examples, scenery, sheet_tangles, word_or_picture
from cardgen.worksheets.area import Area
from cardgen.worksheets.class_set import class_set_of
from cardgen.worksheets.kind import Dashed, SheetKind, sheet_theme
from cardgen.worksheets.pupils import Pupil
from cardgen.worksheets.scenes import FINDS, has_finds
from cardgen.worksheets.sheet import Blank, Deal, KeyAnswer, SheetPage

KERB = 0.8  # the width of a road's two sides
MOST_ROADS = 4
START = "start\n"  # no user's word or picture has a line break in its name


def step_for(level: Level) -> int:
    """Return which road suits a level. One whose lines never cross gets the first."""
    nearest = min(dial.STEPS, key=lambda n: abs(sum(dial.at(n).crossings) - sum(level.crossings)))
    return min(nearest, len(shapes.STEPS) - 1) if level.crossings[1] else 0


def _outline(card: Card) -> Outline:
    """Return a road's middle from disc to disc, in stretches that end at its sharp corners."""
    start, end = (complex(disc.x, disc.y) for disc in card.discs)
    points = [start, *(complex(*point) for point in card.lines[0].curve[::3]), end]
    steps = pairwise(b - a for a, b in pairwise(points))
    corners = (n for n, (a, b) in enumerate(steps, 1) if abs(phase(b / a)) > 0.4)
    stretches = pairwise((0, *corners, len(points) - 1))
    return sum((outlines.polyline(*points[a : b + 1]) for a, b in stretches), Outline("", ()))


class WayToAFind(SheetKind, ABC):
    """A sheet on which a way is drawn from a character to a thing, with no tangle to grow."""

    has_tangles = False

    def theme(self) -> Theme:
        if has_finds(self.settings):
            return self.theme_of_finds(FINDS)
        count, folder = number_listed(self.settings), self.settings.pictures
        if folder and not count:
            count = number_available(folder, self.picture_count())
        return sheet_theme(self.name, self.settings, count or self.picture_count(), self.notes)


class RoadSheet(WayToAFind):
    name = "road"
    settings: RoadSettings

    def arrange(self) -> None:
        body = self.set_head(self.instruction("road"), self.example())
        self.area = body.inset(0, 1).beside(self.tag_room, 0)[0]
        self.page.need(min(self.area[2:]) >= 80)

    def example(self) -> list[Node]:
        """Draw the worked example: a pencil line that keeps inside its road."""
        look, road = self.look, outlines.curve(9 + 13j, 26 - 8j, 38 + 34j, 55 + 13j)
        return [
            Shape(road, None, look.dark, 9),
            Shape(road, None, look.colour("white"), 8),
            examples.pencil(look, outlines.curve(9 + 13j, 27 - 7j, 37 + 32j, 55 + 13j)),
            *(look.outlined(outlines.circle(x, 13, 7.5)) for x in (8, 56)),
            look.art(scenery.figure(look, 0), 8, 13, 11),
            examples.thing(look, examples.SHAPES[1], 56, 13, 11),
        ]

    def _step(self, pupil: Pupil) -> shapes.Step:
        """Return the kind of road that a pupil gets."""
        chosen = self.settings.step
        return shapes.STEPS[step_for(pupil.level) if chosen is None else chosen]

    def _lanes(self, pupil: Pupil) -> list[Area]:
        """Return the room of each road. Half of a page has as many as a whole one."""
        each = self._step(pupil).lane * (0.68 if self.settings.up == 2 else 1)
        count = min(int(self.area.height / each), MOST_ROADS, len(self.names)) if each else 1
        return self.area.grid(1, max(count, 1), 0.5)

    def deal(self, pupil: Pupil, rng: Random, before: Deal | None) -> Deal:
        for _ in range(100):
            goals = rng.sample(self.names, len(self._lanes(pupil)))
            if not self.rude.spelled_by(goals):
                return Deal((), pictures=tuple(goals))
        raise InputError("In any order, those spell a rude word.", "names", "Choose others.")

    def _walker(self, pupil: Pupil, row: int) -> Picture:
        """Return the character who stands at the start of a road."""
        return scenery.figure(self.look, row if pupil.chapter else pupil.number + row)

    def _roads(self, pupil: Pupil, deal: Deal) -> list[tuple[Card, Area]]:
        """Return each road, as a card with one line, and its place."""
        step, roads = self._step(pupil), []
        for row, (area, goal) in enumerate(zip(self._lanes(pupil), deal.pictures, strict=True)):
            radius = round(max(0.78 * step.width, min(15 * self.page.scale, 0.4 * area.height)), 2)
            middle = step.middle(shapes.Lane(area.width, area.height, step.width, radius, row))
            points = shapes.rim_to_rim(middle, radius).round(2)
            curve = [points[0], *(p for a, b in pairwise(points) for p in (a, b, b))]
            ends = f"{START}{row + 1}", goal
            discs = (
                Disc(name, round(at.real, 2), round(at.imag, 2), radius)
                for name, at in zip(ends, middle[[0, -1]].tolist(), strict=True)
            )
            line = Line(ends, tuple((float(p.real), float(p.imag)) for p in curve))
            crossings = (Crossing((0, b), (0, a)) for a, b in shapes.crossings(points))
            size = round(area.width, 2), round(area.height, 2)
            card = Card(
                pupil.piece_id(row), pupil.level.name, size, step.width, (*discs,), (line,),
                (*crossings,), 0,
            )  # fmt: skip
            roads.append((card, area))
        return roads

    def draw(self, pupil: Pupil, deal: Deal, cards: Cards, first: int) -> list[SheetPage]:
        drawn, roads = SheetPage(first, [self.head.draw(pupil)]), self._roads(pupil, deal)
        beside = self.area.x + self.area.width + self.tag_room / 2
        tags = {}
        for card, area in roads:
            goal = sheet_tangles.ring_of(card.discs[1], area)
            is_alone = len(roads) == 1  # its goal may lie anywhere, so the tag hangs on its rim
            corner = complex(goal.x + 0.98 * goal.width, goal.y + 0.9 * goal.height)
            tags[card.discs[1].name] = corner if is_alone else complex(beside, goal.middle[1])
        for row, (card, area) in enumerate(roads):
            start, goal = (sheet_tangles.ring_of(disc, area) for disc in card.discs)
            drawn.nodes.append(put(self._road(card, pupil, row), area.x, area.y))
            drawn.record_tangle(card, area, pupil, labels=("", card.discs[1].name))
            drawn.blanks.append(Blank(goal, complex(start.x + 1, start.y), tags))
        if self._step(pupil) is shapes.STEPS[0]:
            drawn.nodes += self._roadside(deal.pictures[0])
        return [drawn]

    def _road(self, card: Card, pupil: Pupil, row: int) -> list[Node]:
        """Draw a road with its two discs, and an arrow that shows which way to go."""
        look, (start, goal), width = self.look, card.discs, card.line_width
        paving = look.ground(pupil.scene.colour if pupil.chapter else "white")
        first, later = (complex(*card.lines[0].curve[n]) for n in (3, 12))
        way = (later - first) / abs(later - first)
        tail = first + 1.5 * way
        return [
            Shape(_outline(card), None, look.dark, width),
            Shape(_outline(card), None, paving, width - 2 * KERB),
            arrow(tail, tail + 5.5 * way, min(2.2, 0.26 * width), look, "leaf"),
            word_or_picture.on_disc(look, "", start.x, start.y, start.r),
            decor(look.art(self._walker(pupil, row), start.x, start.y, 1.5 * start.r)),
            word_or_picture.on_disc(look, goal.name, goal.x, goal.y, goal.r),
        ]

    def _roadside(self, goal: str) -> list[Node]:
        """Draw the other pictures on both sides of a road that runs down the page."""
        others = [name for name in self.names if name != goal and not self.page.plain]
        cells = self.area.grid(3, 2, 0)
        places = (cells[n].inset(0.14 * cells[n].width) for n in (0, 5, 2, 3))
        return [
            decor(word_or_picture.in_box(self.look, name, place, 2 * self.page.em))
            for name, place in zip(others, places, strict=False)
        ]

    def key_answers(self, deal: Deal, cards: Cards) -> list[list[KeyAnswer]]:
        answers = []
        for row, goal in enumerate(deal.pictures):
            route = f"{START}{row + 1}", goal
            words = (word_or_picture.words_of(goal, self.look) or goal,)
            answers.append(KeyAnswer((), (route,), words, 0, f"#{row + 1}", goal))
        return [answers]

    def key_picture(self, area: Area, pupil: Pupil, deal: Deal, dashed: Dashed) -> list[Node]:
        scale = min(area.width / self.area.width, area.height / self.area.height)
        nodes: list[Node] = []
        for card, lane in self._roads(pupil, deal):
            corner = complex(*area.middle) + scale * (
                complex(*lane[:2]) - complex(*self.area.middle)
            )
            points = (corner + scale * complex(*point) for point in card.lines[0].curve[::3])
            nodes.append(dashed(outlines.polyline(*points), 0))
        return nodes


plan = class_set_of(RoadSheet)
