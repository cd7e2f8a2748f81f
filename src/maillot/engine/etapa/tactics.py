"""How the bots ride Etapa."""

from __future__ import annotations

from typing import Final, cast

from maillot.engine.core.actions import Action
from maillot.engine.core.course import Course
from maillot.engine.core.events import NOBODY
from maillot.engine.core.race import Race
from maillot.engine.core.road_race import RoadRace
from maillot.engine.core.tactics import Tactics
from maillot.engine.etapa.amateur import Amateur
from maillot.engine.etapa.features import DiceEncoder
from maillot.engine.etapa.habits import HABITS
from maillot.engine.etapa.race import DiceRace
from maillot.engine.etapa.reading import latest_mate
from maillot.engine.etapa.route import Route
from maillot.engine.etapa.trial import Trial
from maillot.engine.etapa.trial_plan import TrialPlan

_SPREADS: Final = {"flat": 0.5, "hilly": 0.58, "cobbled": 0.92, "mountain": 0.92}  # in rounds
_TRIAL_SPREAD: Final = 25.0  # in seconds
_LATE: Final = 0.9  # of the time limit, as `lateness` reckons it


class DiceTactics(Tactics):
    def __init__(self) -> None:
        super().__init__(DiceEncoder(), search_scale=2.3)
        self._for_stage = Amateur(HABITS["stage"])
        self._for_tour = Amateur(HABITS["tour"])

    def amateur_move(self, race: Race) -> Action:
        if not race.begun:
            return _sign_on(race)
        if isinstance(race, Trial):
            return _plan(race).best_move(race)
        return (self._for_tour if race.stakes.for_time else self._for_stage).move(cast(DiceRace, race))

    def sure_winner(self, race: RoadRace) -> int:
        """First over the line is not enough while a late team-mate could make his test positive."""
        winner = super().sure_winner(race)
        if winner != NOBODY and latest_mate(cast(DiceRace, race), race.riders[winner]) > _LATE:
            return NOBODY
        return winner

    def spread(self, course: Course) -> float:
        route = cast(Route, course)
        return _TRIAL_SPREAD if route.trial else _SPREADS[route.kind] * route.round_seconds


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
