"""Look a list's words up in templates/lists/words.toml."""

import re
import unicodedata
from functools import cache, lru_cache

from cardgen.resources import template


@lru_cache(maxsize=20_000)
def words(text: str) -> tuple[str, ...]:
    """Split a text into plain small words, with no digits: "FirstName" gives first, name."""
    spaced = re.sub(r"(?<=[a-z]{2})(?=[A-Z])", " ", text[:120])
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", spaced.casefold()))
    return tuple(word for word in re.findall(r"[^\W\d_ºª]+", plain) if word != "s")


@cache
def vocabulary(*keys: str) -> frozenset[str]:
    """Return the words, and their plurals, under keys such as "row.total"."""
    tables = template("lists/words.toml")
    listed = (tables[table][key] for table, key in (each.split(".") for each in keys))
    singular = " ".join(listed).split()
    return frozenset(singular + [word + "s" for word in singular if len(word) > 2])


def has(text: str, *keys: str) -> bool:
    """Whether any word of the text is under those keys."""
    return not vocabulary(*keys).isdisjoint(words(text))


def only(text: str, *keys: str) -> bool:
    """Whether the text has words, and all of them are under those keys."""
    return bool(words(text)) and vocabulary(*keys).issuperset(words(text))


def starts(text: str, *keys: str) -> bool:
    """Whether the text's first word is under those keys."""
    return bool(words(text)) and words(text)[0] in vocabulary(*keys)


def has_digit(text: str) -> bool:
    return bool(re.search(r"\d", text))
