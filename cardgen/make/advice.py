"""Tell a user how to print a game, and what would take less paper."""

from collections.abc import Iterator

from msgspec.structs import replace

from cardgen.errors import Fix, Note, counted, warning
from cardgen.make.printout import Printout
from cardgen.model.setup import Setup
from cardgen.options.definitions import Options
from cardgen.press.sheets import lay_out
from cardgen.tables import GAMES
from cardgen.values import paper_name

_HOW = {
    "long-edge": "two-sided, flipped on the long edge",
    "short-edge": "two-sided, flipped on the short edge",
    "manual": "one side at a time, as page 1 explains (it needs no printing)",
    "fold": "one-sided, then fold each card on its dashed line and glue it",
    "fronts": "one-sided",
}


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


def offset_notes(setup: Setup, has_backs: bool, options: Options) -> Iterator[Note]:
    right, down = setup.back_offset
    if "back_offset" not in options.given or not (right or down):
        return
    if not has_backs:
        cause = "No page is printed on the reverse of another, so the offset moves nothing."
        yield warning(cause, "back_offset")
        return
    across = f"{abs(right):g} mm {'left' if right < 0 else 'right'}"
    cause = f"The backs are moved {across} and {abs(down):g} mm {'up' if down < 0 else 'down'}."
    could_be_one = right % 1 == down % 1 == 0 and down > 0  # as in 1,5 for one and a half
    fix = Fix("A fraction takes a point: {back_offset}.", back_offset=f"{right:g}.{down:g},0")
    yield Note(cause, "back_offset", fix if could_be_one else "")


def cheaper_layouts(printout: Printout, sheets: int) -> Iterator[Note]:
    record = printout.record
    if record.partial:
        return
    if record.setup.sides == "fold":
        slots = (slot for page in printout.pages for slot in page.sheet.slots)
        pieces = [slot.piece for slot in slots if slot.side == "front"]
        fewer = len(lay_out(pieces, replace(record.setup, sides="manual")))
        if fewer < sheets:
            cause = f"Turning the stack by hand takes {counted(fewer, 'sheet')}, and less glue."
            yield Note(cause, "sides", Fix("Use {sides}.", sides="manual"))
    if record.plan.edition == "full" and (pocket := GAMES[record.game].pocket_sheets):
        each = pocket + record.theme.own_pictures
        if each * record.setup.sets < sheets:
            cause = f"The pocket edition takes at most {each} one-sided sheets, and no glue."
            yield Note(cause, "edition", Fix("Make it with {edition}.", edition="pocket"))
