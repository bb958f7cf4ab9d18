"""`secret`: answer, look each answer up in a code, and spell a word."""

from cardgen.product import SheetProduct
from cardgen.settings import QuestionSettings


class SecretSettings(QuestionSettings, frozen=True):
    secret: str | None = None


PRODUCT = SheetProduct(
    "Secret word", "answer, look up a code and follow lines to spell a word", SecretSettings
)
