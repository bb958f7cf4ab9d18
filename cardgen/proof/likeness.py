"""The ink proof for pictures: in a picture's place is its own file, as that ink prints it."""

from cmath import rect
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from math import radians
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageColor

from cardgen.model import emoji
from cardgen.model.printed import Art
from cardgen.model.theme import Picture, Theme
from cardgen.proof.originals import MARGIN, PIXELS, Original, Recolouring, original
from cardgen.proof.raster import Raster, spread
from cardgen.resources import template
from cardgen.settings import Ink

Values = NDArray[np.floating]
Mask = NDArray[np.bool_]
TONES, STROKES = 32, 64  # pixels across a picture: for its colours, and for its lines in black
LARGE = 22  # mm. A larger picture gets twice as many, since a small detail may be all its own
OFF = 28  # of 255: a pixel that is further than this from its colour is wrong
# The share of a picture that may be wrong: of one that play depends on, and of a mascot.
WHOLE, MOSTLY = 0.015, 0.35
DOUBT = 0.001  # with more wrong than this, a look-alike may not fit better
LOW_INK = 0.3, 0.48  # the strengths between which a colour counts as printed in low ink
_WHITE = np.float32(255)


def _shrunk(values: NDArray[np.generic], side: int) -> Values:
    """Shrink values to a square of that side, in the way that the page's pixels are shrunk."""
    image = Image.fromarray(np.ascontiguousarray(values, np.uint8))
    return np.asarray(image.resize((side, side), Image.Resampling.BILINEAR), np.float32)


def _on_white(image: Image.Image) -> Values:
    """Return an image's colours as they look on white paper."""
    pixels = np.asarray(image, np.float32)
    return _WHITE - (_WHITE - pixels[..., :3]) * pixels[..., 3:] / _WHITE


class _Tones(NamedTuple):
    darkest: Values
    lightest: Values
    area: float


@lru_cache(maxsize=128)
def _tones(own: Original, ink: Ink, colours: Recolouring, side: int) -> _Tones:
    """Return the darkest and lightest that each pixel of a picture may print.

    Any ground may surround it.
    """
    picture, colours = own.picture, colours if own.picture.kind == "svg" else ()
    images = [own.image, *([original(picture, colours).image] if colours else [])]
    dark, light = (end([*map(_on_white, images)], axis=0) for end in (np.min, np.max))
    outline = dark.mean(-1, keepdims=True) < 90
    if picture.kind == "svg":  # black lines may print in the theme's darkest colour
        chocolate = template("palette.toml")["chocolate"]
        brown = ImageColor.getrgb(dict(colours).get(chocolate, chocolate))
        light = np.where(outline, np.maximum(light, brown), light) if picture.emoji else light
    if ink == "low":  # outlines stay strong
        dark = _WHITE - (_WHITE - dark) * np.where(
            spread(dark.max(-1, keepdims=True) < 190, 1), 0.85, LOW_INK[1]
        )
        light = _WHITE - (_WHITE - light) * LOW_INK[0]
    solid = np.asarray(images[0])[..., 3:] > 250
    darkest = _WHITE - _shrunk(spread(_WHITE - dark * solid, 1), side)
    off = OFF / 2 if ink == "low" else OFF
    return _Tones(darkest - off, _shrunk(spread(light, 1), side) + off, max(solid.mean(), 0.15))


class _Strokes(NamedTuple):
    needed: Mask
    allowed: Mask
    play: int = 1  # pixels by which a line may be out of place


@lru_cache(maxsize=128)
def _strokes(own: Original, side: int) -> _Strokes:
    """Return where a picture in black ink must have lines, and where it may."""
    picture, image, chocolate = own.picture, own.image, template("palette.toml")["chocolate"]
    paper, alpha = _on_white(image), np.asarray(image)[..., 3]
    outlined = picture.kind == "svg" and chocolate.encode() in picture.data.lower()
    if picture.emoji or outlined:
        black = "#000000" if picture.emoji else chocolate
        distance = abs(paper - ImageColor.getrgb(black)).max(-1)
        needed, allowed = distance < 24, distance < 130
        if not emoji.is_flag(picture.emoji) and allowed.any():
            allowed |= _hairlines(paper) | (alpha < 250)
            return _Strokes(_any(needed, side), _any(allowed, side))
    coloured = (alpha > 200) & (paper.min(-1) < 190)
    needed = (paper.mean(-1) < 40) | (coloured & spread(alpha < 60, 2))
    return _Strokes(_any(needed, side), np.ones((side, side), bool), 3 * side // PIXELS)


def _hairlines(paper: Values) -> Mask:
    """Find dark lines so thin that they fall between two pixels, and are pale in both."""
    light = paper.max(-1)
    filled = _WHITE - spread(_WHITE - spread(light, 1), 1)
    return np.asarray(filled - light > OFF)


@lru_cache(maxsize=256)
def _forbidden(own: Original, side: int, reach: int) -> Mask:
    """Return the pixels that are too far from any line of a picture to be black."""
    return ~spread(_strokes(own, side).allowed, reach)


@lru_cache(maxsize=128)
def _covered(own: Original) -> Mask:
    """Return the pixels that a picture covers."""
    return _shrunk(np.asarray(own.image)[..., 3], TONES) > 128


def _any(mask: NDArray[np.generic], side: int) -> Mask:
    """Shrink a mask to that side, keeping each cell in which any pixel is set."""
    step = len(mask) // side
    return np.asarray(mask.reshape(side, step, side, step).any((1, 3)))


def _grey_error(own: Original, seen: Image.Image) -> float:
    """Return the share of a grey photo whose tones are out of order.

    It may be lighter or harder.
    """
    image = own.image
    solid = _shrunk(np.asarray(image)[..., 3], TONES) > 250
    wanted = (_shrunk(_on_white(image), TONES) @ (0.45, 0.45, 0.1))[solid]
    found = _shrunk(np.asarray(seen), TONES)[solid]
    if wanted.size < 30 or wanted.std() < 2:
        return 1 if own.picture.kind != "photo" else float(found.std() > 60)
    if found.std() < 0.2 * wanted.std() or np.corrcoef(wanted, found)[0, 1] < 0.6:
        return 1
    ranked = np.interp(wanted, np.sort(wanted), np.sort(found))
    return float((abs(ranked - found) > 1.8 * OFF).mean())


class Likeness:
    """Looks at the pictures of one page."""

    def __init__(
        self, raster: Raster, theme: Theme, sources: Sequence[Picture], ink: Ink,
        ready: Sequence[Original],
    ) -> None:  # fmt: skip
        self._ready = {own.picture: own for own in ready}
        self._raster, self._theme, self._sources, self._ink = raster, theme, sources, ink
        palette = template("palette.toml")
        self._colours = tuple((palette[k], new) for k, new in theme.colours.items() if k in palette)
        self._first: dict[Picture, tuple[Art, Image.Image]] = {}

    def fault(self, art: Art) -> str | None:
        """Return what is wrong with a listed picture in the ink, or None."""
        picture, theme = self._sources[art.source], self._theme
        if picture.kind == "svg" and b"text>" in picture.data:
            return None  # in old records only; the fonts that it was printed with are not known
        mascot = picture not in theme.pictures and picture in (*theme.monsters, theme.back)
        side = (STROKES if self._ink == "black" else TONES) * (
            1 + (art.size > LARGE and not mascot)
        )
        seen = self._glance(art, side)
        if self._error(picture, seen, art.size) > (WHOLE if mascot else DOUBT):
            seen = self._drawn(art, PIXELS, side)
            if (error := self._error(picture, seen, art.size)) > DOUBT:
                rivals = [p for p in (*theme.pictures, *theme.monsters) if p.kind != "word"]
                if picture.kind == "photo":  # a small, dark photo has ink wherever lines need it
                    rivals = [p for p in rivals if p.kind == "photo"]
                errors = ((self._error(rival, seen, art.size), rival.name) for rival in rivals)
                least, name = min(errors, default=(1, ""))
                if least < min(error / 3, WHOLE):
                    return f"the picture of {picture.name} shows {name}"
            if error > (MOSTLY if mascot else WHOLE):
                return f"the picture of {picture.name} is covered, cut off or not its own"
        if picture in theme.pictures:
            self._first.setdefault(picture, (art, seen))
        return None

    def twins(self) -> Iterator[str]:
        """Yield each pair of the deck's pictures on this page that print the same."""
        seen = {
            picture: np.asarray(image.resize((TONES, TONES), Image.Resampling.BILINEAR), np.int16)
            for picture, (_, image) in self._first.items()
        }
        for one, other in combinations(seen, 2):
            either = _covered(self._original(one)) | _covered(self._original(other))
            if abs(seen[one] - seen[other])[either].max(initial=0) >= OFF:
                continue
            if self._ink != "low" or not self._differ_up_close(one, other, either):
                yield f"the pictures of {one.name} and {other.name} print the same"

    def _differ_up_close(self, one: Picture, other: Picture, where: Mask) -> bool:
        """Whether two pictures differ at a close look, which shows pale outlines in low ink."""
        a, b = (self._drawn(self._first[p][0], PIXELS, STROKES) for p in (one, other))
        apart = np.asarray(ImageChops.difference(a, b)).max(-1) >= OFF
        return bool(_any(apart, TONES)[where].any())

    def _original(self, picture: Picture) -> Original:
        """Return a picture as its own file has it."""
        return self._ready.get(picture) or original(picture)

    def _glance(self, art: Art, side: int) -> Image.Image:
        """Return the ink in a picture's place, from the page's own pixels if they will do."""
        scale, half = self._raster.scale, MARGIN * art.size / 2
        middle = complex(art.x * scale.real, art.y * scale.imag)
        held = self._raster.holding(middle - half * scale, middle + half * scale)
        if not held or art.turn % 90 or art.mirrored or half * scale.real < 14:
            return self._drawn(art, max(side, STROKES), side)
        low, high = middle - half * scale - held[0], middle + half * scale - held[0]
        box = low.real, low.imag, high.real, high.imag
        seen = held[1].resize((side, side), Image.Resampling.BILINEAR, box)
        return self._mode(seen.rotate(art.turn))

    def _drawn(self, art: Art, pixels: int, side: int) -> Image.Image:
        """Return the ink in a picture's place, rendered afresh and upright."""
        across = rect(MARGIN * max(art.size, 0.1) / pixels, radians(art.turn))
        down = across * (-1j if art.mirrored else 1j)
        corner = complex(art.x, art.y) - (across + down) * pixels / 2
        seen = self._raster.afresh(corner, across, down, (pixels, pixels))
        return self._mode(seen.resize((side, side), Image.Resampling.BILINEAR))

    def _mode(self, seen: Image.Image) -> Image.Image:
        """Convert an image to grey for black ink, and otherwise to colour."""
        return seen.convert("L" if self._ink == "black" else "RGB")

    def _error(self, picture: Picture, seen: Image.Image, size: float) -> float:
        """Return the share of the picture that is wrong."""
        own = self._original(picture)
        if self._ink != "black":
            tones, pixels = _tones(own, self._ink, self._colours, seen.width), np.asarray(seen)
            wrong = (pixels < tones.darkest) | (pixels > tones.lightest)
            wrong = wrong[..., 0] | wrong[..., 1] | wrong[..., 2]
            return int(np.count_nonzero(wrong)) / (tones.area * seen.width**2)
        if picture.kind == "photo":
            return _grey_error(own, seen)
        strokes, grey = _strokes(own, seen.width), np.asarray(seen)
        # Thin lines are printed thicker, for photocopiers.
        reach = strokes.play + min(8, round(0.16 * seen.width / max(size, 0.1)))
        lost = np.count_nonzero(strokes.needed & ~spread(grey < 215, reach))
        gained = np.count_nonzero((grey < 128) & _forbidden(own, seen.width, reach))
        error = int(lost + gained) / max(int(np.count_nonzero(strokes.needed)), 200)
        return min(error, _grey_error(own, seen)) if picture.kind == "cutout" else error
