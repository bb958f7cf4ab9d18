"""The pages that go round the puzzles: cover, progress chart, certificate, and one to colour."""

from cmath import pi, rect
from copy import copy
from dataclasses import replace
from itertools import pairwise
from math import ceil, sqrt

from cardgen.draw import outlines
from cardgen.draw.look import Look
from cardgen.draw.scene import Group, Node, Outline, Shape, decor
from cardgen.pieces.parts import DESSERT_COLOURS, ribbon
from cardgen.worksheets import scenery
from cardgen.worksheets.area import Area, around
from cardgen.worksheets.layout import Layout

# A rope that loops once across a box one wide and one high.
_LOOP = (
    *(0.5j, 0.12 + 0.05j, 0.3 + 0.1j, 0.42 + 0.45j, 0.52 + 0.75j, 0.62 + 1.05j, 0.5 + 1j),
    *(0.38 + 0.95j, 0.48 + 0.7j, 0.58 + 0.45j, 0.7 + 0.1j, 0.88 + 0.05j, 1 + 0.5j),
)


def _rope(path: Outline, width: float, look: Look, colour: str = "cherry") -> Group:
    """Draw a dotted licorice rope along a path."""
    stripes = Shape(path, None, look.colour("white"), 0.35 * width, (0, 1.7 * width))
    core = Shape(path, None, look.colour(colour), width - 1)
    return Group([Shape(path, None, look.dark, width), core, stripes])


def _rays(middle: complex, reach: float, panel: Shape, colour: str) -> Group:
    """Draw a sunburst inside a panel."""
    wedges = Outline("", ())
    for n in range(14):
        wedges += outlines.polygon(
            middle, *(middle + rect(reach, (n + a) * pi / 7) for a in (0, 0.5))
        )
    return decor([Group([Shape(wedges, colour)], clip=panel.outline), replace(panel, fill=None)])


def _headline(page: Layout, text: str, area: Area, size: float) -> Group:
    """Draw large outlined letters, fitted to the area."""
    pen = page.look.pen(size * page.scale, "display", "centre", "lemon")
    return pen.fitted(text, *area.middle, area.width, area.height)


def _name_plate(page: Layout, name: str, area: Area, colour: str) -> list[Node]:
    """Draw the child's name on a ribbon, or with no name a line to write it on."""
    look, (x, y) = page.look, area.middle
    if not name:
        written: Node = page.rule(area.x + 6, y + 0.28 * area.height, area.width - 12)
    else:
        pen = look.pen(0.62 * area.height, "display", "centre")
        written = pen.fitted(name, x, y - 0.03 * area.height, area.width - 8, 0.92 * area.height)
    return [ribbon(x, y, area.width, area.height, look, colour), written]


def _characters(page: Layout, area: Area, count: int, first: int = 0) -> list[Node]:
    """Draw so many characters standing in a row."""
    places = area.grid(count, 1, 0)
    return [
        scenery.standing(page.look, scenery.figure(page.look, first + n), place)
        for n, place in enumerate(places)
    ]


def _strip(area: Area, top: float, bottom: float, inset: float = 0.06) -> Area:
    """Return the part of an area between those shares of its height."""
    x, y, width, height = area
    return Area(
        x + inset * width, y + top * height, (1 - 2 * inset) * width, (bottom - top) * height
    )


def cover(page: Layout, title: str, name: str, puzzles: int) -> Group:
    """Draw a book's cover."""
    look, area, scale = page.look, page.area, page.scale
    middle, panel = complex(area.middle[0], area.y + 0.62 * area.height), page.panel(area, "sky")
    ground = area.above(0.2 * area.height, 0)[1]
    nodes: list[Node] = [panel, _rays(middle, area.height, panel, look.ground("white"))]
    hill = outlines.box(
        area.x - 0.3 * area.width, ground.y, 1.6 * area.width, area.width, 0.45 * area.width
    )
    nodes.append(
        decor([Group([look.outlined(hill, "mint")], clip=panel.outline), replace(panel, fill=None)])
    )
    nodes.append(_headline(page, title, _strip(area, 0.03, 0.24), 27))
    says = look.pen(max(page.least, 6 * scale), "display", "centre")
    nodes.append(
        says.line(
            look.say("book.belongs"), middle.real, area.y + 0.275 * area.height, area.width - 20
        )
    )
    nodes += _name_plate(page, name, _strip(area, 0.29, 0.375, 0.16), "cherry")
    shown, span = look.theme.pictures[:4], _strip(area, 0.42, 0.56, 0.12)
    radius = 0.068 * area.width
    for half, flip, colour in ((0, 0, "cherry"), (1, 1, "grape")):
        ends = [span.x + half * 0.63 * span.width, span.x + (0.37 + half * 0.63) * span.width]
        points = (
            complex(
                ends[0] + (ends[1] - ends[0]) * p.real, span.y + span.height * abs(flip - p.imag)
            )
            for p in map(complex, _LOOP)
        )
        nodes.append(_rope(outlines.curve(*points), 3.6 * scale, look, colour))
        for x, picture in zip(ends, shown[2 * half : 2 * half + 2], strict=False):
            nodes.append(decor(look.disc(picture, x, span.middle[1], radius)))
    left, hero, right = _strip(area, 0.585, 0.915, 0.015).grid(3, 1, 0)
    nodes += _characters(page, left.inset(0, 0.02 * area.height), 1, 1)
    nodes += _characters(page, right.inset(0, 0.02 * area.height), 1, 2)
    nodes += _characters(page, hero.inset(-0.05 * area.width, 0), 1)
    foot = _strip(area, 0.93, 0.985, 0.24)
    counted = look.say.counted("book.count", puzzles, number=puzzles)
    nodes += [page.panel(foot), says.fitted(counted, *foot.middle, foot.width - 4, foot.height)]
    return Group(nodes)


def chart(page: Layout, puzzles: int) -> Group:
    """Draw the progress chart: a road with a stop for each puzzle, from a character to the cup."""
    look, area, scale = page.look, page.area, page.scale
    foot = area.above(24 * scale, 0)[1]
    nodes: list[Node] = [scenery.backdrop(page, area, foot, True)]
    nodes.append(_headline(page, look.say("book.chart"), _strip(area, 0.015, 0.09), 14))
    bubble = _strip(area, 0.095, 0.165, 0.08)
    how = page.pen("centre").fitted(
        look.say("book.chart_how"), *bubble.middle, bubble.width - 6, bubble.height
    )
    road, stops = _strip(area, 0.19, 0.9, 0.09), puzzles + 2
    columns = max(2, round(sqrt(stops * road.width / road.height) + 0.2))
    rows = ceil(stops / columns)
    cells = road.grid(columns, rows, 0)
    order = [
        n if n // columns % 2 == 0 else n // columns * columns * 2 + columns - 1 - n
        for n in range(stops)
    ]
    places, side = [complex(*cells[n].middle) for n in order], min(*cells[0][2:], 45 * scale)
    points = [places[0]]
    for start, end in pairwise(places):
        out = 0.72 * side * (1 if start.real > road.middle[0] else -1)
        wave = (end - start).real / 2, 0.3j * side
        pulls = (
            (start + wave[0] - wave[1], end - wave[0] + wave[1])
            if wave[0]
            else (start + out, end + out)
        )
        points += [*pulls, end]
    nodes += [page.panel(bubble), how, _rope(outlines.curve(*points), 0.13 * side + 1, look)]
    digits = look.pen(0.3 * side, "display", "centre")
    for number, at in enumerate(places[1:-1], 1):
        colour = DESSERT_COLOURS[(number - 1) // columns % len(DESSERT_COLOURS)]
        nodes.append(look.outlined(outlines.scallop(at.real, at.imag, 0.39 * side, 12), colour))
        nodes.append(look.outlined(outlines.circle(at.real, at.imag, 0.29 * side)))
        nodes.append(digits.line(str(number), at.real, at.imag + 0.105 * side))
    nodes += _characters(page, around(places[0].real, places[0].imag, side, side), 1)
    return Group([*nodes, look.art("icons/trophy", places[-1].real, places[-1].imag, side)])


def certificate(page: Layout, name: str, puzzles: int) -> Group:
    """Draw the certificate that ends a book."""
    look, area, scale = page.look, page.area, page.scale
    inner = area.inset(9 * scale)
    panel, cup = page.panel(inner, "cream"), _strip(area, 0.2, 0.43)
    nodes: list[Node] = [
        look.outlined(scenery.bumpy(area.inset(3 * scale), 2.6 * scale), "pink"),
        panel,
    ]
    nodes.append(_rays(complex(*cup.middle), area.height, panel, look.ground("white")))
    nodes.append(_headline(page, look.say("book.well_done"), _strip(area, 0.06, 0.19, 0.1), 24))
    nodes.append(look.art("icons/trophy", *cup.middle, cup.height))
    for across, down, size in ((0.3, -0.2, 9), (0.22, 0.25, 6), (0.37, 0.2, 4.5)):
        for way in (-1, 1):
            x, y = cup.middle[0] + way * across * area.width, cup.middle[1] + down * cup.height
            nodes.append(look.outlined(outlines.mark("star", x, y, size * scale), "lemon"))
    nodes += _name_plate(page, name, _strip(area, 0.455, 0.54, 0.19), "blueberry")
    said, pen = (
        _strip(area, 0.56, 0.65, 0.12),
        look.pen(max(page.least, 7.5 * scale), "display", "centre"),
    )
    nodes.append(
        pen.fitted(
            look.say.counted("book.finished", puzzles, number=puzzles), *said.middle, *said[2:]
        )
    )
    for place, key in zip(
        _strip(area, 0.69, 0.73, 0.13).grid(2, 1, 12 * scale), ("date", "signed"), strict=True
    ):
        nodes.append(page.rule(place.x, place.y + 0.3 * place.height, place.width))
        nodes.append(
            page.pen("centre").line(
                look.say(f"book.{key}"),
                place.middle[0],
                place.y + 0.3 * place.height + 1.15 * page.em,
                place.width,
            )
        )
    return Group([*nodes, *_characters(page, _strip(area, 0.77, 0.955, 0.07), 5)])


def to_colour(page: Layout, number: int) -> Group:
    """Draw a monster to colour, for a page that folding or two-sided printing leaves over."""
    lines = Look(page.look.theme, "black")
    title = lines.pen(14 * page.scale, "display", "centre", "white")
    head, body = _strip(page.area, 0.02, 0.11), _strip(page.area, 0.13, 0.9, 0.05)
    foot = page.area.above(24 * page.scale, 0)[1]
    plain = copy(page)
    plain.look = lines
    nodes: list[Node] = [scenery.backdrop(plain, page.area, foot, True, number)]
    nodes.append(title.fitted(lines.say("book.colour"), *head.middle, *head[2:]))
    return Group([*nodes, *_characters(plain, body, 1, number)])
