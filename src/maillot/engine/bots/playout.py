"""Whole games ridden by bots, without leaving compiled code."""

from maillot.engine.bots.simple import Bot
from maillot.engine.core.tour import Tour


def ride_out(tour: Tour, bots: list[Bot]) -> None:
    """Play to the end, with one bot for each seat."""
    while not tour.over:
        tour.act(bots[tour.race.mover.seat].choose(tour))
