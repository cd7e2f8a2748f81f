"""What a player has told their team. It is stored with the seat, and only the seat's holder sees it."""

from typing import Literal

from pydantic import BaseModel

Order = Literal["always", "matters", "auto"]


class TeamOrders(BaseModel):
    """A new field needs a default, so that stored seats still open."""

    orders: list[Order]
    auto_place: bool = True
