"""The lessons of a game's guided first race, with the numbers of the rule set in play."""

from maillot.engine.core.data import Data
from maillot.files import catalogue
from maillot.story.templates import PLAIN, read_toml


def lessons(game: str, rules: Data) -> list[Data]:
    """Each has an `id`, a `title`, a plain `text`, a `rule`, and the event or decision `when` it is due."""
    found = read_toml(catalogue.game_id(game), "lessons.toml")["lessons"]
    return [{**lesson, "text": PLAIN.from_string(lesson["text"]).render(rules)} for lesson in found]
