"""The inside of a worker. Compiled code heeds neither threads nor handlers, so only the system can end it."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from multiprocessing.process import BaseProcess
from typing import TypeVar, TypeVarTuple

from maillot.i18n import speaking

Result = TypeVar("Result")
Args = TypeVarTuple("Args")


def prepare() -> None:
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if sys.platform != "win32":
        os.nice(10)
    if server := multiprocessing.parent_process():
        _leave_with(server)


def perform(language: str, job: Callable[[*Args], Result], args: tuple[*Args]) -> Result:
    with speaking(language):
        return job(*args)


def _leave_with(server: BaseProcess) -> None:
    """A server that is killed cannot dismiss its workers."""

    def wait() -> None:
        server.join()
        os._exit(0)

    threading.Thread(target=wait, daemon=True).start()
    if sys.platform == "linux":
        import fcntl

        # The pipe from the server closes with it. That raises SIGIO, which ends a process here even in
        # compiled code; elsewhere the thread acts as soon as the compiled call returns.
        fcntl.fcntl(server.sentinel, fcntl.F_SETOWN, os.getpid())
        fcntl.fcntl(server.sentinel, fcntl.F_SETFL, os.O_ASYNC)
