"""A die to cut and fold: a cube for four or six desserts, an octahedron for eight."""

from math import sqrt

from cardgen.draw import outlines
from cardgen.draw.look import Look
from cardgen.draw.scene import Group, Node, Shape
from cardgen.pieces import nets
from cardgen.pieces.parts import DESSERT_COLOURS, roll_again
from cardgen.pieces.piece import Face, Piece

TAB = 6.0


def faces_of(look: Look) -> int:
    """Return how many faces the die has."""
    return max(6, len(look.pictures))


def die_face(index: int, x: float, y: float, radius: float, look: Look) -> Group:
    """Draw one face's picture, or "roll again" if there is none left for it."""
    if index < len(look.pictures):
        return look.disc(look.theme.pictures[index], x, y, radius)
    plate = look.outlined(outlines.circle(x, y, radius - 0.2), "white", 0.4)
    return Group([plate, roll_again(x, y, 0.85 * radius, look)])


def cube(side: float = 23) -> tuple[list[nets.Panel], list[nets.Panel]]:
    """Return a cube's faces, and one tab for each pair of cut edges that meet."""
    places = [(0, 1), (1, 1), (2, 1), (3, 1), (1, 0), (1, 2)]
    faces = [nets.rectangle(column * side, row * side, side, side) for column, row in places]
    edges = [(face, edge) for face in (0, 2, 3) for edge in (0, 2)] + [(3, 1)]
    return faces, [nets.tab(faces[face], edge, TAB) for face, edge in edges]


def octahedron(side: float = 32) -> tuple[list[nets.Panel], list[nets.Panel]]:
    """Return an eight-sided die's faces and tabs: a belt of six triangles, a lid and a base."""
    rise = side * sqrt(3) / 2 * 1j
    faces: list[nets.Panel] = []
    for n in range(3):
        left = n * side + rise
        faces += [
            [left, left + side / 2 - rise, left + side],
            [left + side / 2 - rise, left + 1.5 * side - rise, left + side],
        ]
    faces.append([side / 2, side - rise, 1.5 * side])
    faces.append([2 * side + rise, 3 * side + rise, 2.5 * side + 2 * rise])
    edges = [(3, 0), (5, 0), (0, 2), (2, 2), (5, 1)]
    return faces, [nets.tab(faces[face], edge, TAB, 1.8) for face, edge in edges]


def die(look: Look) -> Piece:
    """Draw the flat net of the die."""
    faces, tabs = octahedron() if faces_of(look) == 8 else cube()
    corners = [corner for panel in faces + tabs for corner in panel]
    low = complex(min(c.real for c in corners), min(c.imag for c in corners)) - (0.5 + 0.5j)
    high = complex(max(c.real for c in corners), max(c.imag for c in corners)) + (0.5 + 0.5j)
    nodes: list[Node] = []
    for index, face in enumerate(faces):
        centre = sum(face) / len(face)
        radius = abs((face[0] + face[1]) / 2 - centre) - 1.2
        nodes.append(Shape(outlines.polygon(*face), look.colour(DESSERT_COLOURS[index])))
        nodes.append(die_face(index, centre.real, centre.imag, radius, look))
    nodes += [nets.creases(faces + tabs, look), *(nets.glue_mark(flap, look) for flap in tabs)]
    size = round((high - low).real, 2), round((high - low).imag, 2)
    art = Group(nodes, (1, 0, 0, 1, -low.real, -low.imag))
    return Piece("die", "die", look.say("cookies.die"), size, Face(art), stock="net")
