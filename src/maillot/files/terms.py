"""What a game is played under. Its options and its rule set may each name the edition, and must agree."""

from collections.abc import Mapping
from typing import NamedTuple

from maillot.engine.core.shapes import Options, RuleSet
from maillot.files import catalogue
from maillot.files.options import check_options, named_edition
from maillot.files.rulesets import check_rules, edition_of, read_rules
from maillot.files.text import PathLike


class Terms(NamedTuple):
    edition: int
    options: Options  # every option, the edition among them
    rules: RuleSet  # the full rule set


def check_terms(game: str, options: object = None, rules: object = None) -> Terms:
    """The terms for options and a table of overrides. It opens no path, so the data may come from anyone."""
    game = catalogue.game_id(game)
    overrides = {} if rules is None else rules
    return _terms(game, options, check_rules(game, overrides, "", named_edition(game, options), "rules"))


def find_terms(
    game: str, options: object = None, rules: PathLike | Mapping[str, object] | None = None
) -> Terms:
    """Like `check_terms`, but `rules` may also be the path of a rule set."""
    if rules is None or isinstance(rules, Mapping):
        return check_terms(game, options, rules)
    game = catalogue.game_id(game)
    return _terms(game, options, read_rules(rules, game, named_edition(game, options)))


def _terms(game: str, options: object, rules: RuleSet) -> Terms:
    edition = edition_of(rules)
    return Terms(edition, {**check_options(game, options), "edition": edition}, rules)
