"""Time a whole game of each named level against one of `expert`, and find its worst swerve.

    python benchmarks/levels.py [--seeds 5]

Times are seconds of CPU in one process, with the proof and without starting Python.
"""

import argparse
import os
import time
from tempfile import TemporaryDirectory

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import cardgen
from cardgen.proof.lines.geometry import measure
from cardgen.record.files import load
from cardgen.resources import level_names


def timed(name: str, seeds: int) -> tuple[float, float]:
    """The mean seconds for a game, and the worst swerve in degrees."""
    seconds = swerve = 0.0
    for seed in range(seeds):
        with TemporaryDirectory() as scratch:
            start = time.process_time()
            made = cardgen.cookies(level=name, seed=seed, jobs=1, output=scratch)
            seconds += time.process_time() - start
            record = load(made.pdf.with_suffix(".json"))
        cards = record.cards.values()
        swerve = max(swerve, *(measure(card, record.levels[0]).swerve for card in cards))
    return seconds / seeds, swerve


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=5)
    seeds = parser.parse_args().seeds
    timed("starter", 1)  # loads the art and fonts
    found = {name: timed(name, seeds) for name in level_names()}
    print(f"{'Level':<11}{'Seconds':>8}{'÷ expert':>10}{'Swerve':>8}")
    for name, (seconds, swerve) in found.items():
        print(f"{name:<11}{seconds:>8.1f}{seconds / found['expert'][0]:>10.2f}{swerve:>7.1f}°")


if __name__ == "__main__":
    main()
