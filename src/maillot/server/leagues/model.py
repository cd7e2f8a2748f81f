"""What is stored about a league. A new field needs a default, so that stored leagues still open."""

from typing import Final, Literal

from pydantic import BaseModel

from maillot.i18n import lazy
from maillot.server.errors import Refusal
from maillot.server.leagues.calendar import Pace, Window
from maillot.server.tables.autoplay import QUICK_BOTS

SEAT: Final = 0
"""The member's, at each of their tables."""

MOST_MEMBERS: Final = 200
_MOST_AGAINST: Final = {"pro": 10, "champion": 3}

Rode = Literal["member", "shared", "missed", "late", "absent"]
"""Who rode: the member; the member, who handed over; a bot at the close; a bot, since the stage closed before
the member joined; or nobody, since the team was out."""


def capacity(bot: str) -> int:
    """Rivals that search take seconds over each ride that is settled at a close."""
    return MOST_MEMBERS if bot in QUICK_BOTS else _MOST_AGAINST[bot]


class League(BaseModel):
    id: str
    name: str
    """Blank for the name of its race."""
    bot: str
    pace: Pace
    zone: str
    windows: list[Window]
    """One for each stage. Ending the league drops those that will not be ridden."""
    organiser: int = 0
    daily: bool = False
    """Made in one click, as a solo player's daily stage."""
    ended: bool = False
    announced: float
    """Members have been told of all that happened until then."""
    joiners: int = 0
    said: int = 0

    def has_closed(self, now: float) -> bool:
        return all(window.has_closed(now) for window in self.windows[-1:])

    def check_stage(self, stage: int) -> None:
        if not 0 <= stage < len(self.windows):
            raise Refusal("not_found", lazy("This league has no such stage."))


class Score(BaseModel):
    """A team's figure in one of the game's classifications. A time is its gap to the best bot's."""

    id: str
    unit: str
    jersey: str | None
    value: int | float | None


class Standing(BaseModel):
    """Where a member stands in their own tour. The first score decides it."""

    scores: list[Score] = []
    leader: str = ""
    """The team's best rider."""
    tie_break: tuple[int, int] = (0, 0)
    """His sum of placings and his last placing, which part riders who are level."""
    out_in: int | None = None
    """The stage in which the team lost its last rider."""


class Member(BaseModel):
    number: int
    player: str
    name: str
    team: str
    riders: list[str]
    joined: float
    status: Literal["in", "left", "removed"] = "in"
    table: str | None = None
    """Their tour, once it has begun."""
    ridden: int = 0
    """The stages that have a result, which is also the stage that comes next."""
    by_bot: int = 0
    standing: Standing = Standing()
    rated: int = 0
    skill_total: float = 0
    read: int = 0
    """The last line of chat that they have seen."""


class Result(BaseModel):
    """Of the team's best rider in one stage. `gap` is to the best bot, and negative for a win."""

    rider: str = ""
    place: int | None = None
    gap: int | None = None
    points: int = 0
    overall: int | float | None = None
    """The deciding score as it stood after this stage."""
    first_move: int = 0
    last_move: int = 0


class Ride(BaseModel):
    member: int
    stage: int
    rode: Rode
    one_day: bool = False
    """Ridden at a table of its own, since the team is out of the tour."""
    table: str | None = None
    result: Result | None = None
    chosen: list[int] = []
    """The moves that the member chose."""
    skill: float | None = None
    luck: float | None = None
    rounds: list[int] = []
    """Its ghost: how far the team had come at the start, and after each round."""

    @property
    def stage_at_table(self) -> int:
        return 0 if self.one_day else self.stage

    @property
    def was_begun(self) -> bool:
        return self.rode in ("member", "shared")
