"""The race that a league rides, and each member's copy of it."""

from typing import NamedTuple

from maillot.engine.core.shapes import GameSetup, StandingsView
from maillot.engine.core.tour import Tour
from maillot.engine.registry import start
from maillot.files import catalogue
from maillot.server.leagues.model import Member, Score


class Race(NamedTuple):
    """As it stands before the start, with the game's own names in the member's seat."""

    tour: Tour
    standings: StandingsView

    @classmethod
    def of(cls, setup: GameSetup) -> "Race":
        tour = start(setup, 0, quiet=True)
        return cls(tour, tour.standings())

    @property
    def setup(self) -> GameSetup:
        return self.tour.setup.data

    def blank_scores(self) -> list[Score]:
        tables = self.standings["classifications"]
        return [Score(id=each["id"], unit=each["unit"], jersey=each["jersey"], value=None) for each in tables]

    def tour_of(self, member: Member) -> GameSetup:
        rivals = self.setup["teams"][1:]
        return {**self.setup, "teams": [{"name": member.team, "riders": member.riders}, *rivals]}

    def one_day_of(self, member: Member, stage: int) -> GameSetup:
        setup = self.tour_of(member)
        alone = setup["stages"][stage]
        options = {**setup["options"], **dict.fromkeys(catalogue.settings(setup["game"])["openers"], False)}
        return {**setup, "title": alone["name"], "stages": [alone], "openers": 0, "options": options}
