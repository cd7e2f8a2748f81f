"""Unguessable tokens. The server keeps only their hashes."""

import hashlib
import re
import secrets

SHAPE = re.compile(r"[A-Za-z0-9_-]{43}")


def new_token() -> str:
    return secrets.token_urlsafe(32)


def hashed(token: str) -> str:
    """A token has 256 random bits, so a plain hash needs no salt or stretching."""
    return hashlib.sha256(token.encode()).hexdigest()


def new_table_id() -> str:
    """Whoever knows the id may watch, so it too is unguessable."""
    return secrets.token_hex(10)
