"""Turns a request into a game and its seating. Ids are looked up and tables checked; no path is opened."""

from collections.abc import Sequence

from maillot.engine.core.data import Data
from maillot.engine.core.shapes import GameSetup, Stage, Team
from maillot.engine.core.tour import Tour
from maillot.engine.registry import BOXES
from maillot.files import catalogue
from maillot.files.errors import BadInput
from maillot.files.faults import Faults
from maillot.files.setups import make_setup
from maillot.files.shapes import TourFile
from maillot.files.stages import built_in_stage
from maillot.files.terms import check_terms
from maillot.files.tours import built_in_tour, check_tour, inline_stage
from maillot.files.words import fold
from maillot.i18n import lazy, lazy_n
from maillot.server.http.requests import Entrant, NewTable
from maillot.server.players.profile import Profile
from maillot.server.tables.lobby import name_taken
from maillot.server.tables.orders import Order
from maillot.server.tables.seating import HUMAN, OPEN, STAND_IN, Seat, Seating


def stage_from(game: str, stage: str | Data, edition: int = catalogue.FIRST_EDITION) -> Stage:
    """A built-in stage by its id, or a stage given in full."""
    if isinstance(stage, str):
        return built_in_stage(game, stage, edition)
    faults = Faults("stage")
    checked = inline_stage(faults, stage, "", game)
    faults.finish()
    return checked


def tour_from(game: str, tour: str | Data, edition: int = catalogue.FIRST_EDITION) -> TourFile:
    """A built-in tour by its id, or a tour given in full."""
    if isinstance(tour, str):
        return built_in_tour(game, tour, edition)
    return check_tour({"game": game, **tour}, "tour", edition=edition)


def setup_for(entry: NewTable, profile: Profile) -> GameSetup:
    """The first human seat has the player's own names, unless the request gives it others."""
    terms = check_terms(entry.game, entry.options, entry.rules)
    race, entrants = _race(entry, terms.edition), _entrants(entry)
    _check_names(entry.game, entrants)
    setup = make_setup(
        entry.game,
        stages=race["stages"],
        title=race["name"],
        format=race["format"],
        teams=[{"name": entrant.name, "riders": entrant.riders} for entrant in entrants],
        riders=entry.riders,
        options=terms.options,
        rules=terms.rules,
    )
    for entrant, team in zip(entrants, setup["teams"], strict=True):
        if entrant.player == HUMAN:
            _give_own_names(entrant, team, setup["teams"], profile)
            break
    return setup


def seating_for(entry: NewTable, setup: GameSetup, player: str) -> Seating:
    entrants = _entrants(entry)
    seats = _seats(setup, [entrant.player for entrant in entrants], player, entry.online, entry.order)
    for seat in seats:
        seat.auto_place = entry.auto_place
    # With nobody to ask, the stage would be over before the page had opened.
    waits = entry.briefing or entry.order == "auto" or not any(seat.holder for seat in seats)
    return Seating(
        seats=seats,
        host=player,
        online=entry.online,
        guided=entry.guided,
        briefing=entry.briefing,
        hints=not entry.online if entry.hints is None else entry.hints,
        clock=entry.clock,
        started=not entry.online,
        paused=waits and not entry.online,
    )


def practice(
    tour: Tour, ridden_by: Sequence[str] | None, player: str, earlier: Seating | None = None
) -> Seating:
    """One screen, for a game that comes from a record, or from a table at which the player gave orders."""
    if ridden_by is None:
        ridden_by = _one_against_bots(tour.setup.seats, STAND_IN)
    seats = _seats(tour.setup.data, ridden_by, player)
    for seat, old in zip(seats, earlier.seats if earlier else [], strict=False):
        if old.holder == player:
            seat.orders, seat.auto_place = old.orders.copy(), old.auto_place
            seat.leader, seat.jobs = old.leader, old.jobs.copy()
    if (decision := tour.decision) and seats[decision.seat].holder:
        seats[decision.seat].stopping = True  # whoever comes back to a moment wants to decide it
    return Seating(seats=seats, host=player, practice=True)


def same_players(seating: Seating, player: str) -> list[str]:
    """The player keeps their seats, or takes the first. The bots stay, and one stands in for each person."""
    mine = seating.held_by(player) or [0]
    return [HUMAN if number in mine else seat.bot or STAND_IN for number, seat in enumerate(seating.seats)]


def _entrants(entry: NewTable) -> list[Entrant]:
    if entry.seats is not None:
        return entry.seats
    ridden_by = _one_against_bots(BOXES[entry.game].default_teams, OPEN if entry.online else STAND_IN)
    return [Entrant(player=rider) for rider in ridden_by]


def _give_own_names(entrant: Entrant, team: Team, teams: list[Team], profile: Profile) -> None:
    if profile.team and not entrant.name and fold(profile.team) not in {fold(each["name"]) for each in teams}:
        team["name"] = profile.team
    if not any(entrant.riders or ()):
        own = profile.riders_for(len(team["riders"]))
        team["riders"] = [name or stock for name, stock in zip(own, team["riders"], strict=True)]


def _check_names(game: str, entrants: list[Entrant]) -> None:
    """A team that is given no name has the catalogue's, so the fault lies with one that was typed."""
    stock = [team["name"] for team in catalogue.teams(game)]
    taken = {fold(name) for entrant, name in zip(entrants, stock, strict=False) if not entrant.name}
    for seat, entrant in enumerate(entrants):
        if entrant.name:
            if fold(entrant.name) in taken:
                raise name_taken("bad_input", entrant.name, f"teams[{seat}].name")
            taken.add(fold(entrant.name))


def _race(entry: NewTable, edition: int) -> TourFile:
    if entry.tour is None:
        usual = catalogue.settings(entry.game)["first" if entry.guided else "quick"]
        stage = stage_from(entry.game, usual if entry.stage is None else entry.stage, edition)
        return {"game": entry.game, "name": stage["name"], "format": "tour", "stages": [stage]}
    if entry.stage is not None:
        raise BadInput.at("", "", lazy("give a tour or a stage, not both"))
    return tour_from(entry.game, entry.tour, edition)


def _one_against_bots(seats: int, others: str) -> list[str]:
    return [HUMAN, *[others] * (seats - 1)]


def _seats(
    setup: GameSetup, ridden_by: Sequence[str], player: str, online: bool = False, order: Order = "matters"
) -> list[Seat]:
    if len(ridden_by) != len(setup["teams"]):
        raise BadInput.at(
            "",
            "seats",
            lazy_n("give one for the {n} team", "give one for each of the {n} teams", len(setup["teams"])),
        )
    if OPEN in ridden_by and not online:
        raise BadInput.at("", "seats", lazy("only an online table has open seats"))
    seats = [Seat(**team, orders=[order] * len(team["riders"])) for team in setup["teams"]]
    for seat, rider in zip(seats, ridden_by, strict=True):
        seat.give_to(rider, player)
    return seats
