"""The networks' arithmetic, in whole numbers so that every machine gets the same answer.

A compiled engine has `_kernel.c` in this module's place, and the two must agree to the last bit.
"""

import struct
from operator import mul

Layer = list[tuple[int, ...]]  # for each unit, a weight for each input


class Loaded:
    def __init__(self, blob: bytes) -> None:
        numbers = struct.unpack_from(f"<{len(blob) // 4}i", blob)
        if len(numbers) < 5 or not all(1 <= size <= 128 for size in numbers[:5]):
            raise ValueError("a layer has a wrong size")
        shared, self.row, first, second, outputs = numbers[:5]
        if len(blob) != 4 * (
            5 + (shared + self.row + 1) * first + (first + 1) * second + (second + 1) * outputs
        ):
            raise ValueError("the weights do not fill the layers")
        self._rest = numbers[5:]
        self.shared_weights = self._layer(shared, first)
        self.row_weights, self.first_bias = self._layer(self.row, first), self._take(first)
        self.second_weights, self.second_bias = self._layer(first, second), self._take(second)
        self.output_weights, self.output_bias = self._layer(second, outputs), self._take(outputs)

    def _take(self, count: int) -> tuple[int, ...]:
        taken, self._rest = self._rest[:count], self._rest[count:]
        return taken

    def _layer(self, inputs: int, units: int) -> Layer:
        weights = self._take(inputs * units)
        return [weights[unit::units] for unit in range(units)]


def load(blob: bytes) -> Loaded:
    """`blob` is laid out as `network.py` describes."""
    return Loaded(blob)


def pack(features: list[list[int]]) -> bytes:
    """Features as a network sees them: in one run, and held between 0 and 255."""
    return bytes(min(255, max(0, feature)) for part in features for feature in part)


def scores(network: Loaded, shared: list[list[int]], rows: list[list[int]]) -> list[int]:
    """The outputs for each row, one after another. A row may come in several parts."""
    shared_inputs, inputs = pack(shared), pack(rows)
    if len(shared_inputs) != len(network.shared_weights[0]) or len(inputs) % network.row:
        raise ValueError("the features do not fit the network")
    common = _sums(network.shared_weights, network.first_bias, shared_inputs)
    outputs: list[int] = []
    for start in range(0, len(inputs), network.row):
        first = _rectified(_sums(network.row_weights, common, inputs[start : start + network.row]), 7)
        second = _rectified(_sums(network.second_weights, network.second_bias, first), 10)
        outputs += _sums(network.output_weights, network.output_bias, second)
    return outputs


def _sums(layer: Layer, bias: tuple[int, ...], inputs: bytes | list[int]) -> tuple[int, ...]:
    return tuple(sum(map(mul, weights, inputs), start) for weights, start in zip(layer, bias, strict=True))


def _rectified(sums: tuple[int, ...], shift: int) -> list[int]:
    return [min(2047, total >> shift) if total > 0 else 0 for total in sums]
