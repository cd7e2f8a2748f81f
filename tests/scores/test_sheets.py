from pathlib import Path

import pytest

from maillot import BadInput
from maillot.files import notices
from maillot.files.catalogue import default_rules
from maillot.files.scores.book import ScoreBook
from maillot.files.scores.reader import Given, parse_sheet
from maillot.files.scores.writer import sheet_csv
from maillot.files.setups import find_setup
from tests.cli.running import run
from tests.scores.books import played_book, standings_on, watched_etapa_book

SAMPLES = Path(__file__).parents[1] / "fixtures" / "formats" / "v1"

# The published example: turns 0, 2, 3, 6 and 7 of a mountain stage, with cards 2, 5, 3 and 7.
TYPED = """\
stage,rider,team,turn,corner,summit 1
alps,Amélie,Bleus,17,,2
,Émile,Rouges,17,,1
,Benoît,Bleus,19,,3
,Gaétan,Rouges,19,2,
,Fanny,Rouges,20,5,
,Céleste,Bleus,23,3,
,Hélène,Rouges,24,7,
,Désiré,Bleus,24,7,
"""
TRIAL = [(1, 9, 1), (2, 9, 5), (3, 11, 2), (11, 10, 1), (12, 9, 1), (13, 11, 1)]


def scored(text, **given):
    return standings_on(parse_sheet(text, "sheet.csv", Given(**{"game": "aqlt", **given})))


def test_the_published_example_to_the_second():
    placings = scored(TYPED)["stages"][0]["placings"]
    assert [placing["gap"] for placing in placings] == [0, 0, 42, 42, 47, 130, 137, 137]
    assert [placing["rider"] for placing in placings] == [0, 4, 1, 5, 6, 2, 7, 3]


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.replace(",", ";").replace(";19;", ";19,0;").replace("\n", "\r\n"),
        lambda text: text.replace(",", " \t "),
        lambda text: "Sunday, at the club\n\nA second title\n" + text.replace("\n", "\n,,,\n\n"),
        lambda text: text.replace("stage,rider,team,turn", " STAGE ,Name,Team,Round").replace("alps", "Alps"),
        lambda text: (
            text.replace("summit 1", "Summit 1 (Galibier),Notes") + "# fin\n" + text.split()[0] + " 1,notes"
        ),
        lambda text: text.replace(
            "stage,rider,team,turn,corner,summit 1", "Étape,Coureur,Équipe,Tour,Secondes,Col 1"
        ),
        lambda text: text.replace(
            "stage,rider,team,turn,corner,summit 1", "Etapa,Jezdec,Tým,Kolo,Sekundy,Vrchol 1"
        ),
        lambda text: "".join(f'"{line}";;\n' for line in ["# one cell; two", *text.splitlines()]),
        lambda text: "".join(f'"{line.replace(",", ";")}"\n' for line in text.splitlines()),
        lambda text: text.replace("alps", "AL-PS"),
        lambda text: "Stages: alps\n" + text.replace("alps", "Stage 1"),
    ],
)
def test_a_sheet_reads_the_same_however_it_is_saved(resave):
    assert scored(resave(TYPED)) == scored(TYPED)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Fanny,Rouges,20", "Fanny,Rouges,2O", 'line 6, turn: expected a whole number, found "2O"'),
        ("Fanny,Rouges,20", "Fanny,Rouges,2.000", "line 6, turn: .* could be thousands or decimals"),
        ("Fanny,Rouges,20,5", "Fanny,Rouges,,5", "line 6, turn: missing"),
        ("Fanny,Rouges,20,5", "Fanny,Rouges,,", "stage 1, from line 2: no arrival for Fanny"),
        ("Fanny,Rouges,20,5", "Fanny,Rouges,20,", "line 6, stage 1: the group of Fanny draws a card"),
        ("Bleus,24,7", "Bleus,24,8", "line 9, corner: .* already given as 7"),
        ("Bleus,17,,2", "Bleus,17,4,2", "line 2, corner: he draws no card"),
        ("Bleus,17,,2", "Bleus,17,,1", "line 3, summit 1: place 1 is given twice"),
        ("Bleus,17,,2", "Bleus,17,,10", "nobody has place 2; give places, not points"),
        ("Bleus,17,,2", "Bleus,17,,2,9", "line 2, column 7: .* under no heading"),
        ("summit 1", "summit 9", "has no summit 9"),
        ("corner", "corer", 'line 1, column 5: .*did you mean "corner"'),
        ("corner", "cards", "unknown A Qui Le Tour. column"),
        ("alps", "alsp", 'line 2: .*did you mean "alps"'),
        (",Fanny", "#REF!,Fanny", "line 6"),
        ("Fanny,Rouges", "Fanny,", 'line 6, rider: "Fanny" is new'),
        ("Fanny,Rouges", "Fanny,Roges", "Roges has Fanny"),
        ("stage,", "timng,prose\nstage,", 'line 1: .*did you mean "timing"'),
        ("stage,", "timing,poetry\nstage,", "line 1: .*choose example or prose"),
        ("stage,", "game,etapa\nstage,", "line 1: this sheet is for Etapa"),
        ("stage,", "edition,9\nstage,", "line 1: .*no edition"),
        ("stage,", "version,2\nstage,", "line 1: .*upgrade Maillot"),
        ("stage,", "rules,mine.toml\nstage,", "line 1: .*only the command line"),
        pytest.param("stage,", "title\n" * 10_000 + "stage,", "the most is 10,000", id="too long"),
        ("stage,rider,team,turn", "a,b,c,d", "no header found"),
    ],
)
def test_a_slip_is_told_with_its_line(old, new, message):
    with pytest.raises(BadInput, match=message):
        scored(TYPED.replace(old, new))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Rouges,17,2", "Rouges,17,", "line 7, order: he is level with the rider on line 11"),
        ("Rouges,20,5", "Rouges,20,8", "order: the rider on line 12 is placed behind him"),
        ("1,13,Gaétan", "1,12,Gaétan", 'bib 12 is "Fanny" further up'),
        ("1,13,Gaétan", "1,19,Gaétan", "there is no bib 19"),
        ("broom_wagon,yes", "broom_wagon,no", "broom_wagon is off"),
        ("1,14,", "2,14,", "there is no stage 2"),
    ],
)
def test_bibs_and_order_must_agree(old, new, message):
    with pytest.raises(BadInput, match=message):
        scored((SAMPLES / "score-aqlt.csv").read_text(encoding="utf-8").replace(old, new))


@pytest.mark.parametrize(
    "race",
    [
        {"options": {"broom_wagon": True}},
        {"options": {"broom_wagon": True, "edition": 2}},
        {"options": {"timing": "prose"}, "teams": 2, "riders": 6},
        {"tour": "classics", "teams": ["=SUM(A1)", 'Na; "Bu", Co'], "rules": {"timing": {"two_turns": 25}}},
    ],
)
def test_a_sheet_of_a_played_tour_gives_that_tour_s_standings(race):
    book, standings = played_book(**race)
    text = sheet_csv(book)
    sheet = parse_sheet(text, "sheet.csv")
    assert sheet.book.setup == book.setup
    assert standings == standings_on(sheet)
    assert ",=" not in text


@pytest.mark.parametrize(
    "race",
    [
        {"tour": "week"},
        {"tour": "week", "options": {"edition": 2}},
        {"tour": "week", "options": {"level": "advanced", "weather": True, "worlds": True}},
        {"tour": "classics", "teams": 3},
    ],
)
def test_a_sheet_of_a_played_etapa_tour_gives_that_tour_s_standings(race):
    book, standings = watched_etapa_book(1, **race)
    assert standings == standings_on(parse_sheet(sheet_csv(book), "sheet.csv"))


@pytest.mark.parametrize(
    "race", [{"tour": "grand", "options": {"worlds": True}}, {"tour": SAMPLES / "tour.toml"}]
)
def test_a_blank_sheet_holds_its_whole_set_up(race):
    blank = ScoreBook(find_setup("etapa", **race))
    assert parse_sheet(sheet_csv(blank), "sheet.csv").book == blank


def test_etapa_entries_survive_writing():
    text = (SAMPLES / "score-etapa.csv").read_text(encoding="utf-8")
    book = parse_sheet(text, "sheet.csv", folder=SAMPLES).book
    assert parse_sheet(sheet_csv(book), "sheet.csv").book == book


def test_a_time_trial_is_scored_from_throws_and_needs_no_order():
    rows = [f"annecy,{bib},{throws},,{beyond}" for bib, throws, beyond in TRIAL]
    placings = scored("\n".join(["stage,bib,throws,order,beyond", *rows]), game="etapa")["stages"][0][
        "placings"
    ]
    assert [placing["gap"] for placing in placings] == [0, 4, 4, 24, 43, 44]


def test_a_rider_who_has_left_cannot_finish_the_next_stage():
    text = (SAMPLES / "score-etapa.csv").read_text(encoding="utf-8")
    text += "".join(f"2,{bib},,,9,{order},1\n" for order, bib in enumerate([1, 2, 3, 12, 13], 1))
    with pytest.raises(BadInput, match=r"line 16, stage 2: Gaétan .* did not start"):
        parse_sheet(text, "sheet.csv", folder=SAMPLES).score()


def test_the_command_writes_a_blank_sheet_and_never_over_another(tmp_path):
    file = tmp_path / "sheet.csv"
    assert run("score", file, "--blank", "--game", "etapa", "--teams", 2).status == 0
    assert run("score", file, "--game", "etapa", "--json").json["stages"] == []
    again = run("score", file, "--blank", "--game", "aqlt")
    assert (again.status, "exists" in again.err) == (2, True)
    assert "game,etapa" in file.read_text(encoding="utf-8")


def test_the_command_prints_the_limit_the_doping_control_and_the_jerseys():
    printed = run("score", SAMPLES / "score-etapa.csv").out
    for words in ("Time limit: +12:00", "outside limit", "positive: Émile", "Jerseys for the next stage"):
        assert words in printed


def test_flags_stand_in_for_the_head_and_omissions_are_told(tmp_path):
    file = tmp_path / "sheet.csv"
    text = TYPED.replace("alps", "1")
    file.write_text(text.replace(",2,", ",,").replace(",3,", ",,"), encoding="cp1252")
    result = run("score", file, "--game", "aqlt", "--stage", "alps", "--option", "timing=prose", "--json")
    assert [placing["gap"] for placing in result.json["stages"][0]["placings"]][2:] == [
        40,
        40,
        45,
        120,
        127,
        127,
    ]
    assert "but 3 are entered" in result.err


@pytest.mark.parametrize("name", ["czech-1250", "czech-flags", "in-one-column"])
def test_a_sheet_from_a_czech_spreadsheet(name):
    result = run("score", Path(__file__).parent / "samples" / f"sheet-{name}.csv", "--json")
    riders, [stage] = result.json["riders"], result.json["stages"]
    assert (riders[4]["name"], result.json["teams"][1]) == ("Jiří", "Červení")
    assert [riders[each["rider"]]["name"] for each in stage["placings"] if each["late"] is None] == ["Dan"]
    assert ("Windows-1250" in result.err) == (name == "czech-1250")


def test_a_slip_in_a_sheet_of_one_column_keeps_its_line():
    lines = ["", "", *TYPED.replace("Fanny,Rouges,20", "Fanny,Rouges,late").splitlines()]
    with pytest.raises(BadInput, match="line 8, turn"):
        scored("".join(f'"{line}"\n' for line in lines))


def test_a_row_that_looks_like_a_setting_is_not_dropped_in_silence():
    with notices.collected() as found:
        scored("wagon,on\n" + TYPED)
    assert [notice.place for notice in found] == ["line 1"]


def test_a_sheet_is_of_the_first_edition_unless_it_names_another():
    """Only the first edition caps a finisher's loss at the broom wagon's."""
    late = "broom_wagon,yes\n" + TYPED.replace(",24,", ",60,")
    assert scored(late)["stages"][0]["placings"][-1]["gap"] == 300
    assert scored("edition,2\n" + late)["stages"][0]["placings"][-1]["gap"] > 300
    assert scored(late, options=("edition=2",)) == scored("edition,2\n" + late)
    with pytest.raises(BadInput, match=r"line 2: .*edition 1, but"):
        scored("edition,2\nrules,{ edition = 1 }\n" + TYPED)


@pytest.mark.parametrize(
    ("head", "stage", "gap"),
    [
        ("edition,1", "queen", 60),
        ("edition,2", "plains", 60),
        ("edition,2", "queen", 60 + default_rules("etapa", 2)["timing"]["mountain_seconds"]),
        ('rules,"{ timing = { mountain_seconds = 15 } }"', "queen", 75),
    ],
)
def test_a_round_costs_what_the_rules_in_play_say(head, stage, gap):
    rows = "".join(f"{stage},{bib},{30 + (bib == 13)},1\n" for bib in (1, 2, 3, 11, 12, 13))
    placings = scored(f"{head}\nstage,bib,round,beyond\n{rows}", game="etapa")["stages"][0]["placings"]
    assert [placing["gap"] for placing in placings] == [0, 0, 0, 0, 0, gap]
