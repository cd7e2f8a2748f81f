"""The words of the team car: jobs, the bots' aims, and the reason for a hint."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Final

from maillot.engine.bots.aims import Aim
from maillot.engine.bots.jobs import Job
from maillot.engine.bots.reasons import Reason
from maillot.engine.core.tour import Tour
from maillot.i18n import Message, fill, from_content, lazy, t, tn, translate
from maillot.story import telling

_JOBS: Final[dict[Job, tuple[Message, Message]]] = {
    "free": (lazy("Free role"), lazy("He rides as the race suggests.")),
    "protect": (
        lazy("Stay with the leader"),
        lazy("He offers the leader his wheel, waits for him and chases back to him."),
    ),
    "lead_out": (
        lazy("Lead out"),
        lazy("He stays near the leader, then rides flat out in front of him in the last few moves."),
    ),
    "break": (
        lazy("Get in the break"),
        lazy("He attacks in the first two thirds of the stage, and wants cards to get clear and stay there."),
    ),
    "summits": (
        lazy("Go for the summits"),
        lazy("He races to be first over each climb, and wants cards for it."),
    ),
    "sprints": (
        lazy("Go for the sprints"),
        lazy("He races to be first at each intermediate sprint, and wants cards for it."),
    ),
}
_AIMS: Final = {
    "break": lazy("In the break with {rider}"),
    "chase": lazy("Chasing the break for {rider}"),
    "bunch": lazy("Keeping {rider} in the bunch"),
}


def job(name: Job) -> tuple[str, str]:
    """Its label and its help."""
    label, help_ = _JOBS[name]
    return translate(label), translate(help_)


def aim(tour: Tour, team: Aim) -> str:
    return fill(translate(_AIMS[team.id]), {"rider": tour.setup.names[team.leader]})


def why(tour: Tour, reason: Reason) -> str:
    """One sentence about the open decision."""
    names = tour.setup.names
    rider, other = names[tour.race.mover.id], names[reason.other]
    if reason.risk:
        return from_game(tour.setup.data["game"], "risks", reason.risk, rider=rider)
    if reason.mark:
        return _scores(tour, reason, rider)
    said = _of_a_wheel(reason, rider, other) or _of_a_card(reason, rider, other)
    return said or _of_keeping(reason, rider, other) or _of_the_rest(reason, rider, other)


def from_game(game: str, subject: str, name: str, **facts: object) -> str:
    """A sentence of the game's `coach.toml`, or nothing if it has none for this."""
    text = _sentences(game).get(subject, {}).get(name, {}).get("text", "")
    return fill(from_content(text), facts) if text else ""


@cache
def _sentences(game: str) -> dict[str, dict[str, dict[str, str]]]:
    file = files("maillot").joinpath("content", game, "coach.toml")
    return tomllib.loads(file.read_text(encoding="utf-8")) if file.is_file() else {}


def _scores(tour: Tour, reason: Reason, rider: str) -> str:
    course = telling.course(tour.course(tour.stage))
    place = next(
        mark["name"] for mark in (*course["summits"], *course["sprints"]) if mark["at"] == reason.mark
    )
    return tn(
        "The card takes {rider} to {place} in time for {n} point.",
        "The card takes {rider} to {place} in time for {n} points.",
        reason.number,
        rider=rider,
        place=place,
    )


def _of_a_wheel(reason: Reason, rider: str, other: str) -> str | None:
    facts = {"rider": rider, "other": other, "distance": reason.distance, "average": reason.average}
    match reason.id:
        case "wheel_home":
            return t("Following {other} is sure to take {rider} over the line.", **facts)
        case "wheel_of_attack":
            return t(
                "Only a team-mate can go with {other}’s attack: a free move of {distance}.",
                **facts,
            )
        case "wheel_longer":
            return t(
                "Following {other} is a sure move of {distance}; alone, {rider} would average {average:.1f}.",
                **facts,
            )
        case "wheel_safe":
            return t(
                "Following {other} is only a move of {distance}, but it is safe and in company.",
                **facts,
            )
        case "own_move_longer":
            return t(
                "Following {other} is only a move of {distance}; alone, {rider} would average {average:.1f}.",
                **facts,
            )
        case "own_move_for_card":
            return t(
                "A wheel allows no card. Alone, luck and a card could give {rider} a move of {distance}.",
                **facts,
            )
        case "own_move_home":
            return t(
                "The wheel stops short of the line; alone, {rider} has a {percent}% chance to cross it.",
                percent=reason.number,
                **facts,
            )
        case "own_move_gamble":
            return t(
                "A wheel gains nothing on {other}; alone, {rider} has a {percent}% chance to go further.",
                percent=reason.number,
                **facts,
            )
    return None


def _of_a_card(reason: Reason, rider: str, other: str) -> str | None:
    facts = {"rider": rider, "other": other, "distance": reason.distance}
    match reason.id:
        case "card_home":
            return t("The card takes {rider} over the line now, a whole move sooner.", **facts)
        case "card_sprints":
            return t(
                "This is the last move, and the card takes {rider} {distance} further past the line.", **facts
            )
        case "card_bridges":
            return t("The card takes {rider} across the gap to {other}, where he can find a wheel.", **facts)
        case "card_tows":
            return t(
                "The card adds {distance} to the move, and {other} can follow it while no rival can.", **facts
            )
        case "card_alone":
            return t("No rival is placed to follow {rider}, so the extra {distance} is all gain.", **facts)
        case "card_escapes":
            return tn(
                "The card adds {distance} to the move and shakes off the rival on {rider}’s wheel.",
                "The card adds {distance} to the move and shakes off the {n} rivals on {rider}’s wheel.",
                reason.number,
                **facts,
            )
        case "card_gains":
            return tn(
                "The card adds {distance} to the move, and leaves {rider} about one move from the line.",
                "The card adds {distance} to the move, and leaves {rider} about {n} moves from the line.",
                reason.number,
                **facts,
            )
        case "remedy":
            return t(
                "The remedy saves {rider} a move of {distance}, which he would have to make up.", **facts
            )
        case "trial_card":
            return t(
                "The card adds {distance} to this move, and a better use for it is unlikely to come.", **facts
            )
    return None


def _of_keeping(reason: Reason, rider: str, other: str) -> str | None:
    facts = {"rider": rider, "other": other, "distance": reason.distance}
    match reason.id:
        case "home":
            return t("{rider} crosses the line without a card.", **facts)
        case "no_gain":
            return t("No card would take {rider} any further from here.", **facts)
        case "keep_going":
            return t(
                "A move of {distance} keeps {rider} going, and slowing down would only lose ground.", **facts
            )
        case "keep_for_leader":
            return t(
                "{other} is the team’s better hope, so the cards are worth more to him than to {rider}.",
                **facts,
            )
        case "keep_remedy":
            return t("{rider} can afford this mishap, and the remedy may be needed more later.", **facts)
        case "keep_for_better_luck":
            return t(
                "On a move of only {distance}, a card would do little more than keep up.",
                **facts,
            )
        case "trial_keep":
            return t(
                "A card would add at most {distance} to this move, and is likely to be worth more later.",
                **facts,
            )
        case "keep_from_towing":
            return tn(
                "A rival could follow {rider}, so a card would only tow him along.",
                "{n} rivals could follow {rider}, so a card would only tow them along.",
                reason.number,
                **facts,
            )
        case "keep_for_later":
            return tn(
                "{rider} has about one move to go, and the cards will count for more in it.",
                "{rider} has about {n} moves to go, so there is time to find a better moment for the cards.",
                reason.number,
                **facts,
            )
    return None


def _of_the_rest(reason: Reason, rider: str, other: str) -> str:
    match reason.id:
        case "slow_waits":
            return t(
                "Slowing down leaves {rider} where {other} can find his wheel.", rider=rider, other=other
            )
        case "slow_before_climb":
            return t(
                "Stopping short of the climb lets {rider} start his next move on easier road.", rider=rider
            )
        case "slow_blocks":
            return tn(
                "Slowing down denies a good wheel to the rival behind {rider}.",
                "Slowing down denies a good wheel to the {n} rivals behind {rider}.",
                reason.number,
                rider=rider,
            )
    return t("No one thing decides it, but this comes out best when the coach rides the race on.")
