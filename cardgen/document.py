"""A document: what a product plans, and what the pipeline prints, proves and previews."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from cardgen.errors import Note
from cardgen.model.card import Card
from cardgen.model.setup import Setup
from cardgen.model.theme import Picture, Theme
from cardgen.press.effort import Effort
from cardgen.press.pdf import PdfPage
from cardgen.record.build import Claims

if TYPE_CHECKING:  # a product with no tangles is quicker without it
    from cardgen.tangles.grower import Grower

Cards = Mapping[str, Card]  # tangles by ID. To read one may be to wait until it has grown.
PageToDraw = Callable[[], PdfPage]


def already_drawn(page: PdfPage) -> PageToDraw:
    """Offer a page that is drawn in the way that the others are offered."""
    return lambda: page


@dataclass(frozen=True)
class Advice:
    """What to tell the person at the printer."""

    effort: Effort
    how_to_print: Note
    notes: Sequence[Note] = ()


@dataclass(frozen=True)
class Drawing:
    """A document's pages for one set of tangles. Each is drawn only when it is asked for."""

    pages: Iterable[PageToDraw]
    claims: Callable[[], Claims]  # to ask once every page, and the key, is drawn
    advice: Callable[[], Advice]  # to ask once the pages are counted
    key: Iterable[PdfPage] | None = None  # the answers, if they go in a PDF of their own
    # Each side of a piece alone, under the `reference` by which its entry names it.
    sides: Mapping[str, PdfPage] = field(default_factory=dict)
    has_backs: bool = True  # if not, it is one-sided, whatever its setup says
    pages_in_a_booklet: int | None = None  # if the pages make several booklets


@dataclass(kw_only=True)
class Document(ABC):
    """Whatever a product has planned. Its pages are drawn only when they are asked for."""

    product: str  # as its record calls it
    file_stem: str  # of its PDF, unless the user names one
    seed: int
    title: str
    key_title: str = ""
    theme: Theme
    setup: Setup
    notes: Sequence[Note] = ()
    grower: "Grower | None" = None  # of its tangles, which are growing already
    is_cut_up: bool = False  # into pieces. If not, each page is also proved whole.

    @abstractmethod
    def draw(self, cards: Cards) -> Drawing:
        """Lay it out with these tangles. It is called again if the proof sends one back."""

    def pictures_to_prove(self) -> Iterable[Picture]:
        """Return the pictures that the proof will look for, so that it can get them ready."""
        return self.theme.pictures

    def cards_for_preview(self, number: int) -> Cards:
        """Return tangles with which that page looks right, growing as few as it can."""
        return self.grower.on_demand() if self.grower else {}

    def answers_to(self, number: int, cards: Cards) -> PdfPage | None:
        """Draw the answers to one page, for a preview to show beside it."""
        return None
