"""The user's own pictures for a deck: a folder, a list of pictures, emoji or words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from cardgen import values
from cardgen.draw.look import emoji_art
from cardgen.errors import Fix, InputError, Note, about, counted, listed
from cardgen.inputs import pictures
from cardgen.inputs.captions import LONGEST
from cardgen.inputs.framing import Crop, Cropping
from cardgen.model import emoji
from cardgen.model.theme import Picture
from cardgen.resources import known_keys, read_toml

SMALLEST_CROP = 0.02
ADD_OR_ASK_FEWER = Fix(
    "Add some, or ask for fewer on each card with {desserts}, or for fewer cupcakes with {designs}."
)
_EXAMPLE = 'Write [[picture]] above each, and then file = "Gran.jpg".'


@dataclass(frozen=True)
class Choice:
    """A picture that the user chose, before it is loaded."""

    source: Path | str  # a file, or an emoji
    name: str | None = None  # None leaves it to the file's name
    crop: Cropping = None

    def __str__(self) -> str:
        return self.source if isinstance(self.source, str) else self.source.name

    def load(self, notes: list[Note]) -> Picture:
        """Load the chosen file or emoji, with the user's crop and name."""
        if isinstance(self.source, str):
            picture = replace(pictures.of_emoji(self.source), name=self.source)
        else:
            picture = pictures.snug(pictures.load(self.source, notes, self.crop))
        if self.name is None:
            return picture
        return replace(picture, name=self.name or picture.emoji, label=self.name)


def is_list(source: Path) -> bool:
    """Whether the path is a list of pictures, and not a folder."""
    return source.suffix.lower() == ".toml" and not source.is_dir()


def choices(source: Path, notes: list[Note] | None = None) -> list[Choice]:
    """Return the pictures of a folder, by name, or of a list of pictures, in its order."""
    if not is_list(source):
        return [Choice(file) for file in pictures.in_folder(source, notes)]
    rows = known_keys(read_toml(source, "a list of pictures"), ["picture"], source.name)
    tables = rows.get("picture")
    if not isinstance(tables, list) or not all(isinstance(row, dict) for row in tables):
        raise InputError(f"{source.name} lists no pictures.", fix=_EXAMPLE)
    found = []
    for place, row in enumerate(tables, 1):
        where = f"{source.name}, picture {place}"
        keys = known_keys(row, ("file", "emoji", "name", "crop"), where)
        try:
            found.append(_choice(keys, source.parent))
        except InputError as error:
            raise error.within(where) from None
    return found


def _choice(row: Mapping[str, object], folder: Path) -> Choice:
    """Read one `[[picture]]` entry of a list of pictures."""
    name = values.text(row["name"], LONGEST) if "name" in row else None
    if "emoji" in row:
        if row.keys() & {"file", "crop"}:
            raise InputError("an emoji takes no file or crop.", fix="Leave one or the other out.")
        return Choice(emoji_art(values.text(row["emoji"])).emoji, name)
    file = row.get("file")
    if not isinstance(file, str) or not file or "\0" in file:
        raise InputError("it names no file.", fix=_EXAMPLE)
    return Choice(folder / file, name, _crop(row["crop"]) if "crop" in row else None)


def _crop(value: object) -> Cropping:
    """Parse the `crop` of a picture in a list."""
    match value:
        case "whole":
            return "whole"
        case [int() | float() as x, int() | float() as y, int() | float() as diameter] if (
            0 <= x <= 1 and 0 <= y <= 1 and SMALLEST_CROP <= diameter <= 1
        ):
            return Crop(x, y, diameter)
    raise InputError(
        f"its crop is not three numbers from 0 to 1, the last at least {SMALLEST_CROP}.",
        fix="Give the centre's x and y, then the diameter, as in crop = [0.7, 0.4, 0.5]; "
        'or crop = "whole".',
    )


def own_pictures(
    source: Path | None, names: Sequence[str], count: int, notes: list[Note]
) -> dict[str, Picture]:
    """Load `count` of the user's pictures, words or emoji,
    under what a message should call each.
    """
    if names and len(names) != count:
        raise InputError(
            f"The list has {counted(len(names), 'name')}, and this needs {count}.",
            "names",
            f"Give {count}.",
        )
    if source:
        with about("pictures"):
            return _from_files(source, names, count, notes)
    if len(set(names)) < count:
        raise InputError("The names have a word twice.", "names", "Give different words.")
    if are_emoji(names):
        return {name: Choice(name).load(notes) for name in names}
    return {name: Picture(name, name, "word") for name in names}


def are_emoji(names: Sequence[str]) -> bool:
    """Whether all these names are emoji. A symbol such as ☀ counts only among real ones."""
    return any(emoji.without(name) != name for name in names) and all(map(emoji.file_of, names))


def _from_files(
    source: Path, names: Sequence[str], count: int, notes: list[Note]
) -> dict[str, Picture]:
    """Load the first `count` pictures of a folder or list, and note any that are left out."""
    others: list[Note] = []
    every = choices(source, others)
    if len(every) < count:
        found = counted(len(every), "picture")
        cause = f"Found {found} in {source.name or source}, and this needs {count}."
        raise InputError(
            " ".join([cause, *(note.cause for note in others)]),
            fix=ADD_OR_ASK_FEWER,
        )
    if names and any(choice.name is not None for choice in every):
        cause = f"{source.name} names its pictures, and other names are given too."
        raise InputError(cause, "names", Fix("Leave out {names}, or the names in the file."))
    files = [str(choice) for choice in every[:count]]
    called = [f"{f} (picture {n})" if files.count(f) > 1 else f for n, f in enumerate(files, 1)]
    loaded = [choice.load(notes) for choice in every[:count]]
    if len(every) > count:
        order = f"in {source.name}" if is_list(source) else "by name"
        rest = listed([str(choice) for choice in every[count:]])
        took = f"Took the first {count} of {len(every)} pictures {order}: {', '.join(files)}."
        notes.append(Note(f"{took} Left out: {rest}."))
    notes += others
    if names:
        loaded = [replace(p, name=n, label=n) for p, n in zip(loaded, names, strict=True)]
        given = ", ".join(f"{file} is {name}" for file, name in zip(files, names, strict=True))
        notes.append(Note(f"{given}."))
    return dict(zip(called, loaded, strict=True))
