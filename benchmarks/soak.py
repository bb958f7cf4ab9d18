"""Make and prove many cards, then damage some and count how many the proof catches.

    python benchmarks/soak.py [--cards 10000] [--seeds 30] [--level NAME] [--sets 30]
        [--books 10] [--damaged 700] [--jobs 2]

The exit status is 1 if a deck fails or a damaged card passes. Needs the `test` extra.
"""

import argparse
import os
import random
import sys
import time
from collections import Counter
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import chdir
from itertools import cycle, islice, product, repeat
from math import atan2
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

import spoil
from damage import Damaged
from support import Made

import cardgen
from cardgen.catalogue import SHEET_KINDS, TOPICS
from cardgen.resources import level_names

DECK, SPOILT = 27, 20  # cards in each job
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


def whole_game(seed: int, level: str) -> str:
    """As its bare command makes it, and then again in another ink, when no card can be swapped."""
    with TemporaryDirectory() as folder, chdir(folder):
        try:
            made = cardgen.cookies(seed=seed, level=level)
            cardgen.reprint(made.pdf, ink=INKS[1 + seed % 2], output="again.pdf")
        except cardgen.CardgenError as error:
            return f"seed {seed}, {level}: {error}"
    return ""


def track(seed: int, level: str) -> str:
    """Page-sized tangles, of 3 to 10 lines as the seed goes up."""
    lines = 3 + seed % 8
    with TemporaryDirectory() as folder:
        try:
            options = {"lines": lines, "pupils": 2, "ink": INKS[seed % 3], "output": folder}
            cardgen.handout("track", seed=seed, level=level, progress=None, **options)
        except cardgen.CardgenError as error:
            return f"seed {seed}, {level}, {lines} lines: {error}"
    return ""


def handout(seed: int, kind: str) -> str:
    """A small class set, of each named level, topic and ink in turn."""
    levels = level_names()
    options = {"level": levels[seed % len(levels)], "pupils": 3, "ink": INKS[seed % 3]}
    if "topic" in SHEET_KINDS[kind].settings.field_names():
        options["topic"] = [*TOPICS.values()][seed % len(TOPICS)].example
    with TemporaryDirectory() as folder:
        try:
            cardgen.handout(kind, seed=seed, progress=None, output=folder, **options)
        except cardgen.InputError as error:  # some levels do not suit some sheets
            print(f"Refused {kind}, {options['level']}: {error}", flush=True)
        except cardgen.CardgenError as error:
            return f"seed {seed}, {kind}, {options['level']}: {error}"
    return ""


def book(seed: int) -> str:
    """From the first level to the last, so that it meets every twist."""
    with TemporaryDirectory() as folder:
        try:
            options = {"level": ["toddler", "fiendish"], "ink": INKS[seed % 3], "output": folder}
            cardgen.book(seed=seed, progress=None, **options)
        except cardgen.CardgenError as error:
            return f"seed {seed}, book: {error}"
    return ""


def damage(seed: int) -> list[tuple[str, bool]]:
    """Spoil each card in one way. For each: that way, and whether the proof named the card."""
    rng, kinds = random.Random(seed), [*spoil.TWISTED.items(), *[(seed % 10 + 1, spoil.PLAIN)] * 4]
    level, ways = kinds[seed % len(kinds)]
    with TemporaryDirectory() as folder, chdir(folder):
        options = {"cards": SPOILT, "only": "licorice", "sides": "fronts", "paper": "a4"}
        result = cardgen.cookies(seed=seed, level=level, ink=INKS[seed % 3], **options)
        deck = Damaged(Made(result.pdf))
        spoilt = {card["id"]: rng.choice(ways) for card in deck.record["pieces"]}
        for id, way in spoilt.items():
            way(deck, deck.piece(id), rng)
        named = {problem.piece for problem in cardgen.verify(deck.save()).problems}
    return [(way.__name__, id in named) for id, way in spoilt.items()]


def soak_dial(pool: Executor, cards: int) -> bool:
    work = list(islice(cycle(jobs()), -(-cards // DECK)))
    errors, again, steps = 0, 0, dict[tuple[int, int], Counter[int]]()
    results = pool.map(soak, range(len(work)), work)
    for job, (error, regrown, found) in zip(work, results, strict=True):
        if error:
            print(error, flush=True)
        errors, again = errors + bool(error), again + regrown
        steps.setdefault((job["desserts"], job["level"]), Counter()).update(found)
    print(f"{len(work) * DECK} cards: {errors} decks failed, {again} cards grown again")
    for (desserts, level), found in sorted(steps.items()):
        if found:
            share, count = max(found.values()) / found.total(), found.total() // desserts
            print(f"{desserts} desserts, level {level}: best guess {share:.0%} of {count} cards")
    return not errors


def soak_named(pool: Executor, levels: list[str], seeds: int) -> bool:
    passed = [
        all_made(f"{level} {what}", [*pool.map(make, range(seeds), repeat(level))])
        for level, (what, make) in product(levels, {"games": whole_game, "tracks": track}.items())
    ]
    return all(passed)


def soak_handouts(pool: Executor, sets: int) -> bool:
    passed = [
        all_made(f"{kind} handouts", [*pool.map(handout, range(sets), repeat(kind))])
        for kind in SHEET_KINDS
    ]
    return all(passed)


def all_made(what: str, results: list[str]) -> bool:
    errors = [*filter(None, results)]
    print(*errors, f"{what}: {len(errors)} of {len(results)} failed", sep="\n", flush=True)
    return not errors


def soak_damaged(pool: Executor, cards: int) -> bool:
    tally = Counter(row for rows in pool.map(damage, range(cards // SPOILT)) for row in rows)
    for way in sorted({way for way, _ in tally}):
        print(f"{way}: {tally[way, True]} of {tally[way, True] + tally[way, False]} caught")
    return all(caught for _, caught in tally)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cards", type=int, default=10_000, help="over the steps of the dial")
    parser.add_argument("--seeds", type=int, default=30, help="of each named level")
    parser.add_argument("--level", action="append", help="only this named level")
    parser.add_argument("--sets", type=int, default=30, help="of each kind of handout")
    parser.add_argument("--books", type=int, default=10)
    parser.add_argument("--damaged", type=int, default=700, help="cards")
    parser.add_argument("--jobs", type=int, default=2)
    options, start = parser.parse_args(), time.perf_counter()
    with ProcessPoolExecutor(options.jobs) as pool:
        passed = [
            soak_dial(pool, options.cards),
            soak_named(pool, options.level or level_names(), options.seeds),
            soak_handouts(pool, options.sets),
            all_made("books", [*pool.map(book, range(options.books))]),
            soak_damaged(pool, options.damaged),
        ]
    print(f"{time.perf_counter() - start:.0f} s")
    return int(not all(passed))


if __name__ == "__main__":
    sys.exit(main())
