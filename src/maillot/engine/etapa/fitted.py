"""Numbers fitted by self-play on generated stages. Written by `bench/fit.py`."""

from typing import Final

_H = {
    "price": 0.07,
    "patience": 0.02,
    "queue": 1.2,
    "loyalty": 0.2,
    "chase": 0.0,
    "size": 0.0,
    "good_die": 0.03,
    "towing": 0.1,
    "escape": 0.03,
    "escape_twice": 0.1,
    "escort": 0.05,
    "throw": 0.8,
    "lone_throw": 1.0,
    "card_throw": 1.0,
    "escort_throw": 0.0,
    "gamble": 0.2,
    "slow_price": 0.1,
    "block": 0.2,
    "wait": 0.3,
    "last_throw": 4.0,
}
HABITS: Final[dict[str, dict[str, float]]] = {"stage": _H, "tour": _H}
WEIGHTS: Final[dict[str, list[list[float]]]] = {"stage": [], "tour": []}
