"""How often one bot wins against a full table of another, with the seats rotated.

The races are shared between built-in stages, none of which the bots were fitted on.
"""

import argparse
import math
from concurrent.futures import ProcessPoolExecutor

import maillot
from maillot.engine.core.data import Data
from maillot.engine.registry import BOXES
from maillot.lab.statistics import wilson

ETAPA_ROADS = ("plains", "cobbles", "vosges", "jura", "queen")
LEVELS = ({"level": "beginner"}, {"level": "advanced"})
STAGES: dict[str, list[Data]] = {
    "aqlt": [{"stage": stage} for stage in ("brittany", "pyrenees", "cicada", "alps", "royal")],
    "etapa": [{"stage": stage, "options": level} for stage in ETAPA_ROADS for level in LEVELS],
}
TOURS: dict[str, list[Data]] = {
    "aqlt": [{"tour": "tour"}],
    "etapa": [{"tour": "week", "options": level} for level in LEVELS],
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=list(STAGES))
    parser.add_argument("bot")
    parser.add_argument("--against", default="club")
    parser.add_argument("--races", type=int, default=400, help="rounded up, to rotate the seats evenly")
    parser.add_argument("--tours", action="store_true", help="ride whole tours")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int)
    given = parser.parse_args()

    teams = BOXES[given.game].default_teams
    bots = [given.bot] + [given.against] * (teams - 1)
    events = (TOURS if given.tours else STAGES)[given.game]
    each = math.ceil(given.races / len(events) / teams) * teams
    with ProcessPoolExecutor(given.jobs) as pool:
        runs = [
            maillot.simulate(
                given.game, bots=bots, races=each, seed=given.seed * 100 + n, executor=pool, **event
            )
            for n, event in enumerate(events)
        ]
    races = each * len(events)
    wins = sum(run["bots"][0]["wins"] for run in runs)
    low, high = wilson(wins, races)
    thinking = sum(run["bots"][0]["ms_per_decision"] for run in runs) / len(runs)
    print(
        f"{given.game}: {given.bot} against {given.against} won {wins} of {races} "
        f"{'tours' if given.tours else 'stages'}, {wins / races:.1%} (95%: {low:.1%} to {high:.1%}), "
        f"thinking {thinking:.3f} ms a decision"
    )


if __name__ == "__main__":
    main()
