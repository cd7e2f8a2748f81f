"""Editing a rule set in the browser."""

from pathlib import Path

from playwright.sync_api import expect

from maillot.files.rulesets import read_rules

SAMPLES = Path(__file__).parents[1] / "fixtures" / "formats" / "v1"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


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
    expect(text).to_have_value('game = "etapa"\n')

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
    desktop.get_by_label("Seconds for two turns of delay").fill("400")
    press(desktop, "Simulate")
    desktop.get_by_text("Options", exact=True).click()
    desktop.get_by_role("dialog").get_by_label("Broom wagon").check()
    press(desktop, "Ride the races")
    expect(desktop.get_by_role("row", name="Wins from seat 4")).to_contain_text("%")
    axe(desktop)
