"""What a game tells standing orders and the coach about the options of a decision."""

from __future__ import annotations

from maillot.engine.core.actions import Action
from maillot.engine.core.race import Race
from maillot.engine.core.riders import OPEN, Rider


class Move:
    """Where one option would take the mover."""

    def __init__(self, action: Action, landings: dict[int, float], open_to: int = OPEN) -> None:
        self.action = action
        self.landings = landings  # the chance of each space
        self.open_to = open_to
        self.spends = False
        self.card = 0  # what the card that it spends adds to a move
        self.boost = 0  # the most that a card could still add, once the luck is known

    @property
    def mean(self) -> float:
        return sum([space * chance for space, chance in self.landings.items()])

    @property
    def furthest(self) -> int:
        return max(self.landings)

    def chance_to_reach(self, goal: int) -> float:
        """With the best card, if there is one to add."""
        return sum([chance for space, chance in self.landings.items() if space + self.boost >= goal])


def sure_move(action: Action, space: int, open_to: int = OPEN) -> Move:
    return Move(action, {space: 1.0}, open_to)


def card_move(action: Action, space: int, open_to: int, value: int) -> Move:
    move = sure_move(action, space, open_to)
    move.spends = True
    move.card = value
    return move


def gamble(action: Action, spaces: list[int], boost: int) -> Move:
    """A move that ends on any of `spaces`, which are equally likely."""
    landings: dict[int, float] = {}
    for space in spaces:
        landings[space] = landings.get(space, 0.0) + 1 / len(spaces)
    move = Move(action, landings)
    move.boost = boost
    return move


class Advisor:
    """As it stands it reads nothing: riders then have no jobs, and hints give figures alone."""

    def moves(self, race: Race) -> list[Move]:
        """One for each option, or none if the decision is not about a move."""
        return []

    def reach(self, race: Race, follower: Rider, team_mate: bool) -> int:
        """From how far behind he could take the mover's wheel; negative where he cannot."""
        return race.course.reach

    def has_jobs(self) -> bool:
        return False

    def offers_remedy(self, race: Race) -> bool:
        """Whether the open decision is to suffer a mishap or answer it with a card."""
        return False

    def is_team_choice(self, race: Race) -> bool:
        """Whether each option names one of the team's riders, by its number."""
        return False

    def is_line_up(self, race: Race) -> bool:
        """Whether it is one of the team choices that put the riders on the start line."""
        return False

    def card_risk(self, race: Race) -> str:
        """What the mover would risk by playing a card, as a reason in the game's `coach.toml`; or nothing."""
        return ""
