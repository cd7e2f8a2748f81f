"""Editions and house rules, from the set-up page to the table and the rulebook."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.tables import press, shelve, snapshot, start

# The browser's storage after release 1.0.0 had saved "Slow wagon" and was left editing it.
FIRST_RELEASE = Path(__file__).parent / "storage" / "house-rules-1.0.0.json"
TRUMP_LIMIT = "[data-place='moving.trumps_per_rider']"


def rules_in_play(page, table):
    return page.request.get(f"/api/tables/{table['id']}/record").json()["setup"]["rules"]


@pytest.fixture
def upgraded(desktop):
    desktop.goto("/")
    desktop.evaluate("kept => Object.assign(localStorage, kept)", json.loads(FIRST_RELEASE.read_bytes()))
    return desktop


@pytest.mark.parametrize("button", ["Quick race", "Learn as you ride"])
def test_the_home_page_starts_the_newest_edition(desktop, button):
    desktop.goto("/")
    desktop.get_by_role("button", name=button).first.click()
    desktop.wait_for_url("**/table/*")
    assert snapshot(desktop, desktop.url.rsplit("/")[-1])["table"]["options"]["edition"] == 2


def test_the_set_up_page_asks_for_the_newest_edition_and_offers_the_first(desktop):
    desktop.goto("/new")
    assert rules_in_play(desktop, start(desktop))["moving"]["mates_follow_attacks"]
    desktop.goto("/new")
    desktop.get_by_role("radio", name="Edition 1", exact=True).check()
    expect(desktop.get_by_label("Your race")).to_contain_text("Edition 1")
    table = start(desktop)
    assert table["options"]["edition"] == 1
    assert not rules_in_play(desktop, table)["moving"].get("mates_follow_attacks")


@pytest.mark.parametrize(
    ("game", "full"),
    [("aqlt", {"broom_wagon": True}), ("etapa", {"level": "advanced", "weather": True, "worlds": True})],
)
def test_full_rules_take_one_click(desktop, game, full):
    desktop.goto(f"/new?game={game}")
    desktop.get_by_role("checkbox", name="Full rules").check()
    expect(desktop.get_by_label("Your race")).to_contain_text("Full rules")
    assert full.items() <= start(desktop)["options"].items()


def test_full_rules_follow_their_options(desktop):
    desktop.goto("/new?game=etapa")
    full, weather = (desktop.get_by_role("checkbox", name=name) for name in ("Full rules", "Weather"))
    full.check()
    weather.uncheck()
    expect(full).not_to_be_checked()
    weather.check()
    full.uncheck()
    expect(weather).not_to_be_checked()


def test_a_rule_set_of_the_first_release_stays_in_the_first_edition(upgraded):
    upgraded.goto("/new")
    expect(upgraded.get_by_label("Your race")).to_contain_text("House rules: Slow wagon")
    table = start(upgraded)
    rules = rules_in_play(upgraded, table)
    assert (table["options"]["edition"], rules["broom_wagon"]["delay"]) == (1, 17)
    assert not rules["moving"].get("trumps_per_rider")


def test_its_owner_can_move_it_to_the_newest(upgraded):
    upgraded.goto("/house-rules")
    expect(upgraded.get_by_role("radio", name="Edition 1", exact=True)).to_be_checked()
    expect(upgraded.locator(TRUMP_LIMIT)).to_have_value("0")
    upgraded.get_by_role("radio", name="Edition 2", exact=True).check()
    expect(upgraded.locator(TRUMP_LIMIT)).not_to_have_value("0")
    press(upgraded, "Save")
    expect(upgraded.locator(".rule-shelf")).to_contain_text("Edition 2")
    press(upgraded, "Play")
    table = start(upgraded)
    rules = rules_in_play(upgraded, table)
    assert (table["options"]["edition"], rules["broom_wagon"]["delay"]) == (2, 17)
    assert rules["moving"]["mates_follow_attacks"]


def test_house_rules_that_stay_on_are_shown_beside_start(screen):
    screen.goto("/")
    shelve(screen, "rules", "Ours", {"edition": 2, "moving": {"reach": 1}})
    screen.goto("/new")
    screen.get_by_label("Rule set").select_option(label="Ours")
    screen.goto("/new")
    expect(screen.get_by_label("Your race").get_by_text("House rules: Ours")).to_be_in_viewport()


def opened_by(page, link):
    with page.context.expect_page() as opened:
        page.get_by_role("link", name=link, exact=True).first.click()
    return opened.value


def test_the_rulebook_follows_the_set_up_page(desktop):
    desktop.goto("/")
    shelve(desktop, "rules", "Ours", {"edition": 2, "moving": {"trumps_per_rider": 7}})
    desktop.goto("/new")
    newest = opened_by(desktop, "Read the rulebook").locator("#A14").inner_text()
    desktop.get_by_role("radio", name="Edition 1", exact=True).check()
    assert opened_by(desktop, "Read the rulebook").locator("#A14").inner_text() != newest

    desktop.get_by_label("Rule set").select_option(label="Ours")
    book = opened_by(desktop, "Read the rulebook")
    expect(book.get_by_text("your house rules “Ours”")).to_be_visible()
    expect(book.locator("#A14")).to_contain_text("7")


def test_the_rulebook_follows_the_form(desktop):
    desktop.goto("/house-rules")
    desktop.locator(TRUMP_LIMIT).fill("7")
    expect(desktop.get_by_text("Ready to race")).to_be_visible()
    expect(opened_by(desktop, "Rule A14").locator("#A14")).to_contain_text("7")
