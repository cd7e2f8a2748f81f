"""A race over the network: failures, the move clock and other people."""

import re

from playwright.sync_api import expect

from tests.browser.racing import CHOICES, click_first, is_asked, open_race, spaces_on_board
from tests.browser.tables import send, snapshot


def test_a_failed_move_says_why_and_can_be_sent_again(open_page):
    page = open_page("phone", allow=["ERR_FAILED"])
    table = open_race(page, "aqlt")
    assert is_asked(page)
    played = snapshot(page, table)["played"]
    page.route("**/moves", lambda route: route.abort(), times=1)
    click_first(page)
    expect(page.locator(".race-trouble")).to_contain_text("does not answer")
    expect(page.locator(CHOICES).first).to_be_enabled()
    assert snapshot(page, table)["played"] == played
    with page.expect_response("**/moves"):
        page.get_by_role("button", name="Try again").tap()
    assert is_asked(page)
    assert snapshot(page, table)["played"] > played


def test_a_dropped_socket_shows_and_catches_up_by_itself(desktop):
    sockets, line = [], {"up": True}

    def connect(socket):
        if line["up"]:
            socket.connect_to_server()
            sockets.append(socket)
        else:
            socket.close()

    desktop.route_web_socket("**/socket", connect)
    table = open_race(desktop, "aqlt", order="always")
    assert is_asked(desktop)
    click_first(desktop)
    assert is_asked(desktop)
    line["up"] = False
    sockets[-1].close()
    expect(desktop.get_by_text("Connection lost")).to_be_visible()
    for _ in range(3):
        turn = snapshot(desktop, table)["turn"]
        send(desktop, f"tables/{table}/moves", turn=turn["id"], action=turn["choices"][0]["id"])
    line["up"] = True
    expect(desktop.get_by_text("Connection lost")).to_have_count(0)
    riders = snapshot(desktop, table)["view"]["riders"]
    assert spaces_on_board(desktop) == {rider["id"]: rider["space"] for rider in riders}


def test_a_deleted_table_says_so(desktop):
    table = open_race(desktop, "aqlt")
    assert is_asked(desktop)
    click_first(desktop)
    assert is_asked(desktop)
    desktop.request.delete(f"/api/tables/{table}")
    expect(desktop.get_by_role("heading", name="This race has gone")).to_be_visible()


def test_an_online_race_shows_the_clock_who_is_awaited_and_unread_chat(desktop, phone):
    seats = [{"player": "human", "name": "Early Birds"}, {"player": "club"}]
    table = open_race(desktop, "aqlt", seats=seats, online=True, clock=600)
    send(desktop, f"tables/{table}/start")
    expect(desktop.get_by_role("timer")).to_have_text(re.compile(r"9′ \d\d″"))
    expect(desktop.get_by_role("button", name="Hint")).to_be_hidden()
    phone.goto(f"/table/{table}")
    expect(phone.get_by_role("heading", name="Waiting for Early Birds")).to_be_visible()
    expect(phone.locator(CHOICES)).to_have_count(0)
    send(phone, f"tables/{table}/chat", text="Allez!")
    expect(desktop.get_by_role("button", name=re.compile(r"Chat\s*1 new"))).to_be_visible()
