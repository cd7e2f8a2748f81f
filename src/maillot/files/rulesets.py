"""Rule sets: a person's overrides, laid over the defaults of an edition."""

from collections.abc import Iterator, Mapping
from typing import cast

from maillot.engine.core.shapes import RuleSet
from maillot.engine.registry import BOXES
from maillot.files import catalogue, lookup, notices, toml_text
from maillot.files.catalogue import FIRST_EDITION
from maillot.files.faults import Faults, checked, inside, peek
from maillot.files.flaws import worded
from maillot.files.rule_fields import rules_field
from maillot.files.text import PathLike, read_text
from maillot.i18n import lazy


def check_rules(
    game: str, override: object, source: str, edition: int | None = None, place: str = ""
) -> RuleSet:
    """The full rule set: `override` laid over its edition's default. Tables merge and lists replace.

    `edition` is the game's option, or None if the game names none. `place` is where `override` lies.
    """
    faults = Faults(source)
    rules = read_overrides(faults, override, place, catalogue.game_id(game), edition)
    faults.finish()
    return rules


def read_overrides(
    faults: Faults, override: object, place: str, game: str, edition: int | None, under: RuleSet | None = None
) -> RuleSet:
    """Like `check_rules`, within something larger. `under` takes the place of the edition's default."""
    before = faults.fault_count
    head = _head(faults, override, place, game, edition)
    if faults.fault_count > before:  # other faults would only mislead
        return head
    # A faulty value gives way to the default, so that the game can still look for its own faults.
    given = faults.salvage(rules_field(game), override, place) or {}
    given.pop("version", None)
    default = catalogue.default_rules(game, edition_of(head)) if under is None else under
    rules = catalogue.overlaid(catalogue.overlaid(head, default), given)
    faults.add(worded(game, BOXES[game].rule_faults(rules)), place)
    return rules


def edition_of(rules: RuleSet) -> int:
    """The edition whose defaults a full rule set overrides."""
    return rules.get("edition", FIRST_EDITION)


def parse_rules(text: str, source: str, game: str | None = None, edition: int | None = None) -> RuleSet:
    """The full rule set from a file's text. Without `game`, the file must state its own."""

    def check(data: Mapping[str, object]) -> RuleSet:
        found = game or checked(catalogue.game_field(), peek(data, "game"), "game", source)
        if not data:
            notices.warn(source, "", lazy("the file holds only remarks, so no rule is changed"))
        return check_rules(found, data, source, edition)

    keys = [key for each in catalogue.games() for key in _keys(catalogue.default_rules(each))]
    return toml_text.load(text, source, ["version", "edition", *keys], check)


def read_rules(path: PathLike, game: str | None = None, edition: int | None = None) -> RuleSet:
    return parse_rules(read_text(path), str(path), game, edition)


def differences(rules: RuleSet) -> RuleSet:
    """The smallest override that gives this full rule set."""
    head = {key: value for key, value in rules.items() if key in ("game", "edition")}
    default = catalogue.default_rules(rules["game"], edition_of(rules))
    return cast(RuleSet, {**head, **_changed(rules, default)})


def rules_toml(rules: RuleSet) -> str:
    """A file that holds only what differs from the default."""
    return toml_text.dumps(differences(rules))


def _head(faults: Faults, override: object, place: str, game: str, edition: int | None) -> RuleSet:
    """The game and the edition. A rule set of the first edition states it only if it was typed so."""
    faults.version(peek(override, "version"), inside(place, "version"))
    at = inside(place, "game")
    if (
        stated := faults.read(catalogue.game_field(), peek(override, "game") or game, at, otherwise=game)
    ) != game:
        faults.fault(at, lookup.wrong_game("rule set", stated, game))
    if (named := peek(override, "edition")) is None:
        return (
            {"game": game}
            if edition is None or edition == FIRST_EDITION
            else {"game": game, "edition": edition}
        )
    at = inside(place, "edition")
    own = faults.read(catalogue.edition_field(game), named, at, otherwise=FIRST_EDITION)
    if edition not in (None, own):
        cause = lazy(
            "this rule set is for edition {stated}, but the game is edition {option}; change one of them",
            stated=own,
            option=edition,
        )
        faults.fault(at, cause)
    return {"game": game, "edition": own}


def _keys(table: Mapping[str, object]) -> Iterator[str]:
    for key, value in table.items():
        yield key
        if isinstance(value, dict):
            yield from _keys(value)


def _changed(rules: Mapping[str, object], default: Mapping[str, object]) -> dict[str, object]:
    return {
        key: _changed(new, old) if isinstance(new, dict) and isinstance(old, dict) else new
        for key, new in rules.items()
        if new != (old := default.get(key))
    }
