"""Leagues, as their members meet them on a desktop and on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.racing import CHOICES, RESULTS, ride_stage
from tests.leagues.members import DAY, THREE_DAYS, Clock, Rider, running_leagues
from tests.server.players import Person
from tests.server.running import sql

CLIPBOARD = ["clipboard-read", "clipboard-write"]
HOSTILE = "<img src=x onerror=alert(1)>"
ONE_DAY = {**THREE_DAYS, "stages": THREE_DAYS["stages"][:1]}


@pytest.fixture(scope="module")
def services(chromium, tmp_path_factory):
    with running_leagues(tmp_path_factory.mktemp("data"), Clock()) as services:
        yield services


@pytest.fixture(scope="module")
def server(services):
    return services.site.local_url


@pytest.fixture(autouse=True)
def clock(services):
    sql(services.database.path.parent, "UPDATE leagues SET due = NULL")
    sql(services.database.path.parent, "UPDATE league_rides SET rate_at = NULL")
    services.leagues.clock = Clock()
    return services.leagues.clock


@pytest.fixture
def anna(server):
    person = Person(server)
    yield Rider(person, "Anna")
    person.http.close()


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def join(page, league, name):
    page.goto(f"/league/{league['id']}")
    page.get_by_label("Your name").fill(name)
    button(page, "Join the league").click()
    expect(page.locator(".league-table .mine")).to_contain_text(name)


def start_riding(page):
    page.get_by_role("button", name=re.compile("^Start the")).click()
    page.wait_for_selector(f"{CHOICES}:visible, {RESULTS}:visible")


@pytest.mark.parametrize("size", ["desktop", "phone"])
def test_a_friend_joins_rides_beside_a_ghost_compares_and_reaches_the_podium(open_page, size, anna, axe):
    league = anna.found(tour=ONE_DAY, name="Friday club")
    anna.ride(0)
    anna.wait_until_rated(0)
    page = open_page(size, permissions=CLIPBOARD)
    join(page, league, HOSTILE)
    expect(page.get_by_role("link", name="Replay the ride of Anna")).to_have_count(0)
    axe(page)

    button(page, "Ride stage 1").click()
    start_riding(page)
    expect(page.locator(".profile-friend")).to_have_text(["Anna"])
    expect(button(page, "Hint")).to_be_hidden()
    ride_stage(page)
    button(page, "Copy my result").click()
    assert re.match(
        r"Maillot · Friday club\nStage 1 of 1 · One\n\d+\w\w \(",
        page.evaluate("navigator.clipboard.readText()"),
    )
    page.get_by_role("link", name="To the league").click()

    expect(page.locator(".podium-name b")).to_have_text([re.compile(f"Anna|{re.escape(HOSTILE)}")] * 2)
    button(page, "Compare with Anna").click()
    expect(page.locator(".league-compare thead th")).to_have_text([HOSTILE, "Anna"])
    axe(page)
    page.keyboard.press("Escape")
    page.get_by_role("link", name="Replay the ride of Anna").click()
    expect(page).to_have_url(re.compile(f"/table/{anna.get()['stages'][0]['mine']['table']}/replay"))


def test_starting_a_league_and_running_it(screen, anna, axe, services):
    services.leagues.clock = Clock(screen.evaluate("Date.now() / 1000"))
    screen.goto("/leagues/new")
    screen.get_by_label("The league’s name").fill("Office tour")
    screen.get_by_label("Your name").fill("Olga")
    screen.get_by_label("The bots’ level").select_option("champion")
    expect(screen.get_by_text("holds only 3 members")).to_be_visible()
    screen.get_by_label("The bots’ level").select_option("amateur")
    screen.get_by_label("Chosen dates").check()
    dates = screen.locator(".league-dates input")
    dates.nth(2).fill(dates.nth(3).input_value())
    axe(screen)
    button(screen, "Start the league").click()
    expect(screen.get_by_role("heading", name="Office tour")).to_be_visible()
    expect(screen.locator(".league-rest")).to_have_text(["1 rest day"])

    anna.path = "/api/leagues/" + screen.get_by_label("Link to this league").input_value().rpartition("/")[2]
    closes = anna.post("join", name="Anna")["stages"][0]["closes"]
    anna.post("chat", text=HOSTILE)
    screen.get_by_label("Message").fill("Welcome")
    button(screen, "Send").click()
    expect(screen.locator(".league-lines p")).to_have_text([HOSTILE, "Welcome"])

    button(screen, "Extend a close").click()
    button(screen, "Extend").click()
    expect(screen.get_by_role("dialog")).to_have_count(0)
    assert anna.get()["stages"][0]["closes"] == closes + DAY
    button(screen, "Remove a member").click()
    screen.get_by_role("dialog").get_by_label("Member", exact=True).select_option(label="Anna")
    button(screen, "Remove").click()
    expect(screen.locator(".league-table tbody tr")).to_have_count(1)
    button(screen, "End the league").click()
    button(screen.get_by_role("dialog"), "End the league").click()
    expect(screen.get_by_text("ended this league before its first stage")).to_be_visible()


def test_the_daily_stage_is_one_click_from_the_home_page(screen):
    for _ in range(2):
        screen.goto("/")
        button(screen, "Today’s stage: Etapa").click()
        expect(screen.get_by_role("button", name=re.compile("^Start the"))).to_be_visible()
    screen.goto("/")
    expect(screen.locator(".league-cards li")).to_have_count(1)
    expect(button(screen, "Go on with your ride")).to_be_visible()


def test_pages_left_open_past_the_close_move_on_in_the_readers_own_time_zone(open_page, anna, clock):
    league = anna.found(calendar={"zone": "Europe/Paris", "at": "09:00"})
    waiting, riding = open_page("phone", timezone_id="America/New_York"), open_page("desktop")
    join(waiting, league, "Ben")
    expect(waiting.locator(".league-errand")).to_contain_text(re.compile(r"2 Jun.*\b0?3:00|Jun 2.*\b3:00"))
    join(riding, league, "Cleo")
    button(riding, "Ride stage 1").click()
    start_riding(riding)

    clock.now += DAY
    expect(button(waiting, "Ride stage 2")).to_be_visible()
    expect(waiting.locator(".league-table .mine")).to_contain_text("1 by bot")
    button(riding, "Ride stage 2").click()
    expect(riding.get_by_role("button", name=re.compile("^Start the"))).to_be_visible()
