"""Running means, for comparing options over the same samples."""

import math


class Mean:
    def __init__(self) -> None:
        self.count = 0
        self._sum = 0.0
        self._squares = 0.0

    def add(self, value: float) -> None:
        self.count += 1
        self._sum += value
        self._squares += value * value

    @property
    def value(self) -> float:
        return self._sum / self.count

    @property
    def error(self) -> float:
        """The standard error of the mean."""
        variance = max(0.0, self._squares / self.count - self.value * self.value)
        return math.sqrt(variance / max(1, self.count - 1))


def difference(these: list[float], those: list[float]) -> Mean:
    mean = Mean()
    for index in range(len(these)):
        mean.add(these[index] - those[index])
    return mean
