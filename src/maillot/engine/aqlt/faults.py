"""What makes a rule set unplayable."""

from typing import Final

from maillot.engine.aqlt import shapes
from maillot.engine.aqlt.rules import CARD_KINDS, EVENTS, SLOPES, Rules, Trump, trump_id
from maillot.engine.core.checks import choice_faults, range_faults
from maillot.engine.core.data import Flaw

_RANGES: Final = {
    "deck.count": (0, 200),
    "deck.flat": (0, 20),
    "deck.climb": (0, 20),
    "deck.descent": (0, 20),
    "trumps.count": (0, 20),
    "trumps.value": (0, 20),
    "width.flat": (1, 4),
    "width.climb": (1, 4),
    "width.descent": (1, 4),
    "breakaway_bonus": (0, 20),
    "shelter": (0, 5),
    "blackout_slip": (0, 20),
    "speed": (1, 20),
    "team_riders": (1, 4),
    "big_climb_length": (1, 2000),
}
_MOST_CARDS: Final = 500
_MOST_TRUMPS: Final = 30
_SLOWEST_MOVE: Final = 0.25


def rule_faults(rules: shapes.RuleSet) -> list[Flaw]:
    faults = range_faults(rules, _RANGES) + _deck_faults(rules) + _trump_faults(rules["trumps"])
    return faults or _endless_race_faults(Rules(rules, {"broom_wagon": False, "timing": "example"}))


def _deck_faults(rules: shapes.RuleSet) -> list[Flaw]:
    faults: list[Flaw] = []
    for index, row in enumerate(rules["deck"]):
        faults += choice_faults(f"deck[{index}].kind", row["kind"], CARD_KINDS)
        if len(row.get("seconds") or []) not in (0, 1, row["count"]):
            faults.append(Flaw(f"deck[{index}].seconds", "corners", {"count": row["count"]}))
    cards = sum([row["count"] for row in rules["deck"]])
    if not 1 <= cards <= _MOST_CARDS:
        faults.append(Flaw("deck", "deck_size", {"count": cards, "most": _MOST_CARDS}))
    if not rules["corner_seconds"]:
        faults.append(Flaw("corner_seconds", "no_corners", {}))
    return faults


def _trump_faults(trumps: list[shapes.TrumpRow]) -> list[Flaw]:
    if len(trumps) > _MOST_TRUMPS:
        return [Flaw("trumps", "trumps", {"count": len(trumps), "most": _MOST_TRUMPS})]
    faults: list[Flaw] = []
    ids = [trump_id(row["name"]) for row in trumps]
    for index, row in enumerate(trumps):
        trump = Trump(index, row)
        place = f"trumps[{index}]"
        if not ids[index] or ids[index] in ids[:index]:
            faults.append(Flaw(f"{place}.name", "trump_name", {}))
        faults += choice_faults(f"{place}.on", trump.on, ["any", *SLOPES])
        if trump.answers:
            faults += choice_faults(f"{place}.answers", trump.answers, EVENTS)
        if bool(trump.answers) == bool(trump.value):
            faults.append(Flaw(place, "trump_use", {}))
    return faults


def _endless_race_faults(rules: Rules) -> list[Flaw]:
    return [
        Flaw("deck", "endless", {"terrain": terrain, "move": rules.mean_move(slope), "least": _SLOWEST_MOVE})
        for terrain, slope in SLOPES.items()
        if rules.mean_move(slope) < _SLOWEST_MOVE
    ]
