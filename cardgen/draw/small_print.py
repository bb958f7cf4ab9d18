"""Find the user's own words that have shrunk too far to be read."""

from collections.abc import Iterable, Iterator
from math import hypot

from cardgen.draw.scene import Group, Lettering
from cardgen.draw.text import LEAST_SIZE, POINT
from cardgen.draw.words import Words
from cardgen.errors import Fix, Note, warning
from cardgen.model.theme import Theme


def small_print(theme: Theme, scenes: Iterable[Group]) -> list[Note]:
    """Warnings about the title, names and captions that these scenes, at true size, print tiny."""
    own = {picture.label: "names" for picture in theme.pictures if theme.own_pictures}
    if theme.title not in Words(theme.lang, {}).phrases.values():
        own[theme.title] = "title"
    if not own:
        return []
    small = {found for scene in set(scenes) for found in _small(scene, 1)}
    notes = []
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


def _is_line_of(line: str, text: str) -> bool:
    """Lines break at spaces and after hyphens."""
    line, text = (f" {' '.join(each.replace('-', '- ').split())} " for each in (line, text))
    return bool(line.strip()) and line in text


def _small(group: Group, scale: float) -> Iterator[tuple[str, float]]:
    scale *= hypot(*group.matrix[:2])
    if isinstance(line := group.shows, Lettering) and line.size * scale < LEAST_SIZE:
        yield line.text, line.size * scale
    for child in group.children:
        if isinstance(child, Group) and not child.decor:
            yield from _small(child, scale)
