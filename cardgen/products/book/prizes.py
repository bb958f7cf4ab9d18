"""What each puzzle earns: a letter of the last page's message, or else a balloon."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import get_args

from msgspec.structs import replace

from cardgen.document import Cards
from cardgen.draw.phrases import Phrases
from cardgen.model.card import Card, PortalMark
from cardgen.model.worksheet import CodeBox, Prize
from cardgen.questions.rude_words import RudeWords
from cardgen.worksheets import word_or_picture
from cardgen.worksheets.area import around
from cardgen.worksheets.kind import DealtSheet
from cardgen.worksheets.sheet import SheetPage
from cardgen.worksheets.story_head import star

_WRONG_LETTERS = "BDGHJLMPRVWXZ"  # with no vowel, so that a column of them spells nothing


def message_for(puzzles: int, say: Phrases) -> str:
    """Return the longest message that so many puzzles can spell, or none if there are too few."""
    fitting = (m for m in say("book.messages").split(", ") if len(m.replace(" ", "")) <= puzzles)
    return max(fitting, key=lambda message: len(message.replace(" ", "")), default="")


def earned(message: str, puzzles: int) -> list[tuple[str, str]]:
    """Return each puzzle's letter and that letter's word. The first few may have neither."""
    letters = [(letter, word) for word in message.split() for letter in word]
    return [("", "")] * (puzzles - len(letters)) + letters


def _wrong_letters(letter: str, word: str, rude: RudeWords, rng: Random) -> Iterator[str]:
    """Yield other letters, none of which would make the word rude."""
    others = rng.sample(_WRONG_LETTERS, len(_WRONG_LETTERS))
    return (other for other in others if other != letter and not rude.letter_is_risky(word, other))


def _without_stars(card: Card) -> Card:
    """Return a tangle whose holes have other marks, if there are any left: the star is taken."""
    spare = sorted({*get_args(PortalMark)} - {"star", *(node.mark for node in card.nodes)})
    nodes = (replace(n, mark=spare[0]) if spare and n.mark == "star" else n for n in card.nodes)
    return replace(card, nodes=tuple(nodes))


@dataclass(frozen=True)
class StorySheet(DealtSheet):
    """A page of a book. One of its lines has a star, and each end a tag with a letter."""

    def cards(self, grown: Cards) -> dict[str, Card]:
        return {id: _without_stars(card) for id, card in super().cards(grown).items()}

    def draw(self, grown: Cards, first: int) -> list[SheetPage]:
        (page,), chapter, look = super().draw(grown, first), self.pupil.chapter, self.kind.look
        if not (chapter and chapter.letter):
            return [page]
        rng = Random(f"{self.kind.seed}/{self.pupil.number}/star")
        answers = [answer for column in self.key_answers(grown) for answer in column]
        every = [*zip(answers, page.blanks, strict=True)]
        if self.kind.has_rows_of_choices:  # tags between two rows might belong to either
            lowest = max(blank.start.imag for blank in page.blanks)
            every = [each for each in every if each[1].start.imag > lowest - 1]
        # A letter at an end that is crossed out might seem not to count.
        answer, blank = rng.choice([each for each in every if not each[0].fib] or every)
        start, *_, end = answer.routes[0]
        while True:
            wrong = _wrong_letters(chapter.letter, chapter.word, self.kind.rude, rng)
            letters = {name: chapter.letter if name == end else next(wrong) for name in blank.ends}
            if not self.kind.rude.spelled_by([*letters.values()]):
                break
        radius, tags = 0.42 * self.kind.tag_room, []
        for name, at in blank.ends.items():
            place = at.real, at.imag
            page.nodes.append(word_or_picture.on_disc(look, letters[name], *place, radius, "lemon"))
            tags.append(CodeBox(first, letters[name], name, around(*place, radius, radius).box))
        page.nodes.append(star(look, blank.start, 1.35 * radius))
        marked = around(blank.start.real, blank.start.imag, radius, radius)
        page.prize = Prize(chapter.letter, start, marked.box, tuple(tags))
        return [page]
