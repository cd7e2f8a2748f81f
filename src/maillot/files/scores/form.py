"""What each game declares in content/GAME/tabletop.toml: its sheet's columns and its board's signs."""

import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Literal

from pydantic import BaseModel, ConfigDict

from maillot.engine.registry import BOXES
from maillot.i18n import fill, from_content

MarkKind = Literal["summit", "sprint"]
ColumnKind = Literal["out", "number", "riders", "group", "nominee", "jersey"]
"""A rider who did not finish; a number for each rider; other riders, for each rider; a number for each
group of `Tabletop.drawers`; one rider from each team; the jersey kept by `Honours.chooser`."""


class _Declared(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Round(_Declared):
    """What is counted at the finish."""

    stage: str = ""  # the kind of stage that it is for; empty for the others
    name: str
    alone: bool = False  # riders go one at a time, so the count itself matters, and no order of crossing
    label: str
    text: str  # on the button that counts one more
    guide: str
    ask: str
    refusal: str


class Column(_Declared):
    key: str  # in a score book and in `Tabletop.entries`
    name: str  # in a file
    kind: ColumnKind
    aliases: tuple[str, ...] = ()  # other headings; for an out column, words that say so in a cell
    ranks: bool = False  # it parts riders who finish in the same round
    when_out: bool = False  # it counts for a rider who did not finish, too
    choices: dict[str, tuple[str, ...]] = {}  # each with its other spellings
    label: str
    title: str = ""
    guide: str  # above a blank sheet
    help: str = ""  # under the score keeper's list
    ask: str = ""
    refusal: str = ""


class Fact(_Declared):
    """A figure of the course that belongs on its card."""

    key: str
    text: str
    clock: bool = False
    with_result: bool = False


class Sign(_Declared):
    """A space, or a list of named spaces, that the course gives under `key`."""

    key: str
    badge: str
    label: str


class Setting(_Declared):
    """A number that a stage file may state, for the designer's form."""

    key: str
    label: str
    help: str


class BoardNotes(_Declared):
    guide: str = ""
    help: str = ""  # on the grid, or on the spaces beyond the line


class Form(_Declared):
    marks: tuple[MarkKind, ...] = ("summit",)
    rounds: tuple[Round, ...] = ()  # none in a game that has no score sheet
    columns: tuple[Column, ...] = ()
    facts: tuple[Fact, ...] = ()
    signs: tuple[Sign, ...] = ()
    settings: tuple[Setting, ...] = ()
    board: BoardNotes = BoardNotes()

    def round_in(self, stage_kind: str) -> Round:
        return next((each for each in self.rounds if each.stage == stage_kind), self.rounds[0])

    def of(self, *kinds: ColumnKind) -> list[Column]:
        return [column for column in self.columns if column.kind in kinds]

    def told(self, course: Mapping[str, object], with_result: bool = False) -> list[str]:
        """The course's facts in words: all of them, or those that explain a result."""
        return [
            worded(fact.text, value=_clock(value) if fact.clock else value)
            for fact in self.facts
            if isinstance(value := course.get(fact.key), int) and value
            if fact.with_result or not with_result
        ]


@cache
def form_of(game: str) -> Form:
    file = files("maillot").joinpath("content", game, "tabletop.toml")
    return Form(**tomllib.loads(file.read_text(encoding="utf-8"))) if file.is_file() else Form()


def every_column() -> list[Column]:
    return [column for game in BOXES for column in form_of(game).columns]


def worded(text: str, **values: object) -> str:
    """A declared text in the listener's language."""
    return fill(from_content(text), values)


def _clock(seconds: int) -> str:
    hours, minutes = divmod(seconds // 60, 60)
    return f"{hours}:{minutes:02}:{seconds % 60:02}" if hours else f"{minutes}:{seconds % 60:02}"
