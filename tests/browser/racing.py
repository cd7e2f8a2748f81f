"""Opening a race and riding it, as a player would."""

from playwright.sync_api import expect

from tests.browser.tables import new_table, send, snapshot
from tests.server.running import wait_for

CHOICES = "button.race-choice"
RESULTS = "stage-results"
TWO_TEAMS = [{"player": "human"}, {"player": "amateur"}]


def short_stage(game, length=24, **more):
    return {"game": game, "name": "Round the Block", "road": [{"length": length, "terrain": "flat"}], **more}


def two_days(length):
    return {"game": "aqlt", "name": "Two Days", "stages": [short_stage("aqlt", length)] * 2}


def open_race(page, game, **request):
    """Makes a table for this browser, goes to it, and returns its id."""
    table = new_table(page, game, **request)
    page.goto(f"/table/{table}")
    return table


def is_asked(page):
    """Waits for a decision, or for the results of the stage."""
    page.wait_for_selector(f"{CHOICES}:visible, {RESULTS}:visible")
    return page.locator(RESULTS).count() == 0


def click_first(page):
    page.locator(CHOICES).first.click()


def is_on_screen(page, locator):
    box, size = locator.bounding_box(), page.viewport_size
    right, bottom = box["x"] + box["width"], box["y"] + box["height"]
    return min(box["x"], box["y"]) >= 0 and right <= size["width"] and bottom <= size["height"]


def answer_until(page, table, wanted):
    """Rides through the API, never on a wheel and with no card, up to a snapshot that is `wanted`."""
    while True:
        now = wait_for(
            lambda: (it := snapshot(page, table)) and (it["turn"] or it["table"]["status"] == "over") and it
        )
        assert now["turn"], "the race ended first"
        if wanted(now):
            return now
        plain = [choice for choice in now["turn"]["choices"] if not choice["cost"]]
        send(page, f"tables/{table}/moves", turn=now["turn"]["id"], action=plain[-1]["id"])


def ride_stage(page, choose=click_first):
    """Answers every prompt up to the results, and returns how many there were."""
    prompts = 0
    while is_asked(page):
        choose(page)
        prompts += 1
    return prompts


def ride_until(page, selector):
    """Takes the last choice, which is never a wheel, until the page shows `selector`."""
    while is_asked(page) and page.locator(selector).count() == 0:
        page.locator(f"{CHOICES}:not([data-choice='slow'])").last.click()
    expect(page.locator(selector).first).to_be_visible()


def moment(page, table, move):
    return page.request.get(f"/api/tables/{table}/moments/{move}").json()


def spaces_on_board(page):
    riders = page.locator(".board-rider").evaluate_all("riders => riders.map(({dataset}) => ({...dataset}))")
    return {int(rider["rider"]): int(rider["space"]) for rider in riders}
