"""Standing orders: "ride for me" and "ask me when it matters"."""

from __future__ import annotations

from typing import Final

from maillot.engine.bots import prompts
from maillot.engine.bots.jobs import NO_PLAN, TeamPlan, job_move
from maillot.engine.bots.policy import model_for
from maillot.engine.bots.roster import make_bot
from maillot.engine.core.actions import RIDE, WHEEL, Action
from maillot.engine.core.advisor import Move
from maillot.engine.core.events import NOBODY
from maillot.engine.core.road_race import RoadRace
from maillot.engine.core.tour import Tour
from maillot.engine.registry import box_of

_UNREAD: Final = -1.0  # the edge where the policy has no say, as in the race for the minor places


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
    if _is_decided(tour, race):
        return False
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
    return weight > bar and weight * prompts.openness(is_wheel, _edge(tour, race)) > bar


def _is_decided(tour: Tour, race: RoadRace) -> bool:
    """Whether the whole game has been won, and only the minor places are left."""
    if not race.finishers or len(tour.setup.courses) > 1:
        return False
    return box_of(tour).tactics.sure_winner(race) != NOBODY


def _edge(tour: Tour, race: RoadRace) -> float:
    """The policy's log odds for the best of the other options, against the first."""
    model = model_for(tour)
    if model is None:
        return _UNREAD
    scored = model.score(race)
    return max([scored.log_odds(index) for index in range(1, len(scored.options))]) - scored.log_odds(0)


def _wish(tour: Tour, plan: TeamPlan, moves: list[Move]) -> Action:
    race = tour.race
    advisor = box_of(tour).advisor
    usual = make_bot("club", 0).choose(tour)
    if advisor.is_team_choice(race):
        named = [option for option in race.options if race.begun and option.number == plan.leader]
        return named[0] if named else usual
    if advisor.offers_remedy(race):
        return race.options[1] if race.mover.id == plan.leader else usual
    if not moves or not isinstance(race, RoadRace) or all(job == "free" for job in plan.jobs):
        return usual
    wish = job_move(advisor, race, plan, moves, moves[race.options.index(usual)])
    return usual if wish is not RIDE and race.options[0] is RIDE and advisor.card_risk(race) else wish
