"""The moments that decided a stage, for any team: a choice, or a stroke of luck."""

from typing import Literal, NamedTuple

from typing_extensions import TypedDict

from maillot.engine.core.actions import RIDE, Action
from maillot.engine.core.tour import Tour
from maillot.engine.registry import box_of
from maillot.lab.stage_replay import StageReplay
from maillot.story import verdicts as words


class TurningPoint(TypedDict):
    move: int
    round: int
    seat: int
    rider: int
    cause: Literal["choice", "luck"]
    swing: float
    text: str


class Stroke(NamedTuple):
    """What chance gave one rider."""

    rider: int
    round: int
    mishap: str = ""
    distance: int = 0


def choice(race: StageReplay, move: int, rival: Action, rival_worth: float, worth: float) -> TurningPoint:
    """A choice that was worth `worth`, where the best other option was `rival`."""
    tour, taken = race.position(move), race.action(move)
    seat = tour.race.mover.seat
    rider = taken.number if box_of(tour).advisor.is_team_choice(tour.race) else tour.race.mover.id
    return {
        "move": move,
        "round": tour.race.round,
        "seat": seat,
        "rider": rider,
        "cause": "choice",
        "swing": _swing(rival_worth, worth),
        "text": words.team_choice(tour, rider, {taken: worth, rival: rival_worth}),
    }


def strokes(race: StageReplay, move: int) -> dict[int, Stroke]:
    """By seat, the luck that followed this move: a mishap, or else that of the foremost rider."""
    before = race.position(move).race
    # A rider who was choosing a card had had his luck already.
    settled = before.mover.id if before.options[0] is RIDE else None
    round_, found = before.round, []
    for event in race.events(move):
        facts = event.data()
        if event.kind == "round":
            round_, settled = facts["round"], None
        elif event.kind == "mishap" and not facts["saved"] and event.rider != settled:
            found.append(Stroke(event.rider, round_, facts["what"]))
        elif event.kind == "move" and event.rider == settled:
            settled = None
        elif event.kind == "move" and "wheel" not in facts:
            found.append(Stroke(event.rider, round_, distance=facts["to"] - facts["from"]))
    after = race.position(move + 1)
    if not race.has_ended(after) and after.race.options[0] is RIDE:
        mover = after.race.mover
        for ride in box_of(after).advisor.moves(after.race)[:1]:
            distance = max(0, ride.furthest - mover.space)
            found.append(Stroke(mover.id, after.race.round, _mishap_drawn(after), distance))
    by_seat: dict[int, Stroke] = {}
    for stroke in sorted(found, key=lambda stroke: not stroke.mishap):
        by_seat.setdefault(race.setup.seat_of(stroke.rider), stroke)
    return by_seat


def luck(race: StageReplay, move: int, told: list[Stroke], before: float, after: float) -> TurningPoint:
    """What these strokes did to the chances of the first one's team."""
    setup, rider = race.setup, told[0].rider
    said = [
        words.stroke_of_luck(setup.data["game"], setup.names[each.rider], each.mishap, each.distance)
        for each in told
    ]
    return {
        "move": move,
        "round": told[0].round,
        "seat": setup.seat_of(rider),
        "rider": rider,
        "cause": "luck",
        "swing": _swing(before, after),
        "text": " ".join(
            [*said, words.swing(setup.data["game"], race.teams[setup.seat_of(rider)], before, after)]
        ),
    }


def _mishap_drawn(tour: Tour) -> str:
    """The one that the mover has yet to suffer or remedy, if any."""
    if not box_of(tour).advisor.offers_remedy(tour.race):
        return ""
    twin = tour.fork(0)
    twin.quiet = False
    return next(str(event.data()["what"]) for event in twin.play(RIDE) if event.kind == "mishap")


def _swing(before: float, after: float) -> float:
    """Between the rounded figures, so that it agrees with the sentence."""
    return (round(100 * after) - round(100 * before)) / 100
