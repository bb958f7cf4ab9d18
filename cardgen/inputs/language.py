"""Read a folder of phrases that a user has translated."""

import re
from collections.abc import Mapping
from pathlib import Path

from cardgen import values
from cardgen.errors import InputError, Note, listed, warning
from cardgen.resources import known_keys, phrases, read_toml, template_names

LONGEST = 2000  # letters in a phrase: a list of words is one phrase
_BLANK = re.compile(r"\{(\w+)\}")
_CURRENCIES = ("gbp", "usd", "eur")


def code_of(typed: str) -> str:
    """Return a language's code as a PDF states it, such as "it" or "pt-br"."""
    code = typed.strip().lower().replace("_", "-")
    if not re.fullmatch(r"[a-z]{2,3}(-[a-z]{2,8})?", code):
        fix = "Name its folder with the language's two or three letters, such as it or pt-br."
        raise InputError(f"'{typed}' is not the code of a language.", "lang", fix)
    return code


def read_language(folder: Path, notes: list[Note]) -> tuple[str, dict[str, str]]:
    """Return a folder's language and its phrases. A warning on any that it lacks joins `notes`."""
    if not (files := sorted(folder.glob("[!.~]*.[tT][oO][mM][lL]"))):
        fix = f"Start one with: cardgen language new {folder.name}"
        raise InputError(f"{folder} is not a folder of phrases.", "lang", fix)
    code, english, found = code_of(folder.resolve().name), phrases("en"), dict[str, str]()
    named = known_keys({file.stem: file for file in files}, template_names("text/en"), folder.name)
    for name, file in named.items():
        keys = [key.partition(".")[2] for key in english if key.startswith(f"{name}.")]
        table = read_toml(file, "a file of phrases")
        for key, phrase in known_keys(table, keys, file.name).items():
            try:
                if phrase != "":
                    found[f"{name}.{key}"] = _checked(f"{name}.{key}", values.text(phrase, LONGEST))
            except InputError as error:
                raise error.within(f"{file.name}: {key}", "lang") from None
    notes += _gaps(folder, code, found)
    return code, found


def _checked(key: str, phrase: str) -> str:
    """Return a phrase, or refuse one that could not be filled in."""
    blanks, usual = _BLANK.findall(phrase), set(_BLANK.findall(phrases("en")[key]))
    usual.update(_BLANK.findall(phrases("en").get(key.removesuffix("_one"), "")))
    if usual & {"hour", "next"}:  # some languages name the hour to come
        if blanks not in (["hour"], ["next"]):
            raise InputError("it needs {hour} or {next}, once.", fix="Put one in.")
    elif unknown := set(blanks) - usual:
        kept = ", ".join(f"{{{blank}}}" for blank in sorted(usual)) or "none"
        cause = f"{{{min(unknown)}}} cannot be filled in."
        raise InputError(cause, fix=f"Leave the blanks as they are in English: {kept}.")
    elif not key.endswith(("_one", ".one_card")) and (lost := usual - set(blanks)):
        raise InputError(f"it has lost {{{min(lost)}}}.", fix="Put that back where it belongs.")
    if key == "questions.hours" and len(phrase.split(", ")) != 12:
        raise InputError("it needs twelve hours.", fix="Put a comma and a space between them.")
    if key == "questions.currency":
        values.choice(_CURRENCIES)(phrase)
    return phrase


def _missing(found: Mapping[str, str]) -> list[str]:
    """Name the phrases that are not found. A file with none of them is named just once."""
    begun = {key.partition(".")[0] for key in found}
    keys = [key for key in phrases("en") if key not in found and key.partition(".")[0] in begun]
    return [
        *(f"all of {name}.toml" for name in template_names("text/en") if name not in begun),
        *keys,
    ]


def _gaps(folder: Path, code: str, found: Mapping[str, str]) -> list[Note]:
    """Return a warning on the phrases that a folder lacks, and a note on those still in English."""
    usual, notes = phrases(code), []
    if missing := _missing(found):
        fallback = "ours are" if code in template_names("text") else "English is"
        cause = f"Where {folder.name}/ lacks a phrase, {fallback} used: {listed(missing, 60)}."
        notes.append(warning(cause, "lang", "Add any that you print."))
    sentences = (
        key for key, phrase in found.items() if phrase == usual[key] and phrase.count(" ") > 2
    )
    if code not in template_names("text") and (same := [*sentences]):
        files = ", ".join(dict.fromkeys(f"{key.partition('.')[0]}.toml" for key in same))
        notes.append(
            Note(f"These files, which you may not need, still have English: {files}.", "lang")
        )
    return notes
