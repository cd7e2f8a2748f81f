"""Asking to be told, and installing. The browser's push service is replaced by a mock on loopback."""

import json
import re

import pytest
from playwright.sync_api import expect

from maillot.server.players.notices import service, subscriptions
from tests.browser.tables import SPRINT, new_table, send, snapshot
from tests.server.push_service import running_push_service
from tests.server.running import running_server, wait_for

ASK = "Tell me when it is my move"
SUBSCRIBE_TO = "PushManager.prototype.subscribe = async () => ({});"
SHOWN = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
    .map(({ title, tag }) => [title, tag])"""

pytestmark = pytest.mark.whole_chromium


@pytest.fixture(scope="module")
def server(chromium, tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("data"), public_url="https://localhost") as url:
        yield url


@pytest.fixture
def mailbox(monkeypatch):
    with running_push_service() as mock:
        monkeypatch.setattr(subscriptions, "KNOWN_SERVICES", re.compile(re.escape(mock.url) + "/.*"))
        yield mock.mailbox()


@pytest.fixture
def guest(open_page, mailbox):
    page = open_page("phone", allow=["favicon.ico"], permissions=["notifications"])
    page.context.add_init_script(SUBSCRIBE_TO.format(json.dumps(mailbox.subscription())))
    return page


def ask(page):
    page.goto("/me")
    with page.expect_websocket():
        page.get_by_label(ASK).check()


def seated(host, guest):
    seats = [{"player": "human"}, {"player": "open"}]
    table = new_table(host, stage=SPRINT, seats=seats, online=True, order="always")
    send(guest, f"tables/{table}/seats/1/sit")
    return table


def pass_the_move(host, table):
    send(host, f"tables/{table}/start")
    while (turn := wait_for(lambda: snapshot(host, table)["turn"]))["mine"]:
        send(host, f"tables/{table}/moves", turn=turn["id"], action=turn["choices"][0]["id"])


def test_without_push_the_open_page_tells_and_leads_to_the_table(desktop, open_page, axe):
    guest = open_page("phone")
    guest.add_init_script("delete window.Notification")
    ask(guest)
    expect(guest.get_by_text("Keep a Maillot page open")).to_be_visible()
    table = seated(desktop, guest)
    pass_the_move(desktop, table)
    expect(guest).to_have_title("● Your move · Maillot")
    axe(guest)
    guest.get_by_role("button", name="Go there").click()
    guest.wait_for_url(f"**/table/{table}")
    expect(guest).not_to_have_title(re.compile("●"))


def test_a_closed_page_is_pushed_to_and_the_service_worker_shows_it(desktop, guest, mailbox, server):
    ask(guest)
    expect(guest.get_by_text("even when Maillot is closed")).to_be_visible()
    table = seated(desktop, guest)
    guest.goto("/icon.svg")
    pass_the_move(desktop, table)
    (notice,) = wait_for(mailbox.notices)

    tools, registered = guest.context.new_cdp_session(guest), []
    tools.on("ServiceWorker.workerRegistrationUpdated", lambda news: registered.extend(news["registrations"]))
    tools.send("ServiceWorker.enable")
    wait_for(lambda: guest.wait_for_timeout(10) or registered)
    push = {"origin": server, "registrationId": registered[0]["registrationId"], "data": json.dumps(notice)}
    tools.send("ServiceWorker.deliverPushMessage", push)
    assert wait_for(lambda: guest.evaluate(SHOWN)) == [["Your move", f"/table/{table}"]]

    guest.goto("/me")
    guest.get_by_label(ASK).uncheck()
    wait_for(lambda: not guest.request.get("/api/notices").json()["subscribed"])


@pytest.mark.parametrize("touched", [False, True])
def test_a_page_at_the_table_is_silent_only_once_somebody_touches_it(
    desktop, guest, mailbox, monkeypatch, touched
):
    monkeypatch.setattr(service, "LOOKING_SECONDS", 60 if touched else 0.5)
    ask(guest)
    expect(guest.get_by_text("even when Maillot is closed")).to_be_visible()
    table = seated(desktop, guest)
    frames = []

    def overhear(socket):
        for event in ("framesent", "framereceived"):
            socket.on(event, lambda text: "notices" in socket.url and frames.append(json.loads(text)))

    def crossed(**fields):
        return guest.wait_for_timeout(10) or any(fields.items() <= frame.items() for frame in frames)

    guest.on("websocket", overhear)
    guest.goto(f"/table/{table}")
    wait_for(lambda: crossed(showing=f"/table/{table}"))
    pass_the_move(desktop, table)
    wait_for(lambda: crossed(type="looking"))
    if touched:
        wait_for(lambda: guest.keyboard.press("Shift") or crossed(seen=True))
    else:
        wait_for(lambda: crossed(type="notice") and mailbox.pushes)
    assert (crossed(seen=True), bool(mailbox.pushes)) == (touched, not touched)


def test_chromium_would_install_it(phone):
    phone.goto("/nowhere")
    errors = phone.context.new_cdp_session(phone).send("Page.getInstallabilityErrors")
    assert {error["errorId"] for error in errors["installabilityErrors"]} <= {"in-incognito"}
    manifest = phone.request.get(phone.locator("link[rel=manifest]").get_attribute("href")).json()
    assert manifest["display"] == "standalone"
    for icon in manifest["icons"]:
        picture = phone.request.get(icon["src"]).body()
        assert icon["sizes"] == "x".join(str(int.from_bytes(picture[at : at + 4])) for at in (16, 20))
