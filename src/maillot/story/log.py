"""The full log: one plain sentence for every event."""

from typing import Final

from maillot.engine.core.data import Data
from maillot.engine.core.events import NOBODY, Event
from maillot.engine.core.views import plural
from maillot.story.picture import Picture
from maillot.story.wording import duration, jersey_name, ordinal, series

_THROWS: Final = {
    "first": "throws {die} for his first move",
    "again": "throws again as world champion: {die}",
    "check": "throws {die} on the check die",
}
_STAYS: Final = {"brought_down": "is brought down and loses his move", "no_car": "is still waiting for a car"}
_MISHAPS: Final = {
    "puncture": "punctures",
    "crash": "crashes",
    "blackout": "has a blackout",
    "fall": "falls",
    "injury": "falls and is injured",
}
_OUTS: Final = {
    "broom_wagon": "is picked up by the broom wagon",
    "injured": "is injured again and leaves the race",
    "outside_limit": "is outside the time limit",
}
TITLES: Final = {"road": "road race", "trial": "time trial"}


def entry(event: Event, picture: Picture) -> str:
    """`picture` has already followed the event."""
    if event.rider == NOBODY or event.kind == "game_over":
        return _of_the_race(event, picture)
    return f"{picture.names[event.rider]} {_of_a_rider(event, picture)}."


def lateness(facts: Data, picture: Picture) -> str:
    """How far behind a rider is at the finish, or at a time check."""
    if "gap" in facts:
        gap: int = facts["gap"]
        return f"{duration(abs(gap))} {'down' if gap > 0 else 'faster'}" if gap else "level with the best"
    word = picture.box.round_word
    return f"{plural(facts['late'], word)} down" if facts["late"] else f"in the winner's {word}"


def _of_the_race(event: Event, picture: Picture) -> str:
    facts = event.facts
    teams = picture.setup["teams"]
    match event.kind:
        case "stage_start":
            return f"Start: {picture.course['name']}."
        case "round":
            deal = f" {teams[facts['dealer']]['name']} deals." if "dealer" in facts else ""
            return f"{picture.box.round_word.capitalize()} {facts['round']}.{deal}"
        case "broom":
            return f"The broom wagon reaches {picture.box.space_word} {facts['to']}."
        case "weather":
            stretches = (f"{each['kind']} from {each['from']} to {each['to']}" for each in facts["stretches"])
            return f"Weather: {series(stretches)}."
        case "stage_end":
            return f"End of {picture.setup['stages'][facts['stage']]['name']}."
        case "doping":
            findings = (f"{key}: {picture.named(riders)}" for key, riders in facts.items() if riders)
            return f"Doping control. {'; '.join(findings)}.".replace("suspects:", "Tested:", 1)
        case "game_over":
            winner = facts["winner"]
            return "The game ends with no winner." if winner is None else f"Winner: {teams[winner]['name']}."
    return f"{event.kind.capitalize()}."


def _of_a_rider(event: Event, picture: Picture) -> str:
    facts = event.facts
    match event.kind:
        case "place":
            return f"lines up on {picture.box.space_word} {facts['to']}"
        case "draw":
            return f"draws a {facts['card']['name'].lower()} card ({facts['pace']})"
        case "throw":
            return _THROWS.get(facts["why"], "throws {die}").format_map(facts)
        case "card":
            return f"plays {facts['card']['name']}"
        case "move":
            return _move(facts, picture)
        case "stay":
            return _STAYS.get(facts["why"], "loses his move")
        case "mishap":
            return _MISHAPS[facts["what"]] + (", but has the remedy" if facts["saved"] else "")
        case "service":
            return f"gets a wheel from the {facts['car']} car"
        case "summit" | "sprint":
            return f"is {ordinal(facts['place'])} at {facts['name']}: {plural(facts['points'], 'point')}"
        case "finish" if facts["place"] == 1 and not facts.get("gap"):
            return "finishes with the best time so far" if "gap" in facts else "finishes 1st"
        case "finish":
            return f"finishes {ordinal(facts['place'])}, {lateness(facts, picture)}"
        case "split":
            return f"passes {facts['name']} {ordinal(facts['place'])}, {lateness(facts, picture)}"
        case "out":
            return _OUTS[facts["why"]]
        case "trial_start":
            return "starts his time trial"
        case "take":
            return f"takes {series(card['name'] for card in facts['cards']) if facts['cards'] else 'no card'}"
        case "return":
            return f"puts {facts['card']['name']} back"
        case "jersey":
            return f"wears {jersey_name(facts['jersey'])}"
        case "champion":
            return f"is world champion in the {TITLES[facts['title']]}"
    return f"has a {event.kind}"


def _move(facts: Data, picture: Picture) -> str:
    distance = facts["to"] - facts["from"]
    if distance < 0:
        return f"slips back {picture.distance(-distance)} to {facts['to']}"
    text = f"rides {picture.distance(distance)} to {facts['to']}" if distance else f"stays on {facts['to']}"
    if "wheel" in facts:
        text += f" on the wheel of {picture.names[facts['wheel']]}"
    if "shelter" in facts:
        text += f", gaining {facts['shelter']} by shelter"
    if "blocked" in facts:
        text += f", losing {facts['blocked']} to a full road"
    return text
