"""Who makes the next move: a person, a standing order, a quick bot, or one that needs time to think."""

from typing import NamedTuple

from maillot.engine.bots.orders import routine
from maillot.engine.bots.roster import make_bot
from maillot.engine.core.actions import Action, Decision
from maillot.engine.core.tour import Tour
from maillot.files.records import fresh_seed
from maillot.server.tables.seating import STAND_IN, Seat, Seating

QUICK_BOTS = ("random", "club")
"""These answer in microseconds, so they move on the event loop. Any other bot goes to a worker."""
TEAM_DECISIONS = ("place", "serve", "white")
"""Decisions that choose among a team's riders."""


class SearchingBot(NamedTuple):
    bot: str


def bot_move(bot: str, tour: Tour) -> Action:
    return make_bot(bot, fresh_seed()).choose(tour)


def next_move(
    seating: Seating, tour: Tour, decision: Decision, answered: int
) -> Action | SearchingBot | None:
    """None means that the seat's holder must be asked. He has `answered` prompts in this stage."""
    seat = seating.seats[decision.seat]
    if seat.bot in QUICK_BOTS:
        return bot_move(seat.bot, tour)
    if seat.bot:
        # When nobody wants to watch, nobody should wait: every team gets the same quick rider.
        return bot_move(STAND_IN, tour) if seating.all_skip() else SearchingBot(seat.bot)
    order = _order(seat, decision)
    if order == "auto":
        return bot_move(STAND_IN, tour)
    return routine(tour, answered) if order == "matters" else None


def _order(seat: Seat, decision: Decision) -> str:
    if seat.riding_out or (decision.kind == "place" and seat.auto_place):
        return "auto"
    if decision.kind not in TEAM_DECISIONS:
        return seat.orders[decision.rider % len(seat.orders)]
    # These follow the order that leaves the most to the player.
    order = next(order for order in ("always", "matters", "auto") if order in seat.orders)
    return "always" if (decision.kind, order) == ("place", "matters") else order  # he turned auto-placing off
