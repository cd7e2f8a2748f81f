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

_BREAK_UNTIL: Final = 0.65  # of the road
_LEAD_OUT: Final = 5.0  # rounds from the line
_RUN_IN: Final = 5.0  # rounds from a summit or a sprint
_OUT_OF_IT: Final = 2.0  # rounds behind the head of the race, where an errand is given up
_PODIUM: Final = 3  # places on the road, in which he still races for the points that are left
_CARD_HOPE: Final = 0.7  # of his best card, what a rider in a hurry counts on when he leaves a wheel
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


def job_move(advisor: Advisor, race: RoadRace, plan: TeamPlan, moves: list[Move], usual: Move) -> Action:
    """`usual` is what the mover would do in a team without jobs. He still does, where it serves the plan."""
    job = plan.job_of(race, race.mover)
    leader = leader_of(race, plan)
    if _has_errand(race, race.mover, job):
        errand = _go_clear(race, moves) if job == "break" else _hunt_points(race, moves, job)
        return errand or _keep_up(moves, usual)
    is_finale = leader is not None and _is_finale(race, leader)
    if usual.card and not is_finale and _are_cards_spoken_for(advisor, race, plan):
        usual = moves[0]
    if leader is race.mover:
        return WHEEL if _is_led_out(race, plan, moves) else usual.action
    if leader is None or job not in ("protect", "lead_out"):
        return usual.action
    if job == "lead_out" and is_finale:
        return _lead_out(advisor, race, leader, moves, usual)
    return _stay_with(advisor, race, leader, moves, usual)


def _are_cards_spoken_for(advisor: Advisor, race: RoadRace, plan: TeamPlan) -> bool:
    """A team has few cards. While a rider has an errand, the others play only those that he can follow."""
    on_errands = [
        rider
        for rider in race.order
        if rider.seat == race.mover.seat and _has_errand(race, rider, plan.job_of(race, rider))
    ]
    return bool(on_errands) and not any(can_follow(advisor, race, rider) for rider in on_errands)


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


def _stay_with(advisor: Advisor, race: RoadRace, leader: Rider, moves: list[Move], usual: Move) -> Action:
    """He paces his leader, waits for him or chases back to him."""
    if leader.space > race.course.length:
        return usual.action
    if can_follow(advisor, race, leader):
        return usual.action if usual.open_to != CLOSED else _fastest(moves)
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


def _lead_out(advisor: Advisor, race: RoadRace, leader: Rider, moves: list[Move], usual: Move) -> Action:
    """With the leader on his wheel he rides flat out. Otherwise he tries to get just in front of him."""
    if can_follow(advisor, race, leader):
        tows = [move for move in moves if move.open_to != CLOSED or not move.spends]
        return max(tows, key=lambda move: (move.mean + move.boost / 2, -move.card)).action
    if leader.moved and leader.space < race.course.length:
        near = [move for move in moves if min(move.landings) <= leader.space + race.course.reach]
        ahead = _try_for(leader.space + 1, near)
        if ahead is not None:
            return ahead
    return _stay_with(advisor, race, leader, moves, usual)


def _is_led_out(race: RoadRace, plan: TeamPlan, moves: list[Move]) -> bool:
    """Whether the leader is offered his lead-out's wheel, and it is a good one short of the line."""
    wheel = race.wheel
    if moves[0].action is not WHEEL or wheel is None or wheel.seat != race.mover.seat:
        return False
    is_good = moves[1].mean <= moves[0].mean <= race.course.length - race.course.pace(race.mover.space)
    return is_good and plan.job_of(race, wheel) == "lead_out" and _is_finale(race, race.mover)


# Riders with an errand of their own.


def _has_errand(race: RoadRace, rider: Rider, job: Job) -> bool:
    if job == "break":
        is_ahead = race.order[0].began / race.course.length <= _BREAK_UNTIL
    else:
        is_ahead = _next_points(race, rider, job) is not None
    if not is_ahead or rider.status != RIDING:
        return False
    return lag_in_race(race, rider) <= _OUT_OF_IT or (job != "break" and rider in race.order[:_PODIUM])


def _keep_up(moves: list[Move], usual: Move) -> Action:
    """He neither slows down nor turns down a good wheel for a team-mate's sake."""
    if moves[0].action is WHEEL:
        return WHEEL if moves[0].mean >= moves[1].mean + 1 else usual.action
    return usual.action if usual.card else moves[0].action


def _go_clear(race: RoadRace, moves: list[Move]) -> Action | None:
    """He attacks when that would put him out of the bunch's reach, and spends what it takes to stay there."""
    if race.round == 1:
        return None  # an attack from the start line burns the team's best cards, and is caught
    course, away = race.course, breakaway(race)
    bunch = race.order[len(away) :]
    # The bunch goes as fast as the best move that is open to it.
    open_moves = [rider.space for rider in bunch if rider.moved and rider.open_to == OPEN]
    clear = max([usual_landing(course, bunch[0].began), *open_moves]) + course.reach + 1
    alone = not race.followers(course.reach) or race.mover in away
    # A card that the bunch can follow only tows it along.
    useful = [move for move in moves if alone or not move.spends or move.open_to != OPEN]
    return _try_for(clear + 1, useful) or _try_for(clear, useful)


def _hunt_points(race: RoadRace, moves: list[Move], job: Job) -> Action | None:
    """Riders are ranked as they get there, so he wants to be first on the road the round before."""
    course, mover = race.course, race.mover
    mark = _next_points(race, mover, job)
    if mark is None or course.rounds_left(mover.space) - course.rounds_left(mark.at) > _RUN_IN:
        return None
    there = _try_for(mark.at + 1 if mark.at == course.length else mark.at, moves)
    front = max([rider.space for rider in race.order if rider is not mover], default=0)
    if there is not None or front >= mark.at:
        return there
    # A nose in front is not enough: the others have cards too.
    clear = max(front, usual_landing(course, race.order[0].began)) + 3
    flat_out = max(moves, key=lambda move: (move.mean + _CARD_HOPE * move.boost, -move.card))
    return _try_for(clear, moves) or flat_out.action


def _next_points(race: RoadRace, rider: Rider, job: Job) -> Mark | None:
    if job != "summits" and job != "sprints":
        return None
    kind = "summit" if job == "summits" else "sprint"
    marks = race.course.marks
    for index in range(rider.next_mark, len(marks)):
        if marks[index].kind == kind and marks[index].worth(len(race.passings[index])):
            return marks[index]
    return None
