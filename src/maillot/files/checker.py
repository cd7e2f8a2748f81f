"""The former way to read single values. New code uses `Faults.read`."""

from collections.abc import Mapping, Sequence
from typing import Any

from maillot.files import fields, limits
from maillot.files.errors import expected
from maillot.files.faults import FILE_VERSION, Faults, inside, parent, peek

__all__ = ["FILE_VERSION", "Checker", "inside", "parent", "peek"]


class Checker(Faults):
    def expected(self, what: str, value: object, place: str) -> None:
        self.fault(place, expected(what, value))

    def items(self, value: object, place: str, fewest: int = 0, most: int = limits.LONGEST_LIST) -> list[Any]:
        return self.read(fields.list_of(fields.ANYTHING, fewest, most), value, place, otherwise=[])

    def whole(
        self, value: object, place: str, low: int = -limits.LARGEST_NUMBER, high: int = limits.LARGEST_NUMBER
    ) -> int:
        return self.read(fields.whole(low, high), value, place, otherwise=low)

    def flag(self, value: object, place: str) -> bool:
        return self.read(fields.FLAG, value, place, otherwise=False)

    def name(self, value: object, place: str, longest: int = limits.NAME_LENGTH) -> str:
        return self.read(fields.name(longest), value, place, otherwise="")

    def word(
        self,
        value: object,
        place: str,
        what: str,
        choices: Sequence[str],
        aliases: Mapping[str, str] | None = None,
    ) -> str:
        return self.read(fields.word(what, choices, aliases), value, place, otherwise=choices[0])
