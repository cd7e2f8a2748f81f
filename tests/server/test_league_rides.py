"""What a table does differently when it is a league's."""

import asyncio

import pytest

from maillot.server.tables import autoplay, precedence
from maillot.server.tables.league_ride import LeagueRide
from tests.server.players import LONG, SHORT, refusal
from tests.server.running import on_loop, wait_for

TOUR = {"name": "Three days", "stages": [LONG, SHORT, SHORT]}


def set_terms(services, place, **terms):
    async def change():
        table = await services.tables.open(place.id)
        async with table.changing() as seating:
            seating.hints = False
            seating.ride = (seating.ride or LeagueRide(league="l", open_stages=1)).model_copy(update=terms)
        await table.at_rest()

    on_loop(services, change())


@pytest.fixture
def ride(anna, services):
    place = anna.create("human", "random", tour=TOUR, briefing=True, order="always")
    set_terms(services, place)
    place.post("next")
    return place


@pytest.fixture
def bots(monkeypatch):
    """The bots that have moved, as (seat, name)."""
    moved, bot_move = set(), autoplay.bot_move
    monkeypatch.setattr(
        autoplay, "bot_move", lambda bot, tour: moved.add((tour.decision.seat, bot)) or bot_move(bot, tour)
    )
    return moved


def test_nothing_gives_a_second_try_or_a_look_ahead(ride):
    ride.move(2)
    seen = ride.settled()
    for command, body in {
        "hint": {"turn": seen["turn"]["id"]},
        "take-back": {},
        "settings": {"hints": True},
        "play-on": {"move": 0},
        "rematch": {},
        "link": {},
        "leave": {},
        "chat": {"text": "Hello"},
        "seats/0/hand-over": {"bot": "champion"},
        "seats/1/player": {"player": "amateur"},
    }.items():
        assert refusal(ride.try_post(command, **body)) == (403, "forbidden"), command
    assert ride.person.http.delete(ride.path).status_code == 403
    assert (ride.get("/record")["moves"], ride.person.games(), ride.get()) == ([], {}, seen)

    played = ride.finish_stage()["played"]
    assert len(ride.get("/record")["moves"]) == played
    assert [ride.try_post("play-on", move=move).status_code for move in (played - 1, played)] == [201, 403]
    assert refusal(ride.try_post("next")) == (409, "conflict")


@pytest.mark.parametrize(
    ("command", "body"), [("ride-out", {"skip": True}), ("seats/0/orders", {"orders": ["auto"] * 5})]
)
def test_what_is_handed_over_is_ridden_by_the_amateur_and_marked(ride, bots, command, body):
    assert ride.settled()["table"]["ride"]["handed_over"] == []
    ride.post(command, **body)
    assert wait_for(lambda: (table := ride.get()["table"])["paused"] and table)["ride"]["handed_over"] == [0]
    assert bots == {(0, "amateur"), (1, "random")}


def test_skipping_does_not_swap_the_rivals_or_hurry_them(anna, services, monkeypatch):
    asked = set()

    async def think(_, bot, position, timed):
        asked.add((bot, timed))
        return position.tour().decision.actions[0].id

    monkeypatch.setattr(services.workers, "run", think)
    place = anna.create("human", "champion", briefing=True, order="always", auto_place=False)
    set_terms(services, place)
    place.post("next")
    place.settled()
    asked.clear()
    place.post("ride-out", skip=True)
    assert (place.settled()["table"]["status"], asked) == ("over", {("champion", False)})


def test_a_closed_stage_gives_way_to_a_move_that_is_being_answered(ride, services, monkeypatch):
    monkeypatch.setattr(precedence, "LONGEST_WAIT_SECONDS", 60)
    ride.settled()

    async def moves_meanwhile_and_stages_after():
        table = await services.tables.open(ride.id)
        with services.tables.precedence.answering():
            async with table.changing() as seating:
                seating.ride.closed_stages = 1
            played = table.state.tour.played
            await asyncio.sleep(0.2)
            during = table.state.tour.played - played
        await table.at_rest()
        return during, table.state.stages_ridden

    assert on_loop(services, moves_meanwhile_and_stages_after()) == (0, 1)


def test_closed_stages_ride_themselves_and_each_is_reported_once(ride, services, monkeypatch):
    written, heard, hooks = [], [], services.tables.hooks
    monkeypatch.setattr(
        hooks,
        "in_stage_commit",
        [lambda database, _, stage: written.append((database.in_transaction, stage))],
    )
    monkeypatch.setattr(hooks, "after_stage", [lambda _, stage: heard.append(stage)])
    ride.settled()
    for _ in range(2):
        set_terms(services, ride, open_stages=3, closed_stages=2)
    seen = ride.get()
    assert (seen["view"]["stage"], seen["table"]["paused"]) == (2, True)
    assert (written, heard, seen["table"]["ride"]["handed_over"]) == ([(True, 0), (True, 1)], [0, 1], [0, 1])
