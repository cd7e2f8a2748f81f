import csv
import json
import signal
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from statistics import fmean

import pytest

import maillot
from maillot.files.setups import find_setup
from maillot.lab import batches, racing
from maillot.lab.interrupts import uninterrupted
from maillot.lab.preview import preview
from maillot.lab.simulation import Simulation

SHORT = {"aqlt": "chevreuse", "etapa": "kemmel"}
both_games = pytest.mark.parametrize("game", SHORT)


def simulate(game="aqlt", **changes):
    usual = {"stage": SHORT[game], "bots": ["club", "random", "random"], "races": 12, "seed": 5}
    return maillot.simulate(game, **{**usual, **changes})


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as sheet:
        return list(csv.DictReader(sheet))


@both_games
def test_a_summary_adds_up_and_is_plain_data(game):
    summary = simulate(game)
    assert json.loads(json.dumps(summary)) == summary
    assert [bot["name"] for bot in summary["bots"]] == ["club", "random", "random"]
    for entries in (summary["bots"], summary["seats"]):
        assert sum(entry["wins"] for entry in entries) + summary["no_winner"] == summary["races"] == 12
        assert all(entry["interval"][0] <= entry["share"] <= entry["interval"][1] for entry in entries)
    assert summary["rider_moves"] > 0
    assert not summary["interrupted"]


@both_games
def test_the_digest_is_the_same_on_any_executor(game):
    with ThreadPoolExecutor(3) as threads, ProcessPoolExecutor(2, get_context("spawn")) as processes:
        summaries = [simulate(game, executor=executor) for executor in (None, threads, processes)]
    assert len({summary["digest"] for summary in summaries}) == 1
    assert summaries[0]["stages"] == summaries[1]["stages"] == summaries[2]["stages"]


def test_the_digest_follows_the_seed_and_the_races():
    runs = [simulate(), simulate(seed=6), simulate(races=13)]
    assert len({summary["digest"] for summary in runs}) == 3


def test_a_run_without_a_seed_reports_the_one_that_repeats_it():
    first = simulate(seed=None, races=2)
    assert simulate(seed=first["seed"], races=2)["digest"] == first["digest"]


@both_games
def test_timing_a_race_does_not_change_it(game, monkeypatch):
    sampled = simulate(game)
    monkeypatch.setattr(racing, "QUICK_BOTS", frozenset())
    assert simulate(game)["digest"] == sampled["digest"]


def test_every_bot_takes_every_seat_in_turn(tmp_path):
    summary = simulate(csv=tmp_path / "races.csv")
    rows = rows_of(tmp_path / "races.csv")
    assert [int(row["race"]) for row in rows] == list(range(1, 13))
    assert [[row[f"seat_{seat}"] for seat in range(3)].index("club") for row in rows] == [0, 1, 2] * 4
    assert sum(row["winner"] == "club" for row in rows) == summary["bots"][0]["wins"]
    assert sum(row["winner_seat"] == "1" for row in rows) == summary["seats"][1]["wins"]


@both_games
def test_saved_records_replay_to_the_results_in_the_sheet(game, tmp_path):
    summary = simulate(game, races=4, csv=tmp_path / "races.csv", save=tmp_path / "new" / "records")
    games = [maillot.load(path) for path in sorted((tmp_path / "new" / "records").iterdir())]
    assert [str(each.winner) for each in games] == [
        row["winner_seat"] for row in rows_of(tmp_path / "races.csv")
    ]
    rounds = fmean(each.standings()["stages"][0]["rounds"] for each in games)
    assert summary["stages"][0]["winner_rounds"]["mean"] == rounds


def test_a_tour_has_figures_for_each_stage_and_for_its_road_stages_together():
    summary = simulate("etapa", stage=None, tour="week", races=2, bots="club,club")
    road = [stage for stage in summary["stages"] if stage["kind"] != "trial"]
    assert len(road) < len(summary["stages"]) == 7
    assert summary["overall"]["within_one_round"] == pytest.approx(fmean(s["within_one_round"] for s in road))


def test_riders_lost_to_the_broom_wagon_are_counted():
    summary = simulate(options={"broom_wagon": True}, rules={"broom_wagon": {"speed": 6, "delay": 1}})
    assert summary["overall"]["broom_wagon"] > 0
    assert summary["teams_expelled"] is None


def test_the_time_limit_and_doping_are_counted():
    summary = simulate("etapa", rules={"time_limit": {"hilly": 1}})
    assert summary["overall"]["outside_limit"] > 0
    assert summary["teams_expelled"] > 0


def test_a_comparison_rides_the_same_seeds_under_both_rules(tmp_path):
    faster = {"terrain": {"flat": {"move": 6}}}
    summary = simulate("etapa", against=faster, csv=tmp_path / "races.csv", save=tmp_path / "records")
    assert summary["digest"] == simulate("etapa")["digest"]
    assert summary["against"]["digest"] == simulate("etapa", rules=faster)["digest"]
    rounds = next(change for change in summary["changes"] if change["figure"] == "winner_rounds")
    assert rounds["clear"]
    assert rounds["change"] < 0
    assert [row["rules"] for row in rows_of(tmp_path / "races.csv")] == ["base", "against"] * 12
    assert len(list((tmp_path / "records").iterdir())) == 24


def test_rules_that_change_nothing_show_no_change():
    assert {(change["change"], change["clear"]) for change in simulate(against={})["changes"]} == {(0, False)}


class Counting(Executor):
    """Rides each batch at once, and counts the races asked for."""

    asked = 0

    def submit(self, ride, plans, numbers):
        self.asked += len(numbers)
        future = Future()
        future.set_result(ride(plans, numbers))
        return future


def test_only_a_few_batches_are_ever_under_way(monkeypatch):
    monkeypatch.setattr(batches, "MOST_STAGES_A_BATCH", 3)
    executor, ahead = Counting(), []
    simulation = Simulation(find_setup("aqlt", stage="chevreuse", teams=2), ["random"] * 2, 100, 1)
    simulation.run(executor, 1, lambda done: ahead.append(executor.asked - done))
    assert max(ahead) <= 3 * batches.BATCHES_A_WORKER
    assert executor.asked == simulation.summary()["races"] == 100


def test_ctrl_c_waits_for_a_race_to_be_written_down():
    steps = []

    def write_down():
        with uninterrupted():
            signal.raise_signal(signal.SIGINT)
            steps.append("written")

    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            write_down()
    finally:
        signal.signal(signal.SIGINT, previous)
    assert steps == ["written"]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"races": 0}, "races: expected a whole number of at least 1"),
        ({"races": 2.5}, "races: expected a whole number"),
        ({"seed": "x"}, "seed: expected a whole number"),
        ({"bots": 4}, "a bot for each seat"),
        ({"bots": ["club"]}, "2, 3 or 4 teams with a bot each, not 1"),
        ({"bots": ["club", "clbu"]}, 'did you mean "club"'),
        ({"bots": ["club", 3]}, "needs a method decide"),
        ({"executor": 2}, "executor: expected an executor"),
        ({"progress": True}, "progress: expected a function"),
        ({"csv": "absent/races.csv"}, "races.csv: cannot be written"),
    ],
)
def test_bad_arguments_are_refused_by_name(changes, message):
    with pytest.raises(maillot.BadInput, match=message):
        simulate(**changes)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_names_the_file():
    with pytest.raises(maillot.BadInput, match="/dev/full: cannot be written: no space left"):
        simulate(csv="/dev/full")


def test_by_default_a_full_table_of_club_bots_rides():
    assert [bot["name"] for bot in maillot.simulate("aqlt", stage="chevreuse", races=1)["bots"]] == [
        "club"
    ] * 4


def test_a_preview_is_club_bots_figures_alone():
    figures = preview(find_setup("etapa", stage="kemmel", teams=3), 5, seed=5)
    assert figures["stages"] == simulate("etapa", bots="club,club,club", races=5)["stages"]
    assert set(figures) == {"edition", "races", "seats", "no_winner", "teams_expelled", "stages", "legend"}
