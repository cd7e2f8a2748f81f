"""The options of a move, on the road and against the clock, for standing orders and the coach."""

from __future__ import annotations

from typing import cast

from maillot.engine.core.actions import RIDE, WHEEL, Action
from maillot.engine.core.advisor import Advisor, Move, card_move, gamble, sure_move
from maillot.engine.core.chance import DIE_FACES
from maillot.engine.core.race import Race
from maillot.engine.core.riders import CLOSED, OPEN, TEAM, Rider
from maillot.engine.etapa.race import THROW, DiceRace
from maillot.engine.etapa.reading import would_test_positive
from maillot.engine.etapa.trial import Trial


class DiceAdvisor(Advisor):
    def moves(self, race: Race) -> list[Move]:
        first = race.options[0]
        if isinstance(race, Trial):
            return [_against_the_clock(race, action) for action in race.options] if first is RIDE else []
        dice = cast(DiceRace, race)
        if first is RIDE:
            return [_after_the_throw(dice, action) for action in race.options]
        if first is not WHEEL:
            return []
        assert dice.wheel is not None
        open_to = TEAM if dice.cyclist.escapes else dice.wheel.open_to
        return [sure_move(WHEEL, dice.landing(dice.wheel.advanced), open_to), _throw(dice)]

    def reach(self, race: Race, follower: Rider, team_mate: bool) -> int:
        dice = cast(DiceRace, race)
        ground = dice.route.ground[follower.space]
        drafts = ground.draft_team if team_mate else ground.draft_rivals
        return min(ground.reach, dice.sky.reach) if drafts else -1

    def has_jobs(self) -> bool:
        return True

    def is_team_choice(self, race: Race) -> bool:
        return race.question in ("serve", "white")

    def card_risk(self, race: Race) -> str:
        return "positive_test" if isinstance(race, DiceRace) and would_test_positive(race) else ""


def _throw(race: DiceRace) -> Move:
    rider = race.cyclist
    ground = race.ground
    spaces = [
        race.landing(race.route.thrown_distance(rider.space, race.points_for(die)))
        for die in range(1, DIE_FACES + 1)
    ]
    own = [] if rider.own_card is None else [rider.own_card]
    boost = 0
    for card in [*race.hands[rider.seat], *own]:
        if card.value <= ground.top_card and card.allowed_on(ground.slope):
            boost = max(boost, card.value)
    return gamble(THROW, spaces, boost)


def _after_the_throw(race: DiceRace, action: Action) -> Move:
    rider = race.cyclist
    open_to = TEAM if rider.escapes else OPEN
    if action is RIDE:
        return sure_move(action, race.landing(race.distance(0)), open_to)
    if action.kind == "slow":
        return card_move(action, rider.space + action.number, open_to, 0)
    card = race.card_of(action)
    landing = race.landing(race.distance(card.value))
    return card_move(action, landing, TEAM if card.escapes else open_to, card.value)


def _against_the_clock(trial: Trial, action: Action) -> Move:
    if action is RIDE:
        return sure_move(action, trial.landing(0), CLOSED)
    value = trial.rules.trial_cards[action.number].value
    return card_move(action, trial.landing(value), CLOSED, value)
