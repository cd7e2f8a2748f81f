"""Gathers all that is wrong with one input, from pydantic and from the games, to report it at once."""

from collections.abc import Iterable, Mapping
from typing import Final, TypeVar, cast, overload

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from maillot.engine.core.data import Fault
from maillot.files import fields, limits, words
from maillot.files.errors import BadInput
from maillot.i18n import lazy

T = TypeVar("T")

FILE_VERSION: Final = 1
VERSION: Final = fields.whole(1, FILE_VERSION)


class Faults:
    """A place has one fault at most, and none inside it once it has one, so a slip is reported once."""

    def __init__(self, source: str = "") -> None:
        self.source = source
        self._causes: dict[str, str] = {}

    @overload
    def read(self, shape: type[T], value: object, place: str = "") -> T | None: ...
    @overload
    def read(self, shape: type[T], value: object, place: str = "", *, otherwise: T) -> T: ...
    def read(self, shape: type[T], value: object, place: str = "", *, otherwise: T | None = None) -> T | None:
        """`value` as one of the types in `fields.py`. If it is none, the faults are noted."""
        try:
            return _adapter(shape).validate_python(value, context=fields.Reading())
        except ValidationError as error:
            self.add(map(_fault, error.errors(include_url=False)), place)
            return otherwise

    def salvage(self, shape: type[T], value: object, place: str = "") -> T | None:
        """Like `read`, but a table comes back without its faulty optional entries, to be judged further."""
        if (found := self.read(shape, value, place)) is not None:
            return found
        try:
            return _adapter(shape).validate_python(value, context=fields.Reading(salvage=True))
        except ValidationError:
            return None

    def fault(self, place: str, cause: str) -> None:
        if self.is_sound(place):
            self._causes[place] = cause
        if len(self._causes) >= limits.MOST_FAULTS:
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

    def version(self, value: object, place: str = "version", newest: int = FILE_VERSION) -> None:
        """Stop at once at a file from a later Maillot, whose other faults would only mislead."""
        if value is not None and (stated := self.read(fields.whole(1), value, place, otherwise=1)) > newest:
            cause = lazy(
                "this file is version {stated}, and this Maillot reads up to {newest}; upgrade Maillot",
                stated=stated,
                newest=newest,
            )
            raise BadInput.at(self.source, place, cause)

    def error(self) -> BadInput:
        return BadInput(self.source, [Fault(place, cause) for place, cause in self._causes.items()])

    def finish(self) -> None:
        """Raise BadInput if anything was at fault."""
        if self._causes:
            raise self.error()


def checked(shape: type[T], value: object, place: str = "", source: str = "") -> T:
    """`value` as one of the types in `fields.py`, or BadInput."""
    faults = Faults(source)
    found = faults.read(shape, value, place)
    faults.finish()
    return cast(T, found)


def inside(place: str, key: str) -> str:
    """The place of `key` in the table at `place`."""
    if not (place and key):
        return place or key
    return place + key if key.startswith("[") else f"{place}.{key}"


def parent(place: str) -> str:
    """The place of the table or list that holds `place`."""
    return place[: max(place.rfind("."), place.rfind("["), 0)]


def peek(value: object, key: str) -> object:
    """One entry of a table that has not been checked yet, however its key is spelt."""
    entries = value.items() if isinstance(value, Mapping) else ()
    wanted = words.fold(key)
    return next((entry for name, entry in entries if words.fold(str(name)) == wanted), None)


@fields.kept
def _adapter(shape: type[T]) -> TypeAdapter[T]:
    return TypeAdapter(shape)


def _fault(error: ErrorDetails) -> Fault:
    steps, cause = list(error["loc"]), error["msg"]
    if isinstance(stray := error["input"], fields.Stray):
        steps[-1], cause = stray
    elif isinstance(wrong := error.get("ctx", {}).get("error"), fields.Wrong):
        cause = wrong.cause
    place = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in steps)
    return Fault(place.removeprefix("."), cause)
