"""The ground of a leaflet, and place mats and speech bubbles for its pictures."""

from itertools import pairwise

from cardgen.draw import outlines
from cardgen.draw.look import Look
from cardgen.draw.scene import WHITE, Group, Outline, Shape
from cardgen.pieces.piece import Size
from cardgen.pieces.wallpaper import closed, dripping

_DRIPS = (5.2, 7.2, 4.6, 6.2, 5.0, 7.6, 5.6)


def paper(size: Size, colour: str, look: Look, iced: bool = True) -> Group:
    """Draw a cream page with a scalloped hem in that colour, and icing that drips from its top."""
    width, height = size
    frame = outlines.box(0.25, 0.25, width - 0.5, height - 0.5, 6)
    if look.ink != "colour":
        return Group([look.outlined(frame, None)])
    xs = [width * n / 24 for n in range(25)]
    edges = closed(dripping(xs, height - 3.4, [height - 1.6] * 24), height)
    if iced and look.theme.is_sweet:
        edges += closed(dripping(xs, 2.6, [_DRIPS[n % len(_DRIPS)] for n in range(24)]), 0)
    trim = Group([Shape(edges, look.colour(colour))], clip=frame)
    return Group([Shape(frame, look.ground("cream")), trim, look.outlined(frame, None)])


def mat(x: float, y: float, width: float, height: float, look: Look) -> Shape:
    """Draw a paper place mat with a scalloped edge."""
    left, top, right, foot = x + 1.5, y + 1.5, x + width - 1.5, y + height - 1.5
    corners = complex(left, top), complex(right, top), complex(right, foot), complex(left, foot)
    points = [corners[0]]
    for start, end in pairwise((*corners, corners[0])):
        bumps = max(1, round(abs(end - start) / 5.5))
        step = (end - start) / bumps
        for at in (start + n * step for n in range(bumps)):
            points += [at + step * (0.15 - 0.32j), at + step * (0.85 - 0.32j), at + step]
    edge = outlines.curve(*points) + Outline("Z", ())
    rim = look.colour("biscuit") if look.ink == "colour" else look.dark
    return Shape(edge, WHITE, rim, 0.35)


def balloon(box: tuple[float, float, float, float], mouth: complex, look: Look) -> Group:
    """Draw an empty speech bubble, whose tail points at `mouth`."""
    x, y, width, height = box
    radius = min(4.5, height / 2)
    root = complex(
        min(max(mouth.real, x + radius + 1), x + width - radius - 1),
        min(max(mouth.imag, y + radius), y + height - radius),
    )
    across = 0.62j * radius * (mouth - root) / abs(mouth - root)
    parts = outlines.box(*box, radius), outlines.polygon(root - across, mouth, root + across)
    edges = [look.outlined(part, None, 0.8) for part in parts]
    return Group([*edges, *(Shape(part, WHITE) for part in parts)])


def bubble(
    text: str, at: complex, size: tuple[float, float], mouth: complex, look: Look, em: float = 3.6
) -> Group:
    """Draw words in a speech bubble of that size, centred on `at`."""
    (width, height), pen = size, look.pen(em, "display", "centre")
    body = balloon((at.real - width / 2, at.imag - height / 2, width, height), mouth, look)
    return Group([body, pen.fitted(text, at.real, at.imag - 0.2, width - 4, height - 0.8)])
