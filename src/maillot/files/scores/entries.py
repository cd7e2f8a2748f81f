"""What is entered for a stage, finished or not. A game's own entries lie beside the common ones, by key."""

from functools import cache
from typing import Annotated, Final, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError, model_validator

from maillot.files import limits
from maillot.files.errors import unknown
from maillot.files.scores.form import ColumnKind, MarkKind, every_column
from maillot.i18n import lazy

LARGEST_ENTRY: Final = 9999
MARKS: Final[tuple[MarkKind, ...]] = ("summit", "sprint")

Count = Annotated[int, Field(ge=0, le=LARGEST_ENTRY)]
Riders = Annotated[list[Count], Field(max_length=100)]
Counts = Annotated[list[Count | None], Field(max_length=100)]

# TypeScript holds declared keys to the type of the others too, so the schema leaves that type open.
_WITH_OWN_KEYS: Final = ConfigDict(
    extra="allow",
    json_schema_extra={"additionalProperties": True},
    json_schema_serialization_defaults_required=True,
)


class Arrival(BaseModel):
    """`round` is None while it has been rubbed out and not written again."""

    model_config = _WITH_OWN_KEYS
    __pydantic_extra__: dict[str, Count | Riders] = Field(init=False)

    rider: Count
    round: Count | None = 0
    out: bool = False

    def number(self, key: str) -> int:
        value = self.__pydantic_extra__.get(key)
        return value if isinstance(value, int) else 0

    def riders(self, key: str) -> list[int]:
        value = self.__pydantic_extra__.get(key)
        return value if isinstance(value, list) else []

    def put(self, key: str, value: int | list[int]) -> None:
        self.__pydantic_extra__[key] = value

    @model_validator(mode="after")
    def _declared(self) -> Self:
        for key, value in self.__pydantic_extra__.items():
            _check(key, value, ("number", "riders"))
        return self


class Draw(BaseModel):
    """What a group drew, with whom and when, so that it stays theirs while the arrivals are corrected."""

    model_config = ConfigDict(extra="forbid")

    riders: Riders
    round: Count
    value: Count | None = None


class StageEntries(BaseModel):
    """A group column lists its numbers in the order of the groups. Any `draws` take its place."""

    model_config = _WITH_OWN_KEYS
    __pydantic_extra__: dict[str, Counts | str | None] = Field(init=False)

    arrivals: list[Arrival] = Field(default=[], max_length=100)
    summits: list[Riders] = Field(default=[], max_length=limits.MOST_SPACES)
    sprints: list[Riders] = Field(default=[], max_length=limits.MOST_SPACES)
    draws: list[Draw] = Field(default=[], max_length=100)

    def orders(self, kind: MarkKind) -> list[list[int]]:
        return self.summits if kind == "summit" else self.sprints

    def order(self, kind: MarkKind, index: int) -> list[int]:
        return self.orders(kind)[index] if index < len(self.orders(kind)) else []

    def counts(self, key: str) -> list[int | None]:
        value = self.__pydantic_extra__.get(key)
        return value if isinstance(value, list) else []

    def riders(self, key: str) -> list[int]:
        return [rider for rider in self.counts(key) if rider is not None]

    def word(self, key: str) -> str:
        value = self.__pydantic_extra__.get(key)
        return value if isinstance(value, str) else ""

    def put(self, key: str, value: list[int] | list[int | None] | str) -> None:
        self.__pydantic_extra__[key] = value if isinstance(value, str) else list(value)

    @property
    def is_begun(self) -> bool:
        """Naming a team's riders beforehand does not begin a stage."""
        return bool(self.arrivals or any(self.summits) or any(self.sprints))

    def mentioned(self) -> list[int]:
        """Every rider, as often as he is entered."""
        columns = every_column()
        lists = [*self.summits, *self.sprints, [arrival.rider for arrival in self.arrivals]]
        lists += [self.riders(column.key) for column in columns if column.kind == "nominee"]
        lists += [arrival.riders(column.key) for arrival in self.arrivals for column in columns]
        return [rider for riders in lists for rider in riders]

    @model_validator(mode="after")
    def _declared(self) -> Self:
        for key, value in self.__pydantic_extra__.items():
            _check(key, value, ("group", "nominee", "jersey"))
        return self


def _check(key: str, value: object, kinds: tuple[ColumnKind, ...]) -> None:
    columns = {column.key: column for column in every_column() if column.kind in kinds}
    if key not in columns:
        raise ValueError(unknown(lazy("key"), key, columns))
    try:
        _adapter(columns[key].kind, (*columns[key].choices,)).validate_python(value)
    except ValidationError as error:
        raise ValueError(f"{key}: {error.errors()[0]['msg']}") from None


@cache
def _adapter(kind: ColumnKind, choices: tuple[str, ...]) -> TypeAdapter[object]:
    shapes: dict[ColumnKind, object] = {"number": Count, "riders": Riders, "nominee": Riders, "group": Counts}
    return TypeAdapter(shapes.get(kind) or Literal[(*choices, None)])  # type: ignore[arg-type]
