from maillot.lab.figures import stage_figures, teams_expelled


def placing(place, late, gap, status="finished"):
    return {"place": place, "late": late, "gap": gap, "status": status}


def test_a_stage_s_figures_count_every_starter():
    placings = [
        placing(1, 0, 0),
        placing(2, 1, 70),
        placing(3, None, 300, "broom_wagon"),
        placing(None, 15, 900, "outside_limit"),
        placing(None, None, None, "injured"),
    ]
    assert stage_figures({"rounds": 21, "placings": placings})._asdict() == {
        "winner_rounds": 21,
        "first_to_last": 15,
        "winning_margin": 70,
        "within_one_round": 0.4,
        "broom_wagon": 0.2,
        "outside_limit": 0.2,
    }


def test_a_stage_that_nobody_finished_has_no_figures():
    assert stage_figures({"rounds": 0, "placings": [placing(None, None, None, "injured")]}) is None


def test_a_team_is_expelled_once_however_many_riders_it_loses():
    standings = {
        "teams": ["A", "B", "C", "D"],
        "riders": [{"seat": rider // 3} for rider in range(12)],
        "stages": [{"doping": None}, {"doping": {"expelled": [3, 4, 5]}}],
    }
    assert teams_expelled(standings) == 0.25
    assert teams_expelled({**standings, "stages": [{"doping": None}]}) is None
