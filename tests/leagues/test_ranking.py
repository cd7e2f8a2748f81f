from maillot.server.leagues.model import Member, Score, Standing
from maillot.server.leagues.ranking import rankings


def scores(**values):
    units = {"general": "time", "series": "points", "mountains": "points", "white": "time"}
    return [Score(id=id, unit=units[id], jersey=None, value=value) for id, value in values.items()]


def league(*standings, **shared):
    return [
        Member(
            number=number,
            player="",
            name="ABCDEF"[number],
            team="",
            riders=[],
            joined=0,
            standing=standing,
            **shared,
        )
        for number, standing in enumerate(standings)
    ]


def order(ranking):
    return [(row.place, row.member.name) for row in ranking.rows]


def test_time_ranks_then_placings_and_a_team_that_is_out_ranks_last():
    members = league(
        Standing(scores=scores(general=None), out_in=0),
        Standing(scores=scores(general=30), tie_break=(9, 1)),
        Standing(scores=scores(general=None), out_in=2),
        Standing(),
        Standing(scores=scores(general=30), tie_break=(8, 5)),
        Standing(scores=scores(general=-4), tie_break=(20, 9)),
    )
    table, *_ = rankings(members, scores(general=None))
    assert order(table) == [(1, "F"), (2, "E"), (3, "B"), (None, "D"), (5, "C"), (6, "A")]


def test_classics_go_by_points_and_those_who_are_level_share_a_place():
    members = league(*(Standing(scores=scores(series=points)) for points in (0, 12, 30, 12)))
    table, *_ = rankings(members, scores(series=None))
    assert order(table) == [(1, "C"), (2, "B"), (2, "D"), (4, "A")]


def test_a_jersey_lists_those_who_have_a_figure_even_if_it_was_unknown_at_the_start():
    members = league(
        Standing(scores=scores(general=5, mountains=None, white=9)),
        Standing(scores=scores(general=9, mountains=4, white=-2)),
    )
    found = {each.id: order(each) for each in rankings(members, scores(general=None, mountains=None))}
    assert found["mountains"] == [(1, "B")]
    assert found["white"] == [(1, "B"), (2, "A")]


def test_skill_is_the_mean_of_every_stage():
    steady, absent, unrated = league(Standing(), Standing(), Standing())
    steady.rated, steady.skill_total = 3, 50 + 50 + 50
    absent.rated, absent.skill_total = 3, 100 + 0 + 0
    _, skill = rankings([absent, steady, unrated], scores(general=None))
    assert [(row.member.name, row.value) for row in skill.rows] == [("A", 50), ("B", 33.3)]
