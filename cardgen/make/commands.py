"""The one way in for the command line, the studio and the Python API."""

from collections.abc import Sequence
from pathlib import Path

from cardgen.errors import Note, about
from cardgen.make import game
from cardgen.make.records import Stored, find
from cardgen.make.result import Result, pdf_path
from cardgen.options.definitions import Options
from cardgen.press.pdf import PdfPage
from cardgen.workers import Workers

SheetPreview = tuple[PdfPage, PdfPage | None, int, int, Sequence[Note]]


def stored(argument: str, options: Options) -> Stored:
    with about("record"):
        return find(Path(argument), options.ids)


def job_for(command: str, argument: str, options: Options, workers: Workers) -> game.Job:
    if command == "reprint":
        return game.recorded(stored(argument, options), options)
    return game.new(command, options, workers)


def make(command: str, argument: str, options: Options, workers: Workers) -> Result:
    """`argument` is a handout's kind, or the path of what to reprint."""
    if command == "handout":
        from cardgen.make.handout import handout

        return handout(argument, options, workers)
    if command == "book":
        from cardgen.make.book import book

        return book(options, workers)
    if command == "calibrate":
        from cardgen.make.calibrate import calibrate

        return calibrate(options, workers)
    pdf_path(options, command, None)  # refuse a place that cannot be written before any work
    if command != "reprint":
        return game.make(game.new(command, options, workers), options, workers)
    if (source := stored(argument, options)).record.handout:
        from cardgen.make.excerpt import reprint

        return reprint(source, options, workers)
    return game.make(game.recorded(source, options), options, workers)


def sheet_preview(command: str, argument: str, options: Options, number: int) -> SheetPreview:
    """Of a job that is not a game: that page, its answers, its number, the pages, and notes."""
    from cardgen.make import book, calibrate, excerpt, handout
    from cardgen.press.png import page_picture

    if command == "handout":
        return handout.preview(argument, options, number)
    if command == "book":
        return book.preview(options, number)
    notes: list[Note] = []
    if command == "calibrate":
        pdf, _ = calibrate.test_sheet(options)
    else:
        pdf, *_, notes = excerpt.excerpt(stored(argument, options), options)
    page, number, pages = page_picture(pdf, number)
    return page, None, number, pages, notes
