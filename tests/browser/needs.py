"""Programs that a test needs and that pip cannot install."""

import os
import shutil

import pytest


def missing(reason):
    """Skip on a developer's machine, but never let CI pass without the browser tests."""
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


def program(*names, package):
    """The path of the first of these programs that is installed."""
    # Debian keeps servers out of an ordinary user's PATH.
    path = os.pathsep.join([*os.get_exec_path(), "/usr/sbin"])
    found = next(filter(None, (shutil.which(name, path=path) for name in names)), None)
    return found or missing(f"{names[0]} is not on PATH: install {package}")
