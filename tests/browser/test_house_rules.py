"""Editing a rule set in the browser."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from maillot.files.rulesets import read_rules
from tests.browser.tables import press

SAMPLES = Path(__file__).parents[1] / "fixtures" / "formats" / "v1"
TWO_TURNS = "Seconds for two turns of delay"


def saved(page):
    """Each rule set in the library by its name, with the seconds that it gives for two turns."""
    items = page.evaluate("import('/lib/library.js').then((library) => library.libraryItems('rules'))")
    return {item["name"]: item["data"]["timing"]["two_turns"] for item in items}


def save_one(page):
    page.goto("/house-rules")
    page.get_by_label("Name", exact=True).fill("Ours")
    page.get_by_label(TWO_TURNS).fill("400")
    press(page, "Save")
    expect(page.get_by_role("button", name="Open Ours")).to_be_visible()


def test_a_deck_is_edited_mended_exported_and_played(desktop, axe):
    desktop.goto("/house-rules")
    text = desktop.get_by_label("As a file")
    press(desktop, "Add a row to Movement deck")
    flat = desktop.get_by_label("Movement deck, row 12, Flat")
    flat.fill("99")
    expect(flat).to_have_accessible_description("Movement deck, row 12, Flat: 99 is not between 0 and 20")
    axe(desktop)
    desktop.reload()
    expect(flat).to_have_value("99")
    desktop.get_by_role("link", name="Movement deck, row 12, Flat").click()
    expect(flat).to_be_focused()
    flat.fill("9")
    expect(desktop.get_by_text("Ready to race")).to_be_visible()
    assert "flat = 9" in text.input_value()

    with desktop.expect_download() as download:
        press(desktop, "Export")
    assert "trumps" not in download.value.path().read_text(encoding="utf-8")
    assert read_rules(download.value.path())["deck"][11]["flat"] == 9

    desktop.get_by_label("Name", exact=True).fill("<b>Fast</b>")
    press(desktop, "Play")
    expect(desktop.get_by_label("Rule set").locator(":checked")).to_have_text("<b>Fast</b>")
    with desktop.expect_response("**/api/tables") as opened:
        press(desktop, "Start the race")
    record = desktop.request.get(f"/api/tables/{opened.value.json()['id']}/record").json()
    assert record["setup"]["rules"]["deck"][11]["flat"] == 9


def test_the_text_leads_the_form_and_a_file_can_be_imported(phone, axe):
    phone.goto("/house-rules?game=etapa")
    text = phone.get_by_label("As a file")
    text.fill("[terrain.flat]\nmvoe = 3")
    expect(phone.locator(".rule-status")).to_contain_text(
        'Line 2, terrain.flat.mvoe: unknown key "mvoe" (did you mean "move"?)'
    )
    text.fill("[terrain.flat]\nmove = 3")
    expect(phone.get_by_label("Terrain, Flat, Die plus")).to_have_value("3")
    axe(phone)
    press(phone, "Restore the default for Terrain")
    expect(text).to_have_value('game = "etapa"\nedition = 2\n')

    phone.get_by_role("radio", name="A Qui Le Tour?").check()
    expect(phone.get_by_role("heading", name="Movement deck")).to_be_visible()
    phone.get_by_label("Import").set_input_files(SAMPLES / "rules.toml")
    expect(phone.get_by_label("Trumps, row 1, Name")).to_have_value("Échappée")
    press(phone, "Save")
    expect(phone.get_by_role("button", name="Open rules")).to_be_visible()


def test_the_rules_are_simulated_against_the_default(desktop, axe):
    def shorten(route):
        assert route.request.post_data_json["rules"]["timing"] == {"two_turns": 400}
        assert route.request.post_data_json["options"] == {"broom_wagon": True}
        route.continue_(post_data={**route.request.post_data_json, "races": 4})

    desktop.route("**/compare", shorten)
    desktop.goto("/house-rules")
    desktop.get_by_label(TWO_TURNS).fill("400")
    press(desktop, "Simulate")
    desktop.get_by_text("Options", exact=True).click()
    desktop.get_by_role("dialog").get_by_label("Broom wagon").check()
    press(desktop, "Ride the races")
    expect(desktop.get_by_role("row", name="Wins from seat 4")).to_contain_text("%")
    expect(desktop.get_by_role("row", name="Bunch finish")).to_contain_text("%")
    expect(desktop.get_by_role("columnheader", name="Edition 2")).to_be_visible()
    axe(desktop)


@pytest.mark.parametrize("button", ["Play", "Save"])
def test_a_renamed_rule_set_is_kept_beside_the_original(desktop, button):
    save_one(desktop)
    desktop.get_by_label("Name", exact=True).fill("Theirs")
    desktop.get_by_label(TWO_TURNS).fill("500")
    press(desktop, button)
    expect(desktop.locator(".rule-shelf, .setup-tags")).to_contain_text("Theirs")
    assert saved(desktop) == {"Ours": 400, "Theirs": 500}


@pytest.mark.parametrize(
    ("answer", "kept"), [("Keep both", {"Ours": 400, "Ours (2)": 500}), ("Replace them", {"Ours": 500})]
)
def test_playing_changed_rules_asks_before_it_replaces_them(desktop, answer, kept):
    save_one(desktop)
    desktop.get_by_label(TWO_TURNS).fill("500")
    press(desktop, "Play")
    press(desktop, answer)
    desktop.wait_for_url("**/new?*")
    assert saved(desktop) == kept


def test_the_form_cannot_wipe_out_text_that_has_a_fault(desktop):
    desktop.goto("/house-rules")
    text, seconds = desktop.get_by_label("As a file"), desktop.locator("[data-place='timing.two_turns']")
    typed = "[timing]\ntwo_turns = 400\n[moving]\nraech = 1"
    text.fill(typed)
    expect(desktop.get_by_text("The form waits")).to_be_visible()
    seconds.click(force=True)
    desktop.keyboard.press("5")
    desktop.reload()
    expect(text).to_have_value(typed)

    press(desktop, "Go back to the last sound rules")
    expect(desktop.get_by_text("These are the default rules.")).to_be_visible()
    press(desktop, "Undo")
    expect(text).to_have_value(typed)


def test_the_text_cannot_wipe_out_a_form_that_has_a_fault(desktop):
    desktop.goto("/house-rules")
    desktop.get_by_label("Movement deck, row 1, Flat").fill("99")
    expect(desktop.get_by_text("The file waits")).to_be_visible()
    expect(desktop.get_by_label("As a file")).not_to_be_editable()


@pytest.mark.parametrize("button", ["Restore the default for Movement deck", "Remove Movement deck, row 1"])
def test_what_a_click_takes_away_can_be_undone(desktop, button):
    desktop.goto("/house-rules")
    flat = desktop.get_by_label("Movement deck, row 1, Flat")
    flat.fill("17")
    press(desktop, button)
    expect(flat).not_to_have_value("17")
    press(desktop, "Undo")
    expect(flat).to_have_value("17")


def test_an_empty_file_is_refused_and_the_draft_stays(open_page):
    page = open_page(allow=["422"])
    save_one(page)
    page.get_by_label("Import").set_input_files({"name": "none.toml", "mimeType": "", "buffer": b""})
    expect(page.locator(".toast")).to_contain_text("the file is empty")
    expect(page.get_by_label(TWO_TURNS)).to_have_value("400")


@pytest.mark.parametrize("game", ["aqlt", "etapa"])
def test_no_column_is_clipped_on_a_laptop(open_page, game):
    page = open_page(viewport={"width": 1280, "height": 800})
    page.goto(f"/house-rules?game={game}")
    tables = page.locator(".rule-form .scroll-x")
    tables.first.wait_for()
    assert set(tables.evaluate_all("all => all.map((box) => box.scrollWidth - box.clientWidth)")) == {0}
