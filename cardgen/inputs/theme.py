"""Lay the user's own pictures, names, colours and phrases over a theme."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from msgspec.structs import replace

from cardgen.draw import fonts
from cardgen.draw.palette import lightness, mix
from cardgen.draw.scene import BLACK, WHITE
from cardgen.errors import Fix, InputError, Note, about, counted, listed, unused, warning
from cardgen.inputs import pictures
from cardgen.inputs.own_pictures import ADD_OR_ASK_FEWER, choices, own_pictures
from cardgen.inputs.theme_file import USUAL, ThemeFile, own_phrases, path_of, read_theme
from cardgen.model.theme import Picture, Theme
from cardgen.resources import TEMPLATES, phrases, template
from cardgen.settings import LookSettings

MOST_PLAYERS = 8
PALEST_OUTLINE = 60  # of 255, in green: the channel that the eye and the proof rely on most


def build_theme(
    settings: LookSettings,
    title: str,
    count: int,
    notes: list[Note],
    *,
    monsters: int = 0,
    own_monsters: Path | None = None,
    own_back: Path | None = None,
    usual: Sequence[Picture] = (),
    back: Picture | None = None,
) -> Theme:
    """Build a theme with `count` pictures, and the phrase `title` as its title unless the user gave
    one.

    A matching game gives its `usual` cupcakes and `back`, which a theme may replace.
    Warnings and remarks are added to `notes`.
    """
    with about("theme"):
        file = read_theme(settings.theme, notes)
        text = own_phrases(file.text, settings.lang) | own_phrases(settings.text, settings.lang)
        pattern = [pictures.load(path, notes) for path in file.pattern]
        art = [replace(pictures.load(path, notes), name=name) for name, path in file.art.items()]
    words = {**phrases(settings.lang), **(settings.translation or {}), **text}
    own = bool(settings.pictures or settings.names)
    source = "pictures" if settings.pictures else "names" if own else "theme"
    files = file.cupcakes if usual else file.pictures
    with about(source):
        if own:
            called = own_pictures(settings.pictures, settings.names, count, notes)
        else:
            called = _theme_pictures(files, count, words, notes) if files or not usual else {}
        if own or not all(path.is_relative_to(TEMPLATES) for path in files):
            from cardgen.inputs.look_alikes import judge

            notes += judge(called, settings.ink)
    with about("monsters"):
        characters = _monsters(own_monsters, file, monsters, notes)
    with about("back"):
        if path := own_back or (file.cupcake_back if back else file.back):
            back = pictures.load(path, notes)
        assert back
    colours = {**file.colours, **(settings.colours or {})}
    with about("font"):
        font = _font(settings.font) if settings.font else b""
        own_font = fonts.own_font(font) if font else None
    if settings.ink == "black":
        notes.append(unused("colours", "Black ink has no colours to change."))
    chosen = list(called.values()) or list(usual)
    with about("title"):  # name a letter that no font has now, and not after the cards are grown
        fonts.shape(settings.title or words[title], "display", own_font)
    with about("names"):
        for name in settings.names:
            fonts.shape(name, "body", own_font)
    return Theme(
        title=settings.title or words[title],
        lang=settings.lang,
        pictures=pictures.uniquely_named(_printable(p, own_font, notes) for p in chosen),
        back=replace(back, name="back", label=""),
        monsters=pictures.uniquely_named(_printable(p, own_font, notes) for p in characters),
        colours={name: _legible(name, colour, notes) for name, colour in colours.items()},
        text=text,
        font=font,
        own_pictures=own,
        composed=not (usual and called),
        pattern=tuple(pattern),
        art=tuple(art),
        heroes=min(monsters, len(choices(own_monsters))) if own_monsters else 0,
        is_sweet=path_of(settings.theme) == USUAL,
        translation=dict(settings.translation or {}),
    )


def _font(path: Path) -> bytes:
    """Load the user's font. Its libraries are imported only now."""
    from cardgen.inputs import font

    return font.load(path)


def _theme_pictures(
    files: Sequence[Path], count: int, words: Mapping[str, str], notes: list[Note]
) -> dict[str, Picture]:
    """Load the first `count` pictures of a theme, under their files' names."""
    if len(files) < count:
        raise InputError(
            f"The theme has {counted(len(files), 'picture')}, and this needs {count}.",
            fix=ADD_OR_ASK_FEWER,
        )
    _say_left_out(files[count:], notes)
    called = {}
    for place, path in enumerate(files[:count], 1):
        picture = pictures.load(path, notes)
        label = words.get(f"names.{picture.name}", picture.label)
        if picture.kind == "svg":  # ours are drawn inside the circle that fits their square
            ours = path.is_relative_to(TEMPLATES)
            picture = replace(picture, reach=0.5) if ours else pictures.snug(picture)
        key = f"{path.name} (picture {place})" if path.name in called else path.name
        called[key] = replace(picture, label=label)
    return called


def _say_left_out(files: Sequence[Path], notes: list[Note]) -> None:
    """Note the files of a user's theme that are not needed."""
    if spare := [path.name for path in files if not path.is_relative_to(TEMPLATES)]:
        notes.append(Note(f"The theme has more than this needs. Left out: {listed(spare)}."))


def _monsters(source: Path | None, file: ThemeFile, count: int, notes: list[Note]) -> list[Picture]:
    """Load `count` monsters: the user's first, then the theme's, then ours."""
    own = choices(source, notes) if source else []
    if source and not own:
        raise InputError(f"{source} has no pictures.", fix="Put PNG, JPEG or SVG files in it.")
    if left_out := listed([str(choice) for choice in own[count:]]):
        cause = f"There are {count} monsters, so these are left out: {left_out}."
        fix = Fix("Each player has one: use {players}.", players=min(len(own), MOST_PLAYERS))
        notes.append(warning(cause, "monsters", fix if count < MOST_PLAYERS else ""))
    if count and not own:
        _say_left_out(file.monsters[count:], notes)
    found = [choice.load(notes) for choice in own[:count]]
    spare = list(dict.fromkeys([*file.monsters, *read_theme(USUAL).monsters]))
    return found + [pictures.load(path, notes) for path in spare[: count - len(found)]]


def _printable(picture: Picture, font: fonts.Font | None, notes: list[Note]) -> Picture:
    """Return the picture, without its caption and with a warning if no font can set that."""
    try:
        fonts.shape(picture.label, "body", font)
    except InputError as error:
        notes.append(warning(f"{error.args[0]} Its picture has no caption.", fix=error.fix))
        return replace(picture, name="", label="")
    return picture


def _legible(name: str, colour: str, notes: list[Note]) -> str:
    """Return the nearest colour with which lines and letters still stand out from what is behind
    them.
    """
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
