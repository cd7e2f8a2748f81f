"""The amateur's rules of thumb on the road. Gains and prices are in rounds."""

from __future__ import annotations

from typing import Final

from maillot.engine.core.actions import RIDE, WHEEL, Action
from maillot.engine.core.tactics import best_placed, clamp, lag_in_race
from maillot.engine.etapa.cards import Card
from maillot.engine.etapa.race import THROW, DiceRace
from maillot.engine.etapa.reading import Company, field_to_beat, meeting_point, would_test_positive

_DOMESTIQUE_LAG: Final = 0.5  # rounds behind his team's best, from which a rider works for him
_OUT_OF_IT: Final = 1.0  # and past which the team's cards are not even priced for him
_WINNING: Final = 100.0


class Amateur:
    """It keeps its cards for its best hope, or for a domestique who is leading him out."""

    def __init__(self, habits: dict[str, float]) -> None:
        self.price = habits["price"]  # of one point of a card, before the adjustments below
        self.patience = habits["patience"]  # for each spare round in which it could still be played
        self.queue = habits["queue"]  # the rounds that each card in hand will use up
        self.loyalty = habits["loyalty"]  # for each round that the rider is behind his team's best
        self.chase = habits["chase"]  # for each round that he is behind the head of the race
        self.size = habits["size"]  # for each point that the card is worth
        self.good_die = habits["good_die"]  # for each pip of the throw
        self.towing = habits["towing"]  # when rivals could follow the move
        self.escape = habits["escape"]  # for each move that the card closes
        self.escape_twice = habits["escape_twice"]  # when the move was closed already
        self.escort = habits["escort"]  # when a team-mate can follow
        self.throw = habits["throw"]  # what a throw is worth against a wheel
        self.lone_throw = habits["lone_throw"]  # the same, where only team-mates draft
        self.card_throw = habits["card_throw"]  # more, when he would like to play a card
        self.escort_throw = habits["escort_throw"]  # more, when a team-mate can follow
        self.gamble = habits["gamble"]  # more, when he is behind and the line is near
        self.last_throw = habits["last_throw"]  # the pips he hopes for in the sprint
        self.slow_price = habits["slow_price"]  # of a slow-down
        self.block = habits["block"]  # for denying rivals a good wheel while a team-mate is away
        self.wait = habits["wait"]  # for dropping back to pace his leader

    def move(self, race: DiceRace) -> Action:
        first = race.options[0]
        if first is WHEEL:
            return self._wheel_or_throw(race)
        return self._ride_or_card(race) if first is RIDE else best_placed(race)

    def _rate(self, race: DiceRace) -> float:
        """What one point of any card costs the mover now."""
        rider = race.mover
        spare = race.route.card_rounds[rider.space] - self.queue * len(race.hands[rider.seat])
        behind = clamp(lag_in_race(race, rider), 0.0, 3.0)
        return self.price + self.patience * clamp(spare, -4.0, 10.0) + self.chase * behind

    def _asking_price(self, race: DiceRace, card: Card, rate: float, company: Company) -> float:
        rider = race.cyclist
        value = float(card.value)
        if card is not rider.own_card:
            rate += self.loyalty * company.lag
        price = value * (rate + self.size * value) - (self.escort if company.mate_follows else 0.0)
        if rider.escapes:
            return price + (self.escape_twice if card.escapes else 0.0)
        if not company.rival_follows:
            return price
        return price - self.escape * card.escapes if card.escapes else price + self.towing * value / 4

    def _wheel_or_throw(self, race: DiceRace) -> Action:
        route = race.route
        rider = race.mover
        ground = race.ground
        assert race.wheel is not None
        landing = race.landing(race.wheel.advanced)
        if landing > route.length:
            return self._sprint(race, landing)
        left = route.rounds_left(rider.space)
        after = route.rounds_left(landing)
        company = Company(race)
        throw = self.throw if ground.draft_rivals else self.lone_throw
        throw += self.gamble * clamp(lag_in_race(race, rider), 0.0, 1.0) / (1 + left)
        if company.mate_follows:
            throw += self.escort_throw
        best = 0.0
        if company.lag <= _OUT_OF_IT:
            rate = self._rate(race)
            for card in race.hands[rider.seat]:
                if card.value <= ground.top_card:
                    gain = after - route.rounds_left(landing + card.value)
                    best = max(best, gain - self._asking_price(race, card, rate, company))
        if best > 0 and not would_test_positive(race):
            throw += self.card_throw * best
        return WHEEL if left - after >= throw else THROW

    def _sprint(self, race: DiceRace, landing: int) -> Action:
        """The wheel would take him over the line, but only the furthest beyond it wins."""
        to_beat = field_to_beat(race)
        top = 0
        for card in race.hands[race.mover.seat]:
            if card.value <= race.ground.top_card:
                top = max(top, card.value)
        hope = float(race.mover.space + race.ground.move + top) + self.last_throw
        return THROW if to_beat and (landing <= to_beat or hope > landing) else WHEEL

    def _ride_or_card(self, race: DiceRace) -> Action:
        landing = race.landing(race.distance(0))
        company = Company(race)
        nearly_home = race.route.rounds_left(landing) < 2
        if company.lag <= _OUT_OF_IT or nearly_home or race.cyclist.own_card is not None:
            card = self._best_card(race, landing, company)
            if card is not RIDE and not would_test_positive(race):
                return card
        return RIDE if landing > race.route.length else self._best_slow_down(race, landing, company)

    def _best_card(self, race: DiceRace, landing: int, company: Company) -> Action:
        route = race.route
        left = route.rounds_left(landing) + self.good_die * (race.die - 3.5)
        rate = self._rate(race)
        to_beat = field_to_beat(race)
        choice = RIDE
        best = 0.0
        for index in range(1, len(race.options)):
            action = race.options[index]
            if action.kind == "slow":
                break
            card = race.card_of(action)
            further = race.landing(race.distance(card.value))
            if to_beat and further > route.length:
                profit = _WINNING + float(further) if further > to_beat else 0.0
            else:
                profit = left - route.rounds_left(further) - self._asking_price(race, card, rate, company)
            if profit > best and further > landing:
                choice = action
                best = profit
        return choice

    def _best_slow_down(self, race: DiceRace, landing: int, company: Company) -> Action:
        """Stop on a better field; or, as a domestique, deny the rivals a wheel or wait for the leader."""
        route = race.route
        rider = race.mover
        if not race.slow_downs[rider.seat]:
            return RIDE
        left = route.rounds_left(landing)
        domestique = company.lag > _DOMESTIQUE_LAG
        meeting = meeting_point(race) if domestique else 0
        chasing = domestique and company.rival_follows and lag_in_race(race, rider) < company.lag + 0.5
        choice = RIDE
        best = 0.0
        for index in range(len(race.options) - 1, 0, -1):
            action = race.options[index]
            if action.kind != "slow":
                break
            space = rider.space + action.number
            profit = (left - route.rounds_left(space)) / (1 + 4 * company.lag) - self.slow_price
            if chasing and race.die > 4 and landing - space >= race.die - 3:
                profit += self.block
            if meeting and 0 < space - meeting <= race.reach:
                profit += self.wait
            if profit > best:
                choice = action
                best = profit
        return choice
