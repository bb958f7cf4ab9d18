"""Draw dealt sheets and their key, and gather what the record must say of them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from msgspec import structs

from cardgen.document import Cards, PageToDraw
from cardgen.draw.look import Look
from cardgen.draw.scene import Group
from cardgen.draw.thicken import Thickener
from cardgen.model.base import Size
from cardgen.model.record import Plan
from cardgen.model.theme import Theme
from cardgen.model.worksheet import Answer, Worksheet, Worksheets
from cardgen.press.pdf import PdfPage
from cardgen.record.build import Claims
from cardgen.tangles.fitting import POKER
from cardgen.worksheets.key import Key
from cardgen.worksheets.kind import DealtSheet
from cardgen.worksheets.layout import Layout
from cardgen.worksheets.sheet import SheetPage

UNCUT = Plan(POKER, 1, 1)  # every record has a plan, though only a game's means anything


def theme_of(sheets: Sequence[DealtSheet]) -> Theme:
    """Return the first sheet's theme, with the pictures of them all."""
    pictures = {each.name: each for sheet in sheets for each in sheet.kind.pictures_in(sheet.deal)}
    return structs.replace(sheets[0].kind.look.theme, pictures=tuple(pictures.values()))


class Finisher:
    """Makes a scene a page: with any credit that it owes, and no hairline for a copier to lose."""

    def __init__(self, look: Look, margin: float) -> None:
        self._look, self._margin, self._thicken = look, margin, Thickener()

    def page(self, scene: Group, size: Size, bookmarks: tuple[str, ...] = ()) -> PdfPage:
        """Make a scene a page."""
        scene = self._look.credited(scene, size, self._margin)
        return PdfPage(
            size, self._thicken(scene) if self._look.ink == "black" else scene, bookmarks
        )


class SheetSet:
    """Sheets of any kinds and levels, with their tangles: those of a class set, or of a book."""

    def __init__(
        self, sheets: Sequence[DealtSheet], cards: Cards, key_title: str,
        *, key: type[Key] = Key, key_starts_on: int = 1, key_paper: Size | None = None,
    ) -> None:  # fmt: skip
        first = sheets[0].kind
        self.sheets, self.cards = sheets, cards
        self.finisher = Finisher(first.look, first.page.margin)
        setup = structs.replace(first.setup, paper=key_paper or first.setup.paper, up=1)
        self.key = key(Layout(first.look, setup, False), key_title, key_starts_on)
        self._drawn: dict[str, list[SheetPage]] = {}  # by code

    def pages(self, sheet: DealtSheet, first: int, bookmark: str) -> list[PageToDraw]:
        """Return one sheet's pages, of which the first has that number in its PDF."""
        return [partial(self._page, sheet, first, n, bookmark) for n in range(sheet.kind.pages)]

    def _page(self, sheet: DealtSheet, first: int, index: int, bookmark: str) -> PdfPage:
        """Draw one page of a sheet, and keep only what the record needs of it."""
        if (code := sheet.pupil.code) not in self._drawn:
            self._drawn[code] = sheet.draw(self.cards, first)
        page = self._drawn[code][index]
        self._drawn[code][index] = replace(
            page, nodes=[], corrections=[]
        )  # only its claims are kept
        return self.finisher.page(Group(page.nodes), sheet.kind.page.size, (bookmark,))

    def key_pages(self) -> Iterator[PdfPage]:
        """Draw the pages of the key."""
        for scene in self.key.pages(self.sheets, self.cards):
            yield self.finisher.page(scene, self.key.page.size)

    def key_alone(self) -> PdfPage:
        """Draw the last page of the key, cut short below its answers, for a preview."""
        *_, scene = self.key.pages(self.sheets, self.cards)
        return self.finisher.page(scene, (self.key.page.size[0], self.key.bottom + 10))

    def claims(self) -> Claims:
        """Return what is on the sheets and the key, once all their pages have been drawn."""
        drawn = [self._drawn[sheet.pupil.code] for sheet in self.sheets]
        sheets = tuple(self._recorded(index, pages) for index, pages in enumerate(drawn))
        return Claims(
            UNCUT,
            pieces=tuple(entry for pages in drawn for page in pages for entry in page.entries),
            levels=tuple({sheet.level.name: sheet.level for sheet in self.sheets}.values()),
            worksheets=Worksheets(self.sheets[0].kind.name, sheets),
        )

    def _recorded(self, index: int, pages: list[SheetPage]) -> Worksheet:
        """Return one sheet as the record holds it, with the places of its answers in the key."""
        sheet, block, questions = self.sheets[index], self.key.blocks[index], pages[0].questions
        pupil, row = sheet.pupil, self.key.rows[index] if self.key.rows else None
        answers = (
            Answer(
                answer.cards, answer.routes, area.box, answer.asked, answer.right,
                questions[n].box if questions else None, row.cells[n].box if row else None,
            )
            for n, (answer, area) in enumerate(block.answers)
        )  # fmt: skip
        return Worksheet(
            pupil=pupil.unique_name,
            name=pupil.name,
            code=pupil.code,
            level=pupil.level.name,
            page=pages[0].number,
            prompts=tuple(pages[0].prompts),
            key_page=block.page,
            key_heading=block.heading.box,
            answers=tuple(answers),
            figures=block.figures,
            kind=sheet.kind.name,
            pages=len(pages),
            pieces=tuple(entry.id for page in pages for entry in page.entries),
            limits=sheet.level,
            listings=tuple(listed for page in pages for listed in page.listings),
            questions=sheet.deal.questions,
            grid_page=row.page if row else None,
            grid_heading=row.heading.box if row else None,
            week=pupil.week,
            topic=sheet.kind.own_topic,
            prize=pages[0].prize,
        )
