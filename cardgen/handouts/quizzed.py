"""What the kinds that ask questions have in common."""

from abc import ABC

from cardgen.errors import Fix, InputError, Note
from cardgen.handouts import things
from cardgen.handouts.quiz import Quiz
from cardgen.handouts.sheet import Kind
from cardgen.model.theme import Theme


class QuizKind(Kind, ABC):
    def theme(self) -> Theme:
        self.quiz = Quiz(self.brief)
        return self.quiz.theme

    def closing_notes(self) -> list[Note]:
        return self.quiz.left_out()

    def task(self, phrase: str, **blanks: object) -> str:
        """A picture or a letter does not say what it asks, so the instruction does."""
        topics = [topic for topic in self.options.topic if ":" not in topic]
        hints = (self.look.say(f"handouts.{topic}_task") for topic in topics)
        return " ".join((*hints, self.look.say(f"handouts.{phrase}", **blanks)))

    def need_questions(self, count: int, option: str) -> None:
        if count > self.quiz.most:
            cause = f"That takes {count} questions with different answers, and there are only"
            fix = Fix(f"Add {{pairs}} or a {{topic}}, or change {{{option}}}.")
            raise InputError(f"{cause} {self.quiz.most}.", option, fix)

    def brief_enough(self, name: str) -> bool:
        """Whether it can stand for its question in the marking grid."""
        return things.is_picture(name, self.look) or len(name) <= 12

    def height_of(self, names: set[str], width: float) -> float:
        """What the tallest needs, in the smallest type that a pupil is given."""
        look, page = self.look, self.page
        pen = look.pen(1.01 * page.least, "reader")
        drawn = 16 * page.scale
        return max(drawn if things.is_drawn(n, look) else pen.height(n, width) for n in names)

    def width_of(self, names: set[str]) -> float:
        """Of the longest word, in that type."""
        pen = self.look.pen(1.01 * self.page.least, "reader")
        texts = (name for name in names if not things.is_drawn(name, self.look))
        return max((pen.width(word) for text in texts for word in text.split()), default=0)
