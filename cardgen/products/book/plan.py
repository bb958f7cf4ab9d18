"""Plan a puzzle book with its solutions, or one for each pupil with a key for the teacher."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import ceil

from msgspec import structs

from cardgen.document import Advice, Cards, Document, Drawing, PageToDraw, already_drawn
from cardgen.draw.phrases import Phrases
from cardgen.draw.scene import Group
from cardgen.errors import Fix, InputError, Note, about, counted
from cardgen.inputs.setup import setup_for
from cardgen.inputs.theme_file import own_phrases, read_theme
from cardgen.model.binding import BOOKLETS, PAGES_A_SHEET, Binding
from cardgen.press.effort import Effort
from cardgen.press.pdf import PdfPage
from cardgen.products.book import BookSettings, journey
from cardgen.products.book import pages as drawn
from cardgen.products.book.contents import Contents
from cardgen.products.book.readers import readers_for
from cardgen.products.book.solutions import Solutions
from cardgen.record.build import Claims
from cardgen.settings import SheetSettings
from cardgen.workers import Workers
from cardgen.worksheets.kind import DealtSheet
from cardgen.worksheets.sheet_grower import SheetGrower
from cardgen.worksheets.sheet_set import SheetSet, theme_of

FRONT_PAGES, OTHER_PAGES = 2, 4  # before the puzzles; those, the party and the certificate
FOLDED_MARGIN, LEAST_FOLDED_MARGIN = 7.0, 2
_FOLD = "Keep the sheets in order, fold them with the cover outside, and staple the fold."
_HOW = {
    "long-edge": "Two-sided, flipped on the long edge.",
    "short-edge": "Two-sided, flipped on the short edge.",
    "fronts": "One-sided.",
    "booklet": "Two-sided, flipped on the short edge, with the printer's own booklet setting off. "
    + _FOLD,
    "booklet-manual": "Print pages 1 to {fronts}. Put those sheets back so that the first goes "
    "through first, turned over their short edge, and print the rest. Try one sheet first. "
    + _FOLD,
}


def plan(settings: BookSettings, seed: int, workers: Workers) -> Document:
    """Choose and deal every puzzle of every book."""
    if settings.sides not in PAGES_A_SHEET:
        fix = Fix("Use {sides}, or one-sided pages with no backs.", sides="booklet")
        raise InputError("A book is not printed that way.", "sides", fix)
    notes: list[Note] = []
    readers, of_a_page = readers_for(settings, seed, notes), _settings_of_a_page(settings)
    with about("theme"):
        own = own_phrases(read_theme(settings.theme).text, settings.lang)
    own |= own_phrases(settings.text, settings.lang)
    contents = Contents(of_a_page, seed, Phrases(settings.lang, own, settings.translation))
    books = contents.deal_to(readers)
    sheets = [sheet for book in books for sheet in book]
    look = sheets[0].kind.look
    title = settings.title or look.say("book.title")
    with about("title"):
        look.pen(1, "display").width(title)
    return Books(
        product="handout",
        file_stem=f"book-{seed}",
        seed=seed,
        title=title,
        key_title=look.say("book.solutions"),
        theme=theme_of(sheets),
        setup=setup_for(of_a_page, paper=settings.paper),
        notes=[*notes, *contents.closing_notes()],
        grower=SheetGrower(sheets, workers),
        books=books,
        binding=Binding(
            settings.pages,
            settings.sides in BOOKLETS,
            not settings.roster,
            is_story=True,
            messages=tuple(map(contents.message, readers)),
        ),
    )


def _settings_of_a_page(settings: BookSettings) -> BookSettings:
    """Return the settings with one page's size and margin. A booklet's is half of its paper."""
    if settings.sides not in BOOKLETS:
        return structs.replace(
            settings, margin=SheetSettings().margin if settings.margin is None else settings.margin
        )
    margin = FOLDED_MARGIN if settings.margin is None else settings.margin
    if margin < LEAST_FOLDED_MARGIN:
        fix = Fix("Use {margin} or more.", margin=LEAST_FOLDED_MARGIN)
        raise InputError("With so small a margin, words would run into the fold.", "margin", fix)
    short, long = sorted(settings.paper)
    return structs.replace(settings, paper=(long / 2, short), margin=margin)


@dataclass(kw_only=True)
class Books(Document):
    """One book with its solutions inside, or one for each pupil, one after another."""

    books: Sequence[Sequence[DealtSheet]]
    binding: Binding

    def draw(self, cards: Cards) -> Drawing:
        inside, certificate = self.binding.solutions_inside, self.binding.puzzles + OTHER_PAGES
        sheets = [sheet for book in self.books for sheet in book]
        first = certificate + 1 if inside else 1
        paper = None if inside else self.setup.paper  # a teacher's key is not folded
        puzzles = SheetSet(
            sheets, cards, self.key_title, key=Solutions, key_starts_on=first, key_paper=paper
        )

        def last_page() -> int:
            """Of each book, before any that are left over. Solutions count once they are drawn."""
            return puzzles.key.number if inside else certificate

        def pages() -> Iterator[PageToDraw]:
            for index, book in enumerate(self.books):
                yield from self._up_to_certificate(book, puzzles, index * self._padded(certificate))
                # The solutions come last, so that earlier pages are written while lines grow.
                yield from map(already_drawn, puzzles.key_pages() if inside else ())
                for number in range(last_page() + 1, self._padded(last_page()) + 1):
                    yield partial(self._plain_page, book, puzzles, number)

        def claims() -> Claims:
            solutions = range(certificate + 1, last_page() + 1)
            return replace(puzzles.claims(), binding=self.binding, key_inside=solutions)

        return Drawing(
            pages(),
            claims,
            lambda: self._advice(self._padded(last_page())),
            key=None if inside else puzzles.key_pages(),
            pages_in_a_booklet=None if inside else self._padded(certificate),
        )

    def answers_to(self, number: int, cards: Cards) -> PdfPage | None:
        each = self._padded(self.binding.puzzles + OTHER_PAGES)
        book, page = divmod(number - 1, each)
        if book >= len(self.books) or not 0 <= page - FRONT_PAGES < self.binding.puzzles:
            return None
        sheet = self.books[book][page - FRONT_PAGES]
        return SheetSet([sheet], cards, self.key_title, key=Solutions).key_alone()

    def _padded(self, pages: int) -> int:
        """Return the pages that a book has once its last sheet of paper is filled."""
        on_a_sheet = PAGES_A_SHEET[self.setup.sides]
        return ceil(pages / on_a_sheet) * on_a_sheet

    def _up_to_certificate(
        self, book: Sequence[DealtSheet], puzzles: SheetSet, pages_before: int
    ) -> Iterator[PageToDraw]:
        """Yield one book's pages: its cover, map, puzzles, party and certificate."""
        yield from (partial(self._plain_page, book, puzzles, n + 1) for n in range(FRONT_PAGES))
        for number, sheet in enumerate(book, pages_before + FRONT_PAGES + 1):
            caption = sheet.kind.look.say("book.puzzle", number=sheet.pupil.code)
            bookmark = sheet.pupil.name if len(self.books) > 1 else caption
            yield from puzzles.pages(sheet, number, bookmark)
        for number in (OTHER_PAGES - 1, OTHER_PAGES):
            yield partial(self._plain_page, book, puzzles, len(book) + number)

    def _plain_page(self, book: Sequence[DealtSheet], puzzles: SheetSet, number: int) -> PdfPage:
        """Draw a page that is no puzzle: the cover, map, party or certificate, or one to colour."""
        page, name = self.books[0][0].kind.page, book[0].pupil.name
        scene: Group
        if number == 1:
            scene = drawn.cover(page, self.title, name, book)
        elif number == FRONT_PAGES:
            scene = journey.journey_map(page, book)
        elif number == len(book) + OTHER_PAGES - 1:
            scene = journey.party(page, book)
        elif number == len(book) + OTHER_PAGES:
            scene = drawn.certificate(page, name, len(book))
        else:
            scene = drawn.to_colour(page, number, book[number % len(book)].pupil.scene)
        return puzzles.finisher.page(scene, page.size, (name or self.title,))

    def _advice(self, pages_in_each: int) -> Advice:
        """Say how many sheets the books take, and how to print them."""
        sheets, how = pages_in_each // PAGES_A_SHEET[self.setup.sides], _HOW[self.setup.sides]
        how = how.format(fronts=sheets * len(self.books))
        if not self.binding.solutions_inside:
            how += f" Each pupil's book is {counted(sheets, 'sheet')}."
        return Advice(Effort(sheets * len(self.books)), Note(how))
