"""Lift a drawing off its paper, however that is lit, and whatever it lies on.

Light changes slowly across a sheet, and a crayon's edge is sudden. So the paper is the largest
calm, pale region, and its colour there says what white looks like in each part of the photo.
"""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from cardgen.draw import inking, photos
from cardgen.draw.flood import Mask, flooded, joined_to_the_edge

Pixels = NDArray[np.float32]
_SMALL = 240  # pixels along the longer side of the copy in which the paper is sought
_CALM = 0.055  # the share by which paper's brightness may change from one of them to the next
_DIMMEST, _MOST_TINT = 110, 0.45  # of white paper under a lamp: of 255, and as a share
_LEAST_SHEET = 0.3  # of the photo
_INK = 22  # of 255: how much darker than clean paper a mark is
_GRAINY = 2.0  # how far a pixel of paper is usually from its neighbours, in a grainy photo


def cut_out(image: Image.Image) -> Image.Image | None:
    """Return a drawing with its clear or pale ground removed, or None if it is a photo."""
    if (np.asarray(image.getchannel("A")) > 24).mean() <= 0.99:
        return image
    image = photos.on_white(image)
    image.thumbnail((2 * photos.PIXELS, 2 * photos.PIXELS))
    scale = _SMALL / max(image.size)
    size = max(8, round(scale * image.width)), max(8, round(scale * image.height))
    small = np.asarray(image.resize(size, Image.Resampling.BOX), np.float32)
    paper = _paper(small)
    if (sheet := _sheet(paper)).mean() < _LEAST_SHEET:
        return None
    light = _light(small, paper)
    rim = sheet & ~_shrunk(sheet, 2)
    bare = float(((small / light).min(-1)[rim] > 1 - 2 * _INK / 255).mean())
    if bare < 0.8:
        return None
    drawing = _lifted(image, light, paper, sheet)
    # Someone in front of a pale wall runs off the edge of the photo.
    is_portrait = bare < 0.97 and inking.stays_grey(drawing, "cutout")
    is_empty = (np.asarray(drawing.getchannel("A")) > 24).mean() < (0 if sheet.all() else 0.01)
    return None if is_portrait or is_empty or not drawing.getbbox() else drawing


def _shrunk(mask: Mask, pixels: int) -> Mask:
    """Return a mask with so many pixels taken off each of its edges, and off the image's."""
    for _ in range(pixels):
        wide = np.pad(mask, 1)
        mask = mask & wide[2:, 1:-1] & wide[:-2, 1:-1] & wide[1:-1, 2:] & wide[1:-1, :-2]
    return mask


def _paper(small: Pixels) -> Mask:
    """Return the bare paper: the largest calm region that could be white, with any like it."""
    tones = np.log(np.pad(small, ((1, 1), (1, 1), (0, 0)), "edge") + 20)
    steps = abs(tones[2:, 1:-1] - tones[:-2, 1:-1]), abs(tones[1:-1, 2:] - tones[1:-1, :-2])
    left = np.maximum(*steps).max(-1) < 2 * _CALM
    regions: list[tuple[Mask, Pixels]] = []
    while len(regions) < 8 and (open_ground := _shrunk(left, 2)).any():
        start = np.zeros_like(left)
        start.flat[(small.min(-1) * open_ground).argmax()] = True
        region = flooded(left, start) | start
        regions.append((region, np.quantile(small[region], 0.8, 0)))
        left &= ~region
    # A lamp makes paper yellow, and nothing makes it as blue as the sky.
    pale = [
        (region, tone)
        for region, tone in regions
        if tone.max() > _DIMMEST
        and tone[0] - tone[2] < _MOST_TINT * tone[0]
        and max(tone[1:].max() - tone[0], tone[2] - tone[1]) < 0.16 * tone.max()
        and tone[1] > (tone[0] + tone[2]) / 2 - 0.04 * tone.max()
    ]
    if not pale:
        return np.zeros(left.shape, bool)
    largest, white = max(pale, key=lambda each: each[0].sum() * float(each[1].min()) ** 3)
    edge = ~_shrunk(np.ones_like(left), 1)
    if largest[edge].mean() < 0.2:
        return largest
    # A drawing that reaches across the photo parts its paper.
    alike = (r for r, tone in pale if r[edge].any() and abs(tone - white).max() < _INK)
    return np.asarray(np.any([largest, *alike], 0))


def _sheet(paper: Mask) -> Mask:
    """Return the paper with all that is drawn on it, but not the table round it."""

    def between(axis: int) -> Mask:
        before = np.logical_or.accumulate(paper, axis)
        return before & np.flip(np.logical_or.accumulate(np.flip(paper, axis), axis), axis)

    sheet = between(0) | between(1)
    return np.ones_like(paper) if sheet.mean() > 0.985 else sheet


def _light(small: Pixels, paper: Mask) -> Pixels:
    """Return the colour that bare paper would have in each place, from the nearest that is bare."""
    found = np.broadcast_to(np.median(small[paper], 0), small.shape)
    for reach in (40, 12, 2):
        near = [
            np.exp(-((np.subtract.outer(*[np.arange(side)] * 2) / reach) ** 2))
            for side in paper.shape
        ]
        weight = (near[0] @ paper @ near[1])[..., None]
        total = np.dstack([near[0] @ (paper * small[..., n]) @ near[1] for n in range(3)])
        found = (total + 0.02 * found) / (weight + 0.02)
    return np.maximum(found, 1).astype(np.float32)


def _dark(even: NDArray[np.uint8], times: float) -> Mask:
    """Return where several pixels together are so many times as dark as the faintest ink."""
    dark = Image.fromarray((even.min(-1) < 255 - times * _INK).astype(np.uint8) * 255)
    return np.asarray(dark.filter(ImageFilter.BoxBlur(3))) > 50


def _lifted(image: Image.Image, light: Pixels, paper: Mask, sheet: Mask) -> Image.Image:
    """Return the drawing in even light, and clear wherever paper or the table lies outside it."""

    def enlarged(small: NDArray[np.generic]) -> NDArray[np.uint8]:
        return np.asarray(Image.fromarray(small).resize(image.size, Image.Resampling.BILINEAR))

    bare = enlarged(paper.astype(np.uint8))[:, 1:] > 0
    grain = abs(np.diff(np.asarray(image.convert("L"), np.int16)))[bare]
    is_grainy = bool(grain.size) and grain.mean() > _GRAINY
    if is_grainy:
        image = image.filter(ImageFilter.MedianFilter(3)).filter(ImageFilter.GaussianBlur(0.8))
    lit = np.asarray(image, np.float32) / enlarged(light.round().clip(1, 255).astype(np.uint8))
    even = np.minimum(255, 255.5 * lit).astype(np.uint8)
    ink = even.min(-1) <= 255 - _INK
    if not sheet.all():  # the paper's edge, and its shadow, are no part of the drawing
        ink &= enlarged(_shrunk(np.pad(sheet, 4, "edge"), 3)[4:-4, 4:-4].astype(np.uint8)) > 0
    is_evenly_lit = np.ptp(light.min(-1)) < _INK  # as a scan is, or what a computer drew
    if is_grainy or not (sheet.all() and is_evenly_lit):
        # A line has more ink round it than a speck has, and is darker than a crease or a shadow.
        # The grain of a pale table runs off the photo, and must be darker still to be kept.
        ink = flooded(ink, np.where(joined_to_the_edge(ink), _dark(even, 4.5), _dark(even, 2.2)))
        even[~ink] = 255
        # A crayon's line is thin beside our own art, and will be printed much smaller.
        even = np.asarray(Image.fromarray(even).filter(ImageFilter.MinFilter(3)))
        ink = even.min(-1) < 255
    solid = ~joined_to_the_edge(~ink)
    return Image.fromarray(np.dstack([even, np.uint8(255) * solid]))
