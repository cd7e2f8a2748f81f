import random

import pytest

import maillot
from maillot.files.records import write_record


def simulate(bot, races=4):
    return maillot.simulate("aqlt", stage="chevreuse", bots=[bot, "club"], races=races, seed=3)


class First:
    def decide(self, game):
        return game.decision.actions[0]


class Meddler:
    """Rides the game that it is shown to the end before it answers."""

    def decide(self, game):
        answer = game.decision.actions[0].id
        while not game.is_over:
            game.play(game.decision.actions[-1])
        return answer


class Dice:
    def __init__(self, seed):
        self.random = random.Random(seed)

    def decide(self, game):
        return self.random.choice(game.decision.actions)


def test_a_bot_cannot_change_the_race_by_playing_on_what_it_sees():
    assert simulate(Meddler, races=1)["digest"] == simulate(First, races=1)["digest"]


def test_a_bot_cannot_see_the_coming_cards(tmp_path):
    foreseen = []

    class Seer:
        def decide(self, game):
            action = game.decision.actions[-1]
            played = len(game.record()["moves"])
            game.play(action)
            foreseen.append((played, game.record()["moves"][played]))
            return action

    maillot.simulate("aqlt", stage="chevreuse", bots=[Seer, "club"], races=1, seed=3, save=tmp_path)
    moves = maillot.load(tmp_path / "race-1.json").record()["moves"]
    right = [moves[played] == move for played, move in foreseen if len(move) > 1]
    assert sum(right) < len(right) / 4


def test_a_class_that_takes_a_seed_is_given_one_that_repeats():
    assert simulate(Dice)["digest"] == simulate(Dice)["digest"]


def test_an_instance_is_copied_for_each_race():
    bot = Dice(1)
    first = simulate(bot)
    assert first["bots"][0]["name"] == "Dice"
    assert simulate(bot)["digest"] == first["digest"]


def test_a_built_in_bot_may_be_given_as_an_object():
    given, named = simulate(maillot.bot("random")), simulate("random")
    assert (given["bots"][0]["name"], given["digest"]) == ("random", named["digest"])


def test_thinking_is_booked_to_the_bot_that_did_it(monkeypatch):
    clock = [0.0]

    class Slow(First):
        def decide(self, game):
            clock[0] += 0.25
            return super().decide(game)

    monkeypatch.setattr("maillot.lab.racing.thread_time", lambda: clock[0])
    assert [bot["ms_per_decision"] for bot in simulate(Slow)["bots"]] == [250, 0]


class Unlucky:
    """Fails only on a certain draw in its own look-ahead, which needs the very same fork to repeat."""

    def decide(self, game):
        action = game.decision.actions[-1]
        for event in game.play(action):
            if event.kind == "draw" and event.facts["card"]["kind"] == "breakaway":
                raise RuntimeError(event.facts["card"]["id"])
        return action


def test_a_bot_that_raises_comes_with_a_record_that_repeats_it(tmp_path):
    with pytest.raises(
        maillot.BotFailure, match=r"Unlucky, in race 1 .*test_own_bots.py, line \d+"
    ) as caught:
        simulate(Unlucky)
    write_record(tmp_path / "failure.json", caught.value.record)
    game = maillot.load(tmp_path / "failure.json").fork(seed=caught.value.fork_seed)
    with pytest.raises(RuntimeError, match=str(caught.value.__cause__)):
        Unlucky().decide(game)


@pytest.mark.parametrize("answer", ["fly", None, 0, ["place:0"]])
def test_an_illegal_answer_is_reported_with_the_legal_ones(answer):
    class Stubborn:
        def decide(self, game):
            return answer

    with pytest.raises(maillot.BotFailure, match="which is illegal; it could play place:0, place:1"):
        simulate(Stubborn)


def test_a_bot_that_exits_has_failed():
    class Quitter:
        def decide(self, game):
            raise SystemExit(0)

    with pytest.raises(maillot.BotFailure, match="raised SystemExit"):
        simulate(Quitter)


@pytest.mark.parametrize(
    ("text", "name", "message"),
    [
        ("class MyBot(:\n", "MyBot", r"cannot be run: SyntaxError.*line 1"),
        ("x = 1\nimport no_such_module\n", "MyBot", r"ModuleNotFoundError.*mybot.py, line 2"),
        ("class MyBot:\n    def decide(self, game): ...\n", "Mybot", 'did you mean "MyBot"'),
        ("", "MyBot", "no class in it has a decide method"),
        ("class MyBot: ...\n", "MyBot", "needs a method decide"),
        ("class MyBot:\n    def __init__(self, depth): ...\n", "MyBot", "cannot be made: TypeError.*depth"),
    ],
)
def test_a_bot_file_that_cannot_be_used_is_refused(tmp_path, text, name, message):
    (tmp_path / "mybot.py").write_text(text)
    with pytest.raises(maillot.BadInput, match=message):
        simulate(f"{tmp_path / 'mybot.py'}:{name}")


@pytest.mark.parametrize(("name", "message"), [("absent.py:MyBot", "no such file"), ("my.py", "my.py:MyBot")])
def test_a_bot_must_name_a_file_and_a_class(name, message):
    with pytest.raises(maillot.BadInput, match=message):
        simulate(name)
