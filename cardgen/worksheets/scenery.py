"""The world that a sheet is set in: its scene, its characters and their speech bubbles."""

import re
from itertools import cycle, pairwise

from cardgen.draw import outlines
from cardgen.draw.look import Look
from cardgen.draw.scene import Group, Node, Outline, Shape, decor
from cardgen.model.theme import Picture
from cardgen.worksheets.area import Area
from cardgen.worksheets.layout import Layout
from cardgen.worksheets.scenes import Scene

TOP, GROUND = 130 / 760, 190 / 760  # the height of a scene's two strips, over their width
CORNER = 0.225  # of the top strip, at each end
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


def _hills(page: Layout, strip: Area) -> list[Node]:
    """Draw plain hills, with any props that the theme has for them."""
    look, tall = page.look, strip.height
    nodes: list[Node] = [
        look.outlined(_hill(strip, strip.y + 0.42 * tall, 0.17 * tall, 5), "mint"),
        look.outlined(_hill(strip, strip.y + 0.78 * tall, -0.08 * tall, 4), "leaf"),
    ]
    props = [art for art in look.theme.art if re.fullmatch(r"scene/\d", art.name)]
    places = strip.inset(page.gap, 0).grid(max(1, round(strip.width / tall / 1.3)), 1, 0)
    for place, prop, share in zip(places, cycle(props), cycle((0.93, 0.72, 0.84))):
        y = strip.y + (0.94 - share / 2) * tall
        nodes.append(look.art(prop, place.middle[0], y, share * tall))
    return nodes


def ground(page: Layout, scene: Scene, foot: Area) -> Group:
    """Draw a scene's ground along the foot of a page. A low one does not reach the sides."""
    if page.plain:
        return Group(())
    if not scene.name:
        strip = foot.above(min(foot.height, 26 * page.scale), 0)[1]
        return decor(Group(_hills(page, strip), clip=page.panel(foot).outline))
    tall = min(foot.height, GROUND * foot.width)
    y = foot.y + foot.height - tall / 2
    return decor(page.look.art(f"story/{scene.name}/ground", foot.middle[0], y, tall / GROUND))


def corners(page: Layout, scene: Scene, frame: Area, tall: float) -> Group:
    """Draw what hangs in a scene's two top corners, which leave the middle free for a title."""
    if page.plain or not scene.name:
        return Group(())
    wide, y, nodes = tall / TOP, frame.y + tall / 2, list[Node]()
    for left, middle in ((0, wide / 2), (frame.width - CORNER * wide, frame.width - wide / 2)):
        art = page.look.art(f"story/{scene.name}/top", frame.x + middle, y, wide)
        nodes.append(Group([art], clip=outlines.box(frame.x + left, frame.y, CORNER * wide, tall)))
    return decor(nodes)
