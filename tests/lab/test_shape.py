"""The simulator's shape of a race, against the same figures worked out from each race's events."""

from statistics import fmean, median

import pytest

import maillot
from maillot.engine.registry import start
from maillot.files.records import read_record
from maillot.lab import racing

RACES = 12
BUNCH_SECONDS = {"aqlt": 0, "etapa": 110}
FLAT_REACH = {"aqlt": 2, "etapa": 3}


def shape_from_events(record):
    game = record["setup"]["game"]
    tour = start(record["setup"], 0, record["opening"])
    events = list(tour.opening_events)
    for action, *outcomes in record["moves"]:
        events += tour.play(action, outcomes)
    setup, length = tour.setup, tour.setup.courses[0].length
    spaces, spent, rounds = {}, [0] * setup.riders, []
    for event in (event.data() for event in events):
        if event["kind"] in ("place", "move"):
            spaces.pop(event["rider"], None)  # the last to arrive in a space is behind the others
            spaces[event["rider"]] = event["to"]
        elif event["kind"] == "round":
            rounds.append(sorted(spaces.items(), key=lambda rider: -rider[1]))
        elif event["kind"] == "card":
            spent[event["rider"]] += event["card"]["value"]
    halfway, late = (next(r for r in rounds if r and r[0][1] >= part * length) for part in (0.5, 0.75))
    group = halfway[:1]
    for rider in halfway[1:]:
        if group[-1][1] - rider[1] <= FLAT_REACH[game]:
            group.append(rider)
    placings = tour.standings()["stages"][0]["placings"]
    gaps = [row["gap"] for row in placings if row["late"] is not None]
    winner = placings[0]["rider"]
    teams = [[spent[rider] for rider in setup.team(seat)] for seat in range(setup.seats)]
    return {
        "bunch_finish": sum(gap <= BUNCH_SECONDS[game] for gap in gaps) >= setup.riders / 2,
        "soloists": len({setup.seat_of(row["rider"]) for row in placings[: setup.seats]}) == setup.seats,
        "cards_on_one_rider": sum(map(max, teams)) / sum(spent),
        "break_at_halfway": len(group) <= 5,
        "break_holds": winner in dict(group) if len(group) <= 5 else None,
        "late_leader_wins": setup.seat_of(late[0][0]) == setup.seat_of(winner),
        "median_gap": median(gaps),
    }


@pytest.mark.parametrize(("game", "stage"), [("aqlt", "chevreuse"), ("etapa", "kemmel")])
def test_the_shape_agrees_with_the_events_of_the_races(game, stage, tmp_path):
    bots = ["club", "random", "club", "random"]
    summary = maillot.simulate(game, stage=stage, bots=bots, races=RACES, seed=3, save=tmp_path)
    shapes = [shape_from_events(read_record(path)) for path in tmp_path.iterdir()]
    for figure in shapes[0]:
        expected = fmean(shape[figure] for shape in shapes if shape[figure] is not None)
        assert summary["stages"][0]["shape"][figure] == pytest.approx(expected), figure


def test_timing_the_bots_does_not_change_the_shape(monkeypatch):
    quick = maillot.simulate("aqlt", stage="chevreuse", races=4, seed=1)
    monkeypatch.setattr(racing, "QUICK_BOTS", frozenset())
    assert maillot.simulate("aqlt", stage="chevreuse", races=4, seed=1)["overall"] == quick["overall"]


def test_the_wagon_s_incidents_are_counted_only_when_it_is_on():
    def incidents(wagon, **rules):
        race = {"stage": "chevreuse", "races": 4, "seed": 1, "rules": {"broom_wagon": rules}}
        return maillot.simulate("aqlt", options={"broom_wagon": wagon}, **race)["incidents"]

    assert incidents(False) == {}
    assert incidents(True, speed=6, delay=1)["swept"] > 0
    assert incidents(True, delay=20) == {"swept": 0, "slower_than_swept": 0}


def test_a_tour_counts_an_incident_once_and_measures_gaps_against_its_flat_stages():
    rules = {"time_limit": {"flat": 1, "hilly": 1}}
    summary = maillot.simulate("etapa", tour="week", bots="club,club", races=3, seed=1, rules=rules)
    assert summary["incidents"]["missed_limit"] == 1
    assert summary["incidents"]["positive_test"] > 0
    summary = maillot.simulate("etapa", tour="week", bots="club,club", races=1, seed=1)
    flat = fmean(stage["shape"]["median_gap"] for stage in summary["stages"] if stage["kind"] == "flat")
    for stage in summary["stages"]:
        assert stage["shape"]["gap_against_flat"] == pytest.approx(stage["shape"]["median_gap"] / flat)
        assert (stage["shape"]["bunch_finish"] is None) == (stage["kind"] == "trial")


@pytest.mark.parametrize("edition", [1, 2])
def test_results_say_their_edition(edition):
    summary = maillot.simulate("aqlt", stage="chevreuse", races=1, options={"edition": edition})
    assert summary["edition"] == edition
