"""Tour files: stages in a row, raced as a tour or as a series of classics."""

from functools import partial
from pathlib import Path
from typing import Final

from maillot.engine.core.data import Data
from maillot.files import catalogue, limits, lookup, toml_text
from maillot.files.catalogue import FIRST_EDITION
from maillot.files.checker import Checker, peek
from maillot.files.errors import BadInput
from maillot.files.stages import built_in_stage, check_stage, read_stage
from maillot.files.text import PathLike, as_path, read_text

FORMATS: Final = ("tour", "classics")

_KEYS: Final = ("version", "game", "name", "about", "format", "stages")


def check_tour(data: object, source: str, folder: Path | None = None, edition: int = FIRST_EDITION) -> Data:
    """The tour with its stages in full. Only with the `folder` that they start from may stages be paths."""
    check = Checker(source)
    check.version(peek(data, "version"), "version")
    if peek(data, "stages") is None and isinstance(peek(data, "road"), list):
        raise BadInput.at(source, "", lookup.wrong_kind("stage", "tour"))
    given = check.table(data, "", _KEYS)
    game = catalogue.read_game(check, given.get("game"), "game")
    tour: Data = {"game": game, "name": check.name(given.get("name"), "name")}
    if given.get("about"):
        tour["about"] = check.name(given["about"], "about", limits.ABOUT_LENGTH)
    tour["format"] = check.word(given.get("format", FORMATS[0]), "format", "format", FORMATS)
    entries = check.items(given.get("stages"), "stages", 1, limits.MOST_STAGES)
    if check.is_sound("game"):
        tour["stages"] = [
            stage_entry(check, entry, f"stages[{n}]", game, folder, edition)
            for n, entry in enumerate(entries)
        ]
    check.finish()
    return tour


def parse_tour(text: str, source: str, folder: Path | None = None, edition: int = FIRST_EDITION) -> Data:
    return toml_text.load(text, source, _KEYS, lambda data: check_tour(data, source, folder, edition))


def read_tour(path: PathLike, edition: int = FIRST_EDITION) -> Data:
    return parse_tour(read_text(path), str(path), as_path(path).parent, edition)


def built_in_tour(game: str, name: str, edition: int = FIRST_EDITION) -> Data:
    return check_tour(catalogue.tour(game, name, edition), name)


def find_tour(name: PathLike, game: str | None = None, edition: int = FIRST_EDITION) -> Data:
    """A built-in tour by its id, or a tour file by its path."""
    built_in, read = partial(built_in_tour, edition=edition), partial(read_tour, edition=edition)
    return lookup.find("tour", name, game, catalogue.tour_ids, built_in, read)


def tour_toml(tour: Data) -> str:
    """The tour as one file that holds all its stages."""
    return toml_text.dumps(tour)


def inline_stage(check: Checker, value: object, place: str, game: str) -> Data:
    """A stage table inside something larger, whose game it need not repeat."""
    if isinstance(value, dict) and peek(value, "game") is None:
        value = {**value, "game": game}
    try:
        stage = check_stage(value, check.source)
    except BadInput as error:
        check.add(error.faults, place)
        return {}
    return _of_game(check, stage, place, game)


def stage_entry(
    check: Checker, value: object, place: str, game: str, folder: Path | None, edition: int = FIRST_EDITION
) -> Data:
    """One of a tour's stages: a built-in id, a path from `folder`, or a table."""
    if not isinstance(value, str):
        return inline_stage(check, value, place, game)
    try:
        if not lookup.looks_like_path(value):
            return built_in_stage(game, value, edition)
        if folder is not None:
            # Written on Windows, a path has backslashes; forward ones work everywhere.
            return _of_game(
                check, read_stage(folder / as_path(value.strip().replace("\\", "/"))), place, game
            )
        check.fault(
            place, "a stage cannot be a path here; give a built-in id, or the stage itself as a table"
        )
    except BadInput as error:
        check.fault(place, error.summary)
    return {}


def _of_game(check: Checker, stage: Data, place: str, game: str) -> Data:
    if stage["game"] != game:
        check.fault(place, lookup.wrong_game("stage", stage["game"], game))
    return stage
