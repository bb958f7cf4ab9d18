"""Draw any SVG as a browser does. Nothing in a file can make us open another file or address."""

import re
from base64 import b64decode, b64encode
from collections.abc import Iterable
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import unquote_to_bytes
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import resvg_py
from PIL import Image

from cardgen.draw import fonts, photos
from cardgen.draw.flat import MAX_DEPTH, MAX_ELEMENTS
from cardgen.errors import InputError

_SVG = "http://www.w3.org/2000/svg"
_UNITS = {"": 1, "px": 1, "pt": 96 / 72, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4}
_LENGTH = re.compile(rf"(\d+\.?\d*)({'|'.join(_UNITS)})")
_NOT_ART = {"metadata", "script", "foreignObject", "desc", "namedview", "title"}
_FAMILIES = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")
ElementTree.register_namespace("", _SVG)
ElementTree.register_namespace("xlink", "http://www.w3.org/1999/xlink")


def cleaned(data: bytes) -> tuple[bytes, str]:
    """Return an SVG without its metadata, and its title."""
    root, title = _read(data)
    return ElementTree.tostring(root, encoding="utf-8"), title


def _tag(element: Element) -> str:
    """Return an element's name without its namespace."""
    return element.tag.rpartition("}")[2]


def _read(data: bytes, depth: int = 0) -> tuple[Element, str]:
    """Parse an SVG, strip its metadata, and refuse links to other files. Also return its title."""
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise InputError(f"it is not readable SVG ({error}).", fix="Export it again.") from None
    if _tag(root) != "svg":
        raise InputError("it is not an SVG picture.", fix="Export it again.")
    title = root.findtext("{*}title", "")
    _check_size(root, depth)
    named = {f"#{element.get('id')}" for element in root.iter() if element.get("id")}
    for element in root.iter():
        element[:] = [child for child in element if _tag(child) not in _NOT_ART]
        if "}" not in element.tag:
            element.tag = f"{{{_SVG}}}{element.tag}"
        for key, value in element.items():
            if key.startswith("{") and "w3.org" not in key:  # editors note file paths here
                del element.attrib[key]
            elif key.endswith("href"):
                link = value.strip()
                if link.startswith("data:"):
                    element.set(key, _embedded(link, depth))
                elif link in named and _tag(element) != "image":
                    element.set(key, link)
                elif link[:1] in ("", "#") or _tag(element) == "a":  # these draw nothing
                    del element.attrib[key]
                else:
                    raise InputError(
                        f"it links to '{link[:60]}', and links are never opened.",
                        fix="Embed that in the SVG, or save the picture as PNG.",
                    )
    return root, title


def _check_size(root: Element, depth: int) -> None:
    """Refuse an SVG with too many parts or levels, counting each copy that `<use>` makes."""
    named = {f"#{element.get('id')}": element for element in root.iter()}
    waiting, count = [(root, depth)], 1
    while waiting:
        element, depth = waiting.pop()
        copies = [named[to] for key, to in element.items() if key.endswith("href") and to in named]
        count += len(element) + len(copies)
        if depth > MAX_DEPTH or count > MAX_ELEMENTS:
            raise InputError(
                f"it has over {MAX_ELEMENTS} parts or {MAX_DEPTH} levels of groups.",
                fix="Save it as PNG.",
            )
        waiting += ((child, depth + 1) for child in (*element, *copies))


def _embedded(link: str, depth: int) -> str:
    """Return the link of a picture inside an SVG,
    with that picture's metadata and links removed.
    """
    head, _, body = link.partition(",")
    try:
        data = unquote_to_bytes(body)
        data = b64decode(data + b"==") if head.endswith(";base64") else data
    except ValueError:
        raise InputError("a picture inside it is damaged.", fix="Export it again.") from None
    if data.lstrip().startswith(b"<"):
        inner, _ = _read(data, depth + MAX_DEPTH // 3)
        kind, data = "svg+xml", ElementTree.tostring(inner, encoding="utf-8")
    else:
        kind, data = "png", photos.encode(photos.open_image(data), "PNG")
    return f"data:image/{kind};base64,{b64encode(data).decode()}"


def rasterised(data: bytes, pixels: int = photos.PIXELS) -> Image.Image:
    """Render an SVG's whole page or, if the drawing on it is small, just the drawing."""
    root, _ = _read(data)
    words = ("".join(text.itertext()) for text in root.iterfind(".//{*}text"))
    source, needed = ElementTree.tostring(root, "unicode"), _fonts_for(" ".join(words))
    image = render(source, pixels, needed)
    left, top, right, bottom = image.getbbox() or (0, 0, 0, 0)
    across = max(right - left, bottom - top)
    if not across:
        raise InputError("it is empty.", fix="Draw something in it, or leave it out.")
    page = root.get("viewBox") or _implied_view_box(root)
    if across >= pixels / 2 or not page:
        return image
    root.attrib |= {"viewBox": page, "width": str(image.width), "height": str(image.height)}
    edge = 0.06 * across
    view = f"{left - edge} {top - edge} {right - left + 2 * edge} {bottom - top + 2 * edge}"
    window = Element(root.tag, viewBox=view)
    window.append(root)
    return render(ElementTree.tostring(window, "unicode"), pixels, needed)


def _implied_view_box(root: Element) -> str:
    """Return the viewBox that an SVG's width and height imply, or "" if they are relative."""
    sides = [_LENGTH.fullmatch(root.get(side, "").strip()) for side in ("width", "height")]
    found = [float(side[1]) * _UNITS[side[2]] for side in sides if side]
    return "0 0 {} {}".format(*found) if all(sides) else ""


def _fonts_for(text: str) -> list[fonts.Font]:
    """Return those of our fonts that a text needs,
    so that a picture is the same on every machine.
    """
    found = []
    for letter in sorted(set("".join(text.split()))):
        if not (font := fonts.font_with(letter, "body", None)):
            raise InputError(
                f"no font has the '{letter}' in its text.",
                fix="Turn its text into paths, or save it as PNG.",
            )
        found += [next(fonts.fonts_for("body")), font]
    return list(dict.fromkeys(found))


def render(source: str, pixels: int, needed: Iterable[fonts.Font] = ()) -> Image.Image:
    """Render SVG that links to nothing, with its longer side that many pixels."""
    with TemporaryDirectory() as folder:  # resvg reads fonts only from files
        for place, font in enumerate(needed):
            Path(folder, f"{place}.ttf").write_bytes(font.data)
        options = {f"{family}_family": "Varela Round" for family in _FAMILIES}
        try:
            png = resvg_py.svg_to_bytes(
                source,
                width=pixels,
                height=pixels,
                dpi=96,
                skip_system_fonts=True,
                font_files=sorted(map(str, Path(folder).iterdir())),
                resources_dir=folder,
                **options,  # type: ignore[arg-type]
            )
        except ValueError as error:
            raise InputError(f"it could not be drawn ({error}).", fix="Save it as PNG.") from None
    return Image.open(BytesIO(png)).convert("RGBA")
