"""When stages open and close. A day runs from one time on the zone's clocks to the same time on the next."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime, time, timedelta
from functools import cache
from itertools import pairwise
from typing import Literal, NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from maillot.engine.core.data import Fault
from maillot.i18n import lazy, lazy_n
from maillot.server.errors import Refusal

Pace = Literal["daily", "weekly", "dates", "open"]

GRACE_SECONDS = 3600
"""After a close, for a ride that was begun before it."""
WARNING_SECONDS = 3 * 3600
"""Before a close, those who have yet to finish are told."""
FURTHEST_DAYS = 3 * 366

_DAY = timedelta(days=1)
_WEEK = timedelta(weeks=1)


class Window(NamedTuple):
    """In seconds since 1970. A stage with no close stays open until the league is ended."""

    opens: float
    closes: float | None

    def is_open(self, now: float) -> bool:
        return self.opens <= now and not self.has_closed(now)

    def has_closed(self, now: float) -> bool:
        return self.closes is not None and self.closes <= now

    def is_past_grace(self, now: float) -> bool:
        return self.has_closed(now - GRACE_SECONDS)

    def moments(self) -> Iterator[float]:
        """At which the server has something to do."""
        yield self.opens
        if self.closes is not None:
            yield from (self.closes - WARNING_SECONDS, self.closes, self.closes + GRACE_SECONDS)


@cache
def zones() -> frozenset[str]:
    return frozenset(available_timezones())


def today(zone: str, now: float) -> date:
    return datetime.fromtimestamp(now, ZoneInfo(zone)).date()


def lay_out(pace: Pace, zone: str, at: time, days: Sequence[date], stages: int, now: float) -> list[Window]:
    """`days` is each stage's for `dates`, the last day or none for `open`, and otherwise the first day."""
    if any(abs((day - today(zone, now)).days) > FURTHEST_DAYS for day in days):
        raise _fault(lazy("A league’s dates must lie within three years of today."))
    if pace != "dates" and len(days) > 1:
        raise _fault(lazy("This calendar takes one date."))

    def moment(day: date) -> float:
        # A time that the clocks skip falls after the change, and one that they repeat at its first passing.
        return datetime.combine(day, at, ZoneInfo(zone)).timestamp()

    if pace == "open":
        windows = [Window(now, moment(days[0]) if days else None)] * stages
    elif pace == "dates":
        _check_dates(days, stages)
        windows = [Window(moment(day), moment(day + _DAY)) for day in days]
    else:
        first, step = days[0] if days else today(zone, now), _DAY if pace == "daily" else _WEEK
        windows = [Window(moment(first + n * step), moment(first + (n + 1) * step)) for n in range(stages)]
    if windows[-1].has_closed(now):
        raise _fault(lazy("By this calendar the last stage has already closed."))
    return windows


def extended(windows: Sequence[Window], stage: int, closes: float, now: float) -> list[Window]:
    """Stages are ridden in order, so none that follows may close sooner."""
    before = windows[stage].closes
    if before is None:
        raise Refusal("conflict", lazy("That stage has no close to extend."))
    if before <= now:
        raise Refusal("conflict", lazy("That stage has closed, and its results stand."))
    if closes < before:
        raise Refusal("bad_input", lazy("A close can be put off, but not brought forward."))
    if closes > now + FURTHEST_DAYS * _DAY.total_seconds():
        raise Refusal("bad_input", lazy("A league’s dates must lie within three years of today."))
    later = (Window(each.opens, max(each.closes or closes, closes)) for each in windows[stage:])
    return [*windows[:stage], *later]


def cut_short(windows: Sequence[Window], begun: int, now: float) -> list[Window]:
    """The stages that have closed or that somebody has begun, all closed by now."""
    kept = max(begun, sum(window.has_closed(now) for window in windows))
    return [Window(each.opens, min(each.closes or now, now)) for each in windows[:kept]]


def _check_dates(days: Sequence[date], stages: int) -> None:
    if len(days) != stages:
        raise _fault(
            lazy_n("Give a date for the {n} stage.", "Give a date for each of the {n} stages.", stages)
        )
    for number, (earlier, later) in enumerate(pairwise(days), 2):
        if later < earlier:
            raise _fault(lazy("Stage {number} is dated before the stage that it follows.", number=number))


def _fault(message: str) -> Refusal:
    return Refusal("bad_input", message, [Fault("calendar.days", message)])
