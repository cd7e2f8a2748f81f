"""The one error for bad input, and the wording that its messages share."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import Any, Final

from maillot.engine.core.data import Fault

FAULTS_SHOWN: Final = 30
QUOTED_LENGTH: Final = 40


class BadInput(ValueError):
    """A file or an argument that cannot be used. The message names the source, the places and the causes."""

    def __init__(self, source: str, faults: Iterable[Fault], lines: Mapping[str, int] | None = None) -> None:
        self.source = source
        self.faults = list(faults)
        self.lines = dict(lines or {})  # the line of each faulty place, when the input was text
        super().__init__(self._message())

    @classmethod
    def at(cls, source: str, place: str, cause: str) -> "BadInput":
        """The error for a single fault. `place` is empty when the input is at fault as a whole."""
        return cls(source, [Fault(place, cause)])

    @property
    def summary(self) -> str:
        """The message on one line, to be the cause of a fault in a file that refers to this one."""
        return str(self).replace("\n  ", ": ", 1).replace("\n  ", "; ")

    def __reduce__(self) -> tuple[Any, ...]:
        return _rebuilt, (self.source, [(fault.place, fault.cause) for fault in self.faults], self.lines)

    def _message(self) -> str:
        told = [self._tell(fault) for fault in self.faults[:FAULTS_SHOWN]]
        source = f"{printable(self.source)}: " if self.source else ""
        if len(told) == 1:
            return source + told[0]
        if len(self.faults) > FAULTS_SHOWN:
            told.append(f"and {len(self.faults) - FAULTS_SHOWN} more")
        return "\n  ".join([f"{source}{len(self.faults)} faults", *told])

    def _tell(self, fault: Fault) -> str:
        line = f"line {self.lines[fault.place]}" if fault.place in self.lines else ""
        where = ", ".join(filter(None, (line, fault.place)))
        return printable(f"{where}: {fault.cause}" if where else fault.cause)


def _rebuilt(source: str, faults: list[tuple[str, str]], lines: dict[str, int]) -> BadInput:
    return BadInput(source, [Fault(place, cause) for place, cause in faults], lines)


def printable(text: str) -> str:
    """`text` with control characters spelt out, so that a message cannot steer a terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quoted(value: object) -> str:
    """A user's value as a message shows it: short, and in a file's words rather than Python's."""
    if isinstance(value, str):
        return f'"{printable(value[:QUOTED_LENGTH])}{"…" if len(value) > QUOTED_LENGTH else ""}"'
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int) and abs(value) >= 10**QUOTED_LENGTH:
        return "a huge number"
    if isinstance(value, int | float):
        return str(value)
    if isinstance(value, Mapping):
        return "a table"
    if isinstance(value, list | tuple):
        return "a list"
    return "nothing" if value is None else f"a value of type {type(value).__name__}"


def either(choices: Iterable[object]) -> str:
    """The choices as "a, b or c"."""
    *others, last = [str(choice) for choice in choices] or ["nothing"]
    return f"{', '.join(others)} or {last}" if others else last


def nearest(word: str, choices: Iterable[str]) -> str | None:
    """The choice that `word` is probably a slip for."""
    by_spelling = {choice.casefold(): choice for choice in choices}
    matches = get_close_matches(word[:QUOTED_LENGTH].casefold(), by_spelling, n=1, cutoff=0.7)
    return by_spelling[matches[0]] if matches else None


def unknown(what: str, word: object, choices: Iterable[str]) -> str:
    """The cause for a word that is none of `choices`, with a suggestion if one is close."""
    choices = list(choices)
    guess = nearest(word, choices) if isinstance(word, str) else None
    suggestion = f' (did you mean "{guess}"?)' if guess else ""
    return f"unknown {what} {quoted(word)}{suggestion}; choose {either(choices)}"
