"""A training run's folder: the weights as the engine reads them, and all that is needed to go on."""

import gzip
import io
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from maillot.engine.bots.weights import BadWeights
from maillot.training.mlp import Mlp

_STATE = "checkpoint.npz"


def save(folder: Path, races: int, networks: dict[str, Mlp]) -> None:
    arrays = {f"{role}.{name}": array for role, mlp in networks.items() for name, array in mlp.arrays.items()}
    state = io.BytesIO()
    np.savez(state, allow_pickle=False, races=np.array(races), **arrays)
    _replace(folder / _STATE, state.getvalue())
    for role, mlp in networks.items():
        _replace(folder / f"{role}.gz", gzip.compress(mlp.export(), mtime=0))


def load(folder: Path) -> tuple[int, dict[str, Mlp]] | None:
    """The races ridden so far and the networks, or None if the folder is free for a new run."""
    if not (folder / _STATE).exists():
        if (folder / "policy.gz").exists() or (folder / "value.gz").exists():
            raise BadWeights(
                f"{folder} holds weights but no checkpoint, and a run would overwrite them. "
                f"Train in another folder, with --start {folder} to begin from these."
            )
        return None
    networks: dict[str, Mlp] = {}
    try:
        with (folder / _STATE).open("rb") as file, np.load(file) as state:
            for key in state.files:
                role, _, name = key.partition(".")
                if name:
                    networks.setdefault(role, Mlp({})).arrays[name] = state[key]
            return int(state["races"]), networks
    except (BadZipFile, EOFError, KeyError, ValueError):
        raise BadWeights(f"{folder / _STATE} is damaged") from None


def _replace(path: Path, content: bytes) -> None:
    """An interrupted run must not leave half a file."""
    partial = path.with_suffix(".partial")
    partial.write_bytes(content)
    partial.replace(path)
