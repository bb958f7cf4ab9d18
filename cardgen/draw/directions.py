"""Put a line that mixes left-to-right and right-to-left letters in order, as a browser does."""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

Letter = dict[str, Any]  # python-bidi's notes on one character

_STRONG = {"L": "L", "R": "R", "EN": "R", "AN": "R"}  # beside brackets, numbers count as R
_HALF_SPACE, _ITS_STAND_IN = "\u200c", "\u07ff"


def _is_right_to_left(letter: str) -> bool:
    """Whether the letter is of a script such as Hebrew or Arabic."""
    return unicodedata.bidirectional(letter) in ("R", "AL")


def reads_right_to_left(text: str) -> bool:
    """Whether a text's first letter is of a script that is read from the right."""
    return not text.isascii() and _is_right_to_left(next(filter(str.isalpha, text), "a"))


def is_invisible(letter: str) -> bool:
    """Whether it is a character that only steers others, and has no shape."""
    return unicodedata.category(letter) == "Cf" or "\ufe00" <= letter <= "\ufe0f"


def stretches(text: str) -> list[tuple[str, bool]]:
    """Return its stretches from left to right, each in reading order, and if it runs backwards."""
    if not any(map(_is_right_to_left, text)):
        return [(text, False)]

    def joins(letter: str) -> bool:
        return _is_right_to_left(letter) or unicodedata.category(letter) == "Mn"

    # Joiners are dropped by the reordering, so one stands in as a letter of its script.
    letters = (c for c in text.replace(_HALF_SPACE, _ITS_STAND_IN) if not is_invisible(c))
    found = [("".join(part), back) for back, part in groupby(as_displayed("".join(letters)), joins)]
    return [(s[::-1].replace(_ITS_STAND_IN, _HALF_SPACE) if back else s, back) for s, back in found]


def as_displayed(text: str) -> str:
    """Run python-bidi's own steps, with the rule for pairs of brackets that they lack (N0)."""
    from bidi import algorithm

    notes = algorithm.get_empty_storage()
    notes["base_level"] = algorithm.get_base_level(text)
    notes["base_dir"] = "LR"[notes["base_level"]]
    algorithm.get_embedding_levels(text, notes)
    algorithm.explicit_embed_and_overrides(notes)
    algorithm.resolve_weak_types(notes)
    _direct_brackets(notes["chars"], notes["base_dir"])
    algorithm.resolve_neutral_types(notes, False)
    algorithm.resolve_implicit_levels(notes, False)
    algorithm.reorder_resolved_levels(notes, False)
    algorithm.apply_mirroring(notes, False)
    return "".join(letter["ch"] for letter in notes["chars"])


def _direct_brackets(letters: Sequence[Letter], base: str) -> None:
    """Give both brackets of each pair one direction: that of what they hold or follow."""
    for start, end in sorted(_bracket_pairs(letters)):
        before = [_STRONG[c["type"]] for c in letters[:start] if c["type"] in _STRONG]
        inside = {_STRONG[c["type"]] for c in letters[start:end] if c["type"] in _STRONG}
        if inside:
            follows = before[-1] if before else base
            letters[start]["type"] = letters[end]["type"] = base if base in inside else follows


def _bracket_pairs(letters: Sequence[Letter]) -> Iterator[tuple[int, int]]:
    """Yield the places of each opening bracket and the one that closes it."""
    from bidi.mirror import MIRRORED

    opened: list[tuple[str, int]] = []  # the closing bracket that each waits for, and its place
    for place, letter in enumerate(each["ch"] for each in letters):
        if unicodedata.category(letter) == "Ps" and letter in MIRRORED:
            opened.append((MIRRORED[letter], place))
        while any(closing == letter for closing, _ in opened):
            closing, start = opened.pop()
            if closing == letter:
                yield start, place
                break
