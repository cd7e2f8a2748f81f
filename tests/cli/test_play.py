import json
import re
from pathlib import Path
from unittest.mock import patch

import pytest

import maillot
from maillot.cli import main
from maillot.cli.play_prompt import Prompt
from maillot.cli.play_session import Session
from maillot.files import catalogue
from tests.cli.running import run

ENTER = "\n" * 500
ASKED = "or ? for help"
SHORT = ("play", "--stage", "kemmel", "--seats", "you,club", "--seed", 1)


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def moves(path):
    return json.loads(Path(path).read_text(encoding="utf-8"))["moves"]


@pytest.mark.parametrize("game", catalogue.games())
def test_a_whole_stage_is_ridden_in_few_prompts_and_no_card_is_spent_unasked(game):
    first = catalogue.settings(game)["first"]
    result = run("play", "--stage", first, "--seed", 1, "--save", "game.json", stdin=ENTER)
    assert 0 < result.out.count(ASKED) <= 30
    assert all(words in result.out for words in ("Ahead:", " -> ", "Points", "Winner: "))
    saved = maillot.load("game.json")
    assert saved.is_over
    assert saved.view()["teams"][0]["hand"] == maillot.new_game(game, stage=first).view()["teams"][0]["hand"]


def test_with_no_arguments_it_is_the_quick_race():
    assert "The Hills of Brittany" in run("play", "--orders", "auto").out


def test_a_tour_shows_every_kind_of_decision_and_the_standings_after_each_stage():
    Path("tour.toml").write_text(
        """game = "etapa"\nname = "Two days"\nstages = ["kemmel", "peyragudes"]""", encoding="utf-8"
    )
    arguments = ("--tour", "tour.toml", "--seats", "you,you", "--orders", "always", "--option", "weather=on")
    out = run("play", *arguments, "--seed", 1, stdin=ENTER).out
    expected = (
        "white jersey",
        "Follow",
        "Slow down",
        "Here: ",
        "Hand: ",
        "2/2 The Climb against the Clock, throw ",
        "Winner: ",
    )
    assert [words for words in expected if words not in out] == []
    assert out.count("General classification") == 2


def test_the_number_typed_is_the_choice_made():
    run("play", "--stage", "chevreuse", "--orders", "always", "--save", "game.json", stdin="3\nquit\n")
    assert moves("game.json")[0][0] == "place:2"


@pytest.mark.parametrize("leaving", ["", "q\n"], ids=["end of input", "quit"])
def test_leaving_saves_to_a_new_file_and_says_how_to_go_on(leaving):
    Path("etapa-1.json").write_text("mine", encoding="utf-8")
    command = run(*SHORT, stdin="\n\n" + leaving).out.split("To go on: maillot ")[1].split()
    assert Path("etapa-1.json").read_text(encoding="utf-8") == "mine"
    before = moves("etapa-2.json")
    assert run(*command, stdin=ENTER).status == 0
    assert moves("etapa-2.json")[: len(before)] == before
    assert "Winner: " in run(*command).out


def test_ctrl_c_saves_every_finished_move():
    with patch.object(Session, "tell", side_effect=[None, None, KeyboardInterrupt]):
        result = run(*SHORT, "--orders", "auto")
    assert (result.status, len(moves("etapa-1.json"))) == (0, 2)
    assert not maillot.load("etapa-1.json").is_over


def test_a_game_left_where_it_cannot_be_saved_goes_to_a_temporary_folder(tmp_path):
    def lose_the_folder(_):
        Path("gone/game.json").unlink()
        Path("gone").rmdir()
        raise KeyboardInterrupt

    Path("gone").mkdir()
    with patch("builtins.input", lose_the_folder), patch("tempfile.tempdir", str(tmp_path)):
        result = run(*SHORT, "--save", "gone/game.json")
    (rescued,) = tmp_path.glob("maillot-*/game.json")
    assert (result.status, str(rescued) in result.out) == (0, True)
    assert not maillot.load(rescued).is_over


def test_typing_that_is_not_text_is_asked_for_again():
    garbled = UnicodeDecodeError("utf-8", b"\xff", 0, 1, "invalid start byte")
    with patch("builtins.input", side_effect=[garbled, "quit"]):
        result = run(*SHORT)
    assert (result.status, "not UTF-8 text" in result.out) == (0, True)


def test_a_closed_keyboard_is_like_the_end_of_input(capsys):
    with patch("sys.stdin", None), pytest.raises(SystemExit) as stop:
        main([str(argument) for argument in SHORT])
    assert (stop.value.code, "Saved." in capsys.readouterr().out) == (0, True)


def test_jerseys_and_their_cards_are_told_in_words():
    Path("tour.toml").write_text('game = "etapa"\nname = "Twice"\nstages = ["kemmel", "kemmel"]', "utf-8")
    out = run("play", "--tour", "tour.toml", "--seats", "you,club", "--seed", 1, stdin=ENTER).out
    assert re.search(r"Jerseys: .*yellow #\d", out)
    assert re.search(r"; #\d+\s+Yellow\s+jersey\s+\+2", out)


def test_a_hint_in_a_single_stage_gives_one_chance_for_each_numbered_choice():
    with patch("maillot.lab.hints.ROLLOUTS", 8):
        out = run(*SHORT, stdin="hint\n").out
    assert re.search(r"^ ?2 .*-> \d+ +\d+% ±\d+%$", out, re.MULTILINE)
    assert "Overall" not in out


@pytest.mark.parametrize("command", ["finish", "orders auto"])
def test_the_team_can_be_handed_over(command):
    out = run(*SHORT, stdin=f"{command}\n").out
    assert (out.count(ASKED), "Points" in out) == (1, True)


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("?", "standing orders"),
        ("h", "Chances of winning"),
        ("o always 2", "#2 Otakar Kopeček: ask me always"),
        ("c", "Rivals cannot follow for 2 moves"),
        ("s", "If the stage ended now"),
        ("rule e7", "reach of 2 fields"),
        ("log\n1", "rides"),
        ("save here.json", "Saved to here.json"),
        ("99", "neither a choice nor a command"),
        ("rule A7", "there is no rule"),
        ("orders sometimes", "always"),
        ("orders auto 11", "unknown bib"),
        ("save no/such/folder.json", "no/such/folder.json"),
    ],
)
def test_commands_and_mistakes_are_answered_and_the_game_goes_on(typed, answer):
    with patch("maillot.lab.hints.ROLLOUTS", 8):
        result = run(*SHORT, stdin=f"{typed}\n")
    assert answer in result.out.split(ASKED, 1)[1]
    assert (result.status, result.out.count(ASKED) > 1) == (0, True)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("--seats", "you,clubb"), "club"),
        (("--seats", "you"), "2, 3 or 4 teams"),
        (("--orders", "never"), "matters"),
        (("--stage", "nowhere"), "nowhere"),
        (("--save", "taken.json"), "already exists"),
        (("--save", "no/such/folder.json"), "no/such/folder.json"),
        (("--resume", "taken.json"), "not JSON"),
        (("--resume", "taken.json", "--stage", "alps"), "brings its own"),
    ],
)
def test_bad_arguments_are_refused_and_no_file_is_harmed(arguments, cause):
    Path("taken.json").write_text("mine", encoding="utf-8")
    result = run("play", *arguments)
    assert (result.status, cause in result.err) == (2, True)
    assert Path("taken.json").read_text(encoding="utf-8") == "mine"


def test_names_stay_text():
    name = "[bold red]:smile:[/]"
    maillot.new_game("aqlt", stage="chevreuse", teams=[{"name": name, "riders": [name] * 4}, "B"]).save(
        "game.json"
    )
    assert f"{name} ({name})" in run("play", "--resume", "game.json", stdin="\n").out


def test_a_saved_game_with_two_teams_of_one_name_is_refused():
    record = maillot.new_game("aqlt", stage="alps", teams=["Reds", "Blues"], seed=1).record()
    record["setup"]["teams"][1]["name"] = "reds"
    Path("twins.json").write_text(json.dumps(record), encoding="utf-8")
    result = run("play", "--resume", "twins.json")
    assert result.status == 2
    assert 'another team is already called "reds"' in result.err


@pytest.mark.parametrize(
    ("arguments", "edition"),
    [
        ((), 2),
        (("--option", "Edition=1"), 1),
        (("--seed", 0), 1),
        (("--seed", 0, "--option", "edition=2"), 2),
        (("--rules", "unstated.toml"), 1),
        (("--rules", "second.toml"), 2),
    ],
)
def test_the_newest_edition_is_ridden_unless_something_could_be_older(arguments, edition):
    Path("unstated.toml").write_text("moving.reach = 3", encoding="utf-8")
    Path("second.toml").write_text("edition = 2", encoding="utf-8")
    heading = f"(edition {edition})"
    assert heading in run("play", *arguments, "--save", "game.json", stdin="quit\n").out
    assert heading in run("play", "--resume", "game.json", stdin="quit\n").out
    assert heading in run("replay", "game.json").out
    assert run("replay", "game.json", "--json").json["edition"] == edition


def test_whoever_leaves_a_wheel_is_offered_his_cards():
    asked = []

    def never_follow(prompt):
        decision = prompt._decision
        asked.append((prompt._tour.played, decision.kind, decision.rider))
        return decision.actions[-1 if decision.kind == "wheel" else 0]

    with patch.object(Prompt, "ask", never_follow):
        run(*SHORT, "--save", "game.json")
    played = moves("game.json")
    left = [move for move, kind, _ in asked if kind == "wheel" and played[move + 1][0] == "ride"]
    assert left
    assert {move + 1 for move in left} <= {move for move, *_ in asked}


def test_a_hint_names_the_best_choice_and_says_why():
    assert re.search(r"Best: \d+\. \w.+", run(*SHORT, stdin="hint\nquit\n").out)
