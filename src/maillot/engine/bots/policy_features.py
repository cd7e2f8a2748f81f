"""The policy network's inputs: the mover's position, and a row for each of his options."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from maillot.engine.bots.goals import Goals
from maillot.engine.bots.survey import Survey
from maillot.engine.core.actions import Action
from maillot.engine.core.encoder import (
    EVEN,
    FOLLOWS,
    GAMBLES,
    PLAYS,
    PLAYS_FREE,
    ROUND,
    SLOWS,
    YES,
    Encoder,
)
from maillot.engine.core.riders import OPEN, OUT
from maillot.engine.core.road_race import RoadRace

if TYPE_CHECKING:
    from mypy_extensions import i64

_FAR: Final[i64] = 100_000
_PRIZE: Final = 8000  # a feature's units for a reward of 1


def position(race: RoadRace, encoder: Encoder, survey: Survey, goals: Goals) -> list[list[int]]:
    rider = race.mover
    return [
        survey.full[rider.space],
        _standing(race, survey, goals),
        _ahead(race, survey, goals),
        _behind(race, encoder, survey, goals),
        _resources(race, encoder, survey, goals),
        encoder.rider_features(race, rider),
        encoder.decision_features(race),
    ]


def _standing(race: RoadRace, survey: Survey, goals: Goals) -> list[int]:
    """He and his team against the rivals, on the road and overall, counted from the start of the round."""
    rider = race.mover
    mate = rival = mate_overall = rival_overall = _FAR
    mine = survey.left(rider.space)
    mine_overall = mine + goals.handicaps[rider.id]
    better_rivals: i64 = 0
    for other in race.order:
        if other is rider or other.status == OUT:
            continue
        to_go = survey.left(other.space) + (ROUND if other.moved else 0)
        overall = to_go + goals.handicaps[other.id]
        if other.seat == rider.seat:
            mate = min(mate, to_go)
            mate_overall = min(mate_overall, overall)
        else:
            rival = min(rival, to_go)
            rival_overall = min(rival_overall, overall)
            if overall < mine_overall + ROUND // 2:
                better_rivals += 1
    return [
        mine - survey.left(race.order[0].began),
        EVEN + mine - rival,
        EVEN + mine - mate,
        EVEN + min(mine, mate) - rival,
        EVEN + mine_overall - rival_overall,
        EVEN + mine_overall - mate_overall,
        EVEN + min(mine_overall, mate_overall) - rival_overall,
        min(64, 2 * (mine_overall - mate_overall)),
        better_rivals * 10,
        255 // race.turn,
    ]


def _ahead(race: RoadRace, survey: Survey, goals: Goals) -> list[int]:
    """Those who have moved: what his own group has done, and who is further up the road."""
    rider = race.mover
    reach = survey.reach[rider.space]
    mates = rivals = mates_away = rivals_away = gap = open_move = rival_attack = mate_attack = 0
    threat = 0.0
    for index in range(race.turn - 2, -1, -1):
        other = race.order[index]
        near = other.began - rider.space <= reach
        if not near and not gap:
            gap = survey.left(rider.space) - survey.left(other.began)
        if other.seat == rider.seat:
            if near:
                mates += 1
                mate_attack = max(mate_attack, other.space - rider.space)
            else:
                mates_away += 1
        elif near:
            rivals += 1
            rival_attack = max(rival_attack, other.space - rider.space)
        else:
            rivals_away += 1
            threat += goals.chances[other.id]
        if near and other.open_to == OPEN:
            open_move = max(open_move, other.advanced)
    return [
        mates * 24,
        rivals * 12,
        min(2, mates_away) * 48,
        rivals_away * 12,
        gap,
        open_move * 12,
        rival_attack * 12,
        mate_attack * 12,
        int(threat * 128),
    ]


def _behind(race: RoadRace, encoder: Encoder, survey: Survey, goals: Goals) -> list[int]:
    """Those yet to move who could take his wheel, or the wheel of one who does."""
    rider = race.mover
    mates = rivals = later_mates = later_rivals = mate_card = rival_card = 0
    mate_gap = 255
    mate_chance = rival_chance = 0.0
    last_space = last_mate = rider.space  # of the chain of wheels that leads to him
    for index in range(race.turn, len(race.order)):
        other = race.order[index]
        reach = survey.reach[other.space]
        if last_space - other.space > reach:
            break
        last_space = other.space
        if other.seat != rider.seat:
            if rider.space - other.space <= reach:
                rivals += 1
                rival_chance += goals.chances[other.id]
                if rivals <= 2:
                    rival_card = max(rival_card, encoder.top_card(race, other))
            else:
                later_rivals += 1
        elif last_mate - other.space <= reach:
            last_mate = other.space
            mates += 1
            mate_gap = min(mate_gap, (rider.space - other.space) * 32)
            mate_chance += goals.chances[other.id]
            mate_card = max(mate_card, encoder.top_card(race, other))
        else:
            later_mates += 1
    return [
        mates * 40,
        YES if mates else 0,
        rivals * 16,
        YES if rivals else 0,
        later_mates * 32,
        later_rivals * 12,
        min(128, mate_gap),
        mate_card * 16,
        rival_card * 16,
        int(mate_chance * 192),
        int(rival_chance * 192),
    ]


def _resources(race: RoadRace, encoder: Encoder, survey: Survey, goals: Goals) -> list[int]:
    """The cards in play, and what there is to win."""
    rider = race.mover
    most = total = leaders = 0
    for seat in range(race.seats):
        if seat != rider.seat:
            value = encoder.hand_value(race, seat)
            most = max(most, value)
            total += value
            if seat == race.order[0].seat:
                leaders = value
    prize = nearness = 0
    marks = race.course.marks
    if race.stakes.for_time and rider.next_mark < len(marks):
        mark = marks[rider.next_mark]
        prize = int(goals.prize(mark, rider.id, len(race.passings[rider.next_mark])) * _PRIZE)
        nearness = 128 - survey.left(rider.space) + survey.left(mark.at) if prize else 0
    return [
        encoder.hand_value(race, rider.seat) * 6,
        encoder.top_card(race, rider) * 16,
        most * 6,
        total * 6 // (race.seats - 1),
        leaders * 6,
        race.seats * 16,
        race.team_size * 16,
        YES if race.stakes.for_time else 0,
        int(goals.later_rounds * 32),
        int(goals.chances[rider.id] * 192),
        int(goals.team_chances[rider.seat] * 192),
        prize,
        nearness,
    ]


def option_rows(
    race: RoadRace, encoder: Encoder, survey: Survey, goals: Goals, options: list[Action], usual: Action
) -> list[list[int]]:
    """`usual` is the amateur's choice, which carries over to decks that the network has never seen."""
    rider = race.mover
    course = race.course
    left = survey.left(rider.space)
    front: i64 = 0
    for index in range(race.turn - 1):
        if race.order[index].seat != rider.seat:
            front = max(front, race.order[index].space)
    plain = encoder.move(race, options[0])[2]
    rows: list[list[int]] = []
    for action in options:
        kind, distance, landing, value, closed = encoder.move(race, action)
        on_road = landing <= course.length
        row = [
            YES if action is usual else 0,
            YES if kind == FOLLOWS else 0,
            YES if kind == GAMBLES else 0,
            YES if kind == PLAYS else 0,
            YES if kind == PLAYS_FREE else 0,
            YES if kind == SLOWS else 0,
            value * 16,
            YES if closed else 0,
            closed * 32,
            (landing - rider.space) * 12,
            left - survey.left(landing) + ROUND,
            EVEN + 2 * (survey.left(plain) - survey.left(landing)),
            (rider.space + distance - landing) * 32,
            0 if on_road else YES,
            0 if on_road else (landing - course.length) * 12,
            EVEN + max(-12, min(8, landing - front)) * 10 if front else EVEN,
            YES if on_road and course.slope[landing] > 0 else 0,
            race.crowd[landing] * 24 if on_road else 0,
            _wheels_at(race, survey, landing) * 24 if on_road else 0,
            _prize_at(race, goals, landing),
        ]
        rows.append(row)
    return rows


def _wheels_at(race: RoadRace, survey: Survey, landing: i64) -> i64:
    """How many riders he would have just ahead of him in the next round."""
    wheels: i64 = 0
    for space in range(landing + 1, min(race.course.length, landing + survey.reach[landing]) + 1):
        wheels += race.crowd[space]
    return min(6, wheels)


def _prize_at(race: RoadRace, goals: Goals, landing: int) -> int:
    rider = race.mover
    marks = race.course.marks
    if not race.stakes.for_time or rider.next_mark == len(marks) or marks[rider.next_mark].at > landing:
        return 0
    return int(goals.prize(marks[rider.next_mark], rider.id, len(race.passings[rider.next_mark])) * _PRIZE)
