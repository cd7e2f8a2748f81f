"""The message catalogue: every sentence that a player reads, in the listener's language.

A message is its English text, with named placeholders. Each language is a folder in content/locales/.
"""

from maillot.i18n.languages import ENGLISH, language, languages, negotiate, speaking
from maillot.i18n.messages import Message, from_content, lazy, lazy_c, lazy_n, t, tc, tn, translate
from maillot.i18n.placeholders import fill, listed, number, ordinal

__all__ = [
    "ENGLISH",
    "Message",
    "fill",
    "from_content",
    "language",
    "languages",
    "lazy",
    "lazy_c",
    "lazy_n",
    "listed",
    "negotiate",
    "number",
    "ordinal",
    "speaking",
    "t",
    "tc",
    "tn",
    "translate",
]
