import io
import zipfile
from datetime import timedelta
from pathlib import Path

import pytest
from openpyxl import Workbook, load_workbook

from maillot import BadInput
from maillot.files.scores.book import ScoreBook
from maillot.files.scores.reader import load_sheet
from maillot.files.setups import make_setup
from maillot.printing.score_workbook import score_workbook
from tests.cli.running import run
from tests.scores.books import standings_on

RELEASE = Path(__file__).parent / "release-1.0.0"


def saved(workbook):
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()


def test_a_blank_workbook_is_filled_in_and_scored(tmp_path):
    file = tmp_path / "sheet.xlsx"
    assert (
        run(
            "score",
            file,
            "--blank",
            "--game",
            "aqlt",
            "--stage",
            "cicada",
            "--teams",
            2,
            "--option",
            "broom_wagon=on",
        ).status
        == 0
    )
    workbook = load_workbook(file)
    rows = list(workbook.active.rows)
    column = {cell.value: cell.column - 1 for row in rows if row[1].value == "bib" for cell in row}
    for order, row in enumerate(rows[-10:], 1):
        row[column["turn"]].value, row[column["order"]].value, row[column["out"]].value = (
            17.0,
            order,
            order == 1,
        )
    workbook.create_sheet("Notes", 0).append(["bib", "rider", "owes"])
    workbook.save(file)
    placings = run("score", file, "--json").json["stages"][0]["placings"]
    assert [(placing["rider"], placing["gap"]) for placing in placings[-2:]] == [(9, 0), (0, 300)]


def test_the_results_are_a_second_worksheet_and_no_name_is_a_formula(tmp_path):
    standings = run("score", RELEASE / "aqlt.csv", "-o", tmp_path / "out.xlsx", "--json").json
    sheet, results = load_workbook(tmp_path / "out.xlsx")
    for each in (sheet, results):
        cells = [cell for row in each.rows for cell in row]
        assert {(cell.data_type, cell.quotePrefix) for cell in cells if cell.value == "=Les Bleus"} == {
            ("s", True)
        }
    first, last = standings["classifications"][0]["rows"][0], standings["stages"][-1]["placings"][-1]
    assert [cell.value for cell in results[5]][2:5:2] == [
        standings["riders"][first["rider"]]["name"],
        first["value"],
    ]
    assert results.cell(results.max_row, 5).value == timedelta(seconds=last["gap"])
    assert standings_on(load_sheet((tmp_path / "out.xlsx").read_bytes(), ""))["winner"] == standings["winner"]
    assert run("score", RELEASE / "aqlt.csv", "-o", tmp_path / "out.xlsx").status == 2


def test_a_stage_too_long_for_one_cell_comes_back_whole():
    road = [{"length": 1, "terrain": "flat", "place": f"The village of number {n}"} for n in range(600)]
    book = ScoreBook(make_setup("aqlt", stages=[{"name": "Long", "road": road}], title="Long"))
    assert load_sheet(score_workbook(book), "").book.setup == book.setup


def zipped(name, content):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return file.getvalue()


def with_cells(places):
    workbook = Workbook()
    for row, column in places:
        workbook.active.cell(row, column, 1)
    return saved(workbook)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: zipped("xl/sharedStrings.xml", b" " * 21 * 2**20), "20 MB when unzipped"),
        (lambda: with_cells((row, 16_000) for row in range(1, 200)), "more than 2,000,000 cells"),
        (lambda: with_cells((row, 1) for row in range(1, 10_002)), "the most is 10,000"),
        (lambda: with_cells([]), "no header found"),
        (lambda: with_cells([(1, 1)])[:-100], "damaged"),
        (lambda: zipped("content.xml", "<a/>"), "save it as .xlsx or CSV"),
        (lambda: b"\xd0\xcf\x11\xe0" + bytes(600), "save it as .xlsx or CSV"),
    ],
)
def test_a_workbook_that_cannot_be_read_is_refused_with_the_cause(make, cause):
    with pytest.raises(BadInput, match=cause):
        load_sheet(make(), "sheet.xlsx")
