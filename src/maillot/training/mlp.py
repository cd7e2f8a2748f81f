"""The engine's network in floating point, with gradients and Adam, and its export as whole numbers."""

import numpy as np
from numpy.typing import NDArray

from maillot.engine.bots import network
from maillot.engine.bots.weights import BadWeights

Floats = NDArray[np.float32]
Counts = NDArray[np.intp]

_FIRST_UNITS = 96
_SECOND_UNITS = 32
_LEAST_SPREAD = 14.0  # so that a feature that seldom varies is not blown up
_TOP_ACTIVATION = network.TOP_ACTIVATION / network.ACTIVATION
_HEADER = 20  # bytes, for the five sizes
_PARAMETERS = {  # in their exported order, with what 1.0 is there
    "shared": network.FIRST_WEIGHT,
    "row": network.FIRST_WEIGHT,
    "first_bias": network.FIRST_WEIGHT,
    "second": network.LATER_WEIGHT,
    "second_bias": network.OUTPUT,
    "output": network.LATER_WEIGHT,
    "output_bias": network.OUTPUT,
}
_DECAY = 0.003


class Mlp:
    """`arrays` holds all its state, so saving that is a checkpoint."""

    def __init__(self, arrays: dict[str, Floats]) -> None:
        self.arrays = arrays

    @classmethod
    def fresh(cls, shared: Floats, rows: Floats, outputs: int, rng: np.random.Generator) -> "Mlp":
        """Inputs are standardised by these samples of them."""
        inputs = shared.shape[1] + rows.shape[1]
        arrays = {
            "shared": rng.normal(0, inputs**-0.5, (shared.shape[1], _FIRST_UNITS)),
            "row": rng.normal(0, 1.5 * inputs**-0.5, (rows.shape[1], _FIRST_UNITS)),
            "first_bias": np.zeros(_FIRST_UNITS),
            "second": rng.normal(0, (2 / _FIRST_UNITS) ** 0.5, (_FIRST_UNITS, _SECOND_UNITS)),
            "second_bias": np.zeros(_SECOND_UNITS),
            "output": rng.normal(0, 0.05, (_SECOND_UNITS, outputs)),
            "output_bias": np.zeros(outputs),
            "steps": np.zeros(1),
        }
        for name in _PARAMETERS:
            arrays[f"{name}_momentum"] = np.zeros_like(arrays[name])
            arrays[f"{name}_square"] = np.zeros_like(arrays[name])
        for name, sample in (("shared", shared), ("row", rows)):
            arrays[f"{name}_mean"] = sample.mean(0)
            arrays[f"{name}_scale"] = 1 / np.maximum(sample.std(0), _LEAST_SPREAD)
        return cls({name: array.astype(np.float32) for name, array in arrays.items()})

    def forward(self, shared: Floats, rows: Floats, counts: Counts) -> Floats:
        """The outputs for each row. `counts` says how many rows go with each line of `shared`."""
        arrays = self.arrays
        self._shared = (shared - arrays["shared_mean"]) * arrays["shared_scale"]
        self._rows = (rows - arrays["row_mean"]) * arrays["row_scale"]
        self._counts = counts
        first = self._rows @ arrays["row"]
        first += np.repeat(self._shared @ arrays["shared"] + arrays["first_bias"], counts, axis=0)
        self._first = np.clip(first, 0, _TOP_ACTIVATION, out=first)
        self._second = np.clip(first @ arrays["second"] + arrays["second_bias"], 0, _TOP_ACTIVATION)
        outputs: Floats = self._second @ arrays["output"] + arrays["output_bias"]
        return outputs

    def gradients(self, by_output: Floats) -> dict[str, Floats]:
        """Of a loss whose derivatives by the last `forward`'s outputs are given."""
        by_second = (by_output @ self.arrays["output"].T) * (self._second > 0)
        by_first = by_second @ self.arrays["second"].T
        by_first *= self._first > 0
        return {
            "output": self._second.T @ by_output,
            "output_bias": by_output.sum(0),
            "second": self._first.T @ by_second,
            "second_bias": by_second.sum(0),
            "row": self._rows.T @ by_first,
            "first_bias": np.ones(len(by_first), np.float32) @ by_first,
            "shared": np.repeat(self._shared, self._counts, axis=0).T @ by_first,
        }

    def descend(self, by_output: Floats, rate: float) -> None:
        """One step of Adam, with weight decay."""
        arrays = self.arrays
        arrays["steps"] += 1
        steps = float(arrays["steps"][0])
        size = rate * (1 - 0.995**steps) ** 0.5 / (1 - 0.9**steps)
        for name, gradient in self.gradients(by_output).items():
            momentum, square = arrays[f"{name}_momentum"], arrays[f"{name}_square"]
            momentum += 0.1 * (gradient - momentum)
            square += 0.005 * (gradient * gradient + 1e-24 - square)
            arrays[name] -= size * momentum / (np.sqrt(square) + 1e-8) + rate * _DECAY * arrays[name]

    def adopt(self, exported: bytes) -> None:
        """Undoes `export`, under this network's own standardisation."""
        arrays = self.arrays
        if exported[:_HEADER] != self.export()[:_HEADER]:
            raise BadWeights("the weights to start from are for a network of another size")
        ends = np.cumsum([arrays[name].size for name in _PARAMETERS])
        parts = np.split(np.frombuffer(exported, "<i4", offset=_HEADER), ends[:-1])
        for (name, one), part in zip(_PARAMETERS.items(), parts, strict=True):
            arrays[name] = (part / one).astype(np.float32).reshape(arrays[name].shape)
        for name in ("shared", "row"):
            arrays["first_bias"] += arrays[f"{name}_mean"] @ arrays[name]
            arrays[name] /= arrays[f"{name}_scale"][:, None]

    def export(self) -> bytes:
        """As `network.py` lays them out, with the standardisation folded into the first layer."""
        arrays = self.arrays

        def whole(weights: Floats, one: int, top: int) -> NDArray[np.float64]:
            return np.clip(np.rint(weights.astype(np.float64) * one), -top, top)

        shared, row = (
            whole(
                arrays[name] * arrays[f"{name}_scale"][:, None],
                network.FIRST_WEIGHT,
                network.TOP_FIRST_WEIGHT,
            )
            for name in ("shared", "row")
        )
        offset = arrays["shared_mean"] @ shared + arrays["row_mean"] @ row
        parts = [
            np.array([len(shared), *row.shape, *arrays["output"].shape]),
            shared,
            row,
            np.rint(arrays["first_bias"] * network.FIRST_WEIGHT - offset),
            whole(arrays["second"], network.LATER_WEIGHT, network.TOP_LATER_WEIGHT),
            np.rint(arrays["second_bias"] * network.OUTPUT),
            whole(arrays["output"], network.LATER_WEIGHT, network.TOP_LATER_WEIGHT),
            np.rint(arrays["output_bias"] * network.OUTPUT),
        ]
        return np.concatenate([part.ravel() for part in parts]).astype("<i4").tobytes()
