"""What cardgen tells its user, as typed values that each front end words in its own way."""

import re
import shlex
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from difflib import get_close_matches
from pathlib import PurePath
from typing import Any, Literal, Self

Naming = Callable[[str, object], str]  # an option, and its value or None


def quoted(value: object) -> str:
    """Return a value as it must be typed in this computer's terminal."""
    text = f"./{value}" if isinstance(value, PurePath) and str(value)[0] == "-" else str(value)
    if re.fullmatch(r"[\w@%+=:,./-]+", text):
        return text
    return f'"{text}"' if sys.platform == "win32" else shlex.quote(text)


def as_flag(option: str, value: object = None) -> str:
    """Return an option, and any value, as it is typed on the command line."""
    flag = "-o" if option == "output" else "--" + option.replace("_", "-")
    return flag if value is None else f"{flag} {quoted(value)}"


class Fix:
    """Advice that names options in braces: Fix("Use {paper} or a smaller {margin}.", paper="a3").

    The advice is our own text; anything that a user wrote goes in as a value.
    """

    def __init__(self, advice: str, **values: object) -> None:
        self.advice, self.values = advice, values

    def worded(self, name: Naming) -> str:
        """Return the advice, with each {option} named in the front end's own way."""
        return re.sub(r"\{(\w+)\}", lambda m: name(m[1], self.values.get(m[1])), self.advice)


class Extra(Fix):
    """Advice for when an optional package is missing. Only a terminal's user can install it."""

    def __init__(self, extra: str, advice: str) -> None:
        super().__init__(advice)
        self.extra = extra

    def worded(self, name: Naming) -> str:
        """Return the advice and, on the command line, how to install the extra."""
        if name is not as_flag or getattr(sys, "frozen", False):
            return super().worded(name)
        return f'{super().worded(name)} Or run: pip install ".[{self.extra}]"'


Severity = Literal["remark", "unused", "warning", "error"]


class Note(str):
    """Something to tell the user. It is its text for a terminal, and keeps its parts for a form."""

    cause: str  # it names no flag
    option: str | None
    fix: str | Fix
    severity: Severity

    def __new__(
        cls,
        cause: str,
        option: str | None = None,
        fix: str | Fix = "",
        severity: Severity = "remark",
    ) -> Self:
        text = _worded(cause, fix, as_flag)
        note = super().__new__(cls, f"Warning: {text}" if severity == "warning" else text)
        note.cause, note.option, note.fix, note.severity = cause, option, fix, severity
        return note

    def __getnewargs__(self) -> tuple[Any, ...]:
        return self.cause, self.option, self.fix, self.severity

    def changed(self, **parts: Any) -> Self:
        """Return the same note with other parts."""
        return type(self)(**vars(self) | parts)

    def worded(self, name: Naming) -> str:
        """Return its cause and its fix, with each option called as `name` calls it."""
        return _worded(self.cause, self.fix, name)


def _worded(cause: str, fix: str | Fix, name: Naming) -> str:
    """Join a cause and its fix into one line."""
    return one_line(f"{cause} {fix if isinstance(fix, str) else fix.worded(name)}".strip())


def warning(cause: str, option: str | None = None, fix: str | Fix = "") -> Note:
    """Return a note that is shown even with --quiet."""
    return Note(cause, option, fix, "warning")


def unused(option: str, why: str, fix: str | Fix = "") -> Note:
    """Return a note that a setting changes nothing here. Only a user who gave it is told."""
    return Note(why, option, fix or Fix(f"Leave out {{{option}}}."), "unused")


class CardgenError(Exception):
    """Base of every error that cardgen raises on purpose. `option` names the field at fault."""

    def __init__(self, message: str = "", option: str | None = None, fix: str | Fix = "") -> None:
        super().__init__(message)
        self.option, self.fix = option, fix
        self.flag = ""  # whose value was refused; a form shows that by where it puts the message

    @property
    def note(self) -> Note:
        return Note(self.args[0], self.option, self.fix, "error")

    def __str__(self) -> str:
        return f"{self.flag}: {self.note}" if self.flag else str(self.note)


class InputError(CardgenError):
    """Bad input: its cause, and the fix."""

    def __init__(self, message: str, option: str | None = None, fix: str | Fix = "") -> None:
        super().__init__(message, option, fix)

    def of(self, option: str) -> "InputError":
        """Return the same error, said of the value that was given for an option."""
        self.option, self.flag = option, "--" + option.replace("_", "-")
        return self

    def within(self, source: str, option: str | None = None) -> "InputError":
        """Return the same error, said of a file or of a key in it."""
        return InputError(f"{source}: {self.args[0]}", option or self.option, self.fix)


class ProofError(CardgenError):
    """A deck failed its proof, so nothing was written."""

    def __str__(self) -> str:
        return f"{self.args[0]}\n{self.note.changed(cause='')}".strip()  # a line for each problem


@contextmanager
def about(option: str) -> Iterator[None]:
    """Say which option an error belongs to, so that a form can show it beside that field."""
    try:
        yield
    except InputError as error:
        error.option = error.option or option
        raise


def counted(number: int, noun: str) -> str:
    """Return a number and its English noun, such as "1 card" or "2 cards"."""
    return f"1 {noun}" if number == 1 else f"{number} {noun}s"


def listed(items: Sequence[str], most: int = 12) -> str:
    """Join items for a message, cut short with "and 3 more"."""
    joint = "; " if any("," in item for item in items[:most]) else ", "
    more = f" and {len(items) - most:,} more" if len(items) > most else ""
    return joint.join(items[:most]) + more


def one_line(message: str) -> str:
    """Shorten a message and escape its control characters, for it may quote what a user wrote."""
    short = message if len(message) < 2000 else f"{message[:300]} ... {message[-900:]}"
    return re.sub("[\0-\x1f\x7f-\x9f]", lambda found: repr(found[0])[1:-1], short)


def suggest(word: str, known: Iterable[str]) -> str:
    """Return the fix for "unknown X": the nearest known word, or all of them."""
    choices = list(known)
    close = get_close_matches(word[:100].lower(), choices, n=1)
    return f"Did you mean '{close[0]}'?" if close else f"Choose from: {', '.join(choices)}."
