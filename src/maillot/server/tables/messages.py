"""Everything that a client is told about a table. A key that is not named here does not leave the server."""

from functools import cache
from typing import Any, Literal, NotRequired

from pydantic import TypeAdapter
from typing_extensions import TypedDict

from maillot.engine.bots.jobs import Job
from maillot.engine.core.shapes import (
    Asking,
    Choice,
    CourseView,
    EventView,
    Options,
    RaceView,
    StandingsView,
)
from maillot.engine.shapes import widened
from maillot.server.errors import ErrorAnswer
from maillot.server.tables.autoplay import TeamAim
from maillot.server.tables.notes import NoteKind
from maillot.server.tables.orders import Order

Status = Literal["lobby", "racing", "over"]


class TableListing(TypedDict):
    """A line in the list of a player's games."""

    id: str
    game: str | None
    title: str
    stage: int
    stages: int
    online: bool
    practice: bool
    status: Literal[Status, "damaged"]
    teams: list[str]
    mine: list[int]
    host: bool
    my_turn: bool
    winner: str | None
    updated: float
    opponents: list[str]
    """The other people: by their own names if they have any, or else by their teams'."""
    waiting_for: str | None
    due: float | None
    unread: int
    new_results: bool


class SeatView(TypedDict):
    """`orders` and the keys after it are null to all but the seat's holder."""

    seat: int
    name: str
    riders: list[str]
    player: Literal["human", "open", "bot"]
    bot: str | None
    online: bool
    person: str | None
    offered: bool
    orders: list[Order] | None
    auto_place: bool | None
    leader: int | None
    jobs: list[Job] | None
    stopping: bool | None
    riding_out: bool | None


class StageTitle(TypedDict):
    name: str
    kind: str


class RideView(TypedDict):
    league: str
    open_stages: int
    handed_over: list[int]


class NoteView(TypedDict):
    """Something that was done to this player or for them. It comes until they say that they have seen it."""

    n: int
    kind: NoteKind
    text: str
    at: float


class TableView(TypedDict):
    """`openers` counts the first stages that stand outside the classifications."""

    id: str
    game: str
    title: str
    format: str
    options: Options
    edition: int
    house_rules: bool
    space_word: str
    round_word: str
    stages: list[StageTitle]
    openers: int
    online: bool
    guided: bool
    practice: bool
    hints: bool
    clock: int | None
    paused: bool
    rematch: str | None
    status: Status
    seats: list[SeatView]
    host: bool
    mine: list[int]
    watchers: int
    share: str
    can_take_back: bool
    stand_in: str
    ride: RideView | None
    notes: list[NoteView]


class TurnView(Asking):
    """A decision that waits for a person. `seconds` is more than the clock while that is held."""

    id: str
    mine: bool
    choices: list[Choice]
    seconds: float | None


class LineView(TypedDict):
    """Commentary. Level 0 is for the log, 1 is news and 2 a headline; `event` is an index of `events`."""

    text: str
    rule: str
    level: int
    rider: int | None
    stage: int
    move: int
    event: int


class Happenings(TypedDict):
    events: list[EventView]
    lines: list[LineView]


class Progress(Happenings):
    """One or more moves. The one that ends a stage brings the standings and the next course."""

    played: int
    view: RaceView
    course: NotRequired[CourseView]
    standings: NotRequired[StandingsView]


class ReplayStep(Progress):
    seat: int
    rider: int
    action: str


class ReplayMoment(Happenings):
    """A game as it stood after `move` actions. Only move 0 has events: those before the first decision."""

    move: int
    played: int
    stage_starts: list[int]
    choices: list[Choice]
    view: RaceView
    course: CourseView
    standings: StandingsView
    aims: list[TeamAim]


class Missed(TypedDict):
    """For a player who comes back: the stages whose results are new, and the race since their last move."""

    stages: list[int]
    recap: list[LineView]
    chat_read: int


class Acknowledgement(TypedDict):
    played: int
    repeated: bool


class ChatMessage(TypedDict):
    type: Literal["chat"]
    n: int
    seat: int | None
    name: str
    text: str
    at: float


class Snapshot(TypedDict):
    """All of a table. In the lobby it has no view and no standings."""

    type: Literal["snapshot"]
    table: TableView
    chat: list[ChatMessage]
    played: int
    turn: TurnView | None
    view: RaceView | None
    lines: list[LineView]
    course: CourseView
    standings: StandingsView | None
    aims: list[TeamAim]


class Update(Progress):
    type: Literal["update"]
    since: int
    turn: TurnView | None
    skip: bool
    aims: NotRequired[list[TeamAim]]


class TableNotice(TypedDict):
    type: Literal["table"]
    table: TableView
    turn: TurnView | None


class Alarm(ErrorAnswer):
    type: Literal["error"]


class Pong(TypedDict):
    type: Literal["pong"]


SocketMessage = Snapshot | Update | TableNotice | ChatMessage | Alarm | Pong
_SHAPES = {
    "snapshot": Snapshot,
    "update": Update,
    "table": TableNotice,
    "chat": ChatMessage,
    "error": Alarm,
    "pong": Pong,
}


def encode(message: SocketMessage) -> str:
    return adapter(_SHAPES[message["type"]]).dump_json(message).decode()


@cache
def adapter(shape: Any) -> TypeAdapter[Any]:
    """Writes only the keys that the shape names, at any depth, with those that the games add."""
    return TypeAdapter(widened(shape))
