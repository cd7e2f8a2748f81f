"""The rows above a score sheet's header, which say what was played: the game, the race and the options."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Final, TypeVar

from maillot.engine.core.data import Data
from maillot.engine.registry import BOXES
from maillot.files import catalogue, limits, lookup, toml_text, words
from maillot.files.checker import FILE_VERSION, Checker
from maillot.files.csv_text import Row
from maillot.files.errors import BadInput, nearest, unknown
from maillot.files.options import check_options
from maillot.files.rulesets import check_rules, differences, read_rules
from maillot.files.stages import built_in_stage
from maillot.files.text import as_path
from maillot.files.tours import FORMATS, built_in_tour, read_tour, stage_entry

T = TypeVar("T")

_KEYS: Final = ("version", "game", "tour", "stages", "title", "format", "rules")
_ALIASES: Final = {"stage": "stages", "name": "title"}


class Head:
    """Only with a `folder` to start from may the tour, the stages and the rules be paths."""

    def __init__(
        self, check: Checker, rows: list[Row], game: str | None, usual_game: str | None, folder: Path | None
    ) -> None:
        self._check = check
        self._folder = folder
        self._rows = _settings(check, rows)
        check.version(self._value("version"), self._place("version"))
        self.game = catalogue.read_game(check, self._value("game") or game or usual_game, self._place("game"))
        if game is not None and self.game != game:
            check.fault(self._place("game"), lookup.wrong_game("sheet", self.game, game))
        check.finish()

    def options(self) -> list[str]:
        """The options that are stated, as name=value."""
        stated = {key: f"{key}={self._value(key)}" for key in self._rows if key not in _KEYS}
        return [
            pair
            for key, pair in stated.items()
            if self._adopt(key, partial(check_options, self.game, [pair]))
        ]

    def rules(self) -> Data | None:
        value = self._value("rules")
        if value is None:
            return None
        if value.startswith("{"):
            return self._adopt("rules", lambda: check_rules(self.game, _inline(value), ""))
        return self._adopt("rules", lambda: read_rules(self._path(value), self.game))

    def race(self, named: list[Row]) -> Data | None:
        """The tour ridden. Unless stated, it is the stages `named` in the rows, or else the usual tour."""
        if "tour" in self._rows and "stages" in self._rows:
            self._check.fault(self._place("stages"), "give a tour or stages, not both")
        if tour := self._value("tour"):
            return self._adopt("tour", lambda: self._tour(tour))
        rows = [self._rows["stages"]] if "stages" in self._rows else named
        if not rows:
            return built_in_tour(self.game, catalogue.settings(self.game)["tour"])
        cells = [(f"line {row.line}", cell) for row in rows for cell in row.cells]
        self._check.items(cells, cells[0][0], 1, limits.MOST_STAGES)
        self._check.finish()
        return {
            "name": self._check.name(self._value("title") or "Score sheet", self._place("title")),
            "format": self._check.word(
                self._value("format") or FORMATS[0], self._place("format"), "format", FORMATS
            ),
            "stages": [self._stage(place, cell) for place, cell in cells],
        }

    def _tour(self, name: str) -> Data:
        if not lookup.looks_like_path(name):
            return built_in_tour(self.game, name)
        tour = read_tour(self._path(name))
        if tour["game"] != self.game:
            raise BadInput.at(name, "", lookup.wrong_game("tour", tour["game"], self.game))
        return tour

    def _stage(self, place: str, cell: str) -> Data:
        """A stage as a tour file gives it, or a built-in one by its full name."""
        ids = {words.fold(name): id for id, name in catalogue.stage_names(self.game).items()}
        try:
            entry = _inline(cell) if cell.startswith("{") else ids.get(words.fold(cell), cell)
        except BadInput as error:
            self._check.fault(place, error.summary)
            return {}
        return stage_entry(self._check, entry, place, self.game, self._folder)

    def _path(self, name: str) -> Path:
        if self._folder is None:
            raise BadInput.at("", "", "this names another file, which only the command line can open")
        return self._folder / as_path(name.replace("\\", "/"))

    def _value(self, key: str) -> str | None:
        return self._rows[key].cells[0] if key in self._rows else None

    def _place(self, key: str) -> str:
        return f"line {self._rows[key].line}" if key in self._rows else key

    def _adopt(self, key: str, read: Callable[[], T]) -> T | None:
        """What `read` gives; or None, with its faults put down to the row that holds `key`."""
        try:
            return read()
        except BadInput as error:
            self._check.fault(self._place(key), error.summary)
            return None


def head_rows(setup: Data) -> list[list[object]]:
    """The rows from which `Head` reads this set-up back."""
    game = setup["game"]
    race = {"name": setup["title"], "format": setup["format"], "stages": setup["stages"][setup["openers"] :]}
    tours = [id for id in catalogue.tour_ids(game) if race.items() <= built_in_tour(game, id).items()]
    rows: list[list[object]] = [["version", FILE_VERSION], ["game", game]]
    if tours:
        rows.append(["tour", tours[0]])
    else:
        ids = {toml_text.inline(built_in_stage(game, id)): id for id in catalogue.stage_ids(game)}
        stages = [ids.get(table, table) for table in map(toml_text.inline, race["stages"])]
        rows += [["title", race["name"]], ["format", race["format"]], ["stages", *stages]]
    if len(changes := differences(setup["rules"])) > 1:
        rows.append(["rules", toml_text.inline(changes)])
    spelt = {
        name: "yes" if on is True else "no" if on is False else on for name, on in setup["options"].items()
    }
    return [*rows, *([name, value] for name, value in spelt.items())]


def _settings(check: Checker, rows: list[Row]) -> dict[str, Row]:
    """Each setting's values. Any other row is a title."""
    keys = [*_KEYS, *(option.name for box in BOXES.values() for option in box.options)]
    known = {**{words.fold(key): key for key in keys}, **_ALIASES}
    settings: dict[str, Row] = {}
    for row in rows:
        cells = [cell for cell in row.cells if cell]
        given, *values = cells if len(cells) > 1 else re.split(r" ?[:=] ?", cells[0], maxsplit=1)
        key = known.get(words.fold(given).rstrip(":"))
        place = f"line {row.line}"
        if not values or not values[0] or given.startswith("#"):
            continue
        if key is None:
            if len(values) == 1 and nearest(given, keys):
                check.fault(place, unknown("setting", given, keys))
        elif key in settings:
            check.fault(place, f"{key} was already given on line {settings[key].line}")
        elif len(values) > 1 and key != "stages" and not values[1].startswith("#"):
            check.fault(place, f"{key} takes one value; start a remark with #")
        else:
            settings[key] = Row(row.line, values)
    return settings


def _inline(text: str) -> object:
    """A TOML table in one cell."""
    try:
        return toml_text.parse(f"table = {text}", "")["table"]
    except BadInput as error:
        raise BadInput.at("", "", error.faults[0].cause) from None  # its line is the cell's, not the sheet's
