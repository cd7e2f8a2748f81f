"""A whole race at once."""

import gzip
import io
import zipfile

import pytest

import maillot
from maillot.files import limits
from maillot.files.errors import BadInput
from maillot.files.tours import read_tour
from maillot.routes.bundle import RouteFile, bundle_of
from maillot.routes.race import make_race, race_files, try_surveys
from tests.cli.running import run
from tests.routes.roads import Sign, csv, gpx, road, tcx


def flat(km, name=""):
    return gpx(road([(km, 0)], step=1000), name=name)


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, member in files.items():
            archive.writestr(name, member)
    return content.getvalue()


def race_of(files, game="etapa"):
    files, refused, notes = race_files(bundle_of(RouteFile(*file) for file in files.items()))
    return make_race([*refused, *(each for file in files for each in try_surveys(file))], notes, game)


@pytest.mark.parametrize(
    "names",
    [
        ["prologue.gpx", "1.gpx", "2a.gpx", "2b.gpx", "10.gpx"],
        ["Stage 1.gpx", "stage_02.gpx", "Étape 3.gpx", "final stage 10.gpx"],
        ["2026-07-04 Barcelona.gpx", "2026-07-10 Aval.gpx"],
        ["week 1/stage 2.gpx", "week 2/stage 1.gpx"],
    ],
)
def test_stages_come_in_natural_order(names):
    files = {name: flat(100 + index) for index, name in enumerate(names)}
    assert race_of(dict(reversed(files.items()))).sources == names


def test_time_trials_are_known_by_name_or_by_length():
    files = {
        "1.gpx": flat(180),
        "2.gpx": flat(26),
        "3 clm.gpx": flat(75),
        "4.gpx": flat(65),
        "5 Scott.gpx": flat(99),
    }
    files["6.gpx"] = flat(160)
    assert [stage["kind"] == "trial" for stage in race_of(files).tour["stages"]] == [0, 1, 1, 0, 0, 0]
    assert "no time trials" in race_of(files, "aqlt").stages[1].notes[0]


def test_a_week_of_short_rides_has_no_time_trial():
    race = race_of({f"{km}.gpx": flat(km) for km in (30, 40, 55)})
    assert {stage["kind"] for stage in race.tour["stages"]} == {"flat"}


def test_bad_files_are_named_and_lose_none_of_the_rest():
    members = {
        "1.gpx": flat(100),
        "2.gpx": b"<html>",
        "3.gpx.gz": gzip.compress(flat(120)),
        "4.zip": b"PK\x03\x04",
    }
    members |= {
        "5.zip": zipped({"ride.gpx": flat(130)}),
        "6.gpx": flat(1),
        "map.pdf": b"%PDF",
        "__MACOSX/._1.gpx": b"\0",
    }
    race = race_of({"Tour_of_Aval.zip": zipped(members)})
    assert (race.tour["name"], [stage.km for stage in race.stages]) == ("Tour of Aval", [100, 120, 130])
    assert sorted(error.source[-5:] for error in race.refused) == ["2.gpx", "4.zip", "6.gpx"]
    assert race.notes == ["Not routes, and left out: map.pdf."]


def test_a_stage_given_twice_or_in_two_formats_is_ridden_once():
    col = road([(20, 0), (5, 7), (5, -7)], step=500)
    named = tcx(col, signs=[Sign(25, "Col Vert", "summit")])
    race = race_of({"1.gpx": flat(40), "1 (copy).gpx": flat(40), "2.csv": csv(col), "2.tcx": named})
    assert race.sources == ["1.gpx", "2.tcx"]
    assert len(race.notes) == 2


def test_routes_that_share_a_name_take_their_files_names():
    race = race_of(
        {"aval-1.gpx": flat(100, "Track"), "aval-2.gpx": flat(110, "Track"), "aval-3.gpx": flat(90, "Amont")}
    )
    assert [stage["name"] for stage in race.tour["stages"]] == ["Aval 1", "Aval 2", "Amont"]
    assert race.tour["name"] == "Aval"


@pytest.mark.parametrize("pack", [bytes, gzip.compress, lambda content: zipped({"a.gpx": content})])
def test_the_size_limit_is_on_all_that_is_unzipped(pack):
    third = pack(b" " * (limits.FILE_BYTES // 3 + 1))
    with pytest.raises(BadInput, match="limit of 50 MB, unzipped and all told"):
        race_of({"race.zip": zipped({f"{number}.gpx": third for number in range(3)})})


def test_too_many_stages_are_refused_before_any_is_read():
    with pytest.raises(BadInput, match="100 stages at most, and here are 101 files"):
        race_of({f"{number}.gpx": bytes([number + 1]) for number in range(101)})


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "Giro").mkdir()
    for name, content in {"stage 1.gpx": flat(40), "stage 2.gpx": b"", "stage 10 ITT.gpx": flat(4)}.items():
        (tmp_path / "Giro" / name).write_bytes(content)
    return tmp_path / "Giro"


def test_a_folder_becomes_a_tour_that_can_be_raced(folder, tmp_path):
    result = run("stage", "import", folder, "--game", "etapa", "-o", tmp_path / "giro.toml")
    assert result.status == 0
    assert "stage 2.gpx: the file is empty" in result.err
    game, bot = maillot.new_game("etapa", tour=tmp_path / "giro.toml", seed=1), maillot.bot("amateur", seed=1)
    while not game.is_over:
        game.play(bot.decide(game))
    assert [stage["name"] for stage in game.standings()["stages"]] == ["Stage 1", "Stage 10 ITT"]


def test_a_tours_stages_can_have_files_of_their_own_to_edit_and_print(folder, tmp_path):
    stages, tour = tmp_path / "stages", tmp_path / "giro.toml"
    assert (
        run("stage", "import", *folder.iterdir(), "--game", "etapa", "-o", tour, "--stages", stages).status
        == 0
    )
    first = stages / "01-stage-1.toml"
    first.write_text(first.read_text().replace("Stage 1", "Edited"))
    assert read_tour(tour)["stages"][0]["name"] == "Edited"
    assert run("stage", "print", first, "-o", tmp_path / "first.html").status == 0


def test_with_no_good_file_nothing_is_written(folder, tmp_path):
    result = run(
        "stage", "import", folder / "stage 2.gpx", folder / "x.gpx", "--game", "etapa", "-o", tmp_path / "t"
    )
    assert (result.status, (tmp_path / "t").exists()) == (2, False)
    assert "x.gpx: there is no such file" in result.err


def test_stages_in_folders_of_their_own_are_named_after_them():
    race = race_of({"Stage 2 TT/route.gpx": flat(101), "Stage 1/route.gpx": flat(100)})
    assert [(each["name"], each["kind"]) for each in race.tour["stages"]] == [
        ("Stage 1", "flat"),
        ("Stage 2 TT", "trial"),
    ]


def test_one_file_with_a_track_for_each_stage_is_a_race():
    roads = [road([(km, 0)], step=1000) for km in (120, 100, 8)]
    overview = gpx(*roads)
    for title in ("Étape 2: Aval / Amont", "Étape 1", "Prologue"):
        overview = overview.replace(b"Test road", title.encode(), 1)
    race = race_of({"Ronde.gpx": overview})
    assert race.tour["name"] == "Ronde"
    assert [(each.stage["name"], each.km, each.stage["kind"]) for each in race.stages] == [
        ("Prologue", 8, "trial"),
        ("Étape 1", 100, "flat"),
        ("Étape 2: Aval / Amont", 120, "flat"),
    ]


def test_a_stage_does_not_repeat_the_name_of_its_race():
    race = race_of({"giro26-stage-1-aval.gpx": flat(100), "giro26-stage-2-pont-vieux.gpx": flat(110)})
    names = [race.tour["name"], *(stage["name"] for stage in race.tour["stages"])]
    assert names == ["Giro26", "Stage 1 Aval", "Stage 2 Pont Vieux"]
