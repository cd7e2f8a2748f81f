"""The sentence behind a hint, in positions where a player would know what to expect."""

import re
from pathlib import Path

import pytest

import maillot
from maillot.engine.bots.reasons import reason_for
from maillot.engine.bots.roster import make_bot
from maillot.i18n.phrasebook import phrasebook
from maillot.story.coaching import why
from tests.bots.riding import built_in
from tests.rules.table import PUNCTURE, Aqlt, Etapa, pace, stage

SECOND_EDITION = {"moving": {"mates_follow_attacks": True}}


def said(table, action):
    [option] = [option for option in table.tour.decision.actions if option.id == action]
    return why(table.tour, reason_for(table.tour, option))


def test_a_wheel_is_compared_with_his_own_average():
    fast = Etapa("60 flat").put(luck=[5], b1=20, a1=19).play("ride")
    assert said(fast, "wheel") == "Following b1 is a sure 7 fields; on his own, a1 would average 5.5."
    assert said(fast, "throw").endswith("with luck and a card, a1 could ride 14 fields.")
    slow = Etapa("60 flat").put(luck=[2], b1=20, a1=19).play("ride")
    assert said(slow, "throw") == "Following b1 is only 4 fields; on his own, a1 would average 5.5."


def test_a_card_is_explained_by_who_can_follow():
    table = Etapa("90 flat").put(luck=[5], a1=20, b1=19, b2=18)
    assert said(table, "card:+4e2") == "The card adds 4 fields and shakes off the 2 rivals behind a1."
    table = Aqlt("60 flat", rules=SECOND_EDITION).put(luck=[pace(flat=3)], a1=20, a2=19, b1=19)
    assert said(table, "trump:attack") == "The card adds 2 spaces, and a2 can follow it while no rival can."
    table = Aqlt("60 flat").put(luck=[pace(flat=3)], a1=20, a2=19, b1=19)
    assert "shakes off the rival behind a1" in said(table, "trump:attack")


def test_a_card_that_rivals_could_follow_is_kept():
    table = Etapa("90 flat", rules={"hands": {"three": ["+4"]}}).put(luck=[5], a1=20, b1=19)
    assert said(table, "ride") == "A rival could follow a1, so a card would only tow him along."


def test_the_line_and_a_summit_are_named():
    assert "over the line now" in said(Aqlt("30 flat").put(luck=[pace(flat=2)], a1=27), "trump:attack")
    table = Aqlt("10 flat, 4 climb summit=Mur, 30 flat").put(luck=[pace(climb=1)], a1=12, b1=2)
    assert said(table, "trump:attack") == "The card takes a1 to Mur in time for 4 points."


def test_a_remedy_is_worth_its_move_or_kept_for_the_leader():
    table = Aqlt("40 flat").put(luck=[pace(flat=3), PUNCTURE], a1=30, a2=5).play("ride")
    assert said(table, "trump:spare-wheel").startswith("The remedy saves a2 2 spaces")
    assert said(table, "ride").startswith("a1 is the team’s better hope")


def test_a_game_s_own_risk_comes_first():
    table = Etapa("200 flat").put(luck=[5], a1=190, b1=150, a2=5)
    assert "doping suspect" in said(table, "ride")


def test_a_time_trial_card_says_what_it_adds():
    table = Etapa(stage("100 flat", kind="trial"), luck=["+6", "+6", 5])
    gain = table.choices["card:+6"] - table.choices["ride"]
    assert said(table, "card:+6").startswith(f"The card adds {gain} fields")


def test_a_choice_among_the_team_is_explained_by_who_is_best_placed():
    assert said(Aqlt("40 flat"), Aqlt("40 flat").tour.decision.actions[0].id).startswith("Nothing separates")
    tour, bot = built_in("aqlt", 1, tour="tour", teams=2), make_bot("amateur", 0)
    while not tour.stage:
        tour.play(bot.choose(tour))
    first = bot.choose(tour)
    assert why(tour, reason_for(tour, first)).startswith(
        f"{tour.setup.names[first.number]} is the best placed"
    )


def test_every_reason_has_a_sentence():
    source = Path(maillot.__file__).parent / "engine" / "bots" / "reasons.py"
    calls = re.findall(r"Reason\(\s*([^)]*)", source.read_text(encoding="utf-8"))
    ids = {name for call in calls for name in re.findall(r'"(\w+)"', call)}
    assert len(ids) > 25
    assert {name for name in ids if f"reason.{name}" not in phrasebook("aqlt")} == set()


@pytest.mark.parametrize(
    ("game", "name"), [("aqlt", "chevreuse"), ("etapa", "kemmel"), ("etapa", "peyragudes")]
)
def test_any_option_of_a_race_can_be_explained(game, name):
    tour, bot = built_in(game, 1, stage=name, teams=2, options={"edition": 2}), make_bot("random", 1)
    while not tour.over:
        for action in tour.decision.actions:
            assert re.fullmatch(r"[^{}]+\.", why(tour, reason_for(tour, action)))
        tour.play(bot.choose(tour))
