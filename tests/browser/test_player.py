"""A player's names, devices, honours and file, and their work moving over from the first release."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.tables import MARKUP, SPRINT, new_table, press, send, skip_stages, snapshot

# The browser's storage, as release 1.0.0 wrote it. One name ends in half an emoji. Never regenerate it.
FIRST_RELEASE = json.loads((Path(__file__).parent / "storage" / "library-1.0.0.json").read_bytes())
SAVE = """async (draft) => (await import("/lib/library.js")).saveToLibrary("stages", draft)"""
OUTAGE = ["ERR_FAILED", "ERR_INTERNET_DISCONNECTED"]


def library(page):
    return page.request.get("/api/library").json()["items"]


def names(page):
    return sorted(item["name"] for item in library(page))


def visit(page, path):
    page.goto(path)
    expect(page.locator("main h1")).to_be_visible()


def upgrade(page, storage=FIRST_RELEASE):
    visit(page, "/rules")
    page.evaluate("kept => Object.assign(localStorage, kept)", storage)


def old_keys(page):
    return page.evaluate("Object.keys(localStorage).filter((key) => /\\.(library|score)/.test(key))")


def test_the_first_releases_work_moves_over_whole_and_only_once(open_page):
    page = open_page(allow=OUTAGE)
    upgrade(page)

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route("**/api/library/import", lose_the_answer, times=1)
    page.goto("/me")
    expect(page.get_by_text("still only in this browser")).to_be_visible()
    assert len(old_keys(page)) == 4

    page.goto("/score")
    expect(page.locator(".score-pad [data-rider='7']")).to_contain_text("3rd")
    assert old_keys(page) == []
    for shelf in ("stages", "tours", "rules"):
        old = json.loads(FIRST_RELEASE[f"maillot.library.{shelf}"].replace("\\ud83d", "\ufffd"))["items"]
        moved = [{key: item[key] for key in old[0]} for item in library(page) if item["shelf"] == shelf]
        assert sorted(moved, key=lambda item: item["id"]) == sorted(old, key=lambda item: item["id"])
    [sheet] = page.request.get("/api/library/sheets").json()
    book = json.loads(FIRST_RELEASE["maillot.score"])
    assert page.request.get(f"/api/library/sheets/{sheet['id']}").json()["data"] == {
        "setup": book["setup"],
        "sheets": book["sheets"],
    }

    [tour] = [item for item in library(page) if item["shelf"] == "tours"]
    page.request.delete(f"/api/library/tours/{tour['id']}?revision=1")
    upgrade(page)
    visit(page, "/me")
    assert (len(library(page)), len(page.request.get("/api/library/sheets").json())) == (4, 1)


def test_what_cannot_be_read_stays_in_the_browser(desktop):
    sound = {"id": "1-2", "game": "aqlt", "name": "Sound", "data": SPRINT, "saved": 1}
    newer = '{"version":2,"shelf":[]}'
    stages = json.dumps({"version": 1, "items": [sound, {"name": "Torn"}]})
    upgrade(desktop, {"maillot.library.stages": stages, "maillot.library.tours": newer})
    visit(desktop, "/me")
    assert names(desktop) == ["Sound"]
    assert desktop.evaluate("localStorage['maillot.library.tours']") == newer
    assert "Torn" in desktop.evaluate("localStorage['maillot.library.stages']")


def test_a_stale_tab_saves_a_copy_and_a_replaced_stage_comes_back(open_page):
    page = open_page(allow=["409"])
    visit(page, "/")
    first = page.evaluate(SAVE, {"game": "aqlt", "name": "First", "data": SPRINT})
    stale = page.context.new_page()
    visit(stale, "/")
    page.evaluate(SAVE, {**first, "name": "Newer"})
    stale.evaluate(SAVE, {**first, "name": "Stale"})
    expect(stale.get_by_text("Yours is saved as “Stale (copy)”")).to_be_visible()
    assert names(page) == ["Newer", "Stale (copy)"]
    page.goto("/me#bin")
    press(page, "Bring back First")
    expect(page.get_by_role("button", name="Bring back Newer")).to_be_visible()
    assert names(page) == ["First", "Stale (copy)"]


def test_a_phone_is_added_plays_under_the_same_names_and_is_removed(desktop, phone, axe):
    desktop.goto("/me")
    for label, name in (("Your name", MARKUP), ("Your team", "Les Abeilles"), ("Rider 1", "Ada")):
        desktop.get_by_label(label).fill(name)
        desktop.keyboard.press("Tab")
        expect(desktop.get_by_text("Saved.")).to_be_visible()
    press(desktop, "Add a device")
    link = desktop.get_by_label("Link for your other device").input_value()
    axe(desktop)

    phone.goto(link)
    expect(phone.get_by_text(f"Play here as {MARKUP}")).to_be_visible()
    press(phone, "Add this device")
    expect(phone.get_by_label("Your team")).to_have_value("Les Abeilles")
    axe(phone)
    expect(desktop.get_by_text("The device has been added.")).to_be_visible()
    phone.goto("/")
    phone.get_by_role("button", name="Quick race").first.click()
    phone.wait_for_url("**/table/*")
    [game] = desktop.request.get("/api/tables").json()
    seat = snapshot(desktop, game["id"])["table"]["seats"][0]
    assert (seat["name"], seat["riders"][0]) == ("Les Abeilles", "Ada")

    desktop.get_by_role("button", name=re.compile("^Remove ")).last.click()
    press(desktop, "Remove")
    expect(desktop.locator("#devices li")).to_have_count(1)
    phone.goto("/me")
    expect(phone.get_by_label("Your team")).to_have_value("")


def test_a_player_exports_erases_themselves_and_comes_back_from_the_file(open_page, axe, tmp_path):
    page = open_page("phone", allow=["422"])
    visit(page, "/")
    send(page, "me", name="Anna")
    page.evaluate(SAVE, {"game": "aqlt", "name": "Mine", "data": SPRINT})
    seats = [{"player": "human"}, {"player": "random"}]
    while skip_stages(page, new_table(page, stage=SPRINT, seats=seats))["winner"] != 0:
        pass
    page.goto("/me")
    press(page, "Erase me")
    expect(page.get_by_role("button", name="Erase everything")).to_be_disabled()
    with page.expect_download() as download:
        press(page, "Export first")
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    page.get_by_role("checkbox", name="I understand").check()
    press(page, "Erase everything")
    page.wait_for_url("/")
    page.goto("/honours")
    expect(page.get_by_text("None yet.")).to_be_visible()
    assert library(page) == []

    page.goto("/me")
    page.get_by_label("Import a file").set_input_files(__file__)
    expect(page.get_by_role("alert")).to_contain_text("not a player's file")
    page.get_by_label("Import a file").set_input_files(file)
    expect(page.get_by_text("Added 1 stage")).to_be_visible()
    expect(page.get_by_label("Your name")).to_have_value("Anna")
    page.locator("main").get_by_role("link", name="Your honours").click()
    expect(page.get_by_role("link", name="Village sprint")).to_be_visible()
    axe(page)


@pytest.fixture
def keeping(open_page):
    """A phone at the finish of the first stage of a tour, with two teams of four."""
    page = open_page("phone", allow=[*OUTAGE, "409"])
    visit(page, "/score")
    for group, value in (("Teams", "2"), ("Riders in a team", "4")):
        page.get_by_role("group", name=group, exact=True).get_by_role("radio", name=value).check()
    with page.expect_response("**/api/score/ahead"):
        press(page, "Keep score")
    expect(page.locator(".score-saved")).to_have_text("Saved")
    to_the_finish(page)
    return page


def to_the_finish(page):
    page.locator(".score-steps button").last.dispatch_event("click")


def tap(page, *riders):
    for rider in riders:
        page.locator(f".score-entry [data-rider='{rider}']").click()


def arrivals(page):
    """On the server, by sheet and stage."""
    expect(page.locator(".score-saved")).to_have_text("Saved")
    heads = page.request.get("/api/library/sheets").json()
    books = (page.request.get(f"/api/library/sheets/{head['id']}").json() for head in heads)
    return {
        book["name"].endswith("(copy)"): [
            [(arrival["rider"], arrival["round"]) for arrival in sheet["arrivals"]]
            for sheet in book["data"]["sheets"]
        ]
        for book in books
    }


def test_entries_go_on_offline_into_the_next_stage_and_none_is_lost(keeping):
    keeping.context.set_offline(True)
    tap(keeping, 0, 1, 2, 3)
    press(keeping, "Next turn")
    press(keeping, "Next turn")
    tap(keeping, 4, 5, 6, 7)
    expect(keeping.get_by_text("Offline: kept on this device")).to_be_visible()
    keeping.get_by_role("textbox", name="Corner seconds").fill("2")
    press(keeping, "Next stage")
    expect(keeping.get_by_role("combobox", name="Stage")).to_have_value("1")
    to_the_finish(keeping)
    tap(keeping, 6, 2)
    context = keeping.context
    keeping.close()

    context.set_offline(False)
    later = context.new_page()
    later.goto("/score")
    first = [(rider, 1 if rider < 4 else 3) for rider in range(8)]
    assert arrivals(later) == {False: [first, [(6, 1), (2, 1)]]}
    later.get_by_role("combobox", name="Stage").select_option("0")
    expect(later.get_by_text("+42″").first).to_be_visible()


def test_an_answer_that_is_lost_neither_loses_nor_revives_an_entry(keeping):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    keeping.route("**/api/library/sheets/*", lose_the_answer, times=1)
    tap(keeping, 0)
    expect(keeping.get_by_text("Offline: kept on this device")).to_be_visible()
    tap(keeping, 0, 1)
    assert arrivals(keeping) == {False: [[(1, 1)]]}


def test_two_devices_entries_are_joined_and_a_disagreement_keeps_both(keeping, open_page):
    desk = open_page(storage_state={"cookies": keeping.context.cookies()})
    desk.goto("/score")
    desk.get_by_role("button", name=re.compile("^Open ")).click()
    to_the_finish(desk)
    keeping.context.set_offline(True)
    tap(keeping, 4, 5)
    tap(desk, 0)
    assert arrivals(desk) == {False: [[(0, 1)]]}
    press(keeping, "Next turn")
    tap(keeping, 0)
    keeping.context.set_offline(False)
    expect(keeping.get_by_text("Yours are kept in the sheet")).to_be_visible()
    expect(desk.locator(".score-pad [data-rider='5']")).to_contain_text("3rd")
    assert arrivals(keeping) == {False: [[(0, 1), (4, 1), (5, 1)]], True: [[(4, 1), (5, 1), (0, 2)]]}


def test_a_new_game_keeps_the_last_and_a_deleted_sheet_comes_back(keeping, axe):
    tap(keeping, 3)
    press(keeping, "New game")
    delete = keeping.get_by_role("button", name=re.compile("^Delete "))
    expect(delete).to_be_visible()
    axe(keeping)
    delete.click()
    expect(delete).to_have_count(0)
    press(keeping, "Undo")
    keeping.get_by_role("button", name=re.compile("^Open ")).click()
    assert arrivals(keeping) == {False: [[(3, 1)]]}
