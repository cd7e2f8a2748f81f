"""Keeps Ctrl-C from landing in the middle of something."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def on_interrupt(handler: Callable[..., None] | signal.Handlers) -> Iterator[None]:
    """Handle Ctrl-C differently for a while, in the one thread that receives it."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    previous = signal.signal(signal.SIGINT, handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, previous)


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Hold Ctrl-C back until the block is done."""
    held: list[int] = []
    with on_interrupt(lambda number, _frame: held.append(number)):
        yield
    if held:
        signal.raise_signal(signal.SIGINT)
