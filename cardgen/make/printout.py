"""Print pieces in memory: sheets, a PDF, and the record that says what lies where."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

from msgspec.structs import asdict

from cardgen.draw.look import Look
from cardgen.errors import Fix, InputError
from cardgen.games.game import Deck, game_called
from cardgen.make.choosing import choose
from cardgen.make.records import carrying
from cardgen.model.record import FORMAT, Entry, Place, Record
from cardgen.model.setup import Setup
from cardgen.pieces import sets
from cardgen.pieces.piece import Piece, for_photocopier
from cardgen.press.compose import compose
from cardgen.press.listing import Lister
from cardgen.press.pdf import PdfPage, write_pdf
from cardgen.press.sheets import fit_page, lay_out, room
from cardgen.press.sides import Page, paginate
from cardgen.proof.references import references
from cardgen.workers import Workers, shared_out

MAX_PIECES = 12_000
DUPLEX = {"long-edge": "DuplexFlipLongEdge", "short-edge": "DuplexFlipShortEdge"}


@dataclass(frozen=True)
class Printout:
    pdf: bytes
    record: Record
    pages: Sequence[Page]


def chosen_pieces(
    deck: Deck, look: Look, setup: Setup, wanted: Sequence[str]
) -> tuple[list[Piece], bool]:
    """The wanted pieces of every set, and whether that is only part of the game."""
    game = game_called(deck.game)
    drawn = game.pieces(deck, look, setup, room(setup))
    if wanted and (box := getattr(game, "box", None)):
        drawn.append(box(deck, look, setup, drawn))
    every = [fit_page(piece, setup) for piece in drawn]
    by_set = choose(every, wanted, setup.sets)
    check_count(sum(map(len, by_set)))
    if setup.sets > 1:
        by_set = [sets.marked(own, number, look) for number, own in enumerate(by_set, 1)]
    pieces = [piece for own in by_set for piece in own]
    whole = setup.sets * sum(piece.kind != "box" for piece in every)
    return pieces, sum(piece.kind != "box" for piece in pieces) < whole


def check_count(pieces: int) -> None:
    if pieces > MAX_PIECES:
        cause = f"That is over {MAX_PIECES} pieces in one PDF."
        raise InputError(cause, "sets", Fix("Print fewer {sets} at a time."))


def pages_of(pieces: Sequence[Piece], look: Look, setup: Setup) -> list[Page]:
    inked = for_photocopier([*pieces]) if look.ink == "black" else pieces
    return paginate(lay_out(inked, setup), setup)


def drawn_page(deck: Deck, page: Page, pages: Sequence[Page], look: Look, setup: Setup) -> PdfPage:
    pieces = [slot.piece for slot in page.sheet.slots]
    own = look.say("print.set", number=page.sheet.set) + ": " if setup.sets > 1 else ""
    own = own if page.sheet.set else ""
    scene = compose(page, pages, setup, look, f"{deck.theme.title} {deck.seed}")
    return PdfPage(page.sheet.size, scene, tuple(own + piece.section for piece in pieces))


def print_deck(
    deck: Deck, setup: Setup, wanted: Sequence[str], first: Sequence[Piece], workers: Workers
) -> Printout:
    """`first` are pieces that are no part of the game, to print ahead of it."""
    look = Look(deck.theme, setup.ink)
    pieces, partial = chosen_pieces(deck, look, setup, wanted)
    pieces = [*first, *pieces]
    pages = pages_of(pieces, look, setup)
    duplex = DUPLEX.get(setup.sides, "Simplex") if any(p.is_back for p in pages) else "Simplex"
    entries, sides = _entries(pages, {piece.id: n for n, piece in enumerate(pieces)})
    printed = {entry.id for entry in entries}
    images = _start_references(sides, workers)  # they are made while the sheets are written
    head = FORMAT, deck.game, deck.seed, partial, deck.plan, setup, deck.levels
    unprinted = tuple(card for card in deck.cards if card.id not in printed)
    sizes = tuple(page.sheet.size for page in pages)
    lister = Lister(deck.theme)
    drawn = lister.watch(drawn_page(deck, page, pages, look, setup) for page in pages)

    @cache
    def record() -> Record:
        listed = lister.printed()
        return Record(*head, sizes, entries, deck.theme, images(), unprinted, None, listed)

    pdf = write_pdf(drawn, deck.theme.title, deck.theme.lang, duplex, lambda: carrying(record()))
    return Printout(pdf, record(), pages)


def _entries(
    pages: Sequence[Page], order: dict[str, int]
) -> tuple[tuple[Entry, ...], dict[str, PdfPage]]:
    """Where each piece lies, and by reference, each different side drawn on its own."""
    keys: dict[object, str] = {}
    sides: dict[str, PdfPage] = {}
    places: dict[tuple[int, int], tuple[Piece, dict[str, Place]]] = {}
    for number, page in enumerate(pages, 1):
        for slot in page.sheet.slots:
            piece, face = slot.piece, slot.face
            # A tangle needs no image: it is proved by following its lines.
            # Copies of a design share an image, for only their small print differs.
            look = (piece.design, piece.set) if piece.design and slot.side == "front" else face
            if look not in keys and not (piece.card and slot.side == "front"):
                keys[look] = f"side/{len(keys) + 1}"
                sides[keys[look]] = PdfPage(piece.size, face.whole(piece.size))
            place = Place(
                number, round(slot.box.x, 3), round(slot.box.y, 3), slot.turn, keys.get(look)
            )
            places.setdefault((piece.set, order[piece.id]), (piece, {}))[1][slot.side] = place
    entries = (
        Entry(
            **({"id": piece.id, "size": piece.size} if piece.card is None else asdict(piece.card)),
            kind=piece.kind, front=at["front"], back=at.get("back"), set=piece.set,
            design=piece.design, windows=piece.windows,
        )
        for piece, at in map(places.__getitem__, sorted(places))
    )  # fmt: skip
    return tuple(entries), sides


def reference_images(pages: dict[str, PdfPage]) -> dict[str, bytes]:
    return _start_references(pages, Workers())()


def _start_references(
    pages: dict[str, PdfPage], workers: Workers
) -> Callable[[], dict[str, bytes]]:
    """Drawn apart from the sheets, so that a fault in laying those out cannot vouch for itself."""
    if not pages:
        return dict
    pdf, numbered = write_pdf(pages.values(), compressed=False), [*enumerate(pages)]
    shares = [(pdf, share) for share in shared_out(numbered, 2 * workers.jobs)]
    parts = workers.start("", references, shares)

    def collect() -> dict[str, bytes]:
        images = {key: image for part in parts for key, image in part.items()}
        return {key: images[key] for key in pages}

    return collect
