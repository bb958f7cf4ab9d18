"""The recipe board: real cupcakes on the front, and the deck's designs on the back."""

from math import ceil

from cardgen.draw import outlines
from cardgen.draw.look import Look
from cardgen.draw.scene import Group, Node, Shape, put
from cardgen.model.record import Window
from cardgen.pieces.leaflet import Illustration, Leaflet
from cardgen.pieces.logo import logo
from cardgen.pieces.ornaments import mat, paper
from cardgen.pieces.page import BANNER, PAGE, banner, largest_fitting, panel
from cardgen.pieces.piece import Face, Piece
from cardgen.products.cupcake import cards as cupcake
from cardgen.products.cupcake.rule_sheet import ACCENT
from cardgen.products.cupcake.wording import forms_of, is_composed

_CAKES = ("butter", "sugar", "eggs", "vanilla", "flour", "powder", "salt", "milk")
_ICING = ("butter", "icing_sugar", "icing_milk", "toppings")
# Each step's picture, and whether it is a grown-up's job.
_STEPS = {"oven": True, "bowl": False, "egg": False, "whisk": False, "tray": True, "piping": False}
_LIST, _AWNING = 66.0, 38.0
_TINTS = ("mint", "blush", "sky")


def _front(look: Look) -> Group:
    """Draw the recipe: its ingredients and its steps."""
    say = look.say
    pictures = look.picture("kitchen/bowl"), look.picture("kitchen/piping")
    head = banner(say("recipe.title"), say("recipe.subtitle"), *pictures, look, "lemon")

    def draw(size: float) -> tuple[list[Node], float]:
        need = Leaflet(look, size, ACCENT, 10, BANNER + 10, _LIST - 12)
        for heading, keys in (("cakes", _CAKES), ("icing", _ICING)):
            need.title(say(f"recipe.{heading}"))
            need.y += 1
            for key in keys:
                need.bullet(say(f"recipe.{key}"))
            need.y += size
        need.title(say("recipe.allergens"))
        need.paragraph(say("recipe.contains"))
        nodes: list[Node] = [
            paper(PAGE, "lemon", look, iced=False),
            head,
            mat(4.5, BANNER + 4.5, _LIST - 2, PAGE[1] - BANNER - 11, look),
        ]
        steps = Leaflet(look, size, ACCENT, _LIST + 6, BANNER + 5, PAGE[0] - _LIST - 11.5)
        for number, (picture, grown_up) in enumerate(_STEPS.items(), 1):
            figure = Illustration(look.art(f"kitchen/{picture}", 0, 0, 22), 20, 23)
            with (
                steps.panels(_TINTS[number % 3]) as (tinted,),
                tinted.beside(figure, left=True) as words,
            ):
                words.numbered(number, say(f"recipe.step_{picture}"))
                if grown_up:
                    words.nodes.append(
                        look.art(
                            "icons/grownup", words.x + 0.8 * size, words.y + 0.7 * size, 1.7 * size
                        )
                    )
                    pen = words.strong(size)
                    words.nodes.append(
                        pen.line(say("recipe.grown_up"), words.x + 2.2 * size, words.y + 1.1 * size)
                    )
                    words.y += 1.9 * size
        steps.spread(PAGE[1] - 4.5 - steps.y)
        return nodes + need.nodes + steps.nodes, max(need.y + 9, steps.y + 4.5)

    return largest_fitting(draw, 4.5)


def _awning(look: Look) -> Group:
    """Draw a shop window's awning, with the title across it."""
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
    title = look.say.variant("cupcake.gallery", "_questions" * bool(look.theme.forms))
    frame = panel(0, 0, *PAGE, "white", look).outline
    return Group(
        [
            Group(flaps, clip=frame),
            look.outlined(frame, None),
            put(logo(look.say(title), PAGE[0] - 40, 28, look), PAGE[0] / 2, 18),
        ]
    )


def _back(look: Look) -> tuple[Group, tuple[Window, ...]]:
    """Draw every design in a shop window. Also return where each lies."""
    pictures = look.theme.pictures
    width, height = PAGE[0] - 14, PAGE[1] - _AWNING - 8

    def cell(columns: int) -> float:
        return min(width / columns, height / ceil(len(pictures) / columns) / cupcake.SHAPE)

    columns = max(range(1, 8), key=cell)
    rows = ceil(len(pictures) / columns)
    nodes: list[Node] = [panel(0, 0, *PAGE, "mint", look), _awning(look)]
    # Other pictures carry their names inside their windows.
    named = is_composed(look.theme) and any(picture.label for picture in pictures)
    foot = 0.2 if named else 0.05
    across = min(0.84 * width / columns, 0.86 * height / rows / (cupcake.SHAPE + foot + 0.05))
    half, rim = cupcake.SHAPE * across / 2, 0.05 * across
    pen = look.pen(0.14 * across, "display", "centre")
    windows, left = [], list(pictures)
    for row in range(rows):
        count = (len(pictures) + rows - 1 - (row - rows // 2) % rows) // rows  # shared out evenly
        y = _AWNING + 3 + (row + 0.5) * height / rows - foot * across / 2
        shelf = outlines.box(7, y + half + foot * across, width, 0.07 * across, 1)
        nodes.append(look.outlined(shelf, "biscuit"))
        for place in range(count):
            x = PAGE[0] / 2 + (place - (count - 1) / 2) * width / columns
            art, window = cupcake.design(picture := left.pop(0), x, y, across, look)
            down = 2 * half + rim + foot * across
            card = outlines.box(
                x - across / 2 - rim, y - half - rim, across + 2 * rim, down, 2 * rim
            )
            nodes += [look.outlined(card, "white", 0.35), art]
            if named:
                nodes.append(pen.line(picture.label, x, y + half + 0.145 * across, across))
            windows.append(window)
    return Group(nodes), tuple(windows)


def _answers(look: Look) -> tuple[Group, tuple[Window, ...]]:
    """Draw each value beside the questions that it answers. Also return where each lies."""
    groups = [forms_of(picture, look.theme) for picture in look.theme.pictures]
    width, height, most = PAGE[0] - 10, PAGE[1] - _AWNING - 8, max(map(len, groups))

    def widest(columns: int) -> float:
        tall = height / ceil(len(groups) / columns) - 4
        return min((width / columns - 10) / (most + 0.1 * most), tall / cupcake.SHAPE)

    columns = max(range(1, 5), key=widest)
    across, cell = widest(columns), complex(width / columns, height / ceil(len(groups) / columns))
    nodes: list[Node] = [panel(0, 0, *PAGE, "mint", look), _awning(look)]
    windows = []
    for place, forms in enumerate(groups):
        left, top = 5 + place % columns * cell.real, _AWNING + 4 + place // columns * cell.imag
        box = outlines.box(left + 1.2, top + 1.2, cell.real - 2.4, cell.imag - 2.4, 3)
        nodes.append(look.outlined(box, "white", 0.35))
        start, y = left + (cell.real - 1.1 * across * len(forms) - 5) / 2, top + cell.imag / 2
        nodes.append(
            look.pen(5, "display", "centre").line("=", start + 1.1 * across + 2.5, y + 1.6)
        )
        for n, form in enumerate(forms):
            x = start + 1.1 * across * (n + 0.5) + 5 * (n > 0)
            art, window = cupcake.design(form, x, y, across, look)
            nodes.append(art)
            windows.append(window)
    return Group(nodes), tuple(windows)


def recipe_board(look: Look) -> Piece:
    """Draw the two-sided recipe board."""
    back, windows = _answers(look) if look.theme.forms else _back(look)
    return Piece(
        "recipe", "recipe", look.say("recipe.title"), PAGE, Face(_front(look)), Face(back),
        stock="page", back_needed=True, windows=windows,
    )  # fmt: skip
