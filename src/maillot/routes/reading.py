"""Tells the formats apart by their content, since a download's name often lies."""

from maillot.files import text
from maillot.files.errors import BadInput
from maillot.routes.csv_reader import read_csv
from maillot.routes.fit_reader import is_fit, read_fit
from maillot.routes.route import Route
from maillot.routes.xml_reader import in_utf8, read_xml


def read_route(content: bytes, source: str) -> Route:
    content = text.unpack(content, source)
    if is_fit(content):
        return read_fit(content, source)
    document = text.decode(in_utf8(content), source)
    opening = document.lstrip(" \t\n\ufeff")[:1]
    if not opening:
        raise BadInput.at(source, "", "the file is empty")
    return read_xml(document, source) if opening == "<" else read_csv(document, source)
