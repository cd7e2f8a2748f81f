"""The deck, the trumps and the numbers of a rule set."""

from __future__ import annotations

import re
from typing import Final

from maillot.engine.aqlt import shapes
from maillot.engine.core.actions import Action
from maillot.engine.core.course import NO_LIMIT
from maillot.engine.core.riders import CLOSED, TEAM
from maillot.engine.core.shapes import Options

SLOPES: Final = {"flat": 0, "climb": 1, "descent": -1}
EVENTS: Final = ("puncture", "crash", "blackout")
CARD_KINDS: Final = ("pace", "breakaway", "puncture", "crash", "blackout")
TRUMP_DEFAULTS: Final[dict[str, object]] = {"value": 0, "on": "any", "answers": "", "escape": False}


class Card:
    """A7: a movement card."""

    def __init__(self, number: int, row: shapes.DeckRow, seconds: int, breakaway_bonus: int) -> None:
        self.number = number
        self.kind: str = row["kind"]
        self.flat: int = row["flat"]
        self.climb: int = row["climb"]
        self.descent: int = row["descent"]
        self.seconds = seconds
        self.is_event = self.kind in EVENTS
        self.is_breakaway = self.kind == "breakaway"
        self.rule = "A9" if self.is_breakaway else "A7"
        self.bonus = breakaway_bonus if self.is_breakaway else 0
        self.face = self.describe()  # shared by the events of every draw, and never changed

    def pace(self, slope: int) -> int:
        if slope == 0:
            return self.flat
        return self.climb if slope > 0 else self.descent

    def describe(self) -> shapes.MovementCard:
        return {
            "id": f"card-{self.number}",
            "name": self.kind,
            "kind": self.kind,
            "text": "",
            "value": self.bonus,
            "flat": self.flat,
            "climb": self.climb,
            "descent": self.descent,
            "seconds": self.seconds,
        }


def trump_id(name: str) -> str:
    return re.sub(r"\W+", "-", name.lower()).strip("-")


class Trump:
    """A13: a trump adds to a movement card, or answers an event."""

    def __init__(self, number: int, row: shapes.TrumpRow) -> None:
        self.number = number
        self.name: str = row["name"]
        self.count: int = row["count"]
        self.value: int = row.get("value", 0)
        self.on: str = row.get("on", "any")
        self.answers: str = row.get("answers", "")
        self.escape: bool = row.get("escape", False)
        self.is_remedy = bool(self.answers)
        self.rule = "A20" if self.is_remedy else "A16" if self.escape else "A13"
        self.anywhere = self.on == "any"
        self.slope = SLOPES.get(self.on, 0)
        self.id = trump_id(self.name)
        self.action = Action(f"trump:{self.id}", number)

    def goes_with(self, card: Card, slope: int) -> bool:
        """A13: nothing but its remedy can be played on an event."""
        if card.is_event:
            return self.answers == card.kind
        return not self.is_remedy and (self.anywhere or self.slope == slope)

    def describe(self, value: int) -> shapes.TrumpCard:
        return {
            "id": self.id,
            "name": self.name,
            "kind": "remedy" if self.is_remedy else "trump",
            "text": "",
            "value": value,
            "on": self.on,
            "answers": self.answers or None,
        }


def _deck(rules: shapes.RuleSet) -> list[Card]:
    deck: list[Card] = []
    for row in rules["deck"]:
        for copy in range(row["count"]):
            own: list[int] = row.get("seconds") or []
            usual: list[int] = rules["corner_seconds"]
            seconds = own[copy % len(own)] if own else usual[len(deck) % len(usual)]
            deck.append(Card(len(deck), row, seconds, rules["moving"]["breakaway_bonus"]))
    return deck


class Rules:
    def __init__(self, rules: shapes.RuleSet, options: Options) -> None:
        self.deck = _deck(rules)
        self.full_pile = list(range(len(self.deck)))
        self.trumps = [Trump(number, row) for number, row in enumerate(rules["trumps"])]
        self.full_hand = [trump for trump in self.trumps for _ in range(trump.count)]
        self.widths: dict[str, int] = rules["width"]
        self.small_field: int = rules["start"]["small_field"]
        moving = rules["moving"]
        self.reach: int = moving["reach"]
        self.climb_reach: int = moving["climb_reach"]
        self.climb_wheel: int = moving["climb_wheel"]
        self.shelter: int = moving["shelter"]
        self.blackout_slip: int = moving["blackout_slip"]
        self.remedy_cost: int = moving["remedy_cost"]
        self.attacks_open_to = TEAM if moving["mates_follow_attacks"] else CLOSED
        self.trumps_per_rider: int = moving["trumps_per_rider"] or NO_LIMIT
        self.broom_wagon: bool = bool(options["broom_wagon"])
        self.broom_delay: int = rules["broom_wagon"]["delay"]
        self.broom_speed: int = rules["broom_wagon"]["speed"]
        self.broom_seconds: int = rules["broom_wagon"]["seconds"]
        self.broom_caps_losses: bool = self.broom_wagon and rules["broom_wagon"]["caps_losses"]
        self.timing: str = str(options["timing"])
        self.two_turns: int = rules["timing"]["two_turns"]
        self.team_riders: int = rules["timing"]["team_riders"]
        points = rules["points"]
        self.finish_points: list[int] = points["finish"]
        self.big_climb_length: int = points["big_climb_length"]
        self.big_climb_points: list[int] = points["big_climb"]
        self.small_climb_points: list[int] = points["small_climb"]

    def mean_move(self, slope: int) -> float:
        """How far a drawn card takes a rider who has no trump."""
        total = 0
        for card in self.deck:
            if card.kind == "blackout":
                total -= self.blackout_slip
            elif not card.is_event:
                total += card.pace(slope) + card.bonus
        return total / len(self.deck)
