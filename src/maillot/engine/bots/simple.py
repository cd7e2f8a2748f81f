"""The bots that do not look ahead."""

from maillot.engine.core.actions import Action
from maillot.engine.core.generator import Generator
from maillot.engine.core.tactics import Tactics
from maillot.engine.core.tour import Tour
from maillot.engine.registry import box_of


class Bot:
    def choose(self, tour: Tour) -> Action:
        """One of the open decision's actions."""
        raise NotImplementedError


class RandomBot(Bot):
    def __init__(self, seed: int) -> None:
        self._generator = Generator(seed)

    def choose(self, tour: Tour) -> Action:
        options = tour.race.options
        return options[self._generator.below(len(options))]


class ClubBot(Bot):
    def __init__(self, tactics: Tactics | None = None) -> None:
        self._tactics = tactics  # other habits than the game's own, while they are being fitted

    def choose(self, tour: Tour) -> Action:
        return (box_of(tour).tactics if self._tactics is None else self._tactics).club_move(tour.race)
