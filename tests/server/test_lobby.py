import io

import segno

from tests.server.players import online_pair, refusal


def test_friends_pick_seats_and_names_and_bots_fill_the_rest(anna, ben):
    hosting = anna.create("human", "open", "open", online=True)
    visiting = ben.at(hosting.id)
    with hosting.socket() as socket:
        lobby = socket.until("snapshot")
        assert (lobby["table"]["status"], lobby["view"], lobby["turn"]) == ("lobby", None, None)
        visiting.post("seats/1/sit")
        visiting.post("seats/2/sit", name="<b>Les Zèbres</b>", riders=["Ada", "", "", "", "Émile"])
        socket.until("table", lambda told: told["table"]["seats"][2]["player"] == "human")
        assert refusal(visiting.try_post("start")) == (403, "forbidden")
        hosting.post("start", bot="random")
        race = socket.until("snapshot")

    players = [(seat["player"], seat["bot"]) for seat in race["table"]["seats"]]
    assert players == [("human", None), ("bot", "random"), ("human", None)]
    assert race["view"]["teams"][2]["name"] == "<b>Les Zèbres</b>"
    names = [rider["name"] for rider in race["view"]["riders"][10:]]
    assert names == ["Ada", *lobby["table"]["seats"][2]["riders"][1:4], "Émile"]
    assert refusal(visiting.try_post("seats/2/sit", name="Too late")) == (409, "conflict")
    assert refusal(hosting.try_post("start")) == (409, "conflict")


def test_a_team_cannot_take_the_name_of_another(anna, ben):
    hosting = anna.create("human", "open", online=True)
    hosting.post("seats/0/sit", name="Les Zèbres")
    assert refusal(ben.at(hosting.id).try_post("seats/1/sit", name="les zebres")) == (409, "conflict")
    assert ben.games() == {}


def test_a_seat_is_one_persons_until_they_leave_it(anna, ben, cleo):
    hosting = anna.create("human", "open", "club", online=True)
    first, second = ben.at(hosting.id), cleo.at(hosting.id)
    first.post("seats/1/sit")
    for taken in (0, 1, 2):
        assert refusal(second.try_post(f"seats/{taken}/sit", name="Mine")) == (409, "conflict")
    assert refusal(second.try_post("seats/-1/sit")) == (404, "not_found")
    first.post("seats/1/leave")
    assert ben.games() == {}
    assert second.post("seats/1/sit")["mine"] == [1]
    assert hosting.post("seats/1/player", player="pro")["seats"][1]["bot"] == "pro"
    assert second.get()["table"]["mine"] == []


def test_a_latecomer_takes_over_from_a_bot_but_never_from_a_player(anna, ben, cleo):
    hosting, _ = online_pair(anna, ben, "club")
    assert refusal(hosting.try_post("seats/1/player", player="open")) == (409, "conflict")
    assert hosting.post("seats/2/player", player="open")["seats"][2]["bot"] == "club"
    table = cleo.at(hosting.id).post("seats/2/sit")
    assert (table["mine"], table["seats"][2]["bot"]) == ([2], None)


def test_the_table_shows_who_is_connected(anna, ben, cleo):
    hosting, visiting = online_pair(anna, ben)
    with hosting.socket() as socket:
        assert [seat["online"] for seat in socket.until("snapshot")["table"]["seats"]] == [True, False]
        with visiting.socket(), cleo.at(hosting.id).socket():
            assert socket.until("table", lambda told: told["table"]["watchers"])["table"]["seats"][1][
                "online"
            ]
        socket.until("table", lambda told: not told["table"]["seats"][1]["online"])


def test_the_qr_code_holds_the_link_to_share(anna, services):
    place = anna.create("human", "open", online=True)
    share = place.get()["table"]["share"]
    assert share == f"{services.site.local_url}/table/{place.id}"
    expected = io.BytesIO()
    segno.make_qr(share).save(expected, kind="svg", scale=6, border=3, light="#fff")
    assert place.try_get("/qr.svg").content == expected.getvalue()


def test_a_personal_link_moves_a_seat_and_the_hosts_role(anna, ben, cleo):
    hosting, _ = online_pair(anna, ben)
    old, key = (hosting.personal_key() for _ in range(2))
    phone = cleo.at(hosting.id)
    assert refusal(phone.try_post("claim", key=old)) == (403, "forbidden")
    with hosting.socket() as socket:
        socket.until("snapshot")
        table = phone.post("claim", key=key)
        assert socket.until("snapshot")["table"]["mine"] == []
    assert (table["mine"], table["host"]) == ([0], True)
    assert (list(cleo.games()), list(anna.games())) == ([hosting.id], [])
    assert refusal(hosting.try_post("ride-out")) == (403, "forbidden")


def test_chat_reaches_everyone_and_a_spectator_cannot_speak_as_a_seat(anna, ben, cleo):
    hosting, visiting = online_pair(anna, ben)
    team = visiting.get()["table"]["seats"][1]["name"]
    with hosting.socket() as socket:
        socket.until("snapshot")
        visiting.post("chat", text="Allez'); DROP TABLE chat; --", name="Ignored")
        cleo.at(hosting.id).post("chat", text="<i>Vas-y</i>", name=team)
        told = [socket.until("chat"), socket.until("chat")]
    assert [(line["seat"], line["name"], line["text"]) for line in told] == [
        (1, team, "Allez'); DROP TABLE chat; --"),
        (None, team, "<i>Vas-y</i>"),
    ]
    assert hosting.get()["chat"] == told
    for text in (" ", "x" * 501, "\x1b[2J"):
        assert refusal(hosting.try_post("chat", text=text)) == (422, "bad_input")


def test_a_rematch_seats_the_same_people_once(anna, ben, cleo):
    hosting, visiting = online_pair(anna, ben, "random")
    assert refusal(visiting.try_post("rematch")) == (409, "conflict")
    hosting.post("seats/1/hand-over")
    hosting.finish_stage()
    assert refusal(cleo.at(hosting.id).try_post("rematch")) == (403, "forbidden")

    again = visiting.post("rematch")
    assert (again["status"], again["mine"], again["host"]) == ("lobby", [1], False)
    assert [seat["bot"] for seat in again["seats"]] == [None, None, "random"]
    assert hosting.get()["table"]["rematch"] == hosting.post("rematch")["id"] == again["id"]
    listed = anna.games()[again["id"]]
    assert (listed["mine"], listed["host"]) == ([0], True)


def test_a_guest_is_told_of_house_rules(anna, ben):
    for rules, told in (({"moving": {"reach": 0}}, True), ({}, False)):
        table = anna.create("human", "open", online=True, rules=rules)
        assert ben.at(table.id).get()["table"]["house_rules"] is told
