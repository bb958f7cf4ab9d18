"""Judge whether a child can tell the user's pictures apart, in the ink that they are printed in."""

from base64 import b64encode
from collections.abc import Mapping
from itertools import combinations

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from cardgen.draw import inking, photos, svg
from cardgen.draw.look import Look
from cardgen.draw.scene import Bitmap, Group, Node, Shape
from cardgen.errors import Fix, InputError, Note, warning
from cardgen.model.setup import Ink
from cardgen.model.theme import Picture, Theme

Glance = NDArray[np.float64]
_SIDE = 32  # pixels: a disc as seen across a table
SAME = 26  # of 255: two pictures that nowhere differ by more cannot be told apart
ALIKE = 0.3  # how much two pictures differ, as a share of how much there is to see in them
_STEPS = str.maketrans({"M": "M%f %f", "L": "L%f %f", "C": "C" + "%f " * 6})


def judge(pictures: Mapping[str, Picture], ink: Ink, captions: bool = False) -> list[Note]:
    """Refuse pictures that print the same, and warn of those that are close.

    Messages call each picture by its key. With `captions`, the labels are printed too, and are
    enough to tell twins apart.
    """
    drawn = {name: picture for name, picture in pictures.items() if picture.kind != "word"}
    glances = {name: _glance(picture, ink) for name, picture in drawn.items()}
    same, alike = [], []
    for a, b in combinations(drawn, 2):
        if _same(glances[a], glances[b]) and not (captions and drawn[a].label != drawn[b].label):
            same.append((a, b))
        elif _alike(glances[a], glances[b]):
            alike.append((a, b))
    where = "" if ink == "colour" else f" in {ink} ink"
    if same:
        fix: str | Fix = "Keep one of each, and replace the rest."
        if not any(
            _same(_glance(drawn[a], "colour"), _glance(drawn[b], "colour")) for a, b in same
        ):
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
    if ink == "black" and any(map(_is_grey, drawn.values())):
        cause = "Photos print in shades of grey, for in black alone nobody would know them."
        notes.append(Note(cause, fix="On a photocopier, choose its photo setting."))
    return notes


def _is_grey(picture: Picture) -> bool:
    return picture.kind != "svg" and inking.stays_grey(
        photos.open_image(picture.data), picture.kind
    )


def _same(one: Glance, other: Glance) -> bool:
    return bool(abs(one - other).max() < SAME)


def _alike(one: Glance, other: Glance) -> bool:
    inked = np.minimum(one, other).min(-1) < 245  # any two drawings share their white paper
    if _same(one, other) or not inked.any():
        return True
    contrast = max(one[inked].std(), other[inked].std(), 25)
    return bool(np.sqrt(((one - other)[inked] ** 2).mean()) < ALIKE * contrast)


def _groups(pairs: list[tuple[str, str]]) -> list[str]:
    """Such as "a, b and c", for each set of pictures that the pairs join."""
    groups: list[list[str]] = []
    for pair in pairs:
        joined = [group for group in groups if set(group) & set(pair)]
        groups = [group for group in groups if group not in joined]
        groups.append(list(dict.fromkeys(name for group in (*joined, pair) for name in group)))
    return [f"{', '.join(group[:-1])} and {group[-1]}" for group in groups]


def _glance(picture: Picture, ink: Ink) -> Glance:
    art = Look(Theme("", "en", (), picture), ink).art(picture, 50, 50, 100)
    source = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{_markup(art)}</svg>'
    image = photos.on_white(svg.render(source, 8 * _SIDE))
    small = image.resize((_SIDE, _SIDE), Image.Resampling.BOX).filter(ImageFilter.GaussianBlur(0.6))
    return np.asarray(small, float)


def _markup(node: Node) -> str:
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
