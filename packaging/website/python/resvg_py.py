"""Stands in for the package of this name, which has no wheel for a browser, with resvg's own."""

import json
from collections.abc import Sequence
from pathlib import Path

from pyodide.ffi import JsException, to_js
from the_worker import drawSvg


def svg_to_bytes(
    source: str,
    *,
    width: int,
    height: int | None = None,
    dpi: int,
    skip_system_fonts: bool,
    font_files: Sequence[str] = (),
    resources_dir: str = "",
    **families: str,
) -> bytes:
    """Return a PNG of the drawing that fits the width, and any height."""
    names = {name.title().replace("_", ""): family for name, family in families.items()}
    font = {name[0].lower() + name[1:]: family for name, family in names.items()}
    font["defaultFontFamily"] = font.pop("fontFamily", "")
    fonts = to_js([Path(file).read_bytes() for file in font_files])
    try:
        return drawSvg(source, width, height or 0, dpi, json.dumps(font), fonts).to_bytes()
    except JsException as error:
        raise ValueError(error.message) from None
