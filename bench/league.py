"""Rides a league through the real routes, kills the server on the way, and checks the final table.

Members ride, hand over, walk away in mid-ride, miss stages and join late. The server is killed with SIGKILL
once among rides and once while it settles a close, and then stays down over the next. Exits with status 0
only if no acknowledged move is lost, and the table equals the one that league_table.py works out.
"""

import argparse
import contextlib
import random
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import httpx
import league_table
from league_serving import LeagueServer, Visitor, wish

from maillot.engine.registry import BOXES
from maillot.files.limits import MOST_STAGES
from maillot.server.leagues.model import MOST_MEMBERS

HABITS = ("ride", "ride", "hand over", "walk away")
FEW_MOVES = 3


class Member(Visitor):
    def __init__(self, server: LeagueServer, name: str, seed: int) -> None:
        super().__init__(server)
        self.name = name
        self.acknowledged: dict[tuple[str, int], str] = {}
        self._random = random.Random(seed)

    def ride(self, league: str, stage: int, habit: str, moved: threading.Event) -> None:
        """Goes on from wherever a kill left the ride."""
        if self.get(league)["stages"][stage]["mine"]:
            return
        table = f"tables/{self.post(f'{league}/stages/{stage}/ride')['table']}"
        self.post(f"{table}/next")
        for answered, turn in enumerate(self._prompts(table)):
            if answered >= FEW_MOVES and habit == "walk away":
                return
            if answered >= FEW_MOVES and habit == "hand over":
                self.post(f"{table}/ride-out", skip=True)
                continue
            action = self._random.choice(turn["choices"])["id"]
            played = self.post(f"{table}/moves", turn=turn["id"], action=action)["played"]
            self.acknowledged[table, played - 1] = action
            moved.set()

    def _prompts(self, table: str) -> Iterator[Any]:
        while (seen := self.get(table))["table"]["status"] == "racing" and not seen["table"]["paused"]:
            if seen["turn"]:
                yield seen["turn"]
            else:
                time.sleep(0.02)


class Season:
    def __init__(self, server: LeagueServer, settings: argparse.Namespace) -> None:
        self._server = server
        self._random = random.Random(settings.seed)
        self._riders = settings.riders
        self._stages = settings.stages
        self._waiting = [
            Member(server, f"Member {n + 1}", settings.seed + n) for n in range(settings.members)
        ]
        self._members = [self._waiting.pop(0)]
        self._organiser = self._members[0]
        founded = self._organiser.post(
            "leagues", **wish(settings.game, settings.stages), organiser={"name": "Member 1"}
        )
        self._league = f"leagues/{founded['id']}"
        self._calendar, self._grace = founded["stages"], founded["grace"]
        server.set_clock(self._calendar[0]["opens"] + 60)
        self._admit(len(self._waiting) - (settings.members > 2))

    def ride(self) -> None:
        fateful = (self._stages - 1) // 2
        stage = 0
        while stage < self._stages:
            self._ride_stage(stage, with_a_kill=stage == 0)
            self._admit(len(self._waiting) if stage or self._stages < 3 else 0)
            self._pass_close(stage)
            if stage == fateful:
                self._kill_while_settling(stage)
                stage += stage + 2 < self._stages
                self._pass_close(stage)
                self._server.start()
            self._organiser.wait_until_ridden(self._league, stage + 1)
            print(f"Stage {stage + 1} is settled.", flush=True)
            stage += 1

    def faults(self, folder: Path) -> Iterator[str]:
        tours = {}
        for member in self._members:
            rides = [stage["mine"] for stage in member.get(self._league)["stages"]]
            file = folder / "record.json"
            file.write_bytes(member.send("GET", f"tables/{rides[0]['table']}/record").content)
            tours[member.name] = tour = league_table.tour_in(file)
            if tour.stages != sum(ride["table"] == rides[0]["table"] for ride in rides):
                yield f"{member.name} has {tour.stages} stages in their record, but not in the league"
            tables = {table for table, _ in member.acknowledged}
            moves = {table: member.get(f"{table}/record")["moves"] for table in tables}
            for (table, number), action in member.acknowledged.items():
                if [move[0] for move in moves[table][number : number + 1]] != [action]:
                    yield f"{member.name} has lost move {number}"
        for ranking, expected in league_table.tables(tours).items():
            rows = self._organiser.get(f"{self._league}/rankings/{ranking}")["rows"]
            found = {row["name"]: (row["place"], row["value"]) for row in rows}
            for name in sorted({*found, *expected}):
                if found.get(name) != expected.get(name):
                    yield f"{ranking}: {name} has {found.get(name)}, and should have {expected.get(name)}"
            if [row["place"] for row in rows] != sorted(place for place, _ in expected.values()):
                yield f"{ranking}: the rows are out of order"
        if self._organiser.get(self._league)["status"] != "over":
            yield "the league is not over"

    def moves(self) -> int:
        return sum(len(member.acknowledged) for member in self._members)

    def _admit(self, count: int) -> None:
        for _ in range(count):
            member = self._waiting.pop(0)
            member.post(f"{self._league}/join", name=member.name)
            self._members.append(member)

    def _ride_stage(self, stage: int, with_a_kill: bool) -> None:
        count = min(self._riders, max(len(self._members) - 1, 1))
        habits = {member: self._random.choice(HABITS) for member in self._random.sample(self._members, count)}
        moved = threading.Event()
        with ThreadPoolExecutor(4) as pool:
            if with_a_kill:
                cut = [
                    pool.submit(member.ride, self._league, stage, habit, moved)
                    for member, habit in habits.items()
                ]
                moved.wait(120)
                self._server.kill()
                for ride in cut:
                    with contextlib.suppress(httpx.TransportError):
                        ride.result()
                self._server.start()
                print("Killed the server among rides.", flush=True)
            list(pool.map(lambda member: member.ride(self._league, stage, habits[member], moved), habits))

    def _pass_close(self, stage: int) -> None:
        self._server.set_clock(self._calendar[stage]["closes"] + self._grace)

    def _kill_while_settling(self, stage: int) -> None:
        """As soon as the close has given one more member a result."""

        def unsettled() -> int:
            return sum(row["ridden"] <= stage for row in self._organiser.whole_table(self._league))

        before, deadline = unsettled(), time.monotonic() + 120
        while (left := unsettled()) == before > 0 and time.monotonic() < deadline:
            time.sleep(0.02)
        self._server.kill()
        print(
            f"Killed the server at the close of stage {stage + 1}, with {left} members to settle.", flush=True
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--members", type=int, default=12)
    parser.add_argument("--stages", type=int, default=5)
    parser.add_argument("--riders", type=int, default=8, help="how many start each stage; the others miss it")
    parser.add_argument("--game", choices=list(BOXES), default="etapa")
    parser.add_argument(
        "--seed", type=int, default=1, help="of the members' choices; the races' luck is fresh"
    )
    settings = parser.parse_args()
    if not (
        1 <= settings.members <= MOST_MEMBERS and 1 <= settings.stages <= MOST_STAGES and settings.riders > 0
    ):
        parser.error(
            f"a league has 1 to {MOST_MEMBERS} members and 1 to {MOST_STAGES} stages, and somebody rides"
        )
    with tempfile.TemporaryDirectory() as folder, LeagueServer(Path(folder)) as server:
        season = Season(server, settings)
        season.ride()
        faults = list(season.faults(Path(folder)))
    if faults:
        sys.exit("\n".join(faults))
    print(
        f"The table of {settings.members} members after {settings.stages} stages equals the one from their "
        f"records, which hold all {season.moves():,} acknowledged moves."
    )


if __name__ == "__main__":
    main()
