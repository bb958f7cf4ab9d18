"""Choose each word's gap: a hard part, which no other word's missing letters would fill."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from cardgen.errors import InputError
from cardgen.model.dictionary import common_words
from cardgen.questions.question import Question
from cardgen.questions.rude_words import RudeWords

GAP = "__"  # as long whatever is missing, or its length would tell
_LONGEST = 4  # letters in a gap
_ONE_SHEET = 10  # so short a list fits one sheet, if no two words have one answer
_COMPARED = 30  # words before it in the list: those are the ones that it is likely to meet


class Gap(NamedTuple):
    """A word in three parts, of which the second is left out."""

    before: str
    missing: str
    after: str

    def filled(self, letters: str) -> str:
        return (self.before + letters + self.after).lower()


def spelling_questions(
    words: Sequence[str], lang: str, phrases: Mapping[str, str]
) -> list[Question[str]]:
    """Return a question for each word. Square brackets in a word choose its gap."""
    if (known := common_words(lang)) is None:
        cause = f"There is no dictionary for '{lang}', to see that only one answer fits each gap."
        raise InputError(cause, "words", "Type the words with their gaps as questions and answers.")
    known |= {re.sub(r"[][]", "", word).lower() for word in words}
    families = [family.split() for family in phrases["questions.spellings"].split(",")]
    rude, gaps = RudeWords(lang), list[Gap]()

    def crowding(gap: Gap) -> float:
        """Say how hard it would be to put this gap on one page with the earlier ones."""
        clashes = sum(
            gap.filled(other.missing) in known or other.filled(gap.missing) in known
            for other in gaps[-_COMPARED:]
        )
        is_taken = len(words) <= _ONE_SHEET and any(gap.missing == o.missing for o in gaps)
        return 1.5 * clashes**2 + 2 * is_taken

    for word in words:
        possible = [gap for gap in _gaps_in(word) if not rude.could_fill(gap.before, gap.after)]
        if not possible:
            cause = f"'{word}' has no gap that is safe: it is too short, or a slip would be rude."
            raise InputError(cause, "words", "Take it out of the list.")
        gaps.append(max(possible, key=lambda gap: _worth(gap, families) - crowding(gap)))
    slips = [_slips(gap.missing, families) for gap in gaps]
    offered = {
        text for gap, wrong in zip(gaps, slips, strict=True) for text in (gap.missing, *wrong)
    }
    questions = []
    for gap, wrong in zip(gaps, slips, strict=True):
        fitting = frozenset(text for text in offered if gap.filled(text) in known) - {gap.missing}
        prompt, wrong = gap.before + GAP + gap.after, [t for t in wrong if t not in fitting]
        questions.append(Question(prompt, gap.missing, (*wrong,), also_right=fitting))
    return questions


def _gaps_in(word: str) -> Iterator[Gap]:
    """Yield every gap that leaves at least half of a word, or else the one in its brackets."""
    if marked := re.fullmatch(r"([^][]*)\[([^][]+)]([^][]*)", word):
        yield Gap(*marked.groups())
        return
    for length in range(1, min(_LONGEST, (len(word) + 1) // 2, len(word) - 1) + 1):
        for start in range(len(word) - length + 1):
            if re.fullmatch(r"[^\W\d_]+(['’][^\W\d_]+)?", missing := word[start : start + length]):
                yield Gap(word[:start], missing, word[start + length :])


def _worth(gap: Gap, families: Sequence[Sequence[str]]) -> float:
    """Score a gap: high for a sound with several spellings, and low for cutting one in two."""
    hard = {spelling for family in families for spelling in family}
    word, start = gap.filled(gap.missing), len(gap.before)
    end, worth = start + len(gap.missing), -0.6 * len(gap.missing) - 1.5 * (not gap.before)
    doubles = (found[0] for found in re.finditer(r"(\w)\1", word))
    for spelling in sorted({*hard, *doubles}):
        for found in re.finditer(re.escape(spelling), word):
            if start <= found.start() and found.end() <= end:
                worth += len(spelling) ** 2 * (1 if found[0] == word[start:end] else 0.55) ** 2
            elif len(spelling) > 1 and found.start() < end and start < found.end():
                worth -= 1.5
    return worth + (not gap.missing.isascii())


def _slips(missing: str, families: Sequence[Sequence[str]]) -> list[str]:
    """Return other spellings of the missing letters, the likeliest first."""
    swaps = ((own, other) for family in families for own in family for other in family)
    inside = sorted((swap for swap in swaps if swap[0] in missing), key=lambda swap: -len(swap[0]))
    slips = [re.sub(r"(\w)\1", r"\1", missing), *(missing.replace(*swap, 1) for swap in inside)]
    return [slip for slip in dict.fromkeys([*slips, missing[::-1]]) if slip != missing][:5]
