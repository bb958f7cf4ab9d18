"""A question, and a topic that writes questions."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, TypeVar

if TYPE_CHECKING:  # `--help` loads the topics, and should not wait for this
    from cardgen.model.theme import Picture

# Words, an emoji, or a drawing, whose `name` says in a few words what it shows: "7 dots".
Side = TypeVar("Side", bound="str | Picture", covariant=True)


@dataclass(frozen=True)
class Question(Generic[Side]):
    """What a child is asked, and its answer."""

    prompt: Side
    answer: Side
    wrong: tuple[Side, ...] = ()  # the mistakes that a child is likely to make, likeliest first
    hardness: float = 0  # it only ranks the questions of one topic
    is_trivial: bool = False  # as "7 + 1" is
    also_right: frozenset[str] = frozenset()  # other answers, which must not be offered with it
    # For the games:
    value: str = ""  # the plainest form of the answer, if that is not the answer: 1/2 for 2/4
    other_forms: tuple[str, ...] = ()  # of that value, such as "half past three"


@dataclass(frozen=True)
class Topic:
    """A named source of questions, such as "add:20"."""

    name: str
    # It is given the number after the colon (or 0), the sheet's phrases and a source of chance,
    # and then the style, if the topic has styles.
    questions: Callable[..., Iterable[Question["str | Picture"]]]
    numbers: tuple[int, int] | None = None  # the least and the most that may follow its colon
    usual_number: int = 0
    instruction: str = ""  # the key of a phrase that says what is asked, if the prompts do not
    styles: tuple[str, ...] = ()  # words that may follow a last colon; the first is the usual one
    least_size: float = 0  # in millimetres, of its drawings where a child must read them

    @property
    def example(self) -> str:
        """How it is typed, such as "add:20"."""
        ending = self.usual_number or next(iter(self.styles), "")
        return f"{self.name}:{ending}" if ending else self.name


def numbers_near(right: int, *likely: int) -> tuple[str, ...]:
    """Return wrong answers to a sum: the likely mistakes, and then slips in counting."""
    slips = (right + step for step in (1, -1, 2, -2, *((10, -10) if right > 12 else ()), 3, -3))
    return tuple(str(n) for n in dict.fromkeys((*likely, *slips)) if n >= 0 and n != right)


def letters_like(letter: str, families: Iterable[str]) -> tuple[str, ...]:
    """Return the other letters of each family that holds this one."""
    alike = (other for family in families if letter in family for other in family)
    return tuple(other for other in dict.fromkeys(alike) if other != letter)
