"""What a pupil's name looks like."""

import re
import unicodedata
from functools import lru_cache
from itertools import takewhile

from cardgen.inputs.lists.levels import is_level_word
from cardgen.inputs.lists.text import without_mark
from cardgen.inputs.lists.words import has, has_digit, only, vocabulary, words

LONGEST = 120
_MOST_WORDS = 5  # besides such as "van der"
_SIGNS = " -‐'’ʻ`.·・\u200c\u200d"
TAG = re.compile(r" (\d{1,4}|\(\w{1,2}\))$")  # that tells namesakes apart


def _is_of_names(character: str) -> bool:
    """Whether it is a letter, an accent, or a sign that names have."""
    return character.isalpha() or character in _SIGNS or unicodedata.category(character)[0] == "M"


@lru_cache(maxsize=10_000)
def name_fault(name: str) -> str:
    """Return why a text may not be a pupil's name and nothing else, or "" if it looks like one."""
    name, own = re.sub(r", (Jr|Sr)\.?$", "", name), words(name)
    if has_digit(name):
        return "holds a digit"
    if sign := next((each for each in name if not _is_of_names(each)), ""):
        return f"holds '{sign}'"
    has_a_stop = any(not only(word, "row.particle") for word in re.findall(r"(\w{4,})\.", name))
    if has_a_stop or re.search(r"^[-.·]|^'.*'$|\s-|-(\s|$)|['’]s\b|^[A-Za-z]?$", name):
        return "is not written as a name is"
    if not vocabulary("row.honorific").isdisjoint(own[:-1]):
        return "may be an adult"
    is_sentence = has(name, "row.sentence") and (len(own) > 2 or name.islower()) and len(own) > 1
    if is_sentence or len(set(own) - vocabulary("row.particle")) > _MOST_WORDS:
        return "may be a sentence, or several names"
    is_chinese_title = any(word in name for word in vocabulary("row.inside"))
    if (
        has(name, "row.title", "row.no_name", "row.greeting")
        or only(name, "row.alone")
        or any(map(_is_initials, name.split()[1:] if not name.isupper() else ()))
        or is_chinese_title
    ):
        return "may be, or hold, a title or a remark"
    first = name.partition(" ")[0]
    if first.islower() and not name.islower() and not only(first, "row.particle"):
        return "may start with a remark"
    if re.search(r"[A-Z].* [a-z]$", name):
        return "ends with a mark"
    return "is, or ends with, a level" if is_level_word(name.rpartition(" ")[2]) else ""


def turned(name: str) -> str:
    """Return "Lee, Amy" as "Amy Lee". Any other name stays as it is."""
    parts = [part.strip() for part in name.split(",")]
    suffixes = [part for part in parts if only(part, "row.suffix")]
    rest = [part for part in parts if part not in suffixes]
    is_turned = len(rest) == 2 and rest[0] and not name_fault(rest[1])  # unlike "Amy, easy"
    return " ".join([*rest[::-1], *suffixes]) if is_turned else name


def without_remarks(text: str) -> tuple[str, str]:
    """Cut a name out of a text such as "3. Ben (new)". Return it, and any level that follows."""
    text = re.sub(r"^(?!'[^']+$)[\W\d_]+", "", without_mark(text))
    if TAG.search(text) and text.endswith(")") and not has_digit(text):
        return text, ""
    end = next((n for n, c in enumerate(text) if not (_is_of_names(c) or c == ",")), len(text))
    if text[end : end + 1].isdigit() and text[end - 1].isupper():  # a class, such as CE2
        end = max(text.rfind(" ", 0, end), 0)
    first, *later = re.split(r"\s[-.]|\.\.|(?<=\w{3})\.$", text[:end])[0].rstrip(" ,'-").split(" ")
    own = takewhile(lambda word: not _is_remark(word, first), later)
    name = " ".join([first, *own]).rstrip(",")
    rest = text[len(name) :].strip(" ,-–:()[]")
    return name, rest if is_level_word(rest) else ""


def _is_remark(word: str, first: str) -> bool:
    """Whether a word that follows a first name is no part of the name."""
    is_small = word.islower() and not first.islower() and not only(word, "row.particle")
    is_code = word in ("F", "M") or _is_initials(word)
    return is_small or is_level_word(word) or has(word, "row.no_name") or is_code


def _is_initials(word: str) -> bool:
    """Whether it is a remark such as SEN, and not the surname Sen."""
    return word.isupper() and only(word, "row.also_a_surname")
