"""Write cards as a saved object for Tabletop Simulator, with its sheets of pictures."""

import json
from collections.abc import Mapping, Sequence
from math import ceil, sqrt
from pathlib import Path
from typing import Any

from PIL import Image

from cardgen.pieces.piece import Face, Piece
from cardgen.press.png import pixels, rasterise, write_png

COLUMNS, ROWS, MOST_PIXELS = 10, 7, 4096


def write_tabletop(cards: Sequence[Piece], folder: Path) -> dict[str, bytes]:
    """Return a saved object and its pictures by file name.

    They will give `folder` as their address.
    """
    piles: dict[Face, list[Piece]] = {}
    for card in cards:
        piles.setdefault(card.back or card.front, []).append(card)
    files: dict[str, bytes] = {}

    def address(name: str, image: Image.Image) -> str:
        files[name] = write_png(image)
        return (folder.absolute() / name).as_uri()

    objects, key = [], 0
    for place, (back, pile) in enumerate(piles.items()):
        size, faces = pile[0].size, list(dict.fromkeys(card.front for card in pile))
        back_address = address(f"back-{place + 1}.png", *rasterise([(back.whole(size), size)]))
        sheets, ids = {}, dict[Face, int]()
        for start in range(0, len(faces), COLUMNS * ROWS):
            key, some = key + 1, faces[start : start + COLUMNS * ROWS]
            image, columns, rows = _sheet(some, size)
            ids |= {face: 100 * key + slot for slot, face in enumerate(some)}
            sheets[str(key)] = {
                "FaceURL": address(f"sheet-{key}.png", image),
                "BackURL": back_address,
                "NumWidth": columns,
                "NumHeight": rows,
                "BackIsHidden": True,  # or the last slot would be taken for the hidden face
                "UniqueBack": False,
            }
        objects.append(_pile(pile, ids, sheets, place))
    saved = json.dumps({"ObjectStates": objects}, indent=1, ensure_ascii=False)
    return {"deck.json": f"{saved}\n".encode(), **files}


def _sheet(faces: Sequence[Face], size: tuple[float, float]) -> tuple[Image.Image, int, int]:
    """Render faces in a grid, as Tabletop Simulator wants. Also return its columns and rows."""
    columns = min(COLUMNS, max(2, ceil(sqrt(len(faces) * COLUMNS / ROWS))))
    rows = max(2, ceil(len(faces) / columns))
    full = pixels(size)
    shrink = min(1, MOST_PIXELS / (columns * full[0]), MOST_PIXELS / (rows * full[1]))
    width, height = (int(shrink * side) for side in full)
    sheet = Image.new("RGB", (columns * width, rows * height), "white")
    for slot, image in enumerate(rasterise([(face.whole(size), size) for face in faces])):
        small = image.resize((width, height), Image.Resampling.LANCZOS)
        sheet.paste(small, (slot % columns * width, slot // columns * height))
    return sheet, columns, rows


def _pile(
    pile: Sequence[Piece], ids: Mapping[Face, int], sheets: Mapping[str, Any], place: int
) -> dict[str, Any]:
    """Return the saved object of one face-down pile, or of a single card."""
    face_down = {"posX": 3 * place, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180}
    transform = face_down | {"scaleX": 1, "scaleY": 1, "scaleZ": 1}
    cards = [
        {"Name": "Card", "Nickname": card.id, "CardID": ids[card.front], "Transform": transform}
        for card in pile
    ]
    if len(cards) == 1:  # a deck holds at least two
        return cards[0] | {"CustomDeck": sheets}
    return {
        "Name": "DeckCustom",
        "Nickname": pile[0].section,
        "Transform": transform,
        "DeckIDs": [card["CardID"] for card in cards],
        "ContainedObjects": cards,
        "CustomDeck": sheets,
    }
