"""From the bytes of a route file to a playable stage."""

import re
from itertools import pairwise
from pathlib import PurePath
from typing import Final, NamedTuple

from maillot.engine.core.data import Data, Fault
from maillot.engine.registry import BOXES
from maillot.files import catalogue
from maillot.files.errors import BadInput
from maillot.files.stages import check_stage
from maillot.routes.cleaning import Heights, clean_profile, known_heights
from maillot.routes.climbs import find_climbs
from maillot.routes.landmarks import Landmarks, find_landmarks, tidy_name
from maillot.routes.laying import lay_road
from maillot.routes.profile import Profile
from maillot.routes.reading import read_route
from maillot.routes.recipe import Recipe, recipe_for
from maillot.routes.scaling import Scale, scale_road
from maillot.routes.trace import Trace, measure

OUTLINE_POINTS: Final = 600
LONG_BLANK: Final = 5000  # metres without a height
MOUNTAIN_GAIN: Final = 600
_SUFFIXES: Final = re.compile(r"(\.(gpx|tcx|fit|csv|tsv|txt|xml|gz))+$", re.IGNORECASE)
_NO_HEIGHTS: Final = (
    "the route has no heights; open it in a route planner that adds elevation and export it again, "
    "or type the profile as a CSV of distance and height"
)


class Imported(NamedTuple):
    stage: Data
    km: float
    ascent: int  # metres
    outline: list[tuple[float, float]]  # the real height at even steps along the board, counted in spaces
    notes: list[str]  # what was assumed or left out


def import_route(content: bytes, source: str, game: str, *, trial: bool = False) -> Imported:
    """`source` names the file in messages, and the stage too if the route has no name of its own."""
    game = catalogue.game_id(game)
    recipe = recipe_for(game, trial)
    if recipe is None:
        raise BadInput.at("", "", f"{BOXES[game].title} has no time trials; import the route as a road stage")
    route = read_route(content, source)
    trace = measure(route)
    heights = known_heights(trace)
    if faults := _faults(trace, heights, game, recipe):
        raise BadInput(source, faults)

    profile = clean_profile(heights, trace.length)
    landmarks = find_landmarks(route.waypoints, trace, find_climbs(profile))
    if trial or "sprint" not in BOXES[game].section_keys:
        landmarks.sprints.clear()
    scale = scale_road(profile, landmarks.climbs, recipe)
    ascent = round(sum(max(after - before, 0) for before, after in pairwise(profile.heights[::4])), -1)
    stage = {
        "game": game,
        "name": tidy_name(route.name) or _name_of_file(source) or "Real road",
        "kind": "trial" if trial else "",
        "about": f"A real road of {trace.length / 1000:,.1f} km, with {ascent:,.0f} m of climbing.",
        "start": landmarks.start,
        "finish": landmarks.finish,
        "landscape": _landscape(landmarks),
        "road": lay_road(profile, scale, landmarks, recipe),
    }
    return Imported(
        check_stage({key: value for key, value in stage.items() if value}, source),
        round(trace.length / 1000, 1),
        int(ascent),
        _outline(profile, scale),
        route.notes + _notes(trace, heights, landmarks, scale),
    )


def _name_of_file(source: str) -> str:
    name = tidy_name(re.sub("[_-]", " ", _SUFFIXES.sub("", PurePath(source).name)))
    return name[:1].upper() + name[1:] if name.isascii() else name


def _faults(trace: Trace, heights: Heights, game: str, recipe: Recipe) -> list[Fault]:
    if not trace.length:
        return [Fault("", "there is no road in this file; export a track or a route, not only waypoints")]
    causes = [] if len(heights.metres) > 1 else [_NO_HEIGHTS]
    km = trace.length / 1000
    length = f"{km:,.2f} km" if km >= 1 else f"{trace.length:.0f} m"
    if km < recipe.shortest_km:
        causes.append(
            f"the route is too short for a stage: it is {length} long and needs {recipe.shortest_km:g} km; "
            f"choose a longer one{_other_ways(km, game)}"
        )
    elif km > recipe.longest_km:
        most = f"{recipe.longest_km:,g} km"
        causes.append(f"the route is {length} long and the most is {most}; cut it into several stages")
    return [Fault("", cause) for cause in causes]


def _other_ways(km: float, game: str) -> str:
    trial = recipe_for(game, trial=True)
    return ", or import it as a time trial" if trial and km >= trial.shortest_km else ", or add laps"


def _landscape(landmarks: Landmarks) -> str:
    if any(climb.gain >= MOUNTAIN_GAIN for climb in landmarks.climbs):
        return "mountains"
    if landmarks.sectors:
        return "north"
    return "hills" if len(landmarks.climbs) > 2 else "farmland"


def _outline(profile: Profile, scale: Scale) -> list[tuple[float, float]]:
    spots = (scale.length * point / OUTLINE_POINTS for point in range(OUTLINE_POINTS + 1))
    return [(round(spot, 3), round(profile.height(scale.distance_at(spot)), 1)) for spot in spots]


def _notes(trace: Trace, heights: Heights, landmarks: Landmarks, scale: Scale) -> list[str]:
    stretches = (end - start for start, end in pairwise([0, *heights.distances, trace.length]))
    blank = sum(length for length in stretches if length > LONG_BLANK)
    figures = {
        "Gaps in the recording, not counted as road: {:,.1f} km.": round(trace.gap_length / 1000, 1),
        "Road without heights, taken as an even slope: {:,.0f} km.": blank / 1000 * (None in trace.heights),
        "Waypoints off the route, left out: {}.": landmarks.off_route,
        "Cobbled sectors, from the waypoints: {}.": len(landmarks.sectors),
        "Lesser climbs with no room on the board: {}.": len(landmarks.climbs) - len(scale.climbs),
    }
    return [note.format(figure) for note, figure in figures.items() if figure]
