"""The one channel for warnings: input that opened, but perhaps not as its author meant."""

import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple

from maillot.files.errors import placed, printable
from maillot.i18n import ENGLISH, speaking, translate


class InputWarning(UserWarning):
    """A file opened, but something in it was assumed or left out."""


class Notice(NamedTuple):
    source: str
    place: str
    cause: str

    def text(self) -> str:
        """The warning in the listener's language. `str()` gives it in English."""
        return printable(translate(placed(self.source, placed(self.place, self.cause))))

    def __str__(self) -> str:
        with speaking(ENGLISH):
            return self.text()


_listener: ContextVar[Callable[[Notice], None] | None] = ContextVar("listener", default=None)


def warn(source: str, place: str, cause: str) -> None:
    """Tell whoever is listening, or else raise a Python warning."""
    notice = Notice(source, place, cause)
    if listener := _listener.get():
        listener(notice)
    else:
        warnings.warn(str(notice), InputWarning, stacklevel=2)


@contextmanager
def collected(tell: Callable[[Notice], None] | None = None) -> Iterator[list[Notice]]:
    """Gathers the block's notices, each once. `tell` hears them as they come.

    A thread that copies the context is heard too; another process must gather its own.
    """
    found: list[Notice] = []

    def listen(notice: Notice) -> None:
        if notice not in found:
            found.append(notice)
            if tell:
                tell(notice)

    token = _listener.set(listen)
    try:
        yield found
    finally:
        _listener.reset(token)
