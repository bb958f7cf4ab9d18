"""Look a list's words up in templates/lists/."""

import re
import unicodedata
from functools import cache, lru_cache

from cardgen.resources import template


@lru_cache(maxsize=20_000)
def words(text: str) -> tuple[str, ...]:
    """Lower case, without accents, digits or punctuation: "FirstName" gives first, name."""
    spaced = re.sub(r"(?<=[a-z]{2})(?=[A-Z])", " ", text[:120])
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", spaced.casefold()))
    return tuple(word for word in re.findall(r"[^\W\d_ºª]+", plain) if word != "s")


@cache
def vocabulary(table: str, *keys: str) -> frozenset[str]:
    listed = template("lists/words.toml")[table]
    singular = [word for key in keys for word in listed[key].split()]
    return frozenset(singular + [word + "s" for word in singular if len(word) > 2])


def has(text: str, table: str, *keys: str) -> bool:
    return not vocabulary(table, *keys).isdisjoint(words(text))


def only(text: str, table: str, *keys: str) -> bool:
    return bool(words(text)) and vocabulary(table, *keys).issuperset(words(text))


def starts(text: str, table: str, *keys: str) -> bool:
    return bool(words(text)) and words(text)[0] in vocabulary(table, *keys)


def has_digit(text: str) -> bool:
    return bool(re.search(r"\d", text))


@cache
def given_names() -> frozenset[str]:
    return frozenset(template("lists/given-names.toml")["names"].split())


def is_given(text: str) -> bool:
    """Whether it starts with a common given name."""
    return bool(words(text)) and words(text)[0] in given_names()
