"""The rows above a score sheet's header, which say what was played: the game, the race and the options."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, Final, NamedTuple, TypeVar, cast

from maillot.engine.core.shapes import GameSetup, Stage
from maillot.engine.registry import BOXES
from maillot.files import catalogue, fields, limits, lookup, notices, toml_text, words
from maillot.files.csv_text import Row
from maillot.files.errors import BadInput, nearest, quoted, unknown
from maillot.files.faults import FILE_VERSION, Faults
from maillot.files.options import check_options
from maillot.files.rulesets import differences, edition_of
from maillot.files.scores.columns import line_place
from maillot.files.setups import find_race
from maillot.files.stages import built_in_stage
from maillot.files.terms import Terms, find_terms
from maillot.files.text import as_path
from maillot.files.tours import FORMATS, built_in_tour, check_tour, read_tour
from maillot.i18n import lazy, t

T = TypeVar("T")

_KEYS: Final = ("version", "game", "tour", "stages", "title", "format", "rules")
_ALIASES: Final = {"stage": "stages", "name": "title", "jeu": "game", "hra": "game"}
_FORMAT: Final = fields.word("format", FORMATS)
_STAGES: Final = fields.list_of(cast(Any, object), 1, limits.MOST_STAGES)


class Race(NamedTuple):
    title: str
    format: str
    stages: list[Stage]


class Head:
    """Only with a `folder` to start from may the tour, the stages and the rules be paths."""

    def __init__(
        self, faults: Faults, rows: list[Row], game: str | None, usual_game: str | None, folder: Path | None
    ) -> None:
        self._faults = faults
        self._folder = folder
        self._rows = _settings(faults, rows)
        faults.version(self._value("version"), self._place("version"))
        self.game = self._adopt("game", partial(catalogue.game_id, self._value("game") or game or usual_game))
        if game is not None and self.game != game:
            faults.fault(self._place("game"), lookup.wrong_game("sheet", self.game, game))
        faults.finish()

    def terms(self, options: tuple[str, ...], rules: Path | None) -> Terms:
        """The stated options and rules, less those that the caller overrides."""
        stated = {key: f"{key}={self._value(key)}" for key in self._rows if key not in _KEYS}
        for key, pair in stated.items():
            self._adopt(key, partial(check_options, self.game, [pair]))
        pairs = [*stated.values(), *options]
        value = self._value("rules")
        if rules is not None or value is None:
            return find_terms(self.game, pairs, rules)
        check_options(self.game, pairs)  # or a fault in the caller's would be put down to the rules
        read = _inline if value.startswith("{") else self._path
        return self._adopt("rules", lambda: find_terms(self.game, pairs, read(value)))

    def race(self, tour: str | None, stage: str | None, named: list[Row], edition: int) -> Race:
        """The caller's tour or stage; else the sheet's; else the stages `named` in the rows, or the usual."""
        rows = [self._rows["stages"]] if "stages" in self._rows else named
        if tour or stage or not (rows or "tour" in self._rows):
            found = find_race(self.game, tour, stage, edition)
            return Race(found["name"], found["format"], found["stages"])
        if own := self._value("tour"):
            if "stages" in self._rows:
                self._faults.fault(self._place("stages"), lazy("give a tour or stages, not both"))
            return self._adopt("tour", partial(self._tour, own, edition))
        cells = [(line_place(row.line), cell) for row in rows for cell in row.cells]
        self._faults.read(_STAGES, cells, cells[0][0])
        self._faults.finish()
        title = self._faults.read(fields.NAME, self._value("title") or t("Score sheet"), self._place("title"))
        format = self._faults.read(_FORMAT, self._value("format") or FORMATS[0], self._place("format"))
        stages = [stage for place, cell in cells for stage in self._stage(place, cell, edition)]
        return Race(title or "", format or "", stages)

    def _tour(self, name: str, edition: int) -> Race:
        if lookup.looks_like_path(name):
            tour = read_tour(self._path(name), edition)
        else:
            tour = built_in_tour(self.game, name, edition)
        if tour["game"] != self.game:
            raise BadInput.at(name, "", lookup.wrong_game("tour", tour["game"], self.game))
        return Race(tour["name"], tour["format"], tour["stages"])

    def _stage(self, place: str, cell: str, edition: int) -> list[Stage]:
        """A stage as a tour file gives it, or a built-in one by its full name. None if it is at fault."""
        ids = {words.fold(name): id for id, name in catalogue.stage_names(self.game, edition).items()}
        try:
            entry = _inline(cell) if cell.startswith("{") else ids.get(words.fold(cell), cell)
            tour = check_tour({"game": self.game, "name": "-", "stages": [entry]}, "", self._folder, edition)
        except BadInput as error:
            within = [fault._replace(place=fault.place.partition(".")[2]) for fault in error.faults]
            self._faults.fault(place, BadInput("", within).summary)
            return []
        return list(tour["stages"])

    def _path(self, name: str) -> Path:
        if self._folder is None:
            raise BadInput.at("", "", lazy("this names another file, which only the command line can open"))
        return self._folder / as_path(name.replace("\\", "/"))

    def _value(self, key: str) -> str | None:
        return self._rows[key].cells[0] if key in self._rows else None

    def _place(self, key: str) -> str:
        return line_place(self._rows[key].line) if key in self._rows else key

    def _adopt(self, key: str, read: Callable[[], T]) -> T:
        """What `read` gives, or BadInput with its faults put down to the row that holds `key`."""
        try:
            return read()
        except BadInput as error:
            self._faults.fault(self._place(key), error.summary)
            raise self._faults.error() from None


def head_rows(setup: GameSetup) -> list[list[str | int | None]]:
    """The rows from which `Head` reads this set-up back."""
    game, edition, ridden = setup["game"], edition_of(setup["rules"]), setup["stages"][setup["openers"] :]
    race = {"name": setup["title"], "format": setup["format"], "stages": ridden}
    tours = [
        id for id in catalogue.tour_ids(game) if race.items() <= built_in_tour(game, id, edition).items()
    ]
    rows: list[list[str | int | None]] = [["version", FILE_VERSION], ["game", game], ["edition", edition]]
    if tours:
        rows.append(["tour", tours[0]])
    else:
        ids = {toml_text.inline(built_in_stage(game, id, edition)): id for id in catalogue.stage_ids(game)}
        stages = [ids.get(table, table) for table in map(toml_text.inline, ridden)]
        rows += [["title", setup["title"]], ["format", setup["format"]], ["stages", *stages]]
    if (changes := differences(setup["rules"])).keys() - {"game", "edition"}:
        rows.append(["rules", toml_text.inline(changes)])
    for name, value in setup["options"].items():
        if name != "edition":
            rows.append([name, "yes" if value is True else "no" if value is False else value])
    return rows


def _settings(faults: Faults, rows: list[Row]) -> dict[str, Row]:
    """Each setting's values. Any other row is a title."""
    keys = [*_KEYS, "edition", *(option.name for box in BOXES.values() for option in box.options)]
    known = {**{words.fold(key): key for key in keys}, **_ALIASES}
    settings: dict[str, Row] = {}
    for row in rows:
        cells = [cell for cell in row.cells if cell]
        given, *values = cells if len(cells) > 1 else re.split(r" ?[:=] ?", cells[0], maxsplit=1)
        key = known.get(words.fold(given).rstrip(":"))
        place = line_place(row.line)
        if not values or not values[0] or given.startswith("#"):
            continue
        if key is None and len(values) == 1 and nearest(given, keys):
            faults.fault(place, unknown(lazy("setting"), given, keys))
        elif key is None:
            if len(values) == 1 and " " not in values[0]:
                cause = lazy("{word} is no setting, so this row was taken for a title", word=quoted(given))
                notices.warn(faults.source, place, cause)
        elif key in settings:
            faults.fault(
                place, lazy("{key} was already given on line {line}", key=key, line=settings[key].line)
            )
        elif len(values) > 1 and key != "stages" and not values[1].startswith("#"):
            faults.fault(place, lazy("{key} takes one value; start a remark with #", key=key))
        else:
            settings[key] = Row(row.line, values)
    return settings


def _inline(text: str) -> dict[str, object]:
    """A TOML table in one cell."""
    try:
        return cast(dict[str, object], toml_text.parse(f"table = {text}", "")["table"])
    except BadInput as error:
        raise BadInput.at("", "", error.faults[0].cause) from None  # its line is the cell's, not the sheet's
