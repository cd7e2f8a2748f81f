"""How much better one bot chooses than others, by long rollouts that none of them saw.

Races would take days to tell two strong bots apart. This rides the stages of `strength.py` against amateurs,
and asks the other bots at each of the first one's decisions. Where an answer differs, both are valued by
riding the policy to the finish. Against `policy`, the gains of a stage add up to an unbiased estimate of the
difference in win rates. Against another bot they only compare the choices.
"""

import argparse
import random
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from strength import PROGRESS, Result, count, race, race_numbers, races_parser, refusing, summary

from maillot.engine.bots.common_luck import imagine
from maillot.engine.bots.model import Model
from maillot.engine.bots.paired import Mean
from maillot.engine.bots.policy import model_for
from maillot.engine.bots.rollout import Riding, reward
from maillot.engine.bots.roster import BOTS, make_bot
from maillot.engine.core.actions import Action
from maillot.engine.core.road_race import RoadRace
from maillot.engine.core.tour import Tour

TO_THE_FINISH = 10_000

Gains = dict[str, list[float]]  # for each other bot, in points, at each decision of a stage that differs


def chance_after(model: Model, position: RoadRace, action: Action, samples: list[int]) -> float:
    seat = position.mover.seat
    riding = Riding(model.tactics, [model if each == seat else None for each in range(position.seats)])
    wins = 0.0
    for sample in samples:
        twin = imagine(position, action, sample)
        assert isinstance(twin, RoadRace)
        wins += reward(model, twin, riding, seat, TO_THE_FINISH)
    return 100 * wins / len(samples)


def compared(given: argparse.Namespace, number: int) -> tuple[Result, Gains]:
    rng = random.Random(f"{given.seed} {number}")
    gains: Gains = {name: [] for name in given.others}

    def compare(tour: Tour, chosen: Action) -> None:
        model, position = model_for(tour), tour.race
        if model is None:
            return
        assert isinstance(position, RoadRace)
        answers = {
            name: model.move(position)
            if name == "policy"
            else make_bot(name, rng.getrandbits(32)).choose(tour)
            for name in gains
        }
        differing = {name: action for name, action in answers.items() if action is not chosen}
        if differing:
            samples = [rng.getrandbits(32) for _ in range(given.rollouts)]
            actions = {action.id: action for action in (chosen, *differing.values())}
            chances = {id: chance_after(model, position, action, samples) for id, action in actions.items()}
            for name, action in differing.items():
                gains[name].append(chances[chosen.id] - chances[action.id])

    return race(given, given.bot, number, compare), gains


def report(given: argparse.Namespace, stages: list[tuple[Result, Gains]]) -> str:
    lines = [summary(given, given.bot, [result for result, _ in stages])]
    for name in given.others:
        # The decisions of one stage are not independent, so the interval is over stages.
        mean, differing = Mean(), 0
        for _, gains in stages:
            mean.add(sum(gains[name]))
            differing += len(gains[name])
        lines.append(
            f"It differed from {name} in {differing} decisions, and gained "
            f"{mean.value:.1f} ± {1.96 * mean.error:.1f} points of winning chance a stage (95%)."
        )
    return "\n".join(lines)


def main() -> None:
    parser = races_parser(__doc__)
    parser.add_argument("bot", choices=list(BOTS))
    parser.add_argument("others", nargs="+", choices=[*BOTS, "policy"], help="policy: the network alone")
    parser.add_argument("--rollouts", type=count, default=150, help="for each choice")
    parser.set_defaults(races=300, against="amateur", tours=False)
    given = parser.parse_args()

    numbers = race_numbers(given)
    stages: list[tuple[Result, Gains]] = []
    with ProcessPoolExecutor(given.jobs) as pool, refusing(parser):
        for stage in pool.map(partial(compared, given), numbers):
            stages.append(stage)
            if len(stages) % PROGRESS == 0 and len(stages) < len(numbers):
                print("So far:", report(given, stages), file=sys.stderr)
    print(report(given, stages))


if __name__ == "__main__":
    main()
