"""The browser's share of the catalogue."""

import json
from functools import cache
from typing import Final

from maillot.i18n.languages import languages

COOKIE: Final = "maillot_language"  # the menu's choice; web/lib/i18n.js sets it
PATH: Final = "/language.js"


@cache
def client_module(code: str) -> str:
    """The JavaScript that the server sends for `PATH`: one language's messages, and the names of the rest."""
    spoken = languages()[code]
    catalogue = {
        "code": code,
        "locale": spoken.tag,
        "names": {other.code: other.name for other in languages().values()},
        "plurals": spoken.plurals,
        "ordinals": spoken.ordinals,
        "forms": spoken.forms,
        "messages": spoken.messages("client"),
    }
    return f"export default {json.dumps(catalogue, ensure_ascii=False, separators=(',', ':'))};\n"
