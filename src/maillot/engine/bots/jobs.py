"""The jobs that a player can give his riders, and the move that each job calls for."""

from __future__ import annotations

from typing import Final, Literal, NamedTuple

from maillot.engine.core.actions import WHEEL, Action
from maillot.engine.core.advisor import Advisor, Move
from maillot.engine.core.course import Course, Mark
from maillot.engine.core.events import NOBODY
from maillot.engine.core.groups import breakaway
from maillot.engine.core.riders import CLOSED, OPEN, RIDING, Rider
from maillot.engine.core.road_race import RoadRace
from maillot.engine.core.setup import Setup
from maillot.engine.core.tactics import handicap, lag_in_race, rounds_to_go

Job = Literal["free", "protect", "break", "summits", "sprints", "lead_out"]

_BREAK_FROM: Final = 0.1  # shares of the road
_BREAK_UNTIL: Final = 0.65
_LEAD_OUT: Final = 5.0  # rounds from the line
_SPRINT: Final = 2.0
_RUN_IN: Final = 2.5  # rounds from a summit or a sprint
_WORTH_A_TRY: Final = 0.3  # the chance for which a rider leaves a wheel


class TeamPlan(NamedTuple):
    leader: int  # NOBODY leaves it to the race: the best placed of those who are not helpers
    jobs: list[Job]  # in the team's order; a rider beyond the list is free

    def job_of(self, race: RoadRace, rider: Rider) -> Job:
        index = rider.id % race.team_size
        return self.jobs[index] if index < len(self.jobs) else "free"


NO_PLAN: Final = TeamPlan(NOBODY, [])


def jobs_in(advisor: Advisor, setup: Setup) -> list[Job]:
    """Those that there is something to do for, in some stage of this game."""
    jobs: list[Job] = ["free"]
    if advisor.has_jobs():
        kinds = {mark.kind for course in setup.courses for mark in course.marks}
        jobs += ["protect", "lead_out", "break"]
        if "summit" in kinds:
            jobs.append("summits")
        if "sprint" in kinds:
            jobs.append("sprints")
    return jobs


def leader_of(race: RoadRace, plan: TeamPlan) -> Rider | None:
    """The mover's, if one is on the road."""
    if plan.leader != NOBODY and race.riders[plan.leader].status == RIDING:
        return race.riders[plan.leader]
    hopes = [
        rider
        for rider in race.order
        if rider.seat == race.mover.seat
        and rider.status == RIDING
        and plan.job_of(race, rider) not in ("protect", "lead_out")
    ]
    return min(hopes, key=lambda rider: rounds_to_go(race, rider) + handicap(race, rider)) if hopes else None


def job_move(advisor: Advisor, race: RoadRace, plan: TeamPlan, moves: list[Move]) -> Action | None:
    """None where his job leaves the mover to ride as he sees fit."""
    job = plan.job_of(race, race.mover)
    if job == "break":
        return _go_clear(race, moves)
    if job == "summits" or job == "sprints":
        return _hunt_points(race, moves, "summit" if job == "summits" else "sprint")
    leader = leader_of(race, plan)
    if leader is None:
        return None
    if leader is race.mover:
        return _wait_for_the_sprint(race, plan, moves)
    if job == "lead_out" and _is_finale(race, leader):
        return _lead_out(advisor, race, leader, moves)
    return None if job == "free" else _stay_with(advisor, race, leader, moves)


def can_follow(advisor: Advisor, race: RoadRace, follower: Rider) -> bool:
    """Whether he has yet to move, and is near enough to take the mover's wheel."""
    mover = race.mover
    if follower is mover or follower.moved or follower.status != RIDING:
        return False
    return mover.space - follower.space <= advisor.reach(race, follower, follower.seat == mover.seat)


def usual_landing(course: Course, space: int) -> int:
    """Where a round in company takes a rider."""
    landing = space + 1
    while landing <= course.length and course.rounds_left(space) - course.rounds_left(landing) < 0.9:
        landing += 1
    return landing


def _fastest(moves: list[Move]) -> Action:
    """Without a card."""
    return max([move for move in moves if not move.spends], key=lambda move: move.mean).action


def _try_for(goal: int, moves: list[Move]) -> Action | None:
    """The cheapest way to that space or beyond, unless it is too long a shot."""
    there = [move for move in moves if move.chance_to_reach(goal) >= _WORTH_A_TRY]
    if not there:
        return None
    return min(there, key=lambda move: (move.action is not WHEEL, move.spends, move.card, -move.mean)).action


# Helpers.


def _stay_with(advisor: Advisor, race: RoadRace, leader: Rider, moves: list[Move]) -> Action:
    """He paces his leader, waits for him or chases back to him."""
    if can_follow(advisor, race, leader) or leader.space > race.course.length:
        return _fastest(moves)
    goal = leader.space if leader.moved else usual_landing(race.course, leader.space)
    reach = race.course.reach
    best = min([move for move in moves if not move.spends], key=lambda move: _apart(move, goal, reach))
    if abs(best.mean - float(goal)) <= reach:
        return best.action
    # Ahead, he slows down to wait. As he is being dropped, he takes the smallest card that will do.
    if best.mean > float(goal):
        waits = [move for move in moves if move.spends and not move.card]
        return min([best, *waits], key=lambda move: _apart(move, goal, 1)).action
    dropped = moves[0].action is not WHEEL and leader.began - race.mover.began <= reach
    return (_try_for(goal - reach, moves) if dropped else None) or best.action


def _apart(move: Move, goal: int, reach: int) -> float:
    """How badly it leaves him placed for a leader at `goal`. Just ahead is best: there he offers a wheel."""
    total = 0.0
    for space, chance in move.landings.items():
        out_of_reach = max(0, abs(space - goal) - reach)
        total += chance * (out_of_reach + min(max(0, goal + 1 - space), reach + 1) / 2)
    return total


def _is_finale(race: RoadRace, leader: Rider) -> bool:
    return race.course.rounds_left(leader.began) <= _LEAD_OUT


def _lead_out(advisor: Advisor, race: RoadRace, leader: Rider, moves: list[Move]) -> Action:
    """With the leader on his wheel he rides flat out. Otherwise he tries to get just in front of him."""
    if can_follow(advisor, race, leader):
        tows = [move for move in moves if move.open_to != CLOSED or not move.spends]
        return max(tows, key=lambda move: (move.mean + move.boost / 2, -move.card)).action
    if leader.moved and leader.space < race.course.length and moves[0].action is not WHEEL:
        near = [move for move in moves if move.furthest <= leader.space + race.course.reach]
        return _try_for(leader.space + 1, near) or _stay_with(advisor, race, leader, moves)
    return _stay_with(advisor, race, leader, moves)


def _wait_for_the_sprint(race: RoadRace, plan: TeamPlan, moves: list[Move]) -> Action | None:
    """While he is near the front with his lead-out at hand, a leader sits in and leaves him the cards."""
    leader = race.mover
    if race.course.rounds_left(leader.space) <= _SPRINT or lag_in_race(race, leader) > 1:
        return None
    for rider in race.order:
        is_lead_out = rider.seat == leader.seat and plan.job_of(race, rider) == "lead_out"
        if is_lead_out and rider is not leader and abs(rider.began - leader.began) <= 2 * race.course.reach:
            return _fastest(moves)
    return None


# Riders with an errand of their own.


def _go_clear(race: RoadRace, moves: list[Move]) -> Action | None:
    """He attacks when that would put him out of the bunch's reach, and spends what it takes to stay there."""
    course = race.course
    ridden = race.order[0].began / course.length
    if ridden > _BREAK_UNTIL:
        return None
    if ridden < _BREAK_FROM:
        return _fastest(moves)
    clear = usual_landing(course, race.order[len(breakaway(race))].began) + course.reach + 1
    alone = not race.followers(course.reach) or race.mover in breakaway(race)
    # A card that the bunch can follow only tows it along.
    useful = [move for move in moves if alone or not move.spends or move.open_to != OPEN]
    return _try_for(clear, useful) or _fastest(moves)


def _hunt_points(race: RoadRace, moves: list[Move], kind: str) -> Action | None:
    """Riders are ranked as they get there, so he wants to be first on the road the round before."""
    mark = _next_points(race, kind)
    if mark is None:
        return None
    course = race.course
    if course.rounds_left(race.mover.space) - course.rounds_left(mark.at) > _RUN_IN:
        return _fastest(moves)
    line = mark.at + 1 if mark.at == course.length else mark.at
    front = max([rider.space for rider in race.order if rider is not race.mover], default=0)
    first = max(front, usual_landing(course, race.order[0].began)) + 1
    # A nose in front is not enough: the others have cards too.
    return _try_for(line, moves) or _try_for(first + 2, moves) or _try_for(first, moves) or _fastest(moves)


def _next_points(race: RoadRace, kind: str) -> Mark | None:
    marks = race.course.marks
    for index in range(race.mover.next_mark, len(marks)):
        if marks[index].kind == kind and marks[index].worth(len(race.passings[index])):
            return marks[index]
    return None
