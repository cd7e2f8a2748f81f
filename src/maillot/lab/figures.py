"""The figures of one race, read from its standings."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, cast

from maillot.engine.core.setup import Setup
from maillot.engine.core.shapes import ResultView
from maillot.engine.core.tour import Tour
from maillot.lab.measures import all_fates, measures
from maillot.lab.results import Legend, Unit
from maillot.lab.shape import Control, Shape, stage_shape
from maillot.lab.spotter import Spotter

Balance = dict[str, float]


class StageFigures(NamedTuple):
    balance: Balance  # empty if nobody finished
    shape: Shape


def balance_legend() -> list[Legend]:
    """The shares are of those who started."""
    common: list[Legend] = [
        {"id": "winner_rounds", "title": "Winner's rounds", "unit": "rounds"},
        {"id": "first_to_last", "title": "First to last", "unit": "rounds"},
        {"id": "winning_margin", "title": "Margin (s)", "unit": "seconds"},
        {"id": "within_one_round", "title": "Within a round", "unit": "share"},
    ]
    fates: list[Legend] = [
        {"id": name, "title": title, "unit": "share"} for name, title in all_fates().items()
    ]
    return common + fates


def race_figures(tour: Tour, stages: Sequence[ResultView], spotter: Spotter) -> list[StageFigures]:
    """`stages` are those of the tour's standings."""
    setup = tour.setup
    return [
        StageFigures(
            balance(stage),
            stage_shape(setup, result.placings, spotter.stages.get(number), control(setup, stage)),
        )
        for number, (stage, result) in enumerate(zip(stages, tour.book.results, strict=True))
    ]


def balance(stage: ResultView) -> Balance:
    placings = stage["placings"]
    lates = [placing["late"] for placing in placings if placing["late"] is not None]
    if not lates:
        return {}
    statuses = [placing["status"] for placing in placings]
    gaps = sorted(placing["gap"] or 0 for placing in placings if placing["place"] is not None)
    return {
        "winner_rounds": stage["rounds"],
        "first_to_last": max(lates),
        "winning_margin": gaps[1] - gaps[0] if len(gaps) > 1 else 0,
        "within_one_round": sum(late <= 1 for late in lates) / len(placings),
        **{fate: statuses.count(fate) / len(placings) for fate in all_fates()},
    }


def control(setup: Setup, stage: ResultView) -> Control | None:
    return cast(Control | None, stage.get(measures(setup.data["game"]).control))


def teams_expelled(setup: Setup, controls: Iterable[Control | None]) -> float | None:
    """The share of teams that lost a rider to a control; None if there was no control."""
    held = [each for each in controls if each is not None]
    seats = {setup.seat_of(rider) for each in held for rider in each["expelled"]}
    return len(seats) / setup.seats if held else None


def show(unit: Unit, value: float | None, sign: str = "") -> str:
    """A figure as tables print it. `sign` is "+" for a change."""
    if value is None:
        return "–"
    return f"{value:{sign}.1%}" if unit == "share" else f"{value:{sign}.1f}"
