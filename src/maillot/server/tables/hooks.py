"""Where the rooms above the tables (players, notices, leagues) join in."""

import logging
import sqlite3
from collections.abc import Callable
from dataclasses import dataclass, field

from maillot.i18n import lazy
from maillot.server.tables.seating import Seating
from maillot.server.tables.state import State
from maillot.story import telling

log = logging.getLogger(__name__)


@dataclass
class Hooks:
    in_stage_commit: list[Callable[[sqlite3.Connection, State, int], None]] = field(default_factory=list)
    """Run in the transaction of a stage's last move, and so exactly once. The number is the stage's."""
    after_stage: list[Callable[[State, int], None]] = field(default_factory=list)
    tell: Callable[[str, str, str, str], None] = lambda player, title, body, url: None
    """Sends a player a notice, without waiting."""
    name_of: Callable[[str], str] = lambda player: ""

    def write_stage_ends(self, before: State, after: State, database: sqlite3.Connection) -> None:
        for stage in range(before.stages_ridden, after.stages_ridden):
            for hook in self.in_stage_commit:
                hook(database, after, stage)

    def announce(self, before: State, after: State) -> None:
        """The change is committed, so no failure here may undo it or keep it from the table's clients."""
        try:
            for stage in range(before.stages_ridden, after.stages_ridden):
                for hook in self.after_stage:
                    hook(after, stage)
            if after.seating.online:
                for player, (title, body) in _news(before, after).items():
                    self.tell(player, title, body, f"/table/{after.row.id}")
        except Exception:
            log.exception("Table %s could not announce a change", after.row.id)


def _news(before: State, after: State) -> dict[str, tuple[str, str]]:
    """One notice at most for each player, and none of what their own move has just brought about."""
    seating = after.seating
    news: dict[str, tuple[str, str]] = {}

    def race() -> str:
        return telling.title(after.tour.setup.data)

    if after.stages_ridden > before.stages_ridden:
        title = lazy("The race is over") if after.tour.over else lazy("The stage is over")
        body = lazy("{race}: the results are in.", race=race())
        news = dict.fromkeys(seating.holders(), (title, body))
    elif after.asking is not None and (after.turn, after.asking) != (before.turn, before.asking):
        seat = seating.seats[after.asking]
        if seat.holder:
            news[seat.holder] = (
                lazy("Your move"),
                lazy("{race} waits for {team}.", race=race(), team=seat.name),
            )
    elif not seating.started and _has_just_filled(before.seating, seating):
        news[seating.host] = lazy("Every seat is taken"), lazy("{race} is ready to start.", race=race())
    if len(after.answers) > len(before.answers) and before.asking is not None:
        news.pop(seating.seats[before.asking].holder or "", None)
    for note in seating.notes:
        if note.number > before.seating.notes_made:
            news.setdefault(note.player, (race(), note.worded(seating.seats[note.seat].name)))
    return news


def _has_just_filled(before: Seating, after: Seating) -> bool:
    return bool(after.holders() - before.members()) and not any(seat.open for seat in after.seats)
