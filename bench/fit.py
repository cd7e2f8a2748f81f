"""Fits one part of the bots' numbers, and writes it into `src/maillot/engine/GAME/fitted.py`.

It plays generated stages only, so no built-in stage is tuned on. Fit the habits, then the outlook, which
predicts how club riders fare, then the instinct. Compile between runs (`python hatch_build.py`).
"""

import argparse
import random
import runpy
import textwrap
from pathlib import Path

from fitting import habits, instinct, outlook
from fitting.training_rides import training_rides

from maillot.engine.core.tactics import Habits, Weights
from maillot.engine.registry import BOXES

ENGINE = Path(__file__).parents[1] / "src" / "maillot" / "engine"


def _lines(text: str, indent: int) -> str:
    return textwrap.fill(text, 102, initial_indent=" " * indent, subsequent_indent=" " * indent) + "\n"


def _write(path: Path, all_habits: Habits, all_weights: Weights) -> None:
    text = '"""Numbers fitted by self-play on generated stages. `bench/fit.py` writes this file."""\n'
    text += "\nfrom typing import Final\n\n# fmt: off\nHABITS: Final[dict[str, dict[str, float]]] = {\n"
    for mode, values in all_habits.items():
        pairs = " ".join(f'"{name}":{value},' for name, value in values.items())
        text += f'    "{mode}": {{\n{_lines(pairs, 8).replace(":", ": ")}    }},\n'
    text += "}\nWEIGHTS: Final[dict[str, list[list[float]]]] = {\n"
    for mode, rows in all_weights.items():
        text += f'    "{mode}": [\n{"".join(_lines(f"{row},", 8) for row in rows)}    ],\n'
    path.write_text(text + "}\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=list(BOXES))
    parser.add_argument("part", choices=["habits", "outlook", "instinct"])
    parser.add_argument("mode", choices=["stage", "tour"])
    parser.add_argument("--generations", type=int, default=30)
    parser.add_argument("--positions", type=int, default=240_000)
    parser.add_argument("--examples", type=int, default=700_000)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    path = ENGINE / given.game / "fitted.py"
    fitted = runpy.run_path(str(path))
    tactics = type(BOXES[given.game].tactics)(fitted["HABITS"], fitted["WEIGHTS"])
    rides = training_rides(given.game, given.mode == "tour", 500, random.Random(given.seed))
    new_habits: Habits = {}
    new_weights: Weights = {}
    if given.part == "habits":
        new_habits[given.mode] = habits.evolve(tactics, given.mode, rides, given.generations, given.seed)
    elif given.part == "outlook":
        new_weights = outlook.fit(tactics, given.mode, rides, given.positions, given.seed)
    else:
        new_weights = instinct.fit(tactics, given.mode, rides, given.examples, given.seed)
    fitted = runpy.run_path(str(path))  # again, since another part may have been fitted meanwhile
    _write(path, fitted["HABITS"] | new_habits, fitted["WEIGHTS"] | new_weights)


if __name__ == "__main__":
    main()
