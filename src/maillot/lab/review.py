"""After a stage: each team's chances over the race, and the moments that decided it."""

from itertools import pairwise
from math import sqrt
from statistics import fmean

from maillot.engine import COMPILED
from maillot.engine.bots.coach import chances, hint
from maillot.engine.bots.roster import make_bot
from maillot.engine.core.data import Data
from maillot.engine.core.tour import Tour
from maillot.lab import moments
from maillot.lab.seeds import derive_seed
from maillot.lab.stage_replay import StageReplay
from maillot.lab.statistics import Z

# The work is counted in rider moves and not in seconds, so that a seed always gives the same review.
BUDGET = 3_500_000 if COMPILED else 350_000
ESTIMATES = 75  # about how many a review makes: along the race, in the search, and at each moment
FEWEST_ROLLOUTS, MOST_ROLLOUTS = 12, 600
MOST_POINTS = 28
MOST_MOMENTS = 6
SMALLEST_SWING = 0.05


def review(record: Data, stage: int, seed: int = 0) -> Data:
    """Chances are of winning this stage, if the club bot rode for everybody from there on."""
    race = StageReplay(record, stage, MOST_POINTS)
    odds = Odds(race, seed)
    stretches = sorted(pairwise(race.landmarks), key=lambda ends: -odds.shift(*ends))
    turning_points = [odds.turning_point(*ends) for ends in stretches[:MOST_MOMENTS]]
    found = [moment for move in turning_points for moment in (odds.choice(move), odds.luck(move)) if moment]
    biggest = sorted(found, key=lambda moment: -abs(moment["swing"]))[:MOST_MOMENTS]
    plotted = {*race.landmarks, *(moment["move"] + step for moment in biggest for step in (0, 1))}
    return {
        "stage": stage,
        "name": race.name,
        "teams": race.teams,
        "winner": race.winner,
        "points": [
            {"move": move, "round": race.round(move), "chances": odds.at(move)} for move in sorted(plotted)
        ],
        "moments": sorted(biggest, key=lambda moment: (moment["move"], moment["cause"])),
    }


class Odds:
    """Estimates at any move of one stage, each made once."""

    def __init__(self, race: StageReplay, seed: int) -> None:
        self.race = race
        self.seed = seed
        mean_rollout = max(race.rider_moves // 2, 1)
        self.rollouts = max(FEWEST_ROLLOUTS, min(BUDGET // (ESTIMATES * mean_rollout), MOST_ROLLOUTS))
        self._known: dict[int, list[float]] = {}

    def at(self, move: int) -> list[float]:
        if move not in self._known:
            self._known[move] = self._chances(self.race.position(move), self.seed, self.rollouts)
        return self._known[move]

    def shift(self, earlier: int, later: int) -> float:
        """The most that any team's chance changed between two moves."""
        return max(abs(new - old) for old, new in zip(self.at(earlier), self.at(later), strict=True))

    def turning_point(self, first: int, last: int) -> int:
        """The move at which a stretch changed most, found by halving it."""
        while last - first > 1:
            middle = (first + last) // 2
            first, last = max((first, middle), (middle, last), key=lambda ends: self.shift(*ends))
        return first

    def choice(self, move: int) -> Data | None:
        """What the option taken was worth, against the best of the others. Routine is not remarked on."""
        tour, action = self.race.position(move), self.race.action(move)
        spends = any(option["cost"] for option in tour.choices() if option["id"] == action)
        if not spends and self._is_expected(tour, action):
            return None
        worth = {option["action"]: option["stage"] for option in hint(tour, self.seed, self.rollouts)}
        taken = worth.pop(action)
        rival = max(worth, key=worth.__getitem__)
        if not self._matters(worth[rival], taken):
            return None
        return moments.choice(self.race, move, rival, worth[rival], taken)

    def luck(self, move: int) -> Data | None:
        """What the draws and throws after the choice changed, for the team that they changed most."""
        riders = moments.riders_in_luck(self.race, move)
        if not riders:
            return None
        expected, after = self._before_the_luck(move), self.at(move + 1)
        swings = {seat: after[seat] - expected[seat] for seat in riders}
        seat = max(swings, key=lambda seat: abs(swings[seat]))
        if not self._matters(expected[seat], after[seat]):
            return None
        # One move can take in several riders' luck, and a team may lose by a rival's.
        rival = min(swings, key=lambda other: swings[other] * swings[seat])
        told = {riders[seat], riders[rival]} if abs(swings[rival]) > abs(swings[seat]) / 2 else {riders[seat]}
        return moments.luck(self.race, move, riders[seat], told, expected[seat], after[seat])

    def _before_the_luck(self, move: int) -> list[float]:
        tour, action = self.race.position(move), self.race.action(move)
        if self._is_expected(tour, action):
            return self.at(move)
        samples = []
        for sample in range(self.rollouts):
            seed = derive_seed(self.seed, move, sample)
            fork = tour.fork(seed)
            fork.play(action)
            samples.append(self._chances(fork, seed, 1))
        return [fmean(seat) for seat in zip(*samples, strict=True)]

    def _is_expected(self, tour: Tour, action: str) -> bool:
        """Whether the chances before this move already took it for granted."""
        return make_bot("club", self.seed).choose(tour).id == action

    def _chances(self, tour: Tour, seed: int, rollouts: int) -> list[float]:
        if not self.race.has_ended(tour):
            return chances(tour, seed, rollouts)
        winner = self.race.winner_of(tour)
        return [float(seat == winner) for seat in range(len(self.race.teams))]

    def _matters(self, before: float, after: float) -> bool:
        """Whether a swing is large, and more than the noise of the two estimates."""
        noise = Z * sqrt((before * (1 - before) + after * (1 - after) + 1 / self.rollouts) / self.rollouts)
        return abs(after - before) >= max(SMALLEST_SWING, noise)
