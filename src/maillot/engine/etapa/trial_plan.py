"""The best way to ride a time trial, by dynamic programming over fields and hands.

It is exact but for three things. Cards are expected from a full pack. Only the best cards of a very
large hand are planned for. The champion is expected to choose only his last card, though he does better.
"""

from __future__ import annotations

from itertools import combinations_with_replacement
from math import comb
from typing import Final

from maillot.engine.core.actions import RIDE, Action
from maillot.engine.core.chance import DIE_FACES
from maillot.engine.etapa.route import Route
from maillot.engine.etapa.trial import Trial
from maillot.engine.etapa.trial_moves import trial_landing

_MOST_HANDS: Final = 130
_NOT_HELD: Final = -1


class _Hands:
    """Every hand worth planning for, as sorted card values, numbered."""

    def __init__(self, values: list[int]) -> None:
        self.size = 1
        while self.size < 8 and comb(self.size + 1 + len(values), len(values)) <= _MOST_HANDS:
            self.size += 1
        hands = [
            hand for size in range(self.size + 1) for hand in combinations_with_replacement(values, size)
        ]
        self._numbers = {hand: number for number, hand in enumerate(hands)}
        self.count = len(hands)
        self.after_taking = [[self.number([*hand, value]) for hand in hands] for value in values]
        self.after_playing = [[self._without(list(hand), value) for hand in hands] for value in values]

    def number(self, values: list[int]) -> int:
        return self._numbers[tuple(sorted(values)[-self.size :])]

    def _without(self, hand: list[int], value: int) -> int:
        if value not in hand:
            return _NOT_HELD
        hand.remove(value)
        return self.number(hand)


class TrialPlan:
    """The score still to come (E43), for each field and hand, when every choice is the best one."""

    def __init__(self, route: Route, champion: bool) -> None:
        rules = route.rules
        self._route = route
        pack = [rules.trial_cards[number].value for number in rules.trial_pack]
        self._values = sorted(set(pack))
        self._hands = _Hands(self._values)
        self._odds = [_best_of(pack, self._values, 1)] * rules.take if pack else []
        if champion and self._odds:
            self._odds[-1] = _best_of(pack, self._values, 1 + rules.champion_extra)
        self._scores: dict[tuple[int, int], list[float]] = {}  # by field, and checks just passed
        for field in range(route.length, -1, -1):
            self._scores[field, 0] = self._before_throw(field)

    def _before_throw(self, field: int) -> list[float]:
        route = self._route
        totals = [float(route.rules.throw_seconds)] * self._hands.count
        for die in range(1, DIE_FACES + 1):
            best = self._after_move(field, trial_landing(route, field, die, 0)).copy()
            for kind, value in enumerate(self._values):
                if value <= route.ground[field].top_card:
                    scores = self._after_move(field, trial_landing(route, field, die, value))
                    for hand, rest in enumerate(self._hands.after_playing[kind]):
                        if rest != _NOT_HELD and scores[rest] < best[hand]:
                            best[hand] = scores[rest]
            totals = [totals[hand] + best[hand] / DIE_FACES for hand in range(len(totals))]
        return totals

    def _after_move(self, start: int, end: int) -> list[float]:
        route = self._route
        if end > route.length:
            return [-float(min(end - route.length, route.rules.most_beyond))] * self._hands.count
        return self._after_checks(end, route.checks_behind[end] - route.checks_behind[start])

    def _after_checks(self, field: int, checks: int) -> list[float]:
        if (field, checks) not in self._scores:
            scores = self._after_checks(field, checks - 1)
            for odds in self._odds:
                taken = [0.0] * len(scores)
                for kind, chance in enumerate(odds):
                    for hand, bigger in enumerate(self._hands.after_taking[kind]):
                        taken[hand] = taken[hand] + chance * scores[bigger]
                scores = taken
            self._scores[field, checks] = scores
        return self._scores[field, checks]

    def best_move(self, trial: Trial) -> Action:
        return min(trial.options, key=lambda action: self._score_after(trial, action))

    def _score_after(self, trial: Trial, action: Action) -> float:
        cards = trial.rules.trial_cards
        hand = [cards[number].value for number in trial.hand]
        value = 0 if action is RIDE else cards[action.number].value
        if value:
            hand.remove(value)
        field = trial.mover.space
        return self._after_move(field, field if trial.to_return else trial.landing(value))[
            self._hands.number(hand)
        ]


def _best_of(pack: list[int], values: list[int], cards: int) -> list[float]:
    """The chance that each value is the highest of `cards` cards."""
    at_most = [0, *[len([card for card in pack if card <= value]) ** cards for value in values]]
    return [(at_most[kind + 1] - at_most[kind]) / at_most[-1] for kind in range(len(values))]
