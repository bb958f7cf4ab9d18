"""Make and prove many cards, then damage some and count how many the proof catches.

    python benchmarks/soak.py [--cards 10000] [--damaged 500] [--jobs 2]

The exit status is 1 if a deck fails or a damaged card passes. Needs the `test` extra.
"""

import argparse
import os
import random
import sys
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import chdir
from itertools import accumulate, cycle, islice, pairwise, product
from math import atan2
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from damage import Damaged
from support import Made

import cardgen

DECK = 27  # cards in each job
INKS = ("colour", "black", "low")
Piece = dict[str, Any]


def jobs() -> list[dict[str, Any]]:
    """Every step of the dial on every card that it fits, mostly with six desserts."""
    sizes = ("poker", "bridge", "tarot", "jumbo", "mini")
    every = [
        {"level": level, "card_size": size, "desserts": desserts}
        for level, size, desserts in product(range(1, 11), sizes, (6, 6, 6, 6, 6, 4, 8))
        if size != "mini" or (level <= 3 and desserts <= 6)
    ]
    random.Random(1).shuffle(every)
    return every


def soak(seed: int, job: dict[str, Any]) -> tuple[str, int, Counter[int]]:
    """Any error, how many cards were grown again, and the steps round the ring to partners."""
    grown = []

    def progress(stage: str, done: int, total: int) -> None:
        if stage.startswith("Growing") and not done:
            grown.append(total)

    with TemporaryDirectory() as folder:
        try:
            options = {"cards": DECK, "only": "licorice", "sides": "fronts", "ink": INKS[seed % 3]}
            result = cardgen.cookies(seed=seed, output=folder, progress=progress, **options, **job)
        except cardgen.CardgenError as error:
            return f"seed {seed}, {job}: {error}", 0, Counter()
        cards = Made(result.pdf).pieces("licorice")
    return "", sum(grown[1:]), Counter(step for card in cards for step in ring_steps(card))


def ring_steps(card: Piece) -> list[int]:
    width, height = card["size"]
    ring = sorted(card["desserts"], key=lambda d: atan2(d["y"] - height / 2, d["x"] - width / 2))
    place = {disc["name"]: n for n, disc in enumerate(ring)}
    pairs = [line["ends"][::way] for line in card["lines"] for way in (1, -1)]
    return [(place[a] - place[b]) % len(ring) for a, b in pairs]


def swap_ends(deck: Damaged, card: Piece, rng: random.Random) -> None:
    a, b = (line["ends"] for line in rng.sample(card["lines"], 2))
    a[0], b[1] = b[1], a[0]


def swap_names(deck: Damaged, card: Piece, rng: random.Random) -> None:
    """The record stays true to itself, and only the pictures tell."""
    a, b = (line["ends"] for line in rng.sample(card["lines"], 2))
    other = {a[0]: b[1], b[1]: a[0]}
    a[0], b[1] = b[1], a[0]
    for disc in card["desserts"]:
        disc["name"] = other.get(disc["name"], disc["name"])


def swap_pictures(deck: Damaged, card: Piece, rng: random.Random) -> None:
    image, pair = deck.made.side(card, "front", 10), rng.sample(card["desserts"], 2)
    for source, target in (pair, pair[::-1]):
        half = 0.7 * source["r"]
        picture = image.crop([10 * (source[at] + way * half) for way in (-1, 1) for at in "xy"])
        deck.patch(card["front"], target["x"], target["y"], 0.93 * target["r"])
        deck.paste(card["front"], picture, target["x"] - half, target["y"] - half, *[2 * half] * 2)


def cut_line(deck: Damaged, card: Piece, rng: random.Random) -> None:
    point = rng.choice(rng.choice(card["lines"])["curve"][3:-3:3])
    deck.patch(card["front"], *point, card["line_width"] * rng.uniform(0.6, 1.2))


def snip_line(deck: Damaged, card: Piece, rng: random.Random) -> None:
    """A white stroke of 0.5 mm right across a line, at a place where no other hides it."""
    index = rng.randrange(len(card["lines"]))
    curve = [complex(*point) for point in card["lines"][index]["curve"]]
    along = [0, *accumulate(abs(b - a) for a, b in pairwise(curve))]
    hidden = [at for line, at in (c["under"] for c in card["crossings"]) if line == index]
    knots, width = range(3, len(curve) - 3, 3), card["line_width"]
    n = rng.choice([n for n in knots if all(abs(along[n] - at) > 1.5 * width for at in hidden)])
    across = 0.7j * card["line_width"] * (curve[n + 1] - curve[n]) / abs(curve[n + 1] - curve[n])
    stroke(deck, card, curve[n] - across, curve[n] + across, 0.5, grey=1)


def bridge_lines(deck: Damaged, card: Piece, rng: random.Random) -> None:
    """A false line, at least 15 mm long, between two real ones."""
    a = b = 0j
    while abs(a - b) < 15:
        a, b = (complex(*rng.choice(line["curve"][::3])) for line in rng.sample(card["lines"], 2))
    stroke(deck, card, a, b, card["line_width"], grey=0.1)


def stroke(deck: Damaged, card: Piece, a: complex, b: complex, width: float, grey: float) -> None:
    def paint(canvas: Any) -> None:
        canvas.setStrokeGray(grey)
        canvas.setLineWidth(width)
        canvas.line(a.real, a.imag, b.real, b.imag)

    deck.draw(card["front"], paint)


DAMAGES: list[Callable[[Damaged, Piece, random.Random], None]] = [
    *(swap_ends, swap_names, swap_pictures),
    *(cut_line, snip_line, bridge_lines),
]


def damage(seed: int) -> list[tuple[str, bool]]:
    """Spoil each of 25 cards in one way. For each: that way, and whether the proof named it."""
    rng = random.Random(seed)
    with TemporaryDirectory() as folder, chdir(folder):
        options = {"cards": 25, "only": "licorice", "sides": "fronts", "paper": "a4"}
        result = cardgen.cookies(seed=seed, level=seed % 10 + 1, ink=INKS[seed % 3], **options)
        deck = Damaged(Made(result.pdf))
        spoilt = {card["id"]: rng.choice(DAMAGES) for card in deck.record["pieces"]}
        for id, spoil in spoilt.items():
            spoil(deck, deck.piece(id), rng)
        named = {problem.piece for problem in cardgen.verify(deck.save()).problems}
    return [(spoil.__name__, id in named) for id, spoil in spoilt.items()]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cards", type=int, default=10_000)
    parser.add_argument("--damaged", type=int, default=500)
    parser.add_argument("--jobs", type=int, default=2)
    options, start = parser.parse_args(), time.perf_counter()
    work = list(islice(cycle(jobs()), -(-options.cards // DECK)))
    errors, again, steps = 0, 0, dict[tuple[int, int], Counter[int]]()
    with ProcessPoolExecutor(options.jobs) as pool:
        for job, (error, regrown, found) in zip(
            work, pool.map(soak, range(len(work)), work), strict=True
        ):
            if error:
                print(error, flush=True)
            errors, again = errors + bool(error), again + regrown
            steps.setdefault((job["desserts"], job["level"]), Counter()).update(found)
        print(f"{len(work) * DECK} cards: {errors} decks failed, {again} cards grown again")
        for (desserts, level), found in sorted(steps.items()):
            share, cards = max(found.values()) / found.total(), found.total() // desserts
            print(f"{desserts} desserts, level {level}: best guess {share:.0%} of {cards} cards")
        tally = Counter(
            row for rows in pool.map(damage, range(options.damaged // 25)) for row in rows
        )
    for spoil in DAMAGES:
        caught, missed = tally[spoil.__name__, True], tally[spoil.__name__, False]
        print(f"{spoil.__name__}: {caught} of {caught + missed} caught")
    print(f"{time.perf_counter() - start:.0f} s")
    return int(bool(errors) or not all(caught for _, caught in tally))


if __name__ == "__main__":
    sys.exit(main())
