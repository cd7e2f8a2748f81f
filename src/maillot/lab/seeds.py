"""Seeds that depend on nothing but what they are for."""

from hashlib import blake2b

# Six bytes are at most 15 digits, which a spreadsheet keeps exactly.
_SEED_BYTES = 6


def derive_seed(seed: int, *purpose: int | str) -> int:
    """A seed for one race, bot or fork, the same in every process."""
    key = repr((seed, *purpose)).encode()
    return int.from_bytes(blake2b(key, digest_size=_SEED_BYTES).digest())
