"""Reads the bots' weights from content/GAME/bots/, once. This is the engine's only input from a file."""

from __future__ import annotations

import gzip
import zlib
from importlib.resources import files
from pathlib import Path
from typing import Final

from maillot.engine.bots.network import Network, Networks

_BUILT_IN: Final[dict[tuple[str, int], Networks]] = {}


class BadWeights(ValueError):
    """A file of weights is missing or damaged. No other bot rides in its place."""


def built_in(game: str, edition: int) -> Networks:
    if (game, edition) not in _BUILT_IN:
        folder = Path(str(files("maillot")), "content", game, "bots", f"edition-{edition}")
        try:
            _BUILT_IN[game, edition] = read_networks(folder)
        except BadWeights as error:
            raise BadWeights(f"{error}; install Maillot again") from None
    return _BUILT_IN[game, edition]


def read_networks(folder: Path) -> Networks:
    return Networks(_read(folder / "policy.gz"), _read(folder / "value.gz"))


def _read(path: Path) -> Network:
    """Gzip's checksum is what finds damage."""
    try:
        return Network(gzip.decompress(path.read_bytes()))
    except FileNotFoundError:
        raise BadWeights(f"{path}: the bots' weights are missing") from None
    except (OSError, EOFError, ValueError, zlib.error) as error:
        raise BadWeights(f"{path}: the bots' weights are damaged ({error})") from None
