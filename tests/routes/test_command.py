"""`maillot stage import`."""

import pytest

import maillot
from tests.cli.running import run
from tests.routes.roads import HILL_AND_COL, Sign, gpx, road


@pytest.fixture
def route(tmp_path):
    path = tmp_path / "ride.gpx"
    path.write_bytes(gpx(road(HILL_AND_COL, step=200), signs=[Sign(50, "[red]Col Vert")]))
    return path


@pytest.mark.parametrize("way", [["etapa"], ["etapa", "--trial"], ["aqlt"]], ids=" ".join)
def test_an_imported_stage_can_be_raced(route, tmp_path, way):
    stage = tmp_path / "stage.toml"
    result = run("stage", "import", route, "--game", *way, "-o", stage)
    assert result.status == 0
    assert "70.0 km" in result.out
    assert "[red]Col Vert" in result.out

    game, bot = maillot.new_game(way[0], stage=stage, seed=1), maillot.bot("random", seed=1)
    while not game.is_over:
        game.play(bot.decide(game))
    assert game.standings()["stages"][0]["name"] == "Test road"


def test_a_refused_route_leaves_the_old_stage_alone(route, tmp_path):
    stage = tmp_path / "stage.toml"
    stage.write_text("precious")
    route.write_bytes(gpx(road([(1, 0)])))
    result = run("stage", "import", route, "--game", "etapa", "-o", stage)
    assert (result.status, stage.read_text()) == (2, "precious")
    assert "ride.gpx: the route is too short" in result.err


def test_the_route_is_never_written_over(route):
    before = route.read_bytes()
    assert run("stage", "import", route, "--game", "etapa", "-o", route).status == 2
    assert route.read_bytes() == before
