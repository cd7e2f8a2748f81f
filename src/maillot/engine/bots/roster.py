"""The built-in bots, by name."""

from typing import Final

from maillot.engine.bots.search import Effort, SearchBot
from maillot.engine.bots.simple import Bot, ClubBot, RandomBot

BOTS: Final = {
    "random": "Picks any legal action",
    "amateur": "Rides by rules of thumb",
    "club": "A sound club rider, who does not look ahead",
    "pro": "Looks ahead a few rounds, many times over",
    "champion": "Looks ahead further and more often than the pro",
}
_EFFORTS: Final = {
    "pro": Effort(rollouts=2500, horizon=2, first_batch=26, tolerance=0.002, caution=1.5),
    "champion": Effort(rollouts=8000, horizon=3, first_batch=64, tolerance=0.0015, caution=1.6),
}


def make_bot(name: str, seed: int) -> Bot:
    if name not in BOTS:
        raise ValueError(f"there is no bot {name!r}; the choices are: {', '.join(BOTS)}")
    if name in _EFFORTS:
        return SearchBot(seed, _EFFORTS[name])
    return RandomBot(seed) if name == "random" else ClubBot()
