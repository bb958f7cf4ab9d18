"""Find words that have shrunk too far to be read."""

from collections.abc import Iterable, Iterator
from math import hypot, inf

from cardgen.draw.phrases import Phrases
from cardgen.draw.scene import Group, Lettering
from cardgen.draw.text import LEAST_SIZE, POINT
from cardgen.errors import Fix, Note, warning
from cardgen.model.theme import Theme


def small_print(theme: Theme, scenes: Iterable[Group]) -> list[Note]:
    """Return warnings about any title, name or caption that these scenes print too small."""
    own = {
        picture.label: "names"
        for picture in theme.pictures
        if theme.own_pictures and not theme.forms
    }
    if theme.title not in Phrases(theme.lang, {}, theme.translation).phrases.values():
        own[theme.title] = "title"
    if not own:
        return []
    lines = {found for scene in set(scenes) for found in _lines(scene, 1, False)}
    titles = [(line, size) for line, size, _ in lines if _is_line_of(line, theme.title)]
    needed = {(line, size) for line, size, decor in lines if not decor}
    # The title at a card's foot is decoration, and matters only if there is no larger one.
    needed.update(sorted(titles, key=lambda found: found[1])[-1:])
    small = {(line, size) for line, size in needed if size < LEAST_SIZE}
    notes = []
    if lines and theme.title in own and not titles:
        cause = "The title is too long for the foot of these cards, so it is left off them."
        fix = Fix("Use a shorter {title}, or print backs with {sides}.", sides="long-edge")
        notes.append(Note(cause, "title", fix))
    for option in "names", "title":
        sizes = {
            text: size
            for line, size in sorted(small, key=lambda found: -found[1])
            for text in own
            if own[text] == option and _is_line_of(line, text)
        }
        if sizes:
            listed = ", ".join(f"'{text}'" for text in own if text in sizes)
            points = min(sizes.values()) / POINT
            cause = f"{listed} will print as small as {points:.0f} pt, which is hard to read."
            fix = Fix("Use shorter words, put hyphens in long ones, or use a larger {card_size}.")
            notes.append(warning(cause, option, fix))
    return notes


def smallest_type(scene: Group, title: str) -> float:
    """Return the size of a scene's smallest words to read, but for the title, which may be long."""
    lines = _lines(scene, 1, False)
    sizes = (size for line, size, decor in lines if not (decor or _is_line_of(line, title)))
    return min(sizes, default=inf)


def _is_line_of(line: str, text: str) -> bool:
    """Whether a printed line is part of that text, which may break at spaces and hyphens."""
    line, text = (f" {' '.join(each.replace('-', '- ').split())} " for each in (line, text))
    return bool(line.strip()) and line in text


def _lines(group: Group, scale: float, decor: bool) -> Iterator[tuple[str, float, bool]]:
    """Yield each line of text in a scene, with its printed size and whether it is decoration."""
    scale, decor = scale * hypot(*group.matrix[:2]), decor or group.decor
    if isinstance(line := group.shows, Lettering):
        yield line.text, line.size * scale, decor
    for child in group.children:
        if isinstance(child, Group):
            yield from _lines(child, scale, decor)
