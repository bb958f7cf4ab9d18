"""`chain`: follow a picture along a train of three cards, and circle where it ends on each."""

from collections.abc import Iterator
from itertools import pairwise

from cardgen.document import Cards
from cardgen.draw import outlines
from cardgen.draw.scene import Node, decor
from cardgen.pieces.parts import arrow
from cardgen.products.trace import plan as trace
from cardgen.worksheets import examples, scenery, sheet_tangles, word_or_picture
from cardgen.worksheets.area import Area, around
from cardgen.worksheets.class_set import class_set_of
from cardgen.worksheets.pupils import Pupil
from cardgen.worksheets.sheet import Deal, Row, SheetPage

CHAIN = 3
WHEEL = 3.6
PLATES = ("blush", "lemon", "mint")


class ChainSheet(trace.TraceSheet):
    """Printed sideways. Each question is a row that runs beneath all three cards."""

    name = "chain"
    sideways = True
    example_width = 150.0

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
            x, other, end = n * self.example_width / CHAIN, names[2], names[3]
            nodes.append(look.outlined(outlines.box(x, -0.5, 31, 27, 3), PLATES[n]))
            nodes.append(examples.cross(look, names, x + 6.3, x + 24.7, 4.9))
            if self.words:
                nodes.append(examples.thing(look, end, x + 38.5, examples.LOW))
                continue
            nodes.append(examples.thing(look, other, x + 38.5, examples.HIGH))
            nodes.append(examples.thing(look, end, x + 38.5, examples.LOW))
            nodes.append(examples.ring(look, x + 38.5, examples.LOW, 5.6))
            nodes += [arrow(x + 43.5 + 15j, x + 51.5 + 8.5j, 1.5, look)] * (n + 1 < CHAIN)
        return nodes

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

    def ask(self, drawn: SheetPage, row: Row, start: str, options: list[str], box: Area) -> None:
        """Add one question: its start, and for each wagon the pictures to choose from."""
        page, look, (_, y), side = self.page, self.look, box.middle, box.height
        drawn.nodes.append(page.panel(box))
        face = Area(box.x + 0.15 * side, box.y, (3.4 if self.words else 1) * side, side)
        if self.words:
            drawn.nodes.append(word_or_picture.in_box(look, start, face.inset(1.5), 1.2 * page.em))
        else:
            self.prompt(drawn, start, *face.middle, 0.45 * side)
        others = [name for name in self.names if name not in row.starts]
        rest = box.beside(box.x + box.width - face.x - face.width, 0)[1]
        steps = zip(rest.grid(CHAIN, 1, 0), (others, row.starts, options), strict=True)
        for number, (step, names) in enumerate(steps, 1):
            sign, choices = step.beside(step.width - 4.6 * page.em, 0)
            tail = complex(sign.x + 0.5 * page.em, y)
            drawn.nodes.append(arrow(tail, tail + 1.4 * page.em, 0.42 * page.em, look))
            drawn.nodes.append(decor(self._wagon(number, sign.x + 3.3 * page.em, y)))
            if self.words:
                drawn.nodes.append(page.rule(choices.x, y + 0.35 * side, choices.width - 2))
                continue
            choices = choices._replace(width=min(choices.width - 1, 1.35 * side * len(names)))
            for name, cell in zip(names, choices.grid(len(names), 1, 0), strict=True):
                drawn.nodes.append(self.paint(name, *cell.middle, 0.86 * min(side, cell.width)))


plan = class_set_of(ChainSheet)
