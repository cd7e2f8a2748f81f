"""E12: the cars that serve punctured riders."""

from __future__ import annotations

from typing import Final

CAR_NAMES: Final = ("team", "neutral")


class Cars:
    """Each team has its own car and can call on a neutral one."""

    def __init__(self, seats: int) -> None:
        self._free_from = [0] * (len(CAR_NAMES) * seats)

    def copy(self) -> Cars:
        twin = Cars(0)
        twin._free_from = self._free_from.copy()
        return twin

    def is_busy(self, seat: int, car: int, round_: int) -> bool:
        return round_ < self._free_from[seat * len(CAR_NAMES) + car]

    def free(self, seat: int, round_: int) -> list[int]:
        """The cars that can serve this team now, its own first."""
        return [car for car in range(len(CAR_NAMES)) if not self.is_busy(seat, car, round_)]

    def send(self, seat: int, car: int, back_in_round: int) -> None:
        self._free_from[seat * len(CAR_NAMES) + car] = back_in_round
