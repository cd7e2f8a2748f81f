"""Checks that the simulator's memory does not grow with the number of races.

Runs `maillot simulate` twice, writing a CSV row a race, and compares the peak resident memory of the
command and its workers together. Exits non-zero if the longer run needs over a tenth more.
"""

import argparse
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

ALLOWED_GROWTH = 0.10
SAMPLE_SECONDS = 0.05
MEGABYTE = 1024 * 1024


def peak_memory(game: str, stage: str, races: int, jobs: int) -> int:
    """The most bytes that the command and its workers held at once."""
    with tempfile.TemporaryDirectory() as folder:
        race = ["--game", game, "--stage", stage, "--races", str(races), "--jobs", str(jobs), "--seed", "1"]
        command = [
            sys.executable,
            "-m",
            "maillot",
            "simulate",
            *race,
            "--csv",
            str(Path(folder, "races.csv")),
        ]
        with psutil.Popen(command, stdout=subprocess.DEVNULL) as simulator:
            peak = 0
            while simulator.poll() is None:
                with suppress(psutil.NoSuchProcess):
                    family = [simulator, *simulator.children(recursive=True)]
                    peak = max(peak, sum(process.memory_info().rss for process in family))
                time.sleep(SAMPLE_SECONDS)
    if simulator.returncode:
        sys.exit(f"maillot simulate failed with status {simulator.returncode}")
    return peak


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default="aqlt")
    parser.add_argument("--stage", default="alps")
    parser.add_argument("--races", type=int, nargs=2, default=[10_000, 100_000], metavar=("FEW", "MANY"))
    parser.add_argument("--jobs", type=int, default=2)
    arguments = parser.parse_args()

    peaks = []
    for races in arguments.races:
        peaks.append(peak_memory(arguments.game, arguments.stage, races, arguments.jobs))
        print(f"{races:>9,} races: {peaks[-1] / MEGABYTE:6.1f} MB", flush=True)
    growth = peaks[1] / peaks[0] - 1
    print(f"Growth: {growth:+.1%} (allowed: {ALLOWED_GROWTH:+.0%})")
    sys.exit(growth > ALLOWED_GROWTH)


if __name__ == "__main__":
    main()
