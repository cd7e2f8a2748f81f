"""Shares and means with 95% intervals, in memory that does not grow with the races."""

from collections import Counter
from math import fsum, sqrt
from statistics import NormalDist

from maillot.lab.results import Histogram, WinShare

Z = NormalDist().inv_cdf(0.975)


def wilson(wins: int, races: int) -> list[float]:
    """The Wilson interval of a share, which stays honest with few races or no wins."""
    if not races:
        return [0.0, 1.0]
    centre = (wins + Z * Z / 2) / (races + Z * Z)
    half = Z * sqrt(wins * (races - wins) / races + Z * Z / 4) / (races + Z * Z)
    return [centre - half if wins else 0.0, centre + half if wins < races else 1.0]


def win_share(wins: int, races: int) -> WinShare:
    return {"wins": wins, "share": wins / races if races else 0.0, "interval": wilson(wins, races)}


class Sample:
    """How often each value of a figure occurred. The figures of a race have few possible values."""

    def __init__(self) -> None:
        self.counts: Counter[float] = Counter()

    @property
    def size(self) -> int:
        return self.counts.total()

    @property
    def mean(self) -> float:
        return fsum(value * count for value, count in self.counts.items()) / max(self.size, 1)

    @property
    def margin(self) -> float:
        """Half the width of the mean's interval."""
        mean, size = self.mean, self.size
        if size < 2:
            return 0.0
        squares = fsum((value - mean) ** 2 * count for value, count in self.counts.items())
        return Z * sqrt(squares / (size - 1) / size)

    def add(self, value: float) -> None:
        self.counts[value] += 1

    def percentile(self, percent: int) -> float:
        needed = self.size * percent / 100
        for value, count in sorted(self.counts.items()):
            needed -= count
            if needed <= 0:
                return value
        return 0

    def histogram(self) -> Histogram:
        """The mean, the range that holds nine values in ten, and how often each value occurred."""
        counts = [[value, count] for value, count in sorted(self.counts.items())]
        return {"mean": self.mean, "low": self.percentile(5), "high": self.percentile(95), "counts": counts}
