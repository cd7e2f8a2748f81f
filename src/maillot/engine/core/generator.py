"""A small generator of our own, so that a seed gives the same race on every Python and platform."""

from __future__ import annotations

import hashlib
from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from mypy_extensions import i64

_WORD: Final = 0xFFFFFFFF


class Generator:
    """xoshiro128**, by David Blackman and Sebastiano Vigna."""

    def __init__(self, seed: int) -> None:
        state = int.from_bytes(hashlib.blake2s(hex(seed).encode(), digest_size=16).digest(), "big")
        self.a: i64 = state & _WORD | 1  # the all-zero state would never change
        self.b: i64 = state >> 32 & _WORD
        self.c: i64 = state >> 64 & _WORD
        self.d: i64 = state >> 96

    def word(self) -> i64:
        b = self.b
        times_five = b * 5 & _WORD
        result = (times_five << 7 | times_five >> 25) * 9 & _WORD
        c = self.c ^ self.a
        d = self.d ^ b
        self.b = b ^ c
        self.a ^= d
        self.c = c ^ (b << 9 & _WORD)
        self.d = (d << 11 | d >> 21) & _WORD
        return result

    def below(self, bound: int) -> int:
        """A number from 0 to `bound - 1`."""
        return scale(self.word(), bound)


def scale(word: i64, bound: i64) -> int:
    """Map 32 random bits onto `range(bound)`, keeping their order."""
    return word * bound >> 32
