"""The built-in bots, by name."""

from typing import Final

from maillot.engine.bots.policy import ClubBot
from maillot.engine.bots.search import Effort, SearchBot
from maillot.engine.bots.simple import AmateurBot, Bot, RandomBot

BOTS: Final = ("random", "amateur", "club", "pro", "champion")
EFFORTS: Final = {
    "pro": Effort(moves=40_000, horizon=1, first_batch=40, margin=1.1, tolerance=0.0014, caution=1.8),
    "champion": Effort(moves=400_000, horizon=2, first_batch=96, margin=1.5, tolerance=0.0006, caution=2.0),
}


def make_bot(name: str, seed: int) -> Bot:
    if name not in BOTS:
        raise ValueError(f"there is no bot {name!r}; the choices are: {', '.join(BOTS)}")
    if name in EFFORTS:
        return SearchBot(seed, EFFORTS[name])
    if name == "random":
        return RandomBot(seed)
    return ClubBot() if name == "club" else AmateurBot()
