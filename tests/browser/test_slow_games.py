"""Coming back to a game that went on for days."""

import re

from playwright.sync_api import expect

from tests.browser.racing import CHOICES
from tests.browser.tables import SPRINT, new_table, press, send, skip_stages, snapshot
from tests.server.running import wait_for

CLASSIC = {**SPRINT, "name": "Classic", "road": [{"length": 90, "terrain": "flat"}]}
SEATS = [{"player": "human", "name": "Early Birds"}, {"player": "open"}]


def started_table(host, guest, **race):
    table = new_table(host, seats=SEATS, riders=4, online=True, order="always", **race)
    send(guest, f"tables/{table}/seats/1/sit")
    send(host, f"tables/{table}/start")
    return table


def move(page, table):
    turn = wait_for(lambda: snapshot(page, table)["turn"])
    send(page, f"tables/{table}/moves", turn=turn["id"], action=turn["choices"][0]["id"])


def test_a_guest_who_comes_back_is_brought_up_to_date_in_order_and_once(desktop, phone, axe):
    table = started_table(desktop, phone, tour={"name": "Three days", "stages": [SPRINT, SPRINT, CLASSIC]})
    send(desktop, f"tables/{table}/seats/1/hand-over")
    skip_stages(desktop, table, 2)
    send(desktop, f"tables/{table}/next")
    for _ in range(10):
        move(desktop, table)
    send(desktop, f"tables/{table}/chat", text="Where are you?")

    phone.goto("/")
    listed = phone.get_by_role("link", name=re.compile("Three days"))
    expect(listed).to_contain_text("1 message")
    expect(listed).to_contain_text("Against Early Birds")
    listed.click()
    card = phone.locator(".race-notice")
    for number, way_on in ((1, "Next result"), (2, "Next stage")):
        expect(phone.locator(".results-eyebrow")).to_contain_text(f"Stage {number} of 3")
        expect(card).to_be_empty()
        press(phone, way_on)
    expect(card).to_contain_text(re.compile("While you were away.+handed.+1 new message", re.DOTALL))
    axe(phone)
    press(phone, "Got it")
    phone.get_by_role("button", name="Chat").click()
    expect(phone.get_by_role("log", name="Chat")).to_contain_text(
        re.compile(r"\d{4}.*New messages.*Where are you\?")
    )

    missed = f"/api/tables/{table}/missed"
    wait_for(lambda: phone.request.get(missed).json()["chat_read"] == 1)
    phone.reload()
    expect(phone.get_by_role("heading", name="Waiting for Early Birds")).to_be_visible()
    expect(card).to_be_empty()
    expect(phone.get_by_role("button", name="Chat")).to_have_text("CHAT", use_inner_text=True)


def test_chat_stays_open_after_the_game_and_a_guest_removes_it(desktop, phone):
    table = started_table(desktop, phone, stage=SPRINT)
    send(phone, f"tables/{table}/ride-out")
    skip_stages(desktop, table)
    desktop.goto(f"/table/{table}")
    expect(desktop.locator("stage-results")).to_be_visible()
    send(phone, f"tables/{table}/chat", text="Well ridden")
    desktop.get_by_role("button", name=re.compile(r"Chat\s*1 new")).click()
    desktop.get_by_label("Message").fill("And you")
    desktop.get_by_label("Message").press("Enter")
    expect(desktop.get_by_role("log", name="Chat")).to_contain_text("And you")

    phone.goto("/")
    expect(phone.get_by_role("link", name=re.compile("New results.*1 message"))).to_be_visible()
    press(phone, "Remove Village sprint")
    press(phone, "Remove")
    expect(phone.get_by_role("heading", name="Your races")).to_be_hidden()
    assert snapshot(desktop, table)["table"]["seats"][1]["player"] == "human"


def test_the_clock_starts_when_the_choices_show_and_three_days_read_as_days(desktop):
    table = new_table(desktop, stage=CLASSIC, seats=SEATS, online=True, order="always", clock=259_200)
    desktop.goto(f"/table/{table}")
    expect(desktop.get_by_role("list", name="Seats")).to_be_visible()
    with desktop.expect_response("**/ready"):
        press(desktop, "Start the race")
    expect(desktop.locator(CHOICES).first).to_be_visible()
    expect(desktop.get_by_role("timer")).to_have_text("3 days")
    assert snapshot(desktop, table)["turn"]["seconds"] <= 259_200
