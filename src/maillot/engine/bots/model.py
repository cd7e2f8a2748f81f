"""The networks, applied to one stage: the policy's scores for a decision, and the value of a round."""

from __future__ import annotations

from typing import Final

from maillot.engine.bots.goals import goals_of
from maillot.engine.bots.network import OUTPUT, Networks
from maillot.engine.bots.odds import softmax
from maillot.engine.bots.policy_features import option_rows, position
from maillot.engine.bots.survey import survey_of
from maillot.engine.bots.value_features import Contenders
from maillot.engine.core.actions import RIDE, WHEEL, Action
from maillot.engine.core.road_race import RoadRace
from maillot.engine.core.tactics import Tactics

STAGE: Final = 0  # the value network's two outputs
TOUR: Final = 1
# A score is the log odds of doing better in one rollout. A small edge there is already a clear choice.
_SHARPNESS: Final = 12.0


class Scored:
    """A decision as the policy saw it."""

    def __init__(
        self, options: list[Action], shared: list[list[int]], rows: list[list[int]], scores: list[int]
    ) -> None:
        self.options = options
        self.shared = shared
        self.rows = rows
        self.scores = scores

    def best(self) -> Action:
        best = 0
        for index in range(1, len(self.scores)):
            if self.scores[index] > self.scores[best]:
                best = index
        return self.options[best]

    def log_odds(self, index: int) -> float:
        return self.scores[index] / OUTPUT

    def probabilities(self) -> list[float]:
        return softmax([_SHARPNESS * score / OUTPUT for score in self.scores])

    def margin(self) -> float:
        """The log odds between the two best options."""
        ranked = sorted(self.scores)
        return (ranked[-1] - ranked[-2]) / OUTPUT


class Model:
    """It serves any copy of the race that it was made for."""

    def __init__(self, networks: Networks, tactics: Tactics, race: RoadRace) -> None:
        assert tactics.encoder is not None
        self.networks = networks
        self.tactics = tactics
        self.encoder = tactics.encoder
        self.survey = survey_of(race.course, self.encoder)
        self.goals = goals_of(race, tactics)

    def features(self, race: RoadRace) -> tuple[list[Action], list[list[int]], list[list[int]]]:
        """The options worth weighing, the features that they share, and a row for each."""
        usual = self.tactics.amateur_move(race)
        options = self.encoder.candidates(race, usual)
        shared = position(race, self.encoder, self.survey, self.goals)
        return options, shared, option_rows(race, self.encoder, self.survey, self.goals, options, usual)

    def score(self, race: RoadRace) -> Scored:
        options, shared, rows = self.features(race)
        return Scored(options, shared, rows, self.networks.policy.scores(shared, rows))

    def move(self, race: RoadRace) -> Action:
        return self.score(race).best() if is_learnt(race) else self.tactics.amateur_move(race)

    def contenders(self, race: RoadRace, sparring: int) -> Contenders:
        return Contenders(race, self.encoder, self.survey, self.goals, sparring)

    def chances(self, race: RoadRace, contenders: Contenders) -> tuple[list[float], list[float]]:
        """Each rider's chance of the stage and of the tour, as the round began."""
        scores = self.networks.value.scores(contenders.shared, contenders.rows)
        stage = _by_rider(race, contenders, scores, STAGE)
        return stage, _by_rider(race, contenders, scores, TOUR) if race.stakes.for_time else stage


def is_learnt(race: RoadRace) -> bool:
    """The policy decides moves until the stage has a winner. Rules of thumb do for everything else."""
    first = race.options[0]
    return (first is WHEEL or first is RIDE) and not race.placed


def _by_rider(race: RoadRace, contenders: Contenders, scores: list[int], output: int) -> list[float]:
    chances = [0.0] * len(race.riders)
    for row, chance in enumerate(softmax([scores[at] / OUTPUT for at in range(output, len(scores), 2)])):
        chances[contenders.riders[row].id] = chance
    return chances
