"""Write a recorded game for a print shop, a cutting machine, a virtual table or a screen."""

import dataclasses
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace
from PIL import ImageChops

from cardgen.decks import player
from cardgen.decks.choosing import ALL
from cardgen.decks.document import DeckDocument
from cardgen.draw import outlines
from cardgen.draw.scene import WHITE, Group, Node, Shape, put
from cardgen.errors import Fix, InputError, Note, counted, unused
from cardgen.files import check_writable, write_together
from cardgen.inputs.setup import setup_for
from cardgen.jobs.make import planned
from cardgen.jobs.result import require_proof
from cardgen.jobs.settings import ExportSettings
from cardgen.model.setup import Setup
from cardgen.pieces.piece import Face, Piece, Size
from cardgen.pipeline import Printout, proved
from cardgen.press import cutter
from cardgen.press.cut_round import cut_round
from cardgen.press.pdf import PdfPage, write_pdf
from cardgen.press.png import PIXEL, rasterise, write_png
from cardgen.press.svg import write_svg
from cardgen.press.tabletop import write_tabletop
from cardgen.resources import template
from cardgen.settings import GameSettings, Ink, Request
from cardgen.values import paper_name, size_name
from cardgen.workers import Workers

Scene = tuple[Node, Size]
Files = tuple[dict[str, bytes], list[Note]]


@dataclass(frozen=True)
class Exported:
    """The files that an export wrote."""

    folder: Path
    files: tuple[Path, ...]
    notes: tuple[Note, ...]


def export(request: Request, workers: Workers, home: Path | None = None) -> Exported:
    """Prove a recorded game again, and write the files that the request asks for.

    `home` is where the folder will be moved to, for files that give each other's addresses.
    """
    settings, game = request.settings, planned(request, workers)
    assert isinstance(settings, ExportSettings) and isinstance(game, DeckDocument)
    folder = request.output or Path("output") / f"{game.product}-{game.seed}-{settings.to}"
    check_writable(folder / "quantities.csv")
    if settings.to == "cut":
        files, notes = _for_cutter(game, workers)
    elif settings.to == "html":
        files, notes = _for_screen(game, settings, workers)
    else:
        files, notes = _faces_of(game, home or folder, settings, workers)
    notes += (note for note in game.notes if note.option != "ids")
    if settings.to not in ("png", "svg", "pdf", "cut"):
        notes.append(unused("bleed", f"Files for '{settings.to}' have the bleed that they need."))
    write_together({folder / name: data for name, data in files.items()}, request.force)
    return Exported(folder, tuple(folder / name for name in files), request.notes_for_user(notes))


def _proved(game: DeckDocument, workers: Workers, **changes: Any) -> tuple[DeckDocument, Printout]:
    """Prove the game with another setup or choice of pieces, and return it as it was proved."""
    game = dataclasses.replace(game, **changes)
    printout, report = proved(game, workers)
    require_proof(report)
    return game, printout


def _for_screen(game: DeckDocument, settings: ExportSettings, workers: Workers) -> Files:
    """Return the page that plays the game on a screen."""
    if not game.deck.cards:
        cause = "Only a game with lines can be played on a screen."
        raise InputError(cause, "to", Fix("Choose another {to}."))
    setup, cards = _roomy(settings.ink or "colour"), [card.id for card in game.deck.cards]
    game, _ = _proved(game, workers, setup=setup, wanted=cards)
    how = "Open it in any browser. The space bar rolls, and then shows the way card by card."
    return {"play.html": player.page(game.deck, game.look).encode()}, [Note(how)]


def _for_cutter(game: DeckDocument, workers: Workers) -> Files:
    """Return the sheets with a cutting machine's marks, and the outlines for it to cut."""
    setup = replace(game.setup, machine_cut=True, labels=None, first_label=1)
    setup = replace(setup, margin=cutter.MARGIN, bleed=min(setup.bleed, cutter.BLEED))
    notes = [unused("bleed", f"A cutter's sheets have at most {cutter.BLEED:g} mm of bleed.")]
    notes = notes if setup.bleed < game.setup.bleed else []
    game, printout = _proved(game, workers, setup=setup)
    files = {"sheets.pdf": printout.pdf}
    for side in game.layout[1]:
        if not side.is_back and (lines := cutter.cut_lines(side.sheet)).children:
            files[f"sheet-{side.number:02}.svg"] = write_svg(lines, side.sheet.size).encode()
            files[f"sheet-{side.number:02}.dxf"] = cutter.as_dxf(lines, side.sheet.size)
    marks = (
        "Each sheet with pieces to cut has an SVG and a DXF: cut red, score blue, and leave green. "
        f"The marks are a Silhouette's: {cutter.INSET:g} mm inset, {cutter.ARM:g} mm long, "
        f"{cutter.THICKNESS:g} mm thick. No machine has been tried, so test a sheet of plain paper."
    )
    sheets = counted(printout.advice.effort.sheets, "sheet")
    paper = Note(f"With room for the marks, it takes {sheets} of {paper_name(setup.paper)}.")
    return files, [paper, printout.advice.how_to_print, Note(marks), *notes]


def _faces_of(
    game: DeckDocument, folder: Path, settings: ExportSettings, workers: Workers
) -> Files:
    """Return the files of each piece's faces, in the form that `settings.to` asks for."""
    deck, to = game.deck, settings.to
    shop = template("shops.toml").get(to)
    shop_bleed = _shop_bleed(to, deck.plan.card_size) if shop else 0
    notes = []
    if shop and deck.plan.edition == "full" and {*game.wanted} <= {ALL, "box"}:
        as_cards = dataclasses.replace(deck, plan=replace(deck.plan, edition="cards"))
        game = dataclasses.replace(game, deck=as_cards)
        notes.append(Note("A shop prints only cards, so the other pieces are drawn as cards too."))
    pieces = _proved_pieces(game, workers)
    cards = [
        piece for piece in pieces if piece.stock == "card" and piece.size == deck.plan.card_size
    ]
    if to in ("png", "svg"):
        bleed = settings.bleed or 0
        shaped = [] if bleed else [piece for piece in pieces if piece not in cards]
        files = _pictures(pieces, to, partial(_bled, bleed=bleed), merge=False, shaped=shaped)
        files["sizes.csv"] = _sizes(pieces, bleed)
    elif not cards:
        cause = f"That record has no cards, and '{to}' takes only cards."
        raise InputError(cause, "to", Fix("Use {to}.", to="png"))
    elif shop:
        safe = partial(_kept_inside, safe=shop["safe"])
        files = _pictures(cards, "png", lambda f, s: _bled(safe(f, s), s, shop_bleed), merge=True)
        notes.append(Note(f"Check the size against {shop['name']}'s template before you order."))
        notes.append(Note("These files have no box. Choose one of the shop's own."))
    elif to == "tts":
        files = write_tabletop(cards, folder)
        notes.append(Note("Copy deck.json to the game's Saved Objects; leave the pictures here."))
    else:
        bleed = GameSettings().bleed if settings.bleed is None else settings.bleed
        sides = (_bled(face, card.size, bleed) for card in cards for face in _faces(card))
        pages = [PdfPage(size, scene, bleed=bleed) for scene, size in sides]
        files = {"cards.pdf": write_pdf(pages, deck.theme.title, deck.theme.lang)}
    kinds = {card.kind for card in cards}
    rest = ",".join(dict.fromkeys(piece.kind for piece in pieces if piece.kind not in kinds))
    if rest and to not in ("png", "svg"):
        fix = Fix("To print the rest, reprint with {ids}", ids=rest)
        notes.append(Note("These are only the cards.", fix=fix))
    scenes = (face.whole(piece.size) for piece in pieces for face in _faces(piece))
    if credit := game.look.credit(*scenes):
        files["credit.txt"] = f"{credit}\n".encode()
        notes.append(Note(f"{credit}.", fix="Keep credit.txt with these files if you share them."))
    return files, notes


def _roomy(ink: Ink) -> Setup:
    """Return the usual setup, on paper so large that no piece has to shrink."""
    return setup_for(GameSettings(paper=(297.0, 420.0), ink=ink))


def _proved_pieces(game: DeckDocument, workers: Workers) -> list[Piece]:
    """Return one of each piece, with its back, as drawn on sheets that have passed the proof."""
    wanted = [name.partition("@")[0] for name in game.wanted]
    game, printout = _proved(game, workers, setup=_roomy(game.setup.ink), wanted=wanted)
    slots = (slot for side in game.layout[1] for slot in side.sheet.slots)
    drawn = {slot.piece.id: slot.piece for slot in slots}
    return [drawn[entry.id] for entry in printout.record.pieces]


def _shop_bleed(to: str, card: Size) -> float:
    """Return the bleed that a print shop wants on such a card, or refuse a size that it lacks."""
    shop, name = template("shops.toml")[to], size_name("cards", card)
    if name not in shop["pixels"]:
        usual = next(iter(shop["pixels"]))
        raise InputError(
            f"There is no known size at {shop['name']} for {name} cards, only for "
            f"{', '.join(shop['pixels'])}.",
            "to",
            Fix(
                "Make the deck with {card_size}, or use {to} with {bleed}.",
                card_size=usual,
                to="png",
            ),
        )
    return float(shop["pixels"][name][0] * PIXEL - card[0]) / 2


def _faces(piece: Piece) -> list[Face]:
    """Return a piece's front, and its back if it has one."""
    return [piece.front, piece.back] if piece.back else [piece.front]


def _bled(face: Face, size: Size, bleed: float) -> Scene:
    """Draw a face on white with so much bleed, and return its whole size too."""
    whole = size[0] + 2 * bleed, size[1] + 2 * bleed
    paper = Shape(outlines.box(0, 0, *whole), WHITE)
    return Group([paper, put(face.whole(size, bleed), bleed, bleed)]), whole


def _kept_inside(face: Face, size: Size, safe: float) -> Face:
    """Return the face with its art shrunk about the middle,
    if any of it is outside the safe zone.
    """
    (image,) = rasterise([(face.art, size)])
    inked = [edge * PIXEL for edge in ImageChops.invert(image).getbbox() or (0, 0, 0, 0)]
    reach = [max(size[n] / 2 - inked[n], inked[n + 2] - size[n] / 2) for n in (0, 1)]
    scale = min(1, *((size[n] / 2 - safe - PIXEL) / reach[n] for n in (0, 1)))
    art = put(face.art, (1 - scale) * size[0] / 2, (1 - scale) * size[1] / 2, scale)
    return Face(art, face.ground, face.pattern)


def _pictures(
    pieces: Sequence[Piece], suffix: str, draw: Callable[[Face, Size], Scene], merge: bool,
    shaped: Sequence[Piece] = (),
) -> dict[str, bytes]:  # fmt: skip
    """Return a file for each face, and their list. With `merge`, equal faces share a file.

    The PNGs of the `shaped` pieces are clear outside their edges.
    """
    names: dict[str, Face] = {}
    first_name: dict[Face, str] = {}
    rows: Counter[tuple[str, ...]] = Counter()
    for piece, stem in zip(pieces, _stems(piece.id for piece in pieces), strict=True):
        row = []
        for side, face in zip(("front", "back"), _faces(piece), strict=False):
            name = f"{stem}-{side}.{suffix}"
            row.append(first_name.setdefault(face, name) if merge else name)
            names[row[-1]] = face
        rows[(*row, "")[:2]] += 1
    scenes = {face: piece.size for piece in pieces for face in _faces(piece)}
    drawn = [draw(face, size) for face, size in scenes.items()]
    svgs = (write_svg(*scene).encode() for scene in drawn)
    owners = {face: piece for piece in shaped for face in _faces(piece)}
    pngs = (
        write_png(cut_round(image, owners[face]) if face in owners else image)
        for face, image in zip(scenes, rasterise(drawn), strict=True)
    )
    data = dict(zip(scenes, svgs if suffix == "svg" else pngs, strict=True))
    listed = "".join(f"{front},{back},{count}\n" for (front, back), count in rows.items())
    files = {name: data[face] for name, face in names.items()}
    return {"quantities.csv": f"front,back,quantity\n{listed}".encode(), **files}


def _sizes(pieces: Sequence[Piece], bleed: float) -> bytes:
    """List how large each picture is to be printed, for some programs ignore what a PNG says."""
    rows = ["piece,width_mm,height_mm,width_in,height_in"]
    for piece, stem in zip(pieces, _stems(piece.id for piece in pieces), strict=True):
        width, height = (side + 2 * bleed for side in piece.size)
        rows.append(f"{stem},{width:.1f},{height:.1f},{width / 25.4:.2f},{height / 25.4:.2f}")
    return "".join(f"{row}\n" for row in rows).encode()


def _stems(ids: Iterable[str]) -> list[str]:
    """Turn IDs into different file names that are safe on every system."""
    stems: dict[str, None] = {}
    for id in ids:
        plain = unicodedata.normalize("NFKD", id).encode("ascii", "ignore").decode().lower()
        stem = base = "-".join(re.findall("[a-z0-9]+", plain))[-60:].strip("-") or "card"
        number = 1
        while stem in stems:
            number += 1
            stem = f"{base}-{number}"
        stems[stem] = None
    return list(stems)
