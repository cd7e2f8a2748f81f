"""The name of the engine's compiled build. The build hook loads this file too."""

import hashlib
import sys
from pathlib import Path


def fingerprint(engine: Path) -> str:
    """A name that changes with the engine's sources and with the Python that runs them."""
    digest = hashlib.sha256()
    sources = [*engine.rglob("*.py"), *engine.rglob("*.c")]
    for name in sorted(source.relative_to(engine).as_posix() for source in sources):
        digest.update(name.encode() + b"\0" + (engine / name).read_bytes())
    return f"{sys.implementation.cache_tag}-{digest.hexdigest()[:16]}"
