"""Tells the formats apart by their content, since a download's name often lies."""

from maillot.files import notices, text
from maillot.files.csv_text import read_rows
from maillot.files.errors import BadInput
from maillot.files.scores.workbook import is_workbook, read_worksheets
from maillot.i18n import lazy
from maillot.routes.csv_reader import read_table
from maillot.routes.fit_reader import is_fit, read_fit
from maillot.routes.route import Route
from maillot.routes.xml_reader import in_utf8, read_xml


def read_route(content: bytes, source: str) -> Route:
    """`content` is unzipped already."""
    if is_fit(content):
        return read_fit(content)
    if is_workbook(content):
        rows = max(read_worksheets(content, source), key=len, default=[])
        return read_table(rows, source, one_notation=False)
    if b"\0" not in content.rstrip(b"\0"):
        content = content.rstrip(b"\0")  # a file that was never closed may end in blank blocks
    with notices.collected() as assumed:
        document = text.decode(in_utf8(content), source)
    opening = document.lstrip(" \t\n\ufeff")[:1]
    if not opening:
        raise BadInput.at(source, "", lazy("the file is empty"))
    route = read_xml(document, source) if opening == "<" else read_table(read_rows(document, source), source)
    route.notes += [lazy("About the file: {cause}.", cause=notice.cause) for notice in assumed]
    return route
