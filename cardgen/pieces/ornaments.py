"""Place mats and speech bubbles, for the pictures of the rules."""

from itertools import pairwise

from cardgen.draw import outlines
from cardgen.draw.look import Look
from cardgen.draw.scene import WHITE, Group, Outline, Shape


def mat(x: float, y: float, width: float, height: float, look: Look, ground: str) -> Shape:
    """A paper place mat with a scalloped edge."""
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
    return Shape(edge, look.ground(ground), rim, 0.35)


def balloon(box: tuple[float, float, float, float], mouth: complex, look: Look) -> Group:
    """An empty speech bubble, whose tail points at `mouth`."""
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
    """A speech bubble of that size, centred on `at`."""
    (width, height), pen = size, look.pen(em, "display", "centre")
    body = balloon((at.real - width / 2, at.imag - height / 2, width, height), mouth, look)
    return Group([body, pen.fitted(text, at.real, at.imag - 0.2, width - 4, height - 0.8)])
