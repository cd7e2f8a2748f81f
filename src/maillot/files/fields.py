"""pydantic types that read values as people type them, and say in a file's words what is wrong.

Each is a plain type with its limits, which is what the JSON Schemas show, behind a validator that loosens
the spelling. `None` stands for a missing value. `faults.py` reads a value with one.
"""

import re
from collections.abc import Callable, Container, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from numbers import Integral
from typing import Annotated, Any, Final, Literal, NamedTuple, NotRequired, TypeVar, cast

from pydantic import (
    BeforeValidator,
    Field,
    ValidationError,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    with_config,
)
from typing_extensions import TypedDict

from maillot.files import limits, words
from maillot.files.errors import either, expected, nearest, quoted, unknown
from maillot.i18n import lazy, lazy_n

T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., object])

# Control characters, overrides of the writing direction, and what XML or UTF-8 cannot hold.
_UNSHOWABLE: Final = re.compile("[\0-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_KEY: Final = lazy("key")


class Wrong(ValueError):
    """Carries a cause through pydantic as it is, so that it can still be translated."""

    def __init__(self, cause: str) -> None:
        super().__init__(cause)
        self.cause = cause


class Stray(NamedTuple):
    """Stands in for the value of a key that has no place in its table, which pydantic then refuses."""

    key: str
    cause: str


@dataclass
class Reading:
    """The context of one validation."""

    salvage: bool = False  # leave out the optional entries that are at fault, instead of failing
    strays: int = 0


def kept(make: F) -> F:
    """Keeps the types that `make` builds, which is slow, and keeps its signature too."""
    return cast(F, lru_cache(maxsize=512)(make))


@kept
def whole(low: int = -limits.LARGEST_NUMBER, high: int = limits.LARGEST_NUMBER) -> type[int]:
    def read(value: object, within_limits: ValidatorFunctionWrapHandler) -> object:
        number = _whole(value)
        try:
            return within_limits(number)
        except ValidationError:
            raise Wrong(
                expected(lazy("a number from {low:,} to {high:,}", low=low, high=high), number)
            ) from None

    return cast(type[int], Annotated[int, Field(ge=low, le=high), WrapValidator(read)])


def _whole(value: object) -> int:
    if isinstance(value, str) and words.is_ambiguous(value):
        raise Wrong(
            lazy("{value} could be thousands or decimals; write it without the mark", value=quoted(value))
        )
    number = words.number(value) if isinstance(value, str) else value
    if isinstance(number, float) and number.is_integer():
        return int(number)
    if isinstance(number, bool) or not isinstance(number, Integral):
        raise Wrong(expected(lazy("a whole number"), value))
    return int(number)


def _flag(value: object) -> bool:
    truth = words.truth(quoted(value) if isinstance(value, int | list | tuple | Mapping) else str(value))
    if truth is None:
        raise Wrong(expected(lazy("true or false"), value))
    return truth


@kept
def name(longest: int = limits.NAME_LENGTH) -> type[str]:
    """Text that is shown to players as it was typed."""
    return before(lambda value: as_name(value, longest), Annotated[str, Field(max_length=longest)])


def as_name(value: object, longest: int = limits.NAME_LENGTH) -> str:
    if not isinstance(value, str):
        raise Wrong(expected(lazy("a name") if value is None else lazy("text in quotes"), value))
    text = words.tidy(value)
    if not text:
        raise Wrong(lazy("is empty; give a name"))
    if (n := len(text)) > longest:
        raise Wrong(
            lazy_n(
                "has {n:,} character; the most is {most}",
                "has {n:,} characters; the most is {most}",
                n,
                most=longest,
            )
        )
    if found := _UNSHOWABLE.search(text):
        raise Wrong(lazy("holds the control character {code}; remove it", code=f"U+{ord(found[0]):04X}"))
    return text


def word(what: str, choices: Iterable[str], aliases: Mapping[str, str] | None = None) -> type[str]:
    """One of `choices`, in any letter case. `aliases` are other words for them."""
    return _word(what, tuple(choices), tuple((aliases or {}).items()))


@kept
def _word(what: str, choices: tuple[str, ...], aliases: tuple[tuple[str, str], ...]) -> type[str]:
    known = {words.fold(choice): choice for choice in choices}
    known |= {words.fold(alias): meant for alias, meant in aliases if meant in choices}

    def read(value: object) -> str:
        if value is None:
            raise Wrong(lazy("missing; choose {choices}", choices=either(choices)))
        if not isinstance(value, str) or words.fold(value) not in known:
            raise Wrong(unknown(what, value, choices))
        return known[words.fold(value)]

    return before(read, cast(Any, Literal)[choices])


@kept
def list_of(item: type[T], fewest: int = 0, most: int = limits.LONGEST_LIST) -> type[list[T]]:
    def read(value: object) -> list[object]:
        if not isinstance(value, list | tuple):
            raise Wrong(expected(lazy("a list"), value))
        if not fewest <= len(value) <= most:
            wanted = most if fewest == most else lazy("{low:,} to {high:,}", low=fewest, high=most)
            raise Wrong(
                lazy_n(
                    "has {n:,} entry; give {wanted}",
                    "has {n:,} entries; give {wanted}",
                    len(value),
                    wanted=wanted,
                )
            )
        return list(value)

    return before(read, Annotated[cast(Any, list)[item], Field(min_length=fewest, max_length=most)])


def table(
    title: str,
    shapes: Mapping[str, object],
    required: Iterable[str] = (),
    what: str = _KEY,
    blanks_are_absent: bool = False,
    stand_ins: Mapping[str, object] | None = None,
) -> type[Any]:
    """A table whose keys may be spelt loosely. Make each one once, since building it is slow.

    With `stand_ins` it can be salvaged: a faulty entry then gives way to its stand-in, or is left out.
    """
    needed = dict.fromkeys(required)
    known = {words.fold(key): key for key in shapes}

    def read(
        value: object, check: ValidatorFunctionWrapHandler, info: ValidationInfo[Reading | None]
    ) -> object:
        reading = info.context or Reading()
        entries = _respelt(value, known, needed, what, reading)
        if blanks_are_absent:
            entries = {key: entry for key, entry in entries.items() if key in needed or not _is_blank(entry)}
        try:
            return check({**needed, **entries})  # so that a missing value is told what it should be
        except ValidationError as error:
            if not reading.salvage or stand_ins is None:
                raise
            faulty = {found["loc"][0] for found in error.errors()}
            return check({**stand_ins, **{key: entry for key, entry in entries.items() if key not in faulty}})

    keys = {key: shape if key in needed else cast(Any, NotRequired)[shape] for key, shape in shapes.items()}
    exact = with_config(extra="forbid")(cast(Any, TypedDict)(title, keys))
    return cast(type[Any], Annotated[exact, WrapValidator(read)])


def before(read: Callable[[object], object], shape: object) -> type[Any]:
    """`shape`, for what `read` makes of a value. `read` may raise Wrong."""
    return cast(type[Any], Annotated[shape, BeforeValidator(read)])


def _respelt(
    value: object, known: dict[str, str], needed: Container[str], what: str, reading: Reading
) -> dict[str, object]:
    """The entries under the proper spelling of their keys, and a Stray for each that has none."""
    if not isinstance(value, Mapping):
        raise Wrong(expected(lazy("a table of keys and values"), value))
    entries: dict[str, object] = {}
    strays: list[tuple[object, str | None]] = []
    for given, entry in value.items():
        key = known.get(words.fold(given)) if isinstance(given, str) else None
        if key is None or key in entries:
            strays.append((given, key))
        elif entry is not None:
            entries[key] = entry
    for number, (given, key) in enumerate(strays[: max(0, limits.MOST_FAULTS - reading.strays)]):
        reading.strays += 1
        spelt = given if isinstance(given, str) else quoted(given)
        if key:
            stray = Stray(key, lazy("given twice, the second time as {key}", key=quoted(spelt)))
        else:
            stray = Stray(quoted(spelt)[1:-1] or '""', unknown(what, spelt, known.values()))
            if (meant := nearest(spelt, known.values())) and meant in needed:
                entries.setdefault(meant, value[given])  # or it would be reported again, as missing
        entries[f" {number}"] = stray
    return entries


def _is_blank(value: object) -> bool:
    return isinstance(value, str) and not words.tidy(value)


ANYTHING: Final = cast(type[object], Any)
WHOLE: Final = whole()
FLAG: Final[type[bool]] = before(_flag, bool)
NAME: Final = name()
