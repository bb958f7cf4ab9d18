"""`chain`: follow a picture along a train of three cards, and circle where it ends."""

from collections.abc import Iterator
from itertools import pairwise

from cardgen.document import Cards
from cardgen.draw import outlines
from cardgen.draw.scene import Node, Shape, decor
from cardgen.pieces.parts import arrow
from cardgen.products.trace import plan as trace
from cardgen.worksheets import examples, scenery, sheet_tangles, word_or_picture
from cardgen.worksheets.area import Area, around
from cardgen.worksheets.class_set import class_set_of
from cardgen.worksheets.pupils import Pupil
from cardgen.worksheets.sheet import Deal, SheetPage

CHAIN = 3
WHEEL = 3.6
PLATES = ("blush", "lemon", "mint")


class ChainSheet(trace.TraceSheet):
    """Printed sideways. Each question is a road that runs beneath all three cards."""

    name = "chain"
    sideways = True

    task, row_length = "chain", CHAIN

    def foot(self) -> float:
        """Return the height of the strip of questions beneath the train."""
        page, lines = self.page, len(self.names) // 2
        return lines * max((14 if lines < 4 else 12) * page.scale, 1.9 * page.em) + 2

    def example(self) -> list[Node]:
        """Draw the worked example: a picture followed through three cards."""
        if self.page.large:  # its steps need the whole width
            return []
        look, (a, b, c, d) = self.look, examples.stand_ins(self.look)
        nodes: list[Node] = []
        for n, names in enumerate(((a, b, c, d), (d, c, a, b), (b, a, d, c))):
            x = 18.6 * n
            nodes.append(look.outlined(outlines.box(x - 1.2, 1.5, 17.6, 23, 2)))
            nodes.append(examples.cross(look, names, x + 2.9, x + 12.3, 3.3))
        nodes += (arrow(x + 18j, x + 4.6 + 9j, 1.1, look) for x in (15.2, 33.8))
        if self.words:
            return [*nodes, examples.thing(look, c, 60, examples.MIDDLE)]
        nodes += [
            examples.thing(look, d, 60.5, examples.HIGH, 8),
            examples.thing(look, c, 60.5, 19, 8),
        ]
        return [*nodes, examples.ring(look, 60.5, 19, 4.8)]

    def layouts(self, lines: int) -> Iterator[list[trace.Part]]:
        """Yield ways to place the train and its questions.

        The last has no engine, to spare room.
        """
        page, body, foot = self.page, self.head.body, self.head.foot
        roads = foot.inset(0.8 * page.gap, 1).above(foot.height - 2, 0)[1]
        wheels = 1.4 * WHEEL * page.scale
        for engine in (0,) if page.large or page.scale < 0.8 else (0.135 * body.width, 0):
            wagons, figure = body.beside(engine, 0)
            cells = wagons.above(wheels - 0.6 * page.gap, 0)[0].grid(CHAIN, 1, 2 * page.scale)
            cards = [sheet_tangles.tangle_area(cell.inset(sheet_tangles.BUMP)) for cell in cells]
            rows = [row.inset(0, 0.5) for row in roads.grid(1, lines, 0)]
            yield [trace.Part(cards, roads, rows, figure)]

    def setting(self, part: trace.Part, number: int) -> list[Node]:
        """Draw the rails, wheels and engine round the cards."""
        look, rail, wheel = self.look, self.head.foot.y, WHEEL * self.page.scale
        scene, engine = self.head.frame, part.figure
        nodes: list[Node] = [look.outlined(outlines.box(scene.x, rail, scene.width, 1), "caramel")]
        for card in part.cards:
            for along in (0.12, 0.27, 0.73, 0.88):
                x, y = card.x + along * card.width, rail - wheel
                nodes.append(look.outlined(outlines.circle(x, y, wheel), "cherry"))
                nodes.append(look.outlined(outlines.circle(x, y, 0.35 * wheel), "lemon"))
        if (side := engine.width) and not self.page.plain:
            driver = around(engine.x + 0.36 * side, rail - 0.98 * side, 0.72 * side, 0.8 * side)
            nodes.append(scenery.standing(look, scenery.figure(look, number + 1), driver))
            nodes.append(look.art("scene/engine", engine.middle[0], rail - side / 2, side))
            nodes.append(look.art("scene/sun", engine.middle[0], engine.y + 0.4 * side, 0.7 * side))
        return [decor(nodes)]

    def draw(self, pupil: Pupil, deal: Deal, cards: Cards, first: int) -> list[SheetPage]:
        (drawn,), areas, look = (
            super().draw(pupil, deal, cards, first),
            self.parts[0].cards,
            self.look,
        )
        for left, right in pairwise(areas):
            y = left.middle[1]
            tail, tip = complex(left.x + left.width - 1.5, y), complex(right.x + 2, y)
            drawn.nodes.append(arrow(tail, tip, 3.2 * self.page.scale, look))
        for number, area in enumerate(areas, 1):
            tall = 1.25 * self.page.em
            drawn.nodes += self._wagon(number, area.middle[0], area.y + area.height - 5 + tall / 2)
        return [drawn]

    def _wagon(self, number: int, x: float, y: float) -> list[Node]:
        """Draw a wagon's number plate."""
        look, em = self.look, self.page.em
        plate = outlines.box(*around(x, y, 2.2 * em, 1.25 * em), 0.3 * em)
        digit = look.pen(em, "display", "centre").line(str(number), x, y + 0.35 * em)
        return [look.outlined(plate, PLATES[number - 1]), digit]

    def ask(self, drawn: SheetPage, start: str, options: list[str], box: Area) -> None:
        """Add one question: the face of a die, an arrow, and the answers to choose from."""
        page, look, (_, y), side = self.page, self.look, box.middle, box.height
        drawn.nodes.append(page.panel(box))
        wide = 3.4 * side if self.words else side
        face = Area(box.x + 0.3 * side, box.y, wide, side).inset(0.04 * side)
        drawn.nodes.append(look.outlined(outlines.box(*face, 0.16 * side), "lemon", 0.6))
        end = box.beside(len(options) * 1.15 * side + 2, 0)[1].inset(1, 0)
        tail, tip = complex(face.x + face.width + 1.5, y), complex(end.x - 1, y)
        road = Shape(outlines.polyline(tail, tip - 4), None, look.dark, 0.9, (0, 2.2))
        drawn.nodes += [road, arrow(tip - 6, tip, 1.8, look)]
        for number, card in enumerate(self.parts[0].cards, 1):
            x = min(max(card.middle[0], tail.real + 2 * page.em), tip.real - 8 - 1.1 * page.em)
            drawn.nodes.append(decor(self._wagon(number, x, y)))
            if number < CHAIN:  # a place to note the picture that is carried to the next card
                note = around(card.x + card.width + 1, y, 0.84 * wide, 0.84 * side)
                drawn.nodes.append(look.outlined(outlines.box(*note, 0.42 * side)))
        if self.words:
            drawn.nodes.append(word_or_picture.in_box(look, start, face.inset(1), 1.2 * page.em))
            drawn.nodes.append(page.rule(end.x, y + 0.35 * side, end.width - 2))
            return
        self.prompt(drawn, start, *face.middle, 0.42 * side)
        for name, cell in zip(options, end.grid(len(options), 1, 0), strict=True):
            drawn.nodes.append(self.paint(name, *cell.middle, 0.86 * side))


plan = class_set_of(ChainSheet)
