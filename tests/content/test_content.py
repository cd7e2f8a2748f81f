"""The stages, tours and teams that come with Maillot."""

import pytest

from maillot.engine.registry import BOXES
from maillot.files import catalogue
from maillot.files.stages import check_stage

every_game = pytest.mark.parametrize("game", catalogue.games())


def stages(game):
    return [catalogue.stage(game, name) for name in catalogue.stage_ids(game)]


def test_a_stage_id_needs_no_game_to_go_with_it():
    ids = [name for game in catalogue.games() for name in catalogue.stage_ids(game)]
    assert len(set(ids)) == len(ids)


@every_game
def test_every_stage_is_sound_and_has_a_character_of_its_own(game):
    found = [check_stage(stage, stage["name"]) for stage in stages(game)]
    for key in ("name", "about", "road"):
        assert len({str(stage[key]) for stage in found}) == len(found), key
    assert all(stage["start"] and stage["finish"] and stage["landscape"] for stage in found)


@every_game
def test_every_climb_that_scores_has_a_name(game):
    rules = catalogue.default_rules(game)
    for stage in stages(game):
        named = {section.get("summit") for section in stage["road"]}
        summits = BOXES[game].describe(stage, rules, {})["summits"]
        assert {summit["name"] for summit in summits} <= named, stage["name"]


@every_game
def test_every_stage_is_used(game):
    settings = catalogue.settings(game)
    alone = [settings["first"], *(name for names in settings["openers"].values() for name in names)]
    used = [stage for tour in catalogue.tour_ids(game) for stage in catalogue.tour(game, tour)["stages"]]
    used += [catalogue.stage(game, name) for name in alone]
    assert [stage["name"] for stage in stages(game) if stage not in used] == []


@every_game
def test_there_is_a_full_team_for_every_seat_and_no_name_twice(game):
    box, teams = BOXES[game], catalogue.teams(game)
    riders = {rider for team in teams for rider in team["riders"]}
    assert len({team["name"] for team in teams}) == max(box.team_counts)
    assert len(riders) == max(box.team_counts) * max(box.team_sizes)
