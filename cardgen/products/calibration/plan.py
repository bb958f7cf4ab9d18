"""Plan the test sheet: its two sides, each a piece in the middle of its page."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from cardgen.document import Advice, Cards, Document, Drawing
from cardgen.draw.look import Look, built_in_art
from cardgen.draw.scene import put
from cardgen.draw.thicken import Thickener
from cardgen.errors import Fix, InputError, Note, unused
from cardgen.inputs.setup import setup_for
from cardgen.model.record import Entry, Place, Plan
from cardgen.model.setup import Setup
from cardgen.model.theme import Theme
from cardgen.press.effort import Effort
from cardgen.press.pdf import PdfPage
from cardgen.products.calibration import CalibrationSettings, sheet
from cardgen.record.build import Claims
from cardgen.resources import phrases, user_config
from cardgen.workers import Workers


def plan(settings: CalibrationSettings, seed: int, workers: Workers) -> Document:
    """Plan the sheet. Nothing on it is random, so it has no seed."""
    setup = setup_for(settings, ink="black")
    if any(side < least for side, least in zip(setup.paper, sheet.SMALLEST, strict=True)):
        fix = Fix("Use {paper} (a5) or larger.", paper="{:g}x{:g}".format(*sheet.SMALLEST))
        raise InputError("The test sheet does not fit that paper.", "paper", fix)
    return CalibrationDocument(
        product="calibration",
        file_stem="calibrate",
        seed=0,
        title=(phrases(settings.lang) | settings.translation)["calibrate.title"],
        theme=Theme(
            "cardgen", settings.lang, (), built_in_art("eaten"), translation=settings.translation
        ),
        setup=setup,
        notes=[*_notes(setup)],
        is_cut_up=True,
    )


def _is_two_sided(setup: Setup) -> bool:
    """Whether backs are printed behind fronts."""
    return setup.sides not in ("fold", "fronts")


def _notes(setup: Setup) -> Iterator[Note]:
    """Yield what to do with the offset that the test sheet gives."""
    if not _is_two_sided(setup):
        yield Note(f"Printing as '{setup.sides}' has no backs to line up.", "sides")
        yield unused("back_offset", "With no backs, the offset moves nothing.")
        return
    again = Fix("Run this again with {back_offset} {force} to confirm it.", back_offset="X,Y")
    yield Note("The sheet gives you an offset.", "back_offset", again)
    yield Note(
        "It also shows the edge.", "sides", Fix("If short, use {sides}.", sides="short-edge")
    )
    yield Note(f'To keep it, put the line back_offset = "X,Y" in {user_config()}')


@dataclass(kw_only=True)
class CalibrationDocument(Document):
    """The test sheet, ready to print."""

    def draw(self, cards: Cards) -> Drawing:
        setup, look, size = self.setup, Look(self.theme, "black"), sheet.size(self.setup)
        sides = {"front": (sheet.front(setup, look, _is_two_sided(setup)), (0.0, 0.0))}
        if _is_two_sided(setup):
            sides["back"] = sheet.back(setup, look), setup.back_offset
        pages, entries, alone = [], [], {}
        for number, (side, (art, offset)) in enumerate(sides.items(), 1):
            x, y = (round((setup.paper[n] - size[n]) / 2 + offset[n], 3) for n in (0, 1))
            alone[f"side/{side}"] = drawn = PdfPage(size, Thickener()(art))
            pages.append(partial(PdfPage, setup.paper, put(drawn.scene, x, y), (self.title,)))
            # Each side is a piece of its own: this back is upright, whichever edge flips.
            place = Place(number, x, y, 0, f"side/{side}")
            entries.append(Entry(f"calibration-{side}", "calibration", size, place, None))
        how = Note("On plain paper at actual size (100%), as page 1 explains.")
        claims = Claims(Plan(size, 1, 1), tuple(entries), partial=True)
        return Drawing(pages, lambda: claims, lambda: Advice(Effort(1), how), sides=alone)
