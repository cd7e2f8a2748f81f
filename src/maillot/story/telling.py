"""The engine's plain data, with its ids put into the listener's words. Nothing given here is changed."""

from collections.abc import Callable, Mapping
from functools import cache, lru_cache, partial
from typing import TypeVar, cast

from typing_extensions import TypedDict

from maillot.engine.core.events import Event
from maillot.engine.core.shapes import (
    CardView,
    Choice,
    CourseView,
    EventView,
    Facts,
    GameSetup,
    Landmark,
    Offer,
    Passing,
    RaceView,
    ResultView,
    StandingsView,
)
from maillot.engine.core.tour import Tour
from maillot.engine.registry import BOXES
from maillot.files import catalogue
from maillot.i18n import from_content, language
from maillot.i18n.phrasebook import phrasebook
from maillot.story.wording import Names

Plain = TypeVar("Plain")
Named = TypeVar("Named", bound=Landmark | Passing)

_WITHOUT_CARDS = ("riders", "groups", "virtual", "arrivals", "decision")
"""The bulk of a view, not worth searching. A rider may hold single cards, which `view` looks for."""


class OptionView(TypedDict):
    name: str
    label: str
    help: str
    default: str | bool | int
    choices: list[str | bool]
    choice_labels: list[str]


def choices(tour: Tour) -> list[Choice]:
    setup = tour.setup.data
    names = Names(setup)
    return [_choice(offer, setup["game"], names) for offer in tour.choices()]


def _choice(offer: Offer, game: str, names: Names) -> Choice:
    book = phrasebook(game)
    card = offer["card"] and _card(offer["card"], game)
    answer = {key: value for key, value in offer.items() if key not in ("topic", "facts")}
    answer |= {"card": card, "cost": card["name"] if card and offer["cost"] else None}
    facts = answer | offer["facts"]
    for part in ("label", "detail", "warning"):
        topic = f"choice.{offer['topic']}.{part}"
        answer[part] = book.say(topic, facts, names.converters) if topic in book else ""
    return cast(Choice, answer)


def view(seen: RaceView) -> RaceView:
    game = seen["game"]
    rest = {key: value for key, value in seen.items() if key not in _WITHOUT_CARDS}
    riders = [
        _with_cards(rider, game) if dict in map(type, rider.values()) else rider for rider in seen["riders"]
    ]
    return cast(RaceView, {**seen, **_with_cards(rest, game), "riders": riders})


def event(happened: Event, game: str) -> EventView:
    facts = _facts(game, happened.facts)
    return {"kind": happened.kind, "rule": happened.rule, "rider": happened.rider, **facts}


@cache
def wording(game: str) -> Callable[[Facts], Facts]:
    """Words the facts of any event of a game."""
    return partial(_facts, game)


def _facts(game: str, raw: Facts) -> Facts:
    facts = _with_cards(raw, game)
    if "name" in facts:
        facts["name"] = phrasebook(game).landmark(facts["name"])
    return facts


def course(described: CourseView) -> CourseView:
    game = described["game"]
    told = described.copy()
    if _is_built_in(game, described["name"], described["about"]):
        told["name"] = from_content(described["name"])
        told["about"] = described["about"] and from_content(described["about"])
    told["summits"] = _landmarks(described["summits"], game)
    told["checks"] = _landmarks(described["checks"], game)
    return told


def standings(tables: StandingsView, setup: GameSetup) -> StandingsView:
    book = phrasebook(setup["game"])
    return {
        **tables,
        "title": title(setup),
        "classifications": [
            {**table, "title": book.say(f"classification.{table['id']}", tables)}
            for table in tables["classifications"]
        ],
        "stages": [_result(result, setup) for result in tables["stages"]],
    }


def _result(result: ResultView, setup: GameSetup) -> ResultView:
    name = stage_name(setup, result["index"])
    return {**result, "name": name, "summits": _landmarks(result["summits"], setup["game"])}


def stage_name(setup: GameSetup, index: int) -> str:
    stage = setup["stages"][index]
    name = stage["name"]
    return from_content(name) if _is_built_in(setup["game"], name, stage.get("about")) else name


def title(setup: GameSetup) -> str:
    last = setup["stages"][-1]
    return race_title(setup["game"], setup["title"], last["name"], last.get("about"))


def race_title(game: str, title: str, last_stage: object, about: object) -> str:
    """That of a built-in tour, or of a built-in stage ridden alone, is translated."""
    if game not in BOXES or not isinstance(last_stage, str) or not isinstance(about, str):
        return title
    built_in = _is_built_in(game, last_stage, about) and title in (last_stage, *_tour_names(game))
    return from_content(title) if built_in else title


def option(game: str, name: str) -> tuple[str, str]:
    """An option's label and help."""
    book = phrasebook(game)
    return book.say(f"option.{name}.label"), book.say(f"option.{name}.help")


def options(game: str) -> list[OptionView]:
    return [
        {
            "name": each.name,
            "label": option(game, each.name)[0],
            "help": option(game, each.name)[1],
            "default": each.default,
            "choices": list(each.choices),
            "choice_labels": [word_for(game, str(choice).lower()) for choice in each.choices],
        }
        for each in BOXES[game].options
    ]


def word_for(game: str, id: str) -> str:
    """A name for a terrain, a kind of stage, a jersey, or a choice in a rule set or an option."""
    book = phrasebook(game)
    return book.say(f"word.{id}") if f"word.{id}" in book else id.replace("_", " ").capitalize()


def _landmarks(marks: list[Named], game: str) -> list[Named]:
    book = phrasebook(game)
    return [cast(Named, {**mark, "name": book.landmark(mark["name"])}) for mark in marks]


def _with_cards(data: Plain, game: str) -> Plain:
    """A copy in which every card is worded. A game may keep cards under keys of its own."""
    if isinstance(data, list):
        return cast(Plain, [_with_cards(item, game) if type(item) in (dict, list) else item for item in data])
    assert isinstance(data, dict)
    if "text" in data:
        return cast(Plain, _card(cast(CardView, data), game))
    copy = data.copy()
    for key, value in data.items():
        if value and type(value) in (dict, list):
            copy[key] = _with_cards(value, game)
    return cast(Plain, copy)


def _card(card: CardView, game: str) -> CardView:
    name, text = _card_words(game, language().code, tuple(card.items()))
    return {**card, "name": name, "text": text}


@lru_cache(maxsize=2048)
def _card_words(game: str, _language: str, card: tuple[tuple[str, object], ...]) -> tuple[str, str]:
    book = phrasebook(game)
    facts: Mapping[str, object] = dict(card)
    return book.say("card.name", facts), book.say("card.text", facts)


def _is_built_in(game: str, name: str, about: str | None) -> bool:
    """A user's stage may share a built-in one's name, but hardly its description too."""
    return bool(language().messages("content")) and (name, about) in _built_in_stages(game)


@cache
def _built_in_stages(game: str) -> frozenset[tuple[str, str | None]]:
    stages = [
        catalogue.stage(game, id, edition)
        for edition in catalogue.editions(game)
        for id in catalogue.stage_ids(game)
    ]
    stages += [stage for id in catalogue.tour_ids(game) for stage in catalogue.tour(game, id)["stages"]]
    return frozenset((stage["name"], stage.get("about")) for stage in stages)


@cache
def _tour_names(game: str) -> tuple[str, ...]:
    return tuple(catalogue.tour(game, id)["name"] for id in catalogue.tour_ids(game))
