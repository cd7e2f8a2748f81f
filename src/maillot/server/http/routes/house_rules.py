"""The house-rules editor's routes. Rule sets live in the browser; the server checks them and races them."""

from collections.abc import Callable
from typing import Annotated, Final

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from pydantic import Field

from maillot.engine.core.data import Data
from maillot.files import catalogue, text
from maillot.files.errors import BadInput
from maillot.files.rule_form import rule_form
from maillot.files.rulesets import check_rules, differences, parse_rules, rules_toml
from maillot.files.setups import make_setup
from maillot.lab.preview import preview
from maillot.server.http.dependencies import Me
from maillot.server.http.new_games import stage_from
from maillot.server.http.requests import GameId, Message

MOST_RACES: Final = 500

_SOURCE: Final = "house rules"

router = APIRouter(prefix="/api/house-rules", tags=["house rules"])


class Override(Message):
    game: GameId
    rules: Data


class Comparison(Override):
    stage: str | Data
    options: Data = Field({})
    races: Annotated[int, Field(ge=1, le=MOST_RACES)] = 200


@router.get("/{game}")
def form(game: GameId) -> Data:
    """The fields of a game's rule set, with their defaults."""
    return {"fields": rule_form(game)}


@router.post("/check")
def check(body: Override) -> Data:
    """An override's `faults`; or, with none, the full `rules`, their `changes` and those as TOML `text`."""
    return _verdict(lambda: check_rules(body.game, body.rules, _SOURCE))


@router.post("/{game}/import")
async def import_file(game: GameId, request: Request) -> Data:
    """Like `check`, for a TOML file sent as the body. `typed` is the file's own text."""
    typed = await run_in_threadpool(text.uploaded_text, await request.body(), _SOURCE)
    return {**await run_in_threadpool(_verdict, lambda: parse_rules(typed, _SOURCE, game)), "typed": typed}


@router.post("/compare")
async def compare(body: Comparison, me: Me) -> Data:
    """The same bot races on one stage under the `default` rules and under the `house` rules."""
    stage = stage_from(body.game, body.stage)
    return await me.run_job(
        _raced, stage, check_rules(body.game, body.rules, _SOURCE), body.options, body.races
    )


def _raced(stage: Data, house: Data, options: Data, races: int) -> Data:
    game = stage["game"]
    return {
        name: preview(
            make_setup(game, stages=[stage], title=stage["name"], options=options, rules=rules), races
        )
        for name, rules in (("default", catalogue.default_rules(game)), ("house", house))
    }


def _verdict(read: Callable[[], Data]) -> Data:
    """Faults are the ordinary answer while someone types, so they are not a refusal."""
    try:
        rules = read()
    except BadInput as error:
        return {
            "faults": [
                {"place": f.place, "cause": f.cause, "line": error.lines.get(f.place)} for f in error.faults
            ]
        }
    return {"faults": [], "rules": rules, "changes": differences(rules), "text": rules_toml(rules)}
