"""What a player who comes back has not seen."""

from maillot.server.tables import outgoing
from maillot.server.tables.history import Line
from maillot.server.tables.messages import Missed
from maillot.server.tables.state import State
from maillot.server.tables.store import Reading

RECAP_LINES = 5
FEWEST_LINES = 2
"""With less news than this, ordinary moves fill the recap."""


def missed(state: State, player: str, reading: Reading, lines: list[Line]) -> Missed:
    """`lines` is the commentary that the table keeps."""
    tour, seats = state.tour, state.seating.held_by(player)
    answered = (row.number + 1 for row in reversed(state.answers) if row.answered_by in seats)
    last_move = next(answered, 0)
    stages_before = sum(start < last_move for start in tour.stage_starts[1:])
    since = max(last_move, reading.played)
    if not seats or not state.seating.started:
        return {"stages": [], "recap": [], "chat_read": reading.chat}
    riders = {rider for seat in seats for rider in tour.setup.team(seat)}
    # A stage that has ended is told by its results.
    unseen = [line for line in lines if line.move > since and line.stage >= state.stages_ridden]
    return {
        "stages": list(range(max(stages_before, reading.stages), state.stages_ridden)),
        "recap": [outgoing.line(line) for line in _recap(unseen, riders)],
        "chat_read": reading.chat,
    }


def _recap(lines: list[Line], riders: set[int]) -> list[Line]:
    """Headlines first, then the player's own riders, and the later before the earlier; told in order."""

    def weight(index: int) -> tuple[int, bool, int]:
        return lines[index].level, lines[index].rider in riders, index

    count = max(min(sum(line.level > 0 for line in lines), RECAP_LINES), FEWEST_LINES)
    return [lines[index] for index in sorted(sorted(range(len(lines)), key=weight)[-count:])]
