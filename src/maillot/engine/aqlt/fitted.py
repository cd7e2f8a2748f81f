"""Numbers fitted by self-play on generated stages. Written by `bench/fit.py`."""

from typing import Final

_H = {
    "price": 0.2,
    "patience": 0.06,
    "queue": 1.3,
    "local_queue": 0.3,
    "loyalty": 0.5,
    "chase": 0.0,
    "size": 0.0,
    "good_card": 0.0,
    "last_mover": 0.0,
    "draw": 0.8,
    "climb_draw": 0.8,
    "descent_draw": 0.85,
    "trump_draw": 1.0,
    "gamble": 0.2,
    "remedy_lag": 0.6,
}
HABITS: Final[dict[str, dict[str, float]]] = {"stage": _H, "tour": _H}
WEIGHTS: Final[dict[str, list[list[float]]]] = {"stage": [], "tour": []}
