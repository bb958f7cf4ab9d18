"""`lesson`: a plan for the teacher, and pictures for the wall. It has no key."""

from cardgen.product import SheetProduct
from cardgen.settings import SheetSettings


class LessonSettings(SheetSettings, frozen=True):
    desserts: int | None = None


PRODUCT = SheetProduct(
    "Lesson plan", "a one-page plan for the teacher, with wall pictures", LessonSettings
)
