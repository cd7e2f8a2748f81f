"""What every game must do, under every combination of its options."""

import json
import os
import random
import subprocess
import sys
from collections import Counter
from itertools import islice
from pathlib import Path

import pytest

from maillot import IllegalAction
from maillot.engine import COMPILED
from maillot.engine.bots.playout import ride_out
from maillot.engine.bots.roster import make_bot
from maillot.engine.registry import BOXES, start
from maillot.files import catalogue
from maillot.files.records import from_record, parse_record, record_json, to_record
from maillot.files.setups import find_setup
from tests.conformance.games import CASES, digest, new_tour, ride, state

every_case = pytest.mark.parametrize("case", CASES, ids=str)
ONE_CASE_A_GAME = list({case.game: case for case in CASES}.values())
BUILT_IN_STAGES = [(game, stage) for game in BOXES for stage in catalogue.stage_ids(game)]


def part_way(case):
    """The case's game, stopped at a decision somewhere in it."""
    whole = new_tour(case)
    actions = len(list(ride(whole, case.seed)))
    tour = new_tour(case)
    list(islice(ride(tour, case.seed), random.Random(case.seed).randrange(actions)))
    return tour, whole


def assert_no_space_is_overfull(view, course):
    crowd = Counter(rider["space"] for rider in view["riders"] if rider["status"] == "riding")
    for section in course["road"]:
        for space in range(max(section["from"], view.get("start_spaces", 0) + 1), section["to"] + 1):
            assert crowd[space] <= section["width"], f"space {space}"


@every_case
def test_the_race_ends_and_no_space_past_the_start_is_ever_overfull(case):
    tour = new_tour(case)
    courses = [tour.course(index) for index in range(len(tour.setup.data["stages"]))]
    for _ in ride(tour, case.seed):
        assert_no_space_is_overfull(tour.view(), courses[tour.stage])
        assert tour.over or len(set(tour.decision.actions)) == len(tour.decision.actions) > 1
    standings = tour.standings()
    assert json.loads(json.dumps(standings)) == standings
    assert (tour.decision, standings["over"], standings["winner"]) == (None, True, tour.winner)


@every_case
def test_illegal_actions_and_forks_leave_no_trace(case):
    tour, undisturbed = part_way(case)
    before = state(tour)
    for illegal in ("", "card:+99", "place:99", None, 0, tour.decision.actions):
        with pytest.raises(IllegalAction):
            tour.play(illegal)
    fork = tour.fork(1)
    assert state(fork) == before
    list(ride(fork, 1))
    assert state(tour) == before

    ridden_out = state(fork)
    for action, *_ in undisturbed.moves(tour.played):
        tour.play(action)
    assert state(tour) == state(undisturbed), "the game's own chance was touched"
    assert state(fork) == ridden_out
    with pytest.raises(IllegalAction):
        tour.play("ride")


@every_case
def test_a_saved_game_loads_to_the_same_state_and_goes_on_alike(case):
    tour, _ = part_way(case)
    loaded = from_record(parse_record(record_json(to_record(tour)), "saved"))
    assert state(loaded) == state(tour)
    assert list(ride(loaded.fork(5), 5)) == list(ride(tour.fork(5), 5))


@pytest.mark.parametrize("case", ONE_CASE_A_GAME, ids=str)
def test_a_record_saved_at_any_decision_loads_to_the_same_state(case):
    tour = new_tour(case)
    for _ in ride(tour, case.seed):
        assert state(from_record(to_record(tour))) == state(tour)


@pytest.mark.parametrize("case", CASES[::8], ids=str)
def test_a_choice_lands_where_it_says_and_a_quiet_game_is_the_same_game(case):
    tour, chooser = new_tour(case), random.Random(case.seed)
    quiet = start(tour.setup.data, case.seed, quiet=True)
    while not tour.over:
        choice, rider = chooser.choice(tour.choices()), tour.decision.rider
        events = tour.play(choice["id"])
        first = next((event for event in events if event.kind in ("move", "mishap", "place")), None)
        if choice["lands"] is not None and first.kind != "mishap":
            assert (first.facts["to"], first.rider) == (
                choice["lands"],
                choice["rider"] if first.kind == "place" else rider,
            )
        assert quiet.play(choice["id"]) == []
    assert state(quiet) == state(tour)


@every_case
def test_club_bots_reach_the_end_too(case):
    tour = new_tour(case)
    tour.quiet = True
    ride_out(tour, [make_bot("club", case.seed) for _ in tour.setup.data["teams"]])
    assert from_record(to_record(tour)).standings() == tour.standings(), "a move was not legal"


@pytest.mark.parametrize(("game", "stage"), BUILT_IN_STAGES)
def test_every_built_in_stage_can_be_ridden_to_its_end(game, stage):
    tour = start(find_setup(game, stage=stage, teams=2), 1, quiet=True)
    list(ride(tour, 1))
    assert len(tour.standings()["stages"]) == 1


@pytest.mark.skipif(not COMPILED and not os.environ.get("CI"), reason="the engine is not compiled here")
def test_compiled_and_plain_give_identical_events():
    assert COMPILED, "CI must run the compiled engine"
    plain = subprocess.run(
        [sys.executable, "-m", "tests.conformance.games"],
        cwd=Path(__file__).parents[2],
        env={**os.environ, "MAILLOT_PURE": "1"},
        capture_output=True,
        check=True,
    )
    assert json.loads(plain.stdout) == {
        "compiled": False,
        "digests": {str(case): digest(case) for case in CASES},
    }
