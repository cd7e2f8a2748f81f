"""Everything that a client is told about a table, built from lists of what may be told.

Nothing is made safe by deleting from it: a field that is not named here does not leave the server.
"""

import time
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Final

from maillot.engine.core.actions import Decision
from maillot.engine.core.data import Data, Fault
from maillot.engine.core.events import Event
from maillot.engine.core.tour import Tour
from maillot.engine.registry import BOXES
from maillot.files.catalogue import default_rules
from maillot.server.address import Site
from maillot.server.errors import Refusal
from maillot.server.tables.history import Line
from maillot.server.tables.orders import TeamOrders
from maillot.server.tables.run import Leg, Run
from maillot.server.tables.seating import HUMAN, OPEN, Seat
from maillot.server.tables.state import State
from maillot.server.tables.store import ChatLine, TableRow

VIEW: Final = (
    *("game", "stage", "stages", "round", "over", "decision", "teams", "riders", "drawn", "die"),
    *("groups", "virtual", "arrivals", "dealer", "broom", "start_spaces"),
    *("weather", "cars", "limit", "at_risk", "suspects", "trial"),
)
STANDINGS: Final = (
    "game",
    "title",
    "format",
    "over",
    "winner",
    "teams",
    "riders",
    "classifications",
    "stages",
)
RECORD: Final = ("format", "rules_version", "setup", "opening", "moves")
SETTINGS: Final = ("online", "guided", "practice", "hints", "clock", "paused", "rematch")
PRIVATE_TO_SEAT: Final = (*TeamOrders.model_fields, "riding_out")
TableView = Data

_standard_rules = cache(default_rules)


def faults(found: Iterable[Fault]) -> list[Data]:
    return [{"place": fault.place, "cause": fault.cause} for fault in found]


def error(refusal: Refusal) -> Data:
    return {"error": {"code": refusal.code, "message": refusal.message, "faults": faults(refusal.faults)}}


def alarm(refusal: Refusal) -> Data:
    return {"type": "error", **error(refusal)}


def share_url(table_id: str, site: Site) -> str:
    return f"{site.shared_url or site.local_url}/table/{table_id}"


def personal_link(table_id: str, site: Site, key: str) -> Data:
    """The key is in the fragment, which browsers never send, so it reaches no log."""
    return {"url": f"{share_url(table_id, site)}#key={key}"}


def entry(row: TableRow, browser: str, damaged: bool) -> Data:
    """A line in the list of this browser's games."""
    summary, seating = row.summary, row.seating
    mine = seating.held_by(browser)
    return {
        "id": row.id,
        **{name: getattr(summary, name) for name in ("game", "title", "stage", "stages")},
        "online": seating.online,
        "practice": seating.practice,
        "status": "damaged" if damaged else _status(row),
        "teams": [seat.name for seat in seating.seats],
        "mine": mine,
        "host": browser == seating.host,
        "my_turn": not damaged and (summary.asking in mine or (seating.paused and bool(mine))),
        "winner": None if summary.winner is None else seating.seats[summary.winner].name,
        "updated": row.updated,
    }


def unreadable_entry(table_id: str, updated: float) -> Data:
    return {
        "id": table_id,
        "game": None,
        "title": "A damaged game",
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
    }


def table(state: State, browser: str, present: set[str], site: Site) -> Data:
    seating, setup = state.seating, state.tour.setup.data
    box = BOXES[setup["game"]]
    is_host = browser == seating.host
    return {
        "id": state.row.id,
        **_only(setup, ("game", "title", "format", "options")),
        "house_rules": setup["rules"] != _standard_rules(setup["game"]),
        "space_word": box.space_word,
        "round_word": box.round_word,
        "stages": [{"name": course.name, "kind": course.kind} for course in state.tour.setup.courses],
        "openers": setup["openers"],
        **{name: getattr(seating, name) for name in SETTINGS},
        "status": _status(state.row),
        "seats": [_seat(number, seat, browser, present) for number, seat in enumerate(seating.seats)],
        "host": is_host,
        "mine": seating.held_by(browser),
        "watchers": len(present - seating.members()),
        "share": share_url(state.row.id, site),
        "can_take_back": is_host and not seating.online and bool(state.answers),
    }


def snapshot(state: State, browser: str, seen: Data, lines: list[Line], said: list[ChatLine]) -> Data:
    race = position(state.tour, lines)
    if not state.seating.started:
        race |= {"view": None, "standings": None, "lines": []}
    return {
        "type": "snapshot",
        "table": seen,
        "chat": [chat(line) for line in said],
        "played": state.tour.played,
        "turn": _turn(state, browser),
        **race,
    }


def notice(state: State, browser: str, seen: Data) -> Data:
    return {"type": "table", "table": seen, "turn": _turn(state, browser)}


def update(state: State, run: Run, leg: Leg, lines: Sequence[list[Line]], browser: str) -> Data:
    is_last = leg is run.legs[-1]
    return {
        "type": "update",
        "since": leg.since,
        "played": leg.since + len(leg.events),
        **_happenings(leg.events, lines),
        "view": _only(leg.view, VIEW),
        "turn": _turn(state, browser) if is_last else None,
        "skip": run.skipped or any(seat.skipping and seat.holder == browser for seat in run.seats_before),
        **(_after_stage(state.tour) if is_last and run.ended_stage else {}),
    }


def acknowledgement(played: int, repeated: bool) -> Data:
    return {"played": played, "repeated": repeated}


def chat(line: ChatLine) -> Data:
    return {
        "type": "chat",
        "n": line.number,
        "seat": line.seat,
        "name": line.name,
        "text": line.text,
        "at": line.at,
    }


def position(tour: Tour, lines: list[Line]) -> Data:
    return {
        "view": _only(tour.view(), VIEW),
        "lines": [line._asdict() for line in lines],
        **_after_stage(tour),
    }


def moment(game: Tour, then: Tour, lines: list[Line]) -> Data:
    return {
        "move": then.played,
        "played": game.played,
        "stage_starts": game.stage_starts,
        "events": [] if then.played else [event.data() for event in then.opening_events],
        **position(then, lines),
    }


def step(tour: Tour, decision: Decision, action: str, events: list[Event], lines: list[Line]) -> Data:
    """One action of a replay, with the tour as it left it."""
    return {
        "played": tour.played,
        "seat": decision.seat,
        "rider": decision.rider,
        "action": action,
        **_happenings([events], [lines]),
        "view": _only(tour.view(), VIEW),
        **(_after_stage(tour) if any(event.kind == "stage_end" for event in events) else {}),
    }


def standings(tour: Tour) -> Data:
    return _only(tour.standings(), STANDINGS)


def record(state: State) -> Data:
    return _only(state.record, RECORD)


def _after_stage(tour: Tour) -> Data:
    return {"course": tour.course(tour.stage), "standings": standings(tour)}


def _happenings(events: Sequence[list[Event]], lines: Sequence[list[Line]]) -> Data:
    """Joins those of several actions, so that each line still points at its event."""
    all_events: list[Data] = []
    all_lines: list[Data] = []
    for caused, told in zip(events, lines, strict=True):
        all_lines += [{**line._asdict(), "event": len(all_events) + line.event} for line in told]
        all_events += [event.data() for event in caused]
    return {"events": all_events, "lines": all_lines}


def _turn(state: State, browser: str) -> Data | None:
    decision, due = state.tour.decision, state.row.due
    if decision is None or state.asking is None:
        return None
    return {
        "id": state.turn,
        "seat": decision.seat,
        "rider": decision.rider,
        "kind": decision.kind,
        "mine": state.seating.seats[decision.seat].holder == browser,
        "choices": state.tour.choices(),
        "seconds": None if due is None else max(round(due - time.time(), 1), 0),
    }


def _seat(number: int, seat: Seat, browser: str, present: set[str]) -> Data:
    return {
        "seat": number,
        "name": seat.name,
        "riders": seat.riders,
        "player": HUMAN if seat.holder else OPEN if seat.open else "bot",
        "bot": seat.bot,
        "online": seat.holder in present,
        **{name: getattr(seat, name) if seat.holder == browser else None for name in PRIVATE_TO_SEAT},
    }


def _status(row: TableRow) -> str:
    return "over" if row.summary.over else "racing" if row.seating.started else "lobby"


def _only(data: Data, allowed: Iterable[str]) -> Data:
    return {name: data[name] for name in allowed if name in data}
