import gzip
import os
import pickle

import pytest

from maillot import BadInput, InputWarning
from maillot.files import csv_text, notices, text, toml_text, words

TEXT = 'name = "Côte de l’Œuf"\nlength = 3\n'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_every_encoding_and_line_end_reads_the_same(encoding, line_end):
    assert text.decode(TEXT.replace("\n", line_end).encode(encoding)) == TEXT


@pytest.mark.parametrize(
    ("name", "code_page"),
    [
        *((name, 1252) for name in ("Côte de l’Œuf", "Liège", "Étape des Pyrénées", "Crêt de la Neige")),
        *((name, 1250) for name in ("Jiří", "Červení a Žlutí", "Dlouhé stráně", "Pustevny – Radhošť")),
        *((name, 1251) for name in ("Эльбрус", "Горный этап", "Сочи – Роза Хутор")),
    ],
)
def test_an_old_code_page_is_read_and_named(name, code_page):
    with notices.collected() as found:
        assert text.decode(f'name = "{name}"'.encode(f"cp{code_page}"), "file") == f'name = "{name}"'
    assert [f"read as Windows-{code_page}" in str(notice) for notice in found] == [True]


@pytest.mark.parametrize("content", [b"", b"a = 1", TEXT.encode(), TEXT.encode("utf-16")])
def test_unicode_needs_no_warning(content):
    with notices.collected() as found:
        text.decode(content)
    assert found == []


@pytest.mark.parametrize("start", ["utf-8", "utf-8-sig"])
def test_a_file_that_mixes_encodings_opens_with_a_warning(start):
    with pytest.warns(InputWarning, match="read as Windows"):
        typed = text.decode('a = "Mûr"\n'.encode(start) + 'b = "Côte"\n'.encode("cp1252"))
    assert list(toml_text.parse(typed, "file")) == ["a", "b"]


def test_no_line_above_the_content_is_dropped_in_silence():
    with notices.collected() as found:
        assert toml_text.parse("# a remark\nMy stage\n\ntype: trial\na = 1", "file", ["a"]) == {"a": 1}
    assert [notice.place for notice in found] == ["line 2", "line 4"]
    assert str(found[1]).startswith('file: line 4: "type: trial" was taken for a title')


def test_a_copied_code_fence_is_dropped_and_lines_keep_their_numbers():
    assert text.plain_lines("```toml\na = 1\n```\n") == "\na = 1\n"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"PK\x03\x04rest", "as CSV"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR and more of a picture", "not a text file"),
    ],
)
def test_what_is_not_text_is_named(content, cause):
    with pytest.raises(BadInput, match=cause):
        text.decode(content, "file")


def test_the_size_limit_holds_after_unzipping():
    assert text.unpack(gzip.compress(b"x" * 100), "file", 100) == b"x" * 100
    for content in (b"x" * 101, gzip.compress(b"x" * 101)):
        with pytest.raises(BadInput, match="larger than the limit"):
            text.unpack(content, "file", 100)
    with pytest.raises(BadInput, match="cut short"):
        text.unpack(gzip.compress(b"x" * 100)[:-9], "file")


def test_a_missing_file_a_folder_and_no_path_at_all(tmp_path):
    for path, cause in [
        (tmp_path / "none", "no such file"),
        (tmp_path, "cannot be read"),
        (3, "name of a file"),
    ]:
        with pytest.raises(BadInput, match=cause):
            text.read_text(path)


def test_a_failed_write_leaves_the_old_file_and_no_draft(tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    file = tmp_path / "game.json"
    text.write_text(file, "old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(BadInput, match="cannot be written: no space left"):
        text.write_text(file, "new")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_an_error_survives_pickling_and_cannot_steer_a_terminal():
    error = pickle.loads(pickle.dumps(BadInput.at("a\x1b[2J.toml", "road", "too short")))
    assert str(error) == "a\\x1b[2J.toml: road: too short"
    assert error.faults[0].place == "road"


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("a = TRUE", True),
        ("a\u00a0=\u00a0“Côte d’Or”", "Côte d’Or"),
        ("a = ‘flat’", "flat"),
        ("a = 2,5", 2.5),
        ("a = −1", -1),
        ("a = [1; 2; 3]", [1, 2, 3]),
        ("a = [1,2]", [1, 2]),
        ("a = {b = 1,c = 2}", {"b": 1, "c": 2}),
        ('a = "True “as” typed; 1,5" # it’s “kept”', "True “as” typed; 1,5"),
    ],
)
def test_toml_as_people_type_it(typed, value):
    assert toml_text.parse(typed, "file", keys=["a"]) == {"a": value}


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("a = 1\nb = flat", "line 2: .* text goes in quotes"),
        ("a: 1\nb = 2", "line 1: .* write key = value"),
        ("a = 1\na = 2", "line 2: .* given twice"),
        ("a = [1,5; 2]", "line 1"),
        ("just some words", "line 1"),
        ("a." * 50_000 + "a = 1", "too many dots"),
        ("a = " + "[" * 50_000, "nested too deeply"),
        ("".join(f"[k{n}{'.a' * 20}]\n" for n in range(10_001)), "too many dots"),
        ("a = " + "9" * 50_000, "number too long"),
    ],
    ids=lambda value: value[:20],
)
def test_toml_that_cannot_be_mended_says_where_and_why(typed, message):
    with pytest.raises(BadInput, match=message):
        toml_text.parse(typed, "file", keys=["a"])


@pytest.mark.parametrize(
    "saved",
    [
        'km,name\n"1,5",Aspin\n',
        "km;name\r\n1,5;Aspin\r\n",
        "km\tname\n\n\t\n 1,5 \t Aspin \t\n",
        "\ufeffsep=;\nkm;name\n1,5;Aspin;;\n",
    ],
)
def test_tables_as_spreadsheets_save_them(saved):
    assert [row.cells for row in csv_text.read_rows(saved, "file")] == [["km", "name"], ["1,5", "Aspin"]]


def test_an_open_quote_does_not_swallow_the_rows_after_it():
    with pytest.raises(BadInput, match="line 2: a quote"):
        csv_text.read_rows('a,b,c\n1,"two,3\n4,5,6\n', "file")


def test_names_that_look_like_formulas_stay_text_and_read_back():
    names = ["=1+1", "+33", "-x", "@home", "'=quoted", "O'Neill"]
    saved = csv_text.write_rows([names, [-1, 2]])
    assert saved.splitlines() == ["\ufeff'=1+1,'+33,'-x,'@home,''=quoted,O'Neill", "-1,2"]
    assert csv_text.read_rows(saved, "file")[0].cells == names


def test_numbers():
    assert [words.number(typed) for typed in ("1,5", " 2.0 ", "1E+01", "nan", "1 2")] == [
        1.5,
        2,
        10,
        None,
        None,
    ]
    assert [words.is_ambiguous(typed) for typed in ("1.200", "1,200", "0.125", "1.2")] == [
        True,
        True,
        False,
        False,
    ]
