"""The recipe board: real cupcakes on the front, and the deck's designs on the back."""

from math import ceil

from cardgen.draw import outlines
from cardgen.draw.look import Look
from cardgen.draw.scene import Group, Node, Shape
from cardgen.games.cupcake import cards as cupcake
from cardgen.model.record import Window
from cardgen.pieces.page import BANNER, PAGE, Column, banner, largest_fitting, panel
from cardgen.pieces.piece import Face, Piece

_CAKES = ("butter", "sugar", "eggs", "vanilla", "flour", "powder", "salt", "milk")
_ICING = ("butter", "icing_sugar", "icing_milk", "toppings")
# Each step's picture, and whether it is a grown-up's job.
_STEPS = {"oven": True, "bowl": False, "egg": False, "whisk": False, "tray": True, "piping": False}
_LIST, _AWNING = 66.0, 38.0


def _front(look: Look) -> Group:
    say = look.say
    pictures = look.picture("kitchen/bowl"), look.picture("kitchen/piping")
    head = banner(say("recipe.title"), say("recipe.subtitle"), *pictures, look, "lemon")

    def draw(size: float) -> tuple[list[Node], float]:
        need = Column(look, size, 5, BANNER + 8, _LIST - 10)
        for heading, keys in (("cakes", _CAKES), ("icing", _ICING)):
            need.heading(say(f"recipe.{heading}"))
            for key in keys:
                need.bullet(say(f"recipe.{key}"))
        need.heading(say("recipe.allergens"))
        need.paragraph(say("recipe.contains"))
        steps = Column(look, size, _LIST + 28, BANNER + 8, PAGE[0] - _LIST - 28)
        nodes: list[Node] = [head, panel(0, BANNER + 5, _LIST, PAGE[1] - BANNER - 5, "cream", look)]
        for number, (picture, grown_up) in enumerate(_STEPS.items(), 1):
            top = steps.y
            nodes.append(look.art(f"kitchen/{picture}", _LIST + 14.5, top + 10, 20))
            steps.step(number, say(f"recipe.step_{picture}"))
            if grown_up:
                nodes.append(
                    look.art(
                        "icons/grownup", steps.x + 2.7 * size, steps.y + 0.7 * size, 1.7 * size
                    )
                )
                pen = look.pen(size, "display")
                nodes.append(
                    pen.line(say("recipe.grown_up"), steps.x + 4 * size, steps.y + 1.1 * size)
                )
                steps.y += 2 * size
            steps.y = max(steps.y + 1.3 * size, top + 33)
        return nodes + need.nodes + steps.nodes, max(need.y + 3, steps.y - size)

    return largest_fitting(draw, 4.8)


def _awning(look: Look) -> Group:
    """Of a shop window, with the title on its sign."""
    step, colours = (PAGE[0] - 0.5) / 13, (cupcake.frame_colour(look), look.colour("white"))
    flaps = [
        Shape(
            outlines.box(0.25 + n * step, -9, step, _AWNING + 9, step / 2),
            colours[n % 2],
            look.dark,
            0.45,
        )
        for n in range(13)
    ]
    frame = panel(0, 0, *PAGE, "white", look).outline
    title = look.pen(12, "display", "centre", "lemon")
    return Group(
        [
            Group(flaps, clip=frame),
            look.outlined(frame, None),
            look.outlined(outlines.box(22, 6, PAGE[0] - 44, 21, 10), "cream"),
            title.line(look.say("cupcake.gallery"), PAGE[0] / 2, 20.5, PAGE[0] - 58),
        ]
    )


def _back(look: Look) -> tuple[Group, tuple[Window, ...]]:
    pictures = look.theme.pictures
    width, height = PAGE[0] - 14, PAGE[1] - _AWNING - 8

    def cell(columns: int) -> float:
        return min(width / columns, height / ceil(len(pictures) / columns) / cupcake.SHAPE)

    columns = max(range(1, 8), key=cell)
    rows = ceil(len(pictures) / columns)
    nodes: list[Node] = [panel(0, 0, *PAGE, "white", look), _awning(look)]
    across = min(0.92 * width / columns, 0.86 * height / rows / cupcake.SHAPE)
    windows, left = [], list(pictures)
    for row in range(rows):
        count = (len(pictures) + rows - 1 - (row - rows // 2) % rows) // rows  # shared out evenly
        y = _AWNING + 3 + (row + 0.5) * height / rows
        shelf = outlines.box(7, y + cupcake.SHAPE * across / 2 + 0.6, width, 0.07 * across, 1)
        nodes.append(look.outlined(shelf, "biscuit"))
        for place in range(count):
            x = PAGE[0] / 2 + (place - (count - 1) / 2) * width / columns
            art, window = cupcake.design(left.pop(0), x, y, across, look)
            nodes.append(art)
            windows.append(window)
    return Group(nodes), tuple(windows)


def recipe_board(look: Look) -> Piece:
    back, windows = _back(look)
    return Piece(
        "recipe", "recipe", look.say("recipe.title"), PAGE, Face(_front(look)), Face(back),
        stock="page", back_needed=True, windows=windows,
    )  # fmt: skip
