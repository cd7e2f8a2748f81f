"""One layer of rectified units, laid out for the compiler."""

from __future__ import annotations


class _Eight:
    """A weight for each of eight units. Compiled, attributes are bare floats, which list items are not."""

    def __init__(self, weights: list[float]) -> None:
        self.a, self.b, self.c, self.d, self.e, self.f, self.g, self.h = weights


class Network:
    def __init__(self, units: list[list[float]]) -> None:
        """A row for each unit, in multiples of eight: a weight for each feature, then the unit's own."""
        self._blocks = [
            [_Eight([unit[index] for unit in units[first : first + 8]]) for index in range(len(units[0]))]
            for first in range(0, len(units), 8)
        ]

    def score(self, features: list[float]) -> float:
        score = 0.0
        for block in self._blocks:
            a = b = c = d = e = f = g = h = 0.0
            for index in range(len(features)):
                feature = features[index]
                weights = block[index]
                a += weights.a * feature
                b += weights.b * feature
                c += weights.c * feature
                d += weights.d * feature
                e += weights.e * feature
                f += weights.f * feature
                g += weights.g * feature
                h += weights.h * feature
            own = block[-1]
            score += own.a * max(a, 0.0) + own.b * max(b, 0.0) + own.c * max(c, 0.0) + own.d * max(d, 0.0)
            score += own.e * max(e, 0.0) + own.f * max(f, 0.0) + own.g * max(g, 0.0) + own.h * max(h, 0.0)
        return score
