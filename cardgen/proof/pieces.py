"""The proof of a record's pieces: matchings, counts, and backs behind their fronts."""

from collections import Counter
from collections.abc import Iterator

from cardgen.model.record import Entry, Place, Record
from cardgen.proof.checks import Checks
from cardgen.proof.lines.matching import matching_faults
from cardgen.proof.report import Problem


def check(record: Record, checks: Checks) -> Iterator[Problem]:
    """Yield what is wrong with the record's pieces, one by one and as a whole set."""
    names = checks.pictures_on_every_tangle(record)
    last_front = max((entry.front.page for entry in record.pieces), default=0)
    first_with: dict[object, str] = {}
    for entry in record.pieces:
        faults = list(_placing_faults(entry, record, last_front, checks))
        if card := entry.card:
            faults += matching_faults(card, names)
            twin = first_with.setdefault(frozenset(line.curve for line in card.lines), entry.id)
            if twin != entry.id and len(card.lines) > 1:  # one road may well be like another
                faults.append(f"it is the same card as {twin}")
        yield from (Problem(entry.id, "deck", fault) for fault in faults)
    for (piece, _), count in Counter((entry.id, entry.set) for entry in record.pieces).items():
        if count > 1:
            yield Problem(piece, "deck", f"the record lists it {count} times")
    yield from _level_backs(record)
    if not record.pieces:
        yield Problem("deck", "deck", "the record lists no pieces")
    for pieces in whole_sets(record):
        found = Counter(f"{e.kind} {e.level or e.design or ''}".strip() for e in pieces)
        for what, count in checks.counts(record).items():
            if found[what] != count:
                cause = f"there should be {count} of {what}, and there are {found[what]}"
                yield Problem("deck", "deck", cause)


def _level_backs(record: Record) -> Iterator[Problem]:
    """Yield a problem unless each level has one back, which no other level has."""
    back_of: dict[str, bytes] = {}
    level_of: dict[bytes, str] = {}
    for entry in record.pieces:
        image = entry.back and record.references.get(entry.back.reference or "")
        if entry.level and image:
            if back_of.setdefault(entry.level, image) != image:
                yield Problem(entry.id, "deck", "its back is unlike the others of its level")
            elif (level := level_of.setdefault(image, entry.level)) != entry.level:
                yield Problem(entry.id, "deck", f"it has the back of level {level}")


def odd_sizes(record: Record) -> Iterator[Problem]:
    """Yield each piece of an edition of cards that is of another size, and so fits no box."""
    for entry in record.pieces if record.plan.edition == "cards" else ():
        if entry.kind != "box" and entry.size != record.plan.card_size:
            yield Problem(entry.id, "deck", "it is not the size of the other cards")


def whole_sets(record: Record) -> Iterator[list[Entry]]:
    """Yield the pieces of each set, unless only part of the game is printed."""
    for number in range(1, record.setup.sets + 1) if not record.partial else ():
        yield [entry for entry in record.pieces if entry.set == number]


def _corners(place: Place, size: tuple[float, float]) -> tuple[complex, complex]:
    """Return where the top-left and top-right corners of the upright side lie on its page."""
    width, height = size
    corner = {0: 0, 90: height, 180: complex(width, height), 270: 1j * width}[place.turn]
    top_left = complex(place.x, place.y) + corner
    return top_left, top_left + width * 1j ** (place.turn // 90)


def _placing_faults(entry: Entry, record: Record, last_front: int, checks: Checks) -> Iterator[str]:
    """Yield a fault if a piece lacks its back, or that is not behind its front."""
    front, back, setup = entry.front, entry.back, record.setup
    if any(place and place.page > len(record.pages) for place in (front, back)):
        yield "it lies on a page that the record does not have"
        return
    is_board = entry.kind in checks.boards
    if back is None:
        if is_board or (entry.kind in checks.cards and setup.sides != "fronts"):
            yield "it has no back"
        return
    if entry.kind not in checks.cards and setup.sides in ("fronts", "fold"):
        return
    left, right = _corners(front, entry.size)
    width, height = record.pages[front.page - 1]
    if setup.sides == "fold":
        page, expected = front.page, [right, 2 * right - left]
    else:
        # Seen from behind, the front's right corner is the back's left.
        like_a_book = (width <= height) == (setup.sides != "short-edge")
        mirrored = [
            complex(width - p.real, p.imag) if like_a_book else complex(p.real, height - p.imag)
            for p in (right, left)
        ]
        expected = [point + complex(*setup.back_offset) for point in mirrored]
        page = front.page + 1 if front.page % 2 else 0
        if setup.sides == "manual":  # the backs come last, in the order of their fronts
            page = last_front + front.page - 1
    error = max(abs(a - b) for a, b in zip(_corners(back, entry.size), expected, strict=True))
    if back.page != page:
        yield f"its back is on page {back.page}, which is not behind page {front.page}"
    elif error > 0.05:
        yield f"its back is {error:.1f} mm from being behind its front"
