"""Lay the user's own pictures, names, colours and phrases over a theme."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from cardgen import values
from cardgen.draw import fonts
from cardgen.draw.look import lightness, mix
from cardgen.draw.scene import BLACK, WHITE
from cardgen.draw.words import phrases
from cardgen.errors import Fix, InputError, Note, about, suggest, warning
from cardgen.inputs import pictures
from cardgen.model.theme import Picture, Theme
from cardgen.options.definitions import OPTIONS, Options
from cardgen.resources import TEMPLATES, known_keys, read_bytes, read_toml, template, template_names

MAX_FONT_BYTES = 30_000_000
PALEST_OUTLINE = 60  # of 255, in green: the channel that the eye and the proof rely on most
LONGEST_WORD = 14  # letters that a 20 mm disc holds at about 7 pt


def build_theme(
    options: Options,
    title: str,
    count: int,
    notes: list[Note],
    *,
    monsters: int = 0,
    usual: Sequence[Picture] = (),
    back: Picture | None = None,
) -> Theme:
    """A theme with `count` pictures, and the phrase `title` as its title unless the user gave one.

    `usual` and `back` stand in for the theme's own. Warnings and remarks are added to `notes`.
    """
    with about("theme"):
        table = _read_theme(options.theme)
        text = _phrases(table.get("text"), options.lang) | _phrases(options.text, options.lang)
    words = phrases(options.lang) | text
    own = bool(options.pictures or options.names)
    if own:
        chosen = _own_pictures(options, count, notes)
    elif usual:
        chosen = list(usual)
    else:
        with about("theme"):
            if len(table["pictures"]) < count:
                raise InputError("The theme has too few pictures.", fix=f"Give it {count}.")
            found = [pictures.load(path, notes) for path in table["pictures"][:count]]
        chosen = [
            replace(
                p,
                label=words.get(f"names.{p.name}", p.label),
                reach=0.5 if p.kind == "svg" else p.reach,
            )
            for p in found
        ]
    with about("monsters"):
        folders = [options.monsters, table["monsters"], _read_theme("sweets")["monsters"]]
        files = [path for folder in folders if folder for path in pictures.in_folder(folder)]
        if options.monsters and not pictures.in_folder(options.monsters):
            raise InputError(
                f"{options.monsters} has no pictures.", fix="Put PNG, JPEG or SVG files in it."
            )
        characters = [pictures.load(path, notes) for path in files[:monsters]]
    with about("back"):
        if options.back or not back:
            back = pictures.load(options.back or table["back"], notes)
    colours = {**table.get("colours", {}), **(options.colours or {})}
    colours = {name: _legible(name, colour, notes) for name, colour in colours.items()}
    with about("font"):
        font = read_bytes(options.font, MAX_FONT_BYTES, "a font") if options.font else b""
    theme = Theme(
        title=options.title or words[title],
        lang=options.lang,
        pictures=pictures.uniquely_named(chosen),
        back=replace(back, name="back", label=""),
        monsters=pictures.uniquely_named(characters),
        colours=colours,
        text=text,
        font=font,
        own_pictures=own,
    )
    _check_letters(theme, "names" if options.names else "pictures")
    return theme


def _check_letters(theme: Theme, labels_from: str) -> None:
    """Name a letter that no font has now, and not after the cards are grown."""
    own = fonts.own_font(theme.font) if theme.font else None
    with about("title"):
        fonts.shape(theme.title, "display", own)
    with about(labels_from):
        for picture in theme.pictures:
            fonts.shape(picture.label, "body", own)
    with about("monsters"):
        for picture in theme.monsters:
            fonts.shape(picture.label, "display", own)


def _legible(name: str, colour: str, notes: list[Note]) -> str:
    """The nearest colour with which lines and letters still stand out from what is behind them."""
    usable = colour
    if name == "chocolate":
        tone = max(255 * lightness(colour), int(colour[3:5], 16))
        if tone > PALEST_OUTLINE:
            usable = mix(BLACK, colour, PALEST_OUTLINE / tone)
    elif lightness(colour) < (least := 0.6 * lightness(template("palette.toml")[name])):
        usable = mix(colour, WHITE, (least - lightness(colour)) / (1 - lightness(colour)))
    if usable != colour:
        notes.append(
            Note(f"{name} is {usable}, not {colour}, so that lines and letters stand out.")
        )
    return usable


def _read_theme(name: str | Path) -> dict[str, Any]:
    if isinstance(name, str):
        known = template_names("themes")
        if name.lower() not in known:
            raise InputError(f"Unknown theme '{name}'.", fix=suggest(name, [*known, "FILE.toml"]))
        path = TEMPLATES / "themes" / name.lower() / "theme.toml"
    else:
        path = name
    keys = ("pictures", "monsters", "back", "colours", "text")
    table = known_keys(read_toml(path, "a theme file"), keys, path.name)
    try:
        for key in table.keys() & {"monsters", "back"}:
            table[key] = path.parent / values.text(table[key])
        if "pictures" in table:
            table["pictures"] = [
                path.parent / file for file in values.items(table["pictures"], 200)
            ]
        if "colours" in table:
            table["colours"] = OPTIONS["colours"].parse(table["colours"])
    except InputError as error:
        raise error.within(path.name) from None
    return table if name == "sweets" else _read_theme("sweets") | table


def _phrases(table: object, lang: str) -> dict[str, str]:
    """The phrases for one language from a table like [text.en] cookies.title = "..."."""

    def rows(value: object, known: Sequence[str] | None) -> Mapping[str, object]:
        if not isinstance(value, Mapping):
            raise InputError('text: write phrases under [text.en], as cookies.title = "My game".')
        return value if known is None else known_keys(value, known, "text")

    found = {}
    by_file = rows(
        rows(table or {}, template_names("text")).get(lang, {}), template_names("text/en")
    )
    for file, lines in by_file.items():
        keys = [key.partition(".")[2] for key in phrases("en") if key.startswith(f"{file}.")]
        for key, phrase in rows(lines, None if file == "names" else keys).items():
            found[f"{file}.{key}"] = values.text(phrase, 500)
    return found


def _own_pictures(options: Options, count: int, notes: list[Note]) -> list[Picture]:
    names = options.names
    if names and len(names) != count:
        raise InputError(
            f"The list has {len(names)} names, and this needs {count}.", "names", f"Give {count}."
        )
    if not options.pictures:
        if len(set(names)) < count:
            raise InputError("The names have a word twice.", "names", "Give different words.")
        notes += [
            warning(
                f"'{name}' is long, so it will print small.",
                "names",
                "Put a space or hyphen in it.",
            )
            for name in names
            if max(map(len, re.split("[ -]", name))) > LONGEST_WORD
        ]
        return [Picture(name, name, "word") for name in names]
    with about("pictures"):
        files = pictures.in_folder(options.pictures)
        if len(files) < count:
            raise InputError(
                f"Found {len(files)} pictures in {options.pictures.name or options.pictures}, "
                f"and this needs {count}.",
                fix=Fix(
                    "Add PNG, JPEG, WebP or SVG files, or ask for fewer with {desserts} "
                    "(licorice) or {designs} (cupcakes)."
                ),
            )
        loaded = {path.name: pictures.snug(pictures.load(path, notes)) for path in files[:count]}
        notes += pictures.look_alikes(loaded)
    if len(files) > count:
        notes.append(
            Note(f"Took the first {count} of {len(files)} pictures by name: {', '.join(loaded)}.")
        )
    if names:
        return [replace(p, name=n, label=n) for p, n in zip(loaded.values(), names, strict=True)]
    return list(loaded.values())
