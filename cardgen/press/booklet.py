"""Put a book's pages side by side on sheets that are stacked, folded and stapled."""

from collections.abc import Iterator, Sequence

from cardgen.draw.scene import Group, put
from cardgen.press.pdf import PdfPage


def imposed(pages: Sequence[PdfPage]) -> Iterator[PdfPage]:
    """Yield a booklet's sheet sides, outermost first, to flip on the short edge. Give 4n pages."""
    width, height = pages[0].size
    for side in range(len(pages) // 2):
        left, right = (pages[side], pages[-1 - side])[:: 1 if side % 2 else -1]
        scene = Group([left.scene, put(right.scene, width, 0)])
        yield PdfPage((2 * width, height), scene, pages[side].bookmarks)


def fronts_first(sides: Iterator[PdfPage]) -> Iterator[PdfPage]:
    """Yield every sheet's front and then every back, for a printer that prints only one side."""
    backs = []
    for front in sides:
        yield front
        backs.append(next(sides))
    yield from backs
