"""JSON Schemas, with which an editor can complete and check a file. They describe its proper spelling."""

from collections.abc import Callable
from typing import Any, Final, Union, cast

from pydantic import JsonValue, TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from maillot.files import catalogue
from maillot.files.rule_fields import rules_field
from maillot.files.stages import stage_field
from maillot.files.tours import tour_field


def _any_of(*shapes: object) -> type[object]:
    return cast(type[object], cast(Any, Union)[shapes])


def _tour_field(game: str) -> object:
    return tour_field(catalogue.game_field(game), _any_of(str, stage_field(game, states_game=False)))


KINDS: Final[dict[str, Callable[[str], object]]] = {
    "stage": stage_field,
    "tour": _tour_field,
    "rules": rules_field,
}


def json_schema(kind: str, game: str | None = None) -> dict[str, JsonValue]:
    """The schema of one of `KINDS`, for one game or for any."""
    games = catalogue.games() if game is None else [catalogue.game_id(game)]
    schema = TypeAdapter(_any_of(*map(KINDS[kind], games))).json_schema()
    # English: it is for editors.
    return {"$schema": GenerateJsonSchema.schema_dialect, **schema, "title": f"Maillot {kind}"}
