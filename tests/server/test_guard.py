import re

import pytest
from websockets import InvalidStatus

from maillot.server.errors import Refusal
from maillot.server.limits import Rate, Throttle
from tests.server.players import refusal
from tests.server.running import follow, running_services, wait_for

SLOW = 1e-6


@pytest.mark.parametrize("origin", ["https://elsewhere.example", "http://127.0.0.1:1", "null"])
def test_another_origin_is_refused(anna, origin):
    place = anna.create()
    response = anna.http.post(f"{place.path}/ride-out", headers={"origin": origin})
    assert refusal(response) == (403, "forbidden")
    with pytest.raises(InvalidStatus, match="403"), place.socket(origin=origin):
        pass


def test_on_loopback_only_a_loopback_host_is_answered(anna):
    for host, status in (("localhost:80", 200), ("[::1]:80", 200), ("elsewhere.example", 403), ("[", 403)):
        assert anna.http.get("/api/tables", headers={"host": host}).status_code == status


def test_behind_a_proxy_the_public_address_is_answered_and_shared(tmp_path, meet):
    with running_services(tmp_path, "https://maillot.example.org") as services:
        person = meet(services)
        person.http.cookies.clear()
        proxied = {
            "host": "maillot.example.org",
            "origin": services.site.public_url,
            "x-forwarded-proto": "https",
        }
        response = person.http.post("/api/tables", json={"game": "aqlt"}, headers=proxied)
    assert response.json()["share"].startswith("https://maillot.example.org/table/")
    assert {"HttpOnly", "SameSite=Lax", "Secure"} <= set(response.headers["set-cookie"].split("; "))


def test_every_answer_carries_a_strict_content_security_policy(anna):
    for path in ("/", "/app.js", "/api/tables", "/api/nothing"):
        policy = anna.http.get(path).headers["content-security-policy"]
        assert "default-src 'none'; script-src 'self';" in policy
        assert not re.search(r"unsafe|\*|http", policy)


def test_page_paths_get_the_client_and_nothing_outside_it_is_served(anna):
    page = anna.http.get("/").text
    assert anna.http.get("/table/abc/replay?move=3").text == page
    assert anna.http.get("/app.js").headers["content-type"].startswith("text/javascript")
    for path in ("/missing.js", "/api/missing", "/%2e%2e/server/app.py", "/%00.js", f"/{'x' * 5000}.js"):
        assert refusal(anna.http.get(path)) == (404, "not_found")


@pytest.mark.parametrize(
    "body", [b"{", b"[" * 100_000, b'{"game": "\\ud800"}', b'{"game": NaN}', b"\xff\xfe"]
)
def test_a_malformed_body_is_bad_input(anna, body):
    response = anna.http.post("/api/tables", content=body, headers={"content-type": "application/json"})
    assert refusal(response)[1] == "bad_input"


def test_a_large_body_is_refused_whether_or_not_it_states_its_length(tmp_path, meet):
    with running_services(tmp_path, body_bytes=1000, upload_bytes=2000) as services:
        http = meet(services).http
        assert refusal(http.post("/api/tables", content=b" " * 1001)) == (413, "too_large")
        assert refusal(http.post("/api/tables", content=iter([b" " * 600] * 2))) == (413, "too_large")
        assert refusal(http.post("/api/records", content=b" " * 2001)) == (413, "too_large")


def test_uploads_in_progress_share_one_budget(tmp_path, meet):
    def slow_upload():
        yield b" " * 600
        wait_for(lambda: http.post(path, content=b" " * 600).status_code == 503)

    with running_services(tmp_path, all_upload_bytes=1000) as services:
        http, path = meet(services).http, "/api/house-rules/aqlt/import"
        http.post(path, content=slow_upload())
        assert http.post(path, content=b" " * 600).is_success


def test_a_throttle_allows_its_burst_and_then_its_rate():
    now = 0
    throttle = Throttle(Rate(3, 0.5), "Slow down.", lambda: now)

    def allowed(client):
        try:
            throttle.spend(client)
        except Refusal:
            return False
        return True

    assert [allowed("a") for _ in range(4)] == [True, True, True, False]
    assert all(allowed(str(other)) for other in range(2000))
    now = 2
    assert [allowed("a") for _ in range(2)] == [True, False]


def test_requests_are_limited_by_browser_and_by_address(tmp_path, meet):
    with running_services(
        tmp_path, browser_requests=Rate(3, SLOW), address_requests=Rate(3, SLOW)
    ) as services:
        eager = meet(services)
        assert [eager.http.get("/api/tables").status_code for _ in range(3)] == [200, 200, 429]
        proxied = {"x-forwarded-for": "203.0.113.9"}
        statuses = [meet(services).http.get("/api/tables", headers=proxied).status_code for _ in range(4)]
        assert statuses == [200, 200, 200, 429]


def test_tables_are_limited_by_browser_and_by_address(tmp_path, meet):
    with running_services(tmp_path, unfinished_tables=2, address_tables=Rate(1, SLOW)) as services:
        person = meet(services)
        first, _ = person.create(), person.create()
        assert refusal(person.try_create()) == (429, "too_many")
        first.finish_stage()
        person.create()

        remote = [meet(services), meet(services)]
        for person in remote:
            person.http.headers["x-forwarded-for"] = "203.0.113.9"
        assert [person.try_create().status_code for person in remote] == [201, 429]


def test_chat_and_socket_messages_are_limited(tmp_path, meet):
    with running_services(tmp_path, chat=Rate(2, SLOW), socket_messages=Rate(2, SLOW)) as services:
        place = meet(services).create()
        assert [place.try_post("chat", text="Allez").status_code for _ in range(3)] == [200, 200, 429]
        for messages, code in ((["ping"] * 3, 4429), (["draw"], 4422), (["x" * 2000], 1009)):
            with place.socket() as socket:
                for message in messages:
                    socket.connection.send(message)
                assert socket.closing_code() == code


def test_spectators_cannot_crowd_a_player_out(tmp_path, meet):
    with running_services(tmp_path, sockets_a_table=1) as services:
        place = meet(services).create()
        with meet(services).at(place.id).socket() as first:
            first.until("snapshot")
            with meet(services).at(place.id).socket() as second, place.socket() as player:
                assert second.closing_code() == 4429
                assert player.until("snapshot")["table"]["mine"] == [0]


def test_a_page_renews_the_cookie_even_when_it_has_not_changed(anna):
    token, etag = anna.token, anna.http.get("/").headers["etag"]
    response = anna.http.get("/table/abc", headers={"if-none-match": etag})
    assert response.status_code == 304
    assert response.headers["set-cookie"].startswith(f"maillot={token}; Max-Age=34560000;")
    assert "set-cookie" not in anna.http.get("/app.js").headers


def test_a_cookie_that_the_server_could_not_have_made_is_replaced(anna):
    response = anna.http.get("/api/tables", headers={"cookie": "maillot=guessable"})
    assert len(response.cookies["maillot"]) == 43


def test_a_game_with_no_folder_in_the_client_gets_the_plain_one(anna):
    assert "../plain.js" in anna.http.get("/games/relay/index.js").text
    assert refusal(anna.http.get("/games/relay/other.js")) == (404, "not_found")


def test_a_private_server_asks_once_for_its_password_and_sockets_follow(tmp_path, meet):
    with running_services(tmp_path, password="échappée") as services:
        person = meet(services)
        assert refusal(person.try_create()) == (403, "forbidden")
        assert 'type="password"' in person.http.get("/table/abc").text
        assert person.http.get("/styles/base.css").is_success
        assert "not the password" in person.http.post("/", data={"password": "peloton"}).text
        assert refusal(person.try_create()) == (403, "forbidden")

        response = person.http.post("/table/abc?move=3", data={"password": "échappée"})
        assert (response.status_code, response.headers["location"]) == (303, "/table/abc?move=3")
        assert 'type="password"' not in person.http.get("/table/abc").text
        place = person.create()
        with place.socket() as socket:
            socket.until("snapshot")
        stranger = meet(services)
        stranger.http.get("/styles/base.css")
        stranger.http.get("/")
        with pytest.raises(InvalidStatus, match="403"), stranger.at(place.id).socket():
            pass
    for password, status in (("échappée", 200), ("another", 403)):
        with running_services(tmp_path, password=password) as services:
            follow(services, place)
            assert place.try_get().status_code == status


def test_guesses_at_the_password_are_limited_and_lead_to_no_other_site(tmp_path, meet):
    with running_services(tmp_path, password="secret", password_guesses=Rate(2, SLOW)) as services:
        url, right = services.site.local_url, {"password": "secret"}
        assert meet(services).http.post(f"{url}//elsewhere/", data=right).headers["location"] == "/elsewhere/"
        http = meet(services).http
        assert [http.post("/", data=data).status_code for data in ({"password": "x"}, right)] == [403, 429]
