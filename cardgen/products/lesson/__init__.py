"""`lesson`: a plan for the teacher, and pictures for the wall. It has no key."""

from dataclasses import dataclass

from cardgen.product import SheetProduct
from cardgen.settings import SheetSettings


@dataclass(frozen=True, kw_only=True)
class LessonSettings(SheetSettings):
    desserts: int | None = None


PRODUCT = SheetProduct(
    "Lesson plan", "a one-page plan for the teacher, with wall pictures", LessonSettings
)
