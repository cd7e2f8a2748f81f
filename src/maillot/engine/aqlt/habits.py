"""The numbers in the amateur's rules of thumb. They never change: he is the yardstick."""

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
        "price": 0.13, "patience": 0.054, "queue": 1.345, "local_queue": 0.364, "loyalty": 0.587,
        "chase": -0.032, "size": -0.003, "good_card": 0.116, "last_mover": -0.012, "draw": 0.958,
        "climb_draw": 0.803, "descent_draw": 0.949, "trump_draw": 1.029, "gamble": 0.132,
        "remedy_lag": 0.472,
    },
}
