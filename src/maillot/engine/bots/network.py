"""A small neural network with whole-number weights, which scores several rows that share some inputs.

A row is an option or a rider. It has two layers of rectified units, and its inputs run from 0 to 255.

The weights are little-endian 32-bit numbers. First come five sizes: shared inputs, a row's inputs, the
units of each layer, and outputs. Then come each layer's weights, input by input, followed by its biases.
"""

from __future__ import annotations

from typing import Final

from maillot.engine.bots._kernel import load, scores

# What 1.0 is in each part. With the limits below, no sum can overflow 32 bits.
FIRST_WEIGHT: Final = 1 << 14
ACTIVATION: Final = 1 << 7
LATER_WEIGHT: Final = 1 << 10
OUTPUT: Final = ACTIVATION * LATER_WEIGHT
TOP_FIRST_WEIGHT: Final = 30_000
TOP_LATER_WEIGHT: Final = 6_000
TOP_ACTIVATION: Final = 2047


class Network:
    def __init__(self, weights: bytes) -> None:
        self.weights = weights
        self._loaded: object = load(weights)

    def scores(self, shared: list[list[int]], rows: list[list[int]]) -> list[int]:
        """The outputs for each row, one after another, in units of 1 / OUTPUT."""
        return scores(self._loaded, shared, rows)  # type: ignore[arg-type]  # opaque once compiled


class Networks:
    """All that a bot has learnt about one edition of a game."""

    def __init__(self, policy: Network, value: Network) -> None:
        self.policy = policy
        self.value = value
