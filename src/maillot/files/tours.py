"""Tour files: stages in a row, raced as a tour or as a series of classics."""

from functools import partial
from pathlib import Path
from typing import Final

from maillot.engine.core.shapes import Stage
from maillot.files import catalogue, fields, limits, lookup, toml_text
from maillot.files.catalogue import FIRST_EDITION
from maillot.files.errors import BadInput
from maillot.files.faults import VERSION, Faults, peek
from maillot.files.shapes import TourFile
from maillot.files.stages import built_in_stage, check_stage, read_stage
from maillot.files.text import PathLike, as_path, read_text
from maillot.i18n import lazy

FORMATS: Final = ("tour", "classics")
FORMAT: Final = fields.word(lazy("format"), FORMATS)

_KEYS: Final = ("version", "game", "name", "about", "format", "stages")


def check_tour(
    data: object, source: str, folder: Path | None = None, edition: int = FIRST_EDITION
) -> TourFile:
    """The tour with its stages in full. Only with the `folder` that they start from may stages be paths."""
    faults = Faults(source)
    faults.version(peek(data, "version"))
    if peek(data, "stages") is None and isinstance(peek(data, "road"), list):
        raise BadInput.at(source, "", lookup.wrong_kind("stage"))
    given = faults.salvage(tour_field(catalogue.game_field(), fields.ANYTHING), data)
    if given is None:
        raise faults.error()
    game = given["game"]
    stages = [
        stage_entry(faults, entry, f"stages[{n}]", game, folder, edition)
        for n, entry in enumerate(given["stages"])
    ]
    faults.finish()
    form = given.get("format", FORMATS[0])
    if about := given.get("about"):
        return {"game": game, "name": given["name"], "about": about, "format": form, "stages": stages}
    return {"game": game, "name": given["name"], "format": form, "stages": stages}


def parse_tour(text: str, source: str, folder: Path | None = None, edition: int = FIRST_EDITION) -> TourFile:
    return toml_text.load(
        text, source, _KEYS, lambda data: check_tour(data, source, folder, edition), limits.TOUR_TOKENS
    )


def read_tour(path: PathLike, edition: int = FIRST_EDITION) -> TourFile:
    return parse_tour(read_text(path), str(path), as_path(path).parent, edition)


def built_in_tour(game: str, name: str, edition: int = FIRST_EDITION) -> TourFile:
    return check_tour(catalogue.tour(game, name, edition), name)


def find_tour(name: PathLike, game: str | None = None, edition: int = FIRST_EDITION) -> TourFile:
    """A built-in tour by its id, or a tour file by its path."""
    built_in, read = partial(built_in_tour, edition=edition), partial(read_tour, edition=edition)
    return lookup.find("tour", name, game, catalogue.tour_ids, built_in, read)


def tour_toml(tour: TourFile) -> str:
    """The tour as one file that holds all its stages."""
    return toml_text.dumps(tour)


@fields.kept
def tour_field(game: type[str], stage: type[object]) -> type[TourFile]:
    shapes = {
        "version": VERSION,
        "game": game,
        "name": fields.NAME,
        "about": fields.name(limits.ABOUT_LENGTH),
        "format": FORMAT,
        "stages": fields.list_of(stage, 1, limits.MOST_STAGES),
    }
    return fields.table(
        "tour", shapes, ("game", "name", "stages"), blanks_are_absent=True, stand_ins={"name": "?"}
    )


def inline_stage(faults: Faults, value: object, place: str, game: str) -> Stage:
    """A stage table inside something larger, whose game it need not repeat."""
    if isinstance(value, dict) and peek(value, "game") is None:
        value = {**value, "game": game}
    try:
        return _of_game(faults, check_stage(value, faults.source), place, game)
    except BadInput as error:
        faults.add(error.faults, place)
        return _stand_in(game)


def stage_entry(
    faults: Faults, value: object, place: str, game: str, folder: Path | None, edition: int = FIRST_EDITION
) -> Stage:
    """One of a tour's stages: a built-in id, a path from `folder`, or a table."""
    if not isinstance(value, str):
        return inline_stage(faults, value, place, game)
    try:
        if not lookup.looks_like_path(value):
            return built_in_stage(game, value, edition)
        if folder is not None:
            # Written on Windows, a path has backslashes; forward ones work everywhere.
            path = folder / as_path(value.strip().replace("\\", "/"))
            return _of_game(faults, read_stage(path), place, game)
        faults.fault(
            place, lazy("a stage cannot be a path here; give a built-in id, or the stage itself as a table")
        )
    except BadInput as error:
        faults.fault(place, error.summary)
    return _stand_in(game)


def _of_game(faults: Faults, stage: Stage, place: str, game: str) -> Stage:
    if stage["game"] != game:
        faults.fault(place, lookup.wrong_game("stage", stage["game"], game))
    return stage


def _stand_in(game: str) -> Stage:
    return {"game": game, "name": "", "road": []}
