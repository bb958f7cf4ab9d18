"""Count the sound cards that the follower refuses, in each ink.

    python benchmarks/follower.py [--cards 200] [--level NAME] [--jobs 2]

Cards of each named level are grown and not proved, so none has been swapped for a better one. Each
is printed alone in every ink, at a random part of a pixel. The exit status is 1 if any is refused.
"""

import argparse
import os
import random
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from itertools import product

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from cardgen.draw.look import Look
from cardgen.draw.scene import put
from cardgen.jobs.make import planned
from cardgen.model.record import Place
from cardgen.options.resolve import resolve
from cardgen.press.pdf import PdfPage, write_pdf
from cardgen.proof.lines.tangles import prove_tangle
from cardgen.proof.raster import FINE, Raster, open_pdf
from cardgen.resources import level_names
from cardgen.tangles.fronts import front
from cardgen.workers import Workers

DECK = 20  # cards in each job
INKS = ("colour", "low", "black")


def tried(name: str, seed: int) -> Counter[tuple[str, str]]:
    """How many cards were printed, read again and refused, by ink."""
    game = planned(resolve("cookies", {"level": name, "seed": seed, "cards": DECK}), Workers())
    cards, [level] = [*map(game.grower.grown, game.grower.orders)], game.deck.levels
    rng, tally = random.Random(seed), Counter()
    for ink in INKS:
        look = Look(game.deck.theme, ink)
        for card in cards:
            place = Place(1, 1 + rng.random(), 1 + rng.random(), 0)
            drawn = put(front(card, level, look, seed).whole(card.size, 2), place.x, place.y)
            with open_pdf(write_pdf([PdfPage((card.size[0] + 3, card.size[1] + 3), drawn)])) as pdf:
                raster = Raster.of(pdf[0], FINE)
                # Without its page, a raster cannot be drawn again.
                doubts = [*prove_tangle(replace(raster, page=None), place, card, level)]
                faults = doubts and [*prove_tangle(raster, place, card, level)]
            tally.update({(ink, "cards"): 1, (ink, "again"): bool(doubts)})
            tally[ink, "refused"] += bool(faults)
            if doubts:
                verdict = "refused" if faults else "read again"
                print(f"seed {seed}, {card.id}, {ink}, {verdict}: {doubts[0].cause}", flush=True)
    return tally


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--cards", type=int, default=200, help="of each named level")
    parser.add_argument("--level", action="append", help="only this named level")
    parser.add_argument("--jobs", type=int, default=2)
    options = parser.parse_args()
    work = product(range(-(-options.cards // DECK)), options.level or level_names())
    seeds, levels = zip(*work, strict=True)
    with ProcessPoolExecutor(options.jobs) as pool:
        tally = sum(pool.map(tried, levels, seeds), Counter())
    for ink in INKS:
        cards, again, refused = (tally[ink, what] for what in ("cards", "again", "refused"))
        print(f"{ink}: of {cards} cards, {again} were read again and {refused} refused")
    return any(tally[ink, "refused"] for ink in INKS)


if __name__ == "__main__":
    sys.exit(main())
