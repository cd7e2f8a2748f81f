import re

from playwright.sync_api import expect

from tests.browser.tables import MARKUP, SPRINT, new_table, skip_stages, snapshot
from tests.server.running import wait_for

TABLE_PAGE = re.compile(r"/table/[^/]+$")


def test_one_click_starts_a_quick_race(screen, axe):
    screen.goto("/")
    etapa = screen.get_by_role("region", name="Etapa")
    expect(screen.get_by_text("is unofficial")).to_be_visible()
    expect(screen.get_by_role("heading", name="Your races")).to_be_hidden()
    axe(screen)

    etapa.get_by_role("button", name="Quick race").dblclick()

    expect(screen).to_have_url(TABLE_PAGE)
    [table] = screen.request.get("/api/tables").json()
    assert (table["game"], table["status"]) == ("etapa", "racing")


def test_the_guided_race_is_one_click_away_too(desktop):
    desktop.goto("/")
    desktop.get_by_role("button", name="Learn as you ride").first.click()
    expect(desktop).to_have_url(TABLE_PAGE)
    assert snapshot(desktop, desktop.url.rsplit("/")[-1])["table"]["guided"]


def test_races_that_wait_for_this_browser_come_first(phone, axe):
    waiting = new_table(phone, stage={**SPRINT, "name": MARKUP}, order="always")
    wait_for(lambda: snapshot(phone, waiting)["turn"])
    skip_stages(phone, new_table(phone, stage=SPRINT))
    phone.goto("/")

    races = phone.locator(".home-races li")
    expect(races).to_have_count(2)
    expect(races.first).to_contain_text(MARKUP)
    expect(races.first).to_contain_text("Your move")
    expect(races.last).to_contain_text("Won by")
    axe(phone)

    phone.get_by_role("button", name="Delete Village sprint").click()
    phone.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(races).to_have_count(1)


def test_a_record_opens_as_a_replay_and_a_damaged_one_is_refused(open_page):
    page = open_page(allow=["422"])
    table = new_table(page, stage=SPRINT)
    skip_stages(page, table)
    record = page.request.get(f"/api/tables/{table}/record").body()
    page.goto("/")

    def upload(content):
        file = {"name": "race.json", "mimeType": "application/json", "buffer": content}
        page.get_by_label("Open a record").set_input_files(file)

    upload(record[:200])
    expect(page.locator(".toast.bad")).to_contain_text("JSON")
    upload(record)
    expect(page).to_have_url(re.compile(r"/replay"))


def test_a_failed_request_offers_another_try(open_page):
    page = open_page(allow=["ERR_FAILED"])
    page.goto("/")
    quick = page.get_by_role("button", name="Quick race").first
    quick.wait_for()
    page.route("**/api/tables", lambda route: route.abort(), times=1)

    quick.click()
    expect(page.get_by_text("The server does not answer")).to_be_visible()
    page.get_by_role("button", name="Try again").click()
    expect(page).to_have_url(TABLE_PAGE)


def test_a_wrong_address_leads_back_to_the_start(open_page, axe):
    page = open_page("phone", allow=["404"])
    page.goto("/nowhere")
    expect(page.get_by_role("heading", name="Off the route")).to_be_visible()
    page.goto("/table/unknown")
    expect(page.get_by_role("alert")).to_be_visible()
    axe(page)

    page.get_by_role("link", name="Back to the start").click()
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("link", name="New race").click()
    expect(page).to_have_title("New race · Maillot")
    page.go_back()
    expect(page.get_by_role("heading", name="Maillot")).to_be_visible()


def test_a_page_that_is_slow_to_load_says_so(phone):
    held = []
    phone.route("**/pages/home.js", lambda route: held.append(route))
    with phone.expect_request("**/pages/home.js"):
        phone.goto("/", wait_until="commit")
    expect(phone.get_by_text("Pumping up the tyres")).to_be_visible()
    held[0].continue_()
    expect(phone.get_by_role("heading", name="Maillot")).to_be_visible()
    expect(phone.get_by_text("Pumping up the tyres")).to_have_count(0)
