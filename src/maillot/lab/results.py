"""A simulation's results, as `maillot simulate --json` prints them and docs/simulator.md explains them."""

from typing import Literal, NotRequired

from pydantic import ConfigDict, with_config
from typing_extensions import TypedDict

Unit = Literal["share", "seconds", "rounds", "times"]


class Legend(TypedDict):
    """How to show one figure."""

    id: str
    title: str
    unit: Unit


class WinShare(TypedDict):
    wins: int
    share: float
    interval: list[float]


class BotResult(WinShare):
    name: str
    ms_per_decision: float


class SeatResult(WinShare):
    seat: int


class Histogram(TypedDict):
    mean: float
    low: float
    high: float
    counts: list[list[float]]


@with_config(ConfigDict(extra="allow"))
class Figures(TypedDict):
    """It also has a share for each fate that a game names in its `shape.toml`."""

    winner_rounds: Histogram
    first_to_last: Histogram
    winning_margin: Histogram
    within_one_round: float
    shape: dict[str, float | None]


@with_config(ConfigDict(extra="allow"))
class StageSummary(Figures):
    name: str
    kind: str


class Change(TypedDict):
    of: str
    figure: str
    before: float
    after: float
    change: float
    margin: float
    clear: bool


class Preview(TypedDict):
    """What the pages that design stages and rule sets are shown."""

    edition: int
    races: int
    seats: list[SeatResult]
    no_winner: int
    teams_expelled: float | None
    stages: list[StageSummary]
    legend: list[Legend]


class Results(Preview):
    game: str
    title: str
    options: dict[str, str | bool | int]
    seed: int
    compiled: bool
    rider_moves: int
    seconds: float
    digest: str
    bots: list[BotResult]
    overall: Figures
    incidents: dict[str, float]


class Summary(Results):
    interrupted: bool
    against: NotRequired[Results]
    changes: NotRequired[list[Change]]
