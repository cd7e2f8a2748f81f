"""How each kind of field is ridden and timed."""

from __future__ import annotations

from typing import Final

from maillot.engine.core.course import NO_LIMIT
from maillot.engine.core.shapes import Options
from maillot.engine.etapa import shapes

SLOPES: Final = {"flat": 0, "downhill": -1, "easy": 1, "normal": 2, "hard": 3, "extra": 4}
LEVELS: Final = ("beginner", "advanced")
DRAFTS: Final = ("anyone", "team", "nobody")
MISHAPS: Final = ("injury", "fall", "puncture", "none")


class Ground:
    """One terrain, on tarmac or cobbles, at the level being played."""

    def __init__(self, terrain: str, cobbled: bool, rules: shapes.RuleSet, options: Options) -> None:
        self.slope = SLOPES[terrain]
        self.cobbled = cobbled
        self.rule = "E5" if cobbled else "E6"
        own = rules["terrain"][terrain]
        # E6: for beginners every uphill rides as normal, though it keeps its own width, time and points.
        ridden = rules["terrain"]["normal"] if self.slope > 0 and options["level"] == "beginner" else own
        limits: shapes.Surface = rules["cobbles"] if cobbled else ridden
        self.move: int = ridden["cobbled_move"] if cobbled else ridden["move"]
        self.width: int = limits["width"] if cobbled else own["width"]
        moving = rules["moving"]
        self.reach: int = moving["reach"] + (moving["flat_reach"] if terrain == "flat" and not cobbled else 0)
        self.draft_team: bool = limits["draft"] != "nobody"
        self.draft_rivals: bool = limits["draft"] == "anyone"
        # E7: the longest move of a rival that can be followed from here.
        longest: int = (moving["uphill_wheel"] if self.slope > 0 else 0) or NO_LIMIT
        self.longest_of_rivals = longest if self.draft_rivals else 0
        self.top_card: int = limits["top_card"]
        self.wall: bool = limits["wall"]
        self.difficulty: int = own["difficulty"]
        # E17: the English text prints each downhill figure in the other's place.
        swapped = self.slope < 0 and options["downhill_times"] == "as-printed"
        self.seconds: int = own["cobbled_seconds"] if cobbled != swapped else own["seconds"]
