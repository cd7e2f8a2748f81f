"""After a stage: each team's chances over the race, the moments that decided it, and the players' choices."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from typing_extensions import TypedDict

from maillot.engine import COMPILED
from maillot.engine.bots.paired import Mean, difference
from maillot.engine.bots.policy import preferences
from maillot.engine.core.actions import RIDE, Action
from maillot.files.shapes import Record
from maillot.lab import moments, valuation
from maillot.lab.moments import TurningPoint
from maillot.lab.stage_replay import StageReplay
from maillot.lab.statistics import Z
from maillot.lab.verdicts import Verdict, verdict

# The work is counted in rider moves and not in seconds, so that a seed always gives the same review.
BUDGET = 200_000 if COMPILED else 8_000
ESTIMATES = 90  # about how many a review makes: along the race, in the search, and at each moment
FEWEST_ROLLOUTS, MOST_ROLLOUTS = 3, 300
MOST_MOMENTS = 6
MOST_RIVALS = 3
SMALLEST_SWING = 0.05


class ChancePoint(TypedDict):
    move: int
    round: int
    chances: list[float]


class Review(TypedDict):
    stage: int
    name: str
    teams: list[str]
    winner: int | None
    points: list[ChancePoint]
    moments: list[TurningPoint]
    players: list[Verdict]


def review(
    record: Record, stage: int, chosen: Mapping[int, Sequence[int]] | None = None, seed: int = 0
) -> Review:
    """Chances are of winning this stage, if the policy rode for everybody from there on.

    `chosen` has the numbers of the moves that people chose, by seat. Each of those seats gets a verdict.
    """
    race = StageReplay(record, stage)
    odds = Odds(race, seed)
    stretches = sorted(pairwise(race.landmarks), key=lambda ends: -odds.shift(*ends))
    turning_points = race.ridden(odds.turning_point(*ends) for ends in stretches[:MOST_MOMENTS])
    found = [moment for move in turning_points for moment in (odds.choice(move), odds.luck(move)) if moment]
    biggest = sorted(found, key=lambda moment: -abs(moment["swing"]))[:MOST_MOMENTS]
    plotted = {*race.landmarks, *(moment["move"] + step for moment in biggest for step in (0, 1))}
    verdicts = (verdict(race, seat, moves, seed) for seat, moves in sorted((chosen or {}).items()))
    return {
        "stage": stage,
        "name": race.name,
        "teams": race.teams,
        "winner": race.winner,
        "points": [
            {"move": move, "round": race.round(move), "chances": odds.at(move)} for move in sorted(plotted)
        ],
        "moments": sorted(biggest, key=lambda moment: (moment["move"], moment["cause"])),
        "players": [each for each in verdicts if each],
    }


class Odds:
    """Estimates at any move of one stage, each made once."""

    def __init__(self, race: StageReplay, seed: int) -> None:
        self.race = race
        self.seed = seed
        length = valuation.rollout_moves(race.position(race.landmarks[0]), race.rider_moves)
        self.rollouts = max(FEWEST_ROLLOUTS, min(BUDGET // (ESTIMATES * length), MOST_ROLLOUTS))
        self._known: dict[tuple[int, str], list[list[float]]] = {}

    def at(self, move: int) -> list[float]:
        return [sum(team) / self.rollouts for team in self._before(move)]

    def shift(self, earlier: int, later: int) -> float:
        """The most that any team's chance changed between two moves."""
        return max(abs(new - old) for old, new in zip(self.at(earlier), self.at(later), strict=True))

    def turning_point(self, first: int, last: int) -> int:
        """The move at which a stretch changed most, found by halving it."""
        while last - first > 1:
            middle = (first + last) // 2
            first, last = max((first, middle), (middle, last), key=lambda ends: self.shift(*ends))
        return first

    def choice(self, move: int) -> TurningPoint | None:
        """What the option taken was worth, against the best of the others. Routine is not remarked on."""
        tour, action = self.race.position(move), self.race.action(move)
        spends = tour.race.options[0] is RIDE and action is not RIDE
        if not spends and action == valuation.expected(tour):
            return None
        liking = dict(zip(tour.race.options, preferences(tour), strict=True))
        others = sorted((each for each in liking if each != action), key=lambda each: -liking[each])
        seat = tour.race.mover.seat
        rival = max(others[:MOST_RIVALS], key=lambda other: sum(self._after(move, other)[seat]))
        taken, missed = self._after(move, action)[seat], self._after(move, rival)[seat]
        if not _matters(difference(taken, missed)):
            return None
        return moments.choice(self.race, move, rival, sum(missed) / self.rollouts, sum(taken) / self.rollouts)

    def luck(self, move: int) -> TurningPoint | None:
        """What the luck after the choice changed, for the team that it changed most."""
        strokes = moments.strokes(self.race, move)
        if not strokes:
            return None
        expected, after = self._after(move, self.race.action(move)), self._before(move + 1)
        swings = {seat: difference(after[seat], expected[seat]) for seat in strokes}
        seat = max(swings, key=lambda seat: abs(swings[seat].value))
        if not _matters(swings[seat]):
            return None
        # One move can take in several riders' luck, and a team may lose by a rival's.
        swing = swings[seat].value
        rival = min(swings, key=lambda other: swings[other].value * swing)
        told = [seat, rival] if rival != seat and abs(swings[rival].value) > abs(swing) / 2 else [seat]
        now = self.at(move + 1)[seat]
        return moments.luck(self.race, move, [strokes[each] for each in told], now - swing, now)

    def _before(self, move: int) -> list[list[float]]:
        """Each seat's chance in each rollout."""
        move = max(move, self.race.first_ridden)
        if move == self.race.landmarks[-1]:
            return [[float(seat == self.race.winner)] * self.rollouts for seat in range(len(self.race.teams))]
        if (move, "") not in self._known:
            self._known[move, ""] = self._after(move, valuation.expected(self.race.position(move)))
        return self._known[move, ""]

    def _after(self, move: int, action: Action) -> list[list[float]]:
        if (move, action.id) not in self._known:
            found = valuation.rollouts(self.race.position(move), action, "stage", self.seed, self.rollouts)
            self._known[move, action.id] = [list(team) for team in zip(*found, strict=True)]
        return self._known[move, action.id]


def _matters(swing: Mean) -> bool:
    """Whether it is large, and more than the noise of its estimate."""
    return abs(swing.value) >= max(SMALLEST_SWING, Z * swing.error)
