"""The words that a class list may use for a level."""

import re
import unicodedata
from functools import cache

from cardgen.inputs.lists.words import only
from cardgen.resources import level_names, phrases, template, template_names


def plain_level(typed: str) -> str:
    """Return a level without case, accents, spaces or stops. "1.0" is 1, but "1-0" is not 10."""
    letters = re.sub(r"(?<=\d)[.,]0+$", "", unicodedata.normalize("NFKD", typed).casefold())
    return re.sub(r"(?<!\d)[\W_]+|[\W_]+$", "", letters)


@cache
def _spellings() -> dict[str, str]:
    """Return each built-in level's name or number, under all that it is called in any language."""
    everyday = template("lists/words.toml")["levels"]
    known = {word: level for level, listed in everyday.items() for word in listed.split()}
    for said in map(phrases, template_names("text")):
        for step in map(str, range(1, 11)):
            known |= {step: step, plain_level(said["names.level"].format(number=step)): step}
        for name in level_names():
            printed = said.get(f"names.level_{name}", name)
            known |= {plain_level(name): name, plain_level(printed): name}
    return known


def level_meant(typed: str) -> str | None:
    """Return the built-in level that "Hard", "Stufe 3" or "7" stands for, or None."""
    return _spellings().get(plain_level(typed))


def is_level_word(typed: str) -> bool:
    """Whether it is an everyday word for a level, such as "easy", and not a number."""
    return only(typed, *(f"levels.{level}" for level in template("lists/words.toml")["levels"]))
