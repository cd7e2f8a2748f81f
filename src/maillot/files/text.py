"""From the disk to text and back. Every reader starts here, so all of them accept the same encodings."""

import codecs
import gzip
import io
import os
import re
import secrets
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Final

from maillot.files import limits, notices
from maillot.files.errors import BadInput, expected
from maillot.i18n import lazy

PathLike = str | os.PathLike[str]

_UNICODE: Final = ("ascii", "utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
# Western, Central European and Cyrillic Windows. More would only cost accuracy on short files.
_CODE_PAGES: Final = {"cp1252": "Windows-1252", "cp1250": "Windows-1250", "cp1251": "Windows-1251"}
_DOCUMENTS: Final = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF")


def as_path(path: object) -> Path:
    """The path that a caller gave, refused if it is something else."""
    if not isinstance(path, str | os.PathLike) or not str(path) or "\0" in str(path):
        raise BadInput.at("", "", expected(lazy("the name of a file"), path))
    return Path(os.path.expanduser(path))  # noqa: PTH111 - Path.expanduser raises for an unknown user


def read_bytes(path: PathLike, limit: int = limits.FILE_BYTES) -> bytes:
    """A file's content, unzipped if it is gzipped, and no longer than `limit` either way."""
    file = as_path(path)
    try:
        with file.open("rb") as stream:
            content = stream.read(limit + 1)
    except FileNotFoundError:
        raise BadInput.at(str(path), "", lazy("there is no such file")) from None
    except (OSError, UnicodeError) as error:
        raise BadInput.at(str(path), "", lazy("cannot be read: {reason}", reason=_reason(error))) from None
    return unpack(content, str(path), limit)


def unpack(content: bytes, source: str, limit: int = limits.FILE_BYTES) -> bytes:
    """`content`, unzipped if it is gzipped, and no longer than `limit` either way."""
    if len(content) <= limit and content.startswith(b"\x1f\x8b"):
        try:
            content = gzip.GzipFile(fileobj=io.BytesIO(content)).read(limit + 1)
        except (OSError, EOFError, zlib.error):
            raise BadInput.at(source, "", lazy("the gzip file is damaged or cut short")) from None
    if len(content) > limit:
        raise BadInput.at(
            source, "", lazy("larger than the limit of {size:g} MB", size=limit / limits.MEGABYTE)
        )
    return content


def decode(content: bytes, source: str = "") -> str:
    """Text with plain line ends. It warns if an old code page had to be assumed."""
    import chardet  # slow to import, and a game from the catalogue reads no file

    if content.startswith(_DOCUMENTS):
        cause = lazy("this is a workbook, document or archive; save it as plain text (a spreadsheet as CSV)")
        raise BadInput.at(source, "", cause)
    content = content.removeprefix(codecs.BOM_UTF8)
    encoding = chardet.detect(
        content, include_encodings=[*_UNICODE, *_CODE_PAGES], max_bytes=limits.FILE_BYTES, compat_names=False
    )["encoding"]
    if encoding is None or "\0" in (text := plain_lines(content.decode(encoding, "replace"))):
        raise BadInput.at(source, "", lazy("this is not a text file"))
    if encoding in _CODE_PAGES:
        cause = lazy(
            "not UTF-8, so it was read as {encoding}; if letters look wrong, save it as UTF-8",
            encoding=_CODE_PAGES[encoding],
        )
        notices.warn(source, "", cause)
    return text


def plain_lines(text: str) -> str:
    """`text` with newlines for line ends, less its invisible marks and any code fence copied with it."""
    text = text.strip("\ufeff\x1a\0").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if fence := re.match(r"\s*(```\w*)\n", text):
        return text.replace(fence[1], "", 1).rstrip().removesuffix("```")
    return text


def uploaded_text(content: bytes, source: str, limit: int = limits.TYPED_BYTES) -> str:
    """Like `read_text`, for a file that arrives as bytes."""
    return decode(unpack(content, source, limit), source)


def read_text(path: PathLike, limit: int = limits.TYPED_BYTES) -> str:
    return decode(read_bytes(path, limit), str(path))


def write_text(path: PathLike, text: str) -> None:
    """Write UTF-8 so that a crash or a full disk leaves either the old file or the new one, whole."""
    given = as_path(path)
    with writing(path):
        if given.exists() and not given.is_file():  # a pipe or a device cannot be swapped for another file
            given.write_bytes(text.encode())
        else:
            _replace(Path(os.path.realpath(given)), text.encode())


@contextmanager
def writing(path: PathLike) -> Iterator[None]:
    """Turns a failure to write into BadInput that names `path`."""
    try:
        yield
    except (OSError, UnicodeError) as error:
        raise BadInput.at(str(path), "", lazy("cannot be written: {reason}", reason=_reason(error))) from None


def _replace(file: Path, content: bytes) -> None:
    draft = file.with_name(f".maillot-{secrets.token_hex(6)}.tmp")
    try:
        with draft.open("xb") as stream:
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())
        if file.exists():
            draft.chmod(file.stat().st_mode)
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)


def _reason(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).lower()
