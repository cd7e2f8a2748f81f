"""Everything that a client is told about a league. Members go by their numbers, never by their players."""

from typing import Literal

from typing_extensions import TypedDict

from maillot.engine.core.shapes import CourseView, Options
from maillot.server.leagues.calendar import Pace
from maillot.server.leagues.model import Rode

Status = Literal["coming", "running", "over"]
Errand = Literal["ride", "resume", "settling", "wait", "done"]
"""What lies before a member. While `settling`, a bot is riding the stages that they missed."""
Door = Literal["open", "back", "full", "over", "removed"]
"""Whether somebody who is not a member may join, or come `back`."""


class NextStep(TypedDict):
    errand: Errand
    stage: int
    name: str
    until: float | None
    """When the stage opens, for `wait`; otherwise the last moment for riding it."""
    one_day: bool


class LeagueListing(TypedDict):
    id: str
    name: str
    game: str
    format: str
    daily: bool
    status: Status
    stages: int
    members: int
    place: int | None
    next: NextStep
    unread: int


class MyLeagues(TypedDict):
    leagues: list[LeagueListing]
    capacities: dict[str, int]
    """The most members that a league holds, by the level of its bots."""
    grace: int
    now: float


class RideResult(TypedDict):
    """`gap` is in seconds, to the best bot. `skill` and `luck` are null until the coach has been.

    `table` and `move` lead to its replay, for those who can no longer ride that stage.
    """

    member: int
    name: str
    rode: Rode
    one_day: bool
    rider: str
    place: int | None
    gap: int | None
    points: int
    skill: float | None
    luck: float | None
    table: str | None
    move: int


class RideDetail(RideResult):
    rounds: list[int]


class StageEntry(TypedDict):
    name: str
    kind: str
    opens: float
    closes: float | None
    mine: RideResult | None


class StageSheet(TypedDict):
    """`count` is the number of its finished rides."""

    stage: int
    course: CourseView
    count: int
    rides: list[RideResult]


class Ghost(TypedDict):
    name: str
    rounds: list[int]


class RankRow(TypedDict):
    place: int | None
    member: int
    name: str
    team: str
    value: int | float | None
    ridden: int
    by_bot: int
    out: bool


class RankingView(TypedDict):
    """`count` is the number of its rows, of which a league's page has the first few and the asker's."""

    id: str
    title: str
    unit: str
    jersey: str | None
    count: int
    rows: list[RankRow]


class ChartLine(TypedDict):
    member: int
    name: str
    values: list[int | float | None]
    """The deciding figure after each stage."""


class Membership(TypedDict):
    number: int
    name: str
    team: str
    next: NextStep


class LeagueView(TypedDict):
    """Times are in seconds since 1970. The first ranking decides the league, and the second is by skill."""

    id: str
    revision: int
    now: float
    name: str
    title: str
    game: str
    format: str
    edition: int
    options: Options
    house_rules: bool
    bot: str
    pace: Pace
    zone: str
    grace: int
    daily: bool
    status: Status
    ended: bool
    share: str
    members: int
    capacity: int
    organiser: int
    me: Membership | None
    door: Door
    stages: list[StageEntry]
    rankings: list[RankingView]
    chart: list[ChartLine]


class LeagueLine(TypedDict):
    n: int
    member: int
    name: str
    text: str
    at: float


class LeagueNews(TypedDict):
    """An open page asks for this now and then, and for the league again when `revision` has changed."""

    revision: int
    now: float
    chat: list[LeagueLine]
