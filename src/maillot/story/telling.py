"""The engine's plain data, with its ids put into the listener's words."""

from typing import Any, cast

from maillot.engine.core.events import Event
from maillot.engine.core.shapes import Choice, CourseView, EventView, GameSetup, RaceView, StandingsView
from maillot.engine.core.tour import Tour
from maillot.engine.registry import BOXES


def choices(tour: Tour) -> list[Choice]:
    return cast(Any, [{"place": None, "followers": [], "warning": "", **each} for each in tour.choices()])  # type: ignore[no-any-return]


def view(seen: RaceView) -> RaceView:
    return seen


def course(described: CourseView) -> CourseView:
    return described


def standings(tables: StandingsView, setup: GameSetup) -> StandingsView:
    return tables


def event(happened: Event, game: str) -> EventView:
    return cast(EventView, happened.data())


def title(setup: GameSetup) -> str:
    return setup["title"]


def option(game: str, name: str) -> tuple[str, str]:
    """An option's label and help."""
    return next((each.label, each.help) for each in BOXES[game].options if each.name == name)


def events(happened: list[Event], game: str) -> list[Event]:
    return happened
