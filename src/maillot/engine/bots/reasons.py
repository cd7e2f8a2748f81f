"""What, in the position, speaks for an option. It picks the most telling fact, never the option."""

from __future__ import annotations

from typing import NamedTuple

from maillot.engine.bots.jobs import can_follow, usual_landing
from maillot.engine.core.actions import RIDE, WHEEL, Action
from maillot.engine.core.advisor import Advisor, Move
from maillot.engine.core.events import NOBODY
from maillot.engine.core.race import Race
from maillot.engine.core.riders import CLOSED, OPEN, RIDING, Rider
from maillot.engine.core.road_race import RoadRace
from maillot.engine.core.tactics import handicap, lag_in_team, rounds_to_go
from maillot.engine.core.tour import Tour
from maillot.engine.registry import box_of


class Reason(NamedTuple):
    """`content/coach.toml` has a sentence for each id, which shows what the other fields mean in it.

    A question that only one game asks is its own id, and has its sentence in that game's file.
    """

    id: str
    other: int = NOBODY  # a rider besides the mover
    distance: int = 0
    average: float = 0.0
    number: int = 0
    mark: str = ""  # a summit or a sprint


def reason_for(tour: Tour, action: Action) -> Reason:
    race = tour.race
    advisor = box_of(tour).advisor
    moves = advisor.moves(race)
    if advisor.is_team_choice(race):
        return _among_the_team(race, race.riders[action.number])
    if not moves:
        return Reason(race.question, number=len(race.course.climbs))
    move = moves[race.options.index(action)]
    if not isinstance(race, RoadRace):
        return _against_the_clock(race, move, moves)
    if advisor.offers_remedy(race):
        return _remedy(race, move, moves[0])
    if moves[0].action is WHEEL:
        return _take_wheel(race, move, moves[1]) if move is moves[0] else _leave_wheel(race, move, moves[0])
    if move.action is RIDE:
        return _keep_cards(advisor, race, moves)
    return _play_card(advisor, race, move, moves[0]) if move.card else _slow_down(advisor, race, move)


def _among_the_team(race: Race, chosen: Rider) -> Reason:
    riders = [race.riders[option.number] for option in race.options]
    behind = [rounds_to_go(race, rider) + handicap(race, rider) for rider in riders]
    if min(behind) == max(behind):
        return Reason("all_level")
    return (
        Reason("best_placed", chosen.id) if behind[riders.index(chosen)] == min(behind) else Reason("figures")
    )


def _against_the_clock(race: Race, move: Move, moves: list[Move]) -> Reason:
    ride = moves[0].furthest
    if move.spends:
        return Reason("solo_card", distance=move.furthest - ride)
    gain = max([each.furthest for each in moves]) - ride
    if ride > race.course.length:
        return Reason("home")
    return Reason("solo_keep", distance=gain) if gain > 0 else Reason("no_gain")


def _remedy(race: RoadRace, move: Move, mishap: Move) -> Reason:
    if move.spends:
        return Reason("remedy", distance=move.furthest - mishap.furthest)
    hope = _better_hope(race)
    return Reason("keep_remedy") if hope is None else Reason("keep_for_leader", hope.id)


def _take_wheel(race: RoadRace, wheel: Move, own: Move) -> Reason:
    assert race.wheel is not None
    start: int = race.mover.space
    distance, average = wheel.furthest - start, own.mean - start
    if wheel.furthest > race.course.length:
        return Reason("wheel_home", race.wheel.id)
    if wheel.open_to != OPEN and race.wheel.seat == race.mover.seat:
        return Reason("wheel_of_attack", race.wheel.id, distance)
    return Reason("wheel_longer" if distance > average else "wheel_safe", race.wheel.id, distance, average)


def _leave_wheel(race: RoadRace, own: Move, wheel: Move) -> Reason:
    assert race.wheel is not None
    start: int = race.mover.space
    distance, average = wheel.furthest - start, own.mean - start
    home = own.chance_to_reach(race.course.length + 1)
    if wheel.furthest <= race.course.length and home > 0.1:
        return Reason("own_move_home", race.wheel.id, number=round(100 * home))
    if average > distance:
        return Reason("own_move_longer", race.wheel.id, distance, average)
    if own.boost:
        return Reason("own_move_for_card", race.wheel.id, own.furthest + own.boost - start)
    if own.furthest > wheel.furthest:
        return Reason(
            "own_move_gamble", race.wheel.id, number=round(100 * own.chance_to_reach(wheel.furthest + 1))
        )
    return Reason("figures")


def _play_card(advisor: Advisor, race: RoadRace, card: Move, ride: Move) -> Reason:
    course = race.course
    gain = card.furthest - ride.furthest
    if gain <= 0:
        return Reason("figures")
    if card.furthest > course.length:
        return Reason("card_home" if ride.furthest <= course.length else "card_sprints", distance=gain)
    for index, mark in enumerate(course.marks):
        points = mark.worth(len(race.passings[index]))
        if points and ride.furthest < mark.at <= card.furthest and mark.at < course.length:
            return Reason("card_scores", number=points, mark=mark.name)
    ahead = _wheels_at(race, card.furthest)
    if ahead and not _wheels_at(race, ride.furthest):
        return Reason("card_bridges", ahead[-1].id)
    mates, rivals = _followers(advisor, race)
    if mates and card.open_to != CLOSED and (card.open_to != OPEN or not rivals):
        return Reason("card_tows", mates[0].id, gain)
    if rivals and card.open_to != OPEN:
        return Reason("card_escapes", distance=gain, number=len(rivals))
    if not rivals and course.rounds_left(card.furthest) > 3:
        return Reason("card_alone", distance=gain)
    return Reason("card_gains", distance=gain, number=_moves_left(race, card.furthest))


def _keep_cards(advisor: Advisor, race: RoadRace, moves: list[Move]) -> Reason:
    ride = moves[0]
    cards = [move for move in moves if move.card]
    gaining = [move for move in cards if move.furthest > ride.furthest]
    risk = advisor.card_risk(race)
    if cards and risk:
        return Reason(risk)
    if ride.furthest > race.course.length:
        return Reason("home")
    if not gaining:
        return Reason("no_gain" if cards else "keep_going")
    hope = _better_hope(race)
    if hope is not None:
        return Reason("keep_for_leader", hope.id)
    rivals = _followers(advisor, race)[1]
    if rivals and all(move.open_to == OPEN for move in gaining):
        return Reason("keep_from_towing", number=len(rivals))
    if ride.furthest < usual_landing(race.course, race.mover.space):
        return Reason("keep_for_better_luck", distance=ride.furthest - race.mover.space)
    return Reason("keep_for_later", number=_moves_left(race, ride.furthest))


def _slow_down(advisor: Advisor, race: RoadRace, move: Move) -> Reason:
    mover = race.mover
    for rider in race.order[race.turn :]:
        behind = move.furthest - usual_landing(race.course, rider.space)
        if (
            rider.seat == mover.seat
            and not can_follow(advisor, race, rider)
            and abs(behind) <= race.course.reach
        ):
            return Reason("slow_waits", rider.id)
    rivals = _followers(advisor, race)[1]
    if rivals:
        return Reason("slow_blocks", number=len(rivals))
    climbs = any(move.furthest < climb.foot <= move.furthest + 6 for climb in race.course.climbs)
    return Reason("slow_before_climb" if climbs else "figures")


def _followers(advisor: Advisor, race: RoadRace) -> tuple[list[Rider], list[Rider]]:
    """Team-mates, then rivals."""
    near = [rider for rider in race.order if can_follow(advisor, race, rider)]
    seat = race.mover.seat
    return [rider for rider in near if rider.seat == seat], [rider for rider in near if rider.seat != seat]


def _wheels_at(race: RoadRace, space: int) -> list[Rider]:
    """Those who have moved, and whom a rider in that space could hope to follow in the next round."""
    moved = race.order[: race.turn - 1]
    return [
        rider for rider in moved if rider.status == RIDING and 0 <= rider.space - space <= race.course.reach
    ]


def _better_hope(race: RoadRace) -> Rider | None:
    """The team's best placed rider, if the mover is well behind him."""
    if lag_in_team(race, race.mover) < 0.7:
        return None
    mates = [rider for rider in race.order if rider.seat == race.mover.seat and rider.status == RIDING]
    return min(mates, key=lambda rider: rounds_to_go(race, rider) + handicap(race, rider))


def _moves_left(race: Race, space: int) -> int:
    return max(1, round(race.course.rounds_left(space)))
