"""Being told. Every push here goes to a mock on loopback."""

import base64
import json
import re
from contextlib import contextmanager

import pytest
from py_vapid import Vapid
from websockets.sync.client import connect

from maillot.server.players.notices import open_pages, pusher, service, subscriptions, web_push
from tests.languages import pseudo
from tests.languages.conftest import pseudo_language  # noqa: F401
from tests.server.players import Socket, online_pair, refusal, whoever_is_asked
from tests.server.push_service import running_push_service
from tests.server.running import running_services, sql, wait_for

PUBLIC_URL = "https://localhost"
SUBSCRIPTION = "/api/notices/subscription"


@pytest.fixture(scope="module")
def services(tmp_path_factory):
    with running_services(tmp_path_factory.mktemp("data"), public_url=PUBLIC_URL) as services:
        yield services


@pytest.fixture
def post_office(monkeypatch):
    with running_push_service() as mock:
        monkeypatch.setattr(subscriptions, "KNOWN_SERVICES", re.compile(re.escape(mock.url) + "/.*"))
        yield mock


def subscribe(person, post_office, **headers):
    mailbox = post_office.mailbox()
    assert person.http.put(SUBSCRIPTION, json=mailbox.subscription(), headers=headers).json()["subscribed"]
    return mailbox


def settings(person):
    return person.http.get("/api/notices").json()


def pass_the_move(host, guest):
    """Plays until the host's move has made it the guest's turn. Returns the guest's place."""
    hosting, visiting = online_pair(host, guest, order="always")
    while not visiting.settled()["turn"]["mine"]:
        hosting.move()
    return visiting


def all_sent(services):
    wait_for(lambda: not services.notices.pusher._under_way)


@contextmanager
def open_page(person):
    url = str(person.http.base_url.copy_with(scheme="ws", path="/api/notices/socket"))
    connection = connect(url, additional_headers={"Cookie": f"maillot={person.token}"}, proxy=None)
    with Socket(connection, person) as page:
        yield page


def report(page, showing, seen=False):
    page.connection.send(json.dumps({"showing": showing, "seen": seen}))


def table_on_screen(services, page, host, guest):
    """Starts a table once the server knows that the guest's page shows it. Returns its path."""
    hosting = host.create("human", "open", online=True, order="always")
    visiting = guest.at(hosting.id)
    visiting.post("seats/1/sit")
    path = f"/table/{hosting.id}"
    report(page, path)
    pages = services.notices.pages
    wait_for(lambda: any(each.showing == path for each in pages.of(list(pages._by_device))))
    hosting.post("start")
    while not visiting.settled()["turn"]["mine"]:
        hosting.move()
    return path


def test_a_move_is_pushed_encrypted_and_signed(services, anna, ben, post_office):
    mailbox = subscribe(ben, post_office)
    place = pass_the_move(anna, ben)
    wait_for(lambda: mailbox.pushes)
    (notice,), (push,) = mailbox.notices(), mailbox.pushes
    assert notice["url"] == f"/table/{place.id}"
    assert "Kermesse" in notice["title"] + notice["body"]
    assert place.id not in str(push.headers)
    token, key = re.fullmatch("vapid t=(.+),k=(.+)", push.headers["authorization"]).groups()
    claims = json.loads(base64.urlsafe_b64decode(token.split(".")[1] + "=="))
    assert Vapid.verify(push.headers["authorization"])
    assert (key, claims["aud"], claims["sub"]) == (settings(ben)["push_key"], post_office.url, PUBLIC_URL)


def test_a_push_is_in_the_language_of_its_device(anna, ben, post_office, pseudo_language):  # noqa: F811
    with pseudo.installed(pseudo_language):
        mailbox = subscribe(ben, post_office, **{"Accept-Language": pseudo.CODE})
        pass_the_move(anna, ben)
        wait_for(lambda: mailbox.pushes)
    assert "⟦" in mailbox.notices()[0]["title"]


def test_a_device_has_one_subscription_until_it_ends_it(services, anna, ben, post_office):
    old, new = subscribe(ben, post_office), subscribe(ben, post_office)
    pass_the_move(anna, ben)
    wait_for(lambda: new.pushes)
    assert not ben.http.delete(SUBSCRIPTION).json()["subscribed"]
    pass_the_move(anna, ben)
    all_sent(services)
    assert (len(old.pushes), len(new.pushes)) == (0, 1)


@pytest.mark.parametrize("status", [404, 410])
def test_an_expired_subscription_is_dropped(anna, ben, post_office, status):
    mailbox = subscribe(ben, post_office)
    mailbox.answers.append((status, {}))
    pass_the_move(anna, ben)
    wait_for(lambda: not settings(ben)["subscribed"])
    assert len(mailbox.pushes) == 1


def test_a_slow_service_delays_no_move(services, anna, ben, post_office):
    mailboxes = [subscribe(person, post_office) for person in (anna, ben)]
    post_office.awake.clear()
    places = online_pair(anna, ben, order="always")
    while not all(mailbox.pushes for mailbox in mailboxes):
        whoever_is_asked(*places).move()
    whoever_is_asked(*places).move()
    assert services.notices.pusher._under_way, "the moves were made while the service had yet to answer"


def test_a_service_that_never_answers_is_tried_twice_and_keeps_its_subscription(
    tmp_path, meet, post_office, monkeypatch, caplog
):
    monkeypatch.setattr(web_push, "PATIENCE_SECONDS", 0.5)
    monkeypatch.setattr(pusher, "RETRY_SECONDS", 0)
    with running_services(tmp_path, public_url=PUBLIC_URL) as services:
        anna, ben = meet(services), meet(services)
        mailbox = subscribe(ben, post_office)
        post_office.awake.clear()
        pass_the_move(anna, ben)
        wait_for(lambda: "no answer" in caplog.text and len(mailbox.pushes) == 2)
        assert settings(ben)["subscribed"]
    assert mailbox.endpoint not in caplog.text


@pytest.mark.parametrize("status", [302, 307])
def test_a_redirect_is_not_followed(services, anna, ben, post_office, status, caplog):
    mailbox, elsewhere = subscribe(ben, post_office), post_office.mailbox()
    mailbox.answers.append((status, {"Location": elsewhere.endpoint}))
    pass_the_move(anna, ben)
    wait_for(lambda: f"did not take a push: {status}" in caplog.text)
    assert elsewhere.pushes == []


def test_an_unknown_service_is_refused_and_never_called(services, anna, ben, post_office):
    with running_push_service() as stranger:
        mailbox = stranger.mailbox()
        assert refusal(ben.http.put(SUBSCRIPTION, json=mailbox.subscription())) == (422, "bad_input")
        known = subscribe(ben, post_office)
        statement = "UPDATE push_subscriptions SET endpoint = ? WHERE endpoint = ?"
        sql(services.database.path.parent, statement, mailbox.endpoint, known.endpoint)
        pass_the_move(anna, ben)
        wait_for(lambda: not settings(ben)["subscribed"])
        assert mailbox.pushes == []


@pytest.mark.parametrize(
    ("endpoint", "known"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b-c", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/a", True),
        ("https://web.push.apple.com/a", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=a%2b", True),
        ("http://fcm.googleapis.com/a", False),
        ("https://fcm.googleapis.com:8443/a", False),
        ("https://fcm.googleapis.com.invalid/a", False),
        ("https://fcm.googleapis.com@push.invalid/a", False),
        ("https://push.invalid/.push.apple.com/a", False),
        ("https://web.push.apple.com/a\n", False),
    ],
)
def test_the_known_services_by_their_addresses_alone(endpoint, known):
    assert subscriptions.is_known_service(endpoint) == known


@pytest.mark.parametrize(
    "keys", [{"p256dh": "AAAA"}, {"p256dh": "B" + "A" * 86}, {"auth": ""}, {"auth": "é"}]
)
def test_keys_that_cannot_encrypt_are_refused(ben, post_office, keys):
    subscription = post_office.mailbox().subscription()
    subscription["keys"] |= keys
    assert refusal(ben.http.put(SUBSCRIPTION, json=subscription)) == (422, "bad_input")


def test_the_key_and_the_subscriptions_outlast_a_restart_and_need_https(tmp_path, meet, post_office):
    with running_services(tmp_path, public_url=PUBLIC_URL) as services:
        ben = meet(services)
        mailbox, before = subscribe(ben, post_office), settings(ben)
    with running_services(tmp_path, public_url=PUBLIC_URL) as services:
        ben.http.base_url = services.site.local_url
        assert settings(ben) == before
    with running_services(tmp_path) as services:
        ben.http.base_url = services.site.local_url
        assert settings(ben)["push_key"] is None
        assert refusal(ben.http.put(SUBSCRIPTION, json=mailbox.subscription())) == (409, "conflict")


def test_an_open_page_is_told_of_its_own_players_moves_only(services, anna, ben, cleo):
    with open_page(cleo) as page:
        pass_the_move(anna, ben)
        place = pass_the_move(anna, cleo)
        assert page.until("notice")["url"] == f"/table/{place.id}"


def test_a_page_that_somebody_looks_at_silences_the_notice(services, anna, ben, post_office):
    mailbox = subscribe(ben, post_office)
    with open_page(ben) as page:
        path = table_on_screen(services, page, anna, ben)
        assert page.until("looking")["url"] == path
        report(page, path, seen=True)
        wait_for(lambda: not any(url == path for _, url in list(services.notices._held)), seconds=10)
    all_sent(services)
    assert mailbox.pushes == []


def test_a_page_that_nobody_looks_at_does_not(services, anna, ben, post_office, monkeypatch):
    monkeypatch.setattr(service, "LOOKING_SECONDS", 0.05)
    mailbox = subscribe(ben, post_office)
    with open_page(ben) as page:
        path = table_on_screen(services, page, anna, ben)
        page.until("notice")
        assert [message["type"] for message in page.messages] == ["looking", "notice"]
    wait_for(lambda: mailbox.pushes)
    assert mailbox.notices()[0]["url"] == path


def test_a_page_too_many_and_one_that_talks_nonsense_are_closed(services, ben, monkeypatch):
    monkeypatch.setattr(open_pages, "PAGES_A_DEVICE", 1)
    with open_page(ben) as first:
        report(first, "/")
        with open_page(ben) as second:
            assert second.closing_code() == 4503
        first.connection.send("ping")
        assert first.closing_code() == 4422
