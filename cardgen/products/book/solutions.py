"""A book's solutions: a small copy of each puzzle, with its routes and answers filled in."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, groupby

from cardgen.document import Cards
from cardgen.draw import outlines
from cardgen.draw.look import Look
from cardgen.draw.scene import Group, Node, Shape, decor, put
from cardgen.model.record import Entry
from cardgen.model.worksheet import Figure
from cardgen.worksheets import word_or_picture
from cardgen.worksheets.area import Area, around
from cardgen.worksheets.key import DASHES, Block, Key
from cardgen.worksheets.kind import DealtSheet

CRAYONS = ("cherry_shade", "blueberry_shade", "leaf_shade", "grape_shade", "cocoa")
WIDTH, HEADING, GAP = 90.0, 5.5, 3.0
SMALLEST_ANSWER, LISTED_ANSWER = 6.0, 5.0


class Solutions(Key):
    """A key that has no marking grid, and no words but its headings."""

    def pages(self, sheets: Sequence[DealtSheet], cards: Cards) -> Iterator[Group]:
        self._start_page()
        across = max(2, round(self._room.width / WIDTH))
        down = max(1, round(self._room.height / (self._room.width / across)))
        cells = self._room.grid(across, down, GAP)
        for index, sheet in enumerate(sheets):
            if index and not index % len(cells):
                yield Group(self._nodes)
                self._start_page()
            cell = cells[index % len(cells)]
            self._nodes.append(self._solution(sheet, cards, cell))
            if not index % len(cells):
                self._nodes += self._hint(sheets[index : index + len(cells)])
        is_one_book = sheets[0].pupil.number == 1 and sheets[-1].pupil.code == str(len(sheets))
        if is_one_book and (used := len(sheets) % len(cells)):
            words = groupby(sheet.pupil.chapter.word for sheet in sheets if sheet.pupil.chapter)
            message, free = " ".join(word for word, _ in words).strip(), cells[used].inset(3)
            pen = self.page.look.pen(7, "display", "centre")
            self._nodes.append(pen.fitted(message, *free.middle, free.width, free.height))
        self._room = self._room.below(cell.y + cell.height - self._room.y)
        yield Group(self._nodes)

    def _hint(self, sheets: Sequence[DealtSheet]) -> list[Node]:
        """Say what the crosses mean, at the top of a page on which these sheets have any."""
        if not any(sheet.deal.questions and sheet.deal.questions.fibs for sheet in sheets):
            return []
        look, (x, y, width, _) = self.page.look, self.page.area
        pen = look.pen(3.2, align="right")
        return [pen.line(look.say("book.fibs_key"), x + width - 14, y + 5, width / 2)]

    def _solution(self, sheet: DealtSheet, cards: Cards, cell: Area) -> Group:
        """Draw one puzzle's copy under its heading."""
        look, pupil, head = sheet.kind.look, sheet.pupil, sheet.kind.head
        # Its own lines are left white, so that the routes stand out on them.
        pale = replace(pupil, scene=replace(pupil.scene, colour="white"))
        (page,), frame = replace(sheet, pupil=pale).draw(cards, self.number), cell.below(HEADING)
        # A list of long questions would be too small to read, so only their answers are given.
        room, listed = frame.above(LISTED_ANSWER * len(page.blanks) * bool(page.listings), 0)
        heading, whole = (
            cell._replace(height=HEADING),
            head.body.inset(-3, 0 if page.listings else -3),
        )
        scale = round(min(room.width / whole.width, room.height / whole.height) * 0.97, 4)
        corner = complex(*room.middle) - scale * complex(*whole.middle)
        drawn = Group([*page.nodes[1:], *page.corrections], clip=outlines.box(*whole))
        copy = put(drawn, corner.real, corner.imag, scale)  # without the title and the scene
        nodes: list[Node] = [look.outlined(outlines.box(*frame, 2), "white", 0.32), decor(copy)]
        figures = []
        for entry in (entry for entry in page.entries if entry.lines):
            at = corner + scale * complex(entry.front.x, entry.front.y)
            radius = round(scale * entry.discs[0].r, 2)
            figures.append(
                Figure(entry.id, round(at.real, 3), round(at.imag, 3), scale, radius, (), True)
            )
            nodes += _routes(entry, at, scale, look)
        if page.listings:
            boxes = listed.inset(2, 0.5).grid(1, len(page.blanks), 0.2)
        else:
            boxes = _answer_boxes([blank.area for blank in page.blanks], corner, scale)
        answers = (answer for column in sheet.key_answers(cards) for answer in column)
        placed = [*zip(answers, boxes, strict=True)]
        for answer, box in placed:
            nodes += _answer(answer.right, box, look) if answer.right else ()
        said = look.say("book.puzzle", number=pupil.code) + f" · {pupil.name}" * bool(pupil.name)
        said += f" · {pupil.chapter.title}" if pupil.chapter and not pupil.name else ""
        letter = look.say("book.letter", letter=page.prize.letter) if page.prize else ""
        y, half = heading.y + HEADING - 1.6, 0.24 * cell.width
        nodes.append(look.pen(3.6, "display").line(said, cell.x + 1, y, cell.width - half - 2))
        nodes.append(
            look.pen(3.6, "reader", "right").line(letter, cell.x + cell.width - 1, y, half)
        )
        self.blocks.append(Block(self.number, heading, placed, tuple(figures)))
        return Group(nodes)


def _answer_boxes(blanks: Sequence[Area], corner: complex, scale: float) -> list[Area]:
    """Return where a copy has its answers. They are larger than to scale, but never overlap."""
    middles = [corner + scale * complex(*blank.middle) for blank in blanks]
    smallest = min([SMALLEST_ANSWER, *(abs(a - b) - 0.3 for a, b in combinations(middles, 2))])
    boxes = []
    for blank, at in zip(blanks, middles, strict=True):
        box = around(at.real, at.imag, *(max(scale * side, smallest) for side in blank[2:]))
        is_under_its_question = blank.width > 2 * blank.height
        top = at.imag - scale * blank.height / 2 if is_under_its_question else box.y
        boxes.append(box._replace(y=top))
    return boxes


def _answer(right: str, box: Area, look: Look) -> list[Node]:
    """Draw an answer in a ring."""
    pen = look.colour(CRAYONS[0]) if look.ink == "colour" else look.dark
    ring = Shape(outlines.box(*box, box.height / 2), look.colour("white"), pen, 0.5)
    inside = box.inset(0.16 * box.height)  # clear of the ring's round ends
    return [ring, word_or_picture.in_box(look, right, inside, 4)]


def _routes(entry: Entry, corner: complex, scale: float, look: Look) -> Iterator[Node]:
    """Draw each route as a crayon would, in its own colour or dashes. A leap is dotted."""
    holes = [(complex(node.x, node.y), node.r + 1) for node in entry.nodes if node.r]
    among_hedges = bool(entry.out_of_reach)  # where a solid line would pass for one

    def is_leap(start: complex, end: complex) -> bool:
        return all(any(abs(at - hole) < r for hole, r in holes) for at in (start, end))

    for number, line in enumerate(entry.lines):
        points = [complex(*point) for point in line.curve]
        curves = (points[n : n + 4] for n in range(0, len(points) - 1, 3))
        for leaps, run in groupby(curves, lambda curve: is_leap(curve[0], curve[-1])):
            first, *rest = run
            joined = (*first, *(point for curve in rest for point in curve[1:]))
            route = outlines.curve(*(corner + scale * point for point in joined))
            colour = look.colour(CRAYONS[number % len(CRAYONS)])
            if look.ink == "colour":
                yield Shape(route, None, colour, 0.6 if leaps else 1.05, (0, 1.2) * leaps)
            else:
                yield Shape(
                    route, None, look.dark, 0.7, DASHES[(number + among_hedges) % len(DASHES)]
                )
