"""Lays the road of a stage: a terrain for each space, the landmarks on them, and then the sections."""

from itertools import groupby, pairwise
from typing import Final

from maillot.engine.core.shapes import Section
from maillot.i18n import t
from maillot.routes.landmarks import Landmarks, Mark
from maillot.routes.profile import Profile
from maillot.routes.recipe import Recipe
from maillot.routes.scaling import PlacedClimb, Scale

STRETCH: Final = 1000  # a gradient is taken over this much road at least, or small spaces would flicker
DIP_GRADIENT: Final = 1
LONGEST_DIP: Final = 3  # spaces
PLACES_A_STAGE: Final = 25


def lay_road(profile: Profile, scale: Scale, landmarks: Landmarks, recipe: Recipe) -> list[Section]:
    spaces: list[Section] = []
    for space in range(scale.length):
        gradient = _gradient(profile, scale.edges[space], scale.edges[space + 1], 0, profile.length)
        spaces.append({"length": 1, "terrain": recipe.terrain_off_climb(gradient)})
    for placed in scale.climbs:
        spaces[placed.spaces.start : placed.spaces.stop] = _climb_spaces(profile, placed, recipe)
    for sector in landmarks.sectors:
        for space in _sector_spaces(sector, scale):
            if "dip" not in spaces[space]:
                spaces[space] = {**spaces[space], **recipe.cobbles}
    _name_places(spaces, landmarks, scale)

    for sprint in landmarks.sprints:
        space = scale.space_at(sprint.at)
        if "dip" not in spaces[space] and space < scale.length - 1:
            spaces[space]["sprint"] = sprint.name or t("Sprint")
    for climb, covered in scale.climbs:
        unnamed = (
            t("Final climb")
            if covered.stop == scale.length
            else t("Climb at km {km}", km=round(climb.end / 1000))
        )
        spaces[covered[-1]]["summit"] = climb.name or unnamed
    return _sections(spaces)


def _gradient(profile: Profile, start: float, end: float, lowest: float, highest: float) -> float:
    margin = max(STRETCH - (end - start), 0) / 2
    return profile.gradient(max(start - margin, lowest), min(end + margin, highest))


def _climb_spaces(profile: Profile, placed: PlacedClimb, recipe: Recipe) -> list[Section]:
    """The climb's own road is shared among its spaces, so a wall of 400 m keeps its gradient."""
    climb, count = placed.climb, len(placed.spaces)
    # Every lap is read from the same pass, and a wall of one space is not blunted by its easy top.
    foot = climb.start + climb.to_model
    top = foot + climb.length - (climb.easing if count == 1 else 0)
    edges = [foot + (top - foot) * space / count for space in range(count + 1)]
    gradients = [_gradient(profile, start, end, foot, top) for start, end in pairwise(edges)]
    spaces: list[Section] = []
    for level, group in groupby(gradients, key=lambda gradient: gradient < DIP_GRADIENT):
        run = list(group)
        if level and spaces and len(spaces) + len(run) < count and len(run) <= LONGEST_DIP:
            spaces += [
                {"length": 1, "terrain": recipe.terrain_off_climb(sum(run) / len(run)), "dip": True}
                for _ in run
            ]
        else:
            spaces += [{"length": 1, "terrain": recipe.terrain_of_climb(gradient)} for gradient in run]
    return spaces


def _sector_spaces(sector: Mark, scale: Scale) -> range:
    start, end = scale.spaces_to(sector.at), scale.spaces_to(sector.at + sector.length)
    count = max(round(end - start), 1)
    first = min(max(round((start + end - count) / 2), 0), scale.length - count)
    return range(first, first + count)


def _name_places(spaces: list[Section], landmarks: Landmarks, scale: Scale) -> None:
    """As many as the board has room to show, cobbled sectors first."""
    summits = {placed.climb.name for placed in scale.climbs}
    named = [(_sector_spaces(sector, scale)[0], sector.name) for sector in landmarks.sectors]
    named += [(scale.space_at(climb.end), climb.name) for climb in landmarks.climbs]
    named += [(scale.space_at(place.at), place.name) for place in landmarks.places]
    room = max(scale.length // PLACES_A_STAGE // 2, 2)
    for space, name in named:
        crowded = any("place" in other for other in spaces[max(space - room, 0) : space + room + 1])
        if name and name not in summits and not crowded and "dip" not in spaces[space]:
            spaces[space]["place"] = name


def _sections(spaces: list[Section]) -> list[Section]:
    """Runs of like spaces. A summit or a sprint ends its section, and a place begins one."""
    road: list[Section] = []
    for space in spaces:
        if road and _surface(road[-1]) == _surface(space) and _has_room(road[-1], space):
            road[-1] = {**road[-1], **space, "length": road[-1]["length"] + 1}
        else:
            road.append(space)
    return road


def _surface(section: Section) -> dict[str, object]:
    return {
        key: value for key, value in section.items() if key not in ("length", "place", "summit", "sprint")
    }


def _has_room(section: Section, space: Section) -> bool:
    """A place is shown on the middle of its section, so it keeps that section short."""
    if "place" in space or "summit" in section or "sprint" in section:
        return False
    return "place" not in section or (section["length"] < 2 and "sprint" not in space)
