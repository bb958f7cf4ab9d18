"""`pairs`: trace from question to answer, and find the lines that tell fibs."""

from cardgen.product import SheetProduct
from cardgen.settings import QuestionSettings


class PairsSettings(QuestionSettings, frozen=True):
    fibs: int | None = None  # with none, a few unless every answer is the teacher's own
    desserts: int | None = None  # two for each line, if `lines` does not say
    most_lines: int = 0  # if a book wants fewer than usual, however many questions there are


PRODUCT = SheetProduct(
    "Your questions",
    "trace from question to answer (the default with questions)",
    PairsSettings,
)
