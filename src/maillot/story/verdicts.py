"""The sentences of a review. Their words are in `coach.toml`."""

from maillot.engine.bots.reasons import Reason
from maillot.engine.core.actions import Action
from maillot.engine.core.tour import Tour
from maillot.i18n.phrasebook import phrasebook
from maillot.story import coaching, telling


def option(tour: Tour, action: Action) -> str:
    """Its label, with its detail where several options share the label."""
    choices = telling.choices(tour)
    choice = next(each for each in choices if each["id"] == action.id)
    if sum(each["label"] == choice["label"] for each in choices) == 1:
        return choice["label"]
    return _say(tour.setup.data["game"], "option", label=choice["label"], detail=choice["detail"])


def own_choice(tour: Tour, stake: str, worths: dict[Action, float], reason: Reason) -> str:
    """To the player. `worths` has the option that he chose, then the other; `reason` is for the better."""
    worth, other_worth = worths.values()
    said = _compare(
        tour, f"{stake}.{'best' if worth > other_worth else 'costly'}", tour.race.mover.id, worths
    )
    return said if reason.id == "figures" else f"{said} {coaching.why(tour, reason)}"


def team_choice(tour: Tour, rider: int, worths: dict[Action, float]) -> str:
    """The same, of any team and to whoever looks."""
    worth, other_worth = worths.values()
    return _compare(tour, "good_choice" if worth > other_worth else "poor_choice", rider, worths)


def skill(game: str, decisions: int, figure: float, attendance: float) -> str:
    if attendance == 1:
        return _say(game, "skill", decisions=decisions, kept=figure)
    kept = figure / attendance if attendance else 0.0
    return _say(game, "skill_in_part", decisions=decisions, kept=kept, share=100 * attendance)


def luck(game: str, stake: str, before: float, gained: float) -> str:
    topic = "good_luck" if gained >= 0 else "bad_luck"
    return _say(game, f"{stake}.{topic}", before=100 * before, points=100 * abs(gained))


def stroke_of_luck(game: str, rider: str, mishap: str, distance: int) -> str:
    return _say(game, "mishap" if mishap else "move", rider=rider, what=mishap, distance=distance)


def swing(game: str, team: str, before: float, after: float) -> str:
    return _say(game, "rise" if after > before else "fall", team=team, before=100 * before, after=100 * after)


def _compare(tour: Tour, topic: str, rider: int, worths: dict[Action, float]) -> str:
    setup = tour.setup
    (chosen, worth), (other, other_worth) = worths.items()
    return _say(
        setup.data["game"],
        topic,
        team=setup.data["teams"][setup.seat_of(rider)]["name"],
        rider=setup.names[rider],
        chose=option(tour, chosen),
        worth=100 * worth,
        other=option(tour, other),
        other_worth=100 * other_worth,
    )


def _say(game: str, topic: str, **facts: object) -> str:
    return phrasebook(game).say(f"review.{topic}", facts)
