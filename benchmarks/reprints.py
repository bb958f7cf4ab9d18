"""Make expert decks, print each again in black ink, and count those that fail their proof.

    python benchmarks/reprints.py [--decks 200] [--level expert] [--jobs 2]

A reprint cannot swap a card for another, so every failure of the follower shows here. The exit
status is 1 if any deck fails.
"""

import argparse
import os
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat
from pathlib import Path
from tempfile import TemporaryDirectory

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import cardgen

# Each puts the cards in other places, so that their ink falls on other pixels.
LAYOUTS = [{"paper": "a4"}, {"paper": "letter"}, {"sides": "fold"}]


def reprint(seed: int, level: str) -> str:
    """What went wrong, if anything."""
    with TemporaryDirectory() as folder:
        try:
            made = cardgen.cookies(seed=seed, level=level, output=Path(folder, "made.pdf"))
            again = {"ink": "black", "output": Path(folder, "black.pdf")}
            cardgen.reprint(made.pdf, progress=None, **again, **LAYOUTS[seed % len(LAYOUTS)])
        except cardgen.CardgenError as error:
            return f"seed {seed}: {error}"
    return ""


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--decks", type=int, default=200)
    parser.add_argument("--level", default="expert")
    parser.add_argument("--jobs", type=int, default=2)
    options, start, failed = parser.parse_args(), time.perf_counter(), 0
    with ProcessPoolExecutor(options.jobs) as pool:
        for error in filter(None, pool.map(reprint, range(options.decks), repeat(options.level))):
            print(error, flush=True)
            failed += 1
    print(f"{failed} of {options.decks} decks failed, in {time.perf_counter() - start:.0f} s")
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main())
