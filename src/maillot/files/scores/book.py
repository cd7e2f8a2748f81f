"""The entries of a game on a real table, and what the engine's own scoring makes of them."""

import re
from dataclasses import dataclass, field

from maillot.engine.core.box import Box
from maillot.engine.core.data import Data, Fault, SheetError
from maillot.engine.registry import BOXES

MARKS = ("summit", "sprint")


@dataclass
class ScoreBook:
    """`sheets` are as `Box.score` takes them, except that they may be unfinished: a corner may be None."""

    setup: Data
    sheets: list[Data] = field(default_factory=list)

    @property
    def box(self) -> Box:
        return BOXES[self.setup["game"]]

    def course(self, stage: int) -> Data:
        return self.box.describe(self.setup["stages"][stage], self.setup["rules"], self.setup["options"])

    def keys(self, stage: int) -> list[str]:
        """The optional entries that can matter in a stage."""
        setup = self.box.set_up(self.setup)
        course = self.course(stage)
        idle = {"cards", "out", "with"} if course["kind"] == "trial" else set()
        if not setup.is_stage_race or stage != setup.openers:
            idle.add("white")
        return [key for key in self.box.sheet_keys if key not in idle]

    def drawers(self, stage: int) -> list[int]:
        """The riders who draw a card for its corner seconds, each on behalf of his group."""
        arrivals = self.sheets[stage].get("arrivals", []) if stage < len(self.sheets) else []
        alone = {**self.setup, "stages": [self.setup["stages"][stage]]}  # spares laying out all the others
        return self.box.corner_drawers(alone, 0, arrivals)

    def score(self, stages: int | None = None) -> Data:
        """The standings after that many stages, or all. SheetError is for the first that is at fault."""
        sheets = []
        for stage, sheet in enumerate(self.sheets[:stages]):
            drawers = self.drawers(stage)
            corners = sheet.get("corners", [])[: len(drawers)]
            sheets.append({**sheet, "corners": [seconds for seconds in corners if seconds is not None]})
        try:
            return self.box.score(self.setup, sheets)
        except SheetError as error:
            raise SheetError([told for fault in error.faults for told in self._explained(fault)]) from None

    def omissions(self, stage: int) -> list[str]:
        """What a stage can be scored without, but which was probably forgotten."""
        course = self.course(stage)
        missing = []
        for kind in MARKS:
            orders = self.sheets[stage].get(f"{kind}s", [])
            for index, mark in enumerate(course[f"{kind}s"]):
                given = len(orders[index]) if index < len(orders) else 0
                wanted = min(len(mark["points"]), len(self.sheets[stage].get("arrivals", [])))
                if needs_order(course, mark) and given < wanted:
                    where = f"{kind} {index + 1}" + (f" ({mark['name']})" if mark["name"] else "")
                    missing.append(f"The first {wanted} score at {where}, but {given} are entered.")
        return missing

    def _explained(self, fault: Fault) -> list[Fault]:
        """A wrong count of corners, told as whose card is missing."""
        if not fault.place.endswith(".corners"):
            return [fault]
        stage = stage_of(fault)
        sheet = self.sheets[stage]
        corners = dict(enumerate(sheet.get("corners", [])))
        listed = [arrival["rider"] for arrival in sheet["arrivals"]]
        names = [name for team in self.setup["teams"] for name in team["riders"]]
        return [
            Fault(
                f"sheets[{stage}].arrivals[{listed.index(rider)}]",
                f"the group of {names[rider]} draws a card; give its corner seconds",
            )
            for index, rider in enumerate(self.drawers(stage))
            if corners.get(index) is None
        ] or [fault]


def needs_order(course: Data, mark: Data) -> bool:
    """C8: a summit on the finish line is scored from the stage result."""
    return bool(mark["points"] and mark["at"] < course["length"])


def stage_of(fault: Fault) -> int:
    """The stage that a fault in scoring lies in."""
    found = re.match(r"sheets\[(\d+)\]", fault.place)
    return int(found[1]) if found else 0
