"""The head of a rule leaflet: the title, two characters, their story, and the game's badges."""

from cmath import pi, rect

from cardgen.draw import outlines
from cardgen.draw.look import Look
from cardgen.draw.palette import mix
from cardgen.draw.scene import WHITE, Group, Node, Outline, Shape, put
from cardgen.pieces.logo import logo
from cardgen.pieces.ornaments import balloon
from cardgen.pieces.page import PAGE

FIGURE = 40.0  # the room for each character
_BADGES = ("icons/players", "icons/age", "icons/clock")
_STORY, _BADGE = (108.0, 19.0), 7.6


def hero(
    story: str,
    aim: str,
    facts: str,
    figures: tuple[Group, Group],
    look: Look,
    ground: str,
    height: float,
) -> Group:
    """Draw a leaflet's head.

    The figures are centred on the origin, and the left one tells the story.
    """
    middle, floor = PAGE[0] / 2, height - _BADGE / 2
    (across, down), top = _STORY, floor - _BADGE / 2 - 2 - _STORY[1]
    stand = floor - FIGURE / 2 - 2.5
    pen, bold = look.pen(3.8, align="centre"), look.pen(4.1, "display", "centre")
    left = middle - across / 2
    return Group(
        [
            _stage(floor, look, ground),
            put(figures[0], 1.5 + FIGURE / 2, stand),
            put(figures[1], PAGE[0] - 1.5 - FIGURE / 2, stand),
            put(logo(look.theme.title, across + 2, top - 2.5, look), middle, top / 2 + 0.9),
            balloon((left, top, across, down), complex(left - 4.5, top + 3), look),
            pen.fitted(story, middle, top + 6.5, across - 6, 10),
            bold.line(aim, middle, top + down - 3, across - 6),
            *_badges(facts, floor, look),
        ]
    )


def _stage(height: float, look: Look, ground: str) -> Group:
    """Draw rays behind the title, and a bank of cream that runs on into the page."""
    if look.ink != "colour":
        return Group(
            [
                look.outlined(
                    outlines.polyline(0.25 + height * 1j, PAGE[0] - 0.25 + height * 1j), None
                )
            ]
        )
    frame = outlines.box(
        0.47, 0.47, PAGE[0] - 0.94, height + 12, 5.8
    )  # just inside the paper's edge
    colour, centre, rays = look.colour(ground), complex(PAGE[0] / 2, 0.3 * height), Outline("", ())
    for n in range(18):
        rays += outlines.polygon(centre, *(centre + rect(120, (n + a) * pi / 9) for a in (0, 0.5)))
    bank = Outline("", ())
    for n in range(15):
        bank += outlines.circle(n * PAGE[0] / 14, height + 1 - 0.14 * (n - 7) ** 2, 10)
    sky = outlines.box(0, 0, PAGE[0], height - 4)
    lit = Group([Shape(sky, colour), Shape(rays, mix(colour, WHITE, 0.3))], clip=sky)
    return Group([lit, Shape(bank, look.ground("cream"))], clip=frame)


def _badges(facts: str, y: float, look: Look) -> list[Node]:
    """Draw badges for the players, age and time. A user's own wording may get no icons."""
    parts = [part.strip() for part in facts.split("·")]
    icons = _BADGES if len(parts) == len(_BADGES) else ()
    parts, indent = (parts, 9.0) if icons else ([facts], 3.0)
    pen = look.pen(3.7, "display")
    widths = [min(pen.width(part), 120 / len(parts)) + indent + 3 for part in parts]
    x, nodes = (PAGE[0] - sum(widths) - 2.5 * (len(parts) - 1)) / 2, list[Node]()
    for n, (part, width) in enumerate(zip(parts, widths, strict=True)):
        pill = outlines.box(x, y - _BADGE / 2, width, _BADGE, _BADGE / 2)
        nodes.append(Shape(pill, look.ground("lemon"), look.dark, 0.45))
        nodes += [look.art(icon, x + 4.9, y, 6) for icon in icons[n : n + 1]]
        nodes.append(pen.line(part, x + indent, y + 1.25, width - indent - 3))
        x += width + 2.5
    return nodes
