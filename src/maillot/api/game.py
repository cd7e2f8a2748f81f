"""A game in progress, and the two ways to get one."""

from collections.abc import Mapping, Sequence
from copy import deepcopy

from maillot.api.arguments import as_seed
from maillot.api.layouts import laid_out
from maillot.engine.core.actions import Action, Decision
from maillot.engine.core.events import Event, finished_on_demand
from maillot.engine.core.shapes import Choice, CourseView, RaceView, StandingsView
from maillot.engine.core.tour import Tour
from maillot.engine.registry import start
from maillot.files import records
from maillot.files.shapes import Record
from maillot.files.text import PathLike
from maillot.story import telling

# Where a game's chance comes from: a seed, and the actions played before it took over (None: from the start).
_Origin = tuple[int, int | None]


class Game:
    """A tour, a series of classics or a single stage. Get one from `new_game` or `load`."""

    __slots__ = ("_origin", "_tour", "_wording")

    def __init__(self, tour: Tour, origin: _Origin | None = None) -> None:
        self._tour = tour
        self._origin = origin
        self._wording = telling.wording(tour.setup.data["game"])

    @property
    def is_over(self) -> bool:
        return self._tour.over

    @property
    def decision(self) -> Decision | None:
        """Who must choose (`seat`, `rider`), what (`kind`) and among which `actions`; None at the end."""
        return self._tour.decision

    @property
    def winner(self) -> int | None:
        """The winning seat, from 0. None until the game is over, or if nobody is left."""
        return self._tour.winner

    def play(self, action: Action | str) -> list[Event]:
        """Take one of the decision's actions, or its id, and run on to the next decision.

        Anything else raises IllegalAction and changes nothing.
        """
        return finished_on_demand(self._tour.play(action), self._wording)

    def choices(self) -> list[Choice]:
        """Each legal action with its label, its cost and where the rider would land."""
        return telling.choices(self._tour)

    def view(self) -> RaceView:
        """The race as it lies on the table: riders, hands, groups and gaps."""
        return telling.view(self._tour.view())

    def course(self) -> CourseView:
        """The stage being ridden: its road, summits and sprints."""
        return deepcopy(telling.course(self._tour.course(self._tour.stage)))

    def standings(self) -> StandingsView:
        """The classifications and the results of the stages so far."""
        return telling.standings(self._tour.standings(), self._tour.setup.data)

    def fork(self, seed: int | None = None) -> "Game":
        """An independent copy with fresh chance, which tells nothing of this game's coming luck."""
        seed = as_seed(seed)
        return Game(self._tour.fork(seed), (seed, self._tour.played))

    def record(self) -> Record:
        """What `save` writes: the set-up, and every action and chance outcome so far."""
        return deepcopy(records.as_saved(records.to_record(self._tour)))

    def save(self, path: PathLike) -> None:
        """Write the record. A failure raises BadInput and leaves any earlier file whole."""
        records.write_record(path, records.to_record(self._tour))

    def __repr__(self) -> str:
        setup = self._tour.setup.data
        state = "over" if self.is_over else f"stage {self._tour.stage + 1} of {len(setup['stages'])}"
        return f"<Game {setup['game']} {setup['title']!r}, {state}>"

    def __reduce__(self) -> tuple[object, ...]:
        return _restored, (records.to_record(self._tour), self._origin)


def _restored(record: Record, origin: _Origin | None) -> Game:
    """Playing the actions again from the same seed brings the generator, too, back to where it was."""
    if origin is None:
        return Game(records.from_record(record))
    seed, played = origin
    tour = (
        start(record["setup"], seed) if played is None else records.from_record(record, 0, played).fork(seed)
    )
    for move in record["moves"][played:]:
        tour.play(move[0])
    return Game(tour, origin)


def engine_tour(game: Game) -> Tour:
    """The engine's state behind a game, for the rest of this package."""
    return game._tour


def new_game(
    game: str,
    *,
    tour: PathLike | None = None,
    stage: PathLike | None = None,
    teams: int | Sequence[str | Mapping[str, object]] | None = None,
    riders: int | None = None,
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
    rules: PathLike | Mapping[str, object] | None = None,
) -> Game:
    """Start a game of "aqlt" or "etapa".

    `tour` or `stage` is a built-in id or the path of a file; with neither, the game's usual tour is ridden.
    `teams` is a number, or a list of names or of {"name": ..., "riders": [...]}. `riders` is the team size.
    `rules` is the path of a rule set, or a table of overrides. A `seed` fixes the cards and dice.
    The game is of the first edition unless `options` or the rule set names another: {"edition": 2}.
    """
    setup = laid_out(game, tour=tour, stage=stage, teams=teams, riders=riders, options=options, rules=rules)
    seed = as_seed(seed)
    return Game(start(setup, seed), (seed, None))


def load(path: PathLike, seed: int | None = None) -> Game:
    """Replay a saved game. An unfinished one goes on with fresh chance, which `seed` fixes."""
    return Game(records.from_record(records.read_record(path), source=str(path))).fork(seed)
