"""The bots that do not look ahead."""

from maillot.engine.core.actions import Action
from maillot.engine.core.generator import Generator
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


class AmateurBot(Bot):
    def choose(self, tour: Tour) -> Action:
        return box_of(tour).tactics.amateur_move(tour.race)
