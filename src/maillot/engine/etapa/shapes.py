"""The rule set of Etapa, and the keys that the game adds to the core's shapes."""

from typing import Final, NotRequired

from typing_extensions import TypedDict

from maillot.engine.core import shapes as core


class Surface(TypedDict):
    width: int
    draft: str
    top_card: int
    wall: bool


class Terrain(Surface):
    move: int
    cobbled_move: int
    seconds: int
    cobbled_seconds: int
    difficulty: int


class Moving(TypedDict):
    reach: int
    flat_reach: int
    wall_cost: int
    uphill_wheel: int


class Mishaps(TypedDict):
    cobbles: list[str]
    tarmac: list[str]
    injury_cost: int
    car_busy: int


class Timing(TypedDict):
    round_seconds: int
    mountain_seconds: int
    split_fields: int
    split_seconds: int
    most_split_seconds: int
    zone: int
    zone_reach: int


class Kinds(TypedDict):
    mountain_difficulty: int
    cobbled_fields: int


class JerseyRow(TypedDict):
    card: str
    on: str


class ClimbScale(TypedDict):
    difficulty: int
    points: list[int]


class Points(TypedDict):
    finish: list[int]
    sprint: list[int]
    climbs: list[ClimbScale]


class TrialRules(TypedDict):
    fields_per_km: int
    check_spacing: int
    stop_at_harder_road: bool
    cards: list[str]
    sets: int
    take: int
    champion_extra: int
    throw_seconds: int
    most_beyond: int


class Weather(TypedDict):
    stretch: int
    pack: list[str]
    tailwind: int
    headwind: int
    heat: int
    crosswind_reach: int


class RuleSet(core.RuleSet):
    hands: dict[str, list[str]]
    terrain: dict[str, Terrain]
    cobbles: Surface
    moving: Moving
    mishaps: Mishaps
    timing: Timing
    time_limit: dict[str, int]
    kinds: Kinds
    jerseys: dict[str, JerseyRow]
    points: Points
    trial: TrialRules
    weather: Weather


class Stage(core.Stage):
    zone: NotRequired[int]


class CourseView(core.CourseView):
    km: int | float
    winner_seconds: int
    speed: float
    zone: int | None
    limit: int | None


class CardView(core.CardView):
    escapes: int
    jersey: NotRequired[str]
    on: NotRequired[str]  # where a jersey's card may be played
    factor: NotRequired[int]  # what it multiplies the die by, in a time trial


class Stretch(core.Span):
    kind: str


class TeamCars(TypedDict):
    seat: int
    team_busy: bool
    neutral_busy: bool


class TrialTime(TypedDict):
    rider: int
    throws: int
    splits: list[int]
    gap: int | None


class TrialView(TypedDict):
    start_list: list[int]
    hot_seat: int | None
    times: list[TrialTime]
    hand: list[core.CardView]


class RaceView(core.RaceView):
    weather: list[Stretch]
    cars: list[TeamCars]
    limit: int | None
    at_risk: list[int]
    suspects: list[int]
    trial: TrialView | None


class Facts(core.Facts, total=False):
    stretches: list[Stretch]
    car: str
    trial: bool
    title: str
    suspects: list[int]
    positive: list[int]
    expelled: list[int]


class DopingControl(TypedDict):
    suspects: list[int]
    positive: list[int]
    expelled: list[int]


class ResultView(core.ResultView):
    corners: list[int]  # always empty, since the first release gave both games' results the same keys
    doping: DopingControl | None


EXTENSIONS: Final[list[object]] = [Stage, CourseView, CardView, RaceView, Facts, ResultView]
