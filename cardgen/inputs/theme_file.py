"""Read a theme file. What it leaves out comes from the built-in theme."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from cardgen import values
from cardgen.errors import Fix, InputError, Note, suggest, warning
from cardgen.inputs import pictures
from cardgen.resources import (
    TEMPLATES,
    known_keys,
    phrases,
    read_toml,
    template,
    template_names,
    tidy_key,
)

THEMES = TEMPLATES / "themes"
USUAL = THEMES / "sweets/theme.toml"
MOST_IN_A_PATTERN = 12


@dataclass(frozen=True)
class ThemeFile:
    """What a theme file says, with its pictures as paths."""

    pictures: Sequence[Path] = ()
    monsters: Sequence[Path] = ()
    back: Path = USUAL
    cupcakes: Sequence[Path] = ()  # none: the game's own cupcakes
    cupcake_back: Path | None = None
    pattern: Sequence[Path] = ()
    art: Mapping[str, Path] = field(default_factory=dict)
    colours: Mapping[str, str] = field(default_factory=dict)
    text: object = None


def path_of(name: str | Path) -> Path:
    """Return the theme file, given a built-in theme's name, the file, or its folder."""
    known = template_names("themes")
    if isinstance(name, str) and name.lower() in known:
        return THEMES / name.lower() / "theme.toml"
    if Path(name, "theme.toml").is_file():
        return Path(name, "theme.toml")
    if isinstance(name, str):
        raise InputError(f"Unknown theme '{name}'.", fix=suggest(name, [*known, "FILE.toml"]))
    return name


def read_theme(name: str | Path, notes: list[Note] | None = None) -> ThemeFile:
    """Read a theme, and fill what it leaves out from the built-in one."""
    path, own = path_of(name), Path(name, "theme.toml")
    if notes is not None and own.is_file() and not own.samefile(path):
        cause = f"'{name}' is a built-in theme, so your folder of that name is not used."
        notes.append(warning(cause, "theme", Fix("To use yours, give {theme}.", theme=own)))
    ours = path.is_relative_to(TEMPLATES)
    table = template(str(path)) if ours else read_toml(path, "a theme file")
    table = known_keys(table, ThemeFile.__annotations__, path.name)
    for key, value in table.items():
        try:
            table[key] = _parsed(key, value, path.parent, notes)
        except InputError as error:
            raise error.within(f"{path.name}: {key}") from None
    if path == USUAL:
        return ThemeFile(**table)
    usual = read_theme(USUAL)
    if "pictures" in table:  # then our cupcakes would be out of place
        lent = [*table["pictures"], *table.get("monsters", ())]
        usual = replace(usual, cupcakes=lent, cupcake_back=table.get("back"))
    return replace(usual, **table)


def _parsed(key: str, value: Any, folder: Path, notes: list[Note] | None) -> object:
    """Parse the value of one key of a theme file."""
    match key:
        case "text":
            return value
        case "colours":
            return values.colours(value)
        case "back" | "cupcake_back":
            return folder / values.text(value)
        case "art":
            return _art(value, folder)
    if isinstance(value, str) and Path(value).suffix.lower() not in pictures.SUFFIXES:
        files = pictures.in_folder(folder / values.text(value), notes)
    else:
        files = [folder / file for file in values.items(value, 200)] if value != [] else []
    if key == "pattern" and len(files) > MOST_IN_A_PATTERN:
        raise InputError(f"it has {len(files)} pictures.", fix=f"Keep {MOST_IN_A_PATTERN}.")
    return files


def _art(table: object, folder: Path) -> dict[str, Path]:
    """Parse a theme's `[art]`: the files that replace our plates and icons."""
    if not isinstance(table, Mapping):
        raise InputError("it is not a table.", fix='Under [art], write "plates/1" = "plate.svg".')
    found = USUAL.parent.glob("*/*.svg")
    known = sorted(f"{file.parent.name}/{file.stem}" for file in found)
    known = [name for name in known if not name.startswith(("desserts/", "monsters/"))]
    for name in table:
        if name not in known:
            raise InputError(f"there is no '{name}' to replace.", fix=suggest(name, known))
    return {name: folder / values.text(file) for name, file in table.items()}


def own_phrases(table: object, lang: str) -> dict[str, str]:
    """Return the phrases for one language from a table like [text.en] cookies.title = "..."."""

    def rows(value: object, known: Sequence[str] | None) -> Mapping[str, object]:
        if not isinstance(value, Mapping):
            raise InputError('text: write phrases under [text.en], as cookies.title = "My game".')
        return value if known is None else known_keys(value, known, "text")

    found = {}
    by_file = rows(
        rows(table or {}, [*template_names("text"), tidy_key(lang)]).get(tidy_key(lang), {}),
        template_names("text/en"),
    )
    for file, lines in by_file.items():
        keys = [key.partition(".")[2] for key in phrases("en") if key.startswith(f"{file}.")]
        for key, phrase in rows(lines, None if file == "names" else keys).items():
            found[f"{file}.{key}"] = values.text(phrase, 500)
    return found
