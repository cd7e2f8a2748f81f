"""What the workers do for a table. They get its record, which holds nothing of the chance to come."""

from maillot.engine.core.data import Data
from maillot.files import limits, text
from maillot.files.errors import BadInput
from maillot.files.records import from_record, parse_record
from maillot.server.tables.autoplay import bot_move

UPLOAD = "The record"


def choose(bot: str, record: Data) -> str:
    return bot_move(bot, from_record(record)).id


def read_upload(file: bytes, most_actions: int) -> Data:
    """A record that has been replayed to its end, within the time that a job may take."""
    record = parse_record(text.uploaded_text(file, UPLOAD, limits.FILE_BYTES), UPLOAD)
    if (actions := len(record["moves"])) > most_actions:
        cause = f"has {actions:,} actions, and the server takes {most_actions:,}; `maillot replay` reads any"
        raise BadInput.at(UPLOAD, "", cause)
    from_record(record, source=UPLOAD)
    return record
