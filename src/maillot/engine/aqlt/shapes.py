"""The rule set of A Qui Le Tour?, and the keys that the game adds to the core's shapes."""

from typing import Final, NotRequired

from typing_extensions import TypedDict

from maillot.engine.core import shapes as core


class DeckRow(TypedDict):
    count: int
    kind: str
    flat: int
    climb: int
    descent: int
    seconds: NotRequired[list[int]]


class TrumpRow(TypedDict):
    name: str
    count: int
    value: NotRequired[int]
    on: NotRequired[str]
    answers: NotRequired[str]
    escape: NotRequired[bool]


class Start(TypedDict):
    small_field: int


class Moving(TypedDict):
    breakaway_bonus: int
    reach: int
    climb_reach: int
    climb_wheel: int
    shelter: int
    blackout_slip: int
    remedy_cost: int
    mates_follow_attacks: bool
    trumps_per_rider: int


class BroomWagon(TypedDict):
    delay: int
    speed: int
    seconds: int
    caps_losses: bool


class Timing(TypedDict):
    two_turns: int
    team_riders: int


class Points(TypedDict):
    finish: list[int]
    big_climb_length: int
    big_climb: list[int]
    small_climb: list[int]


class RuleSet(core.RuleSet):
    deck: list[DeckRow]
    corner_seconds: list[int]
    trumps: list[TrumpRow]
    width: dict[str, int]
    start: Start
    moving: Moving
    broom_wagon: BroomWagon
    timing: Timing
    points: Points


class Stage(core.Stage):
    great_escape: NotRequired[int]


class CourseView(core.CourseView):
    great_escape: int | None


class MovementCard(core.CardView):
    flat: int
    climb: int
    descent: int
    seconds: int


class TrumpCard(core.CardView):
    on: str
    answers: str | None


class RiderView(core.RiderView):
    trumps_left: int | None


class RaceView(core.RaceView):
    dealer: int
    broom: int | None
    start_spaces: int


class Facts(core.Facts, total=False):
    dealer: int
    pace: int


class ResultView(core.ResultView):
    corners: list[int]
    doping: None  # always there, since the first release gave both games' results the same keys


EXTENSIONS: Final[list[object]] = [
    Stage,
    CourseView,
    MovementCard,
    TrumpCard,
    RiderView,
    RaceView,
    Facts,
    ResultView,
]
