"""What makes a rule set unplayable."""

from typing import Final

from maillot.engine.aqlt import shapes
from maillot.engine.aqlt.rules import CARD_KINDS, EVENTS, SLOPES, Rules, Trump, trump_id
from maillot.engine.core.checks import choice_faults, range_faults
from maillot.engine.core.data import Fault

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


def rule_faults(rules: shapes.RuleSet) -> list[Fault]:
    faults = range_faults(rules, _RANGES) + _deck_faults(rules) + _trump_faults(rules["trumps"])
    return faults or _endless_race_faults(Rules(rules, {"broom_wagon": False, "timing": "example"}))


def _deck_faults(rules: shapes.RuleSet) -> list[Fault]:
    faults: list[Fault] = []
    for index, row in enumerate(rules["deck"]):
        faults += choice_faults(f"deck[{index}].kind", row["kind"], CARD_KINDS)
        if len(row.get("seconds") or []) not in (0, 1, row["count"]):
            cause = f"give one number for all these cards, or one for each of the {row['count']}"
            faults.append(Fault(f"deck[{index}].seconds", cause))
    cards = sum([row["count"] for row in rules["deck"]])
    if not 1 <= cards <= _MOST_CARDS:
        faults.append(Fault("deck", f"the deck has {cards} cards; it needs 1 to {_MOST_CARDS}"))
    if not rules["corner_seconds"]:
        faults.append(Fault("corner_seconds", "give at least one number"))
    return faults


def _trump_faults(trumps: list[shapes.TrumpRow]) -> list[Fault]:
    if len(trumps) > _MOST_TRUMPS:
        return [Fault("trumps", f"there are {len(trumps)} kinds of trump; the most is {_MOST_TRUMPS}")]
    faults: list[Fault] = []
    ids = [trump_id(row["name"]) for row in trumps]
    for index, row in enumerate(trumps):
        trump = Trump(index, row)
        place = f"trumps[{index}]"
        if not ids[index] or ids[index] in ids[:index]:
            faults.append(Fault(f"{place}.name", "each trump needs a name of its own, with a letter in it"))
        faults += choice_faults(f"{place}.on", trump.on, ["any", *SLOPES])
        if trump.answers:
            faults += choice_faults(f"{place}.answers", trump.answers, EVENTS)
        if bool(trump.answers) == bool(trump.value):
            faults.append(Fault(place, "a trump has either a `value` or an event that it `answers`"))
    return faults


def _endless_race_faults(rules: Rules) -> list[Fault]:
    return [
        Fault(
            "deck",
            f"a race could never end: on {terrain} spaces the average card moves a rider "
            f"{rules.mean_move(slope):.2f} spaces, and it must be at least {_SLOWEST_MOVE}",
        )
        for terrain, slope in SLOPES.items()
        if rules.mean_move(slope) < _SLOWEST_MOVE
    ]
