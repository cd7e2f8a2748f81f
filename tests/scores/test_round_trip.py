"""Any sheet, exported and imported in each format and language, gives the same classifications."""

from random import Random

import pytest

from maillot.files import catalogue
from maillot.files.scores.book import ScoreBook
from maillot.files.scores.entries import MARKS, Arrival, StageEntries
from maillot.files.scores.reader import load_sheet
from maillot.files.scores.writer import sheet_csv
from maillot.files.setups import make_setup
from maillot.files.stages import built_in_stage
from maillot.i18n import languages, speaking
from maillot.printing.score_workbook import score_workbook
from tests.languages import pseudo
from tests.scores.books import book_of, score_of

FORMATS = {"csv": lambda book: sheet_csv(book).encode(), "xlsx": score_workbook}
NAMES = [
    "=1+1",
    "+Ann",
    "@Bo",
    "-",
    "007",
    "1/2",
    "#N/A",
    "'x",
    'a, "b"; c',
    "TRUE",
    "Šťěpán",
    "Иван",
    "Bo",
    "Bo",
    "rider",
]
RULES = {
    "aqlt": {"timing": {"two_turns": 25}},
    "etapa": {"trial": {"throw_seconds": 3}, "time_limit": {"flat": 3}},
}


def any_book(seed):
    """A sound book of random entries, with every kind of entry that its game declares."""
    luck = Random(seed)
    game = catalogue.games()[seed % 2]
    box = catalogue.BOXES[game]
    edition, size = luck.choice(catalogue.editions(game)), luck.choice(box.team_sizes)
    stages = [built_in_stage(game, id, edition) for id in luck.choices(catalogue.stage_ids(game), k=3)]
    stages[0]["name"] = luck.choice([stages[0]["name"], "2", "=Home"])
    teams = luck.sample(["=A1", "1", "Žlutí", "# x", "a;b"], luck.choice(box.team_counts[:2]))
    book = ScoreBook(
        make_setup(
            game,
            stages=stages,
            title=luck.choice(NAMES),
            format=luck.choice(["tour", "tour", "classics"]),
            teams=[{"name": name, "riders": luck.choices(NAMES, k=size)} for name in teams],
            options={
                "edition": edition,
                **{each.name: luck.choice(each.choices) for each in box.options if each.choices},
            },
            rules=luck.choice([None, RULES[game]]),
        )
    )
    for index in range(luck.randint(2, len(book.setup["stages"]))):
        if starters := book.reckon(index).books[-1].start_order():
            book.sheets.append(StageEntries())
            fill_in(book.stage(index), starters, luck)
    return book


def fill_in(stage, starters, luck):
    entries = stage.entries
    columns = [column for column in stage.form.columns if column.key in stage.most]

    def some(most):
        return luck.sample(starters, luck.randint(0, min(most, len(starters))))

    for place, rider in enumerate(luck.sample(starters, len(starters))):
        out = "out" in stage.most and place > 0 and luck.random() < 0.25
        entries.arrivals.append(Arrival(rider=rider, round=luck.choice([1, 1, 2, 2, 3, 4, 7, 16]), out=out))
    for kind in MARKS:
        entries.orders(kind).extend(some(5) if each.is_entered else [] for each in stage.passings_of(kind))
    for column in columns:
        for arrival in entries.arrivals:
            if column.kind in ("number", "riders"):
                arrival.put(column.key, luck.randint(0, 6) if column.kind == "number" else some(2))
        if column.kind == "group":
            entries.put(column.key, [luck.randint(0, 9) for _ in stage.draws()])
        elif column.kind == "nominee":
            entries.put(
                column.key, [luck.choice(stage.setup.team(seat)) for seat in range(stage.setup.seats)]
            )
        elif column.kind == "jersey":
            entries.put(column.key, luck.choice(list(column.choices)))


def through(export, book):
    return load_sheet(export(book), "sheet").book


@pytest.mark.parametrize("export", FORMATS.values(), ids=FORMATS)
@pytest.mark.parametrize("seed", range(20))
def test_any_sheet_comes_back_with_the_same_classifications(seed, export):
    book = any_book(seed)
    back = through(export, book)
    assert back.setup == book.setup
    assert score_of(back) == score_of(book)


@pytest.fixture(scope="module")
def made_up(tmp_path_factory):
    folder = tmp_path_factory.mktemp("locales") / pseudo.CODE
    folder.mkdir()
    return pseudo.write(folder, pseudo.accented)


@pytest.mark.parametrize("export", FORMATS.values(), ids=FORMATS)
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("code", [*languages(), pseudo.CODE])
def test_a_sheet_in_any_language_comes_back_even_to_a_reader_that_lacks_it(code, seed, export, made_up):
    book = any_book(seed)
    with pseudo.installed(made_up), speaking(code):
        exported = export(book)
        assert ("[bib]" in sheet_csv(book)) == (code != "en")
    assert score_of(load_sheet(exported, "sheet").book) == score_of(book)


def wagon_book(arrivals):
    setup = make_setup(
        "aqlt",
        stages=[built_in_stage("aqlt", "cicada")],
        title="x",
        teams=2,
        riders=4,
        options={"broom_wagon": True},
    )
    return book_of(setup, [{"arrivals": arrivals}])


@pytest.mark.parametrize("export", FORMATS.values(), ids=FORMATS)
def test_riders_in_the_broom_wagon_keep_their_order(export):
    swept = [{"rider": rider, "round": round, "out": True} for rider, round in ((7, 3), (0, 1), (6, 2))]
    score = score_of(through(export, wagon_book([*swept, *({"rider": rider} for rider in range(1, 6))])))
    assert [score["riders"][row["rider"]]["bib"] for row in score["stages"][0]["placings"]][5:] == [14, 1, 13]


@pytest.mark.parametrize("export", FORMATS.values(), ids=FORMATS)
def test_a_round_that_was_rubbed_out_stays_missing(export):
    back = through(export, wagon_book([{"rider": 1, "round": 4}, {"rider": 0, "round": None}]))
    assert {arrival.rider: arrival.round for arrival in back.sheets[0].arrivals} == {0: None, 1: 4}
