"""Profiles as people type them and spreadsheets save them."""

import io

import pytest
from openpyxl import Workbook

from tests.routes.importing import course_of, refusal, shape

ROWS = [(0, 900), (12.5, 900), (20, 1500), (30, 1100)]
SHAPE = (30, [(20, 8)])


def table(header, row):
    return "\n".join([header, *(row(km, height) for km, height in ROWS)]).encode()


SAVED = {
    "plain": table("km,height", lambda km, height: f"{km},{height}"),
    "no header": table("", lambda km, height: f"{km},{height}"),
    "title and blank rows": table("My ride, 2 May\n\nDistance,Elevation", lambda km, m: f"{km},{m}\n,\n"),
    "semicolons": table(" DISTANCE ; Altitude ", lambda km, m: f" {km} ; {m} ".replace(".", ",")),
    "tabs, other way round": table("Höhe (m)\tStrecke (km)", lambda km, height: f"{height}\t{km}"),
    "metres": table("distance_m,ele", lambda km, height: f"{km * 1000},{height}"),
    "miles and feet": table("Distance (mi),Elevation (ft)", lambda km, m: f"{km / 1.609344},{m / 0.3048}"),
    "units in the cells": table("distance,height", lambda km, height: f"{km} km,{height}m"),
    "thousands": table("km,height", lambda km, height: f'{km},"{height:,}"'),
    "spaced thousands": table("km;height", lambda km, height: f"{km};{height:,}".replace(",", "\u202f")),
    "more columns": table("no,km,elevation gain,elevation", lambda km, height: f"7,{km},0,{height}"),
    "missing heights": table("km,height", lambda km, height: f"{km},{height}\n{km},\n{km},NaN"),
    "a row of units": table("distance,height\nkm,(ft)", lambda km, m: f"{km},{m / 0.3048}"),
    "remarks": table("# surveyed in May\nkm,height", lambda km, height: f"{km},{height}\n# checked"),
    "a header in a remark": table("# distance,elevationft", lambda km, m: f"{km},{m / 0.3048}"),
    "not from zero": table("km,height", lambda km, height: f"{km + 100},{height}"),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_table_reads_the_same_however_it_was_saved(way):
    assert shape(SAVED[way]) == SHAPE


def test_a_guessed_unit_is_told():
    course = course_of(table("", lambda km, height: f"{km * 1000:.0f},{height}"))
    assert course["length"] == 30
    assert course["notes"] == ["The distances state no unit, and were read as metres."]


def test_a_name_column_names_the_road():
    course = course_of(b"km,height,name\n0,200,Aval\n10,200,Pont\n20,900,Col Vert\n30,300,Amont")
    assert (course["start"], course["finish"], course["summits"][0]["name"]) == ("Aval", "Amont", "Col Vert")
    assert [place["name"] for place in course["places"]] == ["Pont"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("km;height\n0;900\n20;1.200", 'line 3: height: "1.200" could be thousands or decimals'),
        ("km,height\n0,900\n12,5,950\n20,990", "line 3: has more cells than there are columns"),
        ("km,height\n0,900\n20,high", 'line 3: height: expected a number, found "high"'),
        ("km,height\n#REF!,900\n20,950", 'line 2: distance: expected a number, found "#REF!"'),
        ("km,height\n0,900\n,950\n20,990", "line 3: the distance is missing"),
        ("km,height\n0,900\n20,950\n10,990", 'line 4: the distance falls to "10"'),
        ("distance,height\n0,900\n1500,950", "could be km or metres"),
        ("time,watts\n0,200\n20,250", "line 1: the columns are not recognised"),
        ("km,miles,height\n0,0,900\n16,10,950", 'line 1: "km" and "miles" could be the same column'),
    ],
)
def test_what_is_in_doubt_is_refused_at_its_line(text, message):
    assert message in refusal(text.encode())


ROAD_BOOK = [(0, 400, "Aval"), (15, 400, ""), (21.125, 820, "Col Vert"), (28.5, 400, ""), (40, 400, "Amont")]


def road_book(*headings):
    lines = [f"{km};{metres};{name}".replace(".", ",") for km, metres, name in ROAD_BOOK]
    return "\n".join([*headings, *lines]).encode()


def summits(content):
    course = course_of(content)
    return course["length"], [(top["at"], top["name"]) for top in course["summits"]]


@pytest.mark.parametrize(
    "headings",
    [
        ["Ujeto km;Výška;Bod"],
        ["Kilometr;m n. m.;Popis"],
        ["Parcours (km);Altitude;Itinéraire"],
        ["Point kilométrique;Cote (m);Libellé"],
        [],
    ],
)
def test_a_road_books_headings_are_known(headings):
    assert summits(road_book(*headings)) == (40, [(21, "Col Vert")])


def test_unknown_headings_are_named_as_the_cause():
    assert "line 1: the columns are not recognised" in refusal(road_book("Matka;Korkeus;Paikka"))


def test_a_workbook_is_read_and_the_distance_to_go_is_not_the_distance():
    workbook, file = Workbook(), io.BytesIO()
    workbook.active.append(["Km à parcourir", "Km parcourus", "Altitude", "Lieu"])
    for km, metres, name in ROAD_BOOK:
        workbook.active.append([40 - km, km, metres, name])
    workbook.save(file)
    assert summits(file.getvalue()) == (40, [(21, "Col Vert")])
    workbook.active["C4"] = "1.220"
    workbook.save(file := io.BytesIO())
    assert 'line 4: height: "1.220" could be thousands or decimals' in refusal(file.getvalue())
