"""The learnt policy and value at a game's open decision: the club bot, and what the coach builds on."""

from __future__ import annotations

from typing import Final, cast

from maillot.engine.bots.common_luck import imagine, next_sample
from maillot.engine.bots.goals import by_team, goals_of
from maillot.engine.bots.model import Model, is_learnt
from maillot.engine.bots.network import Networks
from maillot.engine.bots.rollout import everyone, ride_on
from maillot.engine.bots.simple import Bot
from maillot.engine.bots.weights import built_in
from maillot.engine.core.actions import Action
from maillot.engine.core.generator import Generator
from maillot.engine.core.race import Race
from maillot.engine.core.road_race import RoadRace
from maillot.engine.core.tour import Tour
from maillot.engine.registry import box_of

_GLANCES: Final = 6  # rollouts to the end of the round, for the chances in the middle of one


class ClubBot(Bot):
    """The policy without a search. In the first edition it is the amateur, as that was released."""

    def __init__(self, networks: Networks | None = None) -> None:
        self._networks = networks  # others than the game's own, which ride in any edition
        self._race: Race | None = None
        self._model: Model | None = None

    def choose(self, tour: Tour) -> Action:
        race = tour.race
        if race is not self._race:
            self._race = race
            first_edition = self._networks is None and tour.setup.options.get("edition", 1) == 1
            self._model = None if first_edition else stage_model(tour, self._networks)
        if self._model is None:
            return box_of(tour).tactics.amateur_move(race)
        return self._model.move(cast(RoadRace, race))


def stage_model(tour: Tour, networks: Networks | None = None) -> Model | None:
    """None in a stage that is not ridden together, and in a game that has no networks."""
    box = box_of(tour)
    race = tour.race
    if box.tactics.encoder is None or not isinstance(race, RoadRace):
        return None
    return Model(networks or built_in(box.id, race.course.edition), box.tactics, race)


def model_for(tour: Tour, networks: Networks | None = None) -> Model | None:
    """None unless the open decision is one that the policy takes."""
    race = tour.race
    return stage_model(tour, networks) if isinstance(race, RoadRace) and is_learnt(race) else None


def preferences(tour: Tour) -> list[float]:
    """The policy's probability for each option. Where rules of thumb decide, their choice has it all."""
    race = tour.race
    model = model_for(tour)
    if model is None:
        usual = box_of(tour).tactics.amateur_move(race)
        return [1.0 if action is usual else 0.0 for action in race.options]
    scored = model.score(cast(RoadRace, race))
    found = dict(zip([action.id for action in scored.options], scored.probabilities(), strict=True))
    return [found.get(action.id, 0.0) for action in race.options]


def rider_chances(tour: Tour) -> tuple[list[float], list[float]] | None:
    """Each rider's chance of the stage and of the tour, or None where the value network has no say."""
    model = stage_model(tour)
    if model is None or not tour.race.begun or tour.over:
        return None
    race = cast(RoadRace, tour.race)
    return _mean_chances(model, race, model.move(race), 0, _GLANCES, max(1, race.round))


def team_chances(tour: Tour) -> list[float]:
    """Each team's chance of what is at stake: the tour if it is for time, or else the stage."""
    chances = rider_chances(tour)
    if chances is not None:
        return by_team(chances[1], tour.setup.team_size)
    if tour.over:
        return [1.0 if seat == tour.winner else 0.0 for seat in range(tour.setup.seats)]
    if tour.race.stakes.for_time:
        return goals_of(tour.race, box_of(tour).tactics).team_chances
    return [1 / tour.setup.seats] * tour.setup.seats


def option_values(tour: Tour, seed: int, samples: int, rounds: int = 1) -> list[float]:
    """For each option, the mover's `team_chances`, from rollouts through so many more `rounds`.

    Where the value network has no say, they are all the same.
    """
    race = tour.race
    model = stage_model(tour)
    if model is None or not race.begun:
        return [team_chances(tour)[race.mover.seat]] * len(race.options)
    road = cast(RoadRace, race)
    return [
        by_team(_mean_chances(model, road, action, seed, samples, race.round + rounds)[1], race.team_size)[
            race.mover.seat
        ]
        for action in race.options
    ]


def _mean_chances(
    model: Model, race: RoadRace, action: Action, seed: int, samples: int, last_round: int
) -> tuple[list[float], list[float]]:
    riders = range(len(race.riders))
    stage, overall = [0.0 for _ in riders], [0.0 for _ in riders]
    riding = everyone(model, race)
    sample = Generator(seed).word()
    for _ in range(samples):
        sample = next_sample(sample)
        today, at_last = ride_on(model, cast(RoadRace, imagine(race, action, sample)), riding, last_round)
        stage = [stage[id] + today[id] / samples for id in riders]
        overall = [overall[id] + at_last[id] / samples for id in riders]
    return stage, overall
