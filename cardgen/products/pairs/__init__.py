"""`pairs`: trace from question to answer, and find the lines that tell fibs."""

from dataclasses import dataclass

from cardgen.product import SheetProduct
from cardgen.settings import QuestionSettings


@dataclass(frozen=True, kw_only=True)
class PairsSettings(QuestionSettings):
    fibs: int = 0
    desserts: int | None = None  # two for each line, if `lines` does not say


PRODUCT = SheetProduct(
    "Your questions",
    "trace from question to answer (the default with --pairs or --topic)",
    PairsSettings,
)
