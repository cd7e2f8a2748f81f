"""A rider during one stage."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, Literal

if TYPE_CHECKING:
    from mypy_extensions import i64

WAITING: Final = 0
RIDING: Final = 1
FINISHED: Final = 2
OUT: Final = 3
STATUS_NAMES: Final[tuple[Literal["waiting", "riding", "finished", "out"], ...]] = (
    "waiting",
    "riding",
    "finished",
    "out",
)

# Who may follow the move that a rider has just made (C7).
CLOSED: Final = 0
TEAM: Final = 1
OPEN: Final = 2


class Rider:
    """What every move reads is `i64`, which compiles to a machine integer."""

    def __init__(self, id: int, seat: int) -> None:
        self.id = id
        self.seat: i64 = seat
        self.status: i64 = WAITING
        self.jersey = ""
        self.space: i64 = 0
        self.arrived: i64 = 0  # counts up through the stage: the lowest in a space holds the racing line
        self.began: i64 = 0  # his space when the round began
        self.moved = False
        self.advanced: i64 = 0
        self.open_to: i64 = CLOSED
        self.next_mark: i64 = 0
        self.next_mark_at: i64 = 0  # he passes no mark before this space
        self.last_round = 0  # the round in which he finished or left
        self.cards_played = 0  # of those that add to a move
        self.card_value = 0  # what they added up to

    def take_state(self, other: Rider) -> None:
        self.status = other.status
        self.jersey = other.jersey
        self.space = other.space
        self.arrived = other.arrived
        self.began = other.began
        self.moved = other.moved
        self.advanced = other.advanced
        self.open_to = other.open_to
        self.next_mark = other.next_mark
        self.next_mark_at = other.next_mark_at
        self.last_round = other.last_round
        self.cards_played = other.cards_played
        self.card_value = other.card_value

    def count_card(self, value: int) -> None:
        self.cards_played += 1
        self.card_value += value

    def is_ahead_of(self, other: Rider) -> bool:
        """C2: further on, or in the same space and nearer the racing line."""
        return self.space > other.space or (self.space == other.space and self.arrived < other.arrived)
