"""Who may do what to a league."""

import pytest

from maillot.server.leagues import model, roster
from tests.leagues.members import DAY, answer
from tests.server.players import refusal
from tests.server.running import sql

ORGANISERS = {"members/0/remove": {}, "stages/0/extend": {"closes": 2e9}, "end": {}}
MEMBERS = {"stages/0/ride": {}, "leave": {}, "chat": {"text": "Hello"}, "read": {"line": 1}}


def tables_left(services, *places):
    found = sql(services.database.path.parent, "SELECT id FROM tables")
    return [place.id for place in places if (place.id,) in found]


def test_a_stranger_can_change_nothing(services, anna, ben, cleo):
    anna.found(ben)
    anna.post("chat", text="Only for us")
    place = anna.begin(0)
    move, before = place.next_answer(), anna.get()
    cleo.visit(anna)
    for path, body in {**ORGANISERS, **MEMBERS}.items():
        assert refusal(cleo.try_post(path, **body)) == (403, "forbidden"), path
    for path, body in ORGANISERS.items():
        assert refusal(ben.try_post(path, **body)) == (403, "forbidden"), path
    for other in (ben, cleo):
        for path, body in (("moves", move), ("ride-out", {}), ("next", {}), ("chat", {"text": "Boo"})):
            assert refusal(other.person.at(place.id).try_post(path, **body)) == (403, "forbidden"), path
    assert (anna.get(), place.next_answer()) == (before, move)
    assert cleo.get("news")["chat"] == []
    players = [
        player for (player,) in sql(services.database.path.parent, "SELECT player FROM league_members")
    ]
    assert not any(player in text for player in players for text in [*cleo.person.heard, *anna.person.heard])


def test_the_organiser_removes_a_member_for_good(services, anna, ben):
    anna.found(ben)
    place = ben.ride(0)
    ben.post("chat", text="Rude")
    assert anna.post("members/1/remove")["members"] == 1
    assert (anna.get("news")["chat"], anna.get("stages/0")["rides"], tables_left(services, place)) == (
        [],
        [],
        [],
    )
    assert (ben.get()["door"], refusal(ben.try_post("join"))) == ("removed", (403, "forbidden"))
    assert refusal(anna.try_post("members/0/remove")) == (409, "conflict")


def test_a_close_can_be_put_off_until_it_has_passed(anna, clock):
    closes = anna.found()["stages"][0]["closes"]
    assert "brought forward" in anna.try_post("stages/0/extend", closes=closes - 1).text
    anna.post("stages/0/extend", closes=closes + DAY / 2)
    clock.now = closes + 60
    anna.ride(0)
    clock.now = closes + DAY / 2
    assert "results stand" in anna.try_post("stages/0/extend", closes=closes + DAY).text


def test_ending_the_league_keeps_every_result_and_drops_the_later_stages(anna, ben, cleo, clock):
    anna.found(ben)
    clock.now += 60
    ben.ride(0)
    ridden = anna.table()["Ben"]["value"]
    anna.post("end")
    anna.wait_until_ridden(1)
    league = anna.get()
    assert (league["status"], len(league["stages"]), anna.rode()) == ("over", 1, ["missed"])
    assert anna.table()["Ben"]["value"] == ridden
    assert refusal(cleo.visit(anna).try_post("join")) == refusal(anna.try_post("end")) == (409, "conflict")


def test_the_organiser_hands_on_and_the_last_to_leave_deletes_it(services, anna, ben):
    anna.found(ben)
    place = anna.ride(0)
    anna.post("leave")
    assert (ben.get()["organiser"], anna.get()["door"]) == (1, "back")
    ben.post("leave")
    assert (refusal(anna.http.get(anna.path)), tables_left(services, place)) == ((404, "not_found"), [])


def test_a_full_league_says_so(anna, ben, cleo, meet, services):
    assert answer(anna.http.get("/api/leagues"))["capacities"]["club"] == 200
    anna.found(ben, cleo, bot="champion", calendar={"pace": "open"})
    fourth = meet(services, "Dora").visit(anna)
    assert fourth.get()["door"] == "full"
    assert f"it holds {model.capacity('champion')} members" in fourth.try_post("join").text


def test_a_player_rides_in_only_so_many_leagues(anna, monkeypatch):
    monkeypatch.setattr(roster, "MOST_LEAGUES", 1)
    anna.found()
    assert refusal(anna.try_found()) == (429, "too_many")
    assert len(answer(anna.http.get("/api/leagues"))["leagues"]) == 1


def test_names_are_their_members_own(anna, ben):
    anna.found()
    rival = anna.begin(0).get()["table"]["seats"][1]["name"]
    ben.visit(anna)
    assert "Another member" in ben.try_post("join", name="ANNA").text
    assert "Another team" in ben.try_post("join", name="Ben", team=rival).text
    ben.post("join", name="Ben", team="Bees")
    assert ben.post("join", name="Benoît")["me"]["name"] == "Benoît"
    assert ben.begin(0).get()["table"]["seats"][0]["name"] == "Bees"


def test_chat_is_posted_once_and_counted_until_read(anna, ben):
    def unread():
        return answer(ben.http.get("/api/leagues"))["leagues"][0]["unread"]

    anna.found(ben)
    for text, key in (("Allez", "a"), ("Allez", "a"), ("<b>Go</b>", None)):
        anna.post("chat", text=text, key=key)
    assert [(line["name"], line["text"]) for line in ben.get("news")["chat"]] == [
        ("Anna", "Allez"),
        ("Anna", "<b>Go</b>"),
    ]
    assert (len(ben.get("news", after=1)["chat"]), unread()) == (1, 2)
    ben.post("read", line=2)
    assert unread() == 0


@pytest.mark.parametrize(
    ("wish", "cause"),
    [
        ({"calendar": {"zone": "../../etc/passwd"}}, "time zone"),
        ({"calendar": {"at": "25:00"}}, "calendar.at"),
        ({"calendar": {"days": ["2026-02-30"]}}, "calendar.days"),
        ({"bot": "os.system"}, "bot"),
        ({"teams": 9}, "teams"),
        ({"tour": "giro"}, "giro"),
    ],
)
def test_a_bad_league_is_refused_with_its_cause(anna, wish, cause):
    response = anna.try_found(**wish)
    assert (response.status_code, cause in response.text) == (422, True)


def test_numbers_out_of_range_are_not_found(anna):
    anna.found()
    huge = 10**30
    for path in (
        "stages/-1",
        f"stages/{huge}",
        f"stages/{huge}/ghosts",
        f"stages/0/rides/{huge}",
        "rankings/none",
    ):
        assert anna.http.get(f"{anna.path}/{path}").status_code in (404, 422), path
    for path in (f"stages/{huge}/ride", f"members/{huge}/remove", "members/7/remove"):
        assert anna.try_post(path).status_code in (404, 422), path


def test_an_erased_player_takes_their_rides_and_chat_with_them(services, anna, ben):
    anna.found(ben)
    place = anna.ride(0)
    anna.post("chat", text="Goodbye")
    assert anna.http.delete("/api/me").is_success
    assert (list(ben.table()), ben.get()["organiser"]) == (["Ben"], 1)
    assert (ben.get("news")["chat"], tables_left(services, place)) == ([], [])


def test_a_ride_follows_its_member_to_another_player(anna, ben):
    ben.found()
    place = ben.begin(0)
    key = answer(anna.http.post("/api/me/link"))["url"].rpartition("=")[2]
    answer(ben.http.post("/api/me/join", json={"key": key}))
    assert anna.visit(ben).ride(0).id == place.id
    assert anna.rode() == ben.rode() == ["member"]
