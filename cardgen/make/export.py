"""Write a recorded game as pictures, for print shops and for a virtual table."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PIL import ImageChops

from cardgen.draw import outlines
from cardgen.draw.look import Look
from cardgen.draw.scene import WHITE, Group, Node, Shape, put
from cardgen.errors import Fix, InputError, Note, counted
from cardgen.files import check_writable, write_together
from cardgen.make import player
from cardgen.make.advice import how_to_print
from cardgen.make.commands import job_for
from cardgen.make.game import Job, proved
from cardgen.make.result import require_proof
from cardgen.make.setup import setup_for
from cardgen.options.definitions import Options
from cardgen.pieces.piece import Face, Piece, Size
from cardgen.press import cutter
from cardgen.press.pdf import PdfPage, write_pdf
from cardgen.press.png import PIXEL, rasterise, write_png
from cardgen.press.svg import write_svg
from cardgen.press.tabletop import write_tabletop
from cardgen.resources import template
from cardgen.values import paper_name, size_name
from cardgen.workers import Workers

_ROOMY = (297.0, 420.0)  # paper on which no piece has to shrink
Scene = tuple[Node, Size]
Files = tuple[dict[str, bytes], list[Note]]


@dataclass(frozen=True)
class Exported:
    folder: Path
    files: tuple[Path, ...]
    notes: tuple[Note, ...]


def export(source: Path, options: Options, workers: Workers, home: Path | None = None) -> Exported:
    """`home` is where the folder will be moved to, for files that give each other's addresses."""
    job, to = job_for("reprint", str(source), options, workers), options.to
    deck = job.draft.deck
    folder = options.output or Path("output") / f"{deck.game}-{deck.seed}-{to}"
    check_writable(folder / "quantities.csv")
    if to == "cut":
        files, notes = _for_cutter(job, workers)
    elif to == "html":
        files, notes = _for_screen(job, options, workers)
    else:
        files, notes = _faces_of(job, home or folder, options, workers)
    notes += (note for note in job.draft.notes if note.option != "ids")
    write_together({folder / name: data for name, data in files.items()}, options.force)
    return Exported(folder, tuple(folder / name for name in files), tuple(notes))


def _for_screen(job: Job, options: Options, workers: Workers) -> Files:
    deck, ink = job.draft.deck, options.ink if "ink" in options.given else "colour"
    if not deck.cards:
        cause = "Only a game with lines can be played on a screen."
        raise InputError(cause, "to", Fix("Choose another {to}."))
    setup = replace(job.setup, ink=ink)
    _proved_pieces(Job(job.name, job.draft, setup, [card.id for card in deck.cards]), workers)
    how = "Open it in any browser. The space bar rolls, and then shows the way card by card."
    return {"play.html": player.page(deck, Look(deck.theme, setup.ink)).encode()}, [Note(how)]


def _for_cutter(job: Job, workers: Workers) -> Files:
    setup = replace(job.setup, machine_cut=True, labels=None, first_label=1)
    setup = replace(setup, margin=cutter.MARGIN, bleed=min(setup.bleed, cutter.BLEED))
    printout, report = proved(Job(job.name, job.draft, setup, job.wanted), workers)
    require_proof(report)
    files = {"sheets.pdf": printout.pdf}
    for page in printout.pages:
        if not page.is_back and (lines := cutter.cut_lines(page.sheet)).children:
            files[f"sheet-{page.number:02}.svg"] = write_svg(lines, page.sheet.size).encode()
    marks = (
        f"Each sheet with pieces to cut has an SVG: cut red, and score blue. The marks are a "
        f"Silhouette's: {cutter.INSET:g} mm inset, {cutter.ARM:g} mm long, {cutter.THICKNESS:g} mm "
        "thick. No machine has been tried, so test one sheet on plain paper."
    )
    sheets = counted(max(page.number for page in printout.pages), "sheet")
    paper = Note(f"With room for the marks, it takes {sheets} of {paper_name(setup.paper)}.")
    return files, [paper, how_to_print(printout), Note(marks)]


def _faces_of(job: Job, folder: Path, options: Options, workers: Workers) -> Files:
    deck, to = job.draft.deck, options.to
    shop = template("shops.toml").get(to)
    shop_bleed = _shop_bleed(to, deck.plan.card_size) if shop else 0
    pieces = _proved_pieces(job, workers)
    cards = [
        piece for piece in pieces if piece.stock == "card" and piece.size == deck.plan.card_size
    ]
    notes = []
    if to in ("png", "svg"):
        bleed = options.bleed if "bleed" in options.given else 0
        files = _pictures(pieces, to, lambda face, size: _bled(face, size, bleed), merge=False)
    elif not cards:
        cause = f"That record has no cards, and '{to}' takes only cards."
        raise InputError(cause, "to", Fix("Use {to}.", to="png"))
    elif shop:
        safe = partial(_kept_inside, safe=shop["safe"])
        files = _pictures(cards, "png", lambda f, s: _bled(safe(f, s), s, shop_bleed), merge=True)
        notes.append(Note(f"Check the size against {shop['name']}'s template before you order."))
    elif to == "tts":
        files = write_tabletop(cards, folder)
        notes.append(Note("Copy deck.json to the game's Saved Objects; leave the pictures here."))
    else:
        sides = (_bled(face, card.size, options.bleed) for card in cards for face in _faces(card))
        pages = [PdfPage(size, scene, bleed=options.bleed) for scene, size in sides]
        files = {"cards.pdf": write_pdf(pages, deck.theme.title, deck.theme.lang)}
    kinds = {card.kind for card in cards}
    rest = ",".join(dict.fromkeys(piece.kind for piece in pieces if piece.kind not in kinds))
    if rest and to not in ("png", "svg"):
        fix = Fix("To print the rest, reprint with {ids}", ids=rest)
        notes.append(Note("These are only the cards.", fix=fix))
    scenes = (face.whole(piece.size) for piece in pieces for face in _faces(piece))
    if credit := Look(deck.theme, job.setup.ink).credit(*scenes):
        files["credit.txt"] = f"{credit}\n".encode()
        notes.append(Note(f"{credit}.", fix="Keep credit.txt with these files if you share them."))
    return files, notes


def _proved_pieces(job: Job, workers: Workers) -> list[Piece]:
    """One of each piece, with its back, as drawn on sheets that have just passed the proof."""
    setup = replace(setup_for(Options(paper=_ROOMY)), ink=job.setup.ink)
    wanted = [name.partition("@")[0] for name in job.wanted]
    printout, report = proved(Job(job.name, job.draft, setup, wanted), workers)
    require_proof(report)
    drawn = {slot.piece.id: slot.piece for page in printout.pages for slot in page.sheet.slots}
    return [drawn[entry.id] for entry in printout.record.pieces]


def _shop_bleed(to: str, card: Size) -> float:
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
    return [piece.front, piece.back] if piece.back else [piece.front]


def _bled(face: Face, size: Size, bleed: float) -> Scene:
    whole = size[0] + 2 * bleed, size[1] + 2 * bleed
    paper = Shape(outlines.box(0, 0, *whole), WHITE)
    return Group([paper, put(face.whole(size, bleed), bleed, bleed)]), whole


def _kept_inside(face: Face, size: Size, safe: float) -> Face:
    """The face with its art shrunk about the middle, if any of it is outside the safe zone."""
    (image,) = rasterise([(face.art, size)])
    inked = [edge * PIXEL for edge in ImageChops.invert(image).getbbox() or (0, 0, 0, 0)]
    reach = [max(size[n] / 2 - inked[n], inked[n + 2] - size[n] / 2) for n in (0, 1)]
    scale = min(1, *((size[n] / 2 - safe - PIXEL) / reach[n] for n in (0, 1)))
    art = put(face.art, (1 - scale) * size[0] / 2, (1 - scale) * size[1] / 2, scale)
    return Face(art, face.ground, face.pattern)


def _pictures(
    pieces: Sequence[Piece], suffix: str, draw: Callable[[Face, Size], Scene], merge: bool
) -> dict[str, bytes]:
    """A file for each face, and their list. With `merge`, alike faces share a file."""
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
    data = dict(
        zip(scenes, svgs if suffix == "svg" else map(write_png, rasterise(drawn)), strict=True)
    )
    listed = "".join(f"{front},{back},{count}\n" for (front, back), count in rows.items())
    files = {name: data[face] for name, face in names.items()}
    return {"quantities.csv": f"front,back,quantity\n{listed}".encode(), **files}


def _stems(ids: Iterable[str]) -> list[str]:
    """Different names that are safe on every system, though an ID holds a user's level name."""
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
