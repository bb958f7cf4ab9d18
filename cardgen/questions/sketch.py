"""Draw a question as a flat SVG, 100 units square about the origin, in the palette's colours."""

from cardgen.draw.fonts import fonts_for
from cardgen.model.theme import Picture
from cardgen.resources import template


def _paint(colour: str) -> str:
    """Return a colour of the palette as SVG writes it."""
    return str({"white": "#ffffff", "": "none", **template("palette.toml")}[colour])


def _style(fill: str, width: float) -> str:
    """Return the attributes of a shape with that fill, and a dark outline so wide."""
    stroke = f'stroke="{_paint("chocolate")}" stroke-width="{width:g}"' if width else ""
    return f'fill="{_paint(fill)}" {stroke}'


def at(point: complex) -> str:
    """Return a point as a path writes it."""
    return f"{round(point.real, 2) + 0:g} {round(point.imag, 2) + 0:g}"


def path(steps: str, fill: str = "", width: float = 1.6) -> str:
    """Draw an SVG path."""
    return f'<path d="{steps}" {_style(fill, width)}/>'


def through(*points: complex) -> str:
    """Return the steps of straight lines through the points."""
    return "M" + "L".join(map(at, points))


def circle(centre: complex, radius: float, fill: str, width: float = 1.6) -> str:
    """Draw a circle."""
    x, y = at(centre).split()
    return f'<circle cx="{x}" cy="{y}" r="{radius:.2f}" {_style(fill, width)}/>'


def box(corner: complex, size: complex, fill: str, width: float = 1.6, rounded: float = 0) -> str:
    """Draw a rectangle."""
    x, y, across, down = f"{at(corner)} {at(size)}".split()
    place = f'x="{x}" y="{y}" width="{across}" height="{down}" rx="{rounded:g}"'
    return f"<rect {place} {_style(fill, width)}/>"


def letters(text: str, centre: complex, size: float) -> str:
    """Draw a few digits or signs as outlines, centred on a point."""
    font = next(fonts_for("reader"))
    glyphs, width = font.shape(text, False, 0)
    origin = centre + size * complex(-width / 2, 0.35)
    steps = (
        step + " ".join(at(origin + size * point.conjugate()) for point in points)
        for step, points in font.outlines(glyphs)
    )
    return path("".join(steps), "chocolate", 0)


def picture(name: str, topic: str, shapes: list[str], is_round: bool = False) -> Picture:
    """Make shapes a picture, which that topic's checker will read from the ink."""
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100" '
        f'stroke-linecap="round" stroke-linejoin="round">{"".join(shapes)}</svg>'
    )
    return Picture(name, "", "svg", svg.encode(), topic=topic, is_round=is_round)
