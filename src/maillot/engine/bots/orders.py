"""Standing orders: "ride for me" and "ask me when it matters"."""

from __future__ import annotations

from maillot.engine.bots import prompts
from maillot.engine.bots.jobs import NO_PLAN, TeamPlan, job_move
from maillot.engine.bots.roster import make_bot
from maillot.engine.core.actions import RIDE, WHEEL, Action
from maillot.engine.core.advisor import Move
from maillot.engine.core.road_race import RoadRace
from maillot.engine.core.tour import Tour
from maillot.engine.registry import box_of


def ride_for_me(tour: Tour, plan: TeamPlan = NO_PLAN) -> Action:
    """What the mover's job calls for, cards and all; or else what the club would do."""
    return _wish(tour, plan, box_of(tour).advisor.moves(tour.race))


def is_owed_his_cards(tour: Tour, just_answered: bool) -> bool:
    """Whether the player has just left a wheel for this rider, who now has his luck and may add a card."""
    race = tour.race
    return just_answered and race.options[0] is RIDE and isinstance(race, RoadRace) and race.wheel is not None


def routine(tour: Tour, asked: int, plan: TeamPlan = NO_PLAN, just_answered: bool = False) -> Action | None:
    """The action to take for a player who has had `asked` prompts in this stage, or None to ask him.

    What is done for him never spends a card. `just_answered` says that the last move was his own.
    """
    race = tour.race
    advisor = box_of(tour).advisor
    if advisor.offers_remedy(race) or is_owed_his_cards(tour, just_answered):
        return None
    moves = advisor.moves(race)
    if not isinstance(race, RoadRace):
        # A time trial asks at every throw that a card would lengthen, good or bad, and is not rationed:
        # a rider who was not asked would carry his cards to the finish.
        return RIDE if moves and prompts.is_foregone(moves) else None
    wish = _wish(tour, plan, moves)
    if advisor.is_line_up(race) or not _is_worth_asking(tour, race, plan, moves, wish, asked):
        return RIDE if race.options[0] is RIDE else wish
    return None


def _is_worth_asking(
    tour: Tour, race: RoadRace, plan: TeamPlan, moves: list[Move], wish: Action, asked: int
) -> bool:
    ridden = race.mover.space / race.course.length
    is_wheel = race.options[0] is WHEEL
    # Leaving a wheel brings a second prompt, for the cards.
    if not prompts.has_room(asked, ridden, 2 if is_wheel else 1):
        return False
    if not moves or (not is_wheel and wish is not RIDE):
        return True
    if prompts.is_foregone(moves):
        return False
    weight = prompts.importance(box_of(tour).advisor, race, plan)
    bar = prompts.bar(asked, ridden)
    return weight > bar and weight * prompts.openness(moves, preferences(tour)) > bar


def preferences(tour: Tour) -> list[float]:
    usual = make_bot("club", 0).choose(tour)
    return [0.85 if action is usual else 0.15 / (len(tour.race.options) - 1) for action in tour.race.options]


def _wish(tour: Tour, plan: TeamPlan, moves: list[Move]) -> Action:
    race = tour.race
    advisor = box_of(tour).advisor
    wish: Action | None = None
    if advisor.is_team_choice(race):
        for option in race.options:
            if race.begun and option.number == plan.leader:
                wish = option
    elif advisor.offers_remedy(race):
        wish = race.options[1] if race.mover.id == plan.leader else None
    elif moves and isinstance(race, RoadRace) and plan.jobs:
        wish = job_move(advisor, race, plan, moves)
        if wish is not None and wish is not RIDE and race.options[0] is RIDE and advisor.card_risk(race):
            wish = None
    return make_bot("club", 0).choose(tour) if wish is None else wish
