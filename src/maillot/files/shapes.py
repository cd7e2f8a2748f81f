"""The plain data of files, beyond the shapes that the engine declares."""

from typing import Literal, NotRequired

from pydantic import JsonValue
from typing_extensions import TypedDict

from maillot.engine.core.shapes import GameSetup, Options, Stage

Move = list[str | int]  # an action's id, then the outcomes of chance up to the next decision


class TourFile(TypedDict):
    """A tour with its stages in full."""

    game: str
    name: str
    about: NotRequired[str]
    format: str
    stages: list[Stage]


class Record(TypedDict):
    format: int
    rules_version: int
    setup: GameSetup
    opening: list[int]
    moves: list[Move]


class Settings(TypedDict):
    """A game's catalogue.toml, which says what each key means."""

    about: str
    credit: str
    quick: str
    first: str
    tour: str
    openers: dict[str, list[str]]
    full_rules: Options
    aliases: dict[str, str]
    added_rules: dict[str, dict[str, JsonValue]]


class RuleLabel(TypedDict, total=False):
    label: str
    help: str
    rule: str
    choices: list[str]


class FormField(RuleLabel):
    """One key of a rule set, as the editor shows it.

    A `group` has `fields`. `rows` is a list of tables and `grid` a table of like tables; both have `columns`.
    """

    key: str
    type: Literal["flag", "number", "text", "numbers", "words", "group", "rows", "grid"]
    default: JsonValue
    fields: NotRequired[list["FormField"]]
    columns: NotRequired[list["FormField"]]
    optional: NotRequired[bool]  # a column that a row may leave out
