"""Tell a user how to print a game, and what would take less paper."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from cardgen.draw.small_print import small_print
from cardgen.errors import Fix, Note, counted, warning
from cardgen.games.game import Deck
from cardgen.licorice.fitting import POKER
from cardgen.make.printout import Printout
from cardgen.model.setup import Setup
from cardgen.options.definitions import Options
from cardgen.press.sheets import lay_out
from cardgen.press.sides import Page
from cardgen.tables import GAMES
from cardgen.values import paper_name

_HOW = {
    "long-edge": "two-sided, flipped on the long edge",
    "short-edge": "two-sided, flipped on the short edge",
    "manual": "one side at a time, as page 1 explains (it needs no printing)",
    "fold": "one-sided, then fold each card on its dashed line and glue it",
    "fronts": "one-sided",
}
_SIZING = {"players", "cards", "designs", "copies", "card_size"}  # a pocket game may not hold them


def how_to_print(printout: Printout) -> Note:
    setup, pages = printout.record.setup, printout.pages
    two_sided = any(entry.back for entry in printout.record.pieces)
    how = f"At actual size (100%), {_HOW[setup.sides if two_sided else 'fronts']}."
    sticky = [
        n
        for n, page in enumerate(pages, 1)
        if any(s.piece.stock == "sticker" for s in page.sheet.slots)
    ]
    if sticky:
        stock = "sticky paper"
        if setup.labels:
            stock = f"{setup.labels.name} labels ({paper_name(setup.labels.paper)})"
        listed = ", ".join(map(str, sticky))
        where = f"{'pages' if len(sticky) > 1 else 'page'} {listed}"
        how += f" The stickers ({where}) are optional and go on {stock}."
    if printout.record.cards and setup.sides != "fold" and two_sided:
        fix = Fix("Lines show through thin paper: use card, or {sides}.", sides="fold")
        return Note(how, "sides", fix)
    return Note(how)


def notes_on(
    deck: Deck, setup: Setup, pages: Sequence[Page], whole: bool, options: Options
) -> list[Note]:
    """All that laying out has shown. A preview says it too, before anything is made."""
    slots = (slot for page in pages for slot in page.sheet.slots)
    cards = (slot.face.art for slot in slots if slot.piece.size == deck.plan.card_size)
    notes = [*small_print(deck.theme, cards), *_offset_notes(setup, pages, options)]
    return [*notes, *_cheaper_layouts(deck, setup, pages, options)] if whole else notes


def _offset_notes(setup: Setup, pages: Sequence[Page], options: Options) -> Iterator[Note]:
    right, down = setup.back_offset
    if "back_offset" not in options.given or not (right or down):
        return
    if not any(page.is_back for page in pages):
        if "back_offset" not in options.standing:
            cause = "No page is printed on the reverse of another, so the offset moves nothing."
            yield warning(cause, "back_offset")
        return
    across = f"{abs(right):g} mm {'left' if right < 0 else 'right'}"
    cause = f"The backs are moved {across} and {abs(down):g} mm {'up' if down < 0 else 'down'}."
    could_be_one = right % 1 == down % 1 == 0 and down > 0  # as in 1,5 for one and a half
    fix = Fix("A fraction takes a point: {back_offset}.", back_offset=f"{right:g}.{down:g},0")
    yield Note(cause, "back_offset", fix if could_be_one else "")


def _cheaper_layouts(
    deck: Deck, setup: Setup, pages: Sequence[Page], options: Options
) -> Iterator[Note]:
    sheets = max(page.number for page in pages)
    if setup.sides == "fold":
        slots = (slot for page in pages for slot in page.sheet.slots)
        pieces = [slot.piece for slot in slots if slot.side == "front"]
        fewer = len(lay_out(pieces, replace(setup, sides="manual")))
        if fewer < sheets:
            cause = f"Turning the stack by hand takes {counted(fewer, 'sheet')}, and less glue."
            yield Note(cause, "sides", Fix("Use {sides}.", sides="manual"))
    usual_size = not options.given & _SIZING and len(options.names) <= 8
    if deck.plan.edition == "full" and usual_size and (pocket := GAMES[deck.game].pocket_sheets):
        each = pocket + (deck.theme.own_pictures or deck.plan.card_size[0] > POKER[0])
        if each * setup.sets < sheets:
            cause = f"The pocket edition takes at most {each} one-sided sheets, and no glue."
            yield Note(cause, "edition", Fix("Make it with {edition}.", edition="pocket"))
