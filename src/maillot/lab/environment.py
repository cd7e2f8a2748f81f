"""A game as a PettingZoo environment, in which the teams act in turn."""

from collections.abc import Mapping
from operator import index
from typing import Any, ClassVar, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from maillot.api.arguments import as_seed
from maillot.api.game import Game
from maillot.engine.core.actions import Action, IllegalAction
from maillot.engine.core.shapes import GameSetup
from maillot.engine.registry import lay_out, start
from maillot.files.errors import BadInput, unknown
from maillot.files.setups import find_setup
from maillot.files.text import PathLike
from maillot.lab.observation import Observer
from maillot.lab.seeds import derive_seed

RENDER_MODES = ["ansi"]


def env(
    game: str,
    *,
    tour: PathLike | None = None,
    stage: PathLike | None = None,
    teams: int | None = None,
    riders: int | None = None,
    options: Mapping[str, object] | None = None,
    rules: PathLike | Mapping[str, object] | None = None,
    render_mode: str | None = None,
) -> AECEnv:
    """An environment for the game that `maillot.new_game` would start with these arguments."""
    setup = find_setup(game, tour=tour, stage=stage, teams=teams, riders=riders, options=options, rules=rules)
    return OrderEnforcingWrapper(RaceEnv(setup, render_mode))


class RaceEnv(AECEnv):  # type: ignore[misc]  # PettingZoo ships no types
    """The winner's reward is 1 and the others share -1. Nothing is paid before the end."""

    metadata: ClassVar = {"name": "maillot_v0", "render_modes": RENDER_MODES, "is_parallelizable": False}

    def __init__(self, setup: GameSetup, render_mode: str | None) -> None:
        super().__init__()
        if render_mode not in (None, *RENDER_MODES):
            raise BadInput.at("", "render_mode", unknown("mode", render_mode, RENDER_MODES))
        self.render_mode = render_mode
        self._setup = lay_out(setup)
        self._observer = Observer(self._setup)
        self._seed = as_seed(None)
        self.action_names = self._observer.action_names
        self.possible_agents = [f"team_{seat}" for seat in range(self._setup.seats)]
        actions, features = len(self.action_names), self._observer.size
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-1, 1, (features,), np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, object] | None = None) -> None:
        """Start a new game. Without a seed, its chance follows from the last seed given."""
        self._seed = derive_seed(self._seed) if seed is None else as_seed(seed)
        self._tour = start(self._setup, self._seed, quiet=True)
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, object]] = {agent: {} for agent in self.agents}
        self._move_on()

    def observe(self, agent: str) -> dict[str, NDArray[np.float32 | np.int8]]:
        features, mask = self._observer.observe(self._tour, self.possible_agents.index(agent))
        return {
            "observation": np.array(features, np.float32).clip(-1, 1),
            "action_mask": np.array(mask, np.int8),
        }

    def step(self, action: SupportsIndex | Action | str | None) -> None:
        """Take an action by its number, or as a bot returns it. An illegal one raises and changes nothing."""
        if self._tour.over:
            self._was_dead_step(action)
            return
        self._tour.play(action if isinstance(action, Action | str) else self._numbered(action))
        self._move_on()

    def fork(self, seed: int | None = None) -> Game:
        """A copy of the game with fresh chance, to show to a bot or to save."""
        copy = self._tour.fork(0)
        copy.quiet = False
        return Game(copy).fork(seed)

    def render(self) -> str | None:
        if self.render_mode is None:
            return None
        view = self._tour.view()
        lines = [f"Stage {view['stage'] + 1}, round {view['round']}"]
        for rider in sorted(view["riders"], key=lambda rider: -rider["space"]):
            lines.append(f"{rider['space']:5}  team_{rider['seat']}  {rider['name']} ({rider['status']})")
        return "\n".join(lines)

    def close(self) -> None:
        """There is no window or file to release."""

    def _numbered(self, number: SupportsIndex | None) -> Action:
        assert self._tour.decision is not None
        legal = {self._observer.number(action.id): action for action in self._tour.decision.actions}
        try:
            return legal[index(number)]  # type: ignore[arg-type]
        except (KeyError, TypeError):
            raise IllegalAction(
                f"action {number} is not legal now; the mask allows {sorted(legal)}"
            ) from None

    def _move_on(self) -> None:
        tour = self._tour
        self.terminations = dict.fromkeys(self.agents, tour.over)
        if tour.decision is not None:
            self.agent_selection = self.agents[tour.decision.seat]
        elif tour.winner is not None:
            self.rewards = dict.fromkeys(self.agents, -1 / (len(self.agents) - 1))
            self.rewards[self.agents[tour.winner]] = 1.0
            self._accumulate_rewards()
