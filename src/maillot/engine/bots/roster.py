"""The built-in bots, by name."""

from typing import Final

from maillot.engine.bots.search import SearchBot
from maillot.engine.bots.simple import Bot, ClubBot, RandomBot

BOTS: Final = {
    "random": "Picks any legal action",
    "club": "A sound club rider: rules of thumb, no lookahead",
    "pro": "Looks ahead a few rounds, many times over",
    "champion": "Looks ahead further and more often than the pro",
}


def make_bot(name: str, seed: int) -> Bot:
    if name not in BOTS:
        raise ValueError(f"there is no bot {name!r}; the choices are: {', '.join(BOTS)}")
    if name == "pro":
        return SearchBot(seed, rollouts=1500, horizon=1, first_batch=12, tolerance=0.002)
    if name == "champion":
        return SearchBot(seed, rollouts=8000, horizon=3, first_batch=32, tolerance=0.001)
    return RandomBot(seed) if name == "random" else ClubBot()
