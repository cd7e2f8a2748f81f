"""Nobody plays another's seat, and nobody learns the cards to come."""

import logging
import re
import secrets

import pytest

from maillot.files import catalogue
from maillot.files.records import to_record
from maillot.server.tokens import hashed
from tests.server.players import TWO_DAYS, online_pair, refusal, whoever_is_asked
from tests.server.running import running_services


@pytest.mark.parametrize("game", catalogue.games())
def test_a_whole_games_traffic_holds_no_seed_state_or_other_players_token(
    game, tmp_path, meet, monkeypatch, caplog, capfd
):
    seeds, randbits = [], secrets.randbits
    monkeypatch.setattr(secrets, "randbits", lambda bits: seeds.append(randbits(bits)) or seeds[-1])
    with running_services(tmp_path) as services:
        caplog.set_level(logging.DEBUG, "maillot")
        people = [meet(services) for _ in range(3)]
        hosting, visiting = online_pair(*people[:2], "club", game=game, tour=TWO_DAYS)
        places = [hosting, visiting, people[2].at(hosting.id)]
        keys = [place.personal_key() for place in places[:2]]
        with hosting.socket() as first, visiting.socket() as second, places[2].socket() as third:
            visiting.post("chat", text="Bonne route")
            while (table := hosting.settled()["table"])["status"] != "over":
                hosting.post("next") if table["paused"] else whoever_is_asked(hosting, visiting).move()
            for socket in (first, second, third):
                assert socket.updates()[-1]["view"]["over"]
        for place in places:
            place.person.games()
            place.try_post("moves", turn="0.0", action="draw")
            for path in ("", "/record", "/results.csv", "/moments/10", "/steps", "/standings", "/qr.svg"):
                assert place.try_get(path).is_success
        stored = b"".join(file.read_bytes() for file in tmp_path.iterdir()).decode("latin-1")

    assert len(seeds) > 10
    own = [{people[0].token, keys[0]}, {people[1].token, keys[1]}, {people[2].token}]
    tokens = set().union(*own)
    for person, known in zip(people, own, strict=True):
        heard = "".join(person.heard)
        assert person.token in heard  # in the cookie, which shows that headers are being read
        assert not [secret for secret in (tokens - known) | set(map(hashed, tokens)) if secret in heard]
        assert not re.search(r'"\w*(seed|state|generator|token|holder|link)\w*":', heard)
        # A seed, or a word of a generator's state, would be a long number; only times are, and have decimals.
        assert not re.findall(r"[:,\[] ?-?\d{8,}[,\]}]", heard)
    logged = caplog.text + "".join(capfd.readouterr())
    assert not [secret for secret in (*tokens, *map(str, seeds)) if secret in stored or secret in logged]
    assert hashed(people[1].token) in stored


def test_a_field_that_is_not_listed_is_not_sent(anna, monkeypatch):
    monkeypatch.setattr("maillot.server.tables.state.to_record", lambda tour: {**to_record(tour), "seed": 7})
    assert "seed" not in anna.create().get("/record")


def test_only_its_holder_acts_for_a_seat(anna, ben, cleo):
    hosting, visiting = online_pair(anna, ben)
    asked = whoever_is_asked(hosting, visiting)
    before, answer = asked.get(), asked.next_answer()
    seat = before["turn"]["seat"]
    for other in (visiting if asked is hosting else hosting, cleo.at(hosting.id)):
        assert not other.get()["turn"]["mine"]
        assert refusal(other.try_post("moves", **answer)) == (403, "forbidden")
        assert refusal(other.try_post(f"seats/{seat}/orders", orders=["auto"] * 5)) == (403, "forbidden")
    assert asked.get() == before


def test_a_spectator_changes_nothing(anna, ben, cleo):
    hosting, _ = online_pair(anna, ben)
    before = hosting.settled()
    for command in ("next", "ride-out", "take-back", "link", "start", "seats/1/hand-over", "seats/1/resume"):
        assert refusal(cleo.at(hosting.id).try_post(command)) == (403, "forbidden")
    assert refusal(hosting.try_post("take-back")) == (409, "conflict")
    assert hosting.get() == before


def test_a_stored_hash_is_no_key(anna, ben):
    place = anna.create()
    key = place.personal_key()
    assert refusal(ben.at(place.id).try_post("claim", key=hashed(key))) == (403, "forbidden")
    assert ben.http.get("/api/tables", headers={"cookie": f"maillot={hashed(anna.token)}"}).json() == []
