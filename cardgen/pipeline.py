"""The one way from a document to its files: grow, draw, record, prove, write. Also its preview."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import islice
from typing import NamedTuple

from cardgen.document import Advice, Cards, Document, Drawing
from cardgen.errors import Note
from cardgen.model.base import Size
from cardgen.model.binding import BOOKLETS
from cardgen.model.card import Card
from cardgen.model.record import Record
from cardgen.press.booklet import fronts_first, imposed
from cardgen.press.listing import Lister
from cardgen.press.pdf import PdfPage, write_pdf
from cardgen.press.two_up import two_up
from cardgen.proof.prove import Prover, draw_originals
from cardgen.proof.references import references
from cardgen.proof.report import Report
from cardgen.record.build import build_record
from cardgen.record.find import attachments
from cardgen.workers import Workers, shared_out

_DUPLEX = {
    "long-edge": "DuplexFlipLongEdge",
    "short-edge": "DuplexFlipShortEdge",
    "booklet": "DuplexFlipShortEdge",
}


@dataclass(frozen=True)
class Printout:
    """A document as PDFs in memory, with its record."""

    pdf: bytes
    key: bytes | None
    record: Record
    advice: Advice


class Preview(NamedTuple):
    """One page of a document, and its answers if it has any."""

    page: PdfPage
    answers: PdfPage | None
    number: int  # of that page
    pages: int
    advice: Advice


def proved(document: Document, workers: Workers) -> tuple[Printout, Report]:
    """Print the document and prove it. A tangle that fails is grown again, and so is tried anew."""
    originals = draw_originals(document.pictures_to_prove(), workers)
    earlier: dict[str, Card] = {}

    def attempt(cards: Cards) -> tuple[Printout, Report]:
        # After a tangle is grown again, only the pages that show it need another look.
        def changed() -> set[str] | None:
            return {id for id in cards if earlier[id] != cards[id]} if earlier else None

        prover = Prover(workers, originals, changed)
        made = printed(document, cards, workers, prover)
        report = prover.prove(made.pdf, made.record, made.key)
        earlier.update(cards)
        return made, report

    return document.grower.until_proved(attempt) if document.grower else attempt({})


def printed(document: Document, cards: Cards, workers: Workers, prover: Prover) -> Printout:
    """Write the document's PDF, its key and its record. Pages go one at a time, to spare memory."""
    workers.progress("Drawing", 0, 1)
    drawing, setup, theme = document.draw(cards), document.setup, document.theme
    images = _start_side_images(drawing.sides, workers)  # they are made while pages are written
    lister = Lister(theme, not document.is_cut_up, workers)
    sizes, key_sizes = list[Size](), list[Size]()

    @cache
    def record() -> Record:
        return build_record(
            document.product, document.seed, setup, theme, drawing.claims(),
            pages=sizes, key_pages=key_sizes, printed=lister.printed(), images=images(),
        )  # fmt: skip

    def in_the_key() -> Mapping[str, bytes]:
        """The record holds the answers, so it travels in the key, not with the pupils' pages."""
        prover.start(pdf, record())
        return attachments(record(), pdf)

    pages = _measured(lister.watch(draw() for draw in drawing.pages), sizes)
    if setup.sides in BOOKLETS:
        pages = _as_booklets(pages, drawing.pages_in_a_booklet)
    if setup.sides == "booklet-manual":
        pages = fronts_first(pages)
    if setup.up == 2:
        pages = two_up(pages)
    duplex = _DUPLEX.get(setup.sides, "Simplex") if drawing.has_backs else "Simplex"
    if drawing.key is None:
        pdf = write_pdf(pages, document.title, theme.lang, duplex, lambda: attachments(record()))
        key = None
    else:
        pdf = write_pdf(pages, document.title, theme.lang, duplex)
        answers = _measured(lister.watch(drawing.key, key=True), key_sizes)
        key = write_pdf(answers, document.key_title, theme.lang, attached=in_the_key)
    workers.progress("Drawing", 1, 1)
    return Printout(pdf, key, record(), _advice(document, drawing))


def preview(document: Document, number: int) -> Preview:
    """Draw the page nearest to that number, from 1, as it is read. It is not proved."""
    cards = document.cards_for_preview(number)
    drawing = document.draw(cards)
    pages = list(drawing.pages)
    number = min(max(number, 1), len(pages))
    page, answers = pages[number - 1](), document.answers_to(number, cards)
    return Preview(page, answers, number, len(pages), _advice(document, drawing))


def _advice(document: Document, drawing: Drawing) -> Advice:
    """Return the drawing's advice, with the document's own notes first."""
    advice = drawing.advice()
    notes: list[Note] = [*document.notes, *advice.notes]
    return Advice(advice.effort, advice.how_to_print, notes)


def _measured(pages: Iterable[PdfPage], sizes: list[Size]) -> Iterator[PdfPage]:
    """Yield the same pages, adding the size of each to `sizes`."""
    for page in pages:
        sizes.append(page.size)
        yield page


def _as_booklets(pages: Iterator[PdfPage], pages_in_each: int | None) -> Iterator[PdfPage]:
    """Yield the sheets' sides of one booklet after another, each of so many pages."""
    while booklet := list(islice(pages, pages_in_each)):
        yield from imposed(booklet)


def _start_side_images(
    sides: Mapping[str, PdfPage], workers: Workers
) -> Callable[[], dict[str, bytes]]:
    """Set the workers making a small image of each side, and return a way to wait for them.

    They are drawn apart from the sheets, so that a fault in laying out cannot vouch for itself.
    """
    if not sides:
        return dict
    pdf, numbered = write_pdf(sides.values(), compressed=False), [*enumerate(sides)]
    shares = [(pdf, share) for share in shared_out(numbered, 2 * workers.jobs)]
    parts = workers.start("", references, shares)

    @cache
    def collect() -> dict[str, bytes]:
        images = {key: image for part in parts for key, image in part.items()}
        return {key: images[key] for key in sides}

    return collect
