"""The networks' arithmetic, and their files."""

import gzip
import random
import runpy
import shutil
import struct
from pathlib import Path

import pytest

import maillot
from maillot.engine.bots import _kernel
from maillot.engine.bots.network import TOP_FIRST_WEIGHT, TOP_LATER_WEIGHT, Network
from maillot.engine.bots.weights import BadWeights, read_networks

PACKAGE = Path(maillot.__file__).parent
PLAIN = runpy.run_path(str(PACKAGE / "engine" / "bots" / "_kernel.py"))


def blob(*numbers):
    return struct.pack(f"<{len(numbers)}i", *numbers)


def test_a_network_small_enough_to_work_out_by_hand():
    # The first unit is (256 × shared + 128 × row - 128) / 128, the second twice that, the output 3× + 7.
    network = Network(blob(1, 1, 1, 1, 1, 256, 128, -128, 2048, 0, 3, 7))
    assert network.scores([[5]], [[0], [4], [999]]) == [3 * 18 + 7, 3 * 26 + 7, 3 * 528 + 7]
    assert network.scores([[-3]], [[0]]) == [7]


@pytest.mark.skipif(_kernel.__file__.endswith(".py"), reason="the engine is not compiled")
@pytest.mark.parametrize("sizes", [(71, 20, 96, 32, 1), (33, 41, 64, 32, 2), (7, 3, 5, 9, 3)])
@pytest.mark.parametrize("share", [1, 0.02], ids=["largest weights", "usual weights"])
def test_the_kernel_and_its_plain_twin_agree(sizes, share):
    rng = random.Random(1)
    shared, row, first, second, outputs = sizes

    def numbers(count, top):
        return [round(rng.uniform(-top, top) * share) for _ in range(count)]

    weights = blob(
        *sizes,
        *numbers((shared + row + 1) * first, TOP_FIRST_WEIGHT),
        *numbers((first + 1) * second + (second + 1) * outputs, TOP_LATER_WEIGHT),
    )
    inputs = [
        [[rng.randint(-50, 300) for _ in range(size)] for _ in range(count)]
        for size, count in ((shared, 1), (row, 9))
    ]
    compiled = _kernel.scores(_kernel.load(weights), *inputs)
    assert compiled == PLAIN["scores"](PLAIN["load"](weights), *inputs)
    assert len(set(compiled)) > 3
    assert _kernel.pack(inputs[1]) == PLAIN["pack"](inputs[1])


def test_features_that_do_not_fit_are_refused():
    with pytest.raises(ValueError, match="do not fit"):
        Network(blob(1, 1, 1, 1, 1, *[0] * 7)).scores([[1, 2]], [[1]])


def flip_a_bit(content):
    return content[:900] + bytes([content[900] ^ 1]) + content[901:]


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (None, "missing"),
        (lambda content: b"", "damaged"),
        (lambda content: content[:-100], "damaged"),
        (flip_a_bit, "damaged"),
        (lambda content: gzip.compress(gzip.decompress(content)[:-4]), "damaged"),
    ],
    ids=["missing", "empty", "cut short", "one bit", "a weight short"],
)
def test_bad_weights_are_an_error_that_names_the_file(tmp_path, damage, cause):
    shutil.copytree(PACKAGE / "content" / "aqlt" / "bots" / "edition-2", tmp_path, dirs_exist_ok=True)
    file = tmp_path / "value.gz"
    if damage:
        file.write_bytes(damage(file.read_bytes()))
    else:
        file.unlink()
    with pytest.raises(BadWeights, match=f"value.gz: the bots' weights are {cause}"):
        read_networks(tmp_path)
