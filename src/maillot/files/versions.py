"""Rules versions, which tell a Maillot whether it can replay a record.

New rule logic always comes behind a new key of the rule set. Each game's catalogue.toml lists, under
`added_rules`, the keys that each version brought, with the values under which a game goes as it did before.
A set-up's version follows from what it holds, so saving an old game again cannot relabel it.
"""

from collections.abc import Mapping
from functools import cache
from typing import Final, cast

from maillot.engine.core.shapes import GameSetup, RuleSet
from maillot.files import catalogue
from maillot.files.catalogue import FIRST_EDITION

FIRST: Final = 1
WITH_EDITIONS: Final = 2
NEWEST: Final = 2


def version_of(setup: GameSetup) -> int:
    """The earliest rules version that plays this set-up."""
    rules = setup["rules"]
    used = [version for version, added in _added(setup["game"]) if catalogue.overlaid(rules, added) != rules]
    return max([FIRST if rules.get("edition", FIRST_EDITION) == FIRST_EDITION else WITH_EDITIONS, *used])


def as_released(game: str) -> RuleSet:
    """What a stored rule set means by a key that it lacks, whatever the defaults have become."""
    rules = catalogue.default_rules(game)
    for _, added in _added(game):
        rules = catalogue.overlaid(rules, added)
    return rules


def in_version(setup: GameSetup, version: int) -> GameSetup:
    """Without the keys that came after `version`, so that the Maillot of that version can read it."""
    shorter = dict(setup)
    for since, added in _added(setup["game"]):
        if since > version:
            shorter = _without(shorter, {"rules": added})
    if version < WITH_EDITIONS:
        shorter = _without(shorter, {"rules": {"edition": None}, "options": {"edition": None}})
    return cast(GameSetup, shorter)


def up_to_date(setup: GameSetup) -> GameSetup:
    """The reverse of `in_version`."""
    rules = catalogue.overlaid(as_released(setup["game"]), setup["rules"])
    return {
        **setup,
        "rules": rules,
        "options": {**setup["options"], "edition": rules.get("edition", FIRST_EDITION)},
    }


@cache
def _added(game: str) -> list[tuple[int, Mapping[str, object]]]:
    return [(int(version), added) for version, added in catalogue.settings(game)["added_rules"].items()]


def _without(table: Mapping[str, object], keys: Mapping[str, object]) -> dict[str, object]:
    kept = {}
    for key, value in table.items():
        if key not in keys:
            kept[key] = value
        elif (
            isinstance(value, dict)
            and isinstance(inner := keys[key], dict)
            and (rest := _without(value, inner))
        ):
            kept[key] = rest
    return kept
