import json

import pytest

import maillot
from maillot.engine import COMPILED
from maillot.engine.bots import weights
from maillot.engine.bots.policy import ClubBot
from maillot.engine.bots.simple import AmateurBot
from maillot.lab import review as reviewing
from maillot.lab import skill, valuation
from maillot.lab.moments import luck, strokes
from maillot.lab.review import review
from maillot.lab.stage_replay import StageReplay
from tests.bots.riding import built_in

# Five spaces a move whatever the card, so that nothing is left to luck.
NO_LUCK = {
    "deck": [{"count": 40, "kind": "pace", "flat": 5, "climb": 5, "descent": 5}],
    "trumps": [{"name": "Attack", "count": 1, "value": 1}],
}


@pytest.fixture(autouse=True)
def small_budget(monkeypatch):
    monkeypatch.setattr(reviewing, "BUDGET", 8_000)
    monkeypatch.setattr(skill, "BUDGET", 4_000)


@pytest.fixture
def short_stage(tmp_path):
    def write(game, length):
        path = tmp_path / "stage.toml"
        path.write_text(
            f'game = "{game}"\nname = "Short"\nroad = [{{ length = {length}, terrain = "flat" }}]'
        )
        return path

    return write


def ride(game, bot="club"):
    bot = maillot.bot(bot, seed=1)
    while not game.is_over:
        game.play(bot.decide(game))
    return game


@pytest.mark.parametrize(
    ("name", "stage"), [("aqlt", "chevreuse"), ("etapa", "kemmel"), ("etapa", "peyragudes")]
)
def test_chances_run_from_the_start_to_the_result(name, stage):
    game = ride(maillot.new_game(name, stage=stage, teams=2, seed=3), "random")
    found = review(game.record(), 0)
    moves = [point["move"] for point in found["points"]]
    assert moves == sorted(set(moves))
    assert (moves[0], moves[-1]) == (0, len(game.record()["moves"]))
    assert all(sum(point["chances"]) == pytest.approx(1) for point in found["points"])
    assert found["winner"] == game.winner
    assert found["points"][-1]["chances"][game.winner] == 1
    assert all(moment["move"] in moves for moment in found["moments"])
    assert json.loads(json.dumps(found)) == found


def test_a_seed_gives_the_same_review(short_stage):
    record = ride(maillot.new_game("aqlt", stage=short_stage("aqlt", 12), teams=2, seed=3)).record()
    assert review(record, 0, seed=4) == review(record, 0, seed=4)


def test_a_stage_in_the_middle_of_a_tour_is_reviewed_alone():
    game = ride(maillot.new_game("aqlt", teams=2, riders=4, seed=3))
    standings, found = game.standings(), review(game.record(), 1)
    assert found["name"] == standings["stages"][1]["name"]
    assert found["winner"] == standings["riders"][standings["stages"][1]["placings"][0]["rider"]]["seat"]
    assert 0 < found["points"][0]["move"] < found["points"][-1]["move"] < len(game.record()["moves"])
    rounds = [point["round"] for point in found["points"]]
    assert rounds == sorted(rounds)


def sprint_for_two(short_stage):
    """The first rider is a space short of the line. He keeps his trump, and the next one does not."""
    game = maillot.new_game("aqlt", stage=short_stage("aqlt", 12), teams=2, riders=4, seed=1, rules=NO_LUCK)
    chosen = {0: [], 1: []}
    while not game.is_over:
        chosen[game.decision.seat].append(len(game.record()["moves"]))
        legal = {choice["id"]: choice for choice in game.choices()}
        wins = game.decision.seat == 1 and legal.get("trump:attack", {"lands": 0})["lands"] > 12
        game.play("trump:attack" if wins else next(id for id in ("ride", "draw", *legal) if id in legal))
    return game, chosen


def test_a_race_without_luck_is_decided_by_a_choice(short_stage):
    game, _ = sprint_for_two(short_stage)
    found = review(game.record(), 0)
    assert game.winner == 1
    assert {moment["cause"] for moment in found["moments"]} == {"choice"}
    blunder = next(moment for moment in found["moments"] if moment["seat"] == 0)
    assert blunder["swing"] == -1
    assert blunder["text"].endswith("their chance is 0%, when they could have had 100% with “Attack”.")


@pytest.mark.parametrize("edition", [1, 2])
def test_the_move_taken_for_granted_is_the_one_that_the_rollouts_play(edition):
    tour = built_in("aqlt", 1, stage="alps", options={"edition": edition})
    rider = ClubBot(weights.built_in("aqlt", edition)) if COMPILED else AmateurBot()
    while not tour.over:
        action = rider.choose(tour)
        assert valuation.expected(tour) is action
        tour.act(action)


def test_a_race_without_cards_is_decided_by_luck(short_stage):
    rules = {"trumps": [], "moving": {"reach": 0}}
    game = maillot.new_game("aqlt", stage=short_stage("aqlt", 10), teams=2, riders=4, seed=2, rules=rules)
    moments = review(ride(game).record(), 0)["moments"]
    assert {moment["cause"] for moment in moments} == {"luck"}
    assert all(game.standings()["riders"][moment["rider"]]["name"] in moment["text"] for moment in moments)


def test_luck_after_the_last_choice_of_a_round_belongs_to_the_next():
    race = StageReplay(ride(maillot.new_game("aqlt", stage="chevreuse", teams=2, seed=3)).record(), 0)
    move = next(n for n in range(race.landmarks[-1]) if race.round(n) == 2 and race.round(n + 1) == 3)
    leader = race.position(move + 1).race.order[0]
    stroke = strokes(race, move)[leader.seat]
    moment = luck(race, move, [stroke], 0.336, 0.034)
    assert moment["text"].endswith("from 34% to 3%.")
    assert (moment["rider"], moment["round"], moment["swing"]) == (leader.id, 3, -0.31)


def test_a_mishap_that_could_be_remedied_is_told_as_a_mishap(short_stage):
    crash = {**NO_LUCK["deck"][0], "count": 10, "kind": "crash"}
    rules = {
        "deck": [*NO_LUCK["deck"], crash],
        "trumps": [{"name": "Doctor", "count": 1, "answers": "crash"}],
    }
    game = maillot.new_game("aqlt", stage=short_stage("aqlt", 30), rules=rules, seed=1)
    bot, played = maillot.bot("club", seed=1), 0
    while "trump:doctor" not in [action.id for action in game.decision.actions]:
        game.play(bot.decide(game))
        played += 1
    victim = game.decision
    ride(game)
    race = StageReplay(game.record(), 0)
    moment = luck(race, played - 1, [strokes(race, played - 1)[victim.seat]], 0.3, 0.2)
    assert moment["text"].startswith(f"{race.setup.names[victim.rider]} crashes.")


def test_a_player_is_told_his_costliest_choice_and_what_was_better(short_stage):
    game, chosen = sprint_for_two(short_stage)
    loser, winner = review(game.record(), 0, chosen)["players"]
    costly = loser["choices"][0]
    assert (costly["kind"], costly["chose_action"], costly["other_action"]) == (
        "costly",
        "ride",
        "trump:attack",
    )
    assert costly["swing"] == -1
    assert costly["move"] in chosen[0]
    assert costly["text"].startswith("“Attack” was better")
    assert "at 100%, against 0% with “Ride the card”. The card adds 1 space" in costly["text"]
    assert loser["skill"] < winner["skill"]
    assert [choice["chose_action"] for choice in winner["choices"] if choice["kind"] == "best"][:1] == [
        "trump:attack"
    ]


def test_luck_is_what_the_player_s_own_choices_do_not_explain(short_stage):
    rules = {"trumps": [], "moving": {"reach": 3}}
    game = maillot.new_game("aqlt", stage=short_stage("aqlt", 16), teams=2, riders=4, seed=2, rules=rules)
    chosen = {0: [], 1: []}
    while not game.is_over:
        chosen[game.decision.seat].append(len(game.record()["moves"]))
        game.play(maillot.bot("club").decide(game))
    players = review(game.record(), 0, chosen)["players"]
    assert players[game.winner]["luck"] > 0 > players[1 - game.winner]["luck"]


def test_a_player_who_chose_nothing_gets_no_verdict(short_stage):
    game, _ = sprint_for_two(short_stage)
    assert review(game.record(), 0, {0: []})["players"] == []


def test_a_stage_of_a_tour_is_judged_for_the_tour():
    game, moves = maillot.new_game("etapa", tour="week", teams=2, seed=3), []
    while not game.standings()["stages"]:
        moves += [len(game.record()["moves"])] if game.decision.seat == 0 else []
        game.play(maillot.bot("random", seed=len(moves)).decide(game))
    [player] = review(game.record(), 0, {0: moves[:6]})["players"]
    assert (player["stake"], player["decisions"]) == ("tour", 5)  # naming a rider for a jersey is not judged
    assert skill.rate(game.record(), 0, 0, moves[:6]).items() <= player.items()
    assert "A bot rode the rest" in player["skill_text"]
    assert "chance of the tour" in player["luck_text"]


@pytest.mark.parametrize("stage", [-1, 0, 1])
def test_only_a_finished_stage_is_reviewed(stage):
    with pytest.raises(maillot.BadInput, match="only a finished stage"):
        review(maillot.new_game("aqlt", seed=1).record(), stage)
