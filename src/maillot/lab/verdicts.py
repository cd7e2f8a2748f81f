"""The coach's verdict on one player's choices in one stage: the best, the costliest, skill and luck."""

from collections.abc import Iterable
from statistics import fmean
from typing import Literal

from typing_extensions import TypedDict

from maillot.engine.bots.paired import difference
from maillot.engine.bots.prompts import is_foregone
from maillot.engine.bots.reasons import reason_for
from maillot.engine.registry import box_of
from maillot.lab.seeds import derive_seed
from maillot.lab.skill import Rating, Ride, Weighed
from maillot.lab.stage_replay import StageReplay
from maillot.lab.valuation import Stake
from maillot.story import verdicts as words

Kind = Literal["best", "costly"]

MOST_OF_A_KIND = 3
SECOND_LOOKS = 5  # for each kind
CLOSER = 8  # times as many rollouts as the first look
SMALLEST_SWING: dict[Stake, float] = {"stage": 0.01, "tour": 0.002}


class JudgedChoice(TypedDict):
    """`other` is the better option after a costly choice, and the next best after a good one."""

    move: int
    round: int
    seat: int
    rider: int
    kind: Kind
    chose: str
    chose_action: str
    other: str
    other_action: str
    swing: float
    text: str


class Verdict(Rating):
    seat: int
    skill_text: str
    luck_text: str
    choices: list[JudgedChoice]


def verdict(race: StageReplay, seat: int, moves: Iterable[int], seed: int = 0) -> Verdict | None:
    """None if he chose nothing once the stage had begun. The figures are those of `skill.rate`."""
    ride = Ride(race, seat, moves, seed)
    if not ride.decisions:
        return None
    rating, game = ride.rating(), race.setup.data["game"]
    return {
        **rating,
        "seat": seat,
        "skill_text": words.skill(game, ride.decisions, rating["skill"], ride.attendance),
        "luck_text": words.luck(game, ride.stake, ride.chance_before, rating["luck"]),
        "choices": [*_highlights(ride, "best"), *_highlights(ride, "costly")],
    }


def _highlights(ride: Ride, kind: Kind) -> list[JudgedChoice]:
    """The extremes are valued again under fresh luck, since being picked flatters an estimate."""
    sign = 1 if kind == "best" else -1
    eligible = [
        each
        for each in ride.weighed
        if sign * each.gain_over(each.rival) > 0 and (kind == "costly" or not _is_obvious(ride, each))
    ]
    found = []
    for each in sorted(eligible, key=lambda each: -abs(each.gain_over(each.rival)))[:SECOND_LOOKS]:
        tour, seed = ride.race.position(each.move), derive_seed(ride.seed, each.move, "again")
        taken, missed = (
            ride.values(tour, action, seed, CLOSER * ride.rollouts) for action in (each.chosen, each.rival)
        )
        swing = difference(taken, missed)
        if sign * swing.value >= max(SMALLEST_SWING[ride.stake], 2 * swing.error):
            found.append(_judged(ride, each, kind, fmean(taken), swing.value))
    return sorted(found, key=lambda choice: -abs(choice["swing"]))[:MOST_OF_A_KIND]


def _is_obvious(ride: Ride, choice: Weighed) -> bool:
    """Nobody is praised for keeping a card or a wheel that the club would keep too."""
    tour = ride.race.position(choice.move)
    moves = box_of(tour).advisor.moves(tour.race)
    return choice.chosen == choice.club == tour.race.options[0] or (bool(moves) and is_foregone(moves))


def _judged(ride: Ride, each: Weighed, kind: Kind, worth: float, swing: float) -> JudgedChoice:
    tour = ride.race.position(each.move)
    better = each.chosen if kind == "best" else each.rival
    worths = {each.chosen: worth, each.rival: worth - swing}
    return {
        "move": each.move,
        "round": tour.race.round,
        "seat": ride.seat,
        "rider": tour.race.mover.id,
        "kind": kind,
        "chose": words.option(tour, each.chosen),
        "chose_action": each.chosen.id,
        "other": words.option(tour, each.rival),
        "other_action": each.rival.id,
        "swing": swing,
        "text": words.own_choice(tour, ride.stake, worths, reason_for(tour, better)),
    }
