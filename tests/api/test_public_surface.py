import copy
import json
import pickle
import subprocess
import sys

import pytest

import maillot


def ride(game, moves=None, seed=1):
    rider = maillot.bot("random", seed=seed)
    while not game.is_over and moves != 0:
        game.play(rider.decide(game))
        moves = moves and moves - 1
    return game


def empty(value):
    if isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            empty(part)
        value.clear()


def short(seed=7):
    return maillot.new_game("etapa", stage="kemmel", teams=2, seed=seed)


@pytest.mark.parametrize(("name", "stage"), [("aqlt", "chevreuse"), ("etapa", "kemmel")])
def test_a_race_from_the_start_to_its_saved_result(name, stage, tmp_path):
    game = maillot.new_game(name, stage=stage, seed=7)
    assert game.winner is None
    assert game.course()["length"] == sum(section["length"] for section in game.course()["road"])
    assert [choice["id"] for choice in game.choices()] == [action.id for action in game.decision.actions]
    assert game.view()["decision"]["seat"] == game.decision.seat
    ride(game).save(tmp_path / "game.json")
    assert game.decision is None
    assert maillot.load(tmp_path / "game.json").standings() == json.loads(json.dumps(game.standings()))
    assert game.winner == game.standings()["winner"] is not None
    with pytest.raises(maillot.IllegalAction):
        maillot.bot("club").decide(game)


def test_with_neither_tour_nor_stage_it_is_the_usual_tour():
    assert maillot.new_game("aqlt").view()["stages"] == 5
    assert maillot.new_game("etapa", options={"worlds": True}).view()["stages"] == 7 + 2


def test_teams_by_name_are_completed_from_the_catalogue():
    game = maillot.new_game("aqlt", teams=["Ours", {"riders": ["", "Anna"]}], riders=4)
    ours, theirs = game.record()["setup"]["teams"]
    assert (ours["name"], len(ours["riders"]), theirs["riders"][1]) == ("Ours", 4, "Anna")
    assert all([theirs["name"], *theirs["riders"]])


def test_house_rules_from_a_file_or_a_table(tmp_path):
    (tmp_path / "rules.toml").write_text("[timing]\ntwo_turns = 30")
    for rules in (tmp_path / "rules.toml", {"timing": {"two_turns": 30}}):
        assert maillot.new_game("aqlt", rules=rules).record()["setup"]["rules"]["timing"]["two_turns"] == 30


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"game": "etappa"}, 'did you mean "etapa"'),
        ({"stage": "quen"}, 'did you mean "queen"'),
        ({"stage": "queen", "tour": "week"}, "not both"),
        ({"teams": 6}, "2, 3, 4 or 5 teams, not 6"),
        ({"teams": 10**12}, "teams"),
        ({"teams": "many"}, "whole number"),
        ({"riders": 5}, "3 riders a team, not 5"),
        ({"seed": "seven"}, "seed"),
        ({"options": {"road_champion": 99}}, "bib 99"),
        ({"rules": 3}, "name of a file"),
    ],
)
def test_bad_arguments_name_the_cause_and_the_choices(arguments, message):
    with pytest.raises(maillot.BadInput, match=message):
        maillot.new_game(**{"game": "etapa", **arguments})


@pytest.mark.parametrize("action", ["fly", None, 0, ["throw"]])
def test_an_illegal_action_changes_nothing(action):
    game = short()
    with pytest.raises(maillot.IllegalAction):
        game.play(action)
    assert ride(game).record() == ride(short()).record()


def test_what_a_game_hands_out_is_the_caller_s_own():
    game = short()
    before = copy.deepcopy([game.record(), game.course(), game.view(), game.choices(), game.standings()])
    empty([game.record(), game.course(), game.view(), game.choices(), game.standings()])
    for each in (game, short()):
        assert [each.record(), each.course(), each.view(), each.choices(), each.standings()] == before


def test_a_file_is_read_afresh_for_each_game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for length in (20, 30):
        (tmp_path / "mine").write_text(f'game="aqlt"\nname="X"\nroad=[{{length={length},terrain="flat"}}]')
        assert maillot.new_game("aqlt", stage="mine").course()["length"] == length


def test_loading_goes_on_with_the_chance_of_its_seed(tmp_path):
    ride(short(), 10).save(tmp_path / "game.json")
    one, same, other = (ride(maillot.load(tmp_path / "game.json", seed=seed)).record() for seed in (1, 1, 2))
    assert one == same != other


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_pickled_game_goes_on_exactly_like_the_original(duplicate):
    for game in (ride(short(), 10), ride(ride(short(), 5).fork(seed=3), 5)):
        twin = duplicate(game)
        assert ride(twin).record() == ride(game).record()


def test_numpy_numbers_are_converted():
    numpy = pytest.importorskip("numpy")
    game = maillot.new_game("etapa", stage="kemmel", teams=numpy.int64(2), seed=numpy.int64(7))
    game.play(numpy.str_(game.decision.actions[0].id))
    assert game.record()["opening"] == short().record()["opening"]
    assert maillot.aqlt.time_gaps(numpy.array([0, 2]), numpy.bool_(True), numpy.array([2])) == [0, 42]


def test_an_unknown_bot():
    with pytest.raises(maillot.BadInput, match="choose random, amateur, club, pro or champion"):
        maillot.bot("grandmaster")


def test_time_gaps_answers_in_the_order_given():
    assert maillot.aqlt.time_gaps((24, 17, 20, 19, 23), mountain=True, cards=[2, 5, 3, 7]) == [
        137,
        0,
        47,
        42,
        130,
    ]
    with pytest.raises(maillot.BadInput, match="draw 1 card,"):
        maillot.aqlt.time_gaps([0, 2], mountain=True)
    with pytest.raises(maillot.BadInput, match="example or prose"):
        maillot.aqlt.time_gaps([0], timing="verse")


def test_trial_move():
    assert maillot.etapa.trial_move(5, 6, "downhill", cobbles=False, level="beginner") == 36
    assert maillot.etapa.trial_move(5, 6, "Ultra") == 15
    with pytest.raises(maillot.IllegalAction):
        maillot.etapa.trial_move(5, 6, "flat", cobbles=True)


def test_importing_stays_light_and_every_public_name_exists():
    heavy = "import sys, maillot; print({'fastapi', 'rich', 'numpy', 'maillot.lab'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", heavy], capture_output=True, text=True).stdout == "set()\n"
    assert all(getattr(maillot, name) for name in maillot.__all__)
    assert not hasattr(maillot, "simulated")


def test_a_tour_file_and_a_stage_file_are_not_mistaken_for_each_other(tmp_path):
    tour, stage = tmp_path / "tour.toml", tmp_path / "stage.toml"
    tour.write_text('game = "aqlt"\nname = "T"\nstages = ["alps"]', encoding="utf-8")
    stage.write_text(
        'game = "aqlt"\nname = "S"\nroad = [{ length = 10, terrain = "flat" }]', encoding="utf-8"
    )
    with pytest.raises(maillot.BadInput, match=r"tour\.toml: this is a tour, not a stage"):
        maillot.new_game("aqlt", stage=tour)
    with pytest.raises(maillot.BadInput, match=r"stage\.toml: this is a stage, not a tour"):
        maillot.new_game("aqlt", tour=stage)


def test_a_bot_refuses_what_is_not_a_game():
    with pytest.raises(maillot.BadInput, match=r"expected a maillot\.Game, found a value of type Decision"):
        maillot.bot("club").decide(short().decision)
