"""Make random combinations of all the options, and count those that fail their proof.

    python benchmarks/combinations.py [--count 1000] [--first 0] [--jobs 2] [--fonts DIR]

Combination N is always the same, given the same fonts. Every one is made whole and proved, by the
real command line; decks are small because a card's proof does not depend on its neighbours. One
that cardgen refuses with a message is not valid, and another is drawn in its place. Some are then
reprinted or exported, or verified from the PDF alone. The exit status is 1 if any fails or crashes.
Needs the `test` extra.
"""

import argparse
import os
import random
import shlex
import sys
import time
import traceback
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import chdir
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

import numpy as np
from PIL import Image, ImageDraw
from support import ROOT, run

from cardgen.catalogue import GAMES, SHEET_KINDS
from cardgen.options.definitions import OPTIONS, options_of, options_taken

REFUSED = 2  # the exit status for bad input
WORDS = (
    "cat,Grandma,Zoë,I,l,6,9,3 + 4,1.5,🦖,ice cream,Ελένη,سلام,Alexander,½,Mum 🎂,שלום,Tom & Mia"
)
TITLES = ("Party", "Zoë's 5th 🎂", "Class 2B: the very long end-of-term championship of champions")
PUPILS = "Ann\nJosé Álvarez-Quintanilla\nمريم\nLi 🦊\n"
LEVELLED = "Name,Level\nAmy,easy\nBen,starter\nCy,starter\nSam,4\nSam,\n"
NUMBERS = {  # for each topic that takes one
    "add": (5, 10, 20, 100, 1000),
    "subtract": (5, 20, 100, 1000),
    "bonds": (5, 10, 20, 1000),
    "times": (1, 2, 7, 12, 100),
    "divide": (1, 3, 12, 100),
}
# For each option, how often it is given and its values. With none, they are the option's choices.
USUAL = {
    "level": (0.8, ()),
    "edition": (0.25, ()),
    "players": (0.3, range(2, 9)),
    "desserts": (0.35, ()),
    "card_size": (0.6, ("mini", "mini", "40x40", "45x70", "80x60", "bridge", "tarot", "jumbo")),
    "title": (0.3, TITLES),
    "theme": (0.35, ()),
    "monsters": (0.1, ("photos", "drawings", "cutouts")),
    "back": (0.1, ("photos/Ann.jpg", "drawings/Ben.svg", "cutouts/Cy.png")),
    "colours": (0.15, ("pink=#ff88aa,mint=#ccffee", "chocolate=#102040", "lemon=#ffee00")),
    "lang": (0.5, ()),
    "ink": (0.6, ()),
    "paper": (
        0.6,
        ("letter", "a4", "legal", "a3", "a5", "tabloid", "200x260", "300x200", "500x600"),
    ),
    "sets": (0.15, (2, 2, 3)),
    "sides": (0.6, ()),
    "back_offset": (0.15, ("1,-1.5", "-3.3,0.4")),
    "bleed": (0.2, (0, 1.5, 5)),
    "margin": (0.2, (0, 3, 12, 20)),
    "labels": (0.15, ()),
    "first_label": (0.05, (2, 5)),
    "thickness": (0.1, (0.1, 0.5)),
    "large_print": (0.2, (None,)),
    "lines": (0.5, range(3, 11)),
    "fibs": (0.4, (1, 1, 2, 3, 5)),
    "secret": (0.3, ("CAKE", "Zoë", "duck", "Christmas", "class", "ΜΗΛΟ")),
    "name": (0.4, ("Mia", *PUPILS.splitlines())),
    "weeks": (0.15, (2, 3)),
    "up": (0.15, (2,)),
    "plain": (0.1, (None,)),
    "to": (1, ()),
    # Always given, to keep the run short:
    "cards": (1, (1, 2, 3)),
    "designs": (1, (2, 3, 4, 4, 6)),
    "copies": (1, (2, 2, 3)),
    "pages": (1, (1, 2, 2, 3, 4, 6)),
}


def write_files(folder: Path) -> None:
    """What a user might give: photos, drawings on nothing, SVG files and lists."""
    for kind in "photos", "drawings", "cutouts":
        (folder / kind).mkdir()
    for n, name in enumerate(("Ann", "Ben", "Cy", "Dee", "Émile", "Flo", "Gran", "Hal")):
        rng = np.random.default_rng(n)
        patches = Image.fromarray(rng.integers(0, 256, (6, 8, 3), np.uint8))
        patches.resize((800, 600), Image.Resampling.BICUBIC).save(folder / f"photos/{name}.jpg")
        colour = "#" + rng.integers(30, 230, 3, np.uint8).tobytes().hex()
        turns = np.exp(2j * np.pi * np.arange(2 * n + 6) / (2 * n + 6))
        star = [(p.real, p.imag) for p in 300 + 300j + turns * np.resize((280, 130), turns.size)]
        cutout = Image.new("RGBA", (600, 600))
        pen = ImageDraw.Draw(cutout)
        pen.polygon(star, colour)
        pen.circle((300, 300), 30 + 8 * n, "black")
        cutout.save(folder / f"cutouts/{name}.png")
        points = " ".join(f"{x:.0f},{y:.0f}" for x, y in star)
        (folder / f"drawings/{name}.svg").write_text(
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 600 600">'
            f'<polygon points="{points}" fill="{colour}"/><circle cx="300" cy="300" r="40"/></svg>'
        )
    (folder / "class.txt").write_text(PUPILS, "utf-8")
    (folder / "levels.csv").write_text(LEVELLED, "utf-8")
    (folder / "wide.toml").write_text('like = "toddler"\nrainbow = false\nwidth = 6')
    sums = "".join(f"{n} - 1.5\t{n - 1.5}\n" for n in range(2, 9))
    (folder / "sums.tsv").write_text(f"{sums}🦖\tdinosaur\nI ♥\tl\n", "utf-8")
    long = (
        f"What is the word for {n} of them?\t{'Pentakaidekaphobia ' * n}{n}\n" for n in range(4)
    )
    (folder / "long.tsv").write_text("".join(long) + "Why?\tBecause\nWho?\tYou\n", "utf-8")
    (folder / "capitals.csv").write_bytes((ROOT / "examples/capitals.csv").read_bytes())


def fonts_in(folder: Path | None) -> list[Path]:
    """With no folder, the fonts that cardgen depends on stand in for a user's."""
    packages = (find_spec(f"fontpkg_{name}") for name in ("lexend", "lilita_one"))
    folders = [folder] if folder else [Path(each.origin).parent for each in packages]
    return sorted(font.absolute() for each in folders for font in each.rglob("*.[ot]tf"))


def usual(rng: random.Random, taken: set[str]) -> dict[str, object]:
    return {
        name: rng.choice(values or OPTIONS[name].choices)
        for name, (share, values) in USUAL.items()
        if name in taken and rng.random() < share
    }


def flags(chosen: dict[str, object], taken: set[str]) -> list[str]:
    given = ((OPTIONS[name].flag, value) for name, value in chosen.items() if name in taken)
    return [flag if value is None else f"{flag}={value}" for flag, value in given]


def command(rng: random.Random, fonts: Sequence[Path]) -> list[str]:
    jobs = [*GAMES, *GAMES, *["handout"] * 8, *["book"] * 2]
    job = rng.choice(jobs) if rng.random() < 0.96 else rng.choice(("calibrate", "preview"))
    kind = rng.choice([*SHEET_KINDS]) if job == "handout" else ""
    taken = {option.name for option in options_of(job)}
    if kind:
        taken &= options_taken(SHEET_KINDS[kind].settings)
    chosen = {"seed": rng.randrange(100_000)} | usual(rng, taken)
    if "level" in chosen and job != "cupcake" and rng.random() < 0.3:
        chosen["level"] = rng.choice((*range(1, 11), "wide.toml"))
    if rng.random() < 0.3:
        chosen["font"] = rng.choice(fonts)
    if (own := rng.random()) < 0.2:
        chosen["pictures"] = rng.choice(("photos", "drawings", "cutouts"))
    elif own < 0.35:
        count = int(chosen.get("designs") or chosen.get("desserts") or 6)
        chosen["names"] = ",".join(rng.sample(rng.choice((WORDS.split(","), "satpinck")), count))
    if job in GAMES and rng.random() < 0.15:
        chosen["only"] = ",".join({"box": 0, rng.choice(GAMES[job].kinds): 0})
    if kind:
        chosen |= rng.choice(({}, {"pupils": 2}, {"pupils": 7}, {"versions": 1}, {"versions": 1}))
    if "roster" in taken and rng.random() < 0.3:
        chosen = {k: v for k, v in chosen.items() if k not in ("pupils", "versions", "name")}
        chosen["roster"] = rng.choice(("class.txt", "levels.csv"))
    if "pairs" in taken:
        names = [choice.partition(":")[0] for choice in OPTIONS["topic"].choices]
        topic = ",".join(
            f"{name}:{rng.choice(NUMBERS[name])}" if name in NUMBERS else name
            for name in rng.sample(names, rng.choice((1, 1, 1, 2)))
        )
        pairs = rng.choice(("sums.tsv", "long.tsv", "capitals.csv"))
        chosen |= rng.choice(({}, {"pairs": pairs}, {"topic": topic}, {"topic": topic}))
    if job == "preview":
        return ["level", job, str(rng.randint(1, 10)), *flags(chosen, taken)]
    return [job, *filter(None, [kind]), *flags(chosen, taken)]


def ran(words: Sequence[str], to: Path | None) -> tuple[int, str]:
    try:
        result = run(*words, "--jobs", 1, *(["-o", to] if to else []))
    except Exception:
        return -1, f"cardgen {shlex.join(words)}\n{traceback.format_exc()}"
    return result.status, f"cardgen {shlex.join(words)}\n{result.err}"


def follow_up(rng: random.Random, job: str, made: Path) -> tuple[list[str], Path | None] | None:
    """Return a command to run on what was made, and where it should write."""
    step = rng.choice(("reprint", "export", "verify", "", "", ""))
    if step == "verify":
        made.with_suffix(".json").unlink()
        return [step, str(made)], None
    if step and job in GAMES:
        taken = {option.name for option in options_of(step)}
        return [step, str(made), *flags(usual(rng, taken), taken)], made.with_name("again")
    if step == "reprint":
        pupil = rng.choice(("Ann", "Ben", "all"))
        return [step, str(made), f"--ids={pupil}"], made.with_name("again")
    return None


def attempt(number: int, fonts: Sequence[Path], files: Path) -> tuple[str, int, str]:
    """The job, how many combinations were refused before this one, and what went wrong."""
    rng, refused = random.Random(number), -1
    with chdir(files), TemporaryDirectory() as folder:
        made, status = Path(folder, "made.pdf"), REFUSED
        while status == REFUSED:
            status, said = ran(words := command(rng, fonts), made)
            refused += 1
        if not status and (next_step := follow_up(rng, words[0], made)):
            status, more = ran(*next_step)
            said += more
    return words[0], refused, "" if status in (0, REFUSED) else said


def attempts(numbers: range, fonts: Sequence[Path], jobs: int) -> Iterator[tuple[str, int, str]]:
    with TemporaryDirectory() as folder, ProcessPoolExecutor(jobs) as pool:
        write_files(Path(folder))
        yield from pool.map(partial(attempt, fonts=fonts, files=Path(folder)), numbers)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--count", type=int, default=1000)
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--fonts", type=Path, help="a folder of fonts to give as --font")
    given, start = parser.parse_args(), time.monotonic()
    numbers = range(given.first, given.first + given.count)
    made, refused, failed = Counter[str](), 0, 0
    results = attempts(numbers, fonts_in(given.fonts), given.jobs)
    for number, (job, before, error) in zip(numbers, results, strict=True):
        made[job] += 1
        refused, failed = refused + before, failed + bool(error)
        if error:
            print(f"{number}: {error}", flush=True)
        if made.total() % 25 == 0:
            print(f"{failed} failed, from {given.first} to {number}", file=sys.stderr)
    listed = ", ".join(f"{count} {job}" for job, count in made.most_common())
    print(f"{failed} of {given.count} failed ({listed}); {refused} more were refused as not valid.")
    print(f"{time.monotonic() - start:.0f} s")
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
