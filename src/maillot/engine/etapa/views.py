"""A stage and its choices as plain data."""

from __future__ import annotations

from typing import Final, cast

from maillot.engine.core.actions import RIDE, WHEEL, Action
from maillot.engine.core.chance import DIE_FACES
from maillot.engine.core.course import NO_LIMIT
from maillot.engine.core.riders import CLOSED, FINISHED, OPEN, TEAM, Rider
from maillot.engine.core.setup import Setup
from maillot.engine.core.shapes import CardView, Offer, RiderView
from maillot.engine.core.views import Viewer, offer, paid_with, road_gaps
from maillot.engine.etapa import doping, shapes, timing
from maillot.engine.etapa.cards import JERSEY_CARD, describe_slow_down
from maillot.engine.etapa.cyclist import Cyclist
from maillot.engine.etapa.race import THROW, DiceRace
from maillot.engine.etapa.trial import Trial
from maillot.engine.etapa.weather import describe_forecast

_NEAR_THE_LIMIT: Final = 0.7


class _EtapaViewer(Viewer):
    def rider(self, rider: Rider) -> RiderView:
        cyclist = cast(Cyclist, rider)
        flags = {"injured": cyclist.injured, "punctured": cyclist.punctured, "escaping": cyclist.escapes > 0}
        return {
            **super().rider(rider),
            "flags": [flag for flag, shown in flags.items() if shown],
            "cards_played": cyclist.cards_played,
            "card": None if cyclist.own_card is None else cyclist.own_card.describe(),
        }

    def view(self, stage: int, over: bool) -> shapes.RaceView:
        return {
            **super().view(stage, over),
            "weather": [],
            "cars": [],
            "limit": None,
            "at_risk": [],
            "suspects": [],
            "trial": None,
        }

    def offer(self, action: Action) -> Offer:
        if action.kind == "white":
            return {**offer(action, "white", "E1", {}), "rider": action.number}
        if action.kind == "wear":
            return {**offer(action, "wear", "E27", {}), "jersey": action.id.partition(":")[2]}
        return self.racing_offer(action)

    def racing_offer(self, action: Action) -> Offer:
        raise NotImplementedError


class RoadViewer(_EtapaViewer):
    def __init__(self, setup: Setup, race: DiceRace) -> None:
        super().__init__(setup, race, "E3", "E21")
        self.road = race

    def hand(self, seat: int) -> list[CardView]:
        race = self.road
        hand: list[shapes.CardView] = [
            {**card.describe(), "count": race.held(seat, card)} for card in race.rules.cards
        ]
        hand.append({**describe_slow_down(), "count": race.slow_downs[seat]})
        return [card for card in hand if card["count"]]

    def view(self, stage: int, over: bool) -> shapes.RaceView:
        race = self.road
        played = {rider.id: rider.cards_played for rider in race.cyclists}
        return {
            **super().view(stage, over),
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
            "limit": race.route.limit,
            "at_risk": self._at_risk(),
            "suspects": [] if race.rules.doping == "off" else doping.suspects(played),
        }

    def _at_risk(self) -> list[int]:
        near = self.road.route.limit * _NEAR_THE_LIMIT
        return [rider for rider, gap in road_gaps(self.road)[1].items() if gap >= near]

    def longest_to_follow(self, rider: Rider, distance: int, is_mate: bool) -> int:
        race = self.road
        cyclist = cast(Cyclist, rider)
        ground = race.route.ground[rider.space]
        if cyclist.punctured or distance > min(ground.reach, race.sky_at(rider.space).reach):
            return 0
        if not (ground.draft_team or (ground.cobbled and cyclist.injured)):
            return 0
        return NO_LIMIT if is_mate else ground.longest_of_rivals

    def placing(self, landing: int) -> int:
        """E20."""
        race = self.road
        ahead = [id for id in race.finishers[race.placed :] if race.riders[id].space >= landing]
        return race.placed + len(ahead) + 1

    def racing_offer(self, action: Action) -> Offer:
        race = self.road
        space = race.mover.space
        open_to = TEAM if race.cyclist.escapes else OPEN
        if action is WHEEL:
            assert race.wheel is not None
            nursed = race.cyclist.injured and race.ground.cobbled
            move = self.wheel(action, race, "E14" if nursed else "E7", min(open_to, race.wheel.open_to))
            return {**move, "topic": "nursed_wheel"} if nursed else move
        if action is THROW:
            low, high = [race.route.thrown_distance(space, race.points_for(die)) for die in (1, DIE_FACES)]
            throw = offer(action, "throw", race.ground.rule, {"low": low, "high": high})
            return {**throw, "range": [space + low, space + high]}
        if action.kind == "serve":
            return {**offer(action, "serve", "E12", {}), "rider": action.number}
        if action.kind == "slow":
            move = self.move(action, "slow", "E9", action.number, space + action.number, open_to)
            return paid_with(describe_slow_down(), move)
        if action is RIDE:
            return self._thrown(action, "ride", race.ground.rule, 0, open_to)
        card = race.card_of(action)
        rule = "E30" if action is JERSEY_CARD else "E8"
        move = self._thrown(action, "card", rule, card.value, TEAM if card.escapes else open_to)
        move["facts"]["stragglers"] = self._stragglers() if self._would_be_tested() else []
        return paid_with(card.describe(), move)

    def _thrown(self, action: Action, topic: str, rule: str, value: int, open_to: int) -> Offer:
        race = self.road
        distance = race.distance(value)
        move = self.move(action, topic, rule, distance, race.landing(distance), open_to)
        move["facts"]["die"] = race.die
        move["facts"]["toll"] = race.points + value - distance
        return move

    def _would_be_tested(self) -> bool:
        """E23: whether, with one more card, nobody would have played more than the mover."""
        race = self.road
        most = max([rider.cards_played for rider in race.riders])
        return race.rules.doping != "off" and race.mover.cards_played + 1 >= most

    def _stragglers(self) -> list[int]:
        """E24: the team-mates who, by missing the time limit, would make his test positive."""
        mover = self.road.mover
        return [id for id in self._at_risk() if id != mover.id and self.setup.seat_of(id) == mover.seat]


class TrialViewer(_EtapaViewer):
    def __init__(self, setup: Setup, race: Trial) -> None:
        super().__init__(setup, race, "E37", "E43")
        self.trial = race

    def hand(self, seat: int) -> list[CardView]:
        """Only the rider on the road holds cards."""
        race = self.trial
        if seat != race.mover.seat or race.over:
            return []
        held = [card for card in race.rules.trial_cards if card.number in race.hand]
        hand: list[shapes.CardView] = [
            {**card.describe(), "count": race.hand.count(card.number)} for card in held
        ]
        return [*hand]

    def view(self, stage: int, over: bool) -> shapes.RaceView:
        race = self.trial
        checks = len(race.route.checks)
        best = [
            min([scores[n] for scores in race.scores if len(scores) > n], default=0)
            for n in range(checks + 1)
        ]
        times: list[shapes.TrialTime] = []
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
            **super().view(stage, over),
            "die": race.die if race.options and race.question == "card" else None,
            "virtual": self.virtual(gaps),
            "trial": {
                "start_list": race.start_list.copy(),
                "hot_seat": leaders[0] if leaders else None,
                "times": times,
                "hand": self.hand(race.mover.seat),
            },
        }

    def placing(self, landing: int) -> int:
        race = self.trial
        score = timing.trial_score(race.rules, race.round, landing - race.route.length)
        return race.standing(len(race.route.checks), score)[0]

    def racing_offer(self, action: Action) -> Offer:
        race = self.trial
        if action is RIDE:
            return self._reach(action, "trial_ride", "E38", 0)
        card = race.rules.trial_cards[action.number]
        if action.kind == "return":
            return {**offer(action, "return", "E42", {}), "card": card.describe()}
        return paid_with(card.describe(), self._reach(action, "trial_card", race.card_rule(), card.value))

    def _reach(self, action: Action, topic: str, rule: str, value: int) -> Offer:
        race = self.trial
        start, landing = race.mover.space, race.landing(value)
        slope = race.route.slope[start]
        move = self.move(action, topic, rule, landing - start, landing, CLOSED)
        move["facts"]["die"] = race.die
        move["facts"]["factor"] = value
        move["facts"]["slope"] = "up" if slope > 0 else "down" if slope < 0 else "level"
        move["facts"]["stopped"] = landing == race.route.next_stop[start]
        return move
