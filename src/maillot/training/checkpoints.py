"""A training run's folder: the weights as the engine reads them, and all that is needed to go on."""

import gzip
import io
from pathlib import Path

import numpy as np

from maillot.training.mlp import Mlp

_STATE = "checkpoint.npz"


def save(folder: Path, races: int, networks: dict[str, Mlp]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    arrays = {f"{role}.{name}": array for role, mlp in networks.items() for name, array in mlp.arrays.items()}
    state = io.BytesIO()
    np.savez(state, allow_pickle=False, races=np.array(races), **arrays)
    _replace(folder / _STATE, state.getvalue())
    for role, mlp in networks.items():
        _replace(folder / f"{role}.gz", gzip.compress(mlp.export(), mtime=0))


def load(folder: Path) -> tuple[int, dict[str, Mlp]] | None:
    """The races ridden so far and the networks, or None if the folder holds no run."""
    if not (folder / _STATE).exists():
        return None
    networks: dict[str, Mlp] = {}
    with np.load(folder / _STATE) as state:
        for key in state.files:
            role, _, name = key.partition(".")
            if name:
                networks.setdefault(role, Mlp({})).arrays[name] = state[key]
        return int(state["races"]), networks


def _replace(path: Path, content: bytes) -> None:
    """An interrupted run must not leave half a file."""
    partial = path.with_suffix(".partial")
    partial.write_bytes(content)
    partial.replace(path)
