from maillot.engine.registry import lay_out
from maillot.files.setups import find_setup
from maillot.lab.figures import balance, teams_expelled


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
    assert balance({"rounds": 21, "placings": placings}) == {
        "winner_rounds": 21,
        "first_to_last": 15,
        "winning_margin": 70,
        "within_one_round": 0.4,
        "broom_wagon": 0.2,
        "outside_limit": 0.2,
    }


def test_a_stage_that_nobody_finished_has_no_figures():
    assert balance({"rounds": 0, "placings": [placing(None, None, None, "injured")]}) == {}


def test_a_team_is_expelled_once_however_many_riders_it_loses():
    setup = lay_out(find_setup("etapa", stage="plains", teams=4))
    assert teams_expelled(setup, [None, {"expelled": [3, 4, 5]}]) == 0.25
    assert teams_expelled(setup, [None]) is None
