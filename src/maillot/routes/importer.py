"""From the bytes of a route file to a playable stage."""

import re
from dataclasses import replace
from pathlib import PurePosixPath
from typing import Final, NamedTuple

from maillot.engine.core.data import Fault
from maillot.engine.core.shapes import Stage
from maillot.engine.registry import BOXES
from maillot.files import catalogue
from maillot.files.errors import BadInput
from maillot.files.stages import check_stage
from maillot.i18n import lazy, t, translate
from maillot.routes.bundle import SUFFIXES, RouteFile, bundle_of
from maillot.routes.days import kind_of_day
from maillot.routes.landmarks import Landmarks
from maillot.routes.laying import lay_road
from maillot.routes.profile import Profile
from maillot.routes.recipe import Recipe, recipe_for
from maillot.routes.scaling import Scale, scale_road
from maillot.routes.survey import Survey, survey_road, too_long
from maillot.routes.wording import tidy_name

OUTLINE_POINTS: Final = 600
MOUNTAIN_GAIN: Final = 600
NO_ROUTES: Final = lazy("there is no route here; give GPX, TCX, FIT, KML or CSV files")


class Imported(NamedTuple):
    stage: Stage
    km: float
    ascent: int  # metres
    outline: list[tuple[float, float]]  # the real height at even steps along the board, counted in spaces
    notes: list[str]  # what was assumed or left out


def import_route(content: bytes, source: str, game: str, *, trial: bool = False) -> Imported:
    """`source` names the file in messages, and the stage too if the route has no name of its own."""
    game = catalogue.game_id(game)
    recipe_of(game, trial)
    bundle = bundle_of([RouteFile(source, content)])
    if not bundle.files:
        raise bundle.refused[0] if bundle.refused else BadInput.at(source, "", NO_ROUTES)
    if len(bundle.files) > 1:
        cause = lazy("this archive holds several files; import it as a tour")
        raise BadInput.at(source, "", cause)
    return make_stage(survey_road(bundle.files[0]), game, trial=trial)


def recipe_of(game: str, trial: bool) -> Recipe:
    recipe = recipe_for(game, trial)
    if recipe is None:
        cause = lazy("{game} has no time trials; import the route as a road stage", game=BOXES[game].title)
        raise BadInput.at("", "", cause)
    return recipe


def make_stage(survey: Survey, game: str, *, trial: bool = False) -> Imported:
    recipe = recipe_of(game, trial)
    if cause := _misfit(survey.km, game, recipe):
        raise BadInput(survey.source, [survey.damage or Fault("", cause)])
    profile, landmarks = survey.profile, survey.landmarks
    if trial or "sprint" not in BOXES[game].section_keys:
        landmarks = replace(landmarks, sprints=[])
    scale = scale_road(profile, landmarks.climbs, recipe)
    ascent = int(round(profile.ascent, -1))
    stage = {
        "game": game,
        "name": survey.name or name_of_file(survey.source) or t("Real road"),
        "kind": "trial" if trial else recipe.kinds[kind_of_day(profile, landmarks)],
        "about": t("A real road of {km:.1f} km, with {ascent} m of climbing.", km=survey.km, ascent=ascent),
        "start": landmarks.start,
        "finish": landmarks.finish,
        "landscape": _landscape(landmarks),
        "road": lay_road(profile, scale, landmarks, recipe),
    }
    notes = [translate(note) for note in survey.notes]
    if left_out := len(landmarks.climbs) - len(scale.climbs):
        notes.append(t("Lesser climbs with no room on the board: {count}.", count=left_out))
    checked = check_stage({key: value for key, value in stage.items() if value}, survey.source)
    return Imported(checked, round(survey.km, 1), ascent, _outline(profile, scale), notes)


def name_of_file(source: str) -> str:
    stem = SUFFIXES.sub("", PurePosixPath(source.replace("\\", "/")).name)
    name = tidy_name(re.sub("[_-]", " ", stem))
    return name[:1].upper() + name[1:] if name.isascii() else name


def _misfit(km: float, game: str, recipe: Recipe) -> str:
    """Why a road of this length makes no stage, if it makes none."""
    if km > recipe.longest_km:
        return too_long(km, recipe.longest_km)
    if km >= recipe.shortest_km:
        return ""
    trial = recipe_for(game, trial=True)
    return lazy(
        # Translators: {length} is "850 m" or "2.70 km", and {advice} begins "choose a longer one".
        "the route is too short for a stage: it is {length} long and needs {least} km; {advice}",
        length=lazy("{km:.2f} km", km=km) if km >= 1 else lazy("{metres} m", metres=round(km * 1000)),
        least=recipe.shortest_km,
        advice=lazy("choose a longer one, or import it as a time trial")
        if trial and km >= trial.shortest_km
        else lazy("choose a longer one, or add laps"),
    )


def _landscape(landmarks: Landmarks) -> str:
    if any(climb.gain >= MOUNTAIN_GAIN for climb in landmarks.climbs):
        return "mountains"
    if landmarks.sectors:
        return "north"
    return "hills" if len(landmarks.climbs) > 2 else "farmland"


def _outline(profile: Profile, scale: Scale) -> list[tuple[float, float]]:
    spots = (scale.length * point / OUTLINE_POINTS for point in range(OUTLINE_POINTS + 1))
    return [(round(spot, 3), round(profile.height(scale.distance_at(spot)), 1)) for spot in spots]
