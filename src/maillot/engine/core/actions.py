"""Decisions and the actions that answer them."""

from __future__ import annotations

from typing import Final


class IllegalAction(ValueError):
    """An action that the rules do not allow now. The game is unchanged."""


class Action:
    """One thing a player can do. Actions are equal when their ids are, so they work across forks."""

    def __init__(self, id: str, number: int = 0) -> None:
        self.id: Final = id
        self.kind: Final = id.partition(":")[0]
        self.number: Final = number  # a rider, a distance or a card's place in the rule set

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Action) and self.id == other.id

    def __hash__(self) -> int:
        return hash(self.id)

    def __str__(self) -> str:
        return self.id

    def __repr__(self) -> str:
        return f"Action({self.id!r})"

    def __reduce__(self) -> tuple[type[Action], tuple[str, int]]:
        return Action, (self.id, self.number)


class Decision:
    """Where a game has stopped: `seat` must choose one of `actions` for `rider`."""

    def __init__(self, seat: int, rider: int, kind: str, actions: tuple[Action, ...]) -> None:
        self.seat: Final = seat
        self.rider: Final = rider
        self.kind: Final = kind
        self.actions: Final = actions

    def _fields(self) -> tuple[int, int, str, tuple[Action, ...]]:
        return self.seat, self.rider, self.kind, self.actions

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Decision) and self._fields() == other._fields()

    def __hash__(self) -> int:
        return hash(self._fields())

    def __repr__(self) -> str:
        return f"Decision(seat={self.seat}, rider={self.rider}, kind={self.kind!r}, actions={self.actions})"

    def __reduce__(self) -> tuple[type[Decision], tuple[int, int, str, tuple[Action, ...]]]:
        return Decision, self._fields()


def numbered(kind: str, count: int) -> list[Action]:
    """Actions `kind:0`, `kind:1` and so on, built once so that no race has to."""
    return [Action(f"{kind}:{number}", number) for number in range(count)]


WHEEL: Final = Action("wheel")
RIDE: Final = Action("ride")
ONLY_RIDE: Final = [RIDE]


def offering(options: list[Action], action: Action) -> list[Action]:
    """`options` with `action` last, once. Most moves offer no card, and share one list."""
    if options is ONLY_RIDE:
        return [RIDE, action]
    if action is not options[-1]:
        options.append(action)
    return options
