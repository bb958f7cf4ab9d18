"""Make a puzzle book with its solutions, or one for each pupil with a key for the teacher."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from msgspec import structs

from cardgen.books import pages as drawn
from cardgen.books.contents import Contents, readers_for
from cardgen.errors import Fix, InputError, Note, about, counted
from cardgen.files import check_writable
from cardgen.handouts.key import Key
from cardgen.handouts.sheet import Assignment, Cards, Kind
from cardgen.inputs.lists import check_choices
from cardgen.inputs.own_pictures import sized
from cardgen.make.handout import Preview, proved
from cardgen.make.printout import DUPLEX
from cardgen.make.records import carrying, key_path
from cardgen.make.result import Result, choose_seed, deliver, pdf_path
from cardgen.make.setup import setup_for
from cardgen.make.worksheets import Binder, kind_for
from cardgen.model.book import PAGES_A_SHEET, Binding
from cardgen.model.printed import Listing
from cardgen.model.record import Record
from cardgen.options.definitions import Options
from cardgen.pieces.piece import Size
from cardgen.press.booklet import imposed
from cardgen.press.listing import Lister
from cardgen.press.pdf import PdfPage, write_pdf
from cardgen.workers import Workers

FRONT, AROUND = 2, 3  # pages before the puzzles; those and the certificate
FOLDED_MARGIN, LEAST_FOLDED_MARGIN = 7.0, 2
_HOW = {
    "long-edge": "Two-sided, flipped on the long edge.",
    "short-edge": "Two-sided, flipped on the short edge.",
    "fronts": "One-sided.",
    "booklet": "Two-sided, flipped on the short edge, with the printer's own booklet setting off. "
    "Keep the sheets in order, fold them with the cover outside, and staple the fold.",
}


class Books(Binder):
    def __init__(self, books: Sequence[Sequence[Assignment]], options: Options) -> None:
        super().__init__([sheet for own in books for sheet in own])
        self.books, self.options, self.page = books, options, self.sheets[0].kind.page
        self.binding = Binding(options.pages, options.sides == "booklet", not options.roster)
        self.name = options.title or self.look.say("book.title")
        self.title = self.look.say("book.solutions")
        for sheet in self.sheets:  # a handout's words about fibs speak of its marking grid
            phrases = sheet.kind.look.say.phrases
            phrases["handouts.fibs_key"] = phrases["book.fibs_key"]
        with about("title"):
            self.look.pen(1, "display").width(self.name)

    def padded(self, pages: int) -> int:
        each = PAGES_A_SHEET[self.options.sides]
        return -(-pages // each) * each

    def leaf(self, own: Sequence[Assignment], number: int, cards: Cards, before: int) -> PdfPage:
        """Any page of one book but its solutions. `before` counts the earlier books' pages."""
        name, count = own[0].seat.name, len(own)
        if FRONT < number <= FRONT + count:
            (page,) = self.pages(sheet := own[number - FRONT - 1], cards, before + number)
            return replace(page, bookmarks=(name if self.books[1:] else sheet.seat.caption,))
        if number == 1:
            scene = drawn.cover(self.page, self.name, name, count)
        elif number == FRONT:
            scene = drawn.chart(self.page, count)
        elif number == count + AROUND:
            scene = drawn.certificate(self.page, name, count)
        else:
            scene = drawn.to_colour(self.page, number)
        return self.finished(scene, self.page.size, (name or self.name,))

    def printed(self, cards: Cards) -> tuple[bytes, bytes, Record]:
        inside, last = self.binding.solutions_inside, self.binding.puzzles + AROUND
        lister, sizes, records = Lister(self.theme, True), list[Size](), list[Record]()
        key = Key(self.key_page, self.title, last + 1 if inside else 1, marking=False)

        def leaves(own: Sequence[Assignment], before: int) -> Iterator[PdfPage]:
            """One at a time, so that the first are written while the last one's lines grow."""
            yield from (self.leaf(own, n, cards, before) for n in range(1, last + 1))
            solutions = [*self.key_pages(key, cards)] if inside else []
            yield from solutions
            filled = last + len(solutions)
            spare = range(filled + 1, self.padded(filled) + 1)
            yield from (self.leaf(own, n, cards, before) for n in spare)

        def read(own: Sequence[Assignment]) -> Iterator[PdfPage]:
            for page in lister.watch(leaves(own, len(sizes))):
                sizes.append(page.size)
                yield page

        def sides() -> Iterator[PdfPage]:
            for own in self.books:
                yield from imposed([*read(own)]) if self.binding.booklet else read(own)

        def attached(sheets: bytes | None = None) -> dict[str, bytes]:
            records.append(self._bound(self.record(key, sizes, lister), key))
            return carrying(records[0], sheets)

        lang, sides_are = self.look.theme.lang, self.options.sides
        duplex = DUPLEX.get("short-edge" if self.binding.booklet else sides_are, "Simplex")
        pdf = write_pdf(sides(), self.name, lang, duplex, attached if inside else dict)
        if inside:
            return pdf, pdf, records[0]
        answers = lister.watch(self.key_pages(key, cards), key=True)
        return pdf, write_pdf(answers, self.title, lang, attached=lambda: attached(pdf)), records[0]

    def _bound(self, record: Record, key: Key) -> Record:
        """Solutions inside the book are listed as its key's pages."""
        assert record.printed and record.handout
        printed, handout = record.printed, record.handout
        if self.binding.solutions_inside:
            solutions = range(self.binding.puzzles + AROUND + 1, key.number + 1)
            numbered = list(enumerate(printed.pages, 1))
            printed = structs.replace(
                printed,
                pages=tuple(Listing() if n in solutions else page for n, page in numbered),
                key_pages=tuple(page if n in solutions else Listing() for n, page in numbered),
            )
            handout = structs.replace(handout, key_pages=record.pages)
        asked = setup_for(self.options)
        setup = structs.replace(record.setup, paper=asked.paper, sides=asked.sides)
        parts = {"printed": printed, "handout": handout, "binding": self.binding, "setup": setup}
        return structs.replace(record, **parts)


def _books(options: Options, seed: int, notes: list[Note]) -> Books:
    if options.sides not in PAGES_A_SHEET:
        fix = Fix("Use {sides}, or one-sided pages with no backs.", sides="booklet")
        raise InputError("A book is not printed that way.", "sides", fix)
    check_choices(options)
    readers, own = readers_for(options, seed, notes), list[Note]()
    short, long = sorted(setup_for(options).paper)
    pages = replace(sized(options), given=options.given | {"ink"})  # in colour, unlike handouts
    if options.sides == "booklet":
        margin = options.margin if "margin" in options.given else FOLDED_MARGIN
        if margin < LEAST_FOLDED_MARGIN:
            fix = Fix("Use {margin} or more.", margin=LEAST_FOLDED_MARGIN)
            raise InputError(
                "With so small a margin, words would run into the fold.", "margin", fix
            )
        pages = replace(
            pages, paper=(long / 2, short), margin=margin, given=pages.given | {"margin"}
        )

    def kind(name: str, changed: Options) -> Kind:
        return kind_for(name, changed, seed, own)

    contents = Contents(pages, kind)
    books = Books(contents.sheets(readers), options)
    notes += dict.fromkeys(own)  # each kind of page says the same of a list or a picture
    notes += contents.closing_notes()
    return books


def book(options: Options, workers: Workers) -> Result:
    seed, notes = choose_seed(options), list[Note]()
    path = pdf_path(options, "book", seed)
    check_writable(key_path(path))
    books = _books(options, seed, notes)
    (pdf, key, record), report = proved(books, workers)
    pdfs, how = {path: pdf}, _HOW[options.sides]
    sheets = len(record.pages) // PAGES_A_SHEET[options.sides]
    if options.roster:
        pdfs[key_path(path)] = key
        how += f" Each pupil's book is {counted(sheets // len(books.books), 'sheet')}."
    return deliver(pdfs, record, report, options.force, sheets, Note(how), notes)


def preview(options: Options, number: int) -> Preview:
    """A page as it is read. The solutions are drawn, and so counted, only once they are reached."""
    books = _books(options, choose_seed(options), notes := list[Note]())
    last = options.pages + AROUND
    each = books.padded(last) if options.roster else last + 1
    if not options.roster and number > last:
        cards = {card.id: card for card in books.grower(Workers()).cards()}
        pages = [*books.key_pages(Key(books.key_page, books.title, last + 1, False), cards)]
        total = books.padded(last + len(pages))
        pages += (
            books.leaf(books.books[0], n, {}, 0) for n in range(last + len(pages) + 1, total + 1)
        )
        number = min(number, total)
        return Preview(pages[number - last - 1], None, number, total, notes)
    number = min(max(number, 1), each * len(books.books))
    own, page = books.books[(number - 1) // each], (number - 1) % each + 1
    sheet, cards, answers = own[page - FRONT - 1 : page - FRONT] if page > FRONT else [], {}, None
    if sheet:
        alone = Binder(sheet)
        cards = {card.id: card for card in alone.grower(Workers()).cards()}
        *_, answers = alone.key_pages(Key(books.key_page, books.title, marking=False), cards)
    return Preview(books.leaf(own, page, cards, 0), answers, number, each * len(books.books), notes)
