"""The balance figures of one race, read from its standings."""

from typing import NamedTuple

from maillot.engine.core.data import Data


class StageFigures(NamedTuple):
    winner_rounds: int
    first_to_last: int  # in rounds
    winning_margin: int  # in seconds
    # The rest are shares of those who started.
    within_one_round: float
    broom_wagon: float
    outside_limit: float


TITLES = {
    "winner_rounds": "Winner's rounds",
    "first_to_last": "First to last",
    "winning_margin": "Margin (s)",
    "within_one_round": "Within a round",
    "broom_wagon": "Broom wagon",
    "outside_limit": "Outside limit",
    "teams_expelled": "Teams expelled",
    "wins": "Wins",
}
SHARES = ("within_one_round", "broom_wagon", "outside_limit", "teams_expelled", "wins")


def stage_figures(stage: Data) -> StageFigures | None:
    """None if nobody finished the stage."""
    placings = stage["placings"]
    arrived = [placing for placing in placings if placing["late"] is not None]
    if not arrived:
        return None
    statuses = [placing["status"] for placing in placings]
    gaps = sorted(placing["gap"] for placing in placings if placing["place"] is not None)
    return StageFigures(
        winner_rounds=stage["rounds"],
        first_to_last=max(placing["late"] for placing in arrived),
        winning_margin=gaps[1] - gaps[0] if len(gaps) > 1 else 0,
        within_one_round=sum(placing["late"] <= 1 for placing in arrived) / len(placings),
        broom_wagon=statuses.count("broom_wagon") / len(placings),
        outside_limit=statuses.count("outside_limit") / len(placings),
    )


def teams_expelled(standings: Data) -> float | None:
    """The share of teams that lost a rider to doping control; None if there was no control."""
    controls = [stage["doping"] for stage in standings["stages"] if stage["doping"] is not None]
    if not controls:
        return None
    seats = {standings["riders"][rider]["seat"] for control in controls for rider in control["expelled"]}
    return len(seats) / len(standings["teams"])


def show(figure: str, value: float, sign: str = "") -> str:
    """A figure as tables print it. `sign` is "+" for a change."""
    return f"{value:{sign}.1%}" if figure in SHARES else f"{value:{sign}.1f}"
