"""The picture tray: each picture as it will print, and the chosen ones as a list of pictures."""

import json
from base64 import b64encode
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from cardgen import values
from cardgen.draw.look import Look, built_in_art
from cardgen.errors import Note
from cardgen.inputs import pictures
from cardgen.inputs.framing import Crop
from cardgen.model.theme import Theme
from cardgen.press.svg import write_svg
from cardgen.studio.advice import Screen
from cardgen.studio.form import Tile
from cardgen.studio.uploads import Uploads


def as_printed(tile: Tile, uploads: Uploads, screen: Screen) -> dict[str, Any]:
    """Return a picture of the tray as it will print on a disc, with its name and any notes."""
    notes: list[Note] = []
    if tile.emoji:
        picture = pictures.of_emoji(tile.emoji)
    else:
        crop = Crop(*tile.crop) if isinstance(tile.crop, tuple) else tile.crop
        picture = pictures.snug(pictures.load(uploads.path(tile.token), notes, crop))
    look = Look(Theme("", "en", (picture,), built_in_art("eaten")), tile.ink)
    svg = write_svg(look.disc(picture, 10, 10, 10), (20, 20))
    return {"svg": svg, "name": picture.label, "notes": screen.remarks(notes)}


def uncropped(path: Path) -> dict[str, Any]:
    """Return the whole picture, and where it is cropped unless the user moves that."""
    whole = pictures.preview(path, 900)
    return {
        "url": f"data:image/jpeg;base64,{b64encode(whole.thumbnail).decode()}",
        "crop": whole.crop,
    }


def as_toml(tiles: Sequence[Tile], file_of: Callable[[Tile], str]) -> bytes:
    """Write the tray as a list of pictures. `file_of` gives each upload's file name."""
    tables = []
    for tile in tiles:
        keys: dict[str, object] = {"emoji": tile.emoji} if tile.emoji else {"file": file_of(tile)}
        keys |= {"name": values.text(tile.name)} | ({"crop": tile.crop} if tile.crop else {})
        lines = (
            f"{key} = {json.dumps(value, ensure_ascii=False)}\n" for key, value in keys.items()
        )
        tables.append("[[picture]]\n" + "".join(lines))
    return "\n".join(tables).encode()
