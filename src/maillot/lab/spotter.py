"""Notes who is in front at set points of each stage, without the cost of an event log."""

from math import ceil

from maillot.engine.bots.playout import ride_until
from maillot.engine.bots.simple import Bot
from maillot.engine.core.groups import breakaway
from maillot.engine.core.race import Race
from maillot.engine.core.road_race import RoadRace
from maillot.engine.core.tour import Tour


class Sighting:
    """A stage, as it stood at the start of the first round in which the leader was that far along."""

    def __init__(self, race: Race) -> None:
        self.race = race
        self.break_at_halfway: list[int] | None = None  # empty if there was none
        self.leader_at_three_quarters: int | None = None

    def look(self, race: RoadRace) -> None:
        if race.finishers and race.riders[race.finishers[0]].last_round < race.round:
            return
        quarters = 4 * race.order[0].began // race.course.length
        if quarters >= 2 and self.break_at_halfway is None:
            self.break_at_halfway = [rider.id for rider in breakaway(race)]
        if quarters >= 3 and self.leader_at_three_quarters is None:
            self.leader_at_three_quarters = race.order[0].id


class Spotter:
    def __init__(self) -> None:
        self.stages: dict[int, Sighting] = {}  # a stage that offered nobody a choice is never seen
        self._stage = -1
        self._round = 0

    def look(self, tour: Tour) -> None:
        """Call it at every decision, or at least at those that begin a round of interest."""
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
