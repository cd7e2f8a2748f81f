"""The rules and the bots: no I/O, no clock, no framework. Private to Maillot.

The build compiles a copy of this package into a folder named after a hash of its sources. That copy is
used only while the hash matches, so an edit can never run against stale machine code.
"""

import os
from pathlib import Path
from typing import Final

from maillot.engine._fingerprint import fingerprint

_SOURCES: Final = Path(__file__).parent
_BUILD: Final = _SOURCES.parent / "_compiled" / fingerprint(_SOURCES)

COMPILED: Final = os.environ.get("MAILLOT_PURE", "0") in ("", "0") and _BUILD.is_dir()

if COMPILED:
    __path__ = [str(_BUILD)]
