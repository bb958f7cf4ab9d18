"""A theme's parts, and the picture that three of them make: a top, a middle and a bottom."""

import re
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from cardgen.draw.palette import mix
from cardgen.draw.scene import WHITE
from cardgen.errors import about
from cardgen.inputs.theme_file import THEMES, path_of
from cardgen.model.theme import Picture
from cardgen.resources import TEMPLATES, template

Design = tuple[str, ...]  # a part of each layer, from the top down
Colouring = tuple[str, str]
_DRAWN_IN = ("blush", "sky")  # in the files, these stand for a design's two colours
_PALE = {"sky": 0.36, "sky_shade": 0.6}  # of a backdrop's wall and floor
_REACH = 0.6


@dataclass(frozen=True)
class Parts:
    """The contents of a `parts.toml`."""

    folder: Path
    layers: dict[str, list[list[str]]]  # by folder: families of parts that differ in a detail
    order: list[str]  # of the folders, from the back to the front
    colours: list[list[str]]
    never: dict[str, list[str]]  # by colour, the parts that it does not suit
    walls: list[str] = field(default_factory=list)  # with none, the second colour, made pale
    cast: list[str] = field(default_factory=list)  # designs drawn whole, which share no part

    def picture(self, design: Design, colouring: Colouring) -> Picture:
        """Return a design as a picture, on a backdrop of a colour that it does not wear."""
        palette = template("palette.toml")
        start = self.colours[0].index(colouring[0]) + 2 * self.colours[1].index(colouring[1])
        walls = (self.walls[(start + n) % len(self.walls)] for n in range(len(self.walls)))
        worn = {"sky" if colour == "blueberry" else colour for colour in colouring}
        behind = palette[next((wall for wall in walls if wall not in worn), colouring[1])]
        shares = {"sky": 0.62, "sky_shade": 0.95, "cream": 0.36} if self.walls else _PALE
        tints = {palette[name]: mix(WHITE, behind, share) for name, share in shares.items()}
        backdrop = _inside(self.folder / "backdrop.svg", tints)
        return _picture("-".join(design), backdrop + self.stacked(design, colouring))

    def character(self, name: str) -> Picture:
        """Load one of the cast by its file's name. The SVG's own title labels it."""
        svg = (self.folder / "cast" / f"{name}.svg").read_text("utf-8")
        title = svg.partition("<title>")[2].partition("</title>")[0]
        return Picture(name, title, "svg", svg.encode(), _REACH)

    def stacked(self, design: Design, colouring: Colouring) -> str:
        """Return the SVG shapes of a design's three parts, in its colours."""
        palette, chosen = template("palette.toml"), dict(zip(self.layers, design, strict=True))
        swaps = {
            palette[old + shade]: palette[new + shade]
            for old, new in zip(_DRAWN_IN, colouring, strict=True)
            for shade in ("", "_shade")
        }
        return "".join(_inside(self.folder / f / f"{chosen[f]}.svg", swaps) for f in self.order)


def parts_of(theme: str | Path) -> Parts:
    """Load a built-in theme's parts. Any other theme gets the cupcakes'."""
    with about("theme"):
        folder = path_of(theme).resolve().parent
    ours = folder.parent == THEMES.resolve() and (folder / "cupcakes/parts.toml").is_file()
    return _read(folder.name if ours else "sweets")


def cover() -> Picture:
    """Return the cupcake on the backs. No card has its topping or its smile."""
    return _picture("cover", _read("sweets").stacked(("heart", "piped", "smile"), _DRAWN_IN))


@cache
def _read(theme: str) -> Parts:
    """Load the `parts.toml` of a built-in theme."""
    folder = f"themes/{theme}/cupcakes"
    return Parts(TEMPLATES / folder, **template(f"{folder}/parts.toml"))


def _picture(name: str, shapes: str) -> Picture:
    """Wrap SVG shapes as a picture."""
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 130">{shapes}</svg>'
    return Picture(name, "", "svg", svg.encode(), _REACH)


def _inside(file: Path, swaps: dict[str, str]) -> str:
    """Return the shapes inside an SVG file, with these colours swapped."""
    svg = file.read_text("utf-8")
    inside = svg[svg.index(">", svg.index("<svg")) + 1 : svg.rindex("</svg>")]
    return re.sub("#[0-9a-fA-F]{6}", lambda colour: swaps.get(colour[0].lower(), colour[0]), inside)
