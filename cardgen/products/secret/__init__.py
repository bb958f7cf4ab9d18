"""`secret`: answer, look each answer up in a code, and spell a word."""

from dataclasses import dataclass

from cardgen.product import SheetProduct
from cardgen.settings import QuestionSettings


@dataclass(frozen=True, kw_only=True)
class SecretSettings(QuestionSettings):
    secret: str | None = None


PRODUCT = SheetProduct(
    "Secret word", "answer, look up a code and follow lines to spell a word", SecretSettings
)
