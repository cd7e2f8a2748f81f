"""What all games share has none of one game's words."""

import re
from pathlib import Path

import pytest

import maillot

PACKAGE = Path(maillot.__file__).parent
GAMES_WORDS = re.compile(r"doping|broom|wagon|trump|rainbow|weather|great_escape", re.IGNORECASE)
SHARED = ["api", "cli", "files", "lab", "printing", "server"]
SHARED += [
    f"web/{folder}" for folder in ("house-rules", "lib", "pages", "race", "results", "score", "workshop")
]


@pytest.mark.parametrize("folder", SHARED)
def test_a_games_words_stay_in_its_folders(folder):
    sources = [path for path in (PACKAGE / folder).rglob("*") if path.suffix in (".py", ".js", ".css")]
    found = {path.name: GAMES_WORDS.findall(path.read_text(encoding="utf-8")) for path in sources}
    assert sources
    assert {name: words for name, words in found.items() if words} == {}
