"""Run every paper × card size × sides × ink through the proofs, for both games.

    python benchmarks/print_table.py [cookies] [cupcake]

Each line of the report is a combination that did not simply pass. A refusal passes if the paper
that it names works. The exit status is 1 if anything failed.
"""

import re
import sys
import time
from collections import Counter
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

import cardgen
from cardgen.model.binding import BOOKLETS
from cardgen.options.definitions import OPTIONS

PAPERS, CARDS, INKS = (OPTIONS[name].choices for name in ("paper", "card_size", "ink"))
SIDES = [sides for sides in OPTIONS["sides"].choices if sides not in BOOKLETS]


def small_deck(game: str, card_size: str, folder: Path) -> Path:
    """The record of a whole game with few cards."""
    common = {"seed": 1, "card_size": card_size, "paper": "a3", "output": folder / "deck.pdf"}
    if game == "cupcake":
        return cardgen.cupcake(designs=2, copies=2, players=2, force=True, **common).record
    levels = ["starter", "easy"] if card_size == "mini" else ["easy", "difficult"]
    return cardgen.cookies(level=levels, cards=1, force=True, **common).record


def outcome(record: Path, **options: str) -> tuple[str, str]:
    try:
        cardgen.reprint(record, output=record.with_name("again.pdf"), force=True, **options)
    except cardgen.CardgenError as error:
        larger = re.search(r"--paper (\d+x\d+)", str(error))
        works = larger and outcome(record, **options | {"paper": larger[1]})[0] == "proved"
        return "refused" if works else "FAILED", " ".join(str(error).split())
    return "proved", ""


def main(games: list[str]) -> int:
    counts, start = Counter[str](), time.monotonic()
    with TemporaryDirectory() as folder:
        for game, card_size in product(games, CARDS):
            record = small_deck(game, card_size, Path(folder))
            for paper, sides, ink in product(PAPERS, SIDES, INKS):
                result, why = outcome(record, paper=paper, sides=sides, ink=ink)
                counts[result] += 1
                if why:
                    print(result, game, card_size, paper, sides, ink, why, flush=True)
            print(f"after {game} {card_size}: {dict(counts)}", file=sys.stderr, flush=True)
    print(dict(counts), f"in {time.monotonic() - start:.0f} s")
    return int(counts["FAILED"] > 0)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or ["cookies", "cupcake"]))
