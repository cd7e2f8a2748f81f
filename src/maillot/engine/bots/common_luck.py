"""Chance for rollouts, so that the options of a decision are compared under the same luck."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from maillot.engine.core.actions import Action
from maillot.engine.core.chance import DIE_FACES, Chance
from maillot.engine.core.events import Log
from maillot.engine.core.generator import scale
from maillot.engine.core.race import Race

if TYPE_CHECKING:
    from mypy_extensions import i64

_WORD: Final = 0xFFFFFFFF
_SILENT: Final = Log(False)


def _mix(word: i64) -> i64:
    word &= _WORD
    word = (word ^ word >> 16) * 0x21F0AAAD & _WORD
    word = (word ^ word >> 15) * 0x735A2D97 & _WORD
    return word ^ word >> 15


class CommonLuck(Chance):
    """A rider's luck depends only on the sample, the round and who he is.

    One stream would not do: taking a wheel skips a draw, which would hand everyone after him other luck.
    """

    def __init__(self, sample: i64) -> None:
        """Until a turn begins, the first outcome is `sample` itself, so that samples can be spread evenly."""
        self._sample: i64 = _mix(sample)
        self._state: i64 = sample & _WORD

    def begin_turn(self, round_: int, rider: int) -> None:
        key: i64 = round_ * 64 + rider + 1
        self._state = _mix(self._sample + _mix(key))

    def _below(self, bound: int) -> int:
        outcome = scale(self._state, bound)
        self._state = _mix(self._state + 0x3C6EF372)
        return outcome

    def throw(self) -> int:
        return self._below(DIE_FACES) + 1

    def pick(self, pile: list[int]) -> int:
        return pile.pop(self._below(len(pile)))


def next_sample(sample: i64) -> i64:
    """Steps of the golden ratio show the mover his good and bad cards in fair proportion from the start."""
    return sample + 0x9E3779B9 & _WORD


def imagine(race: Race, action: Action, sample: i64) -> Race:
    """A silent copy of `race` after `action`, under the luck of `sample`."""
    twin = race.copy(CommonLuck(sample), _SILENT)
    twin.act(action)
    return twin
