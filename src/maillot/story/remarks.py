"""Something worth saying, before it is put into words."""

from typing import Final, NamedTuple

NEWS: Final = 1
HEADLINE: Final = 2


class Remark(NamedTuple):
    topic: str  # "table.key" in content/commentary.toml
    level: int
    rider: int
    words: dict[str, str]
    rule: str = ""  # if not that of the event which prompted it
