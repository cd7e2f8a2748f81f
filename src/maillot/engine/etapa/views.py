"""A stage and its choices as plain data."""

from __future__ import annotations

from typing import Final, cast

from maillot.engine.core.actions import RIDE, WHEEL, Action
from maillot.engine.core.chance import DIE_FACES
from maillot.engine.core.data import Data
from maillot.engine.core.race import Race
from maillot.engine.core.riders import FINISHED, Rider
from maillot.engine.core.setup import Setup
from maillot.engine.core.views import Viewer, choice, plural, road_gaps
from maillot.engine.etapa import doping
from maillot.engine.etapa.cards import JERSEY_CARD, JERSEY_NAMES, Card, describe_slow_down
from maillot.engine.etapa.cyclist import Cyclist
from maillot.engine.etapa.race import THROW, DiceRace
from maillot.engine.etapa.trial import Trial
from maillot.engine.etapa.weather import describe_forecast

_NEAR_THE_LIMIT: Final = 0.7


class _EtapaViewer(Viewer):
    def __init__(self, setup: Setup, race: Race, start_rule: str, result_rule: str) -> None:
        super().__init__(setup, race, start_rule, result_rule, "field")

    def rider(self, rider: Rider) -> Data:
        cyclist = cast(Cyclist, rider)
        flags = {"injured": cyclist.injured, "punctured": cyclist.punctured, "escaping": cyclist.escapes > 0}
        return {
            **super().rider(rider),
            "flags": [flag for flag, shown in flags.items() if shown],
            "cards_played": cyclist.cards_played,
            "card": None if cyclist.own_card is None else cyclist.own_card.describe(),
        }

    def view(self) -> Data:
        blank: Data = {"weather": [], "cars": [], "limit": None, "at_risk": [], "suspects": [], "trial": None}
        return {**super().view(), **blank}

    def choice(self, action: Action) -> Data:
        if action.kind == "white":
            label = self.setup.names[action.number]
            return choice(action, label, "rides for the white jersey", "E1", rider=action.number)
        if action.kind == "wear":
            jersey = action.id.partition(":")[2]
            label = f"Wear the {JERSEY_NAMES[jersey].lower()} jersey"
            return choice(action, label, "the other passes down its classification", "E27", jersey=jersey)
        return self.racing_choice(action)

    def racing_choice(self, action: Action) -> Data:
        raise NotImplementedError

    def card_choice(self, card: Card, detail: str, rule: str, landing: int) -> Data:
        return choice(
            card.action, card.name, detail, rule, lands=landing, cost=card.name, card=card.describe()
        )


class RoadViewer(_EtapaViewer):
    def __init__(self, setup: Setup, race: DiceRace) -> None:
        super().__init__(setup, race, "E3", "E21")
        self.road = race

    def hand(self, seat: int) -> list[Data]:
        race = self.road
        hand = [{**card.describe(), "count": race.held(seat, card)} for card in race.rules.cards]
        hand.append({**describe_slow_down(), "count": race.slow_downs[seat]})
        return [card for card in hand if card["count"]]

    def view(self) -> Data:
        race = self.road
        limit = race.route.limit
        played = {rider.id: rider.cards_played for rider in race.cyclists}
        return {
            **super().view(),
            "die": race.die if race.options and race.question == "card" else None,
            "weather": describe_forecast(race.forecast, race.rules.stretch, race.route.length),
            "cars": [
                {
                    "seat": seat,
                    "team_busy": race.cars.is_busy(seat, 0, race.round),
                    "neutral_busy": race.cars.is_busy(seat, 1, race.round),
                }
                for seat in range(race.seats)
            ],
            "limit": limit,
            "at_risk": [rider for rider, gap in road_gaps(race)[1].items() if gap >= limit * _NEAR_THE_LIMIT],
            "suspects": [] if race.rules.doping == "off" else doping.suspects(played),
        }

    def racing_choice(self, action: Action) -> Data:
        race = self.road
        space = race.mover.space
        if action is WHEEL:
            if race.cyclist.injured and race.ground.cobbled:
                return self.wheel_choice(action, race, "E14", "; a 1 still risks a fall")
            return self.wheel_choice(action, race, "E7")
        if action is THROW:
            low, high = [race.route.thrown_distance(space, race.points_for(die)) for die in (1, DIE_FACES)]
            detail = f"{low} to {high} fields; a 1 risks a mishap"
            return choice(
                action, "Throw the die", detail, race.ground.rule, range=[space + low, space + high]
            )
        if action.kind == "serve":
            label = f"Serve {self.setup.names[action.number]}"
            return choice(action, label, "he rides on in this round", "E12", rider=action.number)
        if action.kind == "slow":
            detail = plural(action.number, "field") if action.number else "stays where he is"
            card = describe_slow_down()
            return choice(
                action, "Slow down", detail, "E9", lands=space + action.number, cost=card["name"], card=card
            )
        if action is RIDE:
            landing = race.landing(race.distance(0))
            return choice(action, f"Ride the {race.die}", self._thrown(0), race.ground.rule, lands=landing)
        played = race.card_of(action)
        rule = "E30" if action is JERSEY_CARD else "E8"
        return self.card_choice(
            played, self._thrown(played.value), rule, race.landing(race.distance(played.value))
        )

    def _thrown(self, value: int) -> str:
        race = self.road
        distance = race.distance(value)
        toll = race.points + value - distance
        return self.outcome(distance, race.landing(distance)) + (
            f"; {toll} lost to harder road" if toll else ""
        )


class TrialViewer(_EtapaViewer):
    def __init__(self, setup: Setup, race: Trial) -> None:
        super().__init__(setup, race, "E37", "E43")
        self.trial = race

    def hand(self, seat: int) -> list[Data]:
        """Only the rider on the road holds cards."""
        race = self.trial
        if seat != race.mover.seat or race.over:
            return []
        held = [card for card in race.rules.trial_cards if card.number in race.hand]
        return [{**card.describe(), "count": race.hand.count(card.number)} for card in held]

    def view(self) -> Data:
        race = self.trial
        checks = len(race.route.checks)
        best = [
            min([scores[n] for scores in race.scores if len(scores) > n], default=0)
            for n in range(checks + 1)
        ]
        times: list[Data] = []
        gaps: dict[int, int] = {}
        for id in race.start_list[: race.done + 1]:
            rider = race.riders[id]
            splits = [score - best[index] for index, score in enumerate(race.scores[id])]
            if rider.status == FINISHED:
                gaps[id] = splits[checks]
            throws = rider.last_round if id in gaps else race.round
            times.append({"rider": id, "throws": throws, "splits": splits[:checks], "gap": gaps.get(id)})
        leaders = [id for id, gap in gaps.items() if gap == 0]
        return {
            **super().view(),
            "die": race.die if race.options and race.question == "card" else None,
            "virtual": self.virtual(gaps),
            "trial": {
                "start_list": race.start_list.copy(),
                "hot_seat": leaders[0] if leaders else None,
                "times": times,
                "hand": self.hand(race.mover.seat),
            },
        }

    def racing_choice(self, action: Action) -> Data:
        race = self.trial
        if action is RIDE:
            return choice(action, f"Ride the {race.die}", self._reach(0), "E38", lands=race.landing(0))
        card = race.rules.trial_cards[action.number]
        if action.kind == "return":
            return choice(action, f"Return {card.name}", "and keep the others", "E42", card=card.describe())
        detail = f"multiplies the die; {self._reach(card.value)}"
        return self.card_choice(card, detail, race.card_rule(), race.landing(card.value))

    def _reach(self, value: int) -> str:
        race = self.trial
        start, landing = race.mover.space, race.landing(value)
        stopped = landing == race.route.next_stop[start]
        return self.outcome(landing - start, landing) + ("; stops where the road changes" if stopped else "")
