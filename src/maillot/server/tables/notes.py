"""What a player is told of things that were done to them, or for them. A note is kept until it is read."""

from typing import Literal

from pydantic import BaseModel

from maillot.i18n import lazy, lazy_n

NoteKind = Literal["timed_out", "handed_over", "freed", "offered", "taken", "left", "hosting"]


class Note(BaseModel):
    number: int
    player: str
    kind: NoteKind
    seat: int
    at: float
    times: int = 1

    def worded(self, team: str) -> str:
        match self.kind:
            case "timed_out":
                return lazy_n(
                    "Your time ran out, and a bot made {n} move for {team}.",
                    "Your time ran out, and a bot made {n} moves for {team}.",
                    self.times,
                    team=team,
                )
            case "handed_over":
                return lazy("The host has handed {team} to a bot. You can take your seat back.", team=team)
            case "freed":
                return lazy("The host has freed your seat. You can take an open one, or watch.")
            case "offered":
                return lazy(
                    "The host has offered the seat of {team} again. Make a move to keep it.", team=team
                )
            case "taken":
                return lazy("The seat of {team} was offered again, and somebody has taken it.", team=team)
            case "left":
                return lazy("The player of {team} has left the race. A bot rides the team.", team=team)
            case "hosting":
                return lazy("The host has gone. You are the host now.")
