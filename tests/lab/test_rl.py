from hashlib import sha256

import numpy as np
import pytest

import maillot

pettingzoo_test = pytest.importorskip("pettingzoo.test")
rl = pytest.importorskip("maillot.rl")

SHORT = [("aqlt", "chevreuse"), ("etapa", "kemmel"), ("etapa", "peyragudes")]


def ride(env, choose):
    """Plays to the end, and returns each agent's reward."""
    rewards = {}
    for agent in env.agent_iter():
        observation, rewards[agent], terminated, _, _ = env.last()
        assert env.observation_space(agent).contains(observation)
        env.step(None if terminated else choose(agent, observation))
    return rewards


# PettingZoo excuses only its own games for observations with an action mask.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent probably)")
@pytest.mark.parametrize(("game", "stage"), SHORT)
def test_pettingzoo_s_own_checks_pass(game, stage):
    pettingzoo_test.api_test(rl.env(game, stage=stage), num_cycles=200)
    pettingzoo_test.seed_test(lambda: rl.env(game, stage=stage), num_cycles=50)


@pytest.mark.parametrize(
    ("game", "race"),
    [
        ("aqlt", {"tour": "tour", "riders": 4, "options": {"broom_wagon": True}}),
        ("aqlt", {"stage": "alps", "rules": {"trumps": [{"name": "Turbo", "count": 2, "value": 9}]}}),
        ("etapa", {"tour": "week", "options": {"weather": True, "worlds": True}}),
        ("aqlt", {"stage": "alps", "options": {"edition": 2}}),
        ("etapa", {"stage": "queen", "options": {"edition": 2}}),
    ],
)
def test_the_mask_is_the_legal_actions_through_a_whole_game(game, race):
    env = rl.env(game, teams=2, **race)
    env.reset(seed=1)
    random = np.random.default_rng(1)

    def choose(agent, observation):
        decision = env.fork().decision
        legal = np.flatnonzero(observation["action_mask"])
        assert agent == f"team_{decision.seat}"
        kinds = [env.action_names[number].partition(":")[0] for number in legal]
        assert sorted(kinds) == sorted(action.kind for action in decision.actions)
        return random.choice(legal)

    assert sorted(ride(env, choose).values()) == [-1, 1]


def test_an_episode_is_the_game_of_that_seed_and_pays_its_winner():
    env, game = rl.env("aqlt", stage="chevreuse"), maillot.new_game("aqlt", stage="chevreuse", seed=9)
    env.reset(seed=9)
    club = maillot.bot("club", seed=1)
    rewards = ride(env, lambda *_: club.decide(env.fork()))
    while not game.is_over:
        game.play(club.decide(game))
    assert env.fork().record() == game.record()
    assert rewards[f"team_{game.winner}"] == 1
    assert sum(rewards.values()) == pytest.approx(0)


def test_every_seat_places_its_own_riders_with_the_same_numbers():
    env = rl.env("aqlt", stage="chevreuse", render_mode="ansi")
    env.reset(seed=1)
    for _ in env.possible_agents:
        assert not env.observe("team_0")["action_mask"].any() or env.agent_selection == "team_0"
        env.step(env.action_names.index("place:2"))
    assert [rider["id"] for rider in env.fork().view()["riders"] if rider["space"]] == [2, 7, 12, 17]
    assert env.render().count("(riding)") == 4


@pytest.mark.parametrize("action", [0, -1, 10_000, None, "fly", 1.5])
def test_an_illegal_action_changes_nothing(action):
    env = rl.env("aqlt", stage="chevreuse")
    env.reset(seed=1)
    with pytest.raises(maillot.IllegalAction):
        env.step(action)
    assert env.fork().record()["moves"] == []


def test_episodes_after_a_seeded_one_differ_but_repeat():
    def openings():
        env = rl.env("etapa", stage="kemmel")
        return [env.reset(seed=seed) or env.fork().record()["opening"] for seed in (1, None, None)]

    first = openings()
    assert first == openings()
    assert first[0] != first[1] != first[2]


@pytest.mark.parametrize(
    ("game", "race", "released"),
    [
        ("aqlt", {"stage": "alps"}, "e8f02589bb267e98"),
        ("etapa", {"tour": "week", "options": {"weather": True}}, "19da22833957e724"),
        ("etapa", {"stage": "cobbles"}, "57bf0559eceac309"),
        ("etapa", {"stage": "peyragudes"}, "975f4eaa92b8b1be"),
    ],
)
def test_the_first_edition_is_observed_as_version_1_0_did(game, race, released):
    """The digests were made by that version's own code."""
    env, random, seen = rl.env(game, teams=2, **race), np.random.default_rng(1), sha256()
    env.reset(seed=1)
    for _ in env.agent_iter(400):
        observation, _, over, _, _ = env.last()
        seen.update(observation["observation"].tobytes() + observation["action_mask"].tobytes())
        legal = np.flatnonzero(observation["action_mask"])
        env.step(None if over else legal[int(random.random() * len(legal))])
    assert seen.hexdigest()[:16] == released


def test_a_limit_on_a_rider_s_trumps_is_observed_in_a_vector_of_the_same_length():
    def first_observation(limit):
        rules = {"moving": {"trumps_per_rider": limit}}
        env = rl.env("aqlt", stage="chevreuse", options={"edition": 2}, rules=rules)
        env.reset(seed=1)
        return env.observe("team_0")["observation"]

    assert np.count_nonzero(first_observation(3) != first_observation(2)) == 20  # one number for each rider
