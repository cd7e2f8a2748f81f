import jsonschema_rs
import pytest

from maillot.files import catalogue
from maillot.files.stages import find_stage
from maillot.files.tours import find_tour
from tests.cli.running import run

STAGE = {"game": "aqlt", "name": "Mine", "road": [{"length": 20, "terrain": "climb"}]}


def schema(*arguments):
    return jsonschema_rs.validator_for(run("schema", *arguments).json)


@pytest.mark.parametrize("game", catalogue.games())
def test_everything_built_in_fits(game):
    stage, tour, rules = schema("stage"), schema("tour", "--game", game), schema("rules")
    for edition in catalogue.editions(game):
        rules.validate(catalogue.default_rules(game, edition))
        for id in catalogue.stage_ids(game):
            stage.validate(find_stage(id, game, edition))
    tour.validate(find_tour("classics", game))


def test_a_tour_takes_ids_paths_and_tables():
    stages = ["alps", "mine.toml", {"name": "Mine", "road": STAGE["road"]}]
    schema("tour").validate({"game": "aqlt", "name": "Mine", "stages": stages})


@pytest.mark.parametrize(
    ("kind", "file"),
    [
        ("stage", {**STAGE, "game": "etapa"}),
        ("stage", {**STAGE, "zone": 25}),
        ("stage", {**STAGE, "name": "x" * 61}),
        ("stage", {**STAGE, "road": [{"length": 20}]}),
        ("stage", {**STAGE, "road": [{"length": 20, "terrain": "flat", "width": 5}]}),
        ("tour", {"game": "aqlt", "name": "Mine", "stages": []}),
        ("rules", {"edition": 9}),
        ("rules", {"moving": {"reech": 1}}),
    ],
)
def test_a_slip_does_not_fit(kind, file):
    assert not schema(kind).is_valid(file)


def test_an_unknown_kind():
    result = run("schema", "record")
    assert (result.status, result.err) == (2, 'unknown kind of file "record"; choose stage, tour or rules\n')
