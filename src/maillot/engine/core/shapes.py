"""The plain data that enters and leaves the engine. Each shape is declared here and nowhere else.

A game adds keys by subclassing a shape in its own shapes.py. In a field marked `Words` the engine puts an id,
or what a user typed, and story/ puts the words for the listener. Modules named shapes.py are not compiled,
since mypyc would erase the annotations that pydantic reads.
"""

from typing import Any, Literal, NotRequired, cast

from typing_extensions import TypedDict

Words = str
Options = dict[str, str | bool | int]
Fact = str | int | float | bool | list[int] | list[str]

# "from" is a keyword, so only this form can declare it.
Span = TypedDict("Span", {"from": int, "to": int})
_Moved = TypedDict("_Moved", {"from": int, "to": int}, total=False)


# What is agreed before a game.


class Section(TypedDict):
    """A stretch of one kind of road."""

    length: int
    terrain: str
    width: NotRequired[int]
    place: NotRequired[str]
    summit: NotRequired[str]
    dip: NotRequired[bool]
    cobbles: NotRequired[bool]
    sprint: NotRequired[str]
    check: NotRequired[str]


class Stage(TypedDict):
    game: str
    name: str
    kind: NotRequired[str]
    about: NotRequired[str]
    start: NotRequired[str]
    finish: NotRequired[str]
    landscape: NotRequired[str]
    road: list[Section]


class RuleSet(TypedDict):
    """A game's numbers. Each game declares the rest of its own."""

    game: str
    edition: NotRequired[int]


cast(Any, RuleSet).__pydantic_config__ = {"extra": "allow"}


class Team(TypedDict):
    name: str
    riders: list[str]


class GameSetup(TypedDict):
    game: str
    title: str
    format: str
    stages: list[Stage]
    openers: int
    rules: RuleSet
    options: Options
    teams: list[Team]


# A stage, laid out.


class LaidSection(Section, Span):
    slope: int


class Landmark(TypedDict):
    at: int
    name: Words


class Sprint(Landmark):
    points: list[int]


class Summit(Sprint):
    length: int
    category: str
    difficulty: int


class CourseView(TypedDict):
    name: Words
    game: str
    edition: int
    kind: str
    about: Words | None
    start: str | None
    finish: str | None
    landscape: str | None
    length: int
    road: list[LaidSection]
    summits: list[Summit]
    sprints: list[Sprint]
    checks: list[Landmark]
    places: list[Landmark]
    summit_finish: bool


# A race.


class CardView(TypedDict):
    id: str
    name: Words
    kind: str
    text: Words
    value: int
    count: NotRequired[int]  # in a hand


class RiderName(TypedDict):
    id: int
    seat: int
    bib: int
    name: str


class RiderView(RiderName):
    space: int
    lane: int
    status: Literal["waiting", "riding", "finished", "out"]
    jersey: str | None
    moved: bool
    flags: list[str]
    cards_played: int
    card: CardView | None


class TeamView(TypedDict):
    name: str
    hand: list[CardView]


class Asking(TypedDict):
    seat: int
    rider: int
    kind: str


class Group(TypedDict):
    riders: list[int]
    space: int
    gap: int


class RiderGap(TypedDict):
    rider: int
    gap: int


class Finisher(TypedDict):
    rider: int
    late: int


class RaceView(TypedDict):
    stage: int
    over: bool
    game: str
    stages: int
    round: int
    decision: Asking | None
    teams: list[TeamView]
    riders: list[RiderView]
    drawn: CardView | None
    die: int | None
    groups: list[Group]
    virtual: list[RiderGap]
    arrivals: list[Finisher]


class _Answer(TypedDict):
    id: str
    kind: str
    rule: str
    lands: int | None
    range: list[int] | None
    cost: Words | None
    card: CardView | None
    rider: int | None
    jersey: NotRequired[str]
    place: int | None  # the placing as things stand, if it lands over the line
    followers: list[int]  # riders yet to move who could take this move's wheel


class Offer(_Answer):
    """A legal action, as the engine gives it. `topic` names its entry in the game's words.toml."""

    topic: str
    facts: dict[str, Fact]


class Choice(_Answer):
    """An `Offer`, put into words."""

    label: str
    detail: str
    warning: str


class Facts(_Moved, total=False):
    """What an event may tell. docs/api.md says which kind tells what."""

    stage: int
    riders: list[RiderView]
    round: int
    lane: int
    how: str
    wheel: int
    blocked: int
    shelter: int
    escape: bool
    why: str
    die: int
    card: CardView
    cards: list[CardView]
    what: str
    saved: bool
    down: list[int]
    name: Words
    at: int
    place: int
    points: int
    late: int
    gap: int
    jersey: str
    winner: int | None


class EventView(Facts):
    kind: str
    rule: str
    rider: int


# Results.


class Score(TypedDict):
    rider: int | None  # None in a classification of teams
    seat: int
    value: int | float


class Rank(Score):
    place: int
    gap: int | float


class Classification(TypedDict):
    id: str
    title: Words
    jersey: str | None
    unit: str
    of: Literal["riders", "teams"]
    rows: list[Rank]


class PlacingView(TypedDict):
    place: int | None
    rider: int
    late: int | None
    seconds: int | None
    gap: int | None
    points: int
    mountain_points: int
    cards: int
    status: str
    protected: bool


class Passing(TypedDict):
    name: Words
    riders: list[int]
    points: list[int]


class ResultView(TypedDict):
    index: int
    counts: bool
    name: Words
    kind: str
    rounds: int
    placings: list[PlacingView]
    summits: list[Passing]
    sprints: list[Passing]
    general: list[RiderGap]


class Starter(RiderName):
    out: str | None


class StandingsView(TypedDict):
    game: str
    edition: int
    title: Words
    format: str
    over: bool
    winner: int | None
    teams: list[str]
    riders: list[Starter]
    classifications: list[Classification]
    stages: list[ResultView]
