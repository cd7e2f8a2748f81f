"""Files as the first release wrote and read them. Every later version must pass: never edit the samples."""

from pathlib import Path

import maillot
from maillot.files.rulesets import read_rules
from maillot.files.stages import read_stage
from maillot.files.tours import read_tour
from tests.cli.running import run

V1 = Path(__file__).parents[1] / "fixtures" / "formats" / "v1"


def test_stage():
    stage = read_stage(V1 / "stage.toml")
    assert (stage["name"], stage["kind"], stage["zone"]) == ("Côtes et pavés", "hilly", 20)
    assert [section["length"] for section in stage["road"]] == [18, 2, 3, 3, 1, 2, 16]
    assert stage["road"][1] == {
        "length": 2,
        "terrain": "hard",
        "cobbles": True,
        "width": 2,
        "summit": "Mont Noir",
    }
    assert stage["road"][4]["dip"] is True


def test_tour():
    first, _, last = read_tour(V1 / "tour.toml")["stages"]
    assert first == read_stage(V1 / "stage.toml")
    assert (last["kind"], last["road"][0]["check"]) == ("trial", "Watten")


def test_rule_set():
    rules = read_rules(V1 / "rules.toml")
    assert [row["count"] for row in rules["deck"]] == [20, 2, 1]
    assert rules["deck"][1]["seconds"] == [4, 7]
    assert [trump["name"] for trump in rules["trumps"]] == ["Échappée", "Grimpeur", "Boyau"]
    assert rules["timing"]["two_turns"] == 30


def test_record():
    game = maillot.load(V1 / "record.json")
    placings = game.standings()["stages"][0]["placings"]
    assert game.is_over
    assert [(placing["rider"], placing["seconds"]) for placing in placings] == [
        (2, 4104),
        (5, 4114),
        (0, 4114),
        (1, 4284),
        (4, 4284),
        (3, 4344),
    ]


def test_score_sheets():
    placings = run("score", V1 / "score-aqlt.csv", "--json").json["stages"][0]["placings"]
    assert [placing["gap"] for placing in placings] == [0, 0, 42, 42, 47, 130, 137, 300]
    assert [placing["mountain_points"] for placing in placings[:2]] == [3, 5]

    standings = run("score", V1 / "score-etapa.csv", "--json").json
    stage = standings["stages"][0]
    assert stage["doping"] == {"suspects": [3], "positive": [3], "expelled": [3]}
    assert [placing["rider"] for placing in stage["placings"] if placing["protected"]] == [4]
    assert {worn["jersey"]: worn["rider"] for worn in standings["jerseys"]} == {
        "yellow": 0,
        "green": 1,
        "polka_dot": 4,
    }
