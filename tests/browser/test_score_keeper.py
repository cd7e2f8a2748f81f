"""Keeping score for a game on a real table."""

from pathlib import Path

from playwright.sync_api import expect

from tests.cli.running import run

SAMPLES = Path(__file__).parents[1] / "fixtures" / "formats" / "v1"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def tap(page, *riders):
    for rider in riders:
        page.locator(f".score-entry [data-rider='{rider}']").click()


def choose(page, group, value):
    page.get_by_role("group", name=group, exact=True).get_by_role("radio", name=value, exact=True).check()


def test_a_stage_is_tapped_in_survives_a_reload_and_is_exported(phone, axe, tmp_path):
    phone.goto("/score")
    choose(phone, "Teams", "2")
    choose(phone, "Riders in a team", "4")
    axe(phone)
    press(phone, "Keep score")
    tap(phone, 4, 1, 0, 0, 2)
    expect(phone.locator("[data-rider='2']")).to_contain_text("3rd")
    phone.locator(".score-steps button").last.click()
    tap(phone, 0, 4, 1, 7)
    press(phone, "Undo")
    press(phone, "Next turn")
    press(phone, "Next turn")
    tap(phone, 5, 2)
    phone.reload()
    expect(phone.get_by_text("3 riders still on the road.")).to_be_visible()
    tap(phone, 6, 3, 7)
    expect(phone.get_by_text("give its corner seconds")).to_be_visible()
    axe(phone)
    phone.get_by_role("textbox", name="Corner seconds").fill("2")
    press(phone, "Score the stage")
    expect(phone.get_by_text("+42″").first).to_be_visible()
    axe(phone)

    with phone.expect_download() as download:
        press(phone, "Export the sheet")
    download.value.save_as(tmp_path / "sheet.csv")
    stage = run("score", tmp_path / "sheet.csv", "--json").json["stages"][0]
    assert [(row["rider"], row["gap"]) for row in stage["placings"]][2:4] == [(1, 0), (5, 42)]
    assert stage["summits"][0]["riders"] == [4, 1, 2]

    press(phone, "Next stage")
    expect(phone.get_by_role("combobox", name="Stage")).to_have_value("1")


def test_an_imported_sheet_is_corrected_and_a_bad_one_loses_nothing(open_page, axe):
    page = open_page("desktop", allow=["422"])
    sheet = (SAMPLES / "score-etapa.csv").read_text(encoding="utf-8").replace("stage.toml", "kemmel")
    sheet = "\n".join(
        line.rsplit(",", 3)[0] if line[0] in "s1" and line.count(",") > 9 else line
        for line in sheet.splitlines()
    )

    def upload(text):
        file = {"name": "sheet.csv", "mimeType": "text/csv", "buffer": text.encode("cp1252")}
        page.get_by_label("Import a sheet").set_input_files(file)

    page.goto("/score")
    upload(sheet)
    expect(page.locator(".doping")).to_contain_text("Positive")
    upload(sheet.replace(",25,", ",late,"))
    expect(page.get_by_role("dialog")).to_contain_text(
        'line 11, round: expected a whole number, found "late"'
    )
    press(page, "Close")

    press(page, "Correct")
    page.get_by_role("textbox", name="Round, Gaétan").fill("11")
    press(page, "Mishap in the zone, Céleste")
    page.get_by_role("dialog").locator("[data-rider='0']").click()
    axe(page)
    press(page, "Done")
    press(page, "Score the stage")
    expect(page.locator(".doping")).to_contain_text("Negative")
    expect(page.get_by_role("row", name="Céleste").first).to_contain_text("Time protected")
