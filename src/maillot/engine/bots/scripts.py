"""Simple tricks: sparring partners in training, and a check that no bot falls to them."""

from __future__ import annotations

from maillot.engine.bots.simple import Bot
from maillot.engine.core.actions import RIDE, WHEEL, Action
from maillot.engine.core.encoder import PLAYS, PLAYS_FREE, Encoder
from maillot.engine.core.race import Race
from maillot.engine.core.road_race import RoadRace
from maillot.engine.core.tactics import Tactics, lag_in_team
from maillot.engine.core.tour import Tour
from maillot.engine.registry import box_of


class Script(Bot):
    """From `attack_from` of the road on, it plays every card on its foremost rider, the best first.

    Until then it plays none but remedies. A `wheelsucker` never leaves a wheel, whatever it costs.
    """

    def __init__(self, attack_from: float, wheelsucker: bool = False) -> None:
        self.attack_from = attack_from
        self.wheelsucker = wheelsucker

    def choose(self, tour: Tour) -> Action:
        return self.move(tour.race, box_of(tour).tactics)

    def move(self, race: Race, tactics: Tactics) -> Action:
        encoder = tactics.encoder
        first = race.options[0]
        if not isinstance(race, RoadRace) or encoder is None or not (first is WHEEL or first is RIDE):
            return tactics.amateur_move(race)
        rider = race.mover
        far_enough = float(rider.space) >= self.attack_from * float(race.course.length)
        attacks = far_enough and not lag_in_team(race, rider)
        if first is RIDE:
            return _furthest(race, encoder, attacks)
        if self.wheelsucker:
            return WHEEL
        gamble = race.options[1]
        poor = encoder.move(race, WHEEL)[2] < encoder.move(race, gamble)[2]
        return gamble if poor or (attacks and encoder.top_card(race, rider)) else WHEEL


def _furthest(race: RoadRace, encoder: Encoder, spends: bool) -> Action:
    choice = RIDE
    furthest = encoder.move(race, RIDE)[2]
    for action in race.options:
        kind, _, landing, value, _ = encoder.move(race, action)
        allowed = (kind == PLAYS_FREE and not value) or (spends and kind in (PLAYS, PLAYS_FREE))
        if allowed and landing > furthest:
            choice = action
            furthest = landing
    return choice
