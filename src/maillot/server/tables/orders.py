"""What a player has told their team. It is stored with the seat, and only the seat's holder sees it."""

from typing import Literal, Self

from pydantic import BaseModel, model_validator

from maillot.engine.bots.jobs import Job, TeamPlan
from maillot.engine.core.events import NOBODY

Order = Literal["always", "matters", "auto"]


class TeamOrders(BaseModel):
    """A new field needs a default, so that stored seats still open."""

    orders: list[Order]
    auto_place: bool = True
    leader: int | None = None
    """A rider's id. Without one, helpers work for whoever is best placed."""
    jobs: list[Job] = []
    stopping: bool = False
    """The team's next decision is asked whatever the orders."""
    stopping_from: int = 0
    """The first move that counts as the next: a prompt that was already open does not."""

    @model_validator(mode="after")
    def _give_everybody_a_job(self) -> Self:
        if not self.jobs:
            self.jobs = ["free"] * len(self.orders)
        return self

    def plan(self) -> TeamPlan:
        return TeamPlan(NOBODY if self.leader is None else self.leader, self.jobs)
