"""The share of what best play would gain over the standing orders that lies in the decisions they ask about.

Club bots ride the stages, and both today's default order and that of 1.0.0 are shown one team's decisions.
At each, a look-ahead over the options names the best. That option and what the order does unasked are then
valued by longer rollouts under fresh luck, and the difference is the gain. The orders pick their prompts with
no rollout and without the value network that ends these.
"""

import argparse
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache, partial
from random import Random
from statistics import fmean, quantiles

from strength import STAGES, setups

from maillot.engine.bots.orders import routine
from maillot.engine.bots.policy import model_for
from maillot.engine.bots.roster import make_bot
from maillot.engine.core.actions import RIDE, WHEEL, Action
from maillot.engine.core.road_race import RoadRace
from maillot.engine.core.tactics import lag_in_team
from maillot.engine.core.tour import Tour
from maillot.engine.registry import start
from maillot.lab import valuation
from maillot.lab.seeds import derive_seed

RESAMPLES = 1000


@dataclass
class Asked:
    """What one order made of one stage."""

    prompts: int = 0
    last: int = -1
    asked_gain: float = 0.0
    unasked_gain: float = 0.0
    card_prompts: int = 0
    cards_played: int = 0


def asks_today(tour: Tour, so_far: Asked) -> bool:
    return routine(tour, so_far.prompts, just_answered=so_far.last == tour.played - 1) is None


def asked_at_first(tour: Tour, so_far: Asked) -> bool:
    """In 1.0.0: when the amateur would spend a card, and at times for the team's best placed rider."""
    race = tour.race
    assert isinstance(race, RoadRace)
    ridden = race.mover.space / race.course.length
    spends = race.options[0] is RIDE and make_bot("amateur", 0).choose(tour) is not RIDE
    if spends or race.options[0] not in (RIDE, WHEEL):
        return so_far.prompts < 30 - 16 * (1 - ridden)
    leads_team = not race.placed and lag_in_team(race, race.mover) < 0.2
    return leads_team and so_far.prompts < 1 + 19 * ridden * (1 + ridden) / 2


# When each order asks, and the bot whose wheels it takes otherwise.
ORDERS: dict[str, tuple[Callable[[Tour, Asked], bool], str]] = {
    "today": (asks_today, "club"),
    "1.0.0": (asked_at_first, "amateur"),
}


def ride(given: argparse.Namespace, number: int) -> dict[str, Asked]:
    roads = setups(given.game, 2, tuple(STAGES[given.game]))
    tour = start(roads[number % len(roads)], derive_seed(given.seed, number), quiet=True)
    seat, club = (number + number // len(roads)) % tour.setup.seats, make_bot("club", 0)
    found = {name: Asked() for name in ORDERS}
    while not tour.over:
        race, action = tour.race, club.choose(tour)
        if race.mover.seat == seat and race.round:
            gain_over = gains(tour, given, derive_seed(given.seed, number, tour.played))
            is_card = race.options[0] is RIDE
            for name, (asks, stand_in) in ORDERS.items():
                gain, so_far = gain_over(RIDE if is_card else make_bot(stand_in, 0).choose(tour)), found[name]
                if asks(tour, so_far):
                    so_far.prompts, so_far.last = so_far.prompts + 1, tour.played
                    so_far.asked_gain += gain
                    so_far.card_prompts += is_card
                    so_far.cards_played += is_card and action is not RIDE
                else:
                    so_far.unasked_gain += gain
        tour.act(action)
    return found


def gains(tour: Tour, given: argparse.Namespace, seed: int) -> Callable[[Action], float]:
    """What the best option gains over another, in the team's chance of the stage."""
    race, model = tour.race, model_for(tour)
    if model is None:
        return lambda _: 0.0
    assert isinstance(race, RoadRace)

    @cache
    def worth(action: Action, seed: int, horizon: int) -> float:
        found = valuation.rollouts(tour, action, "stage", seed, given.rollouts, horizon=horizon)
        return fmean(teams[race.mover.seat] for teams in found)

    best = max(model.features(race)[0], key=lambda action: worth(action, seed, 1))
    fresh = partial(worth, seed=derive_seed(seed, "fresh"), horizon=given.rounds)
    return lambda other: 0.0 if other == best else fresh(best) - fresh(other)


def share(stages: list[Asked]) -> float:
    asked = sum(stage.asked_gain for stage in stages)
    return asked / (asked + sum(stage.unasked_gain for stage in stages))


def report(name: str, stages: list[Asked]) -> None:
    random = Random(0)
    cuts = quantiles([share(random.choices(stages, k=len(stages))) for _ in range(RESAMPLES)], n=40)
    gain = fmean(stage.asked_gain + stage.unasked_gain for stage in stages)
    prompts = [stage.prompts for stage in stages]
    played = sum(stage.cards_played for stage in stages) / sum(stage.card_prompts for stage in stages)
    print(
        f"{name}: {share(stages):.0%} (95%: {cuts[0]:.0%} to {cuts[-1]:.0%}) of {gain:.2f} a stage is asked; "
        f"{fmean(prompts):.1f} prompts, at most {max(prompts)}; {played:.0%} of card prompts played"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=list(STAGES))
    parser.add_argument("--stages", type=int, default=40)
    parser.add_argument("--rollouts", type=int, default=32, help="for each option, in each of the two looks")
    parser.add_argument("--rounds", type=int, default=3, help="of the second look; 1000 rides to the finish")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int)
    given = parser.parse_args()

    with ProcessPoolExecutor(given.jobs) as pool:
        stages = list(pool.map(partial(ride, given), range(given.stages)))
    for name in ORDERS:
        report(name, [stage[name] for stage in stages])


if __name__ == "__main__":
    main()
