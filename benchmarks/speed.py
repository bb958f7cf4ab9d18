"""Time whole processes side by side with protograf, and print the table of ratios. POSIX only.

    python -m venv ../protograf
    ../protograf/bin/pip install protograf==0.5.2
    python benchmarks/speed.py --protograf ../protograf --large

protograf is under the GPL, so it gets an environment of its own. It runs protograf_deck.py.
"""

import argparse
import os
import shlex
import subprocess
import sys
import time
from itertools import product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

CARDGEN = [sys.executable, "-m", "cardgen"]
BASELINE = "Baseline"
JOBS = (
    "cookies --only licorice", "cookies", "cupcake", "handout --pupils 30", "book --pages 16",
    "--help",
)  # fmt: skip
CLASS = [*product("ABCDEF", "aeiou")]
TEN_TIMES = {"cookies --cards 170": "cookies", "handout --pupils 300": "handout --pupils 30"}


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    mib: float  # the peak of its largest process


def measure(command: list[str]) -> Cost:
    # pip compiles what it installs. A checkout is compiled by its first run, which is not timed.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with TemporaryDirectory() as folder:
        Path(folder, "class.txt").write_text("\n".join(f"Pupil {a}{b}" for a, b in CLASS))
        start = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        seconds = time.perf_counter() - start
    if process.returncode:
        sys.exit(f"{shlex.join(command)} failed")
    mib = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Cost(seconds, usage.ru_utime + usage.ru_stime, mib)


def seeded(job: str, seed: int) -> list[str]:
    return CARDGEN + job.split() + ([] if job == "--help" else ["--seed", str(seed)])


def in_turns(jobs: list[str], baseline: list[str] | None, runs: int) -> dict[str, list[Cost]]:
    """Each turn runs everything once, so that a change in the computer's load touches all alike."""
    costs: dict[str, list[Cost]] = {}
    for seed in range(1, runs + 1):
        commands = {BASELINE: baseline} if baseline else {}
        for name, command in (commands | {job: seeded(job, seed) for job in jobs}).items():
            if seed == 1 and name not in TEN_TIMES:
                measure(command)  # to warm the disk cache
            costs.setdefault(name, []).append(measure(command))
    return costs


def ratio(own: list[Cost], other: list[Cost] | None) -> str:
    """The median of the turns' ratios of time, and their range."""
    if other is None or other is own:
        return ""
    ratios = [a.seconds / b.seconds for a, b in zip(own, other, strict=True)]
    return f"{median(ratios):.2f} ({min(ratios):.2f}–{max(ratios):.2f})"


def print_table(costs: dict[str, list[Cost]]) -> None:
    print("| Job | Seconds | ÷ baseline | ÷ a tenth of the work | Cores busy | Peak MiB |")
    print("|---|---|---|---|---|---|")
    for name, own in costs.items():
        cells = (
            name if name == BASELINE else f"`{name}`",
            f"{median(cost.seconds for cost in own):.2f}",
            "" if name in TEN_TIMES else ratio(own, costs.get(BASELINE)),
            ratio(own, costs[TEN_TIMES[name]]) if name in TEN_TIMES else "",
            f"{median(cost.cpu_seconds / cost.seconds for cost in own):.1f}",
            f"{max(cost.mib for cost in own):.0f}",
        )
        print(f"| {' | '.join(cells)} |")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    peer = parser.add_mutually_exclusive_group()
    peer.add_argument("--protograf", type=Path, metavar="VENV", help="where it is installed")
    peer.add_argument("--baseline", type=shlex.split, help="or any command that takes a PDF's name")
    parser.add_argument("--runs", type=int, default=7)
    parser.add_argument("--large", action="store_true", help="also ten times the cards and pupils")
    parser.add_argument("--seeds", type=int, default=0, help="also the default game, so many seeds")
    parser.add_argument("--books", action="store_true", help="also books for 30 pupils, once")
    options = parser.parse_args()
    if options.protograf:
        python = options.protograf.absolute() / "bin/python"
        if not python.exists():
            parser.error(f"{options.protograf} is not a virtual environment")
        options.baseline = [str(python), str(Path(__file__).resolve().parent / "protograf_deck.py")]
    baseline = options.baseline and [*options.baseline, "deck.pdf"]
    print_table(in_turns([*JOBS, *(TEN_TIMES if options.large else ())], baseline, options.runs))
    if options.books:
        cost = measure(seeded("book --pages 16 --roster class.txt", 1))
        print(f"\nBooks for {len(CLASS)} pupils: {cost.seconds:.0f} s, {cost.mib:.0f} MiB")
    if options.seeds:
        times = [measure(seeded("cookies", seed)).seconds for seed in range(1, options.seeds + 1)]
        print(f"\nOf {options.seeds} seeds: median {median(times):.2f} s, worst {max(times):.2f} s")


if __name__ == "__main__":
    main()
