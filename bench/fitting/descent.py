"""Gradient descent for the engine's networks, which have one layer of rectified units."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Loss = Callable[[Array, Array], tuple[float, Array]]
"""From the scores of a batch and its examples' numbers: the loss, and its gradient for each score."""


class Schedule(NamedTuple):
    units: int
    first_spread: float
    epochs: int
    batch: int
    rate: float
    decay: float


def train(rows: Array, loss: Loss, schedule: Schedule, seed: int) -> list[list[float]]:
    """Adam, with a falling rate. Prints the loss on examples that it does not train on."""
    rng = np.random.default_rng(seed)
    shapes = [(schedule.units, rows.shape[-1]), (schedule.units,)]
    weights: list[Array] = [
        rng.normal(0, schedule.first_spread, shape).astype(np.float32) for shape in shapes
    ]
    means, squares = [np.zeros_like(w) for w in weights], [np.ones_like(w) * 1e-4 for w in weights]
    held = len(rows) // 20
    for epoch in range(schedule.epochs):
        rate = schedule.rate * (1 - epoch / schedule.epochs) ** 1.5
        for batch in np.array_split(held + rng.permutation(len(rows) - held), len(rows) // schedule.batch):
            _, gradients = _gradients(weights, rows, loss, batch)
            for weight, mean, square, gradient in zip(weights, means, squares, gradients, strict=True):
                mean += 0.1 * (gradient + schedule.decay * weight - mean)
                square += 0.005 * (gradient**2 - square)
                weight -= rate * mean / (np.sqrt(square) + 1e-8)
    print(f"held-out loss {_gradients(weights, rows, loss, np.arange(held))[0]:.4f}")
    return [[round(weight, 3) for weight in unit] for unit in np.column_stack(weights).tolist()]


def _gradients(weights: list[Array], rows: Array, loss: Loss, batch: Array) -> tuple[float, list[Array]]:
    hidden, outer = weights
    flat = rows[batch].reshape(-1, rows.shape[-1])
    units = np.maximum(flat @ hidden.T, 0)
    value, pull = loss(units @ outer, batch)
    return value, [(pull[:, None] * outer * (units > 0)).T @ flat, pull @ units]
