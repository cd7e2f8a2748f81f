"""The one error for bad input, and the wording that its messages share."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from functools import reduce
from typing import Final

from maillot.engine.core.data import Fault
from maillot.i18n import ENGLISH, lazy, lazy_n, speaking, t, tn, translate

FAULTS_SHOWN: Final = 30
QUOTED_LENGTH: Final = 40
_FRENCH_SPACES: Final = "\u00a0\u202f"


class BadInput(ValueError):
    """A file or an argument that cannot be used. The message names the source, the places and the causes."""

    def __init__(self, source: str, faults: Iterable[Fault], lines: Mapping[str, int] | None = None) -> None:
        self.source = source
        self.faults = list(faults)
        self.lines = dict(lines or {})  # the line of each faulty place, when the input was text
        with speaking(ENGLISH):
            super().__init__(self.text())

    @classmethod
    def at(cls, source: str, place: str, cause: str) -> "BadInput":
        """The error for a single fault. `place` is empty when the input is at fault as a whole."""
        return cls(source, [Fault(place, cause)])

    def text(self) -> str:
        """The message in the listener's language. `str()` gives it in English."""
        told = self._told()
        if len(told) != 1:
            told.insert(0, tn("{n} fault", "{n} faults", len(self.faults)))
        if self.source:
            told[0] = t("{place}: {cause}", place=self.source, cause=told[0])
        return "\n  ".join(printable(translate(line)) for line in told)

    @property
    def summary(self) -> str:
        """The message on one line, to be the cause of a fault in a file that refers to this one."""
        told = reduce(lambda first, then: lazy("{first}; {then}", first=first, then=then), self._told())
        return placed(self.source, told)

    def __reduce__(self) -> tuple[object, ...]:
        return _rebuilt, (self.source, [(fault.place, fault.cause) for fault in self.faults], self.lines)

    def _told(self) -> list[str]:
        told = [placed(self._where(fault.place), fault.cause) for fault in self.faults[:FAULTS_SHOWN]]
        if len(self.faults) > FAULTS_SHOWN:
            told.append(lazy_n("and {n} more", "and {n} more", len(self.faults) - FAULTS_SHOWN))
        return told

    def _where(self, place: str) -> str:
        if place not in self.lines:
            return place
        return lazy("line {line}, {place}", line=self.lines[place], place=place)


def _rebuilt(source: str, faults: list[tuple[str, str]], lines: dict[str, int]) -> BadInput:
    return BadInput(source, [Fault(place, cause) for place, cause in faults], lines)


def placed(place: str, cause: str) -> str:
    return lazy("{place}: {cause}", place=place, cause=cause) if place else cause


def on_line(line: int) -> str:
    """The place for a fault that is known only by its line."""
    return lazy("line {line}", line=line)


def printable(text: str, keep: str = _FRENCH_SPACES) -> str:
    """`text` with control characters spelt out, so that a message cannot steer a terminal."""
    return "".join(char if char.isprintable() or char in keep else ascii(char)[1:-1] for char in text)


def quoted(value: object) -> str:
    """A user's value as a message shows it: short, and in a file's words rather than Python's."""
    if isinstance(value, str):
        shown = printable(value[:QUOTED_LENGTH], keep="")
        return f'"{shown}{"…" if len(value) > QUOTED_LENGTH else ""}"'
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int) and abs(value) >= 10**QUOTED_LENGTH:
        return lazy("a huge number")
    if isinstance(value, int | float):
        return str(value)
    if isinstance(value, Mapping):
        return lazy("a table")
    if isinstance(value, list | tuple):
        return lazy("a list")
    return lazy("nothing") if value is None else lazy("a value of type {type}", type=type(value).__name__)


def either(choices: Iterable[object]) -> str:
    """The choices as "a, b or c"."""
    listed = list(choices)
    return lazy("{choices:or}", choices=listed) if listed else lazy("nothing")


def nearest(word: str, choices: Iterable[str]) -> str | None:
    """The choice that `word` is probably a slip for."""
    by_spelling = {choice.casefold(): choice for choice in choices}
    matches = get_close_matches(word[:QUOTED_LENGTH].casefold(), by_spelling, n=1, cutoff=0.7)
    return by_spelling[matches[0]] if matches else None


def unknown(what: str, word: object, choices: Iterable[str]) -> str:
    """The cause for a word that is none of `choices`, with a suggestion if one is close."""
    choices = list(choices)
    values = {"what": what, "word": quoted(word), "choices": either(choices)}
    if guess := isinstance(word, str) and nearest(word, choices):
        # Translators: {what} is a noun of any gender, such as "terrain" or "key".
        return lazy(
            'unknown {what} {word} (did you mean "{guess}"?); choose {choices}', guess=guess, **values
        )
    # Translators: {what} is a noun of any gender, such as "terrain" or "key".
    return lazy("unknown {what} {word}; choose {choices}", **values)


def expected(what: str, value: object) -> str:
    """The cause for a value of the wrong kind. `None` stands for one that is missing."""
    if value is None:
        return lazy("missing; give {what}", what=what)
    # Translators: {what} is like "a whole number". {value} is what was typed, or like "a list".
    return lazy("expected {what}, found {value}", what=what, value=quoted(value))
