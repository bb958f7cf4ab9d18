"""What the kinds that ask questions have in common."""

from abc import ABC
from collections.abc import Iterable, Sequence
from itertools import pairwise
from operator import attrgetter
from random import Random

from msgspec.structs import replace

from cardgen.draw.look import Look
from cardgen.errors import Fix, InputError, Note
from cardgen.model.theme import Picture, Theme
from cardgen.questions.bank import QuestionBank
from cardgen.questions.gather import gather
from cardgen.questions.question import Question
from cardgen.settings import Practice, QuestionSettings
from cardgen.tangles.levels import dial
from cardgen.worksheets import word_or_picture
from cardgen.worksheets.kind import SheetKind, sheet_theme
from cardgen.worksheets.pupils import Pupil
from cardgen.worksheets.sheet import Deal


class QuestionSheetKind(SheetKind, ABC):
    """A kind of sheet that asks questions. Several kinds may share one `bank` of them."""

    settings: QuestionSettings

    def __init__(
        self, settings: QuestionSettings, seed: int, notes: list[Note],
        bank: QuestionBank | None = None,
    ) -> None:  # fmt: skip
        no_pictures = replace(settings, pictures=None, names=())
        self._theme = sheet_theme(self.name, no_pictures, 0, notes, crowd=True)
        if not bank:
            look = Look(self._theme, settings.ink)
            gathered = gather(Practice.taken_from(settings), settings, look, seed, notes)
            bank = QuestionBank(gathered, settings.lang, seed)
        self.bank = bank
        super().__init__(settings, seed, notes)

    def theme(self) -> Theme:
        """Return the theme, whose only pictures are those of the questions."""
        are_own = any(not picture.topic for picture in self.bank.pictures)
        return replace(self._theme, pictures=self.bank.pictures, own_pictures=are_own)

    def pictures_in(self, deal: Deal) -> Iterable[Picture]:
        """Return the user's own pictures, and of a topic's many drawings those that are asked."""
        asked = dict(deal.questions.pairs if deal.questions else ())
        return (each for each in self.bank.pictures if not each.topic or each.name in asked)

    def closing_notes(self) -> list[Note]:
        return self.bank.left_out()

    def skill(self) -> str:
        return " · ".join(self.bank.skills)

    def instruction(self, phrase: str, count: int = 0) -> str:
        """Return what the pupil is to do, after the question of a topic whose prompts ask none."""
        hints = map(self.look.say, self.bank.instructions)
        return " ".join((*hints, super().instruction(phrase, count)))

    def questions_for(
        self, pupil: Pupil, count: int, rng: Random, neighbours: Sequence[str] = ()
    ) -> list[Question[str]]:
        """Deal questions that suit the pupil's level, and that they have not had yet."""
        left = self.settings.weeks - pupil.week + 1 if pupil.week else 1
        grade, who = dial.grade(pupil.level), pupil.unique_name
        return self.bank.take(count, rng, neighbours, pupil=who, grade=grade, sheets_left=left)

    def is_our_drawing(self, name: str) -> bool:
        """Whether it is a topic's drawing, whose name is never printed."""
        return name in self.look.pictures and bool(self.look.pictures[name].topic)

    def need_questions(self, count: int, option: str) -> None:
        """Refuse that option if there are too few questions with different answers."""
        if count > self.bank.most:
            cause = f"That takes {count} questions with different answers, and there are only"
            own = sorted(self.bank.own, key=attrgetter("answer"))
            alike = [(a.prompt, b.prompt) for a, b in pairwise(own) if a.answer == b.answer]
            why = ": '{}' and '{}' have the same one".format(*alike[0]) if alike else ""
            fix = Fix(f"Add {{pairs}} or a {{topic}}, or change {{{option}}}.")
            raise InputError(f"{cause} {self.bank.most}{why}.", option, fix)

    def brief_enough(self, name: str) -> bool:
        """Whether it can stand for its question in the marking grid."""
        is_brief = word_or_picture.is_picture(name, self.look) or len(name) <= 12
        return is_brief and not self.is_our_drawing(name)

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
