"""Put two sheets on each page, with a line to cut along."""

from collections.abc import Iterator
from itertools import zip_longest

from cardgen.draw import outlines
from cardgen.draw.scene import BLACK, Group, Node, Shape, put
from cardgen.press.pdf import PdfPage

_END = 5.0  # the line stops short of the paper's edge, where no printer prints


def two_up(pages: Iterator[PdfPage]) -> Iterator[PdfPage]:
    """Yield pages with upright sheets side by side, or sideways ones one above the other."""
    for first, second in zip_longest(pages, pages):
        width, height = first.size
        step, along = (complex(width), 1j) if width <= height else (1j * height, 1 + 0j)
        cut = outlines.polyline(step + _END * along, step + (max(first.size) - _END) * along)
        nodes: list[Node] = [first.scene, Shape(cut, None, BLACK, 0.3, (0.3, 2.2))]
        nodes += [put(second.scene, step.real, step.imag)] if second else []
        bookmarks = first.bookmarks + (second.bookmarks if second else ())
        yield PdfPage((width + step.real, height + step.imag), Group(nodes), bookmarks)
