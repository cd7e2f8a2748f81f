"""What the instinct sees of a choice: a draw against the wheel, or a trump against the bare card.

Each feature is scaled to about 1. Adding, moving or changing one calls for a new fit (`bench/fit.py`).
"""

from __future__ import annotations

import math
from typing import Final

from maillot.engine.aqlt.race import CardRace
from maillot.engine.aqlt.rules import Trump
from maillot.engine.core.riders import Rider
from maillot.engine.core.tactics import clamp, handicap, rounds_to_go

_FAR: Final = 99.0
_OUT_OF_SIGHT: Final = 6  # spaces


def describe_options(race: CardRace) -> list[list[float]]:
    """A row for each option after the first, which is the wheel or the bare card."""
    row: list[float] = []
    rival = _describe_standing(race, row)
    _describe_hands(race, rival, row)
    _describe_followers(race, row)
    if race.question == "wheel":
        assert race.wheel is not None
        _describe_draw(race, race.wheel, row)
        return [row]
    bare = _sheltered(race, race.distance(race.card, None))
    _describe_landing(race, bare, row)
    rows: list[list[float]] = []
    for index in range(1, len(race.options)):
        rows.append(row.copy())
        _describe_trump(race, race.rules.trumps[race.options[index].number], bare, rows[-1])
    return rows


def _sheltered(race: CardRace, distance: int) -> int:
    landing = race.landing(distance)
    return landing + race.shelter(landing)


def _describe_standing(race: CardRace, row: list[float]) -> int:
    """The mover's lead over team-mates and rivals, and the road ahead. Returns his chief rival's seat."""
    board = race.board
    mover = race.mover
    own = rounds_to_go(race, mover) + handicap(race, mover)
    mate = second_mate = rival = second_rival = _FAR
    rival_seat = mover.seat
    near_mates = near_rivals = 0.0
    for rider in race.order:
        if rider is mover:
            continue
        lead = rounds_to_go(race, rider) + handicap(race, rider) - own
        if rider.seat == mover.seat:
            second_mate = min(second_mate, max(mate, lead))
            mate = min(mate, lead)
            near_mates += clamp(1 - lead, 0.0, 1.0)
        else:
            second_rival = min(second_rival, max(rival, lead))
            near_rivals += clamp(1 - lead, 0.0, 1.0)
            if lead < rival:
                rival = lead
                rival_seat = rider.seat
    left = board.rounds_left(mover.space)
    doubt = math.sqrt(left)
    climbing = board.turns_on[1][mover.space]
    row.append(1.0)
    row.append(min(left, 20.0) / 8)
    row.append(2 / (1 + left))
    row.append(clamp(mate, -1.5, 1.5))
    row.append(clamp(mate * 3, -1.0, 1.0))
    row.append(clamp(mate / doubt, -1.0, 1.0) * 2)
    row.append(clamp(second_mate, -1.5, 1.5))
    row.append(clamp(rival, -2.0, 2.0))
    row.append(clamp(rival / doubt, -1.5, 1.5) * 1.5)
    row.append(clamp(second_rival, -2.0, 2.0))
    row.append(clamp((rival - min(mate, 0.0)) / doubt, -1.5, 1.5) * 1.5)
    row.append(near_mates / 2)
    row.append(near_rivals / 6)
    row.append(float(race.slope > 0))
    row.append(float(race.slope < 0))
    row.append(min(climbing, 10.0) / 4)
    row.append(climbing / left)
    row.append(min(board.turns_on[0][mover.space], 10.0) / 4)
    return rival_seat


def _describe_hands(race: CardRace, rival_seat: int, row: list[float]) -> None:
    """Only the trumps that the road ahead still allows."""
    board = race.board
    mover = race.mover
    boosts = spaces = remedies = best_here = tied_here = rival_spaces = others_spaces = 0
    for seat in range(race.seats):
        for trump in race.hands[seat]:
            if not trump.anywhere and board.turns_on[trump.slope][mover.space] == 0:
                continue
            worth = board.worth(trump)
            if seat != mover.seat:
                others_spaces += worth
                rival_spaces += worth if seat == rival_seat else 0
            elif trump.is_remedy:
                remedies += 1
            else:
                boosts += 1
                spaces += worth
                if trump.anywhere or trump.slope == race.slope:
                    best_here = max(best_here, worth)
                    tied_here += not trump.anywhere
    row.append(boosts / 3)
    row.append(spaces / 8)
    row.append(remedies / 3)
    row.append(best_here / 4)
    row.append(float(tied_here))
    row.append(rival_spaces / 8)
    row.append(others_spaces / (8 * max(1, race.seats - 1)))
    row.append(clamp(board.rounds_left(mover.space) - boosts - spaces / 3, -3.0, 6.0) / 3)


def _describe_followers(race: CardRace, row: list[float]) -> None:
    """Who gains if the mover offers a long wheel."""
    mover = race.mover
    wheel = race.wheel
    reach = race.rules.climb_reach if race.slope > 0 else race.rules.reach
    mates = level_mates = relying_mates = later_mates = 0
    rivals = level_rivals = relying_rivals = later_rivals = 0
    next_to_move = 0.0
    for index in range(race.turn, len(race.order)):
        other = race.order[index]
        gap = mover.space - other.space
        if gap > 2 * reach:
            break
        is_mate = other.seat == mover.seat
        if gap > reach:
            later_mates += is_mate
            later_rivals += not is_mate
            continue
        if index == race.turn:
            next_to_move = 1.0 if is_mate else -1.0
        relying = wheel is None or wheel.began - other.space > reach
        if is_mate:
            mates += 1
            level_mates += gap == 0
            relying_mates += relying
        else:
            rivals += 1
            level_rivals += gap == 0
            relying_rivals += relying
    row.append(next_to_move)
    row.append(mates / 2)
    row.append(rivals / 4)
    row.append(float(level_mates))
    row.append(level_rivals / 2)
    row.append(relying_mates / 2)
    row.append(relying_rivals / 3)
    row.append(later_mates / 2)
    row.append(later_rivals / 4)
    row.append(float(wheel is not None))
    row.append(race.turn / (3 + race.turn))


def _describe_draw(race: CardRace, wheel: Rider, row: list[float]) -> None:
    board = race.board
    landing = race.landing(wheel.advanced)
    distance = landing - race.mover.space
    mean = _mean_card(race)
    _describe_landing(race, landing, row)
    row.append(float(wheel.seat == race.mover.seat))
    row.append((wheel.advanced - distance) / 2)
    row.append(clamp(distance - mean, -2.0, 2.0))
    usual = max(1, int(mean + 0.5))
    for drawn in range(usual - 1, usual + 3):
        gain = board.rounds_left(landing) - board.rounds_left(_sheltered(race, drawn))
        row.append(clamp(gain * 2, -2.0, 2.0))
    _describe_landing(race, race.landing(distance + 1), row)


def _mean_card(race: CardRace) -> float:
    """Of the cards left, which anyone who has watched the draws can count."""
    slope = race.slope
    if not race.pile:
        return race.rules.mean_move(slope)
    total = 0
    for number in race.pile:
        card = race.rules.deck[number]
        if not card.is_event:
            total += card.pace(slope) + card.bonus
    return total / len(race.pile)


def _describe_trump(race: CardRace, trump: Trump, bare: int, row: list[float]) -> None:
    board = race.board
    landing = race.landing(race.distance(race.card, trump))
    worth = board.worth(trump)
    left = board.rounds_left(bare)
    gain = left - board.rounds_left(landing)
    later_turns = max(0.0, left) if trump.anywhere else board.turns_on[trump.slope][min(bare, board.length)]
    _describe_landing(race, landing, row)
    row.append(worth / 3)
    row.append(gain)
    row.append(gain * 3 / max(1, worth))
    row.append(float(trump.anywhere))
    row.append(float(race.card.is_breakaway))
    row.append(1 / (1 + later_turns))
    row.append(min(later_turns, 12.0) / 6)


def _describe_landing(race: CardRace, landing: int, row: list[float]) -> None:
    """Where the mover would stand among those who have moved."""
    board = race.board
    mover = race.mover
    reach = race.rules.reach
    gap = lead = _OUT_OF_SIGHT
    ahead = level = near = near_mates = 0
    for index in range(race.turn - 1):
        other = race.order[index]
        further = other.space - landing
        if further < 0:
            lead = min(lead, -further)
            continue
        gap = min(gap, further)
        ahead += 1
        level += further == 0
        if further <= reach:
            near += 1
            near_mates += other.seat == mover.seat
    slope = board.slope[min(landing, board.length)]
    left = board.rounds_left(landing)
    row.append((board.rounds_left(mover.space) - left - 1) * 2)
    row.append((landing - mover.space - 3) / 2)
    row.append(gap / 3)
    row.append(float(gap <= (race.rules.climb_reach if slope > 0 else reach)))
    row.append(lead / 3)
    row.append(level / 2)
    row.append(near / (1 + near))
    row.append(near_mates / 2)
    row.append(ahead / (2 + ahead))
    row.append(float(slope))
    row.append(float(landing > board.length))
    row.append(1 / (1 + max(0.0, left)))
