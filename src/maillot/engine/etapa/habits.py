"""The numbers in the amateur's rules of thumb. They never change: he is the yardstick."""

from typing import Final

# fmt: off
HABITS: Final[dict[str, dict[str, float]]] = {
    "stage": {
        "price": 0.082, "patience": 0.06, "queue": 1.512, "loyalty": 0.357, "chase": -0.027, "size": 0.005,
        "good_die": 0.095, "towing": 0.326, "escape": 0.057, "escape_twice": 0.187, "escort": 0.051,
        "throw": 0.635, "lone_throw": 0.751, "card_throw": 0.759, "escort_throw": 0.122, "gamble": 0.545,
        "slow_price": 0.188, "block": -0.044, "wait": 0.277, "last_throw": 3.837,
    },
    "tour": {
        "price": 0.068, "patience": 0.066, "queue": 1.508, "loyalty": 0.462, "chase": -0.02, "size": -0.004,
        "good_die": 0.06, "towing": 0.483, "escape": -0.04, "escape_twice": 0.196, "escort": 0.106,
        "throw": 0.543, "lone_throw": 1.033, "card_throw": 0.558, "escort_throw": 0.127, "gamble": 0.32,
        "slow_price": 0.228, "block": 0.083, "wait": 0.258, "last_throw": 2.704,
    },
}
