"""A whole race at once: many route files, in their natural order, as one tour."""

import math
import re
import string
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from pathlib import PurePosixPath
from typing import Final, NamedTuple

from maillot.engine.core.data import Fault
from maillot.files import limits, words
from maillot.files.errors import BadInput
from maillot.files.shapes import TourFile
from maillot.files.tours import check_tour
from maillot.i18n import lazy_n, t, tn
from maillot.routes.bundle import SUFFIXES, Bundle, RouteFile
from maillot.routes.importer import NO_ROUTES, Imported, make_stage, name_of_file
from maillot.routes.reading import read_route
from maillot.routes.recipe import recipe_for
from maillot.routes.route import Route, Segment
from maillot.routes.survey import Survey, survey_route
from maillot.routes.wording import tidy_name

# A stage is a time trial by its length alone if it is this short, and this much shorter than a long day.
LONGEST_TRIAL: Final = 60
TRIAL_SHARE: Final = 0.4
LONGEST_NAMED_TRIAL: Final = 140
SAME_LENGTH: Final = 0.02

_APART: Final = r"(?<![^\W\d_])(?:{})(?![^\W\d_])"  # as a word, where "_" and digits part words too
_PROLOGUE: Final = re.compile(_APART.format("pr[oó]log(?:ue|o)?|proloog"), re.IGNORECASE)
_TRIAL: Final = re.compile(
    _APART.format(
        r"itt|ttt|tt|clm|cri|time.?trial|contre.la.montre|chrono|crono\w*|contrarreloj"
        r"|\w*zeitfahren|\w*tijdrit|[cč]asovka"
    ),
    re.IGNORECASE,
)
_STAGE_NUMBER: Final = re.compile(
    r"(?<![^\W\d_])(?:stage|[eé]tapp?[ae]|tappa|rit|day|jour|den|st?|e)[\W_]*(\d{1,3})(?!\d)", re.IGNORECASE
)
_STAGE_TITLE: Final = re.compile(r"\b(?:stage|[eé]tapp?[ae]|tappa|rit)[\W_]*(\d{1,3})(?!\d)", re.IGNORECASE)
_STAGE_WORD: Final = re.compile(r"\b(?:stage|[eé]tapp?[ae]|tappa|rit|day)$", re.IGNORECASE)


class ImportedRace(NamedTuple):
    tour: TourFile
    stages: list[Imported]
    sources: list[str]  # the file of each stage
    refused: list[BadInput]
    notes: list[str]


class RaceFiles(NamedTuple):
    files: list[RouteFile]  # in the order of the race, each once
    refused: list[BadInput]
    notes: list[str]


def race_files(bundle: Bundle) -> RaceFiles:
    if not bundle.files and not bundle.refused:
        raise BadInput.at("", "", NO_ROUTES)
    once: dict[bytes, RouteFile] = {}
    copies = []
    for file in _in_order(bundle.files):
        if once.setdefault(file.content, file) is not file:
            copies.append(file.name)
    if len(once) > limits.MOST_STAGES:
        cause = lazy_n(
            "a tour has {most} stages at most, and here is {n} file",
            "a tour has {most} stages at most, and here are {n} files",
            len(once),
            most=limits.MOST_STAGES,
        )
        raise BadInput.at("", "", cause)
    notes = []
    if bundle.ignored:
        notes.append(t("Not routes, and left out: {files:and}.", files=_few(bundle.ignored)))
    if copies:
        notes.append(t("Copies of other files, and left out: {files:and}.", files=_few(copies)))
    return RaceFiles(list(once.values()), bundle.refused, notes)


def try_surveys(file: RouteFile) -> list[Survey | BadInput]:
    """The road in a file, or each stage in it. A bad one must lose none of the rest."""
    try:
        route = read_route(file.content, file.name)
    except BadInput as error:
        return [error]
    outcomes: list[Survey | BadInput] = []
    for source, stage in _stages_in(route, file.name) or [(file.name, route)]:
        try:
            outcomes.append(survey_route(stage, source))
        except BadInput as error:
            outcomes.append(error)
    return outcomes


def _stages_in(route: Route, source: str) -> list[tuple[str, Route]]:
    """An organiser's overview has a track for each stage, titled as one. Any other file has none."""
    stages: dict[int, list[Segment]] = {}
    for segment in route.segments:
        found = _STAGE_TITLE.search(segment.title)
        if not found and not _PROLOGUE.search(segment.title):
            return []
        stages.setdefault(int(found[1]) if found else 0, []).append(segment)
    if not 1 < len(stages) <= limits.MOST_STAGES:
        return []
    parts = [replace(route, name=each[0].title, segments=each) for _, each in sorted(stages.items())]
    return [(f"{source}/{tidy_name(part.name).replace('/', '-')}", part) for part in parts]


def make_race(
    outcomes: list[Survey | BadInput], notes: list[str], game: str, *, name: str = "", trials: bool = False
) -> ImportedRace:
    """The tour of all the roads that make a stage. With `trials`, every one is a time trial."""
    refused = [outcome for outcome in outcomes if isinstance(outcome, BadInput)]
    surveys, twins = _one_format_each([outcome for outcome in outcomes if isinstance(outcome, Survey)])
    if twins:
        notes = [
            *notes,
            t("The same stages in another format, and left out: {files:and}.", files=_few(twins)),
        ]
    lengths = sorted(survey.km for survey in surveys)
    stages, sources = [], []
    for survey, own_name in zip(surveys, _names(surveys), strict=True):
        named = survey._replace(name=own_name)
        is_trial = _is_trial(named, lengths[len(lengths) * 3 // 4])
        try:
            stage = make_stage(named, game, trial=trials or (is_trial and bool(recipe_for(game, trial=True))))
        except BadInput as error:
            refused.append(error)
            continue
        if is_trial and stage.stage.get("kind") != "trial":
            stage.notes.append(t("This game has no time trials, so it is ridden as a road stage."))
        stages.append(stage)
        sources.append(survey.source)
    if not stages:
        raise _all_refused(refused)
    title = name or _name_of_race(sources) or t("My race")
    tour = check_tour({"game": game, "name": title, "stages": [each.stage for each in stages]}, "")
    return ImportedRace(tour, stages, sources, refused, notes)


def _in_order(files: list[RouteFile]) -> list[RouteFile]:
    """The prologue first, and stage 2 before stage 10, whatever else the names say."""

    def natural(file: RouteFile) -> list[tuple[int, str]]:
        parts = re.findall(r"(\d{1,18})|(\D+)", SUFFIXES.sub("", file.name))
        return [(int(digits), "") if digits else (-1, words.fold(letters)) for digits, letters in parts]

    def stated(file: RouteFile) -> int | None:
        name = name_of_file(file.name)
        found = _STAGE_NUMBER.search(name)
        return int(found[1]) if found else 0 if _PROLOGUE.search(name) else None

    ordered = sorted(files, key=lambda file: (stated(file) != 0, natural(file)))
    numbers = {SUFFIXES.sub("", file.name): stated(file) for file in files}
    known = [number for number in numbers.values() if number is not None]
    side_by_side = len({_path(file.name).parent for file in files}) == 1
    if side_by_side and len(set(known)) == len(known) > len(numbers) / 2:
        ordered.sort(key=lambda file: (stated(file) is None, stated(file) or 0))
    return ordered


def _one_format_each(surveys: list[Survey]) -> tuple[list[Survey], list[str]]:
    """Organisers offer each stage as GPX, TCX and FIT. The one that names the most climbs is kept."""
    stages: list[list[Survey]] = []
    for survey in surveys:
        formats = next((each for each in stages if all(_is_twin(survey, other) for other in each)), None)
        if formats:
            formats.append(survey)
        else:
            stages.append([survey])
    kept = [max(formats, key=_named_climbs) for formats in stages]
    chosen = {id(survey) for survey in kept}
    return kept, [survey.source for survey in surveys if id(survey) not in chosen]


def _is_twin(one: Survey, other: Survey) -> bool:
    return (
        name_of_file(one.source) == name_of_file(other.source)
        and _path(one.source).name != _path(other.source).name
        and math.isclose(one.km, other.km, rel_tol=SAME_LENGTH)
    )


def _names(surveys: list[Survey]) -> list[str]:
    """The first that tells a stage from the others: its route's, its file's, or its folder's."""
    choices = [
        (survey.name, name_of_file(survey.source), name_of_file(_path(survey.source).parent.name))
        for survey in surveys
    ]
    uses = Counter(choice for names in choices for choice in enumerate(names))
    told_apart = [
        next((name for rank, name in enumerate(names) if name and uses[rank, name] == 1), names[1])
        for names in choices
    ]
    race = _shared_name([survey.source for survey in surveys])
    return [
        _without_race(name, race) if name == names[1] and name != names[0] else name
        for name, names in zip(told_apart, choices, strict=True)
    ]


def _without_race(name: str, race: str) -> str:
    """A file's name as a stage's: "Giro2026 s06 aval" is "S06 Aval" within that race."""
    own = name.removeprefix(f"{race} ")
    if own == name or not re.search(r"[^\W\d]{3}", own):
        return name
    return string.capwords(own) if own.islower() else own


def _path(source: str) -> PurePosixPath:
    return PurePosixPath(source.replace("\\", "/"))


def _named_climbs(survey: Survey) -> int:
    return sum(bool(climb.name) for climb in survey.landmarks.climbs)


def _is_trial(survey: Survey, long_day: float) -> bool:
    names = f"{name_of_file(survey.source)} {survey.name}"
    if _TRIAL.search(names) or _PROLOGUE.search(names):
        return survey.km <= LONGEST_NAMED_TRIAL
    return survey.km <= min(LONGEST_TRIAL, TRIAL_SHARE * long_day) and not survey.damage


def _name_of_race(sources: list[str]) -> str:
    """That of the folder or archive that holds them all, or else what their names begin with."""
    folders = _shared_start([_path(each).parent.parts for each in sources])
    if folders and (folder := name_of_file(folders[-1]).strip(". ")):
        return folder
    return _shared_name(sources)


def _shared_name(sources: list[str]) -> str:
    shared = " ".join(_shared_start([name_of_file(each).split() for each in sources]))
    return _STAGE_WORD.sub("", shared).strip()


def _shared_start(lists: list[Sequence[str]]) -> list[str]:
    return [parts[0] for parts in takewhile(lambda parts: len(set(parts)) == 1, zip(*lists, strict=False))]


def _few(paths: list[str]) -> list[str]:
    names = [PurePosixPath(path).name[: limits.NAME_LENGTH] for path in paths[:5]]
    return names + [tn("{n} more file", "{n} more files", len(paths) - 5)] * (len(paths) > 5)


def _all_refused(refused: list[BadInput]) -> BadInput:
    if len(refused) == 1:
        return refused[0]
    return BadInput("", [Fault(error.source, fault.cause) for error in refused for fault in error.faults[:1]])
