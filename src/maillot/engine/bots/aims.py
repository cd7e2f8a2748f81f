"""What each bot team is riding for, and for whom, read from the same estimates that it rides by."""

from __future__ import annotations

from typing import Final, NamedTuple

from maillot.engine.bots.model import Model
from maillot.engine.bots.policy import stage_model
from maillot.engine.core.groups import breakaway, front_group
from maillot.engine.core.riders import RIDING, Rider
from maillot.engine.core.road_race import RoadRace
from maillot.engine.core.tactics import handicap
from maillot.engine.core.tour import Tour

LOST_TOUR: Final = 0.03  # with less of a chance, the stage and the summits are worth more to a team
_AS_GOOD: Final = 0.7  # of his team's best chance. The first such rider leads, so the name changes less.
_AS_NEAR: Final = 0.25  # rounds: the same, for the amateur
_SPRINT: Final = 4.0  # rounds from the line
_RUN_IN: Final = 2.0  # rounds from a summit
_WORTH_A_CARD: Final = 0.001  # a summit's prize, as `goals.py` counts it


class Aim(NamedTuple):
    seat: int
    leader: int
    goal: str  # yellow, overall, stage or summit
    road: str  # where the leader is: break, bunch, sprint, chase or dropped

    @property
    def id(self) -> str:
        return f"{self.goal}.{self.road}"


def aims(tour: Tour, bots: dict[int, str]) -> list[Aim]:
    """For the bots at these seats. None before the start, after the first finisher, or in a time trial."""
    race = tour.race
    if not bots or not isinstance(race, RoadRace) or not race.round or race.finishers or race.over:
        return []
    model = stage_model(tour)
    if model is None:
        return []
    unlearnt = ["amateur", "club"] if tour.setup.options.get("edition", 1) == 1 else ["amateur"]
    sparring = sum([1 << seat for seat, bot in bots.items() if bot in unlearnt])
    today, overall = model.chances(race, model.contenders(race, sparring))
    found: list[Aim] = []
    for seat, bot in bots.items():
        team = [rider for rider in race.riders if rider.seat == seat and rider.status == RIDING]
        if not team or bot == "random":
            continue
        if bot in unlearnt:
            leader = _best_placed(race, team)
            goal = _overall_goal(leader) if race.stakes.for_time else "stage"
        elif race.stakes.for_time and sum([overall[rider.id] for rider in team]) >= LOST_TOUR:
            leader = _best_hope(team, overall)
            goal = _overall_goal(leader)
        else:
            climber = _climber(model, race, team)
            leader = climber or _best_hope(team, today)
            goal = "stage" if climber is None else "summit"
        found.append(Aim(seat, leader.id, goal, _road(model, race, leader)))
    return found


def _best_placed(race: RoadRace, team: list[Rider]) -> Rider:
    """The amateur keeps its cards for him, however lost the tour."""
    behind = [race.course.rounds_left(rider.began) + handicap(race, rider) for rider in team]
    near = [rider for index, rider in enumerate(team) if behind[index] <= min(behind) + _AS_NEAR]
    return _senior(near)


def _best_hope(team: list[Rider], chances: list[float]) -> Rider:
    best = max([chances[rider.id] for rider in team])
    return _senior([rider for rider in team if chances[rider.id] >= _AS_GOOD * best])


def _senior(riders: list[Rider]) -> Rider:
    return min(riders, key=lambda rider: (rider.jersey != "yellow", rider.id))


def _overall_goal(leader: Rider) -> str:
    return "yellow" if leader.jersey == "yellow" else "overall"


def _climber(model: Model, race: RoadRace, team: list[Rider]) -> Rider | None:
    """One who is near a summit whose points matter to him, with a card to play."""
    course = race.course
    climber: Rider | None = None
    most = _WORTH_A_CARD
    for rider in team:
        if rider.next_mark < len(course.marks) and model.encoder.top_card(race, rider):
            mark = course.marks[rider.next_mark]
            prize = model.goals.prize(mark, rider.id, len(race.passings[rider.next_mark]))
            near = course.rounds_left(rider.began) - course.rounds_left(mark.at) <= _RUN_IN
            if mark.kind == "summit" and mark.at < course.length and near and prize > most:
                climber, most = rider, prize
    return climber


def _road(model: Model, race: RoadRace, leader: Rider) -> str:
    course = race.course
    if leader in breakaway(race):
        return "break"
    if leader not in front_group(race):
        return "chase" if model.encoder.top_card(race, leader) else "dropped"
    is_level = not any(climb.summit > leader.began for climb in course.climbs)
    return "sprint" if is_level and course.rounds_left(leader.began) <= _SPRINT else "bunch"
