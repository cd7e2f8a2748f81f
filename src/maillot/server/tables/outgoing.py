"""Builds the messages about a table, for one player and in the present listener's language."""

import time
from collections.abc import Callable, Sequence
from functools import cache

from maillot.engine.core.actions import Decision
from maillot.engine.core.events import Event
from maillot.engine.core.shapes import CourseView, RaceView, StandingsView
from maillot.engine.core.tour import Tour
from maillot.engine.registry import BOXES
from maillot.files import catalogue
from maillot.files.rulesets import edition_of
from maillot.i18n import from_content, t, translate
from maillot.server.address import Site
from maillot.server.errors import Refusal, fault_views
from maillot.server.tables import autoplay
from maillot.server.tables.history import Line
from maillot.server.tables.messages import (
    Alarm,
    ChatMessage,
    Happenings,
    LineView,
    ReplayMoment,
    ReplayStep,
    SeatView,
    Snapshot,
    Status,
    TableListing,
    TableNotice,
    TableView,
    TurnView,
    Update,
)
from maillot.server.tables.run import Leg, Run
from maillot.server.tables.seating import Seat, Seating
from maillot.server.tables.state import State
from maillot.server.tables.store import ChatLine, Reading, TableRow
from maillot.story import telling

_standard_rules = cache(catalogue.default_rules)
faults = fault_views


def alarm(refusal: Refusal) -> Alarm:
    return {"type": "error", **refusal.answer()}


def share_url(table_id: str, site: Site) -> str:
    return f"{site.shared_url or site.local_url}/table/{table_id}"


def listing(
    row: TableRow, player: str, damaged: bool, reading: Reading, unread: int, name_of: Callable[[str], str]
) -> TableListing:
    summary, seating = row.summary, row.seating
    others = {
        number: name_of(seat.holder) or seat.name
        for number, seat in enumerate(seating.seats)
        if seat.holder and seat.holder != player
    }
    is_clocked = seating.clock and summary.asking is not None
    mine = seating.held_by(player)
    return {
        "id": row.id,
        "game": summary.game,
        "title": from_content(summary.title) if summary.title in _built_in_titles() else summary.title,
        "stage": summary.stage,
        "stages": summary.stages,
        "online": seating.online,
        "practice": seating.practice,
        "status": "damaged" if damaged else _status(row),
        "teams": [seat.name for seat in seating.seats],
        "mine": mine,
        "host": player == seating.host,
        "my_turn": not damaged and (summary.asking in mine or (seating.paused and bool(mine))),
        "winner": None if summary.winner is None else seating.seats[summary.winner].name,
        "updated": row.updated,
        "opponents": list(dict.fromkeys(others.values())),
        "waiting_for": None if summary.asking is None else others.get(summary.asking),
        "due": row.due if is_clocked else None,
        "unread": unread,
        "new_results": seating.online and bool(mine) and summary.over and reading.stages < summary.stages,
    }


def unreadable_listing(table_id: str, updated: float) -> TableListing:
    return {
        "id": table_id,
        "game": None,
        "title": t("A damaged game"),
        "stage": 0,
        "stages": 1,
        "online": False,
        "practice": False,
        "status": "damaged",
        "teams": [],
        "mine": [],
        "host": True,
        "my_turn": False,
        "winner": None,
        "updated": updated,
        "opponents": [],
        "waiting_for": None,
        "due": None,
        "unread": 0,
        "new_results": False,
    }


def table(
    state: State, player: str, present: set[str], site: Site, name_of: Callable[[str], str]
) -> TableView:
    seating, setup = state.seating, state.tour.setup.data
    box, edition = BOXES[setup["game"]], edition_of(setup["rules"])
    is_host, ride = player == seating.host, seating.ride
    return {
        "id": state.row.id,
        "game": setup["game"],
        "title": telling.title(setup),
        "format": setup["format"],
        "options": setup["options"],
        "edition": edition,
        "house_rules": {"edition": edition, **setup["rules"]}
        != {"edition": edition, **_standard_rules(setup["game"], edition)},
        "space_word": box.space_word,
        "round_word": box.round_word,
        "stages": [
            {"name": telling.stage_name(setup, number), "kind": course.kind}
            for number, course in enumerate(state.tour.setup.courses)
        ],
        "openers": setup["openers"],
        "online": seating.online,
        "guided": seating.guided,
        "practice": seating.practice,
        "hints": seating.hints,
        "clock": seating.clock,
        "paused": seating.paused,
        "rematch": seating.rematch,
        "status": _status(state.row),
        "seats": [
            _seat(number, seat, player, present, name_of(seat.holder) if seat.holder else None)
            for number, seat in enumerate(seating.seats)
        ],
        "host": is_host,
        "mine": seating.held_by(player),
        "watchers": len(present - seating.members()),
        "share": share_url(state.row.id, site),
        "can_take_back": is_host and not (seating.online or ride) and state.has_answer_in_stage,
        "stand_in": seating.stand_in,
        "ride": None
        if ride is None
        else {"league": ride.league, "open_stages": ride.open_stages, "handed_over": ride.handed_over},
        "notes": [
            {
                "n": note.number,
                "kind": note.kind,
                "text": translate(note.worded(seating.seats[note.seat].name)),
                "at": note.at,
            }
            for note in seating.notes
            if note.player == player
        ],
    }


def snapshot(state: State, player: str, seen: TableView, lines: list[Line], said: list[ChatLine]) -> Snapshot:
    tour, started = state.tour, state.seating.started
    return {
        "type": "snapshot",
        "table": seen,
        "chat": [chat(each) for each in said if each.text],
        "played": tour.played,
        "turn": _turn(state, player),
        "view": view(tour) if started else None,
        "lines": [line(each) for each in lines] if started else [],
        "course": course(tour, tour.stage),
        "standings": standings(tour) if started else None,
        "aims": autoplay.bot_aims(state.seating, tour) if started else [],
    }


def notice(state: State, player: str, seen: TableView) -> TableNotice:
    return {"type": "table", "table": seen, "turn": _turn(state, player)}


def update(state: State, run: Run, leg: Leg, lines: Sequence[list[Line]], player: str) -> Update:
    tour, is_last = state.tour, leg is run.legs[-1]
    happened = _happenings(tour, leg.events, lines)
    message: Update = {
        "type": "update",
        "since": leg.since,
        "played": leg.since + len(leg.events),
        "events": happened["events"],
        "lines": happened["lines"],
        "view": telling.view(leg.view or tour.view()),
        "turn": _turn(state, player) if is_last else None,
        "skip": run.is_skipped_by(player),
    }
    if is_last:
        message["aims"] = autoplay.bot_aims(state.seating, tour)
        if run.ended_stage:
            message["course"], message["standings"] = course(tour, tour.stage), standings(tour)
    return message


def chat(said: ChatLine) -> ChatMessage:
    return {
        "type": "chat",
        "n": said.number,
        "seat": said.seat,
        "name": said.name,
        "text": said.text,
        "at": said.at,
    }


def moment(game: Tour, seating: Seating, then: Tour, lines: list[Line]) -> ReplayMoment:
    opening = [] if then.played else then.opening_events
    return {
        "move": then.played,
        "played": game.played,
        "stage_starts": game.stage_starts,
        "choices": [] if then.over else telling.choices(then),
        "events": [telling.event(event, then.setup.data["game"]) for event in opening],
        "view": view(then),
        "lines": [line(each) for each in lines],
        "course": course(then, then.stage),
        "standings": standings(then),
        "aims": autoplay.bot_aims(seating, then),
    }


def step(tour: Tour, decision: Decision, action: str, events: list[Event], lines: list[Line]) -> ReplayStep:
    """One action of a replay, with the tour as it left it."""
    happened = _happenings(tour, [events], [lines])
    told: ReplayStep = {
        "played": tour.played,
        "seat": decision.seat,
        "rider": decision.rider,
        "action": action,
        "events": happened["events"],
        "lines": happened["lines"],
        "view": view(tour),
    }
    if any(event.kind == "stage_end" for event in events):
        told["course"], told["standings"] = course(tour, tour.stage), standings(tour)
    return told


def view(tour: Tour) -> RaceView:
    return telling.view(tour.view())


def course(tour: Tour, stage: int) -> CourseView:
    return telling.course(tour.course(stage))


def standings(tour: Tour) -> StandingsView:
    return telling.standings(tour.standings(), tour.setup.data)


def _happenings(tour: Tour, events: Sequence[list[Event]], lines: Sequence[list[Line]]) -> Happenings:
    """Joins those of several actions, so that each line still points at its event."""
    game = tour.setup.data["game"]
    joined: Happenings = {"events": [], "lines": []}
    for caused, told in zip(events, lines, strict=True):
        joined["lines"] += [line(each, len(joined["events"])) for each in told]
        joined["events"] += [telling.event(event, game) for event in caused]
    return joined


def line(told: Line, events_before: int = 0) -> LineView:
    text, rule, level, rider, stage, move, event = told
    return {
        "text": text,
        "rule": rule,
        "level": level,
        "rider": rider,
        "stage": stage,
        "move": move,
        "event": events_before + event,
    }


def _turn(state: State, player: str) -> TurnView | None:
    decision, due = state.tour.decision, state.row.due
    if decision is None or state.asking is None:
        return None
    return {
        "id": state.turn,
        "seat": decision.seat,
        "rider": decision.rider,
        "kind": decision.kind,
        "mine": state.seating.seats[decision.seat].holder == player,
        "choices": telling.choices(state.tour),
        "seconds": None if due is None else max(round(due - time.time(), 1), 0),
    }


def _seat(number: int, seat: Seat, player: str, present: set[str], person: str | None) -> SeatView:
    mine = seat.holder == player
    return {
        "seat": number,
        "name": seat.name,
        "riders": seat.riders,
        "player": "human" if seat.holder else "open" if seat.open else "bot",
        "bot": seat.bot,
        "online": seat.holder in present,
        "person": person or None,
        "offered": seat.offered,
        "orders": seat.orders if mine else None,
        "auto_place": seat.auto_place if mine else None,
        "leader": seat.leader if mine else None,
        "jobs": seat.jobs if mine else None,
        "stopping": seat.stopping if mine else None,
        "riding_out": seat.riding_out if mine else None,
    }


def _status(row: TableRow) -> Status:
    return "over" if row.summary.over else "racing" if row.seating.started else "lobby"


@cache
def _built_in_titles() -> set[str]:
    games = catalogue.games()
    tours = {catalogue.tour(game, name)["name"] for game in games for name in catalogue.tour_ids(game)}
    return tours | {
        catalogue.stage(game, name)["name"] for game in games for name in catalogue.stage_ids(game)
    }
