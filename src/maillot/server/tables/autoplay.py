"""Who makes the next move: a person, a standing order, a quick bot, or one that needs time to think."""

from typing import NamedTuple, get_args

from typing_extensions import TypedDict

from maillot.engine.bots.aims import aims
from maillot.engine.bots.orders import is_owed_his_cards, ride_for_me, routine
from maillot.engine.bots.roster import make_bot
from maillot.engine.core.actions import Action, Decision
from maillot.engine.core.tour import Tour
from maillot.engine.registry import box_of
from maillot.files.records import fresh_seed
from maillot.server.tables.orders import Order
from maillot.server.tables.seating import STAND_IN, Seat, Seating
from maillot.story import coaching

QUICK_BOTS = ("random", "amateur", "club")
"""These answer in microseconds, so they move on the event loop. Any other bot goes to a worker."""


class SearchingBot(NamedTuple):
    bot: str


class TeamAim(TypedDict):
    seat: int
    leader: int
    aim: str
    text: str


def bot_aims(seating: Seating, tour: Tour) -> list[TeamAim]:
    """Of the teams that bots ride. One that moves at random has none."""
    bots = {number: seat.bot for number, seat in enumerate(seating.seats) if seat.bot}
    return [
        {"seat": aim.seat, "leader": aim.leader, "aim": aim.id, "text": coaching.aim(tour, aim)}
        for aim in aims(tour, bots)
    ]


def is_the_stop(seat: Seat, tour: Tour) -> bool:
    """Whether the open decision is the one that "stop at my next move" was waiting for."""
    ends_open_prompt = is_owed_his_cards(tour, 0 < tour.played == seat.stopping_from)
    return seat.stopping and tour.played >= seat.stopping_from and not ends_open_prompt


def is_handed_over(seating: Seating, seat: Seat, stage: int) -> bool:
    """Whether a person has left the whole team to the stand-in, by choice or by being late."""
    wholesale = seat.riding_out or seating.is_closed(stage) or set(seat.orders) == {"auto"}
    return seat.holder is not None and wholesale


def bot_move(bot: str, tour: Tour) -> Action:
    return make_bot(bot, fresh_seed()).choose(tour)


def next_move(
    seating: Seating, tour: Tour, decision: Decision, answered: int, just_answered: bool = False
) -> Action | SearchingBot | None:
    """None means that the seat's holder must be asked.

    He has `answered` prompts in this stage, and `just_answered` says that a person chose the last move.
    """
    seat = seating.seats[decision.seat]
    if seat.bot in QUICK_BOTS:
        return bot_move(seat.bot, tour)
    if seat.bot:
        # When nobody wants to watch, nobody should wait: every team gets the same quick rider.
        is_hurried = seating.all_skip() and not seating.ride
        return bot_move(STAND_IN, tour) if is_hurried else SearchingBot(seat.bot)
    if seating.is_closed(tour.stage):
        return bot_move(seating.stand_in, tour)
    order = _order(seat, tour, decision, just_answered)
    if order == "auto":
        return bot_move(seating.stand_in, tour) if seating.ride else ride_for_me(tour, seat.plan())
    return routine(tour, answered, seat.plan()) if order == "matters" else None


def _order(seat: Seat, tour: Tour, decision: Decision, just_answered: bool) -> Order:
    advisor = box_of(tour).advisor
    is_line_up = advisor.is_line_up(tour.race)
    if seat.riding_out:
        return "auto"
    if seat.stopping or is_owed_his_cards(tour, just_answered):
        return "always"
    if is_line_up and seat.auto_place:
        return "auto"
    if not advisor.is_team_choice(tour.race):
        return seat.orders[decision.rider % len(seat.orders)]
    # A choice among the team's riders follows the order that leaves the most to the player.
    order = min(seat.orders, key=get_args(Order).index)
    return "always" if is_line_up and order == "matters" else order  # he turned auto-placing off
