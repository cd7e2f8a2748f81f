import pytest

from maillot import BadInput, InputWarning
from maillot.files import catalogue
from maillot.files.stages import check_stage, find_stage, parse_stage, stage_toml
from maillot.files.tours import check_tour, find_tour, parse_tour, tour_toml

STAGE = {
    "game": "etapa",
    "name": "Hell of the Hills",
    "road": [
        {"length": 60, "terrain": "flat", "sprint": "Oudenaarde"},
        {"length": 2, "terrain": "extra", "width": 2, "summit": "Koppenberg", "cobbles": True},
    ],
}


def faults(stage):
    with pytest.raises(BadInput) as refusal:
        check_stage(stage, "stage")
    return dict(refusal.value.faults)


def test_letter_case_stray_spaces_and_numbers_as_text_read_the_same():
    typed = """My first stage
    GAME = " Etapa "
    Name = "Hell  of the Hills "
    [[Road]]
    Length = "60"
    Terrain = "FLAT"
    sprint = "Oudenaarde"
    cobbles = False
    [[Road]]
    length = 2,0
    terrain = “Ultra”
    cobbles = "yes"
    width = 2.0
    summit = "Koppenberg"
    place = ""
    """
    with pytest.warns(InputWarning, match='line 1: "My first stage" was taken for a title'):
        assert parse_stage(typed, "stage.toml") == STAGE


def test_every_fault_is_listed_at_once_with_its_line():
    typed = """game = "etapa"
    name = "Faults"
    road = [
      { lenght = 20, terrain = "flat", summit = "Nowhere" },
      { length = 5, terrain = "hard", width = 9 },
    ]
    """
    with pytest.raises(BadInput) as refusal:
        parse_stage(typed, "stage.toml")
    heading, *lines = str(refusal.value).splitlines()
    assert heading == "stage.toml: 3 faults"
    assert lines[0].startswith('  line 4, road[0].lenght: unknown key "lenght" (did you mean "length"?)')
    assert lines[1] == "  line 5, road[1].width: expected a number from 1 to 4, found 9"
    assert lines[2].startswith("  line 4, road[0].summit: ")


def test_a_fault_in_a_table_of_its_own_has_its_line():
    typed = 'game = "aqlt"\nname = "X"\n[[road]]\nlength = 9\nterrain = "flat"\n[[road]]\nlength = 1.000\n'
    with pytest.raises(BadInput) as refusal:
        parse_stage(typed, "stage.toml")
    assert refusal.value.lines == {"road[1].length": 7, "road[1].terrain": 6}
    assert "could be thousands or decimals" in str(refusal.value)


@pytest.mark.parametrize(("spaces", "allowed"), [(9, False), (10, True), (2000, True), (2001, False)])
def test_a_stage_has_10_to_2000_spaces(spaces, allowed):
    stage = {**STAGE, "road": [{"length": spaces - 5, "terrain": "flat"}, {"length": 5, "terrain": "flat"}]}
    if allowed:
        assert check_stage(stage, "stage") == stage
    else:
        assert "10 to 2,000 fields" in faults(stage)["road"]


def test_the_longest_stage_opens_and_a_flood_is_refused_unread():
    road = (
        "[[road]]\nlength = 1\nterrain = 'flat'\nwidth = 2\nplace = 'A'\ncobbles = true\nsprint = 'B'\n"
        * 2000
    )
    assert len(parse_stage(f"game = 'etapa'\nname = 'X'\n{road}", "")["road"]) == 2000
    with pytest.raises(BadInput, match="more than the limit of 200,000 words"):
        parse_stage("road = [" + "1," * 100_000, "")


def test_a_name_has_60_characters_in_any_script():
    assert check_stage({**STAGE, "name": "山" * 60}, "stage")["name"] == "山" * 60
    assert check_stage({**STAGE, "name": "e\u0301" * 60}, "stage")["name"] == "é" * 60
    assert "the most is 60" in faults({**STAGE, "name": "山" * 61})["name"]
    assert "U+001B" in faults({**STAGE, "name": "\x1b[31m"})["name"]


@pytest.mark.parametrize(
    ("change", "place", "cause"),
    [
        ({"game": "chess"}, "game", "choose aqlt or etapa"),
        ({"game": None}, "game", "missing"),
        ({"version": 2, "new": 1}, "version", "upgrade Maillot"),
        ({"great_escape": 4}, "great_escape", "unknown key"),
        ({"NAME": "Again"}, "name", "given twice"),
        ({"road": []}, "road", "has 0 entries"),
        ({"road": ["flat"]}, "road[0]", "expected a table"),
        ({"road": [{"length": True, "terrain": "flat"}]}, "road[0].length", "found true"),
        ({"road": [{"length": 20.5, "terrain": "flat"}]}, "road[0].length", "whole number"),
        ({"road": [{"length": 20, "terrain": "climb"}]}, "road[0].terrain", "easy, normal, hard or extra"),
    ],
)
def test_one_slip_is_one_fault(change, place, cause):
    found = faults({**STAGE, **change})
    assert list(found) == [place]
    assert cause in found[place]


@pytest.mark.parametrize("game", catalogue.games())
def test_everything_built_in_reads_back_as_it_is_written(game):
    for name in catalogue.stage_ids(game):
        stage = find_stage(name, game)
        assert parse_stage(stage_toml(stage), name) == stage
    for name in catalogue.tour_ids(game):
        tour = find_tour(name, game)
        assert parse_tour(tour_toml(tour), name) == tour


def test_finding_by_id_or_path(tmp_path):
    file = tmp_path / "mine.toml"
    file.write_text(stage_toml(STAGE))
    assert find_stage(file) == find_stage(str(file), "etapa") == STAGE
    assert find_stage("Queen")["game"] == "etapa"
    with pytest.raises(BadInput, match=r'did you mean "queen".*plains.*or give the path'):
        find_stage("quen", "etapa")
    with pytest.raises(BadInput, match="is for Etapa"):
        find_stage(file, "aqlt")
    with pytest.raises(BadInput, match="name the game"):
        find_tour("classics")


def test_the_catalogue_never_opens_a_path():
    with pytest.raises(BadInput, match="unknown Etapa stage"):
        catalogue.stage("etapa", "../rules")


def test_a_tour_takes_paths_only_from_a_file(tmp_path):
    (tmp_path / "stages").mkdir()
    (tmp_path / "stages" / "mine.toml").write_text(stage_toml(STAGE))
    tour = {"game": "etapa", "name": "Mine", "stages": ["stages\\mine.toml"]}
    assert check_tour(tour, "tour", tmp_path)["stages"] == [STAGE]
    with pytest.raises(BadInput, match="cannot be a path here"):
        check_tour({**tour, "stages": [str(tmp_path / "stages" / "mine.toml")]}, "tour")


def test_a_tour_names_each_faulty_stage(tmp_path):
    stages = ["quen", "gone.toml", {"name": "Short", "road": []}, find_stage("alps")]
    with pytest.raises(BadInput) as refusal:
        check_tour({"game": "etapa", "name": "Mine", "stages": stages}, "tour", tmp_path)
    assert list(dict(refusal.value.faults)) == ["stages[0]", "stages[1]", "stages[2].road", "stages[3]"]


def test_a_tour_has_at_most_100_stages():
    assert len(check_tour({"game": "etapa", "name": "Long", "stages": [STAGE] * 100}, "")["stages"]) == 100
    with pytest.raises(BadInput, match="1 to 100"):
        check_tour({"game": "etapa", "name": "Long", "stages": [STAGE] * 101}, "")
