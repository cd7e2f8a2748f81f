"""Replaying a game."""

import re

from playwright.sync_api import expect

from tests.browser.racing import CHOICES, RESULTS, TWO_TEAMS, moment, spaces_on_board, two_days
from tests.browser.tables import new_table, skip_stages, snapshot


def ridden_tour(page):
    """Two short stages, ridden by bots."""
    table = new_table(page, tour=two_days(14), seats=TWO_TEAMS, riders=4)
    skip_stages(page, table, 2)
    return table


def expect_move(page, table, move):
    expect(page).to_have_url(re.compile(rf"replay\?move={move}$"))
    riders = moment(page, table, move)["view"]["riders"]
    on_the_road = {rider["id"]: rider["space"] for rider in riders if rider["status"] == "riding"}
    assert on_the_road.items() <= spaces_on_board(page).items()


def test_a_replay_opens_at_its_link_and_scrubs_steps_and_plays(screen, axe):
    table = ridden_tour(screen)
    # Placing eight riders takes six moves, and luck decides how many more the stage has.
    last = moment(screen, table, 0)["stage_starts"][1] - 1
    screen.goto(f"/table/{table}/replay?move=7")
    expect(screen.get_by_role("slider")).to_have_value("7")
    axe(screen)
    screen.get_by_role("button", name="One move on").click()
    expect_move(screen, table, 8)
    screen.keyboard.press("ArrowLeft")
    expect_move(screen, table, 7)
    screen.get_by_role("slider").fill(str(last))
    expect_move(screen, table, last)
    screen.get_by_role("button", name="Play", exact=True).click()
    expect_move(screen, table, snapshot(screen, table)["played"])
    expect(screen.locator(".race-title")).to_contain_text("Stage 2 of 2")
    expect(screen.get_by_role("button", name="Play on from here")).to_be_disabled()


def test_a_moment_is_shared_downloaded_and_played_on_from(desktop):
    table = ridden_tour(desktop)
    desktop.goto(f"/table/{table}/replay?move=15")
    desktop.get_by_role("button", name="Link to this moment").click()
    expect(desktop.get_by_role("textbox")).to_have_value(re.compile(rf"{table}/replay\?move=15$"))
    desktop.keyboard.press("Escape")
    with desktop.expect_download() as download:
        desktop.get_by_role("link", name="Download").click()
    assert download.value.suggested_filename.endswith(".json")
    desktop.get_by_role("button", name="Play on from here").click()
    desktop.get_by_role("dialog", name="Who rides what?").get_by_role("button", name="Ride on").click()
    expect(desktop.locator(".race-title")).to_contain_text("Practice")
    expect(desktop.locator(f"{CHOICES}, {RESULTS}").first).to_be_visible()
    assert table not in desktop.url


def test_a_link_to_no_such_move_opens_the_nearest(desktop):
    table = ridden_tour(desktop)
    last = snapshot(desktop, table)["played"]
    for asked, shown in (("-3", 0), ("99999", last)):
        desktop.goto(f"/table/{table}/replay?move={asked}")
        expect(desktop.locator(".race-replay-count")).to_have_text(f"Move {shown} of {last}")
