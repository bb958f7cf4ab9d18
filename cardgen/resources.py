"""Find the data that ships with cardgen, and read TOML as people really save it."""

import locale
import re
import sys
import tomllib
from collections.abc import Collection, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from cardgen.errors import InputError, suggest

_PACKAGE = Path(__file__).parent
# A wheel holds these folders inside the package; a checkout holds them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
TEMPLATES = _ROOT / "templates"
FONTS = _ROOT / "fonts"

MAX_TOML_BYTES = 100_000
MAX_TOML_DOTS = 30  # in one key: tomllib takes quadratic time over deeper ones
_KEY_PART = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""


@cache
def template(name: str) -> dict[str, Any]:
    """Load one of our own TOML files from `templates/`. Do not change the result: it is shared."""
    return tomllib.loads((TEMPLATES / name).read_text("utf-8"))


def template_names(folder: str) -> list[str]:
    """Return the names in a folder of templates: its TOML files, and its folders that hold some."""
    found = (*(TEMPLATES / folder).glob("[!.~]*.toml"), *(TEMPLATES / folder).glob("[!._]*/*.toml"))
    names = (path.relative_to(TEMPLATES / folder).parts[0] for path in found)
    return sorted({name.removesuffix(".toml") for name in names})


@cache
def phrases(lang: str) -> dict[str, str]:
    """Return a language's phrases, by `file.key`. A phrase that a language lacks is English."""
    found = {} if lang == "en" else dict(phrases("en"))
    for file in template_names(f"text/{lang}") if lang in template_names("text") else ():
        table = template(f"text/{lang}/{file}.toml")
        found |= {f"{file}.{key}": phrase for key, phrase in table.items()}
    return found


def level_names() -> list[str]:
    """Return the built-in levels: those on the dial in its order, then the rest."""
    return list(dict.fromkeys([*template("dial.toml"), *template_names("levels")]))


def user_config() -> Path:
    """Return the path of the user's own config file, which need not exist."""
    from platformdirs import user_config_path

    return user_config_path("cardgen", appauthor=False) / "config.toml"


def read_bytes(path: Path, limit: int, what: str) -> bytes:
    """Read a user's file, which should be `what` (such as "a level file") of
    at most `limit` bytes.
    """
    try:
        if not path.is_file():
            state = "is not a file" if path.exists() else "does not exist"
            raise InputError(f"{path} {state}.", fix=f"Give the path of {what}.")
        if path.stat().st_size > limit:
            size = f"{limit / 1e6:g} MB"
            cause = f"{path.name} is over the {size} limit for {what}."
            raise InputError(cause, fix="Use a smaller one.")
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.", fix="Check the path.") from None


def decode(data: bytes, source: str, page: str = "") -> tuple[str, str]:
    """Return bytes as text, and their encoding: a form of Unicode, or else one legacy code page.

    Short texts give too little to choose among pages, so that is `page` or the system's own.
    """
    from charset_normalizer import from_bytes

    page = page or (locale.getencoding() if sys.platform == "win32" else "cp1252")
    # UTF-16 without a mark is offered only where it shows its zero: any bytes would pass for it.
    unmarked = {0: "utf_16_be", 1: "utf_16_le"}.get(data[:2].find(0))
    forms = ["utf_16", "utf_32", *([unmarked] if unmarked else ["utf_8", page])]
    found = from_bytes(data, cp_isolation=forms, threshold=100, preemptive_behaviour=False)
    for match in sorted(found, key=lambda match: match.encoding != "utf_8"):
        return str(match), match.encoding
    raise InputError(f"{source} is not text in UTF-8, UTF-16 or {page}.", fix="Save it as UTF-8.")


def read_toml(path: Path, what: str) -> dict[str, Any]:
    """Read a file that should be `what`, such as "a level file", as a person may have saved it."""
    text, _ = decode(read_bytes(path, MAX_TOML_BYTES, what), path.name)
    text = re.sub(r"\r\n?", "\n", text).rstrip("\x1a\0")
    too_deep = InputError(
        f"{path.name} is nested too deeply for {what}.", fix="Use key = value lines."
    )
    plain = text.translate(str.maketrans("“”„\xa0", '""" '))  # as before a word processor had it
    plain = re.sub(r"(?m)^```\w*$", "", plain)  # copied from a page with its fences
    if any(
        re.search(rf"(?:\.[ \t]*+{_KEY_PART}[ \t]*+){{{MAX_TOML_DOTS}}}", t) for t in (text, plain)
    ):
        raise too_deep
    if re.search(r"\b0[xob][0-9a-fA-F_]{600}", text):  # Python would refuse to show it
        raise InputError(f"{path.name} holds a number that is far too long.", fix="Shorten it.")
    try:
        try:
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            return tomllib.loads(plain)
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        raise InputError(
            f"{path.name} is not valid TOML: {error}.",
            fix='Write one key = value on each line, with text in "quotes", and a Windows path '
            "in 'single quotes'.",
        ) from None


def tidy_key(key: str) -> str:
    """Return a key in its plain spelling: `Line-Color` is `line_colour`."""
    return re.sub(r"[\s-]+", "_", key.strip().lower()).replace("color", "colour")


def known_keys(table: Mapping[str, Any], known: Collection[str], source: str) -> dict[str, Any]:
    """Return a table under its keys' plain spellings, and refuse an unknown or repeated key."""
    tidy: dict[str, Any] = {}
    for typed, value in table.items():
        key = tidy_key(typed)
        if key not in known:
            raise InputError(f"{source}: unknown key '{typed}'.", fix=suggest(key, known))
        if key in tidy:
            raise InputError(f"{source}: '{key}' is given twice.", fix="Keep one of them.")
        tidy[key] = value
    return tidy
