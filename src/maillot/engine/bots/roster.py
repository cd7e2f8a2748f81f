"""The built-in bots, by name."""

from typing import Final

from maillot.engine.bots.policy import ClubBot
from maillot.engine.bots.search import Effort, SearchBot
from maillot.engine.bots.simple import AmateurBot, Bot, RandomBot

BOTS: Final = ("random", "amateur", "club", "pro", "champion")
EFFORTS: Final = {
    "pro": Effort(40_000, nearest=1, horizon=1, first_batch=40, margin=1.1, tolerance=0.0014, caution=1.8),
    "champion": Effort(700_000, nearest=1, horizon=4, first_batch=64, margin=2.2, tolerance=0.0006),
}
# In edition 1 the club is the amateur, so the rollouts expect that of all rivals. The policy has less of an
# edge there, which the pro makes up for by looking further.
FIRST_EDITION_EFFORTS: Final = {
    "pro": Effort(
        100_000, nearest=0, horizon=2, first_batch=32, margin=1.8, tolerance=0.0014, learnt_rivals=0
    ),
    "champion": EFFORTS["champion"]._replace(learnt_rivals=0),
}


def make_bot(name: str, seed: int) -> Bot:
    if name not in BOTS:
        raise ValueError(f"there is no bot {name!r}; the choices are: {', '.join(BOTS)}")
    if name in EFFORTS:
        return SearchBot(seed, EFFORTS[name], first_edition=FIRST_EDITION_EFFORTS[name])
    if name == "random":
        return RandomBot(seed)
    return ClubBot() if name == "club" else AmateurBot()
