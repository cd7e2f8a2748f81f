"""What the bots' networks see of A Qui Le Tour?"""

from __future__ import annotations

from typing import cast

from maillot.engine.aqlt.board import Board
from maillot.engine.aqlt.race import DRAW, CardRace
from maillot.engine.core.actions import RIDE, WHEEL, Action
from maillot.engine.core.course import Course
from maillot.engine.core.encoder import (
    FOLLOWS,
    GAMBLES,
    PLAYS,
    PLAYS_FREE,
    RIDES,
    ROUND,
    YES,
    Encoder,
    Move,
)
from maillot.engine.core.riders import OPEN, TEAM, Rider
from maillot.engine.core.road_race import RoadRace


class CardEncoder(Encoder):
    def move(self, race: RoadRace, action: Action) -> Move:
        cards = cast(CardRace, race)
        card = cards.card
        if action is WHEEL:
            assert race.wheel is not None
            distance = race.wheel.advanced
            return FOLLOWS, distance, race.landing(distance), 0, int(race.wheel.open_to != OPEN)
        if action is DRAW:
            distance = cards.board.usual_draw[race.mover.space]
            return GAMBLES, distance, race.mover.space + distance, 0, 0
        if action is RIDE:
            if card.is_event:
                return RIDES, 0, cards.slip_space() if card.kind == "blackout" else race.mover.space, 0, 1
            distance = cards.distance(card, None)
            landing = race.landing(distance)
            return RIDES, distance, landing + cards.shelter(landing), 0, int(card.is_breakaway)
        trump = cards.rules.trumps[action.number]
        distance = cards.distance(card, trump)
        kind = PLAYS_FREE if trump.is_remedy else PLAYS
        # A trump tied to one terrain is told apart, since it has fewer chances left.
        return kind, distance, race.landing(distance), cards.board.worth(trump), 1 if trump.anywhere else 2

    def reach(self, course: Course, space: int) -> int:
        rules = cast(Board, course).rules
        return rules.climb_reach if course.slope[space] > 0 else rules.reach

    def hand_value(self, race: RoadRace, seat: int) -> int:
        cards = cast(CardRace, race)
        value = 0
        for trump in cards.hands[seat]:
            value += cards.board.worth(trump)
        return value

    def top_card(self, race: RoadRace, rider: Rider) -> int:
        cards = cast(CardRace, race)
        top = 0
        if cards.trumps_left(rider):
            slope = race.course.slope[rider.space]
            for trump in cards.hands[rider.seat]:
                if trump.anywhere or trump.slope == slope:
                    top = max(top, cards.board.worth(trump))
        return top

    def reserve(self, race: RoadRace, rider: Rider) -> float:
        cards = cast(CardRace, race)
        board = cards.board
        space = rider.began
        left = board.rounds_left(space)
        turns = left
        allowed = float(cards.trumps_left(rider))
        gain = 0.0
        for trump in cards.hands[rider.seat]:
            if not trump.is_remedy and turns > 0 and allowed > 0:
                chance = min(1.0, turns)
                if not trump.anywhere:
                    chance = min(chance, board.turns_on[trump.slope][space])
                worth = board.worth(trump) * left / float(board.length + 2 - space)
                gain += chance * worth
                turns -= chance * (1 + worth)
                allowed -= chance
        return gain

    def road_features(self, course: Course, space: int) -> list[int]:
        board = cast(Board, course)
        rules = board.rules
        slope = board.slope[space]
        moves = [0 if card.is_event else card.pace(slope) + card.bonus for card in rules.deck]
        after = sum([board.rounds_left(space + move) for move in moves]) / len(moves)
        return [
            round((board.rounds_left(space) - after) * 2 * ROUND),
            round(board.turns_on[0][space] * 8),
            YES * board.mountain,
            YES * (rules.attacks_open_to == TEAM),
            YES * rules.broom_wagon,
        ]

    def rider_features(self, race: RoadRace, rider: Rider) -> list[int]:
        cards = cast(CardRace, race)
        remedies = free = top = flat = uphill = 0
        for trump in cards.hands[rider.seat]:
            if trump.is_remedy:
                remedies += 1
            elif trump.anywhere:
                free += 1
                top = max(top, cards.board.worth(trump))
            elif trump.slope > 0:
                uphill += trump.value
            else:
                flat += trump.value
        allowed = cards.trumps_left(rider)
        return [
            remedies * 24,
            free * 24,
            top * 16,
            flat * 16,
            uphill * 16,
            min(4, allowed) * 24,
            YES if allowed == 0 else 0,
            YES if allowed == 1 else 0,
        ]

    def decision_features(self, race: RoadRace) -> list[int]:
        cards = cast(CardRace, race)
        event = race.options[0] is RIDE and cards.card.is_event
        mates = rivals = 0
        if event and cards.card.kind == "crash":
            for other in cards.brought_down():
                if other.seat == race.mover.seat:
                    mates += 1
                else:
                    rivals += 1
        return [YES if event else 0, mates * 32, rivals * 32]
