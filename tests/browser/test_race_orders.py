"""The player as directeur sportif: orders, handing over, taking back, and being taught."""

import pytest
from playwright.sync_api import expect

from tests.browser.racing import (
    CHOICES,
    RESULTS,
    TWO_TEAMS,
    click_first,
    is_asked,
    open_race,
    short_stage,
    two_days,
)
from tests.browser.tables import new_table, skip_stages, snapshot
from tests.server.running import wait_for

TWO_PEOPLE = [{"player": "human", "name": "Reds"}, {"player": "human", "name": "Blues"}]


def seat_of(page, table, seat=0):
    return snapshot(page, table)["table"]["seats"][seat]


def test_a_leader_and_jobs_are_given_before_each_stage(phone, axe):
    table = open_race(phone, "aqlt", tour=two_days(30), seats=TWO_TEAMS, order="always", briefing=True)
    riders = seat_of(phone, table)["riders"]
    phone.locator(".race-team").get_by_role("button", name=riders[2]).tap()
    phone.get_by_role("button", name="Orders").tap()
    expect(phone.get_by_role("combobox", name="Leader")).to_have_value("2")
    phone.get_by_role("combobox", name=f"Job of {riders[0]}").select_option("protect")
    phone.get_by_role("combobox", name=f"When {riders[1]} asks").select_option(label="Ride for me")
    expect(phone.locator(".race-role")).to_contain_text(["Stay with the leader", "", "Leader"])
    axe(phone)
    assert snapshot(phone, table)["played"] == 0
    phone.get_by_role("button", name="Start the stage").tap()
    assert is_asked(phone)
    seat = seat_of(phone, table)
    assert (seat["leader"], seat["jobs"][:2], seat["orders"][:2]) == (
        2,
        ["protect", "free"],
        ["always", "auto"],
    )

    phone.get_by_role("button", name="Orders").tap()
    phone.get_by_role("button", name="Skip this stage").tap()
    phone.get_by_role("button", name="Skip it").tap()
    expect(phone.locator(RESULTS)).to_contain_text("Stage 1 of 2")
    phone.reload()
    phone.get_by_role("button", name="Give orders first").tap()
    expect(phone.get_by_role("combobox", name="Leader")).to_have_value("2")
    phone.get_by_role("button", name="Start the stage").tap()
    expect(phone.locator(CHOICES).first).to_be_visible()
    expect(phone.locator(".race-title")).to_contain_text("Stage 2 of 2")


def test_etapa_offers_the_same_briefing_after_its_opening_throws(phone):
    table = open_race(phone, "etapa", seats=TWO_TEAMS, order="always", briefing=True)
    start = phone.get_by_role("button", name="Start the stage")
    expect(start).to_be_visible()
    phone.locator(".race-team").get_by_role("button", name=seat_of(phone, table)["riders"][2]).tap()
    start.tap()
    assert is_asked(phone)
    assert seat_of(phone, table)["leader"] == 2


def test_a_stage_can_be_skipped_from_the_start_line(phone):
    open_race(phone, "aqlt", tour=two_days(30), seats=TWO_TEAMS, order="always", briefing=True)
    phone.get_by_role("button", name="Orders").tap()
    phone.get_by_role("button", name="Skip this stage").tap()
    phone.get_by_role("button", name="Skip it").tap()
    expect(phone.locator(RESULTS)).to_contain_text("Stage 1 of 2")


def test_one_key_opens_the_orders_and_digits_still_choose(desktop):
    open_race(desktop, "aqlt", seats=TWO_TEAMS, order="always")
    assert is_asked(desktop)
    desktop.keyboard.press("o")
    expect(desktop.get_by_role("combobox", name="Leader")).to_be_focused()
    with desktop.expect_request("**/moves"):
        desktop.keyboard.press("1")
    assert is_asked(desktop)
    desktop.keyboard.press("Escape")
    expect(desktop.locator(CHOICES).first).to_be_focused()


def test_one_key_stops_a_team_that_would_ride_on_unasked(desktop):
    table = open_race(desktop, "aqlt", seats=TWO_TEAMS, order="auto", briefing=True)
    stop = desktop.get_by_role("button", name="Stop at my next move")
    expect(stop).to_have_attribute("aria-pressed", "false")
    desktop.keyboard.press("n")
    expect(stop).to_have_attribute("aria-pressed", "true")
    desktop.keyboard.press("r")
    assert is_asked(desktop)
    assert snapshot(desktop, table)["view"]["round"] <= 1


def test_each_bot_team_shows_its_leader_and_aim(desktop):
    table = open_race(desktop, "etapa", options={"edition": 2}, rules={"moving": {"reach": 1}})
    assert is_asked(desktop)
    now = snapshot(desktop, table)
    assert len(now["aims"]) == 4
    expect(desktop.locator(".race-aim")).to_have_text([aim["text"] for aim in now["aims"]])
    desktop.get_by_role("button", name="All riders").click()
    starred = desktop.get_by_role("dialog").locator(".race-name:has(.race-star) > span").all_inner_texts()
    assert set(starred) == {now["view"]["riders"][aim["leader"]]["name"] for aim in now["aims"]}
    expect(desktop.locator(".race-title .rules-in-play .tag")).to_have_text(["Edition 2", "House rules"])


@pytest.mark.parametrize("way", ["Ride to the finish for me", "Skip this stage"])
def test_on_a_shared_screen_only_the_team_named_is_handed_over(desktop, way):
    table = open_race(desktop, "aqlt", seats=TWO_PEOPLE, order="always")
    assert is_asked(desktop)
    desktop.get_by_role("button", name=way).click()
    desktop.get_by_role("button", name="Hand over Blues").click()
    expect(desktop.get_by_role("button", name="Let Blues ride again")).to_be_visible()
    expect(desktop.locator(".race-mover")).to_have_text("Reds")
    assert [seat_of(desktop, table, seat)["riding_out"] for seat in (0, 1)] == [False, True]


def test_take_back_cannot_erase_the_stages_that_were_skipped(desktop):
    table = open_race(desktop, "aqlt", tour=two_days(14), seats=TWO_TEAMS, order="always")
    assert is_asked(desktop)
    click_first(desktop)
    assert is_asked(desktop)
    skip_stages(desktop, table)
    desktop.get_by_role("button", name="Next stage").click()
    expect(desktop.locator(CHOICES).first).to_be_visible()
    take_back = desktop.get_by_role("button", name="Take back")
    expect(take_back).to_be_disabled()
    desktop.keyboard.press("u")
    click_first(desktop)
    expect(take_back).to_be_enabled()
    assert len(snapshot(desktop, table)["standings"]["stages"]) == 1


def test_a_reopened_record_asks_who_rides_what(desktop, tmp_path):
    table = new_table(desktop, seats=TWO_TEAMS[::-1], order="always")
    played = wait_for(lambda: (now := snapshot(desktop, table))["turn"] and now)["played"]
    record = tmp_path / "race.json"
    record.write_bytes(desktop.request.get(f"/api/tables/{table}/record").body())
    desktop.goto("/")
    with desktop.expect_file_chooser() as chooser:
        desktop.get_by_text("Open a record", exact=True).click()
    chooser.value.set_files(record)
    casts = desktop.get_by_role("dialog", name="Who rides what?").get_by_role("combobox")
    casts.nth(0).select_option("amateur")
    casts.nth(1).select_option("human")
    desktop.get_by_role("button", name="Ride on").click()
    assert is_asked(desktop)
    now = snapshot(desktop, desktop.url.rpartition("/")[2])
    assert (now["table"]["mine"], now["table"]["seats"][0]["bot"]) == ([1], "amateur")
    assert now["played"] >= played
    assert len(desktop.request.get("/api/tables").json()) == 2


@pytest.mark.parametrize("game", ["aqlt", "etapa"])
def test_the_guided_race_gives_every_core_lesson_once_and_offers_a_wheel(desktop, game):
    table = open_race(desktop, game, stage=short_stage(game, 40), guided=True, options={"edition": 2})
    lessons = desktop.request.get(f"/api/tables/{table}/lessons").json()
    title = desktop.locator(".race-lesson h2")
    expect(title).to_have_text(lessons[0]["title"])
    desktop.reload()
    expect(title).to_have_text(lessons[0]["title"])
    taught, wheels = [], 0
    while not desktop.locator(RESULTS).count():
        if title.count():
            taught.append(title.text_content())
            desktop.keyboard.press("g")
        else:
            wheels += desktop.locator(f"{CHOICES}[data-choice='wheel']").count()
            desktop.keyboard.press("1")
        desktop.wait_for_selector(f".race-lesson, {CHOICES}, {RESULTS}")
    assert len(taught) == len(set(taught))
    assert {lesson["title"] for lesson in lessons if lesson["by_round"] is not None} <= set(taught)
    assert wheels > 0
