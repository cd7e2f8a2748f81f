"""A time trial: E36 to E43."""

from __future__ import annotations

from typing import cast

from maillot.engine.core.actions import RIDE, Action
from maillot.engine.core.chance import Chance
from maillot.engine.core.events import Log
from maillot.engine.core.race import Race
from maillot.engine.core.results import Arrival, StageResult
from maillot.engine.core.riders import FINISHED, RIDING, WAITING
from maillot.engine.core.setup import Stakes
from maillot.engine.core.shapes import CardView
from maillot.engine.etapa import timing
from maillot.engine.etapa.cards import Card
from maillot.engine.etapa.cyclist import Cyclist
from maillot.engine.etapa.route import Route
from maillot.engine.etapa.shapes import Facts
from maillot.engine.etapa.trial_moves import trial_landing


class Trial(Race):
    """Riders go one at a time, so `round` counts the throws of the one on the road."""

    def __init__(self, route: Route, riders: list[Cyclist], stakes: Stakes, chance: Chance, log: Log) -> None:
        super().__init__(route, [*riders], stakes, chance, log)
        self.cyclists = riders
        self.route = route
        self.rules = route.rules
        self.start_list: list[int] = []
        self.done = 0  # how many have finished
        self.scores: list[list[int]] = [[] for _ in riders]  # at each time check, then at the finish
        self.pack: list[int] = []
        self.hand: list[int] = []
        self.taken: list[int] = []  # just taken at a check, while the champion chooses
        self.to_return = 0
        self.die = 0

    def copy(self, chance: Chance, log: Log) -> Trial:
        twin = Trial(self.route, [rider.copy() for rider in self.cyclists], self.stakes, chance, log)
        twin.take_progress(self)
        twin.start_list = self.start_list
        twin.done = self.done
        twin.scores = [scores.copy() for scores in self.scores]
        twin.pack = self.pack.copy()
        twin.hand = self.hand.copy()
        twin.taken = self.taken.copy()
        twin.to_return = self.to_return
        twin.die = self.die
        return twin

    @property
    def cyclist(self) -> Cyclist:
        """The mover."""
        return cast(Cyclist, self.mover)

    def gather(self, starters: list[int]) -> None:
        """E37: last overall goes first."""
        self.start_list = starters[::-1]

    def proceed(self) -> None:
        if self.done == len(self.start_list):
            self.over = True
            return
        self.mover = rider = self.cyclists[self.start_list[self.done]]
        checks = self.route.checks
        passed = len(self.scores[rider.id])
        if rider.status == WAITING:
            self._roll_off()
        elif self.to_return:
            cards = [self.rules.trial_cards[number] for number in sorted(set(self.taken))]
            self.ask("return", rider.id, [Action(f"return:{card.id}", card.number) for card in cards])
        elif passed < len(checks) and rider.space > checks[passed][0]:
            self._pass_check(checks[passed][0], checks[passed][1])
        elif rider.space > self.route.length:
            self._finish()
        else:
            self._throw()

    def resolve(self, action: Action) -> None:
        if action is RIDE:
            self._ride(None)
        elif self.to_return:
            self._return(self.rules.trial_cards[action.number])
        else:
            self._ride(self.rules.trial_cards[action.number])

    def _roll_off(self) -> None:
        """E38: each rider has a fresh pack."""
        self.mover.status = RIDING
        self.round = 0
        self.pack = self.rules.trial_pack.copy()
        self.hand = []
        self.log.add("trial_start", "E37", self.mover.id, {})
        self.chance.begin_turn(0, self.mover.id)
        self._take(0)

    def _take(self, extra: int) -> None:
        """E38, E42: take cards, and `extra` more of which as many must go back."""
        take = self.rules.take
        self.taken = [self.chance.pick(self.pack) for _ in range(min(take + extra, len(self.pack)))]
        self.hand += self.taken
        self.to_return = max(0, len(self.taken) - take)
        if self.log.on:
            cards: list[CardView] = [self.rules.trial_cards[number].describe() for number in self.taken]
            self.log.add("take", "E42" if extra else "E38", self.mover.id, {"cards": cards})

    def _return(self, card: Card) -> None:
        self.taken.remove(card.number)
        self.hand.remove(card.number)
        self.pack = sorted([*self.pack, card.number])
        self.to_return -= 1
        if self.log.on:
            self.log.add("return", "E42", self.mover.id, {"card": card.describe()})

    def _throw(self) -> None:
        """E38, E40, E41: he rides the throw as on the road, or plays a card that his field allows."""
        rider = self.cyclist
        self.round += 1
        self.rider_moves += 1
        self.chance.begin_turn(self.round, rider.id)
        self.die = self.chance.throw()
        if self.log.on:
            self.log.add("throw", "E38", rider.id, {"die": self.die, "why": "move"})
        top_card = self.route.ground[rider.space].top_card
        options = [RIDE]
        for card in self.rules.trial_cards:
            if card.value <= top_card and card.number in self.hand:
                options.append(card.action)
        self.ask("card", rider.id, options)

    def landing(self, value: int) -> int:
        return trial_landing(self.route, self.mover.space, self.die, value)

    def card_rule(self) -> str:
        return "E40" if self.route.slope[self.mover.space] else "E39"

    def _ride(self, card: Card | None) -> None:
        rider = self.cyclist
        end = self.landing(0 if card is None else card.value)
        if card is not None:
            self.hand.remove(card.number)
            rider.count_card(card.value)
        if self.log.on:
            rule = "E38" if card is None else self.card_rule()
            if card is not None:
                self.log.add("card", rule, rider.id, {"card": card.describe()})
            self.log.add("move", rule, rider.id, {"from": rider.space, "to": end, "lane": 0, "how": "throw"})
        rider.space = end

    def standing(self, check: int, score: int) -> tuple[int, int]:
        """E43: the place and the gap that a score has at a check, among those who went before."""
        earlier = [self.scores[id][check] for id in self.start_list[: self.done]]
        return 1 + len([other for other in earlier if other <= score]), score - min(earlier, default=score)

    def _clock(self, line: int) -> tuple[int, int]:
        """E43: score the mover at a check or the finish."""
        scores = self.scores[self.mover.id]
        scores.append(timing.trial_score(self.rules, self.round, self.mover.space - line))
        return self.standing(len(scores) - 1, scores[-1])

    def _pass_check(self, at: int, name: str) -> None:
        rider = self.cyclist
        place, gap = self._clock(at)
        self.log.add("split", "E43", rider.id, {"name": name, "at": at, "place": place, "gap": gap})
        if rider.space <= self.route.length:
            self._take(self.rules.champion_extra if rider.rainbow else 0)

    def _finish(self) -> None:
        rider = self.cyclist
        place, gap = self._clock(self.route.length)
        facts: Facts = {"late": 0, "trial": True, "place": place, "gap": gap}
        self.log.add("finish", "E43", rider.id, facts)
        rider.status = FINISHED
        rider.last_round = self.round
        self.done += 1

    def result(self) -> StageResult:
        riders = [self.cyclists[id] for id in self.start_list]
        arrivals = [Arrival(rider.id, rider.last_round, rider.space - self.route.length) for rider in riders]
        return timing.score_trial(self.route, arrivals)
