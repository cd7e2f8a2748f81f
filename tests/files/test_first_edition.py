"""Whatever names no edition is the game of release 1.0.0, whose own code made these fixtures."""

import gzip
import hashlib
import json
import tomllib
from copy import deepcopy
from functools import reduce
from operator import getitem
from pathlib import Path

import pytest

import maillot
from maillot.files import catalogue, records, versions
from maillot.files.rulesets import differences, read_rules
from maillot.files.stages import find_stage, read_stage
from maillot.files.tours import find_tour, read_tour

RELEASE = Path(__file__).parents[1] / "fixtures" / "release-1.0.0"
GAMES = ("aqlt", "etapa")
WORDING = ("name", "text", "label", "cost", "detail")
SAVED = sorted(path.name.removesuffix(".answers.gz") for path in RELEASE.glob("*.answers.gz"))


def released(name):
    return json.loads((RELEASE / f"{name}.json").read_text(encoding="utf-8"))


def is_reworded(told):
    """A time trial's cards multiply, but were worded as if they added. The white jersey says more."""
    return "factor" in (told.get("card") or told) or told.get("kind") == "white"


def lost(old, new, place=""):
    """Where `new` no longer says what `old` said. It may have more keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        kept = [key for key in old if not (key in WORDING and is_reworded(new) and new.get(key))]
        return [at for key in kept for at in lost(old[key], new.get(key, ...), f"{place}.{key}")]
    if isinstance(old, list) and isinstance(new, list | tuple) and len(old) == len(new):
        return [at for n, item in enumerate(old) for at in lost(item, new[n], f"{place}[{n}]")]
    return [] if old == new else [f"{place}: {old!r} became {new!r}"[:200]]


def test_the_boards_are_as_released():
    for game, id, board in released("stages"):
        assert find_stage(id, game) == board


@pytest.mark.parametrize("rules", released("rules"), ids=GAMES)
def test_the_rules_are_as_released_and_every_later_key_is_frozen(rules):
    today = catalogue.default_rules(rules["game"])
    added = catalogue.settings(rules["game"])["added_rules"].values()
    assert today == reduce(catalogue.overlaid, added, rules), "list a new key in catalogue.toml's added_rules"


@pytest.mark.parametrize(("bot", "was"), [("random", "random"), ("club", "club"), ("amateur", "club")])
@pytest.mark.parametrize("game", GAMES)
def test_a_seed_gives_the_same_game(game, bot, was):
    cases = [case for case in released("games") if (case["race"]["game"], case["bot"]) == (game, was)]
    assert len(cases) > 15
    for case in cases:
        race, rider = maillot.new_game(**case["race"]), maillot.bot(bot, seed=1)
        while not race.is_over:
            race.play(rider.decide(race))
        keys = ("rider", "status", "seconds", "points", "mountain_points")
        stages = race.standings()["stages"]
        placings = [[[row[key] for key in keys] for row in stage["placings"]] for stage in stages]
        digest = hashlib.sha256(json.dumps([race.record(), placings], sort_keys=True).encode()).hexdigest()
        assert (race.winner, digest[:16]) == (case["winner"], case["digest"]), case["race"]


@pytest.mark.parametrize("name", SAVED)
def test_the_api_says_all_that_it_said(name):
    said = json.loads(gzip.decompress((RELEASE / f"{name}.answers.gz").read_bytes()))
    game, choices, events = maillot.new_game(**said["race"], seed=6), [], []
    for move in released(name)["moves"]:
        choices.append(game.choices())
        events.append([event.data() for event in game.play(move[0])])
    now = {"race": said["race"], "choices": choices, "events": events}
    now |= {"view": game.view(), "course": game.course(), "standings": game.standings()}
    assert lost(said, json.loads(json.dumps(now)))[:10] == []


@pytest.mark.parametrize("name", SAVED)
def test_a_saved_game_is_saved_again_as_it_was_and_goes_on(name, tmp_path):
    game = maillot.load(RELEASE / f"{name}.json", seed=1)
    game.save(tmp_path / "again.json")
    assert json.loads((tmp_path / "again.json").read_text(encoding="utf-8")) == released(name)
    rider = maillot.bot("amateur")
    while not game.is_over:
        game.play(rider.decide(game))
    assert game.record()["rules_version"] == 1


@pytest.mark.parametrize("name", SAVED)
def test_a_saved_game_takes_nothing_from_later_defaults(name, monkeypatch):
    before = records.read_record(RELEASE / f"{name}.json")
    newest = {game: {**catalogue.default_rules(game, 2), "edition": 1} for game in GAMES}
    monkeypatch.setattr(catalogue, "default_rules", lambda game, edition=1: deepcopy(newest[game]))
    after = records.read_record(RELEASE / f"{name}.json")
    assert records.as_saved(after) == records.as_saved(before) == released(name)
    assert records.from_record(after).played == len(before["moves"])


def test_every_number_that_a_stored_rule_set_could_hold_is_still_accepted():
    for game, path, *ends in released("ranges"):
        record = {**released(f"{game}-stage"), "moves": []}
        for end in ends:
            reduce(getitem, path[:-1], record["setup"]["rules"])[path[-1]] = end
            rules = records.check_record(record)["setup"]["rules"]
            assert reduce(getitem, path, rules) == end


@pytest.mark.parametrize(("game", "stage"), [("aqlt", "alps"), ("etapa", "roubaix")])
def test_stages_tours_and_rule_sets_open_whole(game, stage):
    def written(kind):
        return tomllib.loads((RELEASE / f"{game}-{kind}.toml").read_text(encoding="utf-8"))

    assert read_stage(RELEASE / f"{game}-stage.toml") == written("stage") == find_stage(stage, game)
    assert read_tour(RELEASE / f"{game}-tour.toml") == written("tour") == find_tour("classics", game)
    assert differences(read_rules(RELEASE / f"{game}-rules.toml")) == written("rules")


@pytest.mark.parametrize("game", GAMES)
def test_no_rules_version_is_past_the_newest(game):
    assert max(map(int, catalogue.settings(game)["added_rules"])) <= versions.NEWEST
