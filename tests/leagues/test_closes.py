"""Each stage is settled exactly once, whatever the clock and the server do."""

from datetime import UTC, datetime

import pytest

from maillot.server.leagues import results
from maillot.server.leagues.calendar import GRACE_SECONDS, WARNING_SECONDS
from tests.leagues.members import DAY, HOUR, Clock, finish, running_leagues
from tests.server.players import refusal
from tests.server.running import sql, wait_for


def attended(services, league, clock):
    """Waits until the server has done all that is due by now."""
    wait_for(
        lambda: (
            sql(
                services.database.path.parent,
                "SELECT coalesce(due, 1e18) FROM leagues WHERE id = ?",
                league["id"],
            )[0][0]
            > clock.now
        )
    )


def test_a_stage_that_was_missed_or_closed_before_joining_is_ridden_and_marked(anna, ben, cleo, clock):
    anna.found(ben)
    anna.ride(0)
    clock.now += DAY
    cleo.join(anna)
    cleo.ride(1)
    anna.wait_until_ridden(1)
    assert (anna.rode(), ben.rode(), cleo.rode()) == (["member"], ["missed"], ["late", "member"])
    assert "has closed" in ben.try_post("stages/0/ride").text
    assert ben.table()["Ben"]["value"] is not None


def test_a_page_left_open_past_the_close(services, anna, ben, cleo, clock):
    league = anna.found(ben, cleo)
    closes = league["stages"][0]["closes"]
    quick, slow = anna.begin(0), ben.begin(0)
    late_move = slow.next_answer()

    clock.now = closes + GRACE_SECONDS - 1
    assert "has closed" in cleo.try_post("stages/0/ride").text  # her page still showed the button
    attended(services, league, clock)
    assert ben.get()["me"]["next"] == {
        **ben.get()["me"]["next"],
        "errand": "resume",
        "until": closes + GRACE_SECONDS,
    }
    finish(quick)

    clock.now += 1
    anna.wait_until_ridden(1)
    assert (anna.rode(), ben.rode(), cleo.rode()) == (["member"], ["shared"], ["missed"])
    table = anna.table()
    assert slow.try_post("moves", **late_move).status_code == 409
    assert refusal(slow.try_post("next")) == (409, "conflict")
    assert anna.table() == table


def test_over_a_clock_change_each_stage_closes_at_its_local_time(services, anna, clock):
    def at(day, hour):
        clock.now = datetime(2026, 3, day, hour, tzinfo=UTC).timestamp()

    at(27, 18)
    league = anna.found(calendar={"zone": "Europe/Paris", "at": "18:00"})
    for day, hour, ridden in ((28, 16, 0), (28, 17, 1), (29, 15, 1), (29, 16, 2), (29, 17, 2)):
        at(day, hour)
        attended(services, league, clock)
        assert anna.rode() == ["missed"] * ridden


def test_a_clock_that_is_set_back_opens_no_stage_twice(services, anna, clock):
    league = anna.found()
    clock.now += DAY
    anna.wait_until_ridden(1)
    table = anna.table()
    clock.now -= DAY
    assert refusal(anna.try_post("stages/0/ride")) == (409, "conflict")
    clock.now += DAY
    attended(services, league, clock)
    assert anna.table() == table


def test_a_server_that_was_down_over_two_closes(tmp_path, meet):
    clock = Clock()
    with running_leagues(tmp_path, clock) as services:
        anna, ben, cleo = (meet(services, name) for name in ("Anna", "Ben", "Cleo"))
        league = anna.found(ben, cleo)
        places = [anna.ride(0), ben.begin(0)]
        places[1].move()
    clock.now += 2 * DAY
    settled = []
    for _ in range(2):
        with running_leagues(tmp_path, clock) as services:
            for member in (anna, ben, cleo):
                member.http.base_url = services.site.local_url
            attended(services, league, clock)
            assert [each.rode() for each in (anna, ben, cleo)] == [
                ["member", "missed"],
                ["shared", "missed"],
                ["missed"] * 2,
            ]
            assert [len(place.get("/standings")["stages"]) for place in places] == [2, 2]
            settled.append((anna.table(), sql(tmp_path, "SELECT count(*) FROM moves")))
    assert settled[0] == settled[1]


def test_later_stages_wait_for_a_ride_in_its_grace(anna, clock):
    league = anna.found(calendar={"pace": "open", "days": ["2026-06-02"]})
    place = anna.begin(0)
    clock.now = league["stages"][0]["closes"] + 60
    finish(place)
    anna.wait_until_ridden(3)
    assert (anna.rode(), anna.get()["status"]) == (["member", "missed", "missed"], "over")


@pytest.fixture
def heard(services, monkeypatch):
    notices = []
    monkeypatch.setattr(services.leagues.timekeeper, "_tell", lambda *notice: notices.append(notice))
    return lambda league: [body for _, _, body, url in notices if url == f"/league/{league['id']}"]


def test_notices_come_once_and_only_to_those_who_have_a_stage_to_ride(services, anna, ben, clock, heard):
    league = anna.found(ben)
    anna.ride(0)
    closes = league["stages"][0]["closes"]
    for now in (closes - WARNING_SECONDS, closes - HOUR):
        clock.now = now
        attended(services, league, clock)
        assert heard(league) == ["Stage 1 closes within 3 hours. Ride it, or a bot will."]
    clock.now = closes + DAY  # nobody hears of stage 2, which has come and gone
    attended(services, league, clock)
    assert heard(league)[1:] == ["Stage 3 is open."] * 2


def test_a_team_that_is_out_ranks_last_and_rides_one_day_races(anna, ben, clock, monkeypatch):
    anna.found(ben)
    with monkeypatch.context() as patch:
        standing_after = results.standing_after
        patch.setattr(
            results, "standing_after", lambda *given: standing_after(*given).model_copy(update={"out_in": 0})
        )
        tour = anna.ride(0)
    clock.now += DAY
    assert anna.get()["me"]["next"]["one_day"]
    alone = anna.ride(1)
    assert alone.id != tour.id
    assert [stage["name"] for stage in alone.get()["table"]["stages"]] == ["Two"]
    clock.now += 2 * DAY
    anna.wait_until_ridden(3)
    assert anna.rode() == ["member", "member", "absent"]
    assert [(row["place"], row["name"], row["out"]) for row in anna.table().values()] == [
        (1, "Ben", False),
        (2, "Anna", True),
    ]
    assert len(tour.get("/standings")["stages"]) == 1
