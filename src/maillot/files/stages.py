"""Stage files."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Final

from maillot.engine.core.box import Box
from maillot.engine.core.data import Data
from maillot.engine.registry import BOXES
from maillot.files import catalogue, limits, lookup, toml_text, words
from maillot.files.catalogue import FIRST_EDITION
from maillot.files.checker import Checker, inside, peek
from maillot.files.errors import BadInput
from maillot.files.text import PathLike, read_text

LANDSCAPES: Final = ("farmland", "coast", "hills", "mountains", "forest", "vineyards", "north", "south")

_Reader = Callable[[Checker, object, str], object]

ALIASES: Final = {"ultra": "extra", "timetrial": "trial"}
_STAGE_READERS: Final[dict[str, _Reader]] = {
    "about": partial(Checker.name, longest=limits.ABOUT_LENGTH),
    "start": Checker.name,
    "finish": Checker.name,
    "landscape": partial(Checker.word, what="landscape", choices=LANDSCAPES),
}
_SECTION_READERS: Final[dict[str, _Reader]] = {
    "width": partial(Checker.whole, low=1, high=limits.WIDEST),
    "place": Checker.name,
    "summit": Checker.name,
    "dip": Checker.flag,
}
# For the keys that a game adds. One that is not listed here holds a whole number.
_OWN_READERS: Final[dict[str, _Reader]] = {
    "cobbles": Checker.flag,
    "sprint": Checker.name,
    "check": Checker.name,
}
_KEYS: Final = ("version", "game", "name", "kind", *_STAGE_READERS, "road")


def check_stage(data: object, source: str) -> Data:
    """The stage in its proper spelling, or BadInput with every fault."""
    check = Checker(source)
    check.version(peek(data, "version"), "version")
    if peek(data, "road") is None and isinstance(peek(data, "stages"), list):
        raise BadInput.at(source, "", lookup.wrong_kind("tour", "stage"))
    stated = Checker(source)
    box = BOXES[catalogue.read_game(stated, peek(data, "game"), "game")]
    if stated.fault_count:  # without the game, little else can be judged
        every_key = [*_KEYS, *(key for other in BOXES.values() for key in other.stage_keys)]
        box = BOXES[catalogue.read_game(check, check.table(data, "", every_key).get("game"), "game")]
        check.finish()

    given = check.table(data, "", [*_KEYS, *box.stage_keys])
    kind = partial(Checker.word, what="kind", choices=list(box.kinds), aliases=ALIASES)
    stage = {"game": box.id, "name": check.name(given.get("name"), "name")}
    stage_options = _optional(check, given, "", {"kind": kind, **_STAGE_READERS, **_own(box.stage_keys)})
    road, is_whole = _road(check, given.get("road"), box)
    checked: Data = {**stage, **stage_options, "road": road}
    if is_whole and check.is_sound("kind"):
        check.add(box.stage_faults(checked))
    check.finish()
    return checked


def parse_stage(text: str, source: str) -> Data:
    keys = [*_KEYS, *(key for box in BOXES.values() for key in box.stage_keys)]
    return toml_text.load(text, source, keys, lambda data: check_stage(data, source))


def read_stage(path: PathLike) -> Data:
    return parse_stage(read_text(path), str(path))


def built_in_stage(game: str, name: str, edition: int = FIRST_EDITION) -> Data:
    return check_stage(catalogue.stage(game, name, edition), name)


def find_stage(name: PathLike, game: str | None = None, edition: int = FIRST_EDITION) -> Data:
    """A built-in stage by its id, or a stage file by its path."""
    built_in = partial(built_in_stage, edition=edition)
    return lookup.find("stage", name, game, catalogue.stage_ids, built_in, read_stage)


def stage_toml(stage: Data) -> str:
    return toml_text.dumps(stage)


def _road(check: Checker, value: object, box: Box) -> tuple[list[Data], bool]:
    """The sections, and whether their lengths and terrains are sound enough for the game to judge them."""
    readers = {**_SECTION_READERS, **_own(box.section_keys)}
    road: list[Data] = []
    is_whole = True
    for index, entry in enumerate(check.items(value, "road", 1, limits.MOST_SPACES)):
        place = f"road[{index}]"
        given = check.table(entry, place, ["length", "terrain", *readers])
        length = check.whole(given.get("length"), f"{place}.length", 1, limits.MOST_SPACES)
        terrain = check.word(given.get("terrain"), f"{place}.terrain", "terrain", list(box.terrains), ALIASES)
        road.append({"length": length, "terrain": terrain, **_optional(check, given, place, readers)})
        is_whole = is_whole and check.is_sound(f"{place}.length") and check.is_sound(f"{place}.terrain")
    total = sum(section["length"] for section in road)
    if total > limits.MOST_SPACES or (is_whole and total < limits.FEWEST_SPACES):
        allowed = f"{limits.FEWEST_SPACES} to {limits.MOST_SPACES:,}"
        check.fault("road", f"a stage has {allowed} {box.space_word}s, and this one has {total:,}")
    return road, is_whole and check.is_sound("road")


def _optional(check: Checker, given: Data, place: str, readers: dict[str, _Reader]) -> Data:
    """The optional entries that say something: blanks, `false` and faulty values are left out."""
    entries: Data = {}
    for key, read in readers.items():
        value = given.get(key)
        if value is None or (isinstance(value, str) and not words.tidy(value)):
            continue
        entry = read(check, value, inside(place, key))
        if entry is not False and check.is_sound(inside(place, key)):
            entries[key] = entry
    return entries


def _own(keys: Iterable[str]) -> dict[str, _Reader]:
    return {key: _OWN_READERS.get(key, partial(Checker.whole, low=0)) for key in keys}
