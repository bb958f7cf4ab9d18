"""What the kinds that ask questions have in common."""

from abc import ABC

from msgspec.structs import replace

from cardgen.catalogue import TOPICS
from cardgen.errors import Fix, InputError, Note
from cardgen.model.theme import Theme
from cardgen.questions.bank import QuestionBank
from cardgen.questions.sources import bank_for
from cardgen.settings import QuestionSettings
from cardgen.worksheets import word_or_picture
from cardgen.worksheets.kind import SheetKind, sheet_theme


class QuestionSheetKind(SheetKind, ABC):
    """A kind of sheet that asks questions. Several kinds may share one `bank` of them."""

    settings: QuestionSettings

    def __init__(
        self, settings: QuestionSettings, seed: int, notes: list[Note],
        bank: QuestionBank | None = None,
    ) -> None:  # fmt: skip
        no_pictures = replace(settings, pictures=None, names=())
        self._theme = sheet_theme(self.name, no_pictures, 0, notes, crowd=True)
        self.bank = bank or bank_for(settings, self._theme, seed, notes)
        super().__init__(settings, seed, notes)

    def theme(self) -> Theme:
        """Return the theme, whose only pictures are those of the questions."""
        return replace(
            self._theme, pictures=self.bank.pictures, own_pictures=bool(self.bank.pictures)
        )

    def closing_notes(self) -> list[Note]:
        return self.bank.left_out()

    def task(self, phrase: str, **blanks: object) -> str:
        """Return the instruction, after that of any topic whose prompts do not ask anything."""
        topics = (TOPICS[typed.partition(":")[0]] for typed in self.settings.topic)
        hints = (self.look.say(topic.instruction) for topic in topics if topic.instruction)
        return " ".join((*hints, self.look.say(f"handouts.{phrase}", **blanks)))

    def need_questions(self, count: int, option: str) -> None:
        """Refuse that option if there are too few questions with different answers."""
        if count > self.bank.most:
            cause = f"That takes {count} questions with different answers, and there are only"
            fix = Fix(f"Add {{pairs}} or a {{topic}}, or change {{{option}}}.")
            raise InputError(f"{cause} {self.bank.most}.", option, fix)

    def brief_enough(self, name: str) -> bool:
        """Whether it can stand for its question in the marking grid."""
        return word_or_picture.is_picture(name, self.look) or len(name) <= 12

    def height_of(self, names: set[str], width: float) -> float:
        """Return the height of the tallest of these, in the smallest type that a pupil is given."""
        look, page = self.look, self.page
        pen = look.pen(1.01 * page.least, "reader")
        drawn = 16 * page.scale
        return max(
            drawn if word_or_picture.is_drawn(n, look) else pen.height(n, width) for n in names
        )

    def width_of(self, names: set[str]) -> float:
        """Return the width of the longest word among these, in the smallest type for a pupil."""
        pen = self.look.pen(1.01 * self.page.least, "reader")
        texts = (name for name in names if not word_or_picture.is_drawn(name, self.look))
        return max((pen.width(word) for text in texts for word in text.split()), default=0)
