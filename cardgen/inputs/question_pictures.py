"""Find the pictures that a list of questions and answers names."""

from pathlib import Path

from msgspec.structs import replace

from cardgen.errors import Fix, InputError, Note, about, suggest, warning
from cardgen.inputs.own_pictures import Choice, choices
from cardgen.inputs.pictures import SUFFIXES
from cardgen.model.theme import Picture
from cardgen.settings import LookSettings

Pairs = tuple[tuple[str, str], ...]
MOST = 200


def pictured(
    pairs: Pairs, listed_in: Path | None, settings: LookSettings, notes: list[Note]
) -> tuple[Pairs, tuple[Picture, ...]]:
    """Return the pairs, with each picture called by its file's name, and those pictures.

    A cell may be a file's name. A question may also be the name of one of the given pictures.
    `listed_in` is the list's file. With pictures and no list, each picture asks for its own name.
    """
    with about("pictures"):
        given = choices(settings.pictures, notes) if settings.pictures else []
        if settings.pictures and not given:
            raise InputError(f"{settings.pictures} has no pictures.", fix="Put some in it.")
    if settings.names and (pairs or not given):
        cause = "The names are not used: this kind prints questions and answers."
        notes.append(warning(cause, "names", Fix("Leave out {names}.")))
    if given and not pairs:
        pairs = _captioned(given, settings.names)
    used: dict[str, Choice] = {}

    def called(text: str, by_name: bool) -> str:
        if not (choice := _picture_meant(text, given, listed_in, by_name)):
            return text
        if used.setdefault(str(choice), choice) != choice:
            cause = f"Two different pictures are called {choice}."
            raise InputError(cause, "pairs", "Rename one.")
        return str(choice)

    pairs = tuple(
        (called(asked, not _is_file(right)), called(right, False)) for asked, right in pairs
    )
    if len(used) > MOST:
        cause = f"The questions have {len(used)} pictures."
        raise InputError(cause, "pictures", f"Use at most {MOST} at a time.")
    if spare := [str(choice) for choice in given if str(choice) not in used]:
        cause = f"The list names none of these pictures, so they are not used: {', '.join(spare)}."
        fix = f"To ask about one, put {spare[0]} in the list as a question or an answer."
        notes.append(warning(cause, "pictures", fix))
    with about("pictures" if given else "pairs"):
        found = {name: replace(c.load(notes), name=name, label=name) for name, c in used.items()}
        if len(found) > 1:
            from cardgen.inputs.look_alikes import judge

            notes += judge(found, settings.ink)
    return pairs, tuple(found.values())


def _is_file(text: str) -> bool:
    """Whether a cell looks like the name of a picture file."""
    return Path(text).suffix.lower() in SUFFIXES


def _picture_meant(
    text: str, given: list[Choice], listing: Path | None, by_name: bool
) -> Choice | None:
    """Return the picture that a cell names, or None if it is only words."""
    for choice in given:
        names = (Path(str(choice)).stem, choice.name or "") if by_name else ()
        if text.casefold() in map(str.casefold, (str(choice), *names)):
            return choice
    if not _is_file(text) or not listing:
        return None
    # A list may come from anyone, so it reaches only the files in and below its own folder.
    folder = listing.parent.resolve()
    if (file := (folder / text).resolve()).is_relative_to(folder) and file.is_file():
        return Choice(file)
    fix = suggest(text, map(str, given)) if given else "Put it beside the list."
    raise InputError(f"The list names the picture {text}, which is not there.", "pairs", fix)


def _captioned(given: list[Choice], names: tuple[str, ...]) -> Pairs:
    """Return pairs in which each picture asks for its own name."""
    if names and len(names) != len(given):
        cause = f"There are {len(names)} names for {len(given)} pictures."
        raise InputError(cause, "names", f"Give {len(given)}.")
    with about("pictures"):
        answers = names or [choice.load([]).label for choice in given[: MOST + 1]]
    pairs = tuple(zip(map(str, given), answers, strict=False))
    if nameless := [file for file, answer in pairs if not answer]:
        cause = f"These pictures have no name to be their answer: {', '.join(nameless)}."
        raise InputError(cause, "pictures", Fix("Rename them, or give {names} or {pairs}."))
    return pairs
