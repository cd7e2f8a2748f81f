"""Builds the messages about a league, for one player and in the present listener's language."""

from collections.abc import Iterable, Iterator

from maillot.files import catalogue
from maillot.files.csv_text import write_rows
from maillot.files.rulesets import edition_of
from maillot.i18n import lazy, t
from maillot.i18n.phrasebook import phrasebook
from maillot.server.address import Site
from maillot.server.errors import Refusal
from maillot.server.leagues.calendar import GRACE_SECONDS
from maillot.server.leagues.messages import (
    ChartLine,
    Door,
    Errand,
    Ghost,
    LeagueListing,
    LeagueView,
    NextStep,
    RankingView,
    RankRow,
    RideDetail,
    RideResult,
    StageEntry,
    StageSheet,
    Status,
)
from maillot.server.leagues.model import Member, Ride, capacity
from maillot.server.leagues.ranking import SKILL, Placed, Ranking
from maillot.server.leagues.registry import LeagueRegistry
from maillot.server.leagues.rides import is_overdue
from maillot.server.tables import outgoing as tables
from maillot.story import telling

ROWS_ON_THE_PAGE = 20
CHART_LINES = 5
MOST_GHOSTS = 30


def share_url(league_id: str, site: Site) -> str:
    return f"{site.shared_url or site.local_url}/league/{league_id}"


class Reader:
    """One league as one player sees it now."""

    def __init__(self, leagues: LeagueRegistry, league_id: str, player: str) -> None:
        self._rows = rows = leagues.rows
        self.revision = rows.revision(league_id)
        self.league = rows.league(league_id)
        self._race = leagues.race(league_id)
        self._setup = self._race.setup
        self._rankings = leagues.rankings(league_id)
        self._table = self._rankings[0].rows
        self._now = leagues.now()
        self._membership = known = rows.membership(league_id, player)
        self._me = known if known and known.status == "in" else None

    def view(self, site: Site) -> LeagueView:
        league, setup, me = self.league, self._setup, self._me
        edition = edition_of(setup["rules"])
        standard = catalogue.default_rules(setup["game"], edition)
        return {
            "id": league.id,
            "revision": self.revision,
            "now": self._now,
            "name": self._name(),
            "title": telling.title(setup),
            "game": setup["game"],
            "format": setup["format"],
            "edition": edition,
            "options": setup["options"],
            "house_rules": {**setup["rules"], "edition": edition} != {**standard, "edition": edition},
            "bot": league.bot,
            "pace": league.pace,
            "zone": league.zone,
            "grace": GRACE_SECONDS,
            "daily": league.daily,
            "status": self.status(),
            "ended": league.ended,
            "share": share_url(league.id, site),
            "members": len(self._table),
            "capacity": capacity(league.bot),
            "organiser": league.organiser,
            "me": None
            if me is None
            else {"number": me.number, "name": me.name, "team": me.team, "next": self._next(me)},
            "door": self._door(),
            "stages": self._stages(),
            "rankings": [
                self._ranking(each, self._first(each.rows, ROWS_ON_THE_PAGE)) for each in self._rankings
            ],
            "chart": self._chart(),
        }

    def listing(self, me: Member) -> LeagueListing:
        return {
            "id": self.league.id,
            "name": self._name(),
            "game": self._setup["game"],
            "format": self._setup["format"],
            "daily": self.league.daily,
            "status": self.status(),
            "stages": len(self.league.windows),
            "members": len(self._table),
            "place": next((row.place for row in self._table if row.member.number == me.number), None),
            "next": self._next(me),
            "unread": self.league.said - me.read,
        }

    def status(self) -> Status:
        """It is over once everybody has a result in the last stage, which may be before that closes."""
        windows = self.league.windows
        if all(row.member.ridden >= len(windows) for row in self._table):
            return "over"
        return "coming" if self._now < windows[0].opens else "running"

    def whole_ranking(self, ranking_id: str) -> RankingView:
        for ranking in self._rankings:
            if ranking.id == ranking_id:
                return self._ranking(ranking, ranking.rows)
        raise Refusal("not_found", lazy("This league has no such ranking."))

    def stage_sheet(self, stage: int, limit: int | None) -> StageSheet:
        rides = [self._ride(ride, name) for ride, name in self._finished(stage) if ride.rode != "absent"]
        by_points = self._setup["format"] == "classics"
        rides.sort(
            key=lambda ride: (
                ride["place"] is None,
                -ride["points"] if by_points else 0,
                ride["gap"],
                ride["place"],
            )
        )
        count, me = len(rides), self._me.number if self._me else None
        if limit is not None:
            rides[limit:] = [ride for ride in rides[limit:] if ride["member"] == me]
        return {
            "stage": stage,
            "course": tables.course(self._race.tour, stage),
            "count": count,
            "rides": rides,
        }

    def ride(self, stage: int, number: int) -> RideDetail:
        self.league.check_stage(stage)
        ride, member = (
            self._rows.ride(self.league.id, number, stage),
            self._rows.member(self.league.id, number),
        )
        if ride is None or ride.result is None or member.status != "in":
            raise Refusal("not_found", lazy("That member has not finished this stage."))
        return {**self._ride(ride, member.name), "rounds": ride.rounds}

    def ghosts(self, stage: int) -> list[Ghost]:
        """Of friends who rode it themselves, the nearest in the table first."""
        at = {row.member.number: index for index, row in enumerate(self._table)}
        me = self._me.number if self._me else None
        friends = [
            pair
            for pair in self._finished(stage)
            if pair[0].was_begun and pair[0].rounds and pair[0].member != me
        ]
        friends.sort(key=lambda pair: abs(at[pair[0].member] - (0 if me is None else at[me])))
        return [{"name": name, "rounds": ride.rounds} for ride, name in friends[:MOST_GHOSTS]]

    def csv(self) -> str:
        """The deciding table, with each member's figure in every ranking. Times are in seconds."""
        figures = [{row.member.number: row.value for row in each.rows} for each in self._rankings]
        heading = ("place", "member", "team", "leader", "status", "stages", "by_bot")
        rows = (
            (
                *(place, member.name, member.team, member.standing.leader),
                *("racing" if member.standing.out_in is None else "out", member.ridden, member.by_bot),
                *(each.get(member.number) for each in figures),
            )
            for place, member, _ in self._table
        )
        return write_rows([(*heading, *(each.id for each in self._rankings)), *rows])

    def _name(self) -> str:
        return self.league.name or (t("Daily stage") if self.league.daily else telling.title(self._setup))

    def _door(self) -> Door:
        known = self._membership
        if known and known.status == "removed":
            return "removed"
        if known is None and self.league.has_closed(self._now):
            return "over"
        if len(self._table) >= capacity(self.league.bot):
            return "full"
        return "back" if known else "open"

    def _next(self, me: Member) -> NextStep:
        league, stage = self.league, me.ridden
        if stage >= len(league.windows):
            return {"errand": "done", "stage": stage, "name": "", "until": None, "one_day": False}
        window = league.windows[stage]
        errand: Errand = "ride"
        until = window.closes
        if is_overdue(self._rows, league, me, self._now):
            errand = "settling"
        elif self._rows.ride(league.id, me.number, stage):
            errand, until = "resume", window.closes and window.closes + GRACE_SECONDS
        elif self._now < window.opens:
            errand, until = "wait", window.opens
        name, one_day = telling.stage_name(self._setup, stage), me.standing.out_in is not None
        return {"errand": errand, "stage": stage, "name": name, "until": until, "one_day": one_day}

    def _stages(self) -> list[StageEntry]:
        mine: dict[int, RideResult] = {}
        if me := self._me:
            rides = self._rows.rides_of(self.league.id, me.number)
            mine = {ride.stage: self._ride(ride, me.name) for ride in rides if ride.result}
        return [
            {
                "name": telling.stage_name(self._setup, stage),
                "kind": self._race.tour.setup.courses[stage].kind,
                "opens": window.opens,
                "closes": window.closes,
                "mine": mine.get(stage),
            }
            for stage, window in enumerate(self.league.windows)
        ]

    def _finished(self, stage: int) -> Iterator[tuple[Ride, str]]:
        self.league.check_stage(stage)
        names = {row.member.number: row.member.name for row in self._table}
        rides = self._rows.rides_in(self.league.id, stage)
        return ((ride, names[ride.member]) for ride in rides if ride.result and ride.member in names)

    def _ride(self, ride: Ride, name: str) -> RideResult:
        result = ride.result
        assert result is not None
        may_replay = (
            self._me.ridden > ride.stage
            if self._me
            else self.league.windows[ride.stage].has_closed(self._now)
        )
        return {
            "member": ride.member,
            "name": name,
            "rode": ride.rode,
            "one_day": ride.one_day,
            "rider": result.rider,
            "place": result.place,
            "gap": result.gap,
            "points": result.points,
            "skill": ride.skill,
            "luck": ride.luck,
            "table": ride.table if may_replay else None,
            "move": result.first_move,
        }

    def _first(self, rows: list[Placed], count: int) -> list[Placed]:
        """So many from the top, and the reader's own."""
        me = self._me.number if self._me else None
        return [*rows[:count], *(row for row in rows[count:] if row.member.number == me)]

    def _ranking(self, ranking: Ranking, rows: Iterable[Placed]) -> RankingView:
        return {
            "id": ranking.id,
            "title": t("Skill") if ranking.id == SKILL else self._title(ranking.id),
            "unit": ranking.unit,
            "jersey": ranking.jersey,
            "count": len(ranking.rows),
            "rows": [_row(row) for row in rows],
        }

    def _title(self, classification: str) -> str:
        return phrasebook(self._setup["game"]).say(f"classification.{classification}", self._race.standings)

    def _chart(self) -> list[ChartLine]:
        ranked = [row for row in self._table if row.value is not None]
        shown = self._first(ranked, CHART_LINES)
        if len(shown) > CHART_LINES:
            del shown[-2]
        return [
            {
                "member": member.number,
                "name": member.name,
                "values": self._rows.overall_after_each_stage(self.league.id, member.number)[: member.ridden],
            }
            for _, member, _ in shown
        ]


def _row(row: Placed) -> RankRow:
    member = row.member
    return {
        "place": row.place,
        "member": member.number,
        "name": member.name,
        "team": member.team,
        "value": row.value,
        "ridden": member.ridden,
        "by_bot": member.by_bot,
        "out": member.standing.out_in is not None,
    }
