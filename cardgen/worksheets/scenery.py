"""The world that a sheet is set in: sky, hills, things that stand on them, and speech bubbles."""

from dataclasses import replace
from itertools import pairwise

from cardgen.draw import outlines
from cardgen.draw.look import Look
from cardgen.draw.scene import WHITE, Group, Outline, Shape, decor
from cardgen.model.theme import Picture
from cardgen.worksheets.area import Area
from cardgen.worksheets.layout import Layout

PROPS = 4  # scene/1.svg and so on, which a theme may replace
_CLOSE = Outline("Z", ())


def bumpy(area: Area, bump: float) -> Outline:
    """Return a biscuit's edge, or with large bumps a cloud's. They reach `bump` beyond the area."""
    x, y, width, height = area
    corners = [complex(x + a, y + b) for a, b in ((0, 0), (width, 0), (width, height), (0, height))]
    points = [corners[0]]
    for start, end in pairwise([*corners, corners[0]]):
        count = max(1, round(abs(end - start) / (4.2 * bump)))
        step = (end - start) / count
        out = -1.33j * bump * step / abs(step)
        for at in (start + n * step for n in range(count)):
            points += [at + 0.1 * step + out, at + 0.9 * step + out, at + step]
    return outlines.curve(*points) + _CLOSE


def bubble(page: Layout, area: Area, base: complex, tip: complex) -> Group:
    """Draw a speech bubble. Its tail leaves the edge at `base`."""
    look, panel = page.look, page.panel(area)
    upright = min(abs(base.real - area.x), abs(base.real - area.x - area.width)) < 0.01
    half = 2.4 * page.scale * (1j if upright else 1)
    tail = outlines.polyline(base - half, tip, base + half)
    gap = outlines.polyline(base - 0.9 * half, base + 0.9 * half)
    white = look.colour("white")
    opening = Shape(gap, None, white, panel.width + 0.3, round_ends=False)
    return Group([panel, opening, look.outlined(tail, "white", panel.width)])


def figure(look: Look, number: int) -> Picture:
    """Return the theme's nth character, starting again after the last."""
    return look.theme.monsters[number % len(look.theme.monsters)]


def standing(look: Look, picture: Picture | str, area: Area) -> Group:
    """Draw a picture as large as fits, standing at the foot of the area."""
    height = min(area.height, 1.1 * area.width)
    y = area.y + area.height - height / 2
    return decor(look.art(picture, area.middle[0], y, area.width, height))


def _hill(area: Area, top: float, rise: float, waves: int) -> Outline:
    """Return the outline of rolling hills along the foot of an area."""
    step, bottom = area.width / waves, area.y + area.height
    stops = [complex(area.x + n * step, top + rise * (-1) ** n) for n in range(waves + 1)]
    pulls = (p for a, b in pairwise(stops) for p in (a + step / 2, b - step / 2, b))
    foot = Outline("LLZ", (area.x + area.width, bottom, area.x, bottom))
    return outlines.curve(stops[0], *pulls) + foot


def backdrop(
    page: Layout, scene: Area, foot: Area, planted: bool, number: int = 0, colour: str = "sky"
) -> Group:
    """Draw sky, and hills in the `foot`. Each `number` plants them differently."""
    look, edge, tall = page.look, page.panel(scene, colour), min(foot.height, 24 * page.scale)
    strip = foot.above(tall, 0)[1]
    # Whatever a kind stands on the ground hides most of it, so there it is only a colour.
    lawn = outlines.box(*foot.above(0.6 * foot.height, 0)[1])
    ground, props = [Shape(lawn, look.colour("mint"))], []
    if planted:
        ground = [
            look.outlined(_hill(strip, strip.y + 0.42 * tall, 0.17 * tall, 5), "mint"),
            look.outlined(_hill(strip, strip.y + 0.78 * tall, -0.08 * tall, 4), "leaf"),
        ]
        places = strip.inset(page.gap, 0).grid(
            max(1, round(strip.width / max(tall, 20 * page.scale) / 1.05)), 1, 0
        )
        for turn, place in enumerate(places, number):
            size = tall * (0.93, 0.72, 0.84)[turn % 3]
            y = strip.y + 0.94 * tall - size / 2
            props.append(look.art(f"scene/{turn % PROPS + 1}", place.middle[0], y, size))
    inside = Group(ground, clip=page.panel(scene.above(foot.height + 30, 0)[1]).outline)
    sky = [replace(edge, stroke=None)] if edge.fill != WHITE else []
    return decor([*sky, inside, *props, replace(edge, fill=None)])
