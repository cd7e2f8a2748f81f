"""What the client knows of a game stays in that game's folder."""

import re
from pathlib import Path

import pytest

import maillot

WEB = Path(maillot.__file__).parent / "web"
GAME_WORDS = re.compile(
    r"aqlt|etapa|doping|broom|trump|remedy|dealer|weather|view\.trial|\.protected\b|hot_seat", re.IGNORECASE
)


@pytest.mark.parametrize("part", ["race", "results", "board", "games"])
def test_shared_code_has_none_of_a_games_words(part):
    files = list((WEB / part).glob("*.js" if part == "games" else "**/*.*"))
    assert files
    found = {path.name: GAME_WORDS.findall(path.read_text(encoding="utf-8")) for path in files}
    assert {name: words for name, words in found.items() if words} == {}


def test_types_js_only_renames_generated_shapes():
    text = (WEB / "types.js").read_text(encoding="utf-8")
    assert not re.search(r"@property|\{\{", text)
