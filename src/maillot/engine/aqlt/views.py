"""A stage and its choices as plain data."""

from __future__ import annotations

from maillot.engine.aqlt.race import DRAW, CardRace
from maillot.engine.aqlt.rules import Trump
from maillot.engine.core.actions import RIDE, WHEEL, Action
from maillot.engine.core.data import Data
from maillot.engine.core.setup import Setup
from maillot.engine.core.views import Viewer, choice, plural


class CardViewer(Viewer):
    def __init__(self, setup: Setup, race: CardRace) -> None:
        super().__init__(setup, race, "A3", "A31", "space")
        self.cards = race

    def _trump(self, trump: Trump) -> Data:
        return trump.describe(self.cards.board.worth(trump))

    def hand(self, seat: int) -> list[Data]:
        race = self.cards
        held = [trump for trump in race.rules.trumps if race.held(seat, trump)]
        return [{**self._trump(trump), "count": race.held(seat, trump)} for trump in held]

    def view(self) -> Data:
        race = self.cards
        return {
            **super().view(),
            "drawn": race.card.describe() if race.options and race.question == "card" else None,
            "dealer": race.dealer,
            "broom": race.broom if race.rules.broom_wagon else None,
            "start_spaces": race.start_spaces,
        }

    def choice(self, action: Action) -> Data:
        race = self.cards
        if action is WHEEL:
            return self.wheel_choice(action, race, "A11")
        if action is DRAW:
            return self._draw_choice()
        if action is RIDE:
            return self._event_choice() if race.card.is_event else self._ride_choice()
        if action.kind == "place":
            space = race.free_start_space()
            label = f"Place {self.setup.names[action.number]}"
            return choice(action, label, f"on space {space}", "A3", lands=space, rider=action.number)
        return self._trump_choice(race.rules.trumps[action.number])

    def _draw_choice(self) -> Data:
        race = self.cards
        moves = [race.distance(card, None) for card in race.rules.deck if not card.is_event]
        low, high = min(moves), max(moves)
        risk = ", or an event" if len(moves) < len(race.rules.deck) else ""
        spaces = [race.mover.space + low, race.mover.space + high]
        return choice(DRAW, "Draw a card", f"{low} to {high} spaces{risk}", "A7", range=spaces)

    def _ride_choice(self) -> Data:
        race = self.cards
        distance = race.distance(race.card, None)
        landing = race.landing(distance)
        shelter = race.shelter(landing)
        detail = self.outcome(distance, landing + shelter) + (f", {shelter} by shelter" if shelter else "")
        return choice(
            RIDE, "Ride the card", detail, "A12" if shelter else race.card.rule, lands=landing + shelter
        )

    def _event_choice(self) -> Data:
        race = self.cards
        kind = race.card.kind
        space = race.slip_space() if kind == "blackout" else race.mover.space
        slip = race.mover.space - space
        detail = f"slips back {plural(slip, 'space')}" if slip else "stays where he is"
        if kind == "crash" and race.brought_down():
            detail += f" and brings down {plural(len(race.brought_down()), 'rider')}"
        return choice(RIDE, f"Accept the {kind}", detail, "A18", lands=space)

    def _trump_choice(self, trump: Trump) -> Data:
        race = self.cards
        distance = race.distance(race.card, trump)
        landing = race.landing(distance)
        detail = self.outcome(distance, landing)
        rule = trump.rule
        card = self._trump(trump)
        return choice(trump.action, trump.name, detail, rule, lands=landing, cost=trump.name, card=card)
