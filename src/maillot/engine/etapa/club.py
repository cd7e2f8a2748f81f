"""The club bot's rules of thumb on the road. Gains and prices are in rounds."""

from __future__ import annotations

import math
from typing import Final

from maillot.engine.core.actions import RIDE, WHEEL, Action
from maillot.engine.core.riders import FINISHED, RIDING, Rider
from maillot.engine.core.tactics import best_placed, clamp, lag_in_race, lag_in_team
from maillot.engine.etapa.cards import Card
from maillot.engine.etapa.race import THROW, DiceRace

_STILL_TO_LOSE: Final = 1.1  # rounds that a straggler may yet lose, for the square root of those he has left


def lateness(race: DiceRace, rider: Rider) -> float:
    """The share of the time limit that he will use if the rest of his stage goes badly."""
    route = race.route
    if rider.status == FINISHED:
        rounds = float(race.late(rider.id))
    elif rider.status == RIDING:
        left = route.rounds_left(rider.began)
        if race.finishers:
            rounds = race.round - race.riders[race.finishers[0]].last_round + left
        else:
            rounds = lag_in_race(race, rider)
        rounds += _STILL_TO_LOSE * math.sqrt(left) * clamp(rounds / 3, 0.0, 1.0) + 0.4 * route.lonely_rounds[
            rider.began
        ] * clamp(rounds / 6, 0.0, 1.0)
    else:
        return 0.0
    return rounds * route.round_seconds / max(1, route.limit)


def latest_mate(race: DiceRace, rider: Rider) -> float:
    """The lateness of his most endangered team-mate, which is what makes a doping test positive (E24)."""
    worst = 0.0
    if race.rules.doping != "off":
        for id in range(rider.seat * race.team_size, (rider.seat + 1) * race.team_size):
            if id != rider.id:
                worst = max(worst, lateness(race, race.riders[id]))
    return worst


def most_cards_of_others(race: DiceRace, rider: Rider) -> int:
    most = 0
    for other in race.cyclists:
        if other is not rider:
            most = max(most, other.cards_played)
    return most


class Club:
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

    def _escorted(self, race: DiceRace) -> Rider | None:
        """The nearest team-mate who could take the mover's wheel."""
        rider = race.mover
        for index in range(race.turn, len(race.order)):
            other = race.order[index]
            if rider.space - other.space > race.sky.reach:
                break
            if other.seat == rider.seat and race.route.ground[other.space].draft_team:
                return other
        return None

    def _lag(self, race: DiceRace, escorted: Rider | None) -> float:
        """How little a card would do for the team. Saving a rider from the time limit does a lot."""
        lag = lag_in_team(race, race.mover)
        if escorted is not None:
            lag = min(lag, lag_in_team(race, escorted))
        return 0.0 if lag > 3 and 1 < lateness(race, race.mover) < 1.5 and self._cares(race) else lag

    def _cares(self, race: DiceRace) -> bool:
        return race.stakes.for_time or race.rules.doping != "off"

    def _would_test_positive(self, race: DiceRace) -> bool:
        rider = race.cyclist
        return latest_mate(race, rider) > 1 and rider.cards_played + 1 >= most_cards_of_others(race, rider)

    def _profit(
        self, race: DiceRace, card: Card, gain: float, lag: float, escorted: bool, rivals: bool
    ) -> float:
        rider = race.cyclist
        spare = race.route.card_rounds[rider.space] - self.queue * len(race.hands[rider.seat])
        rate = self.price + self.patience * clamp(spare, -4.0, 10.0) + self.size * card.value
        rate += self.chase * clamp(lag_in_race(race, rider), 0.0, 3.0)
        if card is not rider.own_card:
            rate += self.loyalty * lag
        profit = gain - card.value * rate + (self.escort if escorted else 0.0)
        if rider.escapes:
            return profit - (self.escape_twice if card.escapes else 0.0)
        if card.escapes:
            return profit + (self.escape * card.escapes if rivals else 0.0)
        return profit - (self.towing * card.value / 4 if rivals else 0.0)

    def _has_rivals_behind(self, race: DiceRace, escorted: Rider | None) -> bool:
        return race.ground.draft_rivals and race.followers(race.sky.reach) > (0 if escorted is None else 1)

    def _wheel_or_throw(self, race: DiceRace) -> Action:
        route = race.route
        rider = race.cyclist
        ground = race.ground
        assert race.wheel is not None
        landing = race.landing(race.wheel.advanced)
        hand = race.hands[rider.seat]
        if landing > route.length:
            return self._sprint(race, landing)
        left = route.rounds_left(rider.space)
        escorted = self._escorted(race)
        throw = self.throw if ground.draft_rivals else self.lone_throw
        throw += self.gamble * clamp(lag_in_race(race, rider), 0.0, 1.0) / left
        if escorted is not None:
            throw += self.escort_throw
        best = 0.0
        lag = self._lag(race, escorted) if hand else 1.0
        if lag < 1:
            rivals = self._has_rivals_behind(race, escorted)
            for card in hand:
                if card.value <= ground.top_card:
                    gain = route.rounds_left(landing) - route.rounds_left(landing + card.value)
                    best = max(best, self._profit(race, card, gain, lag, escorted is not None, rivals))
            if best > 0 and self._would_test_positive(race):
                best = 0.0
        return WHEEL if left - route.rounds_left(landing) >= throw + self.card_throw * best else THROW

    def _best_so_far(self, race: DiceRace) -> int:
        """The field to beat for the stage win: the furthest reached in the round of the first finish."""
        best = race.route.length
        for id in race.finishers:
            best = max(best, race.riders[id].space)
        return best

    def _sprint(self, race: DiceRace, landing: int) -> Action:
        """The wheel would take him over the line, but only the furthest beyond it wins."""
        if race.stakes.for_time or race.placed:
            return WHEEL
        top = 0
        for card in race.hands[race.mover.seat]:
            if card.value <= race.ground.top_card:
                top = max(top, card.value)
        hope = race.mover.space + race.ground.move + top + self.last_throw
        return THROW if landing <= self._best_so_far(race) or hope > landing else WHEEL

    def _ride_or_card(self, race: DiceRace) -> Action:
        route = race.route
        landing = race.landing(race.distance(0))
        left = route.rounds_left(landing)
        escorted = self._escorted(race)
        lag = self._lag(race, escorted)
        rivals = self._has_rivals_behind(race, escorted)
        to_win = self._best_so_far(race) if not (race.stakes.for_time or race.placed) else 0
        choice = RIDE
        best = 0.0
        for index in range(1, len(race.options)):
            action = race.options[index]
            if action.kind == "slow":
                break
            card = race.card_of(action)
            further = race.landing(race.distance(card.value))
            profit = self._profit(
                race, card, left - route.rounds_left(further), lag, escorted is not None, rivals
            )
            profit += self.good_die * (race.die - 3.5)
            if to_win and further > route.length:
                profit = 100.0 + further if further > to_win else min(profit, 0.0)
            if profit > best and further > landing:
                choice = action
                best = profit
        if choice is not RIDE and not self._would_test_positive(race):
            return choice
        if race.options[-1].kind != "slow" or landing > route.length:
            return RIDE
        return self._slow_down(race, landing, rivals and escorted is None)

    def _slow_down(self, race: DiceRace, landing: int, towing: bool) -> Action:
        """Stop on a better field; or, as a domestique, deny the rivals a wheel or wait for the leader."""
        route = race.route
        rider = race.mover
        left = route.rounds_left(landing)
        lag = lag_in_team(race, rider)
        blocking = towing and race.die > 4 and lag > 0.5 and lag_in_race(race, rider) < lag + 0.5
        meeting = self._meeting_point(race) if lag > 0.5 else -1
        choice = RIDE
        best = 0.0
        for index in range(len(race.options) - 1, 0, -1):
            action = race.options[index]
            if action.kind != "slow":
                break
            space = rider.space + action.number
            profit = (left - route.rounds_left(space)) / (1 + 4 * lag) - self.slow_price
            if blocking and landing - space >= race.die - 3:
                profit += self.block
            if 0 < space - meeting <= 2 and meeting >= 0:
                profit += self.wait
            if profit > best:
                choice = action
                best = profit
        return choice

    def _meeting_point(self, race: DiceRace) -> int:
        """Where the team's leader, if he is behind the mover, is likely to end this round; else -1."""
        rider = race.mover
        for id in range(rider.seat * race.team_size, (rider.seat + 1) * race.team_size):
            mate = race.riders[id]
            if mate.status == RIDING and not mate.moved and mate is not rider and not lag_in_team(race, mate):
                return mate.space + race.route.ground[mate.space].move + 4
        return -1
