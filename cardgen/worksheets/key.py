"""The key: a marking grid, then a block for each sheet with every route in its own dashes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from math import ceil, inf

from cardgen.document import Cards
from cardgen.draw import outlines
from cardgen.draw.look import Look
from cardgen.draw.scene import Group, Node, Outline, Shape, put
from cardgen.model.card import Card, Disc
from cardgen.model.worksheet import Box, Figure
from cardgen.questions.rude_words import RudeWords
from cardgen.worksheets import marking_grid, record_sheet, word_or_picture
from cardgen.worksheets.area import Area, around
from cardgen.worksheets.kind import DealtSheet
from cardgen.worksheets.layout import Layout
from cardgen.worksheets.sheet import KeyAnswer
from cardgen.worksheets.sheet_tangles import KEY_RADIUS as RADIUS

DASHES = (
    (), (2, 1.2), (0, 1), (2, 1, 0, 1), (0.7, 1.1), (3.6, 1, 0, 1, 0, 1),
    (5, 1.1), (2, 1, 2, 1, 0, 1), (0, 0.7, 0, 1.3), (3.6, 1, 1, 1),
)  # fmt: skip
PAD, GAP, HEADING, TYPE = 2.2, 2.5, 6.5, 3.0
LEAD = 8.5  # the sample of a dash pattern
LABEL, LONGEST_LABEL = 2.4, 18.0  # the type of words that stand beside a small disc, and their room
ROOMY_RADIUS = 2.2  # a copy whose discs would be smaller gets the whole width of its block
NARROWEST_BLOCK = 88.0
LONGEST_WORD = 10


@dataclass(frozen=True)
class Block:
    """Where one sheet's answers are."""

    page: int
    heading: Area
    answers: list[tuple[KeyAnswer, Area]]
    figures: tuple[Figure, ...]


def _dashed(look: Look, outline: Outline, dash: int) -> Shape:
    """Draw a route in one of the key's dash patterns."""
    return Shape(outline, None, look.dark, 0.5 if dash else 0.42, DASHES[dash % len(DASHES)])


def _called(sheet: DealtSheet) -> str:
    """Return what the key calls a sheet: its pupil, or its version."""
    pupil = sheet.pupil
    return (
        pupil.unique_name
        if pupil.name
        else sheet.kind.look.say("handouts.version", code=pupil.seat + 1)
    )


class Key:
    """`blocks` and `rows` are filled as the pages are drawn, in the order of the sheets."""

    def __init__(self, page: Layout, title: str, first: int = 1) -> None:
        self.page, self.title = page, title
        self.number = first - 1  # of the page being drawn
        self.blocks: list[Block] = []
        self.rows: list[marking_grid.GridRow] = []

    def pages(self, sheets: Sequence[DealtSheet], cards: Cards) -> Iterator[Group]:
        """Draw the key, a page at a time: the marking grid, and then a block for each sheet."""
        self._start_page()
        if sheets[-1].pupil.week > sheets[0].pupil.week:
            yield from self._record_sheet(sheets, cards)
        for _, week in groupby(sheets, lambda sheet: sheet.pupil.week):
            yield from self._grid([*week], cards)
        width = self._room.width
        for kind in {sheet.kind.name: sheet.kind for sheet in sheets}.values():
            if tall := kind.key_preface(self._room)[1]:
                yield from self._make_room(tall)
                self._nodes += kind.key_preface(self._take(tall, 0))[0]
        across = max(1, int(width / NARROWEST_BLOCK))
        for start in range(0, len(sheets), across):
            beside = sheets[start : start + across]
            yield from self._make_room(tall := max(_height(sheet, cards) for sheet in beside))
            for sheet, cell in zip(beside, self._take(tall).grid(across, 1, GAP), strict=False):
                drawn, block = solution(sheet, cards, cell, self.number)
                self._nodes.append(drawn)
                self.blocks.append(block)
        yield Group(self._nodes)

    @property
    def bottom(self) -> float:
        """How far down the last page it has come."""
        return self._room.y

    def _start_page(self) -> None:
        """Start a new page, with its title and number."""
        look, (x, y, width, height) = self.page.look, self.page.area
        self.number += 1
        self._nodes: list[Node] = [
            look.pen(5.5, "display").line(self.title, x, y + 5, width - 15),
            look.pen(3.6, align="right").line(str(self.number), x + width, y + 5),
        ]
        self._room = Area(x, y + 8, width, height - 8)

    def _make_room(self, height: float) -> Iterator[Group]:
        """Yield the page and start another, unless it still has that height free."""
        if height > self._room.height:
            yield Group(self._nodes)
            self._start_page()
            self.page.need(height <= self._room.height)

    def _take(self, height: float, gap: float = GAP) -> Area:
        """Take a strip of that height from the top of the page's free room."""
        taken = self._room._replace(height=height)
        self._room = self._room.above(self._room.height - height - gap, 0)[1]
        return taken

    def _record_sheet(self, sheets: Sequence[DealtSheet], cards: Cards) -> Iterator[Group]:
        """Draw one table for all the weeks' scores, yielding each page of it."""
        look, weeks = self.page.look, sheets[-1].pupil.week
        class_size = len(sheets) // weeks
        fitting = (self._room.height - 8) / class_size - 0.01
        tall = min(max(fitting, record_sheet.ROW), record_sheet.TALLEST_ROW)
        for seat, first in enumerate(sheets[:class_size]):
            if not seat or tall > self._room.height:
                yield from self._make_room(tall)
                self._nodes.append(record_sheet.heading(look, self._take(7, 0), weeks))
            own = (sheet.key_answers(cards) for sheet in sheets[seat::class_size])
            totals = [sum(len(a.routes) for column in each for a in column) for each in own]
            tag = " · ".join(
                filter(None, (look.say.level(first.pupil.level.name), first.kind.own_topic))
            )
            self._nodes.append(
                record_sheet.row(look, self._take(tall, 0), _called(first), tag, totals)
            )
        yield Group(self._nodes)
        self._start_page()

    def _grid(self, sheets: Sequence[DealtSheet], cards: Cards) -> Iterator[Group]:
        """Draw the marking grid, yielding each page that it fills."""
        yield from self._make_room(5 + 3 * marking_grid.ROW)
        look, top, week = self.page.look, self._take(5, 0), sheets[0].pupil.week
        said = f"{look.say('handouts.week', number=week)} · " * bool(week) + look.say(
            "handouts.grid"
        )
        pen, y = look.pen(TYPE), top.y + 3.5
        self._nodes.append(pen.line(said, top.x, y, top.width - 20))
        score = look.pen(TYPE, align="centre"), top.x + top.width - marking_grid.SCORE / 2
        self._nodes.append(
            score[0].line(look.say("handouts.score"), score[1], y, marking_grid.SCORE)
        )
        above: list[list[KeyAnswer]] = []
        for sheet in sheets:
            answers = [answer for column in sheet.key_answers(cards) for answer in column]
            above = [*above[-LONGEST_WORD:], answers]
            if _spell_downwards(above, sheet.kind.rude):
                self._take(2 * GAP, 0)
                above = [answers]
            yield from self._make_room(tall := marking_grid.height(sheet, answers, top.width))
            drawn, row = marking_grid.row(
                sheet, answers, self._take(tall, 0), self.number, _called(sheet)
            )
            self._nodes.append(drawn)
            self.rows.append(row)
        self._take(1.5 * GAP, 0)


def _spell_downwards(rows: Sequence[Sequence[KeyAnswer]], rude: RudeWords) -> bool:
    """Whether a column of the marking grid would spell a rude word, unless a gap breaks it."""
    columns = list(zip(*rows, strict=False))
    questions = ([answer.asked for answer in column] for column in columns)
    return rude.spelled_by(*questions, *([answer.right for answer in column] for column in columns))


def _fits_half(sheet: DealtSheet, cards: Cards) -> bool:
    """Whether a sheet's small copies are clear enough in half of a block's width."""
    half = Area(0, 0, NARROWEST_BLOCK / 2 - 2 * PAD, sheet.kind.key_figure)
    return all(
        _place(sheet, card, half).radius >= ROOMY_RADIUS for card in sheet.cards(cards).values()
    )


def _outside(sheet: DealtSheet, card: Card) -> dict[str, float]:
    """Return the widths of the labels beside a track: all of a side, if one needs it."""
    look, marks = sheet.kind.look, sheet.kind.disc_labels_in_key(card, sheet.deal)
    widths: dict[str, float] = {}
    for side in card.discs[: len(card.lines)], card.discs[len(card.lines) :]:
        words = {d.name: marks[d.name] for d in side if marks.get(d.name) and sheet.kind.has_track}
        if any(word_or_picture.too_long(mark, look, LABEL) for mark in words.values()):
            widths |= {
                name: look.pen(LABEL, "reader").width(mark.strip()) + 1
                for name, mark in words.items()
                if not word_or_picture.is_drawn(mark, look)
            }
    return widths


def _setting(sheet: DealtSheet, cards: Cards) -> tuple[bool, float, int]:
    """Whether the answers stand beside the picture or below it, each one's height, and how many."""
    pen, answers = sheet.kind.look.pen(TYPE, "reader"), sheet.key_answers(cards)
    widest = max(
        sum(pen.width(word) + 4.5 for word in answer.words) for each in answers for answer in each
    )
    beside = not sheet.deal.pairs or (
        sheet.kind.has_track and widest < 42 and _fits_half(sheet, cards)
    )
    lines = 1 if beside else min(4, ceil(widest / (12 + 64 / len(answers))))
    return beside, 1.2 + 3.2 * lines, max(map(len, answers))


def _height(sheet: DealtSheet, cards: Cards) -> float:
    """Return the height of a sheet's block."""
    (beside, line, count), figure = _setting(sheet, cards), sheet.kind.key_figure
    return HEADING + 2 * PAD + (max(figure, line * count) if beside else figure + line * count)


def solution(sheet: DealtSheet, grown: Cards, cell: Area, number: int) -> tuple[Group, Block]:
    """Draw one sheet's block, in a cell on the page of that number."""
    kind, pupil, deal, look = sheet.kind, sheet.pupil, sheet.deal, sheet.kind.look
    cards, answers, (beside, line, _) = (
        sheet.cards(grown),
        sheet.key_answers(grown),
        _setting(sheet, grown),
    )
    inside = cell.inset(PAD)
    heading, body = inside.above(inside.height - HEADING + 1, 1)
    heading = heading._replace(y=heading.y - 1, height=HEADING - 0.5)
    tag = f"{look.say.level(pupil.level.name)} · {pupil.code}"
    small, middle = look.pen(TYPE, align="right"), heading.middle[1]
    room = heading.width - min(small.width(tag), heading.width / 2) - 2
    nodes: list[Node] = [
        look.outlined(outlines.box(*cell, 3)),
        look.pen(4.3).fitted(_called(sheet), heading.x, middle, room, heading.height),
        small.line(tag, heading.x + heading.width, middle + 1.1, heading.width / 2),
    ]
    if beside:
        picture, words = body.beside(0.5 * body.width, 2)
        line = min(11, words.height / len(answers[0]))
    else:
        picture, words = body.above(line * len(answers[0]), 1)
    nodes += kind.key_picture(picture, pupil, deal, lambda path, dash: _dashed(look, path, dash))
    figures: list[Figure] = []
    for card, area in zip(cards.values(), picture.grid(len(cards) or 1, 1, 3), strict=False):
        if figures:
            top = complex(area.x - 1.5, area.y)
            nodes.append(look.outlined(outlines.polyline(top, top + area.height * 1j), None, 0.305))
        figures.append(_place(sheet, card, area))
        nodes.append(_figure(sheet, figures[-1], card, answers))
    placed = []
    for column, area in zip(answers, words.grid(len(answers), 1, 2), strict=True):
        for row, answer in enumerate(column):
            drawn, box = _answer_line(
                look, answer, Area(area.x, area.y + row * line, area.width, line)
            )
            nodes.append(drawn)
            placed.append((answer, box))
    return Group(nodes), Block(number, heading, placed, tuple(figures))


def _place(sheet: DealtSheet, card: Card, area: Area) -> Figure:
    """Fit a tangle's small copy into an area, with room for its enlarged discs and their labels."""
    outside = {name: wide for name, wide in _outside(sheet, card).items() if wide <= LONGEST_LABEL}
    starts, ends = card.discs[: len(card.lines)], card.discs[len(card.lines) :]
    left, right = (max(outside.get(disc.name, 0) for disc in side) for side in (starts, ends))
    area = Area(area.x + left, area.y, area.width - left - right, area.height)
    (width, height), edge = card.size, 2 * (card.discs[0].r + 3.3)
    scale = min(
        min(room / (side - 6), (room - 2 * RADIUS) / (side - edge))
        for room, side in zip(area[2:], card.size, strict=True)
    )
    scale = max(scale, 0.01)
    x, y = area.middle[0] - scale * width / 2, area.middle[1] - scale * (height - 2.5) / 2
    radius = _radius(card, scale)

    def label(disc: Disc) -> Box:
        box = around(x + scale * disc.x, y + scale * disc.y, 2 * radius, 2 * radius)
        if wide := outside.get(disc.name):
            clear = max(radius, scale * disc.r) + 0.3
            middle = box.middle[0] + (clear + wide / 2) * (-1 if disc in starts else 1)
            box = around(middle, box.middle[1], wide, max(2 * radius, LABEL))
        return box.box

    labels = tuple(map(label, card.discs)) if sheet.kind.has_track else ()
    return Figure(card.id, round(x, 3), round(y, 3), round(scale, 4), radius, labels)


def _radius(card: Card, scale: float) -> float:
    """Return the radius of the discs in a small copy, which must not touch."""
    centres = [complex(disc.x, disc.y) for disc in card.discs]
    nearest = min(abs(a - b) for a in centres for b in centres if a != b)
    return round(min(RADIUS, 0.48 * scale * nearest, 0.1 * scale * card.size[0] + 0.2), 2)


def _figure(sheet: DealtSheet, figure: Figure, card: Card, answers: list[list[KeyAnswer]]) -> Group:
    """Draw a tangle's small copy, with each route in the dashes of its answer."""
    look = sheet.kind.look
    dashes = {
        answer.routes[0][answer.cards.index(card.id)]: answer.lead
        for column in answers
        for answer in column
        if card.id in answer.cards and isinstance(answer.lead, int)
    }
    centres = {d.name: figure.scale * complex(d.x, d.y) for d in card.discs}
    nodes: list[Node] = []
    for index, line in enumerate(card.lines):
        start, end = (centres[name] for name in line.ends)
        points = [figure.scale * complex(*point) for point in line.curve]
        route = outlines.curve(start, start, points[0], *points, points[-1], end, end)
        nodes.append(
            _dashed(look, route, next((dashes[n] for n in line.ends if n in dashes), index))
        )
    marks, outside = sheet.kind.disc_labels_in_key(card, sheet.deal), _outside(sheet, card)
    for name, at in centres.items():
        inside = "" if name in outside else marks.get(name, name)
        nodes.append(word_or_picture.on_disc(look, inside, at.real, at.imag, figure.radius))
    # A label that is longer still is left to the answers, whose dashes lead to it.
    labels = (
        word_or_picture.in_box(look, marks[disc.name], Area(*box), LABEL)
        for disc, box in zip(card.discs, figure.labels, strict=False)
        if outside.get(disc.name, inf) <= LONGEST_LABEL
    )
    return Group([put(nodes, figure.x, figure.y), *labels])


def _answer_line(look: Look, answer: KeyAnswer, area: Area) -> tuple[Group, Area]:
    """Draw one answer of the key. Also return the box that holds its words."""
    y, lead = area.middle[1], LEAD
    pen, nodes = look.pen(TYPE, "reader"), list[Node]()
    if isinstance(answer.lead, str):
        lead = 17.0
        nodes.append(pen.line(answer.lead, area.x, y + 1.05, lead - 1.5))
    else:
        sample = outlines.polyline(complex(area.x, y), complex(area.x + LEAD - 2, y))
        nodes.append(_dashed(look, sample, answer.lead))
    if answer.icon:
        side = min(7, 0.92 * area.height)
        place = around(area.x + lead + side / 2, y, side, 0.92 * area.height)
        nodes.append(word_or_picture.in_box(look, answer.icon, place, TYPE))
        lead += side + 1
    box = area.beside(area.width - lead, 0)[1]
    words, x = [word.strip() for word in answer.words], box.x
    widths = [pen.width(word) + 0.01 for word in words]
    # Phrases give way first, by wrapping. Single words shrink only if that is not enough.
    floors = [max(map(pen.width, word.split())) + 0.01 for word in words]
    free = box.width - 4.5 * (len(words) - 1)
    squeeze = min(1, max(free - sum(floors), 0) / max(sum(widths) - sum(floors), 0.01))
    for index, (word, width, floor) in enumerate(zip(words, widths, floors, strict=True)):
        if index:
            at = complex(x + 3.6, y)
            head = outlines.polyline(at - 1 - 0.8j, at, at - 1 + 0.8j)
            nodes.append(look.outlined(outlines.polyline(at - 2.7, at) + head, None, 0.305))
            x += 4.5
        room = floor * min(1, free / sum(floors)) + (width - floor) * squeeze
        nodes.append(pen.fitted(word, x, y - 0.1, room, box.height))
        x += room
    return Group(nodes), box
