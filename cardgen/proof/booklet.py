"""Fold a booklet, or cut pages in two, as a user would, to prove the pages that a child gets."""

from io import BytesIO

import pypdfium2

from cardgen.proof.raster import open_pdf


def folded(data: bytes, books: int, fronts_first: bool) -> bytes:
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
        backs = (len(sheets) + 1) // 2  # where they start, if they follow all the fronts
        book.import_pages(
            sheets, [n // 2 + n % 2 * backs if fronts_first else n for n, _ in halves]
        )
        for page, (_, right) in zip(book, halves, strict=True):
            left, bottom, far, top = page.get_mediabox()
            fold = (left + far) / 2
            page.set_cropbox(*((fold, bottom, far, top) if right else (left, bottom, fold, top)))
        book.save(file := BytesIO())
    return file.getvalue()


def cut_in_two(data: bytes, wanted: int) -> bytes:
    """Return both halves of each page. The last half is dropped if only so many are `wanted`."""
    with open_pdf(data) as whole, pypdfium2.PdfDocument.new() as cut:
        halves = [(number, second) for number in range(len(whole)) for second in (False, True)]
        halves = halves[:wanted] if len(halves) == wanted + 1 else halves
        cut.import_pages(whole, [number for number, _ in halves])
        for page, (_, second) in zip(cut, halves, strict=True):
            left, bottom, right, top = page.get_mediabox()
            x, y = (left + right) / 2, (bottom + top) / 2
            if right - left > top - bottom:
                page.set_cropbox(*((x, bottom, right, top) if second else (left, bottom, x, top)))
            else:
                page.set_cropbox(*((left, bottom, right, y) if second else (left, y, right, top)))
        cut.save(file := BytesIO())
    return file.getvalue()
