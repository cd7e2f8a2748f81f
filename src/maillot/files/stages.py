"""Stage files."""

from collections.abc import Iterable
from functools import cache, partial
from typing import Final, TypeVar, cast

from typing_extensions import get_type_hints

from maillot.engine.core.data import Flaw
from maillot.engine.core.shapes import Fact, Section, Stage
from maillot.engine.registry import BOXES
from maillot.engine.shapes import widened
from maillot.files import catalogue, fields, limits, lookup, toml_text
from maillot.files.catalogue import FIRST_EDITION
from maillot.files.errors import BadInput
from maillot.files.faults import VERSION, Faults, peek
from maillot.files.flaws import worded
from maillot.files.text import PathLike, read_text
from maillot.i18n import lazy

T = TypeVar("T", Stage, Section)

LANDSCAPES: Final = ("farmland", "coast", "hills", "mountains", "forest", "vineyards", "north", "south")

_KEYS: Final = ("version", "game", "name", "kind", "about", "start", "finish", "landscape", "road")


def check_stage(data: object, source: str) -> Stage:
    """The stage in its proper spelling, or BadInput with every fault."""
    faults = Faults(source)
    faults.version(peek(data, "version"))
    if peek(data, "road") is None and isinstance(peek(data, "stages"), list):
        raise BadInput.at(source, "", lookup.wrong_kind("tour"))
    game = Faults().read(catalogue.game_field(), peek(data, "game"))
    if game is None:  # without the game, only the keys can be judged
        faults.read(_unknown_stage_field(_every_key()), data)
        raise faults.error()

    stage = faults.salvage(stage_field(game), data)
    if stage is None:
        raise faults.error()
    stage = _said(stage)
    stage["road"] = [_said(section) for section in stage["road"]]
    total = sum(section["length"] for section in stage["road"])
    if not limits.FEWEST_SPACES <= total <= limits.MOST_SPACES:
        bounds: dict[str, Fact] = {"fewest": limits.FEWEST_SPACES, "most": limits.MOST_SPACES, "total": total}
        faults.add(worded(game, [Flaw("road", "length", bounds)]))
    elif faults.is_sound("kind"):
        faults.add(worded(game, BOXES[game].stage_faults(stage)))
    faults.finish()
    return stage


def parse_stage(text: str, source: str) -> Stage:
    return toml_text.load(text, source, _every_key(), lambda data: check_stage(data, source))


def read_stage(path: PathLike) -> Stage:
    return parse_stage(read_text(path), str(path))


def built_in_stage(game: str, name: str, edition: int = FIRST_EDITION) -> Stage:
    return check_stage(catalogue.stage(game, name, edition), name)


def find_stage(name: PathLike, game: str | None = None, edition: int = FIRST_EDITION) -> Stage:
    """A built-in stage by its id, or a stage file by its path."""
    built_in = partial(built_in_stage, edition=edition)
    return lookup.find("stage", name, game, catalogue.stage_ids, built_in, read_stage)


def stage_toml(stage: Stage) -> str:
    return toml_text.dumps(stage)


@cache
def stage_field(game: str, states_game: bool = True) -> type[Stage]:
    box, aliases = BOXES[game], catalogue.settings(game)["aliases"]
    section = {
        "length": fields.whole(1, limits.MOST_SPACES),
        "terrain": fields.word(lazy("terrain"), box.terrains, aliases),
        "width": fields.whole(1, limits.WIDEST),
        "place": fields.NAME,
        "summit": fields.NAME,
        "dip": fields.FLAG,
        **_own(Section, box.section_keys),
    }
    road = fields.table(
        f"{game}_section", section, ("length", "terrain"), blanks_are_absent=True, stand_ins={}
    )
    stage = {
        "version": VERSION,
        "game": catalogue.game_field(game),
        "name": fields.NAME,
        "kind": fields.word(lazy("kind"), box.kinds, aliases),
        "about": fields.name(limits.ABOUT_LENGTH),
        "start": fields.NAME,
        "finish": fields.NAME,
        "landscape": fields.word(lazy("landscape"), LANDSCAPES),
        **_own(Stage, box.stage_keys),
        "road": fields.list_of(road, 1, limits.MOST_SPACES),
    }
    required = ("game", "name", "road") if states_game else ("name", "road")
    return fields.table(f"{game}_stage", stage, required, blanks_are_absent=True, stand_ins={"name": "?"})


def _own(shape: object, keys: Iterable[str]) -> dict[str, object]:
    """The keys that a game adds, by the types that the engine declares. Any other holds a number."""
    declared = get_type_hints(widened(shape))
    by_type: dict[object, object] = {bool: fields.FLAG, str: fields.NAME}
    return {key: by_type.get(declared.get(key), fields.whole(0)) for key in keys}


def _every_key() -> tuple[str, ...]:
    return (*_KEYS, *(key for box in BOXES.values() for key in box.stage_keys))


@cache
def _unknown_stage_field(keys: tuple[str, ...]) -> type[object]:
    return fields.table(
        "stage", {**dict.fromkeys(keys, fields.ANYTHING), "game": catalogue.game_field()}, ["game"]
    )


def _said(table: T) -> T:
    """Without the entries that say nothing."""
    return cast(T, {key: value for key, value in table.items() if value is not False and key != "version"})
