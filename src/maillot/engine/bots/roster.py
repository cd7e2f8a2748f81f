"""The built-in bots, by name."""

from typing import Final

from maillot.engine.bots.search import Effort, SearchBot
from maillot.engine.bots.simple import Bot, ClubBot, RandomBot

BOTS: Final = {
    "random": "Picks any legal action",
    "club": "A sound club rider: rules of thumb, no lookahead",
    "pro": "Looks ahead a few rounds, many times over",
    "champion": "Looks ahead further and more often than the pro",
}
_EFFORTS: Final = {
    "pro": Effort(rollouts=1500, horizon=1, first_batch=16, tolerance=0.002, caution=1.5),
    "champion": Effort(rollouts=8000, horizon=2, first_batch=40, tolerance=0.0015, caution=1.8),
}


def make_bot(name: str, seed: int) -> Bot:
    if name not in BOTS:
        raise ValueError(f"there is no bot {name!r}; the choices are: {', '.join(BOTS)}")
    if name in _EFFORTS:
        return SearchBot(seed, _EFFORTS[name])
    return RandomBot(seed) if name == "random" else ClubBot()
