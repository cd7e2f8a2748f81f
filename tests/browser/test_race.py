"""Riding a race in the browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.racing import (
    CHOICES,
    RESULTS,
    TWO_TEAMS,
    click_first,
    is_asked,
    is_on_screen,
    moment,
    open_race,
    ride_stage,
    ride_until,
    short_stage,
    spaces_on_board,
    two_days,
)
from tests.browser.tables import MARKUP, snapshot
from tests.server.running import wait_for

GAMES = pytest.mark.parametrize("game", ["aqlt", "etapa"])


@GAMES
def test_a_stage_is_ridden_by_clicking_with_board_and_choices_on_screen(screen, game, axe):
    open_race(screen, game, stage=short_stage(game))
    assert is_asked(screen)
    expect(screen).to_have_title(re.compile("^Your move"))
    assert is_on_screen(screen, screen.locator("race-board"))
    assert all(is_on_screen(screen, choice) for choice in screen.locator(CHOICES).all())
    axe(screen)
    assert ride_stage(screen) > 0
    expect(screen.locator(RESULTS)).to_contain_text("wins for")
    expect(screen).not_to_have_title(re.compile("Your move"))


@GAMES
def test_default_orders_ask_at_most_45_times_and_spend_no_card(desktop, game):
    table = open_race(desktop, game, options={"edition": 2})

    def spend_nothing(page):
        page.locator(CHOICES).filter(has_not_text="Spends").first.click()

    assert 0 < ride_stage(desktop, spend_nothing) <= 45
    played = snapshot(desktop, table)["played"]
    moments = [moment(desktop, table, n) for n in (0, played)]
    assert moments[0]["view"]["teams"][0]["hand"] == moments[1]["view"]["teams"][0]["hand"]


def test_a_tour_is_ridden_by_keyboard_alone(desktop):
    open_race(desktop, "aqlt", tour=two_days(10), seats=TWO_TEAMS, riders=4, order="always", auto_place=False)
    ride_stage(desktop, lambda page: page.keyboard.press("1"))
    desktop.keyboard.press("r")
    expect(desktop.locator(RESULTS)).to_have_count(0)

    def take_the_second(page):
        page.keyboard.press("ArrowRight")
        expect(page.locator(CHOICES).nth(1)).to_be_focused()
        page.keyboard.press("ArrowLeft")
        page.keyboard.press("Enter")

    ride_stage(desktop, take_the_second)
    expect(desktop.locator(RESULTS)).to_contain_text("Final classifications")
    expect(desktop.locator(RESULTS)).to_contain_text("Round the Block goes to")


def test_a_marker_on_the_board_moves_the_rider_where_it_said(desktop):
    table = open_race(desktop, "aqlt", order="always")
    ride_until(desktop, f"{CHOICES}[data-choice^='trump:']")
    turn = snapshot(desktop, table)["turn"]
    trump = turn["choices"][-1]
    button = desktop.locator(f"{CHOICES}[data-choice='{trump['id']}']")
    expect(button).to_contain_text(f"Space {trump['lands']}")
    expect(button).to_contain_text(re.compile(f"{trump['cost']}.*Spends this card"))
    played = snapshot(desktop, table)["played"]
    desktop.locator(f".board-marker[data-choice='{trump['id']}']").click()
    assert is_asked(desktop)
    after = moment(desktop, table, played + 1)
    assert after["view"]["riders"][turn["rider"]]["space"] == trump["lands"]
    now = snapshot(desktop, table)["view"]["riders"]
    assert spaces_on_board(desktop) == {rider["id"]: rider["space"] for rider in now}


def test_slow_downs_fold_into_one_choice(phone):
    table = open_race(phone, "etapa", stage=short_stage("etapa", 80), order="always")
    ride_until(phone, f"{CHOICES}[data-choice='slow']")
    assert all(is_on_screen(phone, choice) for choice in phone.locator(CHOICES).all())
    offered = [choice["id"] for choice in snapshot(phone, table)["turn"]["choices"]]
    phone.get_by_role("button", name="Slow down").tap()
    expect(phone.locator(CHOICES)).to_have_count(sum(action.startswith("slow:") for action in offered))
    phone.locator(f"{CHOICES}[data-choice='slow:0']").tap()
    assert is_asked(phone)
    hand = snapshot(phone, table)["view"]["teams"][0]["hand"]
    assert [card["count"] for card in hand if card["kind"] == "slow"] == [2]


def test_a_time_trial_shows_start_list_splits_and_hot_seat(desktop, axe):
    road = [{"length": 20, "terrain": "flat", "check": "The Mill"}, {"length": 15, "terrain": "flat"}]
    stage = short_stage("etapa", kind="trial", road=road)
    open_race(desktop, "etapa", stage=stage, seats=TWO_TEAMS, order="always")
    ride_until(desktop, ".race-hand")
    values = desktop.locator(".race-hand .card-value").all_inner_texts()
    assert values
    assert all(re.fullmatch(r"×\d+", value) for value in values)
    ride_until(desktop, ".race-fact:has-text('Hot seat')")
    sheet = desktop.locator(".race-splits")
    expect(sheet.locator("tbody tr")).to_have_count(6)
    expect(sheet.locator("[aria-current]")).to_contain_text("riding")
    expect(sheet).to_contain_text("best")
    axe(desktop)
    ride_stage(desktop)
    expect(desktop.locator(RESULTS)).to_contain_text("wins for")


def test_a_move_is_taken_back_and_the_game_becomes_practice(desktop):
    open_race(desktop, "aqlt", order="always")
    assert is_asked(desktop)
    before = spaces_on_board(desktop), desktop.locator(CHOICES).all_inner_texts()
    expect(desktop.get_by_role("button", name="Take back")).to_be_disabled()
    click_first(desktop)
    assert is_asked(desktop)
    desktop.get_by_role("button", name="Take back").click()
    expect(desktop.locator(".race-title")).to_contain_text("Practice")
    assert (spaces_on_board(desktop), desktop.locator(CHOICES).all_inner_texts()) == before


def test_the_practice_tag_fits_the_top_bar_of_a_phone(phone):
    open_race(phone, "aqlt", order="always")
    assert is_asked(phone)
    click_first(phone)
    assert is_asked(phone)
    phone.get_by_role("button", name="Take back").click()
    expect(phone.locator(".race-title")).to_contain_text("Practice")
    title, bar = (phone.locator(part).bounding_box() for part in (".race-title", ".race-bar"))
    assert title["height"] <= bar["height"]


def test_the_coach_gives_each_choice_a_chance_and_a_margin(desktop):
    open_race(desktop, "aqlt", stage=short_stage("aqlt", 10), seats=TWO_TEAMS, riders=4, order="always")
    assert is_asked(desktop)
    desktop.keyboard.press("h")
    expect(desktop.locator(".race-advice")).to_contain_text("chance of winning")
    for choice in desktop.locator(CHOICES).all():
        expect(choice).to_contain_text(re.compile(r"\d+%\u00a0±\u00a0\d+"))


@pytest.mark.parametrize(
    ("stake", "stage", "said", "figures"),
    [
        ("tour", 0.17, "chance of winning overall.", ["30%"]),
        ("stage", 0.17, "chance of winning the stage.", ["17%"]),
        ("stage", 0, "no longer hangs on this choice", []),
    ],
)
def test_a_hint_says_why_and_which_chance_its_figures_are(desktop, stake, stage, said, figures):
    table = open_race(desktop, "aqlt", tour=two_days(10), seats=TWO_TEAMS, riders=4, order="always")
    assert is_asked(desktop)
    odds = {"stage": stage, "stage_margin": 0.02, "overall": 0.3, "overall_margin": 0.01}
    options = [{"action": choice["id"], **odds} for choice in snapshot(desktop, table)["turn"]["choices"]]
    advice = {"options": options, "best": options[1]["action"], "why": "Out of the wind.", "stake": stake}
    desktop.route("**/hint", lambda route: route.fulfill(json=advice))
    desktop.keyboard.press("h")
    expect(desktop.locator(".race-advice")).to_contain_text(said)
    expect(desktop.locator(".race-advice")).to_contain_text(advice["why"])
    expect(desktop.locator(f"{CHOICES}.best")).to_have_attribute("data-choice", advice["best"])
    assert re.findall(r"\d+%", desktop.locator(CHOICES).first.inner_text()) == figures


def test_skipping_a_stage_that_the_server_has_finished_leaves_the_next_one_alone(desktop):
    desktop.add_init_script("localStorage['maillot.speed'] = '\"1×\"'")
    table = open_race(desktop, "aqlt", tour=two_days(30), seats=TWO_TEAMS, riders=4, order="always")
    assert is_asked(desktop)
    desktop.get_by_role("button", name="Ride to the finish for me").click()
    desktop.get_by_role("button", name="Hand over").click()
    wait_for(lambda: snapshot(desktop, table)["table"]["paused"])
    desktop.get_by_role("button", name="Skip this stage").click()
    desktop.get_by_role("button", name="Skip it").click()
    desktop.get_by_role("button", name="Next stage").click()
    assert wait_for(lambda: snapshot(desktop, table)["turn"])["mine"]
    assert snapshot(desktop, table)["view"]["stage"] == 1


def test_the_commentary_is_announced_and_leads_to_the_rules(desktop):
    open_race(desktop, "aqlt")
    assert is_asked(desktop)
    click_first(desktop)
    assert is_asked(desktop)
    feed = desktop.get_by_role("log", name="Commentary")
    expect(feed).to_have_attribute("aria-live", "polite")
    told = feed.locator("p").count()
    link = feed.get_by_role("link").last
    rule = link.inner_text()
    link.click()
    expect(desktop.get_by_role("dialog")).to_contain_text(rule)
    desktop.keyboard.press("Escape")
    desktop.get_by_role("button", name="Full log").click()
    assert desktop.get_by_role("dialog").get_by_role("listitem").count() > told


def test_names_stay_text(desktop):
    name = MARKUP
    seats = [
        {"player": "human", "name": name, "riders": [f"{name}{n}" for n in range(4)]},
        {"player": "club"},
    ]
    open_race(desktop, "aqlt", seats=seats, riders=4)
    expect(desktop.locator(".race-spotlight")).to_contain_text(name)
    expect(desktop.locator(".race-hands")).to_contain_text(name)
    expect(desktop.locator("img[src=x]")).to_have_count(0)
