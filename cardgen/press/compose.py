"""Draw a page: its pieces with their bleed, the cut marks, and the ruler."""

from collections.abc import Sequence

from cardgen.draw import outlines
from cardgen.draw.look import Look
from cardgen.draw.palette import mix
from cardgen.draw.scene import WHITE, Group, Node, Outline, Shape, decor, put
from cardgen.draw.thicken import Thickener
from cardgen.model.setup import Setup
from cardgen.pieces.page import PAGE, Column
from cardgen.pieces.parts import arrow, fold_line
from cardgen.press import cutter
from cardgen.press.sheets import MARKS_CLEAR, RULER_BAND, Sheet, Slot
from cardgen.press.sides import SheetSide, flips_sideways

TICK = 1.1  # at each corner of a piece; unlike marks in the margin, these outlast the first cut
MARGIN_MARK = 4.0
_SWING = (80 - 3j, 88 - 13j, 100 - 13j, 107 - 6j)


def compose(
    page: SheetSide, pages: Sequence[SheetSide], setup: Setup, look: Look, caption: str
) -> Group:
    """Draw one side of a sheet: its pieces with their bleed, the cut marks and the ruler."""
    if not page.number:
        return Thickener()(_instructions(pages, setup, look))
    slots = page.sheet.slots
    if not slots:
        return Group([])
    hairline = 0.305 if look.ink == "black" else 0.15
    cut = [slot for slot in slots if slot.piece.stock == "card" and not page.is_back]
    faces = (slot.face.whole(slot.piece.size) for slot in slots)
    credit = look.credit(look.pen(1).line(caption, 0, 0), *faces)
    caption = f"{caption}  ·  {credit}" if credit else caption
    registration = []
    if setup.machine_cut and not page.is_back and slots[0].piece.stock != "page":
        cut, registration = [], [cutter.marks(page.sheet.size)]
    clearing, ruler = _footer(page, max(other.number for other in pages), setup, look, caption)
    # These stay on the cards, so in colour they are only a deep tone of the ground.
    soft = cut and look.ink == "colour" and cut[0].face.ground != WHITE
    ticks = mix(look.dark, cut[0].face.ground, 0.3) if soft else look.dark
    folds = [slot for slot in slots if slot.folded and slot.side == "back"]
    return Group(
        [
            Shape(_marks(cut, setup.bleed + MARGIN_MARK, page.sheet), None, look.dark, hairline),
            clearing,  # it hides marks that would cross the ruler, but never the bleed
            *_backdrops(slots, setup.bleed),
            decor(ruler) if page.is_back or _bleeds_on_ruler(page.sheet, setup) else ruler,
            *(_placed(slot, slot.face.art) for slot in slots),
            Shape(_marks(cut, 0, page.sheet), None, ticks, hairline),
            *(_placed(slot, _fold(slot, look)) for slot in folds),
            *registration,
            *_sticker_heading(page.sheet, setup, look),
        ]
    )


def _sticker_heading(sheet: Sheet, setup: Setup, look: Look) -> list[Group]:
    """Say under a sheet's stickers what they are, unless that would fall on labels or a mark."""
    y = max(slot.box.y + slot.box.height for slot in sheet.slots) + 12
    if sheet.slots[0].piece.stock != "sticker" or setup.labels or y > sheet.size[1] - 60:
        return []
    x, room = sheet.size[0] / 2, sheet.size[0] - 2 * setup.margin - 20
    return [
        look.pen(7, "display", "centre").line(sheet.slots[0].piece.section, x, y, room),
        look.pen(4, align="centre").paragraph(look.say("print.stickers"), x, y + 2, room),
    ]


def _bleeds_on_ruler(sheet: Sheet, setup: Setup) -> bool:
    """Whether a ground or pattern lies under the ruler's words, as it may on a full sheet."""
    boxes = (slot.box for slot in sheet.slots)
    gaps = (box.x if sheet.ruler == "left" else sheet.size[1] - box.y - box.height for box in boxes)
    return min(gaps) - setup.bleed < setup.margin + RULER_BAND - 1


def _placed(slot: Slot, node: Node) -> Group:
    """Move and turn a piece's drawing into its place on the sheet."""
    x, y, width, height = slot.box
    return put(
        node, x + width * (slot.turn in (90, 180)), y + height * (slot.turn >= 180), turn=slot.turn
    )


def _backdrops(slots: Sequence[Slot], bleed: float) -> list[Group]:
    """Draw every ground, then every pattern: a ground laid over a pattern
    would leave a hairline.
    """
    layers = [(slot, node) for slot in slots for node in _backdrop(slot, bleed).children]
    layers.sort(key=lambda layer: isinstance(layer[1], Group))
    return [_placed(slot, node) for slot, node in layers]


def _backdrop(slot: Slot, bleed: float) -> Group:
    """Draw one face's ground with its bleed, which stops at a fold."""
    width, height = slot.piece.size
    left = 0 if slot.folded and slot.side == "back" else bleed
    right = 0 if slot.folded and slot.side == "front" else bleed
    return slot.face.backdrop(-left, -bleed, left + width + right, height + 2 * bleed)


def _fold(slot: Slot, look: Look) -> Shape:
    """Draw the fold line between a piece's front and back."""
    return fold_line(outlines.polyline(0, slot.piece.size[1] * 1j), look)


def _marks(slots: Sequence[Slot], reach: float, sheet: Sheet) -> Outline:
    """Return a cross at each corner to cut. An arm that points at bare margin is `reach` long."""
    corners: dict[complex, None] = {}
    for slot in slots:
        x, y, width, height = slot.box
        for across, down in ((0, 0), (1, 0), (0, 1), (1, 1)):
            along = down if slot.turn else across
            if not (slot.folded and along == (slot.side == "front")):
                corners[complex(round(x + across * width, 3), round(y + down * height, 3))] = None

    def bare(point: complex) -> bool:
        return not any(
            x - 0.5 < point.real < x + width + 0.5 and y - 0.5 < point.imag < y + height + 0.5
            for x, y, width, height in (slot.box for slot in sheet.slots)
        )

    marks = Outline("", ())
    for corner in corners:
        for way in (1, 1j, -1, -1j):
            long = reach and bare(corner + way * TICK) and bare(corner + way * reach)
            if long or not reach:
                marks += outlines.polyline(corner, corner + way * (reach or TICK))
    return marks


def _footer(page: SheetSide, sheets: int, setup: Setup, look: Look, caption: str) -> list[Group]:
    """Draw the caption, and a ruler that shows whether the printer has shrunk the page."""
    width, height = page.sheet.size
    on_labels = setup.labels and page.sheet.slots[0].piece.stock == "sticker"
    margin = min(setup.margin, 6.35) if on_labels else setup.margin
    start = MARKS_CLEAR if setup.machine_cut else margin + 4
    along = (width if page.sheet.ruler == "bottom" else height) - 2 * start
    length = 100 if along > 170 else 50 if along > 100 else 30
    ruler = outlines.polyline(-0.2j, length - 0.2j)
    for mm in range(0, length + 1, 5):
        ruler += outlines.polyline(mm - 0.2j, complex(mm, -1.3 if mm % 10 else -2.4))
    say = look.say
    sheet = say("print.sheet", number=page.number, total=sheets)
    parts = [say("print.ruler", length=length), caption, sheet]
    if setup.sets > 1 and page.sheet.set:
        parts.append(say("print.set", number=page.sheet.set))
    text, pen = "  ·  ".join(parts), look.pen(2.2)
    used = min(along, length + 2 + pen.width(text))
    clearing: list[Node] = [Shape(outlines.box(-0.5, -2.8, used + 1, 2.8), WHITE)]
    ink: list[Node] = [
        Shape(ruler, None, look.dark, 0.305, round_ends=False),
        pen.line(text, length + 2, -0.6, along - length - 2),
    ]

    def place(nodes: list[Node]) -> Group:
        if page.sheet.ruler == "bottom":
            footer = put(nodes, start, height - margin)
        else:
            footer = put(nodes, margin, start, turn=90)
        if not page.is_back:
            return footer
        # On the back it lies behind the front's ruler, where it is sure to be clear of the pieces.
        if flips_sideways(page.sheet.size, setup.sides) == (page.sheet.ruler == "left"):
            footer = put(footer, width, height, turn=180)
        return put(footer, *setup.back_offset)

    return [place(clearing), place(ink)]


def _instructions(pages: Sequence[SheetSide], setup: Setup, look: Look) -> Group:
    """Draw the first page of a PDF for two-sided printing by hand: how to turn the stack."""
    backs = sum(page.is_back for page in pages)
    last_front = len(pages) - backs

    def span(first: int, last: int) -> str:
        return f"{first}–{last}" if last > first else str(first)

    column = Column(look, 5.2, 0, 0, PAGE[0])
    column.heading(look.say("print.manual"))
    blanks = {
        "fronts": span(2, backs + 1),
        "backs": span(last_front + 1, len(pages)),
        "singles": span(backs + 2, last_front),
    }
    steps = {"fronts": backs, "stack": backs, "turn": backs, "backs": backs}  # and their pages
    if backs == 1:
        del steps["stack"]
    if last_front > backs + 1:  # kept out of the stack, or they would go through again
        steps["singles"] = last_front - backs - 1
    for number, (key, count) in enumerate(steps.items(), 1):
        column.step(number, look.say.counted(f"print.manual_{key}", count, sheets=backs, **blanks))
        column.y += 3
    y = column.y + 14
    nodes: list[Node] = [
        # The sheet swings about the dashed line, and its top stays at the top.
        fold_line(outlines.polyline(complex(95, y + 2), complex(95, y + 58)), look),
        Shape(outlines.curve(*(p + y * 1j for p in _SWING)), None, look.dark, 1.2),
        arrow(_SWING[-1] + y * 1j - 0.3 - 0.3j, _SWING[-1] + y * 1j + 3 + 3j, 3, look, "chocolate"),
    ]
    for x in (51, 99):
        nodes.append(look.outlined(outlines.box(x, y, 40, 56), "white"))
        nodes.append(arrow(complex(x + 20, y + 14), complex(x + 20, y + 3), 2.4, look))
    nodes += [
        look.outlined(outlines.box(55 + n % 3 * 10.7, y + 18 + n // 3 * 16, 10.7, 16), "sky", 0.35)
        for n in range(6)
    ]
    column.y = y + 66
    column.paragraph(look.say("print.manual_try"))
    scale = min(1, (setup.paper[0] - 24) / PAGE[0], (setup.paper[1] - 24) / column.y)
    return put(column.nodes + nodes, (setup.paper[0] - scale * PAGE[0]) / 2, 12, scale)
