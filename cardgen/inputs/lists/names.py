"""What a cell of a class list is: a child's name, or a title, a total or a member of staff."""

import re

from cardgen.inputs.lists import typed
from cardgen.inputs.lists.words import has, has_digit, is_given, only, starts, vocabulary, words
from cardgen.resources import template

ADDRESS = r"<?[\w.+'-]{1,64}@[\w.-]+>?"
DATE = r"\b\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}\b"
SUFFIX = r"[JS]r\.?|II|III|IV"
TOTAL, STAFF, NOTE = "a total", "staff", "a title or a note"


def unnumbered(text: str) -> str:
    """Without a list's number or bullet. "J. Smith" keeps its initial."""
    text = re.sub(r"^#?\d{1,4}\s*[-–:.)]*\s*(?=[^\W\d_]{2})|^[-*](?=[^\W\d])", "", text)
    return typed.unmarked(text)


def is_wordy(cell: str) -> bool:
    """Unlike an address, a date, a class ("3B"), a code ("S014") or a tick ("F")."""
    text = re.sub(r" \d+$", "", unnumbered(cell))
    has_letters = any(letter.isalpha() for letter in text[:6])
    return has_letters and not re.search(r"@|\S\d|\d\S|^[A-Za-z]$|://", text)


def is_namelike(cell: str) -> bool:
    """Written as names are: a few words, all but the little ones with a capital, or none."""
    parts = [part for part in cell.split() if not only(part, "row", "particle")]
    even = cell.islower() or not any(part[0].islower() for part in parts)
    return is_wordy(cell) and 0 < len(parts) <= 5 and even and not has_digit(unnumbered(cell))


def is_adult(name: str) -> bool:
    return starts(name, "row", "honorific") and len(words(name)) > 1 and "," not in name


def why_not_a_pupil(text: str, rest: str = "") -> str:
    """The reason, if the words give one. `rest` is what else the row holds."""
    if mark := template("lists/words.toml")["exports"].get(" ".join(words(text))):
        return str(mark)
    if _is_total(text, rest):
        return TOTAL
    if only(text, "row", "no_name") or text.lower() == "n/a":
        return "no name"
    if _is_staff(text):
        return STAFF
    is_sentence = vocabulary("row", "sentence").intersection(text.split()) and words(text)[2:]
    is_greeting = starts(text, "row", "greeting") and not is_given(text.partition(",")[2])
    return NOTE if _is_caption(text) or is_sentence or is_greeting or len(words(text)) > 9 else ""


def _is_total(text: str, rest: str) -> bool:
    said = set(words(text))
    counted = vocabulary("row", "total", "counted") | vocabulary("heading", "pupil")
    if not said & counted or not said <= counted | vocabulary("heading", "filler", "other"):
        return False
    if (
        is_given(text)
        or is_placeholder(text)
        or (starts(text, "row", "title") and not has(text, "row", "total"))
    ):
        return False
    return has(text, "row", "total") or has_digit(text) or bool(re.fullmatch(r"[\d\s.,%]+", rest))


def is_placeholder(text: str) -> bool:
    """Such as "ListedPupil 1", which stands for a name."""
    return bool(re.fullmatch(r"\w+(?<![sS]) ?\d+", text)) and only(text, "heading", "pupil")


def _is_staff(text: str) -> bool:
    label, colon, _ = text.partition(":")
    is_sure = colon or only(text, "row", "staff") or has(text, "row", "honorific")
    return has(label, "row", "staff") and bool(is_sure)


def _is_caption(text: str) -> bool:
    named = is_given(text) or is_given(text.partition(",")[2])
    if re.search(r":|^# |^//|\b(19|20)\d\d\b", text):
        return not named or has(text, "row", "title")
    if has(text, "row", "title"):
        return not named or bool(re.search(r"['’]s\b|\d", text))
    if starts(text, "row", "opener") and " " in text and "," not in text:
        return True
    if has(text, "row", "caption"):
        is_plain = only(text, "row", "caption") and len(words(text)) > 1
        return has_digit(text) or (not named and (is_plain or not is_namelike(text)))
    return only(text, "heading", "group") and not named


def whole_name(text: str) -> str:
    """Turn "Lee, Ann" into Ann Lee. Quotes round the whole are not part of it."""
    text = re.sub(r"""^\[?["'“‘„«] ?([^"“”]+?) ?["'”’“»][],]?$""", r"\1", text)
    pieces = [piece.strip() for piece in text.split(",") if piece.strip()]
    suffixes = [piece for piece in pieces[1:] if re.fullmatch(SUFFIX, piece)]
    pieces = [piece for piece in pieces if piece not in suffixes]
    return (
        " ".join([pieces[1], pieces[0], *suffixes])
        if len(pieces) == 2
        else re.sub(r"(?<=[a-z]{3})\.$", "", text.strip(" ,;"))
    )
