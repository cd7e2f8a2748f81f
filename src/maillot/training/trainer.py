"""The training loop: ride a batch of races among mixed company, and take one step on each network."""

import random
from collections import defaultdict, deque
from dataclasses import dataclass

import numpy as np

from maillot.engine.bots.experience import Batch, Entrant
from maillot.engine.bots.model import Model, is_learnt
from maillot.engine.bots.network import Network, Networks
from maillot.engine.bots.scripts import Script
from maillot.engine.core.box import Box
from maillot.engine.core.chance import GameChance
from maillot.engine.core.road_race import RoadRace
from maillot.training import losses, roads
from maillot.training.mlp import Mlp

BATCH = 32  # races for each step
_SMOOTHING = 0.6
_IMITATION = 3000  # races at the start, in which the policy copies the amateur and the value warms up
_POOL = 300  # starts of each kind, single stages and stages of tours
_TOURS = 0.35  # share of the races
_SELF_EVERY = 20_000  # races between the earlier selves that are kept to spar with


@dataclass(frozen=True)
class Plan:
    races: int
    seed: int
    rate: float  # at the start; it falls to a twentieth
    leash: float  # at the start; it falls to a third
    rival: Networks | None = None  # train only to beat a table of these, to find their weak spots


class Trainer:
    def __init__(self, box: Box, plan: Plan, saved: tuple[int, dict[str, Mlp]] | None) -> None:
        self._box = box
        self._plan = plan
        self.ridden = saved[0] if saved else 0
        self._rng = random.Random(f"{plan.seed} {self.ridden}")
        self._pools: dict[bool, deque[RoadRace]] = {kind: deque(maxlen=_POOL) for kind in (False, True)}
        for for_time, pool in self._pools.items():
            while len(pool) < min(_POOL, plan.races // 8 + 1):
                pool += roads.starts(box, self._rng, for_time)
        self.networks = saved[1] if saved else self._fresh_networks()
        self._selves: deque[Networks] = deque(maxlen=8)
        self.figures: dict[str, list[float]] = defaultdict(list)  # since they were last cleared

    def _fresh_networks(self) -> dict[str, Mlp]:
        """Amateurs' races show the networks the usual range of each feature."""
        rng = np.random.default_rng(self._plan.seed)
        blank = _blank_networks(self._box, self._pools[False][0])
        batch = Batch(blank, self._box.tactics, _SMOOTHING, self._plan.seed)
        for pool in self._pools.values():
            for race in list(pool)[:100]:
                batch.ride(race, [blank] + [None] * (race.seats - 1))
        return {
            "policy": Mlp.fresh(*losses.policy_inputs(batch)[:2], outputs=1, rng=rng),
            "value": Mlp.fresh(*losses.value_inputs(batch)[:2], outputs=2, rng=rng),
        }

    def step(self) -> None:
        policy, value = self.networks["policy"], self.networks["value"]
        learner = Networks(Network(policy.export()), Network(value.export()))
        if not self._selves or self.ridden % _SELF_EVERY < BATCH:
            self._selves.append(Networks(learner.policy, learner.value))
        imitate = self.ridden < _IMITATION
        batch = Batch(learner, self._box.tactics, 0.9 if imitate else _SMOOTHING, self._rng.getrandbits(32))
        for _ in range(BATCH):
            self._ride(batch, learner)
        self.ridden += BATCH
        to_do = max(0.0, 1 - self.ridden / self._plan.races)
        rate = self._plan.rate * (0.05 + 0.95 * to_do)
        leash = self._plan.leash * (1 + 2 * to_do) / 3
        self.figures["entropy"].append(losses.improve_policy(policy, batch, rate, leash, imitate))
        self.figures["value loss"].append(losses.improve_value(value, batch, rate))
        for_time = self._rng.random() < 0.07
        self._pools[for_time] += roads.starts(self._box, self._rng, for_time)

    def _ride(self, batch: Batch, learner: Networks) -> None:
        for_time = self._rng.random() < _TOURS
        race = self._rng.choice(self._pools[for_time])
        company, entrants = self._company(learner, race.seats)
        self._rng.shuffle(entrants)
        chances = batch.ride(race, entrants)
        if company:
            seat = entrants.index(learner)
            before = Model(learner, self._box.tactics, race).goals.team_chances[seat]
            gain = chances[seat] - (before if for_time else 1 / race.seats)
            self.figures[f"{'tour' if for_time else 'stage'} edge on {company}"].append(gain)

    def _company(self, learner: Networks, seats: int) -> tuple[str, list[Entrant]]:
        """Who rides, and a name for them if the learner is alone among equals."""
        rng = self._rng
        if self._plan.rival is not None:
            return "the rival", [learner, *[self._plan.rival] * (seats - 1)]
        draw = rng.random()
        if draw < 0.3:
            return "amateurs", [learner, *[None] * (seats - 1)]
        if draw < 0.55:
            return "", [learner, learner, *[None] * (seats - 2)]
        if draw < 0.85:
            return "", [learner] * seats
        script = Script(rng.random(), wheelsucker=rng.random() < 0.2)
        others: list[Entrant] = [learner, None, script, script, rng.choice(self._selves)]
        return "", [learner, *rng.choices(others, k=seats - 1)]


def _blank_networks(box: Box, start: RoadRace) -> Networks:
    """Networks of zeros, of the sizes that this game's features call for."""
    race = start.copy(GameChance(0), start.log)
    assert isinstance(race, RoadRace)
    while not is_learnt(race):
        race.act(box.tactics.club_move(race))
    model = Model(Networks(_zeros(1, 1, 1), _zeros(1, 1, 2)), box.tactics, race)
    options, shared, rows = model.features(race)
    contenders = model.contenders(race, 0)
    return Networks(
        _zeros(len(shared), len(rows) // len(options), 1),
        _zeros(len(contenders.shared), len(contenders.rows) // len(contenders.riders), 2),
    )


def _zeros(shared: int, row: int, outputs: int) -> Network:
    """With one unit in each layer."""
    weights = [0] * (shared + row + 3 + 2 * outputs)
    return Network(np.array([shared, row, 1, 1, outputs, *weights], "<i4").tobytes())
