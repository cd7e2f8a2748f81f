"""The terms on which a table is somebody's ride in a league."""

from pydantic import BaseModel

from maillot.i18n import lazy
from maillot.server.errors import Refusal

STAND_IN = "amateur"
"""Rides whatever a member hands over, so that leaving it all to a bot does not pay."""


class LeagueRide(BaseModel):
    league: str
    open_stages: int
    """The stages below this may be started."""
    closed_stages: int = 0
    """The stages below this are ridden out unasked."""
    handed_over: list[int] = []
    """The stages in which the stand-in has ridden for the whole team."""


def not_in_a_league() -> Refusal:
    return Refusal("forbidden", lazy("That cannot be done in a league ride."))
