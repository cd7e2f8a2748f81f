"""Reads the rows of an .xlsx workbook, within limits that a small file cannot get round by being zipped."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from typing import Final

from maillot.files import limits, words
from maillot.files.csv_text import Row
from maillot.files.errors import BadInput
from maillot.i18n import lazy

UNZIPPED_BYTES: Final = 20 * limits.MEGABYTE
MOST_CELLS: Final = 2_000_000  # empty ones too, and an empty row counts as one
RUNS_ON: Final = "↪"  # begins a cell that continues the one before, whose text was too long for it

_ZIP: Final = b"PK\x03\x04"
_OLD_EXCEL: Final = b"\xd0\xcf\x11\xe0"


def is_workbook(content: bytes) -> bool:
    return content.startswith((_ZIP, _OLD_EXCEL))


def read_worksheets(content: bytes, source: str) -> list[list[Row]]:
    """Each worksheet's rows that are not blank, as `read_rows` gives them. A formula gives its last value."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            size = sum(part.file_size for part in archive.infolist())  # zipfile reads no more than this
        if size > UNZIPPED_BYTES:
            cause = lazy(
                "larger than the limit of {size} MB when unzipped", size=UNZIPPED_BYTES // limits.MEGABYTE
            )
            raise BadInput.at(source, "", cause)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # openpyxl lists the styles and extensions that it skips
            return list(_worksheets(content, source))
    except BadInput:
        raise
    except Exception:  # openpyxl passes on whatever its zip and XML readers raise
        cause = lazy("this is not an .xlsx workbook, or it is damaged or locked; save it as .xlsx or CSV")
        raise BadInput.at(source, "", cause) from None


def _worksheets(content: bytes, source: str) -> Iterator[list[Row]]:
    from openpyxl import load_workbook  # slow to import

    cells = 0
    for sheet in load_workbook(
        io.BytesIO(content), read_only=True, data_only=True, keep_links=False
    ).worksheets:
        sheet.reset_dimensions()  # the size that a file states is often wrong
        rows = []
        for line, values in enumerate(sheet.iter_rows(values_only=True), 1):
            cells += len(values) or 1
            if cells > MOST_CELLS:
                raise BadInput.at(source, "", lazy("has more than {most:,} cells", most=MOST_CELLS))
            if texts := _texts(values):
                rows.append(Row(line, texts))
        yield rows


def _texts(values: tuple[object, ...]) -> list[str]:
    texts: list[str] = []
    for value in values:
        text = _text(value)
        if text.startswith(RUNS_ON) and texts and texts[-1].startswith("{"):
            texts[-1] += text.removeprefix(RUNS_ON)
        else:
            texts.append(text)
    texts = [words.tidy(text) for text in texts]
    while texts and not texts[-1]:
        texts.pop()
    return texts


def _text(value: object) -> str:
    if not isinstance(value, float):
        return "" if value is None else str(value)
    if value.is_integer():
        return str(int(value))
    return f"{value}0" if words.is_ambiguous(str(value)) else str(value)  # 1.125 is no thousand here
