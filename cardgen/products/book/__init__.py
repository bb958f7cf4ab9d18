"""A puzzle book: a journey to a party, through puzzles that get harder, and their solutions."""

from pathlib import Path

from cardgen.product import Product
from cardgen.settings import LevelChoice, LookSettings, Sides, TeachersList


class BookSettings(LookSettings, frozen=True):
    name: str | None = None
    roster: TeachersList | None = None
    pages: int = 16
    level: tuple[LevelChoice, ...] = ()  # where it starts and ends; book.toml has the usual ones
    desserts: int | None = None
    pairs: TeachersList | None = None
    words: TeachersList | None = None
    topic: tuple[str, ...] = ()
    currency: str = ""
    large_print: bool = False
    plain: bool = False
    monsters: Path | None = None
    sides: Sides = "long-edge"
    margin: float | None = None  # with none, a sheet's, or less in a booklet


PRODUCT = Product(
    "Puzzle book",
    "Print a puzzle book that gets steadily harder.",
    BookSettings,
    first_fields=("name", "roster", "level", "sides"),
)
