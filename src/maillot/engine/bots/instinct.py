"""A better first thought than the club's, from small networks fitted to many searches by `bench/fit.py`."""

from __future__ import annotations

from maillot.engine.bots.network import Network
from maillot.engine.core.actions import Action
from maillot.engine.core.road_race import RoadRace
from maillot.engine.core.tactics import Tactics


class Instinct:
    """Where a game has fitted none, it is the club's."""

    def __init__(self, tactics: Tactics, for_time: bool) -> None:
        self.tactics = tactics
        self._networks: dict[str, Network] = {}
        for name, units in tactics.weights.items():
            mode, _, question = name.partition(" ")
            if question and mode == ("tour" if for_time else "stage"):
                self._networks[question] = Network(units)

    def move(self, race: RoadRace) -> Action:
        usual = self.tactics.club_move(race)
        if not self._has_a_say(race, usual):
            return usual
        hunches = self._scores(race, usual)
        return race.options[hunches.index(max(hunches))]

    def hunches(self, race: RoadRace) -> list[float]:
        """For each option, about the log odds that it beats the first."""
        usual = self.tactics.club_move(race)
        return self._scores(race, usual) if self._has_a_say(race, usual) else [0.0] * len(race.options)

    def features(self, race: RoadRace, usual: Action) -> list[list[float]]:
        """The game's own rows, with the club's opinion."""
        rows = self.tactics.describe_options(race)
        for index, row in enumerate(rows):
            row.append(float(usual is race.options[index + 1]))
            row.append(float(usual is race.options[0]))
        return rows

    def _has_a_say(self, race: RoadRace, usual: Action) -> bool:
        return race.question in self._networks and self.tactics.calls_for_instinct(race, usual)

    def _scores(self, race: RoadRace, usual: Action) -> list[float]:
        network = self._networks[race.question]
        scores = [0.0]
        for row in self.features(race, usual):
            scores.append(network.score(row))
        return scores
