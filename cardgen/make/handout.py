"""Make a class set of worksheets and its key, or pages for the teacher."""

from collections.abc import Iterator
from typing import NamedTuple

from cardgen import values
from cardgen.draw.thicken import Thickener
from cardgen.errors import Fix, InputError, Note, counted, warning
from cardgen.files import check_writable
from cardgen.handouts.key import Key
from cardgen.handouts.seats import seats_for
from cardgen.handouts.sheet import Assignment, Brief, Cards
from cardgen.inputs.lists import check_choices
from cardgen.licorice.choices import dessert_count
from cardgen.licorice.fitting import POKER
from cardgen.make.printout import reference_images
from cardgen.make.records import carrying, key_path
from cardgen.make.result import Result, choose_seed, deliver, pdf_path
from cardgen.make.worksheets import MARGIN, Binder, brief_for, kind_for
from cardgen.model.card import Card
from cardgen.model.handout import Handout
from cardgen.model.record import Entry, Place, Record, of_sheets
from cardgen.model.theme import Theme
from cardgen.options.definitions import Options
from cardgen.press.listing import Lister
from cardgen.press.pdf import PdfPage, write_pdf
from cardgen.proof.prove import get_ready, prove
from cardgen.proof.report import Report
from cardgen.tables import KINDS, kind_module
from cardgen.workers import Workers

_FOR_PUPILS = ("roster", "pupils", "versions", "level")


class Preview(NamedTuple):
    page: PdfPage
    answers: PdfPage | None  # that pupil's part of the key
    number: int
    pages: int
    notes: list[Note]


def handout(kind: str | None, options: Options, workers: Workers) -> Result:
    name, seed = _kind(kind, options), choose_seed(options)
    path, how, notes = pdf_path(options, "handout", seed), "One-sided.", [*_unused(name, options)]
    if KINDS[name].for_pupils:
        check_writable(key_path(path))
        sheets = _class_set(name, options, seed, notes)
        (pdf, key, record), report = proved(Binder(sheets), workers)
        pdfs, each = {path: pdf, key_path(path): key}, len(record.pages) // len(sheets)
        how = f"One-sided, {counted(each, 'page')} for each pupil. Keep the answers yourself."
    else:
        pdf, record = _for_teacher(brief_for(name, options, seed, notes))
        pdfs, report = {path: pdf}, prove(pdf, record, workers)
    return deliver(pdfs, record, report, options.force, len(record.pages), Note(how), notes)


def preview(kind: str | None, options: Options, number: int = 1) -> Preview:
    """The page nearest to that number, unproved. Only its own sheet's lines are grown."""
    name, seed = _kind(kind, options), choose_seed(options)
    notes = [*_unused(name, options)]
    if not KINDS[name].for_pupils:
        pages = _teachers_pages(brief_for(name, options, seed, notes))[1]
        number = min(max(number, 1), len(pages))
        return Preview(pages[number - 1], None, number, len(pages), notes)
    sheets = _class_set(name, options, seed, notes)
    each = sheets[0].kind.pages
    number = min(max(number, 1), each * len(sheets))
    binder = Binder([sheet := sheets[(number - 1) // each]])
    cards = {card.id: card for card in binder.grower(Workers()).cards()}
    page, key = (
        binder.pages(sheet, cards, 1)[(number - 1) % each],
        Key(binder.key_page, binder.title),
    )
    *_, scene = key.pages([sheet], cards)
    size = key.page.size[0], key.bottom + MARGIN
    return Preview(page, binder.finished(scene, size), number, each * len(sheets), notes)


def _kind(typed: str | None, options: Options) -> str:
    """Left out, it is the first of the kinds that take the most of the options given."""
    implied = max(KINDS, key=lambda name: len(options.given.intersection(KINDS[name].options)))
    try:
        return values.choice(KINDS)(typed or implied)
    except InputError as error:
        raise error.within("The kind of handout", "kind") from None


def _unused(name: str, options: Options) -> Iterator[Note]:
    for option in sorted(options.given - set(KINDS[name].options)):
        fix = Fix(f"Leave out {{{option}}}.")
        if others := [f"'{other}'" for other, kind in KINDS.items() if option in kind.options]:
            yield warning(f"That is used only by {' and '.join(others)}.", option, fix)
        elif option in _FOR_PUPILS and not KINDS[name].for_pupils:
            yield warning("That is not used, for these pages are the teacher's.", option, fix)


def _class_set(name: str, options: Options, seed: int, notes: list[Note]) -> list[Assignment]:
    check_choices(options)
    seats = seats_for(options, seed, notes)
    kind = kind_for(name, options, seed, notes)
    sheets = kind.assign(seats)
    notes += kind.closing_notes()
    return sheets


def proved(binder: Binder, workers: Workers) -> tuple[tuple[bytes, bytes, Record], Report]:
    earlier: dict[str, Card] = {}

    def attempt(cards: Cards) -> tuple[tuple[bytes, bytes, Record], Report]:
        # After a card is grown again, only the pages that show it have changed.
        changed = {id for id, card in cards.items() if earlier[id] != card} if earlier else None
        pdf, key, record = binder.printed(cards)  # as the cards arrive
        workers.progress("Drawing", 1, 1)
        earlier.update(cards)
        return (pdf, key, record), prove(pdf, record, workers, key, changed, ready)

    grower = binder.grower(workers)
    ready = get_ready(binder.theme.pictures, workers)
    return grower.proved(attempt)


def _teachers_pages(brief: Brief) -> tuple[Theme, list[PdfPage]]:
    page, thicken = brief.layout(brief.theme(dessert_count(brief.options))), Thickener()
    look, drawn = page.look, kind_module(brief.name, "sheet").pages(page)
    scenes = (look.credited(scene, page.size, brief.setup.margin) for scene in drawn)
    return look.theme, [
        PdfPage(page.size, thicken(s) if look.ink == "black" else s) for s in scenes
    ]


def _for_teacher(brief: Brief) -> tuple[bytes, Record]:
    theme, pages = _teachers_pages(brief)
    images = reference_images({f"side/{n}": page for n, page in enumerate(pages, 1)})
    entries = (
        Entry(f"{brief.name}-{n}", "rules", page.size, Place(n, 0, 0, 0, f"side/{n}"), None)
        for n, page in enumerate(pages, 1)
    )
    listed = [*(lister := Lister(theme, True)).watch(pages)]
    record = of_sheets(
        "handout", brief.seed, brief.setup, theme, POKER, pages=tuple(page.size for page in pages),
        pieces=(*entries,), references=images, handout=Handout(brief.name),
        printed=lister.printed(),
    )  # fmt: skip
    return write_pdf(listed, theme.title, theme.lang, attached=lambda: carrying(record)), record
