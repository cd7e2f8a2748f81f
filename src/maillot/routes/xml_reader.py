"""Reads the XML of a route as programs and people really write it."""

import contextlib
import re
from typing import Final
from xml.sax import SAXParseException
from xml.sax.handler import ContentHandler
from xml.sax.xmlreader import AttributesImpl

from defusedxml import DefusedXmlException
from defusedxml.expatreader import create_parser

from maillot.engine.core.data import Fault
from maillot.files import text
from maillot.files.errors import BadInput, on_line, quoted
from maillot.i18n import lazy
from maillot.routes.gpx_reader import GpxReader
from maillot.routes.kml_reader import KmlReader
from maillot.routes.route import Route

_READERS: Final[dict[str, type[GpxReader | KmlReader]]] = {
    "gpx": GpxReader,
    "trainingcenterdatabase": GpxReader,
    "kml": KmlReader,
}
_DEEPEST: Final = 100
_DECLARATION: Final = re.compile(r"<\?xml[^>]{0,200}>", re.IGNORECASE)
_ENCODING: Final = re.compile(rb"\s*<\?xml[^>]*encoding\s*=\s*[\"']([\w.-]{1,20})", re.IGNORECASE)
# Names often hold a bare ampersand, an HTML entity or a control code, all of which XML forbids.
_LOOSE_AMPERSAND: Final = re.compile(
    r"(<!\[CDATA\[.*?(?:]]>|\Z))|&(?!#\w+;|(?:amp|lt|gt|quot|apos);)", re.DOTALL
)
_CONTROLS: Final = re.compile("[\x01-\x08\x0b\x0c\x0e-\x1f\ufeff]")


def in_utf8(content: bytes) -> bytes:
    """XML that is not UTF-8, recoded from the encoding that it declares. Anything else, as it is."""
    declared = _ENCODING.match(content)
    if declared and not _is_utf8(content):
        with contextlib.suppress(LookupError, ValueError):
            return content.decode(declared[1].decode()).encode()
    return content


def read_xml(document: str, source: str) -> Route:
    """As much as can be read: an app that stops while it records never closes its file."""
    handler = _Handler(source)
    parser = create_parser()  # knows no namespaces, so a prefix need not be declared; refuses all entities
    parser.setContentHandler(handler)
    try:
        parser.feed(_mended(document))
    except DefusedXmlException:
        cause = lazy(
            "the XML declares entities, which are never expanded; export the route again without them"
        )
        raise BadInput.at(source, "", cause) from None
    except SAXParseException as error:
        if handler.path or not handler.reader:  # damage in the middle may hide most of the road
            raise BadInput(source, [_damage(error)]) from None
        route = handler.reader.route()
        route.notes.append(lazy("What follows the end of the route in the file was left out."))
        return route
    route = handler.reader.route() if handler.reader else Route()
    try:
        parser.close()
    except SAXParseException as error:
        route.damage = _damage(error)
    return route


def _damage(error: SAXParseException) -> Fault:
    cause = lazy(
        "the XML is damaged or cut short ({detail}); export the route again", detail=error.getMessage()
    )
    return Fault(on_line(error.getLineNumber() or 1), cause)


def _is_utf8(content: bytes) -> bool:
    try:
        content.decode()
    except UnicodeDecodeError:
        return False
    return True


def _mended(document: str) -> str:
    """The document without its declaration, which may follow blanks or misstate the encoding."""
    document = _CONTROLS.sub("", _DECLARATION.sub("", text.plain_lines(document), count=1))
    return _LOOSE_AMPERSAND.sub(lambda found: found[1] or "&amp;", document)


def _local(name: str) -> str:
    return name.rpartition(":")[2].lower()


class _Handler(ContentHandler):
    """Hands each element, by its plain name, to the reader of the format that the root names."""

    def __init__(self, source: str) -> None:
        super().__init__()
        self.reader: GpxReader | KmlReader | None = None
        self.path: list[str] = []
        self._source = source
        self._text: list[str] = []

    def startElement(self, name: str, attrs: AttributesImpl) -> None:  # noqa: N802 - SAX's name
        tag = _local(name)
        if self.reader is None:
            if tag not in _READERS:
                cause = lazy(
                    "this is XML that starts with {name}; export the route as GPX, TCX or FIT",
                    name=quoted(name),
                )
                raise BadInput.at(self._source, "", cause)
            self.reader = _READERS[tag]()
        if len(self.path) >= _DEEPEST:
            raise BadInput.at(self._source, "", lazy("the XML is nested more deeply than any route"))
        self.path.append(tag)
        self._text.clear()
        self.reader.start(tag, {_local(key): value for key, value in attrs.items()})

    def characters(self, content: str) -> None:
        self._text.append(content)

    def endElement(self, name: str) -> None:  # noqa: N802 - SAX's name
        tag = self.path.pop()
        if self.reader and self.path:
            self.reader.end(tag, self.path[-1], "".join(self._text))
        self._text.clear()
