"""What positions and options are worth, for the review: short rollouts, ended by the value network."""

from collections.abc import Container
from typing import Literal

from maillot.engine import COMPILED
from maillot.engine.bots.aims import LOST_TOUR
from maillot.engine.bots.common_luck import imagine, next_sample
from maillot.engine.bots.goals import by_team, goals_of
from maillot.engine.bots.policy import stage_model
from maillot.engine.bots.rollout import Riding, ride_on
from maillot.engine.core.actions import Action
from maillot.engine.core.generator import Generator
from maillot.engine.core.road_race import RoadRace
from maillot.engine.core.tour import Tour
from maillot.engine.registry import box_of

Stake = Literal["stage", "tour"]
TeamChances = list[float]

HORIZON = 1  # whole rounds ridden after the present one


def rollouts(
    tour: Tour,
    action: Action,
    stake: Stake,
    seed: int,
    count: int,
    amateurs: Container[int] = (),
    horizon: int = HORIZON,
) -> list[TeamChances]:
    """Every team's chance after `action`, once for each rollout. A seed gives all actions the same luck.

    The policy rides for every seat but those of the `amateurs`. Without the compiled engine the amateur rides
    for all, since the policy would take most of a minute over a review.
    """
    race, tactics, model = tour.race, box_of(tour).tactics, stage_model(tour)
    riding = Riding(
        tactics, [model if COMPILED and seat not in amateurs else None for seat in range(race.seats)]
    )
    found = []
    luck = Generator(seed).word()
    for _ in range(count):
        luck = next_sample(luck)
        twin = imagine(race, action, luck)
        if model is not None and isinstance(twin, RoadRace):
            today, overall = ride_on(model, twin, riding, race.round + horizon)
        else:
            while not twin.over:
                twin.act(tactics.amateur_move(twin))
            today, overall = goals_of(race, tactics).outcome(twin)
        found.append(by_team(today if stake == "stage" else overall, race.team_size))
    return found


def expected(tour: Tour) -> Action:
    """What a rollout would play here. Were any other move assumed, the difference would pass for luck."""
    race, model = tour.race, stage_model(tour)
    if COMPILED and model is not None and isinstance(race, RoadRace):
        return model.move(race)
    return box_of(tour).tactics.amateur_move(race)


def chances(tour: Tour, stake: Stake, seed: int, count: int, amateurs: Container[int] = ()) -> TeamChances:
    """At a decision of a stage that has begun."""
    found = rollouts(tour, expected(tour), stake, seed, count, amateurs)
    return [sum(team) / count for team in zip(*found, strict=True)]


def stake_of(tour: Tour, seat: int) -> Stake:
    """What a team rides this stage for: the tour, unless that was as good as lost or won beforehand."""
    chance = goals_of(tour.race, box_of(tour).tactics).team_chances[seat]
    return "tour" if tour.race.stakes.for_time and LOST_TOUR <= chance <= 1 - LOST_TOUR else "stage"


def rollout_moves(tour: Tour, stage_moves: int) -> int:
    """About how many rider moves one rollout takes, in a stage that took so many in all."""
    whole = max(1, stage_moves // 2)
    return whole if stage_model(tour) is None else min(whole, tour.setup.riders * (2 * HORIZON + 1) // 2)
