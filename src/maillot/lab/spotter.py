"""Notes who is in front at set points of each stage, without the cost of an event log."""

from math import ceil

from maillot.engine.bots.playout import ride_until
from maillot.engine.bots.simple import Bot
from maillot.engine.core.race import Race
from maillot.engine.core.road_race import RoadRace
from maillot.engine.core.tour import Tour


def front_group(race: RoadRace) -> list[int]:
    """As the round began, the leader first. It ends at the first gap that no wheel reaches across."""
    order = race.order
    size = 1
    while size < len(order) and order[size - 1].began - order[size].began <= race.course.reach:
        size += 1
    return [rider.id for rider in order[:size]]


class Sighting:
    """A stage, with its front group at the start of the first round in which the leader is that far."""

    def __init__(self, race: Race) -> None:
        self.race = race
        self.halfway: list[int] = []
        self.three_quarters: list[int] = []

    def look(self, race: RoadRace) -> None:
        if race.finishers and race.riders[race.finishers[0]].last_round < race.round:
            return
        quarters = 4 * race.order[0].began // race.course.length
        if quarters >= 2 and not self.halfway:
            self.halfway = front_group(race)
        if quarters >= 3 and not self.three_quarters:
            self.three_quarters = front_group(race)


class Spotter:
    def __init__(self) -> None:
        self.stages: dict[int, Sighting] = {}  # a stage that offered nobody a choice is never seen
        self._stage = -1
        self._round = 0

    def look(self, tour: Tour) -> None:
        """Call it at every decision."""
        race = tour.race
        if tour.stage != self._stage:
            self._stage = tour.stage
            self._round = 0
            self.stages[tour.stage] = Sighting(race)
        if race.round != self._round:
            self._round = race.round
            if isinstance(race, RoadRace):
                self.stages[tour.stage].look(race)

    def ride_out(self, tour: Tour, bots: list[Bot]) -> None:
        """Watch bots play to the end, leaving compiled code only where there is something to see."""
        while not tour.over:
            race = tour.race
            self.look(tour)
            for quarters in (2, 3):
                ride_until(tour, bots, ceil(race.course.length * quarters / 4))
                if not race.over:
                    self.look(tour)
            if not race.over:
                ride_until(tour, bots, race.course.length + 1)
