"""The options of a turn, for standing orders and the coach."""

from __future__ import annotations

from typing import cast

from maillot.engine.aqlt.race import DRAW, CardRace
from maillot.engine.core.actions import RIDE, WHEEL, Action
from maillot.engine.core.advisor import Advisor, Move, card_move, gamble, sure_move
from maillot.engine.core.race import Race
from maillot.engine.core.riders import OPEN, Rider


class CardAdvisor(Advisor):
    def moves(self, race: Race) -> list[Move]:
        cards = cast(CardRace, race)
        if race.options[0] is RIDE:
            return [_ride(cards), *[_trump(cards, action) for action in race.options[1:]]]
        if race.options[0] is not WHEEL:
            return []
        assert cards.wheel is not None
        return [sure_move(WHEEL, cards.landing(cards.wheel.advanced), cards.wheel.open_to), _draw(cards)]

    def reach(self, race: Race, follower: Rider, team_mate: bool) -> int:
        rules = cast(CardRace, race).rules
        return rules.climb_reach if race.course.slope[follower.space] > 0 else rules.reach

    def has_jobs(self) -> bool:
        return True

    def offers_remedy(self, race: Race) -> bool:
        return race.options[0] is RIDE and cast(CardRace, race).card.is_event

    def is_team_choice(self, race: Race) -> bool:
        return race.question == "place"

    def is_line_up(self, race: Race) -> bool:
        return race.question == "place"


def _sheltered(race: CardRace, distance: int) -> int:
    landing = race.landing(distance)
    return landing + race.shelter(landing)


def _draw(race: CardRace) -> Move:
    rider = race.mover
    distances = [0 if card.is_event else race.distance(card, None) for card in race.rules.deck]
    landings = {
        distance: _sheltered(race, distance) if distance else rider.space for distance in set(distances)
    }
    boost = 0
    for trump in race.hands[rider.seat]:
        if race.trumps_left(rider) and not trump.is_remedy and (trump.anywhere or trump.slope == race.slope):
            boost = max(boost, race.board.worth(trump))
    return gamble(DRAW, [landings[distance] for distance in distances], boost)


def _ride(race: CardRace) -> Move:
    card = race.card
    if card.is_event:
        return sure_move(RIDE, race.slip_space() if card.kind == "blackout" else race.mover.space)
    open_to = race.rules.attacks_open_to if card.is_breakaway else OPEN
    return sure_move(RIDE, _sheltered(race, race.distance(card, None)), open_to)


def _trump(race: CardRace, action: Action) -> Move:
    trump = race.rules.trumps[action.number]
    landing = race.landing(race.distance(race.card, trump))
    return card_move(action, landing, race.rules.attacks_open_to, race.board.worth(trump))
