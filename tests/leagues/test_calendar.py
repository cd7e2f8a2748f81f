from datetime import UTC, date, datetime, time

import pytest

from maillot.server.errors import Refusal
from maillot.server.leagues.calendar import Window, cut_short, extended, lay_out

HOUR = 3600


def utc(*parts):
    return datetime(*parts, tzinfo=UTC).timestamp()


def hours(windows):
    return [(window.closes - window.opens) / HOUR for window in windows]


@pytest.mark.parametrize(
    ("zone", "first", "lengths"),
    [
        ("Europe/Paris", date(2026, 3, 27), [24, 23, 24]),
        ("Europe/Prague", date(2026, 10, 23), [24, 25, 24]),
        ("Australia/Lord_Howe", date(2026, 10, 2), [24, 23.5, 24]),
        ("Asia/Calcutta", date(2026, 3, 27), [24, 24, 24]),
    ],
)
def test_a_daily_stage_keeps_its_local_time_over_a_clock_change(zone, first, lengths):
    windows = lay_out("daily", zone, time(18), [first], 3, utc(2026, 1, 1))
    assert hours(windows) == lengths
    assert [window.closes for window in windows[:-1]] == [window.opens for window in windows[1:]]


def test_a_time_that_the_clocks_skip_or_repeat_comes_once():
    [skipped] = lay_out("daily", "Europe/Paris", time(2, 30), [date(2026, 3, 29)], 1, utc(2026, 1, 1))
    [repeated] = lay_out("daily", "Europe/Paris", time(2, 30), [date(2026, 10, 25)], 1, utc(2026, 1, 1))
    assert skipped == (utc(2026, 3, 29, 1, 30), utc(2026, 3, 30, 0, 30))
    assert repeated == (utc(2026, 10, 25, 0, 30), utc(2026, 10, 26, 1, 30))


def test_a_weekly_stage_keeps_its_local_time_too():
    assert hours(lay_out("weekly", "America/New_York", time(9), [date(2026, 3, 2)], 2, utc(2026, 1, 1))) == [
        167,
        168,
    ]


def test_without_a_date_it_starts_today_in_its_own_zone():
    [window] = lay_out("daily", "Pacific/Auckland", time(0), [], 1, utc(2026, 6, 1, 13))
    assert window.opens == utc(2026, 6, 1, 12)  # midnight on the 2nd there


def test_chosen_dates_leave_rest_days():
    first, second = lay_out("dates", "UTC", time(8), [date(2026, 7, 4), date(2026, 7, 6)], 2, utc(2026, 7, 1))
    assert (first.closes, second.opens) == (utc(2026, 7, 5, 8), utc(2026, 7, 6, 8))


def test_stages_that_are_all_open_share_their_close_or_have_none():
    now = utc(2026, 7, 1)
    assert lay_out("open", "UTC", time(8), [], 2, now) == [(now, None)] * 2
    assert lay_out("open", "UTC", time(8), [date(2026, 7, 9)], 2, now) == [(now, utc(2026, 7, 9, 8))] * 2


@pytest.mark.parametrize(
    ("pace", "days", "cause"),
    [
        ("dates", [date(2026, 7, 4)], "each of the 2 stages"),
        ("dates", [date(2026, 7, 4), date(2026, 7, 3)], "Stage 2 is dated before"),
        ("daily", [date(2026, 6, 1)], "already closed"),
        ("daily", [date(9999, 12, 31)], "within three years"),
        ("weekly", [date(2026, 7, 4)] * 2, "one date"),
    ],
)
def test_a_calendar_that_cannot_be_ridden_says_why(pace, days, cause):
    with pytest.raises(Refusal, match=cause):
        lay_out(pace, "UTC", time(0), days, 2, utc(2026, 7, 1))


def test_no_later_stage_closes_before_one_that_is_extended():
    windows = [Window(0, 10), Window(10, 20), Window(20, 30), Window(30, 40)]
    assert extended(windows, 1, 35, now=15) == [(0, 10), (10, 35), (20, 35), (30, 40)]


def test_ending_keeps_the_stages_that_have_closed_or_been_begun():
    windows = [Window(0, 10), Window(10, 20), Window(20, 30)]
    assert cut_short(windows, begun=0, now=15) == [(0, 10)]
    assert cut_short(windows, begun=2, now=15) == [(0, 10), (10, 15)]
