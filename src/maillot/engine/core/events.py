"""What happens in a game. Every event names its rule."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from maillot.engine.core.shapes import EventView, Facts

NOBODY: Final = -1


class Event:
    def __init__(self, kind: str, rule: str, rider: int, facts: Facts) -> None:
        self.kind: Final = kind
        self.rule: Final = rule
        self.rider: Final = rider
        self._facts = facts
        self._finish: Callable[[Facts], Facts] | None = None

    @property
    def facts(self) -> Facts:
        if self._finish is not None:
            self._facts, self._finish = self._finish(self._facts), None
        return self._facts

    def data(self) -> EventView:
        """The event as plain data, ready for JSON."""
        return {"kind": self.kind, "rule": self.rule, "rider": self.rider, **self.facts}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Event) and self.data() == other.data()

    def __repr__(self) -> str:
        return f"Event({self.kind!r}, {self.rule!r}, {self.rider}, {self.facts!r})"

    def __reduce__(self) -> tuple[type[Event], tuple[str, str, int, Facts]]:
        return Event, (self.kind, self.rule, self.rider, self.facts)


def finished_on_demand(events: list[Event], finish: Callable[[Facts], Facts]) -> list[Event]:
    """Have each event's facts pass through `finish` when first read. A program's bot seldom reads any."""
    for event in events:
        event._finish = finish
    return events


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
