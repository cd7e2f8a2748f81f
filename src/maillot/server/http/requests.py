"""What a client may send."""

from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, TypeAdapter, model_validator

from maillot.engine.bots.roster import BOTS
from maillot.engine.core.data import Data
from maillot.engine.registry import BOXES
from maillot.files import fields
from maillot.files.errors import unknown
from maillot.files.limits import NAME_LENGTH
from maillot.files.words import tidy
from maillot.i18n import lazy
from maillot.server.tables.orders import Order
from maillot.server.tables.seating import HUMAN, OPEN, STAND_IN

CHAT_LENGTH = 500
DEEPEST = 32
SHORTEST_CLOCK = 10
LONGEST_CLOCK = 7 * 24 * 3600


def _one_of(what: str, *choices: str) -> AfterValidator:
    def check(word: str) -> str:
        if word not in choices:
            raise fields.Wrong(unknown(what, word, choices))
        return word

    return AfterValidator(check)


def _listed(*choices: str) -> Any:
    return Field(json_schema_extra={"enum": list(choices)})


def _text(longest: int, may_be_blank: bool = False) -> AfterValidator:
    typed = TypeAdapter(fields.name(longest))

    def check(given: str) -> str:
        return "" if may_be_blank and not tidy(given) else typed.validate_python(given)

    return AfterValidator(check)


GameId = Annotated[str, _one_of(lazy("game"), *BOXES), _listed(*BOXES)]
# Only a name from the roster: a client can never have the server import a bot.
BotName = Annotated[str, _one_of(lazy("bot"), *BOTS), _listed(*BOTS)]
Player = Annotated[str, _one_of(lazy("player"), HUMAN, OPEN, *BOTS), _listed(HUMAN, OPEN, *BOTS)]
NotMe = Annotated[str, _one_of(lazy("player"), OPEN, *BOTS), _listed(OPEN, *BOTS)]
Name = Annotated[str, _text(NAME_LENGTH, may_be_blank=True)]
Word = Annotated[str, Field(max_length=100)]
Clock = Annotated[int, Field(ge=SHORTEST_CLOCK, le=LONGEST_CLOCK, description="Seconds for a move")]


class Message(BaseModel):
    model_config = ConfigDict(extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _check_depth(cls, given: object) -> object:
        """Anything that walks the data later, such as pickle, would run out of stack."""
        level = [given]
        for _ in range(DEEPEST):
            nested = (
                each.values() if isinstance(each, dict) else each
                for each in level
                if isinstance(each, dict | list)
            )
            if not (level := [inner for each in nested for inner in each]):
                return given
        raise fields.Wrong(lazy("has lists or tables nested more than {depth} deep", depth=DEEPEST))


class Team(Message):
    """A name that is missing or blank stays as it is."""

    name: Name | None = None
    riders: list[Name] | None = Field(default=None, max_length=20)


class Joining(Team):
    seat: int | None = Field(default=None, description="If it has been taken meanwhile, any open one will do")


class Entrant(Team):
    player: Player


class Variant(Message):
    rules: Data | None = Field(default=None, description="Overrides any part of the default rule set")
    options: Data = {}


class CourseRequest(Variant):
    stage: Word | Data


class NewTable(Variant):
    game: GameId
    stage: Word | Data | None = Field(default=None, description="A built-in stage's id, or a stage")
    tour: Word | Data | None = Field(default=None, description="A built-in tour's id, or a tour")
    seats: list[Entrant] | None = Field(default=None, max_length=20)
    riders: int | None = None
    online: bool = False
    guided: bool = False
    briefing: bool = Field(default=False, description="Wait, paused, for orders before the first move")
    hints: bool | None = None
    clock: Clock | None = None
    order: Order = "matters"
    auto_place: bool = True


class Turn(Message):
    turn: Word = Field(description="The id of the decision")


class Answer(Turn):
    action: Word


class NextStage(Message):
    stage: int | None = Field(default=None, description="If the race is at another stage, nothing happens")


class RideOut(NextStage):
    on: bool = True
    skip: bool = False
    seat: int | None = Field(default=None, description="Only this seat, of those that the player holds")


class TakeBack(Message):
    across_stages: bool = Field(default=False, description="Even if that erases a finished stage's result")


class Assignment(Message):
    player: NotMe


class StandIn(Message):
    bot: BotName = STAND_IN


class Settings(Message):
    hints: bool | None = None
    clock: Clock | None = None


class Chat(Message):
    text: Annotated[str, _text(CHAT_LENGTH)]
    name: Name | None = None
    key: Word | None = Field(default=None, description="Sent again with the same key, a line is said once")


class Offer(Message):
    on: bool = True


class Seen(Message):
    """How far the player has followed the table. None of these ever goes back."""

    played: int = Field(default=0, ge=0)
    stages: int = Field(default=0, ge=0, description="How many stages' results")
    chat: int = Field(default=0, ge=0, description="The `n` of a line")
    notes: int = Field(default=0, ge=0, description="The `n` of a note")


class Claim(Message):
    key: Word


class Taker(Message):
    player: Player


class PlayOn(Message):
    move: int = Field(ge=0)
    seats: list[Taker] | None = None
