"""Tell a user how to print a game, what had no effect, and what would take less paper."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from cardgen.decks.deck import Deck
from cardgen.draw.scene import pictures_in
from cardgen.draw.small_print import small_print
from cardgen.errors import Fix, Note, counted, unused
from cardgen.model.setup import Setup
from cardgen.press.sheets import Slot, lay_out
from cardgen.press.sides import SheetSide
from cardgen.values import paper_name

_HOW = {
    "long-edge": "two-sided, flipped on the long edge",
    "short-edge": "two-sided, flipped on the short edge",
    "manual": "one side at a time, as page 1 explains (it needs no printing)",
    "fold": "one-sided, then fold each card on its dashed line and glue it",
    "fronts": "one-sided",
}


def _slots(sides: Sequence[SheetSide]) -> list[Slot]:
    """Return every place on these sheets that holds a piece's face."""
    return [slot for side in sides for slot in side.sheet.slots]


def how_to_print(setup: Setup, sides: Sequence[SheetSide]) -> Note:
    """Say what to choose in the print dialog, and which pages go on sticky paper."""
    two_sided = any(slot.side == "back" for slot in _slots(sides))
    how = f"At actual size (100%), {_HOW[setup.sides if two_sided else 'fronts']}."
    sticky = [
        str(number)
        for number, side in enumerate(sides, 1)
        if any(slot.piece.stock == "sticker" for slot in side.sheet.slots)
    ]
    if sticky:
        stock = "sticky paper"
        if setup.labels:
            stock = f"{setup.labels.name} labels ({paper_name(setup.labels.paper)})"
        where = f"{'pages' if len(sticky) > 1 else 'page'} {', '.join(sticky)}"
        how += f" The stickers ({where}) are optional and go on {stock}."
    if two_sided and setup.sides != "fold" and any(slot.piece.card for slot in _slots(sides)):
        fix = Fix("Lines show through thin paper: use card, or {sides}.", sides="fold")
        return Note(how, "sides", fix)
    return Note(how)


def notes_on(deck: Deck, setup: Setup, sides: Sequence[SheetSide]) -> list[Note]:
    """Return all that laying out has shown. A preview says it too, before anything is made."""
    cards = (slot.face.art for slot in _slots(sides) if slot.piece.size == deck.plan.card_size)
    return [
        *small_print(deck.theme, cards),
        *_offset_notes(setup, sides),
        *_unused_print_settings(_slots(sides)),
        *_unused_pictures(deck, _slots(sides)),
    ]


def _offset_notes(setup: Setup, sides: Sequence[SheetSide]) -> Iterator[Note]:
    """Yield a note on how the backs are moved, or that the offset moves nothing."""
    right, down = setup.back_offset
    if not (right or down):
        return
    if not any(side.is_back for side in sides):
        cause = "No page is printed on the reverse of another, so the offset moves nothing."
        yield unused("back_offset", cause)
        return
    across = f"{abs(right):g} mm {'left' if right < 0 else 'right'}"
    cause = f"The backs are moved {across} and {abs(down):g} mm {'up' if down < 0 else 'down'}."
    could_be_one = right % 1 == down % 1 == 0 and down > 0  # as in 1,5 for one and a half
    fix = Fix("A fraction takes a point: {back_offset}.", back_offset=f"{right:g}.{down:g},0")
    yield Note(cause, "back_offset", fix if could_be_one else "")


def _unused_print_settings(slots: Sequence[Slot]) -> Iterator[Note]:
    """Yield a note for each print setting that these pieces do not use."""
    if not any(slot.piece.kind == "box" for slot in slots):
        yield unused("thickness", "The thickness is only for the tuck box, which is not printed.")
    if not any(slot.piece.stock == "sticker" for slot in slots):
        for option in ("labels", "first_label"):
            yield unused(option, "No stickers are printed, so no labels are needed.")
    if not any(slot.piece.back for slot in slots):
        yield unused("sides", "These pieces have no backs.")
    if all(slot.piece.stock == "page" for slot in slots):
        yield unused("bleed", "Nothing here is cut out, so there is no bleed.")


def _unused_pictures(deck: Deck, slots: Sequence[Slot]) -> Iterator[Note]:
    """Yield a note for each of the user's pictures that these pieces do not show."""
    theme, faces = deck.theme, dict.fromkeys(slot.face for slot in slots)
    backs = (
        slot for slot in slots if slot.side == "back" and slot.piece.size == deck.plan.card_size
    )
    if not any(backs) and not any(slot.piece.kind == "box" for slot in slots):
        fix = Fix("For backs, print the cards with {sides}.", sides="long-edge")
        yield unused("back", "No card's back is printed, so nor is the picture for it.", fix)
    if not theme.forms:  # with questions, it is said as they are gathered
        yield unused("currency", "Only the topic of money has coins.")
    for options, pictures in (
        (("monsters",), theme.monsters),
        (("pictures", "names"), theme.pictures),
    ):
        shown = (picture for face in faces for picture in pictures_in(face.art))
        if pictures and not any(picture in pictures for picture in shown):
            yield from (unused(option, "None of these pieces shows them.") for option in options)


def cheaper_layouts(setup: Setup, sides: Sequence[SheetSide], pocket_sheets: int) -> Iterator[Note]:
    """Yield each way to print the whole game on fewer sheets."""
    sheets = max(side.number for side in sides)
    if setup.sides == "fold":
        pieces = [slot.piece for slot in _slots(sides) if slot.side == "front"]
        fewer = len(lay_out(pieces, replace(setup, sides="manual")))
        if fewer < sheets:
            cause = f"Turning the stack by hand takes {counted(fewer, 'sheet')}, and less glue."
            yield Note(cause, "sides", Fix("Use {sides}.", sides="manual"))
    if 0 < pocket_sheets * setup.sets < sheets:
        cause = f"The pocket edition takes at most {pocket_sheets} one-sided sheets, and no glue."
        yield Note(cause, "edition", Fix("Make it with {edition}.", edition="pocket"))
