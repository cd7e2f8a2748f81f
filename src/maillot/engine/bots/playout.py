"""Whole games ridden by bots, without leaving compiled code."""

from maillot.engine.bots.simple import Bot
from maillot.engine.core.road_race import RoadRace
from maillot.engine.core.tour import Tour


def ride_out(tour: Tour, bots: list[Bot]) -> None:
    """Play to the end, with one bot for each seat."""
    while not tour.over:
        tour.act(bots[tour.race.mover.seat].choose(tour))


def ride_until(tour: Tour, bots: list[Bot], space: int) -> None:
    """Play on until a round begins with the leader at `space` or beyond, or the stage is over.

    It stops at that round's first decision; each rider's `began` says where he was as the round began.
    """
    race = tour.race
    while not race.over and not (isinstance(race, RoadRace) and race.round and race.order[0].began >= space):
        tour.act(bots[race.mover.seat].choose(tour))
