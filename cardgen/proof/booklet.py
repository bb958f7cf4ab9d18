"""Fold a booklet's sheets as a reader would, to prove its pages in the order of reading."""

from io import BytesIO

import pypdfium2

from cardgen.proof.raster import open_pdf


def folded(data: bytes, books: int) -> bytes:
    """Return the pages as a reader meets them, once each book's sheets are stacked and folded.

    Reading goes in through the right half of each sheet's front and the left half of its back,
    and then out again through their other halves.
    """
    with open_pdf(data) as sheets, pypdfium2.PdfDocument.new() as book:
        each, halves = len(sheets) // books, list[tuple[int, bool]]()
        for start in range(0, each * books, each or 1):
            inwards = [(start + side, side % 2 == 0) for side in range(each)]
            halves += [*inwards, *((side, not right) for side, right in reversed(inwards))]
        halves += [(side, False) for side in range(each * books, len(sheets))]  # to be counted
        book.import_pages(sheets, [side for side, _ in halves])
        for page, (_, right) in zip(book, halves, strict=True):
            left, bottom, far, top = page.get_mediabox()
            fold = (left + far) / 2
            page.set_cropbox(*((fold, bottom, far, top) if right else (left, bottom, fold, top)))
        book.save(file := BytesIO())
    return file.getvalue()
