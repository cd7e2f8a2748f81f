"""The shape of one stage: whether it had a bunch and a break, who got the cards, and when it was decided."""

from collections.abc import Mapping, Sequence
from functools import reduce
from operator import getitem
from statistics import median
from typing import Any, cast

from maillot.engine.core.results import Placing
from maillot.engine.core.riders import Rider
from maillot.engine.core.road_race import RoadRace
from maillot.engine.core.setup import Setup
from maillot.i18n import from_content, t
from maillot.lab.measures import Incident, measures
from maillot.lab.results import Legend
from maillot.lab.spotter import Sighting

FLAT = "flat"  # the kind of stage against which the others' gaps are measured

# A figure that does not apply to a race is left out: a break cannot hold where there was none.
Shape = dict[str, float]
Control = Mapping[str, Sequence[int]]


def legend(setup: Setup) -> list[Legend]:
    """The figures of a shape, in the order in which to show them."""
    common: list[Legend] = [
        {"id": "bunch_finish", "title": t("Bunch finish"), "unit": "share"},
        {"id": "soloists", "title": t("One rider of each team in front"), "unit": "share"},
        {"id": "cards_on_one_rider", "title": t("A team's cards spent on one rider"), "unit": "share"},
        {"id": "break_at_halfway", "title": t("A break at halfway"), "unit": "share"},
        {"id": "break_holds", "title": t("The winner comes from that break"), "unit": "share"},
        {"id": "late_leader_wins", "title": t("The team leading at three quarters wins"), "unit": "share"},
        {"id": "median_gap", "title": t("Median gap"), "unit": "seconds"},
        {"id": "gap_against_flat", "title": t("Median gap against the flat stages'"), "unit": "times"},
    ]
    own: list[Legend] = [
        {"id": name, "title": from_content(incident.title), "unit": "share"}
        for name, incident in incidents(setup).items()
    ]
    return common + own


def incidents(setup: Setup) -> dict[str, Incident]:
    """Those that can happen under these options."""
    known = measures(setup.data["game"]).incidents
    return {name: each for name, each in known.items() if not each.needs or setup.options[each.needs]}


def stage_shape(
    setup: Setup, placings: list[Placing], sighting: Sighting | None, control: Control | None
) -> Shape:
    """As the stage ended on the day, whoever was struck from its result afterwards."""
    shape = {
        name: float(_happened(each, setup, placings, control)) for name, each in incidents(setup).items()
    }
    finishers = [placing for placing in placings if placing.late >= 0]
    if finishers:
        shape["median_gap"] = median(placing.gap for placing in finishers)
        if sighting is not None and isinstance(sighting.race, RoadRace):
            shape |= _finish(setup, placings, finishers)
            shape |= _cards(setup, sighting.race.riders)
            shape |= _front(setup, sighting, finishers[0].rider)
    return shape


def _finish(setup: Setup, starters: list[Placing], finishers: list[Placing]) -> Shape:
    close = measures(setup.data["game"]).bunch_seconds
    teams = {setup.seat_of(placing.rider) for placing in starters}
    return {
        "bunch_finish": 2 * sum(placing.gap <= close for placing in finishers) >= len(starters),
        "soloists": {setup.seat_of(placing.rider) for placing in finishers[: len(teams)]} == teams,
    }


def _cards(setup: Setup, riders: list[Rider]) -> Shape:
    teams = [[riders[rider].card_value for rider in setup.team(seat)] for seat in range(setup.seats)]
    spent = sum(map(sum, teams))
    return {"cards_on_one_rider": sum(map(max, teams)) / spent} if spent else {}


def _front(setup: Setup, sighting: Sighting, winner: int) -> Shape:
    shape: Shape = {}
    if (away := sighting.break_at_halfway) is not None:
        shape["break_at_halfway"] = bool(away)
        if away:
            shape["break_holds"] = winner in away
    if (leader := sighting.leader_at_three_quarters) is not None:
        shape["late_leader_wins"] = setup.seat_of(leader) == setup.seat_of(winner)
    return shape


def _happened(incident: Incident, setup: Setup, placings: list[Placing], control: Control | None) -> bool:
    if incident.status:
        return any(placing.status == incident.status for placing in placings)
    if incident.gap_over:
        seconds: int = reduce(getitem, incident.gap_over, cast(Any, setup.data["rules"]))
        return any(placing.late >= 0 and placing.gap > seconds for placing in placings)
    return control is not None and bool(control[incident.control_lists])
