"""The pages that go round the puzzles: the cover, the certificate, and one to colour."""

from cmath import pi, rect
from collections.abc import Sequence
from copy import copy
from dataclasses import replace

from cardgen.draw import outlines
from cardgen.draw.look import Look
from cardgen.draw.scene import Group, Node, Outline, Shape, decor, put
from cardgen.pieces.logo import logo
from cardgen.pieces.parts import ribbon
from cardgen.worksheets import scenery
from cardgen.worksheets.area import Area
from cardgen.worksheets.kind import DealtSheet
from cardgen.worksheets.layout import Layout
from cardgen.worksheets.scenes import Scene

# A rope that loops once across a box one wide and one high.
_LOOP = (
    *(0.5j, 0.12 + 0.05j, 0.3 + 0.1j, 0.42 + 0.45j, 0.52 + 0.75j, 0.62 + 1.05j, 0.5 + 1j),
    *(0.38 + 0.95j, 0.48 + 0.7j, 0.58 + 0.45j, 0.7 + 0.1j, 0.88 + 0.05j, 1 + 0.5j),
)


def rope(path: Outline, width: float, look: Look, colour: str = "cherry") -> Group:
    """Draw a dotted rope along a path."""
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


def headline(page: Layout, text: str, area: Area) -> Group:
    """Draw a title as a logo, as large as fits the area."""
    drawn = logo(text, area.width / 2, area.height / 2, page.look, drips=False)  # it has a limit
    return put(drawn, *area.middle, scale=2)


def _name_plate(page: Layout, name: str, area: Area, colour: str) -> list[Node]:
    """Draw the child's name on a ribbon, or with no name a line to write it on."""
    look, (x, y) = page.look, area.middle
    if not name:
        written: Node = page.rule(area.x + 6, y + 0.28 * area.height, area.width - 12)
    else:
        pen = look.pen(0.62 * area.height, "display", "centre")
        written = pen.fitted(name, x, y - 0.03 * area.height, area.width - 8, 0.92 * area.height)
    return [ribbon(x, y, area.width, area.height, look, colour), written]


def characters(page: Layout, area: Area, count: int, first: int = 0) -> list[Node]:
    """Draw so many characters standing in a row."""
    places = area.grid(count, 1, 0)
    return [
        scenery.standing(page.look, scenery.figure(page.look, first + n), place)
        for n, place in enumerate(places)
    ]


def strip(area: Area, top: float, bottom: float, inset: float = 0.06) -> Area:
    """Return the part of an area between those shares of its height."""
    x, y, width, height = area
    return Area(
        x + inset * width, y + top * height, (1 - 2 * inset) * width, (bottom - top) * height
    )


def cover(page: Layout, title: str, name: str, book: Sequence[DealtSheet]) -> Group:
    """Draw a book's cover: the friends set out, under the things that they will find."""
    look, area, scale, scene = page.look, page.area, page.scale, book[-1].pupil.scene
    middle, panel = complex(area.middle[0], area.y + 0.62 * area.height), page.panel(area, "sky")
    nodes: list[Node] = [panel, _rays(middle, area.height, panel, look.ground("white"))]
    foot = area.above(scenery.GROUND * area.width, 0)[1].inset(0.5)
    nodes += [scenery.ground(page, scene, foot), headline(page, title, strip(area, 0.02, 0.2))]
    says = look.pen(max(page.least, 6 * scale), "display", "centre")
    y = area.y + 0.275 * area.height
    nodes.append(says.line(look.say("book.belongs"), middle.real, y, area.width - 20))
    nodes += _name_plate(page, name, strip(area, 0.29, 0.365, 0.16), "cherry")
    shown = [sheet for sheet in book if sheet.kind.names and sheet.kind.name != "pairs"]
    span, radius = strip(area, 0.41, 0.545, 0.115), 0.08 * area.width
    for half, colour in enumerate(("lemon", "pink") if shown else ()):
        ends = [span.x + half * 0.63 * span.width, span.x + (0.37 + half * 0.63) * span.width]
        points = (
            complex(
                ends[0] + (ends[1] - ends[0]) * p.real, span.y + span.height * abs(half - p.imag)
            )
            for p in map(complex, _LOOP)
        )
        nodes.append(rope(outlines.curve(*points), 4.2 * scale, look, colour))
        for n, x in enumerate(ends, 2 * half):
            kind = shown[n * len(shown) // 4].kind
            picture = kind.look.pictures[kind.names[n % len(kind.names)]]
            nodes.append(decor(look.disc(picture, x, span.middle[1], radius)))
    left, hero, right = strip(area, 0.575, 0.83, 0.02).grid(3, 1, 0.015 * area.width)
    for number, place in ((1, left), (0, hero), (2, right)):
        nodes += characters(page, place.inset(0.08 * place.width * bool(number), 0), 1, number)
    plaque = strip(area, 0.205, 0.24, 0.3)
    count = look.say.counted("book.count", len(book), number=len(book))
    said = says.fitted(count, *plaque.middle, plaque.width - 4, plaque.height)
    return Group([*nodes, page.panel(plaque), said])


def certificate(page: Layout, name: str, puzzles: int) -> Group:
    """Draw the certificate that ends a book."""
    look, area, scale = page.look, page.area, page.scale
    inner = area.inset(9 * scale)
    panel, cup = page.panel(inner, "cream"), strip(area, 0.2, 0.43)
    nodes: list[Node] = [
        look.outlined(scenery.bumpy(area.inset(3 * scale), 2.6 * scale), "pink"),
        panel,
    ]
    nodes.append(_rays(complex(*cup.middle), area.height, panel, look.ground("white")))
    nodes.append(headline(page, look.say("book.well_done"), strip(area, 0.06, 0.19, 0.1)))
    nodes.append(look.art("icons/trophy", *cup.middle, cup.height))
    for across, down, size in ((0.3, -0.2, 9), (0.22, 0.25, 6), (0.37, 0.2, 4.5)):
        for way in (-1, 1):
            x, y = cup.middle[0] + way * across * area.width, cup.middle[1] + down * cup.height
            nodes.append(look.outlined(outlines.mark("star", x, y, size * scale), "lemon"))
    nodes += _name_plate(page, name, strip(area, 0.455, 0.54, 0.19), "blueberry")
    said, pen = (
        strip(area, 0.56, 0.65, 0.12),
        look.pen(max(page.least, 7.5 * scale), "display", "centre"),
    )
    nodes.append(
        pen.fitted(
            look.say.counted("book.finished", puzzles, number=puzzles), *said.middle, *said[2:]
        )
    )
    for place, key in zip(
        strip(area, 0.69, 0.73, 0.13).grid(2, 1, 12 * scale), ("date", "signed"), strict=True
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
    return Group([*nodes, *characters(page, strip(area, 0.77, 0.955, 0.07), 5)])


def to_colour(page: Layout, number: int, scene: Scene) -> Group:
    """Draw a character to colour, for a page that folding or two-sided printing leaves over."""
    lines = copy(page)
    lines.look = Look(page.look.theme, "black")
    title = lines.look.pen(14 * page.scale, "display", "centre", "white")
    head, foot = (
        strip(page.area, 0.02, 0.11, 0.23),
        page.area.above(scenery.GROUND * page.area.width, 0)[1],
    )
    return Group(
        [
            scenery.corners(lines, scene, page.area, scenery.TOP * page.area.width),
            title.fitted(lines.look.say("book.colour"), *head.middle, *head[2:]),
            *characters(lines, strip(page.area, 0.15, 0.8, 0.1), 1, number),
            scenery.ground(lines, scene, foot),
        ]
    )
