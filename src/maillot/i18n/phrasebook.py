"""Words a game's ids and numbers, from the phrases in content/ with those in content/GAME/ laid over them.

A phrase is one of:

    "{rider} rides {ridden:spaces}"                  a text
    ["...", "..."]                                   texts to take turns with
    { n = "it", one = "{n} lap", other = "{n} laps" }  a text for each plural form of the fact `n`
    { by = "why", first = ..., other = ... }         a phrase for each value of a fact
    { if = "lost", then = ..., else = ... }          a phrase for whether a fact is there and not 0 or empty

A placeholder names a fact, or a phrase in the table `terms`. After a colon comes a term to word the fact by,
which knows the value as `it`, a converter of the caller's, or a spec as in any message. Several may follow.
"""

import re
import tomllib
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Final, Never, TypeAlias

from maillot.i18n.languages import ENGLISH, LOCALES, language, message_key
from maillot.i18n.messages import Message, Source
from maillot.i18n.placeholders import PLACEHOLDER, listed, shown

Phrase: TypeAlias = "str | list[str] | dict[str, Phrase]"
Facts = Mapping[str, object]
Steps = tuple[str, ...]
Converters = Mapping[str, Callable[..., object]]

CONTENT: Final = LOCALES.parent
FILES: Final = ("words.toml", "commentary.toml", "coach.toml")

_NONE: Final[Mapping[str, Never]] = {}
_KEYWORDS: Final = ("by", "if", "n")
_UNNAMED: Final = re.compile(r"([a-z]+)#(\d{1,4})")


class Phrasebook:
    def __init__(self, phrases: dict[str, Phrase]) -> None:
        self._topics = dict(_topics(phrases, ""))

    def __contains__(self, topic: str) -> bool:
        return topic in self._topics

    def say(self, topic: str, facts: Facts = _NONE, converters: Converters = _NONE, turn: int = 0) -> str:
        """The words for a topic such as "choice.wheel.label". `turn` picks among texts that take turns."""
        english, count = _settled(self._topics[topic], facts, turn)
        spoken = language()
        forms = (
            None if spoken.code == ENGLISH else spoken.messages("content").get(message_key(topic, english[0]))
        )
        said, slots = _parsed(spoken.plural(forms, count) if forms else english[0 if count == 1 else -1])
        for name, steps, after in slots:
            if name == "n" and len(english) > 1:
                value: object = count
            else:
                value = facts[name] if name in facts else self.say(f"terms.{name}", facts, converters)
            is_plain = not steps and type(value) in (str, int)
            said += f"{value if is_plain else self._worded(value, steps, converters)}{after}"
        return said

    def english(self, topic: str) -> str:
        """A plain phrase, whoever is listening."""
        return str(self._topics[topic])

    def later(self, topic: str, facts: Facts) -> Message:
        """As `say`, for a listener who is not known yet. The phrase may use facts, but no terms."""
        english, count = _settled(self._topics[topic], facts, 0)
        return Message(
            Source(message_key(topic, english[0]), english, {"n": count, **facts}, count, "content")
        )

    def landmark(self, name: str) -> str:
        """A summit or a check: its name as typed, or words for the id of one that has none."""
        found = _UNNAMED.fullmatch(name)
        if found and f"unnamed.{found[1]}" in self:
            return self.say(f"unnamed.{found[1]}", {"it": int(found[2])})
        return name

    def built_in(self, name: str) -> str:
        """A name from a rule set, which is translated only if it is one of those in the table `names`."""
        return self.say(f"names.{name}") if f"names.{name}" in self else name

    def _worded(self, value: object, steps: Steps, converters: Converters) -> str:
        for step in steps:
            if step in converters:
                value = converters[step](value)
            elif step == "landmark":
                value = self.landmark(str(value))
            elif step == "built_in":
                value = self.built_in(str(value))
            elif f"terms.{step}" not in self:
                value = shown(value, step)
            elif isinstance(value, list):
                value = [self._worded(item, (step,), converters) for item in value]
            else:
                value = self.say(
                    f"terms.{step}", value if isinstance(value, dict) else {"it": value}, converters
                )
        if type(value) is str:
            return value
        return listed(value) if isinstance(value, list) else shown(value, "")


@cache
def _parsed(text: str) -> tuple[str, list[tuple[str, Steps, str]]]:
    """The text before the first placeholder; then each one's name, its steps and the text after it."""
    first, *rest = PLACEHOLDER.split(text)
    slots = zip(rest[::3], rest[1::3], rest[2::3], strict=True)
    return first, [(name, tuple(spec.split(":")) if spec else (), after) for name, spec, after in slots]


def _topics(table: dict[str, Phrase], prefix: str) -> Iterator[tuple[str, Phrase]]:
    for key, phrase in table.items():
        if isinstance(phrase, dict) and not any(keyword in phrase for keyword in _KEYWORDS):
            yield from _topics(phrase, f"{prefix}{key}.")
        else:
            yield prefix + key, phrase


def _settled(phrase: Phrase, facts: Facts, turn: int) -> tuple[tuple[str, ...], float]:
    """The English that the facts call for, in one form or two, and the number that picks the form."""
    if isinstance(phrase, str):
        return (phrase,), 1
    if isinstance(phrase, list):
        return (phrase[turn % len(phrase)],), 1
    if "n" in phrase:
        count = facts[str(phrase["n"])]
        assert isinstance(count, int | float)
        return (str(phrase["one"]), str(phrase["other"])), count
    if "if" in phrase:
        return _settled(phrase.get("then" if facts.get(str(phrase["if"])) else "else", ""), facts, turn)
    case = str(facts.get(str(phrase["by"])))
    return _settled(phrase[case if case in phrase else "other"], facts, turn)


def texts(phrases: dict[str, Phrase]) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Every text among some phrases, with its topic: what there is to translate."""
    for topic, phrase in _topics(phrases, ""):
        yield from ((topic, english) for english in _texts(phrase))


def _texts(phrase: Phrase) -> Iterator[tuple[str, ...]]:
    if isinstance(phrase, str):
        yield (phrase,)
    elif isinstance(phrase, list):
        yield from ((text,) for text in phrase)
    elif "n" in phrase:
        yield str(phrase["one"]), str(phrase["other"])
    else:
        yield from (text for key, case in phrase.items() if key not in _KEYWORDS for text in _texts(case))


def read_phrases(path: Path) -> dict[str, Phrase]:
    return tomllib.loads(path.read_text(encoding="utf-8")) if path.exists() else {}


def _overlaid(common: dict[str, Phrase], own: dict[str, Phrase]) -> dict[str, Phrase]:
    """Tables of topics merge, and so do the cases of two phrases that go by the same fact."""
    merged = dict(common)
    for key, new in own.items():
        old = merged.get(key)
        if (
            isinstance(old, dict)
            and isinstance(new, dict)
            and all(old.get(k) == new.get(k) for k in _KEYWORDS)
        ):
            new = _overlaid(old, new)
        merged[key] = new
    return merged


@cache
def phrasebook(game: str) -> Phrasebook:
    """`game` is the id of a game in the registry."""
    phrases: dict[str, Phrase] = {}
    for folder in (CONTENT, CONTENT / game):
        for name in FILES:
            phrases = _overlaid(phrases, read_phrases(folder / name))
    return Phrasebook(phrases)
