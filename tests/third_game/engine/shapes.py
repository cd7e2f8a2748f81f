"""The rule set of Derny, and the keys that it adds to the core's shapes."""

from typing_extensions import TypedDict

from maillot.engine.core import shapes as core


class Moving(TypedDict):
    steady: int
    bell: int


class RuleSet(core.RuleSet):
    moving: Moving


class RaceView(core.RaceView):
    bell_rung: bool


class Facts(core.Facts, total=False):
    to_go: int
