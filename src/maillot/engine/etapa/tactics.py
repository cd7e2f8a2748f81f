"""How the bots ride Etapa."""

from __future__ import annotations

from typing import Final, cast

from maillot.engine.core.actions import Action
from maillot.engine.core.course import Course
from maillot.engine.core.events import NOBODY
from maillot.engine.core.race import Race
from maillot.engine.core.riders import Rider
from maillot.engine.core.road_race import RoadRace
from maillot.engine.core.tactics import Habits, Tactics, Weights, clamp
from maillot.engine.etapa.club import Club
from maillot.engine.etapa.cyclist import Cyclist
from maillot.engine.etapa.race import DiceRace
from maillot.engine.etapa.reading import latest_mate, most_cards_of_others
from maillot.engine.etapa.trial import Trial
from maillot.engine.etapa.trial_plan import TrialPlan

_SPREADS: Final = {"flat": 30.0, "hilly": 35.0, "cobbled": 55.0, "mountain": 55.0, "trial": 25.0}
# Shares of the time limit, as `lateness` reckons them.
_WORRYING: Final = 0.7
_LATE: Final = 0.9


class DiceTactics(Tactics):
    def __init__(self, habits: Habits, weights: Weights) -> None:
        super().__init__(habits, weights)
        self._for_stage = Club(habits["stage"])
        self._for_tour = Club(habits["tour"])

    def club_move(self, race: Race) -> Action:
        if not race.begun:
            return _sign_on(race)
        if isinstance(race, Trial):
            return _plan(race).best_move(race)
        return (self._for_tour if race.stakes.for_time else self._for_stage).move(cast(DiceRace, race))

    def worth_searching(self, race: RoadRace, action: Action) -> bool:
        """Of the many distances of a slow-down, only the longest, the shortest and one between."""
        if action.kind != "slow":
            return True
        longest = race.options[-1].number
        return action.number in (0, longest - 2, longest)

    def sure_winner(self, race: RoadRace) -> int:
        """First over the line is not enough while a late team-mate could make his test positive."""
        winner = super().sure_winner(race)
        if winner != NOBODY and latest_mate(cast(DiceRace, race), race.riders[winner]) > _LATE:
            return NOBODY
        return winner

    def reserve(self, race: RoadRace, rider: Rider) -> float:
        dice = cast(DiceRace, race)
        route = dice.route
        hand = dice.hands[rider.seat]
        own = cast(Cyclist, rider).own_card
        points = 0 if own is None else own.value
        for card in hand:
            points += card.value
        rounds = points * route.rounds_left(rider.began) / (route.length + 4 - rider.began)
        needed = len(hand) + rounds
        return rounds * min(1.0, (route.card_rounds[rider.began] + 0.5) / needed) if points else 0.0

    def describe(self, race: RoadRace, rider: Rider, features: list[float]) -> None:
        dice = cast(DiceRace, race)
        cyclist = cast(Cyclist, rider)
        route = dice.route
        top = 0
        points = 0
        escapes = 0
        for card in dice.hands[rider.seat]:
            top = max(top, card.value)
            points += card.value
            escapes += card.escapes
        features.append(top / 6)
        features.append(points / 20)
        features.append(escapes / 5)
        features.append(cyclist.escapes / 2)
        features.append(1.0 if cyclist.injured else 0.0)
        features.append(route.lonely_rounds[rider.began] / route.rounds_left(rider.began))
        features.append(1.0 if route.ground[rider.began].draft_rivals else 0.0)
        danger = clamp(latest_mate(dice, rider) - _WORRYING, 0.0, 1.0)
        features.append(danger)
        lead = cyclist.cards_played - most_cards_of_others(dice, rider) if danger else 0
        features.append(danger * clamp(lead + 2.0, 0.0, 2.0))

    def spread(self, course: Course) -> float:
        return _SPREADS[course.kind]


def _sign_on(race: Race) -> Action:
    """Name the first rider for the white jersey, and wear polka-dots where there is climbing to do."""
    climbing = race.question == "wear" and race.course.kind in ("hilly", "mountain")
    return race.options[1 if climbing else 0]


def _plan(trial: Trial) -> TrialPlan:
    champion = trial.cyclist.rainbow
    plans = trial.route.plans
    if champion not in plans:
        plans[champion] = TrialPlan(trial.route, champion)
    return cast(TrialPlan, plans[champion])
