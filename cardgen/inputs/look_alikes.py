"""Judge whether a child can tell the user's pictures apart, in the ink that they are printed in."""

from base64 import b64encode
from collections.abc import Callable, Mapping
from functools import partial
from itertools import chain, combinations

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from cardgen.draw import inking, photos, svg
from cardgen.draw.look import Look, emoji_art
from cardgen.draw.scene import Bitmap, Group, Node, Shape
from cardgen.errors import Fix, InputError, Note, warning
from cardgen.model import emoji
from cardgen.model.theme import Picture, Theme
from cardgen.settings import Ink

Glance = NDArray[np.float64]
_SIDE = 32  # pixels: a disc as seen across a table
SAME = 26  # of 255: two pictures that nowhere differ by more cannot be told apart
# How much two pictures must differ, as a share of how much there is to see in them. Thin lines
# differ much wherever they move at all.
APART = {"colour": 0.3, "low": 0.3, "black": 0.6}
_STEPS = str.maketrans({"M": "M%f %f", "L": "L%f %f", "C": "C" + "%f " * 6})


def judge(pictures: Mapping[str, Picture], ink: Ink) -> list[Note]:
    """Refuse pictures that print the same, and warn of those that are close.

    Messages call each picture by its key. A caption tells none apart: the players cannot read yet.
    """
    glances = {name: _glances(picture, ink) for name, picture in pictures.items()}
    same, alike = [], []
    for a, b in combinations(pictures, 2):
        if _all_parts(_same, glances[a], glances[b]):
            same.append((a, b))
        elif _all_parts(partial(_alike, apart=APART[ink]), glances[a], glances[b]):
            alike.append((a, b))
    where = "" if ink == "colour" else f" in {ink} ink"
    if same:
        fix: str | Fix = "Keep one of each, and replace the rest."
        coloured = {name: _glances(pictures[name], "colour") for name in {*chain(*same)}}
        if not any(_all_parts(_same, coloured[a], coloured[b]) for a, b in same):
            fix = Fix("Use {ink}, or pictures that differ in shape.", ink="colour")
        cause = f"{'; and '.join(_groups(same))} look the same{where}, so no child could answer."
        raise InputError(cause, fix=fix)
    notes = [
        warning(
            f"{group} look alike{where}, so children may mix them up.",
            "pictures",
            "Replace one of them.",
        )
        for group in _groups(alike)
    ]
    if ink == "black" and any(map(_is_grey, pictures.values())):
        cause = "Photos print in shades of grey, for in black alone nobody would know them."
        notes.append(Note(cause, fix="On a photocopier, choose its photo setting."))
    return notes


def _is_grey(picture: Picture) -> bool:
    """Whether the picture prints in shades of grey in black ink."""
    bitmap = picture.kind in ("photo", "cutout")
    return bitmap and inking.stays_grey(photos.open_image(picture.data), picture.kind)


def _glances(picture: Picture, ink: Ink) -> list[Glance | str]:
    """Return a picture's small image, or a word's letters and the small images of its emoji."""
    if picture.kind != "word":
        return [_glance(picture, ink)]
    parts = emoji.split(picture.label)
    return [_glance(emoji_art(part), ink) if is_emoji else part for part, is_emoji in parts]


def _all_parts(
    test: Callable[[Glance, Glance], bool], one: list[Glance | str], other: list[Glance | str]
) -> bool:
    """Whether two pictures' parts pass the test in pairs, and their letters are equal."""

    def passes(a: Glance | str, b: Glance | str) -> bool:
        if isinstance(a, str) or isinstance(b, str):
            return isinstance(a, str) and isinstance(b, str) and a == b
        return test(a, b)

    return len(one) == len(other) and all(map(passes, one, other))


def _same(one: Glance, other: Glance) -> bool:
    """Whether two small images cannot be told apart at all."""
    return bool(abs(one - other).max() < SAME)


def _alike(one: Glance, other: Glance, apart: float) -> bool:
    """Whether two small images differ by less than that share of their contrast."""
    inked = np.minimum(one, other).min(-1) < 245  # any two drawings share their white paper
    if _same(one, other) or not inked.any():
        return True
    contrast = max(one[inked].std(), other[inked].std(), 25)
    return bool(np.sqrt(((one - other)[inked] ** 2).mean()) < apart * contrast)


def _groups(pairs: list[tuple[str, str]]) -> list[str]:
    """Return "a, b and c" for each set of pictures that the pairs join."""
    groups: list[list[str]] = []
    for pair in pairs:
        joined = [group for group in groups if set(group) & set(pair)]
        groups = [group for group in groups if group not in joined]
        groups.append(list(dict.fromkeys(name for group in (*joined, pair) for name in group)))
    return [f"{', '.join(group[:-1])} and {group[-1]}" for group in groups]


def _glance(picture: Picture, ink: Ink) -> Glance:
    """Render a picture small and blurred, as it is seen at a glance in that ink."""
    art = Look(Theme("", "en", (), picture), ink).art(picture, 50, 50, 100)
    source = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{_markup(art)}</svg>'
    image = photos.on_white(svg.render(source, 8 * _SIDE))
    small = image.resize((_SIDE, _SIDE), Image.Resampling.BOX).filter(ImageFilter.GaussianBlur(0.6))
    return np.asarray(small, float)


def _markup(node: Node) -> str:
    """Return a picture's scene as SVG elements."""
    if isinstance(node, Group):
        matrix = " ".join(map(str, node.matrix))
        return f'<g transform="matrix({matrix})">{"".join(map(_markup, node.children))}</g>'
    if isinstance(node, Shape):
        path = node.outline.steps.translate(_STEPS) % node.outline.numbers
        paint = f'fill="{node.fill or "none"}" stroke="{node.stroke or "none"}"'
        paint += f' fill-rule="{"evenodd" if node.even_odd else "nonzero"}"'
        return f'<path d="{path}" {paint} stroke-width="{max(node.width, 1.5)}"/>'
    assert isinstance(node, Bitmap)
    link = f"data:;base64,{b64encode(node.data).decode()}"
    return f'<image width="{node.width}" height="{node.height}" href="{link}"/>'
