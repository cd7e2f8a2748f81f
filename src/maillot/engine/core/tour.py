"""A whole game: its stages one after another, and the record of everything done in them."""

from __future__ import annotations

from maillot.engine.core.actions import Action, Decision, IllegalAction
from maillot.engine.core.chance import GameChance
from maillot.engine.core.events import NOBODY, Event, Log
from maillot.engine.core.race import NO_OPTIONS, Race
from maillot.engine.core.setup import Setup
from maillot.engine.core.shapes import CourseView, Facts, Offer, RaceView, StandingsView
from maillot.engine.core.standings import Standings
from maillot.engine.core.views import Viewer


class Tour:
    """A single stage is a tour of one. Each game supplies its races, its sign-on and its viewer."""

    def __init__(self, book: Standings, race: Race, chance: GameChance) -> None:
        self.setup: Setup = book.setup
        self.book = book
        self.race = race
        self.chance = chance
        self.log: Log = race.log
        self.stage = 0
        self.over = False
        self.opening_events: list[Event] = []
        self.stage_starts = [0]
        self._earlier_rider_moves = 0
        self._actions: list[Action] = []
        self._outcomes_before: list[int] = []  # for each action, how many outcomes came before it

    # What each game decides for itself.

    def next_race(self) -> Race:
        raise NotImplementedError

    def sign_on(self) -> bool:
        """Get the riders ready for the stage. Returns false when it had to ask a player first."""
        raise NotImplementedError

    def answer_sign_on(self, action: Action) -> None:
        raise NotImplementedError

    def after_stage(self) -> None:
        """Announce whatever follows a stage's result."""

    def viewer(self) -> Viewer:
        raise NotImplementedError

    def standings(self) -> StandingsView:
        raise NotImplementedError

    def twin(self, race: Race, chance: GameChance) -> Tour:
        raise NotImplementedError

    # Playing.

    def open(self, outcomes: list[int] | None) -> None:
        """Run to the first decision, following `outcomes` if given."""
        if outcomes is not None:
            self.chance.follow(outcomes)
        self._run()
        self.chance.end_script()
        self.opening_events = self.log.take()

    @property
    def decision(self) -> Decision | None:
        if self.over:
            return None
        race = self.race
        return Decision(race.mover.seat, race.mover.id, race.question, tuple(race.options))

    def play(self, action: object, outcomes: list[int] | None = None) -> list[Event]:
        """Take an action or its id. With `outcomes`, chance follows them exactly, as in a replay."""
        legal = self._legal(action)
        if outcomes is None:
            self.act(legal)
        else:
            self.chance.follow(outcomes)
            self.act(legal)
            self.chance.end_script()
        return self.log.take()

    def _legal(self, action: object) -> Action:
        if self.over:
            raise IllegalAction("the game is over")
        for option in self.race.options:
            if option is action:
                return option
        id = action.id if isinstance(action, Action) else action
        if isinstance(id, str):
            for option in self.race.options:
                if option.id == id:
                    return option
        choices = ", ".join([option.id for option in self.race.options])
        raise IllegalAction(f"{id!r:.80} is not legal now; the choices are: {choices}")

    def act(self, action: Action) -> None:
        """Take one of the race's own `options`, unchecked."""
        self._actions.append(action)
        self._outcomes_before.append(len(self.chance.outcomes))
        if self.race.begun:
            self.race.act(action)
        else:
            self.race.options = NO_OPTIONS
            self.answer_sign_on(action)
        self._run()

    def _run(self) -> None:
        while not self.over:
            if not self.race.begun:
                if not self.sign_on():
                    return
                if self.log.on:
                    facts: Facts = {"stage": self.stage, "riders": self.viewer().riders()}
                    self.log.add("stage_start", self.viewer().start_rule, NOBODY, facts)
                self.race.begin()
            if not self.race.over:
                return
            self._close_stage()

    def _close_stage(self) -> None:
        self.book = Standings(self.setup, [*self.book.results, self.race.result()])
        rule = self.viewer().result_rule if self.log.on else ""
        self.log.add("stage_end", rule, NOBODY, {"stage": self.stage})
        self.after_stage()
        if self.book.complete:
            self.over = True
            leader = self.book.leader()
            self.log.add("game_over", rule, NOBODY if leader is None else leader, {"winner": self.winner})
        else:
            self._earlier_rider_moves += self.race.rider_moves
            self.stage += 1
            self.stage_starts.append(self.played)
            self.race = self.next_race()

    def fork(self, seed: int) -> Tour:
        """An independent copy that knows nothing of this game's generator."""
        chance = GameChance(seed)
        chance.outcomes = self.chance.outcomes.copy()
        fork = self.twin(self.race.copy(chance, Log(self.log.on)), chance)
        fork.stage = self.stage
        fork.over = self.over
        fork.opening_events = self.opening_events.copy()
        fork.stage_starts = self.stage_starts.copy()
        fork._earlier_rider_moves = self._earlier_rider_moves
        fork._actions = self._actions.copy()
        fork._outcomes_before = self._outcomes_before.copy()
        return fork

    # Looking.

    @property
    def winner(self) -> int | None:
        leader = self.book.leader() if self.over else None
        return None if leader is None else self.setup.seat_of(leader)

    @property
    def quiet(self) -> bool:
        return not self.log.on

    @quiet.setter
    def quiet(self, quiet: bool) -> None:
        self.log.on = not quiet

    @property
    def rider_moves(self) -> int:
        return self._earlier_rider_moves + self.race.rider_moves

    @property
    def played(self) -> int:
        return len(self._actions)

    def opening(self) -> list[int]:
        """The outcomes before the first decision."""
        return self.chance.outcomes[: self._outcomes_from(0)]

    def moves(self, since: int = 0) -> list[list[str | int]]:
        """Each action's id, followed by the outcomes up to the next decision."""
        outcomes = self.chance.outcomes
        return [
            [self._actions[index].id, *outcomes[self._outcomes_from(index) : self._outcomes_from(index + 1)]]
            for index in range(since, self.played)
        ]

    def _outcomes_from(self, action: int) -> int:
        return self._outcomes_before[action] if action < self.played else len(self.chance.outcomes)

    def course(self, stage: int) -> CourseView:
        return self.setup.courses[stage].describe()

    def choices(self) -> list[Offer]:
        viewer = self.viewer()
        return [viewer.offer(action) for action in self.race.options]

    def view(self) -> RaceView:
        return self.viewer().view(self.stage, self.over)
