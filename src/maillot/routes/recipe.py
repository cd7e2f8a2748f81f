"""How each game turns a road into a board, from its content/GAME/import.toml."""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import TypedDict


class Surface(TypedDict, total=False):
    width: int
    cobbles: bool


@dataclass(frozen=True)
class Recipe:
    shortest_km: float
    longest_km: float
    level: str  # a terrain
    downhill: str
    downhill_from: float  # per cent
    uphill: dict[str, float]  # each terrain, and the gradient at which it begins
    cobbles: Surface  # what a cobbled section says
    kinds: dict[str, str]  # the game's kind of stage for each kind of day
    spaces_per_km: float = 0  # for a board at a fixed scale,
    spaces: int = 0  # or for a board of a fixed length,
    most_climbs: int = 0  # which keeps only so many climbs
    climb_spaces: float = 0  # and gives one of 100 m at least so many spaces

    def terrain_of_climb(self, gradient: float) -> str:
        reached = [terrain for terrain, start in self.uphill.items() if gradient >= start]
        return reached[-1] if reached else next(iter(self.uphill))

    def terrain_off_climb(self, gradient: float) -> str:
        return self.downhill if gradient <= -self.downhill_from else self.level


@cache
def recipe_for(game: str, trial: bool) -> Recipe | None:
    """None if a time trial is asked of a game that has none."""
    stated = tomllib.loads(files("maillot").joinpath("content", game, "import.toml").read_text("utf-8"))
    changes = stated.pop("trial", None)
    if trial and changes is None:
        return None
    return Recipe(**stated | (changes if trial else {}))
