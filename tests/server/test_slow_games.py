"""A game over several days: what was missed, who is told, and the list at home."""

import pytest

from maillot.i18n import translate
from maillot.server.tables.missed import FEWEST_LINES, RECAP_LINES
from tests.server.players import LONG, SHORT, online_pair, refusal, whoever_is_asked
from tests.server.running import follow, running_services

THREE_DAYS = {"name": "Three days", "stages": [SHORT, SHORT, LONG]}


@pytest.fixture
def told(services, monkeypatch):
    """The notices, as (player, title, url)."""
    notices = []
    monkeypatch.setattr(
        services.tables.hooks,
        "tell",
        lambda player, title, _, url: notices.append((player, translate(title), url)),
    )
    return notices


def test_whoever_comes_back_gets_results_recap_notes_and_chat_even_after_a_restart(tmp_path, meet):
    with running_services(tmp_path) as services:
        hosting, visiting = online_pair(meet(services), meet(services), tour=THREE_DAYS, order="always")
        visiting.post("chat", text="Back tomorrow")
        hosting.post("seats/1/hand-over")
        for _ in range(2):
            hosting.finish_stage()
            hosting.post("next")
        hosting.move(12)
        hosting.post("chat", text="Where are you?")
    with running_services(tmp_path) as services:
        follow(services, hosting, visiting)
        missed, seen = visiting.get("/missed"), visiting.settled()
        assert (missed["stages"], missed["chat_read"]) == ([0, 1], 1)
        assert FEWEST_LINES <= len(missed["recap"]) <= RECAP_LINES
        assert [line for line in seen["lines"] if line in missed["recap"]] == missed["recap"]
        assert [note["kind"] for note in seen["table"]["notes"]] == ["handed_over"]
        assert hosting.get("/missed")["stages"] == []

        visiting.post("seen", stages=1)
        assert visiting.get("/missed")["stages"] == [1]
        visiting.post("seen", played=10**30, stages=2, chat=99)
        visiting.post("seen", stages=1)  # from a device that lags
        assert visiting.get("/missed") == {"stages": [], "recap": [], "chat_read": 2}


def test_the_recap_begins_after_the_players_last_move(anna):
    place = anna.create("human", "club", "club", stage=LONG, online=True, order="always")
    place.post("start")
    place.move(14)
    last = place.post("moves", **place.next_answer())["played"]
    later = [line for line in place.settled()["lines"] if line["move"] > last]
    recap = place.get("/missed")["recap"]
    assert min(len(later), FEWEST_LINES) <= len(recap) <= RECAP_LINES
    assert max(line["level"] for line in recap) == max(line["level"] for line in later)
    assert all(line in later for line in recap)


def test_the_list_names_the_opponents_and_flags_chat_and_results(anna, ben):
    hosting, visiting = online_pair(anna, ben, "club", order="always")
    names = [seat["name"] for seat in hosting.get()["table"]["seats"]]
    asked = whoever_is_asked(hosting, visiting)
    other = visiting if asked is hosting else hosting
    for text in ("One", "Two"):
        hosting.post("chat", text=text)
    assert [person.games()[hosting.id]["unread"] for person in (anna, ben)] == [0, 2]
    assert [person.games()[hosting.id]["opponents"] for person in (anna, ben)] == [names[1:2], names[:1]]
    assert other.person.games()[hosting.id]["waiting_for"] == names[asked is visiting]

    visiting.post("ride-out")
    hosting.finish_stage()
    assert ben.games()[hosting.id]["new_results"]
    visiting.post("seen", stages=1, chat=2)
    listed = ben.games()[hosting.id]
    assert (listed["new_results"], listed["unread"]) == (False, 0)
    hosting.post("chat", text="Well ridden")
    assert ben.games()[hosting.id]["unread"] == 1


def test_a_line_sent_again_is_posted_once_even_after_a_restart(tmp_path, meet):
    with running_services(tmp_path) as services:
        hosting, visiting = online_pair(meet(services), meet(services))
        first = hosting.post("chat", text="Allez", key="a")
    with running_services(tmp_path) as services:
        follow(services, hosting, visiting)
        assert hosting.post("chat", text="Allez", key="a") == first
        hosting.post("chat", text="Allez", key="b")
        visiting.post("chat", text="Allez", key="a")
        assert [line["seat"] for line in hosting.get()["chat"]] == [0, 0, 1]


def test_a_table_keeps_its_last_lines_of_chat(anna, services, monkeypatch):
    monkeypatch.setattr("maillot.server.tables.store.CHAT_KEPT", 2)
    place = anna.create("human", "open", online=True)
    for text in ("One", "Two", "Three"):
        place.post("chat", text=text)
    assert [line.text for line in services.tables.store.chat(place.id)] == ["Two", "Three"]


def test_a_guest_removes_a_running_game_and_a_bot_rides_on(anna, ben, cleo):
    hosting, visiting = online_pair(anna, ben, stage=LONG)
    key = visiting.personal_key()
    assert refusal(cleo.at(hosting.id).try_post("leave")) == (403, "forbidden")
    assert refusal(hosting.try_post("leave")) == (409, "conflict")
    visiting.post("leave")
    table = hosting.get()["table"]
    assert (ben.games(), table["seats"][1]["player"], table["notes"][0]["kind"]) == ({}, "bot", "left")
    assert refusal(visiting.try_post("claim", key=key)) == (403, "forbidden")
    assert hosting.finish_stage()["table"]["status"] == "over"


def test_a_guest_removes_a_finished_game_which_stays_as_it_was(anna, ben):
    hosting, visiting = online_pair(anna, ben)
    visiting.post("ride-out")
    before = hosting.finish_stage()
    visiting.post("leave")
    assert (ben.games(), hosting.get()) == ({}, before)
    assert hosting.post("rematch")["seats"][1]["player"] == "open"
    assert ben.games() == {}


def test_a_player_is_told_when_somebody_elses_move_makes_it_theirs(anna, ben, services, told):
    hosting, visiting = online_pair(anna, ben, stage=LONG, order="always")
    players = [seat.holder for seat in services.tables.live[hosting.id].state.seating.seats]
    url = f"/table/{hosting.id}"
    asked = hosting.settled()["turn"]["seat"]
    expected = [(players[0], "Every seat is taken", url), (players[asked], "Your move", url)]
    for _ in range(15):
        (hosting, visiting)[asked].move()
        before, asked = asked, hosting.settled()["turn"]["seat"]
        expected += [(players[asked], "Your move", url)] * (asked != before)
    assert told == expected
    assert len(expected) > 2

    visiting.post("ride-out")
    hosting.finish_stage()
    assert set(told[-2:]) == {(player, "The race is over", url) for player in players}


def test_a_game_on_one_screen_sends_no_notice(anna, told):
    anna.create("human", "human").finish_stage()
    assert told == []


def test_a_notice_that_fails_costs_no_move(anna, ben, services, monkeypatch):
    monkeypatch.setattr(services.tables.hooks, "tell", lambda *_: 1 / 0)
    hosting, visiting = online_pair(anna, ben)
    with hosting.socket() as socket:
        socket.until("snapshot")
        visiting.post("ride-out")
        hosting.finish_stage()
        assert socket.updates()[-1]["view"]["over"]
