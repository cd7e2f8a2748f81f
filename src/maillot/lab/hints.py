"""The coach's advice on the open decision: what each option is worth, the best, and why."""

from typing_extensions import TypedDict

from maillot.engine import COMPILED
from maillot.engine.bots import coach
from maillot.engine.bots.aims import LOST_TOUR
from maillot.engine.bots.reasons import reason_for
from maillot.engine.bots.roster import make_bot
from maillot.engine.core.tour import Tour
from maillot.lab.valuation import Stake
from maillot.story import coaching

ROLLOUTS = 1600 if COMPILED else 40  # shared among the options


class OptionChances(TypedDict):
    """`loss` is the chance that it gives away against the best option."""

    action: str
    stage: float
    stage_margin: float
    overall: float
    overall_margin: float
    loss: float


class Hint(TypedDict):
    """`best` and each `loss` go by the chance of the `stake`."""

    stake: Stake
    options: list[OptionChances]
    best: str
    why: str


def hint(tour: Tour, seed: int) -> Hint:
    actions = tour.race.options
    rows = coach.hint(tour, seed, max(1, ROLLOUTS // len(actions)))
    overall = [row["overall"] for row in rows]
    for_tour = tour.race.stakes.for_time and max(overall) >= LOST_TOUR and min(overall) <= 1 - LOST_TOUR
    worth = [row["overall"] if for_tour else row["stage"] for row in rows]
    # The club's choice stands unless the rollouts beat it by more than their noise.
    best = actions.index(make_bot("club", 0).choose(tour))
    top = max(range(len(rows)), key=worth.__getitem__)
    if worth[top] - worth[best] > rows[top]["overall_margin" if for_tour else "stage_margin"] / 2:
        best = top
    options: list[OptionChances] = [
        {**row, "loss": max(0.0, worth[best] - value)} for row, value in zip(rows, worth, strict=True)
    ]
    return {
        "stake": "tour" if for_tour else "stage",
        "options": options,
        "best": actions[best].id,
        "why": coaching.why(tour, reason_for(tour, actions[best])),
    }
