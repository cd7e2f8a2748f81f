"""Reads loosely typed data into exact values, and gathers every fault on the way."""

import re
from collections.abc import Iterable, Mapping, Sequence
from numbers import Integral
from typing import Any, Final

from maillot.engine.core.data import Data, Fault
from maillot.files import limits, words
from maillot.files.errors import BadInput, either, nearest, quoted, unknown

FILE_VERSION: Final = 1
MOST_FAULTS: Final = 200

# Control characters, overrides of the writing direction, and what XML or UTF-8 cannot hold.
_UNSHOWABLE: Final = re.compile("[\0-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def inside(place: str, key: str) -> str:
    """The place of `key` in the table at `place`."""
    return f"{place}.{key}" if place and key else place or key


def parent(place: str) -> str:
    """The place of the table or list that holds `place`."""
    return place[: max(place.rfind("."), place.rfind("["), 0)]


class Checker:
    """Each reader returns the value, or notes a fault and returns a stand-in of the right type.

    A place has one fault at most, and none inside it once it has one, so a slip is reported once.
    `None` stands for a missing value.
    """

    def __init__(self, source: str) -> None:
        self.source = source
        self._causes: dict[str, str] = {}

    def fault(self, place: str, cause: str) -> None:
        if self.is_sound(place):
            self._causes[place] = cause
        if len(self._causes) >= MOST_FAULTS:
            self.finish()

    def add(self, faults: Iterable[Fault], place: str = "") -> None:
        """Take over faults that were found in the part at `place`."""
        for fault in faults:
            self.fault(inside(place, fault.place), fault.cause)

    def is_sound(self, place: str) -> bool:
        """Whether neither `place` nor anything that holds it is at fault."""
        while place and place not in self._causes:
            place = parent(place)
        return place not in self._causes

    @property
    def fault_count(self) -> int:
        return len(self._causes)

    def finish(self) -> None:
        """Raise BadInput if anything was at fault."""
        if self._causes:
            raise BadInput(self.source, [Fault(place, cause) for place, cause in self._causes.items()])

    def expected(self, what: str, value: object, place: str) -> None:
        found = f"expected {what}, found {quoted(value)}"
        self.fault(place, f"missing; give {what}" if value is None else found)

    def table(self, value: object, place: str, keys: Iterable[str], what: str = "key") -> Data:
        """The table's entries under the proper spelling of their keys."""
        if not isinstance(value, Mapping):
            self.expected("a table of keys and values", value, place)
            return {}
        known = {words.fold(key): key for key in keys}
        entries: Data = {}
        strangers: Data = {}
        for given, entry in value.items():
            key = known.get(words.fold(given)) if isinstance(given, str) else None
            if key is None:
                strangers[given if isinstance(given, str) else quoted(given)] = entry
            elif key in entries:
                self.fault(inside(place, key), f"given twice, the second time as {quoted(given)}")
            elif entry is not None:
                entries[key] = entry
        for given, entry in strangers.items():
            self.fault(inside(place, quoted(given)[1:-1] or '""'), unknown(what, given, known.values()))
            if meant := nearest(given, known.values()):
                entries.setdefault(meant, entry)  # or it would be reported again, as missing
        return entries

    def items(self, value: object, place: str, fewest: int = 0, most: int = limits.LONGEST_LIST) -> list[Any]:
        if not isinstance(value, list | tuple):
            self.expected("a list", value, place)
            return []
        if not fewest <= len(value) <= most:
            wanted = str(most) if fewest == most else f"{fewest} to {most:,}"
            self.fault(place, f"has {len(value):,} entries; give {wanted}")
            return []
        return list(value)

    def whole(
        self, value: object, place: str, low: int = -limits.LARGEST_NUMBER, high: int = limits.LARGEST_NUMBER
    ) -> int:
        if isinstance(value, str) and words.is_ambiguous(value):
            self.fault(place, f"{quoted(value)} could be thousands or decimals; write it without the mark")
            return low
        number = words.number(value) if isinstance(value, str) else value
        if isinstance(number, float) and number.is_integer():
            number = int(number)
        if isinstance(number, bool) or not isinstance(number, Integral):
            self.expected("a whole number", value, place)
        elif not low <= int(number) <= high:
            self.expected(f"a number from {low:,} to {high:,}", int(number), place)
        else:
            return int(number)
        return low

    def flag(self, value: object, place: str) -> bool:
        truth = words.truth(quoted(value) if isinstance(value, int | list | Mapping) else str(value))
        if truth is None:
            self.expected("true or false", value, place)
        return bool(truth)

    def name(self, value: object, place: str, longest: int = limits.NAME_LENGTH) -> str:
        if not isinstance(value, str):
            self.expected("text in quotes" if value is not None else "a name", value, place)
            return ""
        text = words.tidy(value)
        if not text:
            self.fault(place, "is empty; give a name")
        elif len(text) > longest:
            self.fault(place, f"has {len(text):,} characters; the most is {longest}")
        elif found := _UNSHOWABLE.search(text):
            self.fault(place, f"holds the control character U+{ord(found[0]):04X}; remove it")
        return text

    def word(
        self,
        value: object,
        place: str,
        what: str,
        choices: Sequence[str],
        aliases: Mapping[str, str] | None = None,
    ) -> str:
        """One of `choices`, in any letter case. `aliases` are other words for them."""
        if isinstance(value, str):
            wanted = words.fold(value)
            wanted = words.fold((aliases or {}).get(wanted, wanted))
            for choice in choices:
                if words.fold(choice) == wanted:
                    return choice
        self.fault(
            place, f"missing; choose {either(choices)}" if value is None else unknown(what, value, choices)
        )
        return choices[0]

    def version(self, value: object, place: str, newest: int = FILE_VERSION) -> None:
        """Stop at once at a file from a later Maillot, whose other faults would only mislead."""
        if value is not None and self.whole(value, place, 1) > newest:
            cause = f"this file is version {value}, and this Maillot reads up to {newest}; upgrade Maillot"
            raise BadInput.at(self.source, place, cause)


def peek(value: object, key: str) -> object:
    """One entry of a table that has not been checked yet, however its key is spelt."""
    entries = value.items() if isinstance(value, Mapping) else ()
    wanted = words.fold(key)
    return next((entry for name, entry in entries if words.fold(str(name)) == wanted), None)
