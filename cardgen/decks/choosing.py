"""Choose pieces by kind, by ID, or by what is printed on them."""

import re
import unicodedata
from collections.abc import Sequence
from difflib import get_close_matches

from cardgen.errors import Fix, InputError
from cardgen.pieces.piece import Piece

ALL = "all"
_OF_SET = re.compile(r"(?:(.+?)\s*@\s*(?:set[ -]?)?|set[ -]?)(\d{1,3})")


def _bare(letter: str) -> str:
    """Return l for ł, and so on: Unicode keeps a stroke as part of its letter."""
    found = re.fullmatch(
        r"LATIN \w+ LETTER (?:DOTLESS )?(\w)(?: WITH .+)?", unicodedata.name(letter, "")
    )
    return found[1] if found else letter


def spelling(name: str) -> str:
    """Return a name in a plain form, which is the same for "easy-03", "Easy 3" and "easy3"."""
    letters = unicodedata.normalize("NFKD", name)
    bare = "".join(_bare(letter) for letter in letters if not unicodedata.combining(letter))
    words = re.findall(r"\d+|[^\s\d_-]+", bare.casefold().replace("’", "'"))
    return re.sub(r"(?<=\D) (?=\D)", "", " ".join(w.lstrip("0") or "0" for w in words))


def without_seeds(wanted: Sequence[str], seed: int) -> tuple[str, ...]:
    """Strip the seed from IDs typed as "easy-03 · 7", and refuse another deck's."""

    def checked(footer: re.Match[str]) -> str:
        if int(footer[1]) != seed:
            cause = f"That card is from deck {footer[1]}, and this is deck {seed}."
            raise InputError(cause, "ids", "Give the PDF of its own deck.")
        return ""

    return tuple(re.sub(r"\s*[·•∙]\s*(\d{1,19})", checked, typed) for typed in wanted)


def sheet_number(typed: str) -> int | None:
    """Return the 3 of "sheet 3" or "sheet 3 of 7", or None if that names no sheet."""
    found = re.fullmatch(r"sheet[ -]?(\d{1,4})(?: of \d+)?", typed.strip().lower())
    return int(found[1]) if found else None


def choose(every: Sequence[Piece], wanted: Sequence[str], sets: int) -> list[list[Piece]]:
    """Return the wanted pieces of each set. With none named, that is all but the box."""
    index = _index(every)
    chosen: list[set[str]] = [set() for _ in range(sets)]
    for typed in wanted or [ALL]:
        name, numbers = typed, range(1, sets + 1)
        if spelling(typed) not in index and (of_set := _OF_SET.fullmatch(typed)):
            name, numbers = of_set[1] or ALL, range(int(of_set[2]), int(of_set[2]) + 1)
            if not 1 <= numbers[0] <= sets:
                fix = Fix("Leave the set out, or add {sets}.", sets=max(numbers[0], 1))
                raise InputError(f"This deck has no set {numbers[0]}.", "ids", fix)
        found = index.get(name) or index.get(spelling(name))
        if not found:
            raise InputError(f"This deck has no '{name}'.", "ids", _advice_for_unknown(name, every))
        for number in numbers:
            chosen[number - 1].update(piece.id for piece in found)
    return [[piece for piece in every if piece.id in ids] for ids in chosen]


def _advice_for_unknown(name: str, every: Sequence[Piece]) -> str:
    """Suggest the piece that may have been meant by an unknown name."""
    known = {each for piece in every for each in (piece.kind, piece.id, *piece.names)}
    if close := get_close_matches(name[:100], sorted(known), n=1):
        return f"Did you mean '{close[0]}'?"
    kinds = ", ".join(dict.fromkeys(piece.kind for piece in every))
    return f"Give an ID, such as {every[0].id}, a name on a piece, or a kind: {kinds}."


def _index(every: Sequence[Piece]) -> dict[str, list[Piece]]:
    """Return the pieces under every name that finds them.

    An ID beats a kind, which beats a caption.
    """
    index: dict[str, list[Piece]] = {}
    for piece in reversed(every):  # of pieces that look alike, the first will do
        copy_of = piece.id.rpartition("-")[0] if piece.design else ""
        for name in filter(None, (copy_of, piece.design, piece.shows, *piece.names)):
            index[spelling(name)] = [piece]
    for kind in {piece.kind for piece in every}:
        index[spelling(kind)] = index[f"{kind}s"] = [p for p in every if p.kind == kind]
    index[ALL] = [piece for piece in every if piece.kind != "box"]
    index |= {spelling(piece.id): [piece] for piece in every}
    return index | {piece.id: [piece] for piece in every}
