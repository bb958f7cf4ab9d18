"""Time whole processes, taking turns, and report medians, ratios and peak memory. POSIX only.

    python benchmarks/speed.py [--baseline "PYTHON SCRIPT"] [--runs 7] [--large] [--seeds 50]

The baseline is any command that takes a PDF's name as its last argument. docs/how-it-works.md
says which one the published figures use.
"""

import argparse
import os
import shlex
import subprocess
import sys
import time
from statistics import median
from tempfile import TemporaryDirectory

CARDGEN = [sys.executable, "-m", "cardgen"]
JOBS = {
    "cookies": ["cookies"],
    "cupcake": ["cupcake"],
    "handout, 30 pupils": ["handout", "--pupils", "30"],
    "--help": ["--help"],
}
TEN_TIMES = {
    "cookies": ["cookies", "--cards", "170"],
    "handout, 30 pupils": ["handout", "--pupils", "300"],
}


def measure(command: list[str]) -> tuple[float, float]:
    """Seconds, and the peak MiB of the largest of its processes."""
    with TemporaryDirectory() as folder:
        start = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        seconds = time.perf_counter() - start
    if process.returncode:
        sys.exit(f"{shlex.join(command)} failed")
    return seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def seeded(arguments: list[str], seed: int) -> list[str]:
    return CARDGEN + arguments + ["--seed", str(seed)] * (arguments != ["--help"])


def row(name: str, found: tuple[float, float], base: tuple[float, float] | None) -> None:
    ratios = [f"{a / b:6.2f} x" for a, b in zip(found, base, strict=True)] if base else ["", ""]
    print(f"{name:<32}{found[0]:7.2f} s{ratios[0]:>10}{found[1]:7.0f} MiB{ratios[1]:>10}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--baseline", type=shlex.split)
    parser.add_argument("--runs", type=int, default=7)
    parser.add_argument("--large", action="store_true", help="also ten times the cards and pupils")
    parser.add_argument("--seeds", type=int, default=0, help="also the default game, so many seeds")
    options = parser.parse_args()
    runs: dict[str, list[tuple[float, float]]] = {}
    for seed in range(options.runs + 1):
        commands = {"baseline": [*options.baseline, "deck.pdf"]} if options.baseline else {}
        commands |= {name: seeded(arguments, seed) for name, arguments in JOBS.items()}
        for name, command in commands.items():
            runs.setdefault(name, []).append(measure(command))
    # The first run only warms the disk cache.
    medians = {
        name: (median(s for s, _ in found[1:]), median(m for _, m in found[1:]))
        for name, found in runs.items()
    }
    for name, found in medians.items():
        row(name, found, medians.get("baseline"))
    for name, arguments in TEN_TIMES.items() if options.large else ():
        row(f"ten times: {name}", measure(seeded(arguments, 1)), medians[name])
    if options.seeds:
        times = [measure(seeded(["cookies"], seed))[0] for seed in range(1, options.seeds + 1)]
        print(
            f"{options.seeds} seeds proved: median {median(times):.2f} s, worst {max(times):.2f} s"
        )


if __name__ == "__main__":
    main()
