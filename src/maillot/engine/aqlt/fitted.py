"""Numbers fitted by self-play on generated stages. `python -m bench.fitting` writes this file."""

from typing import Final

# fmt: off
HABITS: Final[dict[str, dict[str, float]]] = {
    "stage": {
        "price": 0.061, "patience": 0.062, "queue": 1.56, "local_queue": 0.219, "loyalty": 0.609,
        "chase": -0.047, "size": -0.0, "good_card": 0.167, "last_mover": -0.062, "draw": 1.054,
        "climb_draw": 0.974, "descent_draw": 1.028, "trump_draw": 0.821, "gamble": 0.159,
        "remedy_lag": 0.417,
    },
    "tour": {
        "price": 0.2, "patience": 0.06, "queue": 1.3, "local_queue": 0.3, "loyalty": 0.5, "chase": 0.0,
        "size": 0.0, "good_card": 0.0, "last_mover": 0.0, "draw": 0.8, "climb_draw": 0.8,
        "descent_draw": 0.85, "trump_draw": 1.0, "gamble": 0.2, "remedy_lag": 0.6,
    },
}
WEIGHTS: Final[dict[str, list[list[float]]]] = {
    "stage": [
    ],
    "tour": [
    ],
}
