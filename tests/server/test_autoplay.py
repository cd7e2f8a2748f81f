import pytest

from maillot.engine.bots.weights import BadWeights
from maillot.server.tables import autoplay
from tests.server.players import online_pair, refusal
from tests.server.running import running_services


def test_a_table_of_bots_waits_to_be_watched(anna):
    place = anna.create("club", "random")
    assert place.settled()["played"] == 0
    place.post("next")
    assert place.settled()["table"]["status"] == "over"


def test_skipping_a_stage_does_not_wait_for_a_bot_to_think(tmp_path, meet):
    with running_services(tmp_path) as services:
        services.workers.run = None
        place = meet(services).create("human", "champion", auto_place=False, order="always")
        with place.socket() as socket:
            socket.until("snapshot")
            place.post("ride-out", skip=True)
            assert place.settled()["table"]["status"] == "over"
            assert {update["skip"] for update in socket.updates()} == {True}


@pytest.mark.parametrize("bot", ["club", "pro"])
def test_damaged_weights_stop_the_race_with_the_cause_and_no_other_bot_rides(
    tmp_path, meet, monkeypatch, caplog, bot
):
    def damaged(*_):
        raise BadWeights("/opt/policy.gz: the bots' weights are damaged")

    async def in_a_worker(*_, timed=True):
        damaged()

    with running_services(tmp_path) as services:
        place = meet(services).create(bot, bot)
        services.workers.run = in_a_worker
        if bot == "club":
            monkeypatch.setattr(autoplay, "make_bot", damaged)
        with place.socket() as socket:
            started = place.try_post("next")
            said = (started.json() if bot == "club" else socket.until("error"))["error"]["message"]
        assert said.startswith("The bots’ files are missing or damaged")
        assert (place.get()["played"], "/opt/policy.gz" in caplog.text) == (0, True)
        answer = place.person.http.post("/api/records", content=b"{}")
        assert (answer.status_code, answer.json()["error"]["message"]) == (500, said)


def test_the_host_hands_a_seat_to_a_bot_and_its_player_takes_it_back(anna, ben):
    hosting, visiting = online_pair(anna, ben, stage="alps", order="always")
    assert refusal(visiting.try_post("seats/0/hand-over")) == (403, "forbidden")
    seat = hosting.post("seats/1/hand-over")["seats"][1]
    assert (seat["player"], seat["bot"]) == ("human", "club")
    hosting.move(12)
    assert refusal(hosting.try_post("seats/1/resume")) == (403, "forbidden")

    visiting.post("seats/1/resume")
    hosting.post("ride-out")
    assert visiting.settled()["turn"]["mine"]
