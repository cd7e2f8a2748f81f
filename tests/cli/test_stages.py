import pytest

from tests.cli.running import run

STAGE = """
game = "etapa"
name = "[bold]Hell[/red] :smile:"
road = [
  { length = 60, terrain = "flat", sprint = "Oudenaarde" },
  { length = 2, terrain = "hard", cobbles = true, width = 2, summit = "[link=x]Koppenberg" },
  { length = 3, terrain = "downhill" },
  { length = 40, terrain = "flat" },
]
"""


@pytest.fixture
def stage(tmp_path):
    path = tmp_path / "hell.toml"
    path.write_text(STAGE)
    return path


def test_the_list_has_the_stages_and_tours_of_both_games():
    listed = run("stage", "list").out.split()
    assert {"alps", "queen", "tour", "week"} <= set(listed)
    week = {"id": "week", "game": "etapa", "name": "A Week in France", "format": "tour", "stages": 7}
    assert week in run("stage", "list", "--json").json["tours"]


def test_every_listed_stage_can_be_shown():
    for stage in run("stage", "list", "--game", "aqlt", "--json").json["stages"]:
        assert stage["name"] in run("stage", "show", stage["id"], "--game", "aqlt").out


def test_json_has_the_promised_keys(stage):
    course = run("stage", "show", stage, "--json").json
    assert (course["game"], course["length"], course["km"], len(course["road"])) == ("etapa", 105, 105, 4)
    assert course["winner_seconds"] == 100 * 72 + 2 * 270 + 3 * 44
    assert [(summit["at"], summit["length"]) for summit in course["summits"]] == [(62, 2)]


def test_options_and_rules_change_the_times(stage, tmp_path):
    (tmp_path / "slow.toml").write_text("[terrain.flat]\nseconds = 100")
    changed = ("--option", "downhill_times=as-printed", "--rules", tmp_path / "slow.toml")
    assert (
        run("stage", "show", stage, *changed, "--json").json["winner_seconds"] == 100 * 100 + 2 * 270 + 3 * 66
    )


def test_names_are_printed_as_they_were_typed(stage):
    shown = run("stage", "show", stage).out
    for text in ("[bold]Hell[/red] :smile:", "[link=x]Koppenberg", "hard, cobbles", "won in 2:11:12"):
        assert text in shown


def test_a_faulty_stage_names_the_file_the_place_and_the_cause(stage):
    stage.write_text(STAGE.replace('"hard"', '"hrad"'))
    result = run("stage", "show", stage)
    assert (result.status, result.out) == (2, "")
    assert all(part in result.err for part in ("hell.toml", "road[1].terrain", '"hard"'))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("show", "quen"), '"queen"'),
        (("show", "queen", "--game", "aqlt"), "alps"),
        (("show", "week"), "this is a tour, not a stage"),
        (("list", "--game", "x"), "etapa"),
    ],
)
def test_an_unknown_name_lists_the_choices(arguments, message):
    result = run("stage", *arguments)
    assert result.status == 2
    assert message in result.err


def test_stages_are_listed_and_shown_in_the_edition_named():
    for arguments, edition in (((), 1), (("--option", "edition=2"), 2)):
        listed = run("stage", "list", *arguments, "--json").json
        assert listed["edition"] == edition
        assert f"edition {edition}" in run("stage", "show", "queen", *arguments).out
    assert "has no edition" in run("stage", "list", "--option", "edition=7").err


def test_a_warning_goes_to_standard_error_once(tmp_path):
    file = tmp_path / "mine.toml"
    file.write_text('type: trial\ngame = "etapa"\nname = "X"\nroad = [{ length = 20, terrain = "flat" }]')
    assert run("stage", "show", file, "--json").json["kind"] == "flat"
    (warning,) = run("play", "--stage", file, "--orders", "auto").err.splitlines()
    assert warning.startswith(f'Warning: {file}: line 1: "type: trial" was taken for a title')
