"""Sets out the rule set in play, so that a table needs no screen. House rules are marked."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Final
from xml.etree.ElementTree import Element

from maillot.engine.core.shapes import Options, RuleSet
from maillot.engine.registry import BOXES
from maillot.files.rule_form import rule_form
from maillot.files.rulesets import differences, edition_of
from maillot.files.shapes import FormField
from maillot.i18n import from_content, t
from maillot.i18n.phrasebook import phrasebook
from maillot.printing.markup import tag
from maillot.story import telling

_WIDE: Final = 7  # a table with more columns than this runs across the page
_NOTHING: Final = "–"


def has_house_rules(rules: RuleSet) -> bool:
    return bool(differences(rules).keys() - {"game", "edition"})


def rule_page(rules: RuleSet, options: Options) -> Element:
    game, edition = rules["game"], edition_of(rules)
    page = _Page(game)
    chosen = [
        page.line(telling.option(game, option.name)[0], options[option.name], options[option.name])
        for option in BOXES[game].options
        if option.choices and option.name != "edition"
    ]
    values: Mapping[str, object] = rules
    blocks = [_block(t("Options"), [tag("ul", "", chosen)])]
    for field in rule_form(game, edition):
        blocks += page.blocks(field, values[field["key"]])
    note = (
        t("House rules are marked with a star. The codes, such as C3, are those of the rulebook.")
        if has_house_rules(rules)
        else t("These are the standard figures. The codes, such as C3, are those of the rulebook.")
    )
    title = t("Rules in play: {game}, edition {edition}", game=BOXES[game].title, edition=edition)
    wide = [block for block in blocks if block.get("class") == "wide"]
    columns = tag("div", "figures", [block for block in blocks if block not in wide])
    return tag("section", "rules", [tag("h2", "", title), tag("p", "about", note), *wide, columns])


def _block(title: str, parts: list[Element], wide: bool = False) -> Element:
    return tag("div", "wide" if wide else "", [tag("h3", "", title), *parts])


def _titled(field: FormField) -> str:
    return " · ".join(filter(None, [from_content(field["label"]), field.get("rule")]))


class _Page:
    def __init__(self, game: str) -> None:
        self._game = game

    def blocks(self, field: FormField, value: object) -> Iterator[Element]:
        """A block for the field, and one for each table inside it."""
        if "columns" in field:
            yield _block(_titled(field), [self._table(field, value)], len(field["columns"]) > _WIDE)
        elif isinstance(value, Mapping):
            plain = [each for each in field["fields"] if "columns" not in each and "fields" not in each]
            lines = [self.line(_titled(each), value[each["key"]], each["default"]) for each in plain]
            yield _block(_titled(field), [tag("ul", "", lines)])
            for each in field["fields"]:
                if each not in plain:
                    yield from self.blocks(each, value[each["key"]])
        else:
            yield _block(_titled(field), [self._cell("p", value, field["default"])])

    def line(self, label: str, value: object, usual: object) -> Element:
        return tag("li", "", [tag("span", "", label), self._cell("b", value, usual)])

    def _table(self, field: FormField, value: object) -> Element:
        columns, usual = field["columns"], _rows(field["default"])
        corner = [tag("td")] if isinstance(value, Mapping) else []
        lines = [
            tag("tr", "", [*corner, *(tag("th", "", from_content(column["label"])) for column in columns)])
        ]
        for name, row in _rows(value).items():
            side = [tag("th", "", self._shown(name))] if corner else []
            was = usual.get(name, {})
            cells = [
                self._cell("td", row.get(each["key"]), was.get(each["key"]), each["key"]) for each in columns
            ]
            lines.append(tag("tr", "", [*side, *cells]))
        return tag("table", "", lines)

    def _cell(self, name: str, value: object, usual: object, key: str = "") -> Element:
        shown = phrasebook(self._game).built_in(str(value)) if key == "name" else self._shown(value)
        return tag(name, "" if value == usual else "house", shown)

    def _shown(self, value: object) -> str:
        if isinstance(value, bool):
            return t("Yes") if value else t("No")
        if isinstance(value, list):
            return ", ".join(map(self._shown, value)) or _NOTHING
        if isinstance(value, str):
            return telling.word_for(self._game, value) or _NOTHING
        return _NOTHING if value is None else str(value)


def _rows(table: object) -> dict[object, Mapping[str, object]]:
    """A table's rows by their names, or by their numbers."""
    if isinstance(table, Mapping):
        return dict(table)
    return dict(enumerate(table)) if isinstance(table, Sequence) else {}
