"""Something worth saying, before it is put into words."""

from collections.abc import Mapping
from typing import Final, NamedTuple

LOG_ONLY: Final = 0
NEWS: Final = 1
HEADLINE: Final = 2


class Remark(NamedTuple):
    topic: str  # "table.key" in a commentary.toml
    level: int
    rider: int
    facts: Mapping[str, object]
    rule: str = ""  # if not that of the event which prompted it
