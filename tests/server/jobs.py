"""Jobs for the tests' workers."""

import ctypes
import os
import time


def spin(file):
    """Like compiled code, it holds the interpreter lock and heeds no handler of signals."""
    file.write_text(str(os.getpid()))
    while True:
        ctypes.PyDLL(None).sleep(600)


def wait_for_file(file):
    while not file.exists():
        time.sleep(0.02)
    return os.getpid()
