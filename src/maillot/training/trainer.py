"""The training loop: ride a batch of races among mixed company, and take one step on each network."""

import random
from collections import defaultdict, deque
from dataclasses import dataclass

import numpy as np

from maillot.engine.bots.experience import Batch
from maillot.engine.bots.model import Model, is_learnt
from maillot.engine.bots.network import Network, Networks
from maillot.engine.bots.rollout import Riding
from maillot.engine.bots.scripts import Script
from maillot.engine.bots.weights import BadWeights
from maillot.engine.core.box import Box
from maillot.engine.core.chance import GameChance
from maillot.engine.core.road_race import RoadRace
from maillot.training import losses, roads
from maillot.training.mlp import Mlp

BATCH = 16  # races for each step
_SMOOTHING = 0.7
_WARM_UP = 4000  # races at the start, in which the learner watches the amateur ride
_POOL = 300  # starts of each kind, single stages and stages of tours
_TOURS = 0.35  # share of the races
_SELF_EVERY = 10_000  # races between the earlier selves that are kept to spar with
_REMEMBERED = 600  # batches that may be learnt from again

Entrant = Networks | Script | None  # None is the amateur


@dataclass(frozen=True)
class Plan:
    races: int
    seed: int
    rate: float  # at the start; it falls to a twentieth
    searching: float
    rival: Networks | None = None  # train only to beat a table of these, to find their weak spots
    start: Networks | None = None  # improve on these, rather than learn from nothing
    edition: int | None = None  # ride only this one


class Trainer:
    def __init__(self, box: Box, plan: Plan, saved: tuple[int, dict[str, Mlp]] | None) -> None:
        self._box = box
        self._plan = plan
        self.ridden = saved[0] if saved else 0
        self._rng = random.Random(f"{plan.seed} {self.ridden}")
        self._pools: dict[bool, deque[RoadRace]] = {kind: deque(maxlen=_POOL) for kind in (False, True)}
        for for_time, pool in self._pools.items():
            while len(pool) < min(_POOL // 3, plan.races // 8 + 1):
                pool += roads.starts(box, self._rng, for_time, plan.edition)
        blank = _blank_networks(box, self._pools[False][0])
        _check_fit(plan.rival, blank, "the weights to beat")
        _check_fit(plan.start, blank, "the weights to start from")
        self.networks = saved[1] if saved else self._fresh_networks(blank)
        _check_fit(self._learner(), blank, "the weights in this run's checkpoint")
        self._selves: deque[Networks] = deque(maxlen=8)
        self._decisions: deque[losses.Examples] = deque(maxlen=_REMEMBERED)
        self._rounds: deque[losses.Examples] = deque(maxlen=_REMEMBERED)
        self.figures: dict[str, list[float]] = defaultdict(list)  # since they were last cleared

    def _fresh_networks(self, blank: Networks) -> dict[str, Mlp]:
        """Amateurs' races show the networks the usual range of each feature."""
        rng = np.random.default_rng(self._plan.seed)
        tactics = self._box.tactics
        batch = Batch(_SMOOTHING, self._plan.searching, self._plan.seed)
        for race in [*self._pools[False], *self._pools[True]]:
            batch.ride(race, Model(blank, tactics, race), Riding(tactics, [None] * race.seats), [0])
        decisions, rounds = losses.decisions(batch), losses.rounds(batch)
        policy = Mlp.fresh(decisions.shared, decisions.rows, 1, rng)
        value = Mlp.fresh(rounds.shared, rounds.rows, 2, rng)
        if start := self._plan.start:
            policy.adopt(start.policy.weights)
            value.adopt(start.value.weights)
        return {"policy": policy, "value": value}

    def _learner(self) -> Networks:
        return Networks(Network(self.networks["policy"].export()), Network(self.networks["value"].export()))

    def step(self) -> None:
        rng = self._rng
        policy, value = self.networks["policy"], self.networks["value"]
        learner = self._learner()
        if not self._selves or self.ridden % _SELF_EVERY < BATCH:
            self._selves.append(Networks(learner.policy, learner.value))
        batch = Batch(_SMOOTHING, self._plan.searching, rng.getrandbits(32))
        for _ in range(BATCH):
            self._ride(batch, learner)
        self.ridden += BATCH

        rate = self._plan.rate * (0.05 + 0.95 * max(0.0, 1 - self.ridden / self._plan.races))
        if batch.positions:
            self._decisions.append(losses.decisions(batch))
            decisions = losses.joined([self._decisions[-1], *rng.choices(self._decisions, k=3)])
            self.figures["policy loss"].append(losses.improve_policy(policy, decisions, rate))
        self._rounds.append(losses.rounds(batch))
        rounds = losses.joined([self._rounds[-1], rng.choice(self._rounds)])
        self.figures["value loss"].append(losses.improve_value(value, rounds, rate))
        self.figures["searches a race"].append(len(batch.positions) / BATCH)
        if rng.random() < 0.3:
            for_time = rng.random() < 0.12
            self._pools[for_time] += roads.starts(self._box, rng, for_time, self._plan.edition)

    def _ride(self, batch: Batch, learner: Networks) -> None:
        tactics = self._box.tactics
        for_time = self._rng.random() < _TOURS
        race = self._rng.choice(self._pools[for_time])
        company, entrants = self._company(learner, race.seats)
        self._rng.shuffle(entrants)
        model = Model(learner, tactics, race)
        learners = [seat for seat, each in enumerate(entrants) if each is learner]
        drivers: list[Model | Script | None] = [
            (model if each is learner else Model(each, tactics, race)) if isinstance(each, Networks) else each
            for each in entrants
        ]
        is_watching = self.ridden < _WARM_UP and self._plan.start is None
        riding = Riding(tactics, [None] * race.seats if is_watching else drivers)
        chances = batch.ride(race, model, riding, learners)
        if company and not is_watching:
            fair = model.goals.team_chances[learners[0]] if for_time else 1 / race.seats
            name = f"{'tour' if for_time else 'stage'} edge on {company}"
            self.figures[name].append(chances[learners[0]] - fair)

    def _company(self, learner: Networks, seats: int) -> tuple[str, list[Entrant]]:
        """Who rides, and a name for them if the learner is alone among equals."""
        rng = self._rng
        if self._plan.rival is not None:
            return "the rival", [learner, *[self._plan.rival] * (seats - 1)]
        draw = rng.random()
        if draw < 0.5:
            return "amateurs", [learner, *[None] * (seats - 1)]
        if draw < 0.65:
            return "", [learner, learner, *[None] * (seats - 2)]
        if draw < 0.88:
            return "", [learner] * seats
        script = Script(rng.random(), wheelsucker=rng.random() < 0.2)
        others: list[Entrant] = [learner, None, script, script, rng.choice(self._selves)]
        return "", [learner, *rng.choices(others, k=seats - 1)]


def _check_fit(networks: Networks | None, blank: Networks, name: str) -> None:
    if networks is not None and _input_sizes(networks) != _input_sizes(blank):
        raise BadWeights(f"{name} do not fit this game's features. Are they another game's?")


def _input_sizes(networks: Networks) -> list[bytes]:
    """The first two numbers of each network: the sizes of its shared features and of a row."""
    return [networks.policy.weights[:8], networks.value.weights[:8]]


def _blank_networks(box: Box, start: RoadRace) -> Networks:
    """Networks of zeros, of the sizes that this game's features call for."""
    race = start.copy(GameChance(0), start.log)
    assert isinstance(race, RoadRace)
    while not is_learnt(race):
        race.act(box.tactics.amateur_move(race))
    model = Model(Networks(_zeros(1, 1, 1), _zeros(1, 1, 2)), box.tactics, race)
    _, shared, rows = model.features(race)
    contenders = model.contenders(race, 0)
    return Networks(
        _zeros(sum(map(len, shared)), len(rows[0]), 1),
        _zeros(sum(map(len, contenders.shared)), sum(map(len, contenders.rows)) // len(contenders.riders), 2),
    )


def _zeros(shared: int, row: int, outputs: int) -> Network:
    """With one unit in each layer."""
    weights = [0] * (shared + row + 3 + 2 * outputs)
    return Network(np.array([shared, row, 1, 1, outputs, *weights], "<i4").tobytes())
