"""Turns a request into a game and its seating. Ids are looked up and tables checked; no path is opened."""

from collections.abc import Sequence

from maillot.engine.core.data import Data
from maillot.engine.core.tour import Tour
from maillot.engine.registry import BOXES, start
from maillot.files import catalogue
from maillot.files.checker import Checker
from maillot.files.errors import BadInput
from maillot.files.records import fresh_seed
from maillot.files.setups import make_setup
from maillot.files.stages import built_in_stage
from maillot.files.tours import built_in_tour, check_tour, inline_stage
from maillot.server.http.requests import Entrant, NewTable
from maillot.server.tables.orders import Order
from maillot.server.tables.seating import HUMAN, OPEN, STAND_IN, Seat, Seating


def stage_from(game: str, stage: str | Data) -> Data:
    """A built-in stage by its id, or a stage given in full."""
    if isinstance(stage, str):
        return built_in_stage(game, stage)
    check = Checker("stage")
    checked = inline_stage(check, stage, "", game)
    check.finish()
    return checked


def tour_from(game: str, tour: str | Data) -> Data:
    """A built-in tour by its id, or a tour given in full."""
    return built_in_tour(game, tour) if isinstance(tour, str) else check_tour({"game": game, **tour}, "tour")


def new_game(entry: NewTable, browser: str) -> tuple[Tour, Seating]:
    entrants = entry.seats
    if entrants is None:
        players = _one_against_bots(BOXES[entry.game].default_teams, OPEN if entry.online else STAND_IN)
        entrants = [Entrant(player=player) for player in players]
    race = _race(entry)
    setup = make_setup(
        entry.game,
        stages=race["stages"],
        title=race["name"],
        format=race["format"],
        teams=[{"name": entrant.name, "riders": entrant.riders} for entrant in entrants],
        riders=entry.riders,
        options=entry.options,
        rules=entry.rules,
    )
    seats = _seats(setup, [entrant.player for entrant in entrants], browser, entry.online, entry.order)
    for seat in seats:
        seat.auto_place = entry.auto_place
    unattended = entry.order == "auto" or not any(seat.holder for seat in seats)
    seating = Seating(
        seats=seats,
        host=browser,
        online=entry.online,
        guided=entry.guided,
        hints=not entry.online if entry.hints is None else entry.hints,
        clock=entry.clock,
        started=not entry.online,
        paused=unattended and not entry.online,  # or the stage would be over before the page had opened
    )
    return start(setup, fresh_seed()), seating


def practice(tour: Tour, players: Sequence[str] | None, browser: str) -> Seating:
    """One screen, for a game that comes from a record."""
    if players is None:
        players = _one_against_bots(tour.setup.seats, STAND_IN)
    return Seating(seats=_seats(tour.setup.data, players, browser), host=browser, practice=True)


def same_players(seating: Seating, browser: str) -> list[str]:
    """This browser keeps its seats, or takes the first. The bots stay, and one stands in for each person."""
    mine = seating.held_by(browser) or [0]
    return [HUMAN if number in mine else seat.bot or STAND_IN for number, seat in enumerate(seating.seats)]


def _race(entry: NewTable) -> Data:
    if entry.tour is None:
        usual = catalogue.settings(entry.game)["first" if entry.guided else "quick"]
        stage = stage_from(entry.game, usual if entry.stage is None else entry.stage)
        return {"name": stage["name"], "format": "tour", "stages": [stage]}
    if entry.stage is not None:
        raise BadInput.at("", "", "give a tour or a stage, not both")
    return tour_from(entry.game, entry.tour)


def _one_against_bots(seats: int, others: str) -> list[str]:
    return [HUMAN, *[others] * (seats - 1)]


def _seats(
    setup: Data, players: Sequence[str], browser: str, online: bool = False, order: Order = "matters"
) -> list[Seat]:
    if len(players) != len(setup["teams"]):
        raise BadInput.at("", "seats", f"give one for each of the {len(setup['teams'])} teams")
    if OPEN in players and not online:
        raise BadInput.at("", "seats", "only an online table has open seats")
    seats = [Seat(**team, orders=[order] * len(team["riders"])) for team in setup["teams"]]
    for seat, player in zip(seats, players, strict=True):
        seat.give_to(player, browser)
    return seats
