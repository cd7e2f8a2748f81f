"""Finds the route files among what a user gave: loose files, folders and archives."""

import io
import lzma
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import Final, NamedTuple

from maillot.files import limits, text
from maillot.files.errors import BadInput
from maillot.i18n import lazy

MOST_FILES: Final = 1000
DEEPEST_ARCHIVE: Final = 3
SUFFIXES: Final = re.compile(r"(\.(gpx|tcx|fit|kml|kmz|csv|xlsx|tsv|txt|xml|gz|zip))+$", re.IGNORECASE)
_WORKBOOK_PARTS: Final = ("[Content_Types].xml", "mimetype")
_ZIP_ERRORS: Final = (
    zipfile.BadZipFile,
    zlib.error,
    lzma.LZMAError,
    EOFError,
    OSError,
    RuntimeError,
    ValueError,
)


class RouteFile(NamedTuple):
    name: str  # with the folders and archives that it lies in
    content: bytes


@dataclass
class Bundle:
    files: list[RouteFile] = field(default_factory=list)
    refused: list[BadInput] = field(default_factory=list)
    ignored: list[str] = field(default_factory=list)  # pictures, PDFs and the like
    room: int = limits.FILE_BYTES

    def add(self, name: str, content: bytes, depth: int = 0) -> None:
        """Raises BadInput only past the limits, which hold for everything that is unzipped, all told."""
        if content.startswith(b"PK") and depth < DEEPEST_ARCHIVE and self._add_archive(name, content, depth):
            return
        try:
            unpacked = text.unpack(content, name, limits.FILE_BYTES)
        except BadInput as error:
            if _unzips_beyond(content, self.room):
                raise _too_large(name) from None
            self.refused.append(error)
            return
        self._spend(name, len(unpacked))
        self.files.append(RouteFile(name, unpacked))
        if len(self.files) > MOST_FILES:
            raise _too_many(name)

    def add_found(self, name: str, content: bytes, depth: int = 0) -> None:
        """A file that came along with others, and may be no route."""
        if self._is_wanted(name):
            self.add(name, content, depth)

    def add_path(self, path: Path) -> None:
        found = _files_in(path) if path.is_dir() else [path]
        for file in found:
            if file is path or self._is_wanted(str(file)):
                self._add_file(file)

    def _add_file(self, file: Path) -> None:
        try:
            content = text.read_bytes(file)
        except BadInput as error:
            self.refused.append(error)
        else:
            self.add(str(file), content)

    def _is_wanted(self, name: str) -> bool:
        """An operating system's own files are passed over in silence."""
        path = PurePosixPath(name.replace("\\", "/"))
        if path.name.startswith(".") or "__MACOSX" in path.parts or path.name in ("Thumbs.db", "desktop.ini"):
            return False
        if path.suffix and not SUFFIXES.search(name):
            self.ignored.append(path.name)
            return False
        return True

    def _add_archive(self, name: str, content: bytes, depth: int) -> bool:
        """False for a workbook or a document, which is a zip only inside."""
        try:
            archive = zipfile.ZipFile(io.BytesIO(content))
        except _ZIP_ERRORS:
            if not content.startswith(b"PK\x03\x04"):
                return False
            self.refused.append(BadInput.at(name, "", lazy("the zip file is damaged or cut short")))
            return True
        if any(part in archive.namelist() for part in _WORKBOOK_PARTS):
            return False
        if len(archive.infolist()) > MOST_FILES:
            raise _too_many(name)
        for member in archive.infolist():
            inner = f"{name}/{member.filename}"
            if member.filename.endswith("/") or not self._is_wanted(inner):
                continue
            if member.file_size > self.room:
                raise _too_large(name)
            try:
                with archive.open(member) as stream:
                    unzipped = stream.read(member.file_size)
            except _ZIP_ERRORS:
                cause = lazy("cannot be unzipped: it is damaged, or needs a password")
                self.refused.append(BadInput.at(inner, "", cause))
                unzipped = None
            if unzipped is None or unzipped.startswith(b"PK"):
                self._spend(name, member.file_size)
            if unzipped is not None:
                self.add(name if name.lower().endswith(".kmz") else inner, unzipped, depth + 1)
        return True

    def _spend(self, name: str, size: int) -> None:
        self.room -= size
        if self.room < 0:
            raise _too_large(name)


def bundle_of(files: Iterable[RouteFile]) -> Bundle:
    """A lone file is taken whatever it is called."""
    bundle, given = Bundle(), list(files)
    for name, content in given:
        (bundle.add if len(given) == 1 else bundle.add_found)(name, content)
    return bundle


def _unzips_beyond(content: bytes, room: int) -> bool:
    try:
        return len(content) > room or len(zlib.decompressobj(wbits=31).decompress(content, room + 1)) > room
    except zlib.error:
        return False


def _files_in(folder: Path) -> Iterator[Path]:
    for file in sorted(folder.rglob("*")):
        if file.is_file() and not any(part.startswith(".") for part in file.relative_to(folder).parts):
            yield file


def _too_large(name: str) -> BadInput:
    most = limits.FILE_BYTES // limits.MEGABYTE
    return BadInput.at(name, "", lazy("larger than the limit of {most} MB, unzipped and all told", most=most))


def _too_many(name: str) -> BadInput:
    return BadInput.at(name, "", lazy("more files than the limit of {most}", most=MOST_FILES))
