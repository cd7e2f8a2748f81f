"""The house-rules editor's routes. Rule sets live in the browser; the server checks them and races them."""

from collections.abc import Callable, Iterator
from typing import Annotated, Final, NotRequired

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from maillot.engine.core.data import Data
from maillot.engine.core.shapes import Options, RuleSet, Stage
from maillot.files import catalogue, notices, text
from maillot.files.errors import BadInput
from maillot.files.rule_form import rule_form
from maillot.files.rulesets import check_rules, differences, edition_of, parse_rules, rules_toml
from maillot.files.setups import make_setup
from maillot.files.shapes import FormField
from maillot.files.terms import Terms, check_terms
from maillot.i18n import from_content, lazy, translate
from maillot.lab.preview import preview
from maillot.lab.results import Preview
from maillot.server.http.dependencies import Me
from maillot.server.http.new_games import stage_from
from maillot.server.http.requests import GameId, Message
from maillot.story.telling import word_for

MOST_RACES: Final = 500

_SOURCE: Final = lazy("house rules")

router = APIRouter(prefix="/api/house-rules", tags=["house rules"])


class Override(Message):
    game: GameId
    rules: Data


class TypedOverride(Message):
    text: str
    edition: int = Field(description="The edition, unless the text states its own")


class Comparison(Override):
    stage: str | Data
    options: Options = Field({})
    races: Annotated[int, Field(ge=1, le=MOST_RACES)] = 200


class RuleFields(BaseModel):
    fields: list[FormField]
    words: dict[str, str]  # a name for each choice, and for each row of a grid


class RuleFault(TypedDict):
    place: str
    cause: str
    line: int | None


class RuleVerdict(TypedDict):
    """Faults; or, with none, the full `rules`, the `changes` to their edition and those as TOML `text`."""

    faults: list[RuleFault]
    warnings: list[str]
    edition: NotRequired[int]
    rules: NotRequired[RuleSet]
    changes: NotRequired[RuleSet]
    text: NotRequired[str]


class RuleFileVerdict(RuleVerdict):
    typed: str


class RulesCompared(TypedDict):
    default: Preview
    house: Preview


@router.get("/{game}")
def form(game: GameId, edition: int | None = None) -> RuleFields:
    """The fields of a game's rule set, with the edition's defaults."""
    fields = rule_form(game, catalogue.check_edition(game, edition))
    words: dict[str, str] = {}
    for field in _every(fields):
        field["label"] = from_content(field["label"])
        if "help" in field:
            field["help"] = from_content(field["help"])
        rows = field["default"] if field["type"] == "grid" and isinstance(field["default"], dict) else {}
        words |= {id: word_for(game, id) for id in (*field.get("choices", ()), *rows)}
    return RuleFields(fields=fields, words=words)


@router.post("/check")
def check(body: Override) -> RuleVerdict:
    return _verdict(lambda: check_rules(body.game, body.rules, _SOURCE))


@router.post("/{game}/check-text")
def check_text(game: GameId, body: TypedOverride) -> RuleVerdict:
    """Like `check`, for TOML that is being typed. No text is no change."""
    edition = catalogue.check_edition(game, body.edition)

    def read() -> RuleSet:
        if not body.text.strip():
            return check_rules(game, {"edition": edition}, _SOURCE)
        rules = parse_rules(body.text, _SOURCE, game)
        if "edition" in rules:
            return rules
        return {**parse_rules(body.text, _SOURCE, game, edition), "edition": edition}

    return _verdict(read)


@router.post("/{game}/import")
async def import_file(game: GameId, request: Request) -> RuleFileVerdict:
    """Like `check`, for a TOML file sent as the body. `typed` is the file's own text."""
    return await run_in_threadpool(_imported, game, await request.body())


@router.post("/compare")
async def compare(body: Comparison, me: Me) -> RulesCompared:
    """The same bot races on one stage under the `house` rules and under their edition's `default`."""
    terms = check_terms(body.game, body.options, body.rules)
    return await me.run_job(_raced, stage_from(body.game, body.stage, terms.edition), terms, body.races)


def _every(fields: list[FormField]) -> Iterator[FormField]:
    for field in fields:
        yield field
        yield from _every([*field.get("fields", ()), *field.get("columns", ())])


def _imported(game: str, content: bytes) -> RuleFileVerdict:
    with notices.collected() as found:
        typed = text.uploaded_text(content, _SOURCE)
    verdict = _verdict(lambda: parse_rules(typed, _SOURCE, game))
    verdict["warnings"][:0] = [notice.text() for notice in found]
    return {**verdict, "typed": typed}


def _raced(stage: Stage, terms: Terms, races: int) -> RulesCompared:
    def under(rules: RuleSet | None) -> Preview:
        game, title = stage["game"], stage["name"]
        setup = make_setup(game, stages=[stage], title=title, options=terms.options, rules=rules)
        return preview(setup, races)

    return {"default": under(None), "house": under(terms.rules)}


def _verdict(read: Callable[[], RuleSet]) -> RuleVerdict:
    """Faults are the ordinary answer while someone types, so they are not a refusal."""
    try:
        with notices.collected() as found:
            rules = read()
    except BadInput as error:
        return {
            "faults": [
                {"place": place, "cause": translate(cause), "line": error.lines.get(place)}
                for place, cause in error.faults
            ],
            "warnings": [],
        }
    return {
        "faults": [],
        "warnings": [notice.text() for notice in found],
        "edition": edition_of(rules),
        "rules": rules,
        "changes": differences(rules),
        "text": rules_toml(rules),
    }
