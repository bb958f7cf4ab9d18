"""Make what a request asks for. The command line, the studio and the Python API all come here.

Planning sets the tangles growing, so the later stages are imported after it, while they grow.
"""

import secrets
from typing import TYPE_CHECKING

from cardgen.catalogue import product_module
from cardgen.errors import about
from cardgen.files import pdf_path
from cardgen.jobs.settings import RecordSettings, ReprintSettings
from cardgen.settings import Request
from cardgen.workers import Workers

if TYPE_CHECKING:
    from cardgen.document import Document
    from cardgen.jobs.result import Result
    from cardgen.pipeline import Preview, Printout
    from cardgen.record.find import Stored


def stored_record(settings: RecordSettings) -> "Stored":
    """Find the record of the PDF that is to be printed again or exported."""
    from cardgen.record.find import find

    with about("record"):
        return find(settings.source, getattr(settings, "ids", ()))


def planned(request: Request, workers: Workers) -> "Document | Printout":
    """Return the document to print. Sheets that are reprinted are copied, so come ready printed."""
    if not isinstance(settings := request.settings, RecordSettings):
        seed = getattr(settings, "seed", None)
        seed = secrets.randbelow(99_999) + 1 if seed is None else seed
        document: Document = product_module(request.name, "plan").plan(settings, seed, workers)
        return document
    stored, again = stored_record(settings), ReprintSettings.taken_from(settings)
    if stored.record.worksheets and isinstance(settings, ReprintSettings):
        from cardgen.jobs.reprint_sheets import copied_sheets

        return copied_sheets(stored, again)
    from cardgen.jobs.reprint_game import recorded_game

    return recorded_game(stored, again)


def make(request: Request, workers: Workers) -> "Result":
    """Plan, print, prove and write."""
    pdf_path(request.output, request.name)  # refuse a place that cannot be written before any work
    plan = planned(request, workers)
    from cardgen import pipeline
    from cardgen.jobs.result import deliver
    from cardgen.proof.prove import prove

    if not isinstance(plan, pipeline.Printout):
        path = pdf_path(request.output, plan.file_stem)
        return deliver(*pipeline.proved(plan, workers), path, request)
    path = pdf_path(request.output, f"{request.name}-{plan.record.seed}")
    return deliver(plan, prove(plan.pdf, plan.record, workers, plan.key), path, request)


def preview(plan: "Document | Printout", number: int) -> "Preview":
    """Return the page nearest to that number, unproved."""
    from cardgen import pipeline
    from cardgen.press.png import page_picture

    if not isinstance(plan, pipeline.Printout):
        return pipeline.preview(plan, number)
    page, number, pages = page_picture(plan.pdf, number)
    return pipeline.Preview(page, None, number, pages, plan.advice)
