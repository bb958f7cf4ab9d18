"""`pairs`: trace from question to answer, and find the lines that tell fibs."""

from cardgen.product import SheetProduct
from cardgen.settings import QuestionSettings


class PairsSettings(QuestionSettings, frozen=True):
    fibs: int = 0
    desserts: int | None = None  # two for each line, if `lines` does not say


PRODUCT = SheetProduct(
    "Your questions",
    "trace from question to answer (the default with --pairs or --topic)",
    PairsSettings,
)
