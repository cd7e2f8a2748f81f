"""The lessons of a game's guided first race, with the numbers of the rule set in play."""

from typing_extensions import TypedDict

from maillot.engine.core.shapes import RuleSet
from maillot.files import catalogue
from maillot.i18n import from_content
from maillot.story.templates import plain, read_toml


class Lesson(TypedDict):
    id: str
    title: str
    text: str
    rule: str
    when: dict[str, str | int]
    """The kind of `event` or `decision` that calls for it, with any facts that must match."""
    by_round: int | None
    """A core lesson is given in this round at the latest, whatever has happened."""


def lessons(game: str, rules: RuleSet) -> list[Lesson]:
    game = catalogue.game_id(game)
    return [
        {
            "id": lesson["id"],
            "title": from_content(lesson["title"]),
            "text": plain(game).from_string(from_content(lesson["text"])).render(rules),
            "rule": lesson["rule"],
            "when": lesson["when"],
            "by_round": lesson.get("by_round"),
        }
        for lesson in read_toml(game, "lessons.toml")["lessons"]
    ]
