"""Joining and leaving. Each function runs inside a commit."""

from typing import NamedTuple

from maillot.engine.core.data import Fault
from maillot.engine.core.shapes import GameSetup
from maillot.files.words import fold
from maillot.i18n import lazy, lazy_n
from maillot.server.errors import Refusal
from maillot.server.leagues.model import SEAT, League, Member, capacity
from maillot.server.leagues.store import Rows, no_such_member
from maillot.server.players.profile import Profile
from maillot.server.tables.lobby import name_taken

MOST_LEAGUES = 30
"""For one player, of those that are still being ridden."""


class Entry(NamedTuple):
    """What a person brings to a league. The `team` that they typed beats the one in their profile."""

    player: str
    profile: Profile
    name: str = ""
    team: str = ""


def join(rows: Rows, league: League, setup: GameSetup, entry: Entry, now: float) -> None:
    """One who has left comes back to the tour that they had. One who is in already changes their name."""
    member = rows.membership(league.id, entry.player)
    if member and member.status == "removed":
        raise Refusal("forbidden", lazy("The organiser has removed you from this league."))
    others = [each for each in rows.members(league.id) if each.player != entry.player]
    if member is None or member.status == "left":
        _check_room(rows, league, len(others), entry.player, now, is_new=member is None)
    if member is None:
        member = _newcomer(league.joiners, setup, entry, now)
        league.joiners += 1
        rows.save(league)
    member.status, member.name = "in", entry.name or member.name
    if any(fold(other.name) == fold(member.name) for other in others):
        message = lazy("Another member is already called {name}.", name=member.name)
        raise Refusal("conflict", message, [Fault("name", message)])
    rows.save_member(league.id, member)
    rows.revise(league.id)
    rows.set_due(league.id, 0)


def leave(rows: Rows, league: League, member: Member) -> None:
    """Their rides are kept, so that leaving and coming back gives no second try."""
    member.status = "left"
    rows.save_member(league.id, member)
    if not rows.rides_of(league.id, member.number):
        rows.delete_member(league.id, member.number)
    hand_on(rows, league)


def remove(rows: Rows, league: League, number: int) -> None:
    """Only a mark of them stays, which keeps them from joining again."""
    member = rows.member(league.id, number)
    if member.status != "in":
        raise no_such_member()
    if number == league.organiser:
        raise Refusal("conflict", lazy("The organiser cannot be removed, but may leave."))
    rows.delete_member(league.id, number)
    mark = Member(
        number=number, player=member.player, name="", team="", riders=[], joined=0, status="removed"
    )
    rows.save_member(league.id, mark)
    rows.revise(league.id)


def transfer(rows: Rows, league_id: str, number: int, player: str) -> None:
    rows.save_member(league_id, rows.member(league_id, number).model_copy(update={"player": player}))
    rows.revise(league_id)


def hand_on(rows: Rows, league: League, heir: int | None = None) -> None:
    """If the organiser has gone, the heir takes over, or else the member of longest standing."""
    numbers = [member.number for member in rows.members(league.id)]
    if numbers and league.organiser not in numbers:
        league.organiser = heir if heir is not None and heir in numbers else numbers[0]
        rows.save(league)
    rows.revise(league.id)


def require_organiser(rows: Rows, league_id: str, player: str) -> League:
    league, member = rows.league(league_id), rows.membership(league_id, player)
    if member is None or member.status != "in" or member.number != league.organiser:
        raise Refusal("forbidden", lazy("Only the organiser can do that."))
    return league


def _check_room(rows: Rows, league: League, members: int, player: str, now: float, is_new: bool) -> None:
    if is_new and league.has_closed(now):
        raise Refusal("conflict", lazy("This league is over."))
    if members >= capacity(league.bot):
        message = lazy_n(
            "This league is full: it holds {n} member.", "This league is full: it holds {n} members.", members
        )
        raise Refusal("too_many", message)
    riding = sum(
        member.status == "in" and not each.has_closed(now) for each, member in rows.leagues_of(player)
    )
    if riding >= MOST_LEAGUES:
        message = lazy_n(
            "You are riding in {n} league, which is the limit. Leave one first.",
            "You are riding in {n} leagues, which is the limit. Leave one first.",
            riding,
        )
        raise Refusal("too_many", message)


def _newcomer(number: int, setup: GameSetup, entry: Entry, now: float) -> Member:
    stock, profile = setup["teams"][SEAT], entry.profile
    rivals = {fold(team["name"]) for team in setup["teams"] if team is not stock}
    if fold(entry.team) in rivals:
        raise name_taken("conflict", entry.team, "team")
    team = entry.team or ("" if fold(profile.team) in rivals else profile.team) or stock["name"]
    own = profile.riders_for(len(stock["riders"]))
    return Member(
        number=number,
        player=entry.player,
        name=profile.name or team,
        team=team,
        riders=[name or spare for name, spare in zip(own, stock["riders"], strict=True)],
        joined=now,
    )
