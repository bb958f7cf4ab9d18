"""The deck proof: matchings, counts and balance, and backs behind their fronts."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from math import dist, prod

from cardgen.model.card import Card
from cardgen.model.record import Entry, Place, Record
from cardgen.proof.report import Problem

ON_DISC = (-1.5, 0.1)  # how far inside or outside its rim a line may end


def pairs_drawn(card: Card) -> list[tuple[str | None, ...]]:
    """The desserts on which each line really ends, whatever the record calls its ends."""

    def dessert_at(point: tuple[float, float]) -> str | None:
        reached = (
            d for d in card.desserts if ON_DISC[0] <= dist(point, (d.x, d.y)) - d.r <= ON_DISC[1]
        )
        return next((disc.name for disc in reached), None)

    return [(dessert_at(line.curve[0]), dessert_at(line.curve[-1])) for line in card.lines]


def matching_faults(card: Card, names: Sequence[str] | None) -> Iterator[str]:
    """`names` are the desserts that it must show, if the deck says."""
    shown, drawn = Counter(disc.name for disc in card.desserts), pairs_drawn(card)
    if shown != Counter(shown.keys() if names is None else names):
        yield f"it shows {', '.join(shown.elements())}, not each dessert once"
    elif Counter(end for pair in drawn for end in pair) != shown:
        yield "its lines do not join the desserts in pairs"
    for line, (start, end) in zip(card.lines, drawn, strict=True):
        if line.ends != (start, end):
            yield (
                f"the record joins {line.ends[0]} to {line.ends[1]}, but that line runs from "
                f"{start or 'nowhere'} to {end or 'nowhere'}"
            )


def check(record: Record) -> Iterator[Problem]:
    names = [picture.name for picture in record.theme.pictures]
    last_front = max((entry.front.page for entry in record.pieces), default=0)
    first_with: dict[object, str] = {}
    for entry in record.pieces:
        faults = list(_placing_faults(entry, record, last_front))
        if card := entry.card:
            faults += matching_faults(card, names if entry.kind == "licorice" else None)
            twin = first_with.setdefault(frozenset(line.curve for line in card.lines), entry.id)
            faults += [f"it is the same card as {twin}"] * (twin != entry.id)
        yield from (Problem(entry.id, "deck", fault) for fault in faults)
    for (piece, _), count in Counter((entry.id, entry.set) for entry in record.pieces).items():
        if count > 1:
            yield Problem(piece, "deck", f"the record lists it {count} times")
    faults = [] if record.pieces else ["the record lists no pieces"]
    if record.game == "cupcake" and not record.theme.own_pictures:
        faults += _feature_faults(names)
    for number in range(1, record.setup.sets + 1) if not record.partial else ():
        pieces = [entry for entry in record.pieces if entry.set == number]
        faults += _count_faults(pieces, record)
        for level in record.levels if record.game == "cookies" else ():
            cards = [card for entry in pieces if (card := entry.card) and card.level == level.name]
            faults += (f"level {level.name} {fault}" for fault in _balance_faults(cards, names))
    yield from (Problem("deck", "deck", fault) for fault in dict.fromkeys(faults))


def _count_faults(pieces: Sequence[Entry], record: Record) -> Iterator[str]:
    plan, pictures = record.plan, record.theme.pictures
    wanted: dict[str, int] = {}
    if record.game == "cookies":
        wanted = {f"licorice {level.name}": plan.cards for level in record.levels}
        wanted |= {"monster": max(5, plan.players), "token": len(pictures), "die": 1, "rules": 1}
        wanted["sticker"] = len(pictures) + max(6, len(pictures))
    elif record.game == "cupcake":
        wanted = {f"cupcake {picture.name}": plan.cards for picture in pictures}
        wanted |= {"plate": plan.players, "recipe": 1, "rules": 1}
    found = Counter(f"{e.kind} {e.level or e.design or ''}".strip() for e in pieces)
    for what, count in wanted.items():
        if found[what] != count:
            yield f"there should be {count} of {what}, and there are {found[what]}"


def _balance_faults(cards: Sequence[Card], names: Sequence[str]) -> Iterator[str]:
    matchings = Counter(frozenset(map(frozenset, pairs_drawn(card))) for card in cards)
    joined = Counter(pair for matching in matchings.elements() for pair in matching)
    counts = [joined[frozenset(pair)] for pair in combinations(names, 2)] or [0]
    if max(counts) - min(counts) > 1:
        yield f"is out of balance: pairs are joined on {min(counts)} to {max(counts)} cards"
    possible = prod(range(1, len(names), 2))
    rarest = min(matchings.values(), default=0) if len(matchings) == possible else 0
    if max(matchings.values(), default=0) - rarest > 1:
        yield "is out of balance: it repeats a matching before it has used all the others"


def _feature_faults(designs: Sequence[str]) -> Iterator[str]:
    for a, b in combinations(designs, 2):
        if sum(x != y for x, y in zip(a.split("-"), b.split("-"), strict=False)) < 2:
            yield f"the cupcakes {a} and {b} differ in fewer than two features"


def _corners(place: Place, size: tuple[float, float]) -> tuple[complex, complex]:
    """Where the top-left and top-right corners of the upright side lie on its page."""
    width, height = size
    corner = {0: 0, 90: height, 180: complex(width, height), 270: 1j * width}[place.turn]
    top_left = complex(place.x, place.y) + corner
    return top_left, top_left + width * 1j ** (place.turn // 90)


def _placing_faults(entry: Entry, record: Record, last_front: int) -> Iterator[str]:
    front, back, setup = entry.front, entry.back, record.setup
    if any(place and place.page > len(record.pages) for place in (front, back)):
        yield "it lies on a page that the record does not have"
        return
    if back is None:
        needs_back = entry.kind == "recipe" or (
            entry.kind in ("licorice", "monster", "cupcake") and setup.sides != "fronts"
        )
        yield from ["it has no back"] * needs_back
        return
    if entry.kind == "recipe" and setup.sides in ("fronts", "fold"):
        return  # its reverse has a sheet of its own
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
