"""Which events a game's announcer remarks on. content/cues.toml explains the notation."""

import tomllib
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from maillot.i18n.phrasebook import CONTENT


class Cue(NamedTuple):
    when: Mapping[str, object]
    say: str = ""
    about: str = "rider"
    headline: bool = False
    once: bool = False


class Cues(NamedTuple):
    by_kind: dict[str, list[Cue]]
    leader_jersey: str
    attacks: list[str]
    luck: list[str]

    def first_for(self, facts: Mapping[str, object]) -> Cue | None:
        return next((cue for cue in self.by_kind.get(str(facts["kind"]), ()) if _fits(cue.when, facts)), None)


def _fits(wanted: object, fact: object) -> bool:
    if isinstance(wanted, bool):
        return bool(fact) == wanted
    if isinstance(wanted, Mapping) and isinstance(fact, list):
        return all(_fits(wanted, item) for item in fact)
    if isinstance(wanted, Mapping) and isinstance(fact, Mapping):
        return all(_fits(value, fact.get(key)) for key, value in wanted.items())
    return wanted == fact


@cache
def cues(game: str) -> Cues:
    common, own = (
        tomllib.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
        for path in (CONTENT / "cues.toml", CONTENT / game / "cues.toml")
    )
    by_kind: dict[str, list[Cue]] = {}
    for cue in [*own.get("cues", []), *common["cues"]]:
        by_kind.setdefault(cue["when"]["kind"], []).append(Cue(**cue))
    settings = common | own
    return Cues(by_kind, settings["leader_jersey"], settings.get("attacks", []), settings.get("luck", []))
