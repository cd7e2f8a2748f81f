"""What the bots' networks see of a road stage of Etapa."""

from __future__ import annotations

from typing import Final, cast

from maillot.engine.core.actions import RIDE, WHEEL, Action
from maillot.engine.core.chance import DIE_FACES
from maillot.engine.core.course import NO_LIMIT, Course
from maillot.engine.core.encoder import (
    FOLLOWS,
    GAMBLES,
    PLAYS,
    PLAYS_FREE,
    RIDES,
    ROUND,
    SLOWS,
    YES,
    Encoder,
    Move,
)
from maillot.engine.core.riders import OPEN, Rider
from maillot.engine.core.road_race import RoadRace
from maillot.engine.etapa.cards import JERSEY_CARD
from maillot.engine.etapa.cyclist import Cyclist
from maillot.engine.etapa.race import THROW, DiceRace
from maillot.engine.etapa.reading import lateness, latest_mate, most_cards_of_others
from maillot.engine.etapa.route import Route

_USUAL_DIE: Final = 4
_FAR_FIELDS: Final = 32


class DiceEncoder(Encoder):
    def candidates(self, race: RoadRace, usual: Action) -> list[Action]:
        """Of a slow-down's many distances, only the longest, and one that leaves rivals a poor wheel."""
        options = race.options
        if options[-1].kind != "slow":
            return options
        poor = cast(DiceRace, race).ground.move + 1
        return [
            action
            for action in options
            if action.kind != "slow" or action is usual or action is options[-1] or action.number == poor
        ]

    def move(self, race: RoadRace, action: Action) -> Move:
        dice = cast(DiceRace, race)
        space = race.mover.space
        closed = dice.cyclist.escapes
        if action is WHEEL:
            assert race.wheel is not None
            distance = race.wheel.advanced
            return FOLLOWS, distance, race.landing(distance), 0, max(closed, int(race.wheel.open_to != OPEN))
        if action is THROW:
            distance = dice.route.thrown_distance(space, dice.points_for(_USUAL_DIE))
            return GAMBLES, distance, space + distance, 0, closed
        if action is RIDE:
            return RIDES, dice.points, race.landing(dice.distance(0)), 0, closed
        if action.kind == "slow":
            return SLOWS, action.number, space + action.number, 0, closed
        card = dice.card_of(action)
        kind = PLAYS_FREE if action is JERSEY_CARD else PLAYS
        landing = race.landing(dice.distance(card.value))
        return kind, dice.points + card.value, landing, card.value, max(closed, card.escapes)

    def reach(self, course: Course, space: int) -> int:
        return cast(Route, course).ground[space].reach

    def hand_value(self, race: RoadRace, seat: int) -> int:
        value = 0
        for card in cast(DiceRace, race).hands[seat]:
            value += card.value
        return value

    def top_card(self, race: RoadRace, rider: Rider) -> int:
        dice = cast(DiceRace, race)
        allowed = dice.route.ground[rider.space].top_card
        top = 0
        for card in dice.hands[rider.seat]:
            if top < card.value <= allowed:
                top = card.value
        return top

    def reserve(self, race: RoadRace, rider: Rider) -> float:
        dice = cast(DiceRace, race)
        route = dice.route
        own = cast(Cyclist, rider).own_card
        points = self.hand_value(race, rider.seat) + (0 if own is None else own.value)
        rounds = points * route.rounds_left(rider.began) / float(route.length + 4 - rider.began)
        needed = len(dice.hands[rider.seat]) + rounds
        return rounds * min(1.0, (route.card_rounds[rider.began] + 0.5) / needed) if points else 0.0

    def road_features(self, course: Course, space: int) -> list[int]:
        route = cast(Route, course)
        ground = route.ground[space]
        throws = [route.thrown_distance(space, max(1, die + 1 + ground.move)) for die in range(DIE_FACES)]
        after = sum([route.rounds_left(space + move) for move in throws]) / DIE_FACES
        ahead = route.ground[space + 1 : space + 1 + _FAR_FIELDS]
        lonely = [index for index, each in enumerate(ahead) if not each.draft_rivals]
        return [
            round((route.rounds_left(space) - after) * 2 * ROUND),
            YES * ground.draft_team,
            YES * ground.draft_rivals,
            YES * (0 < ground.longest_of_rivals < NO_LIMIT),
            YES * (route.rules.tarmac["easy"].longest_of_rivals < NO_LIMIT),
            ground.top_card * 10,
            round(route.card_rounds[space] * 8),
            round(route.lonely_rounds[space] * 16),
            (_FAR_FIELDS - lonely[0]) * 4 if lonely else 0,
        ]

    def rider_features(self, race: RoadRace, rider: Rider) -> list[int]:
        dice = cast(DiceRace, race)
        cyclist = cast(Cyclist, rider)
        hand = dice.hands[rider.seat]
        top_sprint = top_escape = escapes = 0
        for card in hand:
            escapes += card.escapes
            if card.escapes:
                top_escape = max(top_escape, card.value)
            else:
                top_sprint = max(top_sprint, card.value)
        own = cyclist.own_card
        danger = int(latest_mate(dice, rider) * 64)
        suspicion = rider.cards_played - most_cards_of_others(dice, rider) + 3 if danger > 32 else 0
        return [
            len(hand) * 16,
            top_sprint * 16,
            top_escape * 16,
            escapes * 16,
            dice.slow_downs[rider.seat] * 24,
            0 if own is None else own.value * 16,
            cyclist.escapes * 48,
            (YES if cyclist.injured else 0) + (2 * YES if cyclist.punctured else 0),
            min(128, danger),
            min(128, suspicion * 32),
        ]

    def decision_features(self, race: RoadRace) -> list[int]:
        dice = cast(DiceRace, race)
        furthest = 0
        for id in race.finishers:
            furthest = max(furthest, race.riders[id].space - race.course.length)
        return [
            dice.die * 16 if race.options[0] is RIDE else 0,
            min(128, int(lateness(dice, race.mover) * 64)),
            furthest * 12,
        ]
