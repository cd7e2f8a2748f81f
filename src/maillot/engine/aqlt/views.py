"""A stage and its choices as plain data."""

from __future__ import annotations

from maillot.engine.aqlt import shapes
from maillot.engine.aqlt.race import DRAW, CardRace
from maillot.engine.aqlt.rules import Trump
from maillot.engine.core.actions import RIDE, WHEEL, Action
from maillot.engine.core.course import NO_LIMIT
from maillot.engine.core.riders import OPEN, Rider
from maillot.engine.core.setup import Setup
from maillot.engine.core.shapes import CardView, Offer
from maillot.engine.core.views import Viewer, offer, paid_with


class CardViewer(Viewer):
    def __init__(self, setup: Setup, race: CardRace) -> None:
        super().__init__(setup, race, "A3", "A31")
        self.cards = race

    def _trump(self, trump: Trump) -> shapes.TrumpCard:
        return trump.describe(self.cards.board.worth(trump))

    def hand(self, seat: int) -> list[CardView]:
        race = self.cards
        held = [trump for trump in race.rules.trumps if race.held(seat, trump)]
        hand: list[shapes.TrumpCard] = [
            {**self._trump(each), "count": race.held(seat, each)} for each in held
        ]
        return [*hand]

    def rider(self, rider: Rider) -> shapes.RiderView:
        race = self.cards
        left = None if race.rules.trumps_per_rider == NO_LIMIT else race.trumps_left(rider)
        return {**super().rider(rider), "trumps_left": left}

    def view(self, stage: int, over: bool) -> shapes.RaceView:
        race = self.cards
        return {
            **super().view(stage, over),
            "drawn": race.card.describe() if race.options and race.question == "card" else None,
            "dealer": race.dealer,
            "broom": race.broom if race.rules.broom_wagon else None,
            "start_spaces": race.start_spaces,
        }

    def longest_to_follow(self, rider: Rider, distance: int, is_mate: bool) -> int:
        """A11."""
        race = self.cards
        rules = race.rules
        climbing = race.board.slope[rider.space] > 0
        if race.round == 1 or distance > (rules.climb_reach if climbing else rules.reach):
            return 0
        return rules.climb_wheel if climbing and not is_mate else NO_LIMIT

    def offer(self, action: Action) -> Offer:
        race = self.cards
        if action is WHEEL:
            assert race.wheel is not None
            return self.wheel(action, race, "A11", race.wheel.open_to)
        if action is DRAW:
            return self._draw()
        if action is RIDE:
            return self._suffer() if race.card.is_event else self._ride()
        if action.kind == "place":
            return {
                **offer(action, "place", "A3", {}),
                "lands": race.free_start_space(),
                "rider": action.number,
            }
        return self._play(race.rules.trumps[action.number])

    def _draw(self) -> Offer:
        race = self.cards
        moves = [race.distance(card, None) for card in race.rules.deck if not card.is_event]
        low, high = min(moves), max(moves)
        draw = offer(
            DRAW, "draw", "A7", {"low": low, "high": high, "risky": len(moves) < len(race.rules.deck)}
        )
        return {**draw, "range": [race.mover.space + low, race.mover.space + high]}

    def _ride(self) -> Offer:
        race = self.cards
        distance = race.distance(race.card, None)
        landing = race.landing(distance)
        shelter = race.shelter(landing)
        open_to = race.rules.attacks_open_to if race.card.is_breakaway else OPEN
        rule = "A12" if shelter else race.card.rule
        move = self.move(RIDE, "ride", rule, distance, landing + shelter, open_to)
        move["facts"]["shelter"] = shelter
        return move

    def _suffer(self) -> Offer:
        race = self.cards
        kind = race.card.kind
        space = race.slip_space() if kind == "blackout" else race.mover.space
        down = len(race.brought_down()) if kind == "crash" else 0
        accept = offer(RIDE, "suffer", "A18", {"what": kind, "slip": race.mover.space - space, "down": down})
        return {**accept, "lands": space}

    def _play(self, trump: Trump) -> Offer:
        race = self.cards
        distance = race.distance(race.card, trump)
        open_to = race.rules.attacks_open_to
        move = self.move(trump.action, "card", trump.rule, distance, race.landing(distance), open_to)
        return paid_with(self._trump(trump), move)
