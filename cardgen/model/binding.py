"""What a record says about puzzle books, beside their sheets."""

from typing import Annotated

from msgspec import Meta

from cardgen.model.base import Value

BOOKLETS = ("booklet", "booklet-manual")  # the second has all its fronts first, then the backs
PAGES_A_SHEET = {"long-edge": 2, "short-edge": 2, "fronts": 1, **dict.fromkeys(BOOKLETS, 4)}
PageNumber = Annotated[int, Meta(ge=1)]


class Binding(Value, frozen=True):
    """Each pupil's book has as many pages. It opens with its cover and map, then the puzzles.

    A record's pages are the book's own. In a booklet, two lie side by side on each of the PDF's.
    """

    puzzles: PageNumber
    booklet: bool = False
    solutions_inside: bool = False  # the book is then its own key
    is_story: bool = False  # a party follows the puzzles, and solutions are copies of their pages
    messages: tuple[
        Annotated[str, Meta(max_length=500)], ...
    ] = ()  # that each book's letters spell
