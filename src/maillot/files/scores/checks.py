"""Finds what no race could have produced in a stage's entries, and what was probably forgotten."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from maillot.engine.core.standings import Standings
from maillot.files.scores.entries import MARKS, Arrival
from maillot.files.scores.form import worded
from maillot.files.scores.stage import Stage
from maillot.i18n import t, tn

FINISH: Final = "finish"


class Slip(NamedTuple):
    """A fault, at a step along the road: a nominee column's key, a `Passing.step` or the finish."""

    step: str
    cause: str
    rider: int | None = None
    key: str = ""  # the entry of his that is at fault, or "arrivals" for riders who have none


def slips(stage: Stage, before: Standings, earlier: list[Stage]) -> list[Slip]:
    if before.complete:
        return [Slip(FINISH, t("the game was over before this stage"))]
    starters = before.start_order()
    found = [*_nominees(stage, earlier), *_passings(stage, starters), *_finish(stage, starters)]
    return list(dict.fromkeys(found))


def omissions(stage: Stage) -> list[str]:
    """What the stage can be scored without, or in spite of."""
    notes = []
    arrivals = stage.entries.arrivals
    for passing in stage.passings:
        given = len(stage.entries.order(passing.kind, passing.number))
        wanted = min(len(passing.points), len(arrivals))
        if passing.is_entered and given < wanted:
            notes.append(
                tn(
                    "{place}: points go down to {last:ordinal} place, but {n} is entered.",
                    "{place}: points go down to {last:ordinal} place, but {n} are entered.",
                    given,
                    place=passing.name,
                    last=wanted,
                )
            )
    return notes + [
        worded(column.refusal, rider=stage.setup.names[arrival.rider])
        for column in stage.form.of("riders")
        for arrival in arrivals
        if column.key not in stage.most and arrival.riders(column.key)
    ]


def _named(stage: Stage, rider: int) -> str:
    return t("{rider} (bib {bib})", rider=stage.setup.names[rider], bib=stage.setup.bib(rider))


def _nominees(stage: Stage, earlier: list[Stage]) -> Iterator[Slip]:
    seat_of = stage.setup.seat_of
    for column in stage.form.of("nominee"):
        seats = [seat_of(rider) for each in earlier for rider in each.entries.riders(column.key)]
        for rider in stage.entries.riders(column.key):
            if seat_of(rider) in seats:
                yield Slip(column.key, worded(column.refusal, rider=stage.setup.names[rider]), rider)
            seats.append(seat_of(rider))


def _passings(stage: Stage, starters: list[int]) -> Iterator[Slip]:
    for kind in MARKS:
        given, there = len(stage.entries.orders(kind)), len(stage.passings_of(kind))
        if given > there:
            cause = t("{key}: {given} are listed but the stage has {n}", key=f"{kind}s", given=given, n=there)
            yield Slip(FINISH, cause)
    for passing in stage.passings:
        order = stage.entries.order(passing.kind, passing.number) if passing.is_entered else []
        for place, rider in enumerate(order):
            about = {"rider": _named(stage, rider), "place": passing.name}
            if rider not in starters:
                yield Slip(passing.step, t("{rider} is placed at {place}, but did not start", **about), rider)
            elif rider in order[:place]:
                yield Slip(passing.step, t("{rider} is placed twice at {place}", **about), rider)


def _finish(stage: Stage, starters: list[int]) -> Iterator[Slip]:
    arrivals = stage.entries.arrivals
    listed = [arrival.rider for arrival in arrivals]
    for place, arrival in enumerate(arrivals):
        rider = arrival.rider
        if rider not in starters:
            yield Slip(FINISH, t("{rider} did not start this stage", rider=_named(stage, rider)), rider)
        elif rider in listed[:place]:
            yield Slip(FINISH, t("{rider} is listed twice", rider=_named(stage, rider)), rider)
        else:
            yield from _arrival(stage, arrival, starters)
    if missing := [_named(stage, rider) for rider in sorted(starters) if rider not in listed]:
        yield Slip(FINISH, t("no arrival for {riders:and}", riders=missing), key="arrivals")
    for column in stage.form.of("out"):
        if 0 < stage.most.get(column.key, 0) < sum(arrival.out for arrival in arrivals):
            yield Slip(FINISH, t("somebody must finish the stage"))
    for column in stage.form.of("group"):
        for first in [draw.riders[0] for draw in stage.draws() if draw.value is None]:
            yield Slip(FINISH, worded(column.refusal, rider=stage.setup.names[first]), first, column.key)


def _arrival(stage: Stage, arrival: Arrival, starters: list[int]) -> Iterator[Slip]:
    def slip(key: str, cause: str) -> Slip:
        return Slip(FINISH, cause, arrival.rider, key)

    name = stage.setup.names[arrival.rider]
    if not arrival.out and (arrival.round is None or (stage.round.alone and not arrival.round)):
        yield slip("round", worded(stage.round.refusal, rider=name))
    for column in stage.form.columns:
        key = column.key
        if key not in stage.most:
            if column.kind == "out" and arrival.out:
                yield slip(key, worded(column.refusal, rider=name))
        elif 0 < stage.most[key] < arrival.number(key):
            yield slip(
                key, worded(column.refusal, rider=name, value=arrival.number(key), most=stage.most[key])
            )
        elif absent := [_named(stage, rider) for rider in arrival.riders(key) if rider not in starters]:
            yield slip(
                key, t("only starters can be near {rider}, so not {others:or}", rider=name, others=absent)
            )
        elif len(set(arrival.riders(key))) < len(arrival.riders(key)):
            yield slip(key, t("a rider is listed twice as near {rider}", rider=name))
