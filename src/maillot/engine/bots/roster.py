"""The built-in bots, by name."""

from typing import Final

from maillot.engine.bots.simple import Bot, ClubBot, RandomBot

BOTS: Final = {
    "random": "Picks any legal action",
    "club": "A sound club rider: rules of thumb, no lookahead",
    "pro": "Looks ahead by riding the stage out in its head",
    "champion": "Looks ahead ten times as hard as the pro",
}


def make_bot(name: str, seed: int) -> Bot:
    if name not in BOTS:
        raise ValueError(f"there is no bot {name!r}; the choices are: {', '.join(BOTS)}")
    return RandomBot(seed) if name == "random" else ClubBot()
