"""How much a player may keep on the server. docs/players.md states the same numbers."""

from dataclasses import dataclass

from maillot.files.limits import MEGABYTE


@dataclass(frozen=True)
class Quotas:
    items: int = 2000
    library_bytes: int = 20 * MEGABYTE  # more than a browser's storage holds, so that moving over fits
    bin_items: int = 500
    bin_bytes: int = 20 * MEGABYTE
    versions_an_item: int = 20
    all_libraries_bytes: int = 4096 * MEGABYTE
    devices: int = 20
    link_seconds: int = 15 * 60
