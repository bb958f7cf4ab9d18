"""Ways to spoil one card of a `Damaged` deck at random. The tests and the soak share them."""

from itertools import accumulate, pairwise
from math import dist


def swap_ends(deck, card, rng):
    a, b = (line["ends"] for line in rng.sample(card["lines"], 2))
    a[0], b[1] = b[1], a[0]


def swap_names(deck, card, rng):
    """The record stays true to itself, and only the pictures tell."""
    a, b = (line["ends"] for line in rng.sample(card["lines"], 2))
    other = {a[0]: b[1], b[1]: a[0]}
    a[0], b[1] = b[1], a[0]
    for disc in card["desserts"]:
        disc["name"] = other.get(disc["name"], disc["name"])


def swap_pictures(deck, card, rng):
    image, pair = deck.made.side(card, "front", 10), rng.sample(card["desserts"], 2)
    for source, target in (pair, pair[::-1]):
        half = 0.7 * source["r"]
        picture = image.crop([10 * (source[at] + way * half) for way in (-1, 1) for at in "xy"])
        deck.patch(card["front"], target["x"], target["y"], 0.93 * target["r"])
        deck.paste(card["front"], picture, target["x"] - half, target["y"] - half, *[2 * half] * 2)


def cut_line(deck, card, rng):
    point = rng.choice(rng.choice(card["lines"])["curve"][3:-3:3])
    deck.patch(card["front"], *point, card["line_width"] * rng.uniform(0.6, 1.2))


def snip_line(deck, card, rng, grey=1):
    """A white stroke of 0.5 mm right across a line, at a place where no other hides it."""
    index = rng.randrange(len(card["lines"]))
    curve = [complex(*point) for point in card["lines"][index]["curve"]]
    along = [0, *accumulate(abs(b - a) for a, b in pairwise(curve))]
    hidden = [at for line, at in (c["under"] for c in card["crossings"]) if line == index]
    knots, width = range(3, len(curve) - 3, 3), card["line_width"]
    n = rng.choice([n for n in knots if all(abs(along[n] - at) > 1.5 * width for at in hidden)])
    across = 0.7j * card["line_width"] * (curve[n + 1] - curve[n]) / abs(curve[n + 1] - curve[n])
    stroke(deck, card, curve[n] - across, curve[n] + across, 0.5, grey)


def bridge_lines(deck, card, rng):
    """A false line, at least 15 mm long, between two real ones."""
    a = b = 0j
    while abs(a - b) < 15:
        a, b = (complex(*rng.choice(line["curve"][::3])) for line in rng.sample(card["lines"], 2))
    stroke(deck, card, a, b, card["line_width"], grey=0.1)


def stroke(deck, card, a, b, width, grey):
    def paint(canvas):
        canvas.setStrokeGray(grey)
        canvas.setLineWidth(width)
        canvas.line(a.real, a.imag, b.real, b.imag)

    deck.draw(card["front"], paint)


def nodes(card, kind):
    return [node for node in card["nodes"] if node["kind"] == kind]


def part_fork(deck, card, rng):
    """One branch is cut through just where it leaves its fork."""
    name, width = rng.choice(nodes(card, "fork"))["name"], card["line_width"]
    arm = rng.choice([strand for strand in card["strands"] if name in strand["ends"]])
    start, on = (complex(*p) for p in arm["curve"][:: 1 if arm["ends"][0] == name else -1][:2])
    way = width * (on - start) / abs(on - start)
    stroke(deck, card, start + (0.7 - 0.7j) * way, start + (0.7 + 0.7j) * way, 0.5, grey=1)


def join_tip(deck, card, rng):
    """A dead end runs on to a line, which makes a fork that the record does not have."""
    tip = rng.choice(nodes(card, "tip"))
    at, width = complex(tip["x"], tip["y"]), card["line_width"]
    others = (s["curve"][::3] for s in card["strands"] if tip["name"] not in s["ends"])
    nearest = min((complex(*p) for curve in others for p in curve), key=lambda p: abs(p - at))
    stroke(deck, card, at, nearest, width, grey=0.1)


def swap_marks(deck, card, rng):
    """Two portals that are not twins change faces on the page."""
    one = rng.choice(nodes(card, "portal"))
    other = rng.choice([node for node in nodes(card, "portal") if node["mark"] != one["mark"]])
    image = deck.made.side(card, "front", 20)
    for source, target in ((one, other), (other, one)):
        half = 0.68 * source["r"]
        face = image.crop([20 * (source[at] + way * half) for way in (-1, 1) for at in "xy"])
        deck.paste(card["front"], face, target["x"] - half, target["y"] - half, *[2 * half] * 2)


def swap_twins(deck, card, rng):
    """The record pairs the portals in another way, marks and all."""
    by_name = {node["name"]: node for node in nodes(card, "portal")}
    a = rng.choice(nodes(card, "portal"))
    b = rng.choice([node for node in by_name.values() if node["mark"] != a["mark"]])
    for node, twin in ((a, by_name[b["twin"]]), (b, by_name[a["twin"]])):
        node.update(twin=twin["name"], mark=twin["mark"])
        twin.update(twin=node["name"])


def lose_cover(deck, card, rng):
    cover = rng.choice(card["covers"])
    deck.patch(card["front"], cover["x"], cover["y"], cover["r"] + 0.2)


def add_cover(deck, card, rng):
    """A second biscuit hides the middle of a line."""
    cover, image = rng.choice(card["covers"]), deck.made.side(card, "front", 10)
    rounds = [*card["desserts"], *card["covers"]]
    knots = [point for line in card.get("strands") or card["lines"] for point in line["curve"][::3]]
    x, y = max(knots, key=lambda p: min(dist(p, (each["x"], each["y"])) for each in rounds))
    half = cover["r"]
    biscuit = image.crop([10 * (cover[at] + way * half) for way in (-1, 1) for at in "xy"])
    deck.paste(card["front"], biscuit, x - half, y - half, 2 * half, 2 * half)


PLAIN = swap_ends, swap_names, swap_pictures, cut_line, snip_line, bridge_lines
TWISTED = {
    "maze": (part_fork, join_tip),
    "portals": (swap_marks, swap_twins),
    "hidden": (lose_cover, add_cover),
}
