"""The amateur's rules of thumb. Gains and prices are in turns."""

from __future__ import annotations

from typing import Final

from maillot.engine.aqlt.race import DRAW, CardRace
from maillot.engine.aqlt.rules import Trump
from maillot.engine.core.actions import RIDE, WHEEL, Action
from maillot.engine.core.tactics import best_placed, clamp, lag_in_race, lag_in_team

_OUT_OF_IT: Final = 1.0  # turns behind his team's best, past which no trump is even priced for a rider


def _boosts(hand: list[Trump]) -> int:
    count = 0
    for trump in hand:
        if not trump.is_remedy:
            count += 1
    return count


class Amateur:
    """It keeps its trumps for its best-placed rider, and spends them as the chances to do so run out."""

    def __init__(self, habits: dict[str, float]) -> None:
        self.price = habits["price"]  # of one space of a trump, before the adjustments below
        self.patience = habits["patience"]  # for each spare turn in which it could still be played
        self.queue = habits["queue"]  # the turns that each other trump in hand will use up
        self.local_queue = habits["local_queue"]  # the same, for a trump tied to one terrain
        self.loyalty = habits["loyalty"]  # for each turn that the rider is behind his team's best
        self.chase = habits["chase"]  # for each turn that he is behind the head of the race
        self.size = habits["size"]  # for each space that the trump is worth
        self.good_card = habits["good_card"]  # for each turn that the card alone gains
        self.last_mover = habits["last_mover"]  # for each rider who could take his wheel
        self.draw = habits["draw"]  # what a draw is worth against a wheel
        self.climb_draw = habits["climb_draw"]
        self.descent_draw = habits["descent_draw"]
        self.trump_draw = habits["trump_draw"]  # more, when he would like to play a trump
        self.gamble = habits["gamble"]  # more, when he is behind and the line is near
        self.remedy_lag = habits["remedy_lag"]  # how far behind his team's best he still gets a remedy

    def move(self, race: CardRace) -> Action:
        first = race.options[0]
        if first is WHEEL:
            return self._wheel_or_draw(race)
        if first is not RIDE:
            return best_placed(race)
        lag = lag_in_team(race, race.mover)
        if race.card.is_event:
            late = race.board.rounds_left(race.mover.space) < 2
            return race.options[1] if late or lag <= self.remedy_lag else RIDE
        return self._ride_or_trump(race, lag)

    def _asking_price(self, race: CardRace, trump: Trump, lag: float) -> float:
        board = race.board
        rider = race.mover
        queued = _boosts(race.hands[rider.seat])
        if trump.anywhere:
            spare = board.rounds_left(rider.space) - self.queue * queued
        else:
            spare = board.turns_on[trump.slope][rider.space] - self.local_queue * queued
        worth = board.worth(trump)
        rate = self.price + self.patience * clamp(spare, -3.0, 8.0) + self.loyalty * lag + self.size * worth
        return worth * (rate + self.chase * clamp(lag_in_race(race, rider), 0.0, 3.0))

    def _wheel_or_draw(self, race: CardRace) -> Action:
        board = race.board
        rider = race.mover
        assert race.wheel is not None
        landing = race.landing(race.wheel.advanced)
        if landing > board.length:
            return WHEEL
        left = board.rounds_left(rider.space)
        slope = race.slope
        draw = self.draw if slope == 0 else self.climb_draw if slope > 0 else self.descent_draw
        draw += self.gamble * clamp(lag_in_race(race, rider), 0.0, 1.0) / left
        lag = lag_in_team(race, rider)
        best = 0.0
        if lag <= _OUT_OF_IT:
            for trump in race.hands[rider.seat]:
                if not trump.is_remedy and (trump.anywhere or trump.slope == slope):
                    gain = board.rounds_left(landing) - board.rounds_left(landing + board.worth(trump))
                    best = max(best, gain - self._asking_price(race, trump, lag))
        return WHEEL if left - board.rounds_left(landing) >= draw + self.trump_draw * best else DRAW

    def _ride_or_trump(self, race: CardRace, lag: float) -> Action:
        board = race.board
        landing = race.landing(race.distance(race.card, None))
        if landing > board.length or (lag > _OUT_OF_IT and board.rounds_left(landing) > 2):
            return RIDE
        left = board.rounds_left(landing + race.shelter(landing))
        keenness = self.good_card * (board.rounds_left(race.mover.space) - left - 1)
        keenness += self.last_mover * min(3, race.followers(race.rules.reach))
        choice = RIDE
        best = 0.0
        for index in range(1, len(race.options)):
            trump = race.rules.trumps[race.options[index].number]
            further = race.landing(race.distance(race.card, trump))
            profit = left - board.rounds_left(further) + keenness - self._asking_price(race, trump, lag)
            if further > board.length and not race.finishers:
                profit += 100
            if profit > best and further > landing:
                choice = trump.action
                best = profit
        return choice
