"""Set-ups for `new_game`. Checking one takes longer than riding a race, so built-in ones are kept."""

import json
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from maillot.engine.core.setup import Setup
from maillot.engine.registry import lay_out
from maillot.files import catalogue
from maillot.files.setups import find_setup


def laid_out(game: str, **race: Any) -> Setup:
    """The set-up for the arguments of `find_setup`."""
    try:
        key = json.dumps(race)
    except (TypeError, ValueError, RecursionError):
        key = None
    if key is None or _may_name_a_file(game, race):
        return lay_out(find_setup(game, **race))
    return _kept(game, key)


def _may_name_a_file(game: str, race: Mapping[str, object]) -> bool:
    return (
        isinstance(race["rules"], str)
        or race["stage"] not in [None, *catalogue.stage_ids(game)]
        or race["tour"] not in [None, *catalogue.tour_ids(game)]
    )


@lru_cache(maxsize=32)
def _kept(game: str, race: str) -> Setup:
    return lay_out(find_setup(game, **json.loads(race)))
