"""What happens in a game. Every event names its rule."""

from __future__ import annotations

from typing import Final

from maillot.engine.core.shapes import EventView, Facts

NOBODY: Final = -1


class Event:
    def __init__(self, kind: str, rule: str, rider: int, facts: Facts) -> None:
        self.kind: Final = kind
        self.rule: Final = rule
        self.rider: Final = rider
        self.facts: Final = facts

    def data(self) -> EventView:
        """The event as plain data, ready for JSON."""
        return {"kind": self.kind, "rule": self.rule, "rider": self.rider, **self.facts}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Event) and self.data() == other.data()

    def __repr__(self) -> str:
        return f"Event({self.kind!r}, {self.rule!r}, {self.rider}, {self.facts!r})"

    def __reduce__(self) -> tuple[type[Event], tuple[str, str, int, Facts]]:
        return Event, (self.kind, self.rule, self.rider, self.facts)


class Log:
    """Collects events. Hot paths test `on` first, so that a rollout builds none."""

    def __init__(self, on: bool) -> None:
        self.on = on
        self._events: list[Event] = []

    def add(self, kind: str, rule: str, rider: int, facts: Facts) -> None:
        if self.on:
            self._events.append(Event(kind, rule, rider, facts))

    def take(self) -> list[Event]:
        events, self._events = self._events, []
        return events
