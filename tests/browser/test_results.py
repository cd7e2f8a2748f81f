import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.racing import CHOICES, TWO_TEAMS, open_race, ride_stage, short_stage
from tests.browser.tables import MARKUP, SPRINT, new_table, skip_stages, snapshot

RECORDS = Path(__file__).parents[1] / "conformance" / "records"
HILL = {
    "game": "etapa",
    "name": "Over the hill",
    "road": [
        {"length": 20, "terrain": "flat", "sprint": "The mill"},
        {"length": 6, "terrain": "normal", "summit": "The hill"},
        {"length": 14, "terrain": "flat"},
    ],
}


def two_days(page, stage, **request):
    tour = {"game": stage["game"], "name": "Two days", "stages": [stage, stage]}
    return new_table(page, stage["game"], tour=tour, **request)


def name_of(standings, row):
    return standings["riders"][row["rider"]]["name"]


def test_a_stage_ends_with_its_podium_sheets_and_gaps(screen, axe):
    table = two_days(screen, HILL)
    standings = skip_stages(screen, table)
    placings = standings["stages"][0]["placings"]
    screen.goto(f"/table/{table}")
    results = screen.locator("stage-results")

    expect(results.locator(".podium b")).to_have_text([name_of(standings, row) for row in placings[:3]])
    expect(results.get_by_role("table", name="Result of").get_by_role("row")).to_have_count(len(placings) + 1)
    expect(results.get_by_role("list", name="Arrival board")).to_be_visible()
    expect(results.get_by_role("heading", name="Doping control")).to_be_visible()
    axe(screen)

    results.get_by_role("tab", name="Stage", exact=True).press("ArrowRight")
    for classification in standings["classifications"]:
        results.get_by_role("tab", name=classification["title"], exact=True).click()
        sheet = results.get_by_role("table", name=classification["title"])
        expect(sheet.locator("tbody tr")).to_have_count(len(classification["rows"]))
    results.get_by_role("tab", name="Gaps").click()
    expect(results.get_by_role("img", name="Chart of the gaps")).to_be_visible()
    axe(screen)

    results.get_by_role("button", name="Next stage").click()
    expect(results).to_be_hidden()


def test_a_tour_ends_with_the_final_classifications_and_names_stay_text(desktop, axe):
    seats = [{"player": player, "name": f"{MARKUP} {player}"} for player in ("human", "club")]
    table = two_days(desktop, SPRINT, seats=seats)
    standings = skip_stages(desktop, table, 2)
    champion = standings["classifications"][0]["rows"][0]
    desktop.goto(f"/table/{table}")
    results = desktop.locator("stage-results")

    headline = f"{name_of(standings, champion)} wins for {standings['teams'][champion['seat']]}"
    expect(results.get_by_role("heading", level=2)).to_have_text(headline)
    own = next(row for row in standings["classifications"][0]["rows"] if row["seat"] == 0)
    verdict = "victory is yours" if own is champion else f"Your best overall: {name_of(standings, own)}"
    expect(results.locator(".results-own")).to_contain_text(verdict)
    expect(results.locator(".podium h3")).to_have_text("Two days")
    expect(results.locator("img")).to_have_count(0)
    axe(desktop)

    results.get_by_role("combobox", name="Stage").select_option("0")
    first_winner = name_of(standings, standings["stages"][0]["placings"][0])
    expect(results.locator(".podium b").first).to_have_text(first_winner)
    expect(results.get_by_role("heading", level=2)).to_contain_text(f"{first_winner} wins for")
    expect(results.locator(".results-eyebrow > *")).to_have_text(["Stage 1 of 2", "Edition 1"])
    general = results.get_by_role("table", name=standings["classifications"][0]["title"])
    after_one = [name_of(standings, row) for row in standings["stages"][0]["general"]]
    expect(general.locator("tbody bdi")).to_have_text(after_one)
    with desktop.expect_download() as download:
        results.get_by_role("link", name="Results as CSV").click()
    assert first_winner in download.value.path().read_text(encoding="utf-8-sig")


def test_the_review_tells_luck_from_choices(phone, axe):
    table = new_table(phone, stage=SPRINT, riders=4)
    skip_stages(phone, table)
    phone.goto(f"/table/{table}")
    expect(phone.locator(".results-own")).to_contain_text(re.compile("Your best in this stage|is yours"))
    phone.get_by_role("button", name="Review my race").tap()
    expect(phone.get_by_role("tab", name="Review")).to_be_in_viewport()

    expect(phone.get_by_role("img", name="chance of winning")).to_be_visible()
    moments = phone.request.get(f"/api/tables/{table}/stages/0/review").json()["moments"]
    told = phone.locator(".review-moments li")
    expect(told.locator(".tag")).to_have_text([moment["cause"].title() for moment in moments])
    expect(phone.get_by_role("tab", name="Review")).to_be_in_viewport()
    axe(phone)


def test_a_reviewed_choice_opens_paused_and_marked_and_can_be_tried_again(desktop, axe):
    table = open_race(
        desktop, "aqlt", stage=short_stage("aqlt", 16), seats=TWO_TEAMS, riders=4, order="always"
    )
    ride_stage(desktop, lambda page: page.locator(CHOICES).last.click())
    desktop.get_by_role("tab", name="Review").click()
    expect(desktop.locator(".review-figures dt")).to_contain_text(["Skill", "Luck"])
    [player] = desktop.request.get(f"/api/tables/{table}/stages/0/review").json()["players"]
    choice = player["choices"][0]
    moment = desktop.locator(".review-choices").get_by_role("link").first
    moment.click()
    expect(desktop.locator(".race-caption")).to_contain_text(choice["text"])
    expect(desktop.locator(".race-replay-count")).to_contain_text(f"Move {choice['move']} of")
    better = choice["other_action" if choice["kind"] == "costly" else "chose_action"]
    expect(desktop.locator(f".board-marker[data-choice='{better}']")).to_contain_text("★")
    axe(desktop)

    desktop.go_back()
    expect(desktop.get_by_role("tab", name="Review")).to_have_attribute("aria-selected", "true")
    moment.click()
    desktop.get_by_role("button", name="Try again from here").click()
    expect(desktop.locator(f"{CHOICES}[data-choice='{choice['other_action']}']")).to_be_visible()
    assert snapshot(desktop, desktop.url.rpartition("/")[2])["played"] == choice["move"]


def open_record(page, name):
    answer = page.request.post("/api/records", data=(RECORDS / f"{name}.json").read_bytes())
    page.goto(f"/table/{answer.json()['id']}")
    return page.locator("stage-results")


@pytest.mark.parametrize("ending", ["etapa-everyone-disqualified", "etapa-everyone-injured"])
def test_a_tour_with_nobody_left_has_an_empty_podium(phone, ending):
    results = open_record(phone, ending)
    expect(results.get_by_role("heading", level=2)).to_have_text("No winner")
    expect(results.get_by_text("The podium stays empty")).to_be_visible()
    expect(results.get_by_text("Out of the race")).to_be_visible()
    results.get_by_role("tab", name="Stage", exact=True).click()
    expect(results.get_by_role("table", name="Result of").locator(".tag").first).to_be_visible()


def test_a_positive_test_is_posted_with_those_it_expels(desktop, axe):
    results = open_record(desktop, "etapa-everyone-disqualified")
    expect(results.locator(".stamp.positive").first).to_have_text("Positive")
    expect(results.get_by_text("with all results cancelled")).to_be_visible()
    axe(desktop)


def test_a_series_of_classics_is_won_on_points(desktop):
    results = open_record(desktop, "aqlt-classics")
    expect(results.locator(".podium li").first).to_contain_text("pts")
    expect(results.get_by_role("table", name="Series")).to_be_visible()
    expect(results.get_by_role("tab", name="Gaps")).to_have_count(0)
