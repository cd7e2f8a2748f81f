"""Whatever a reader is given, it answers with something that can be raced, or with BadInput."""

import json
from contextlib import contextmanager
from copy import deepcopy
from pathlib import Path
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from maillot import BadInput
from maillot.engine.bots.roster import make_bot
from maillot.engine.registry import start
from maillot.files import catalogue, records, text
from maillot.files.rulesets import check_rules, parse_rules
from maillot.files.scores.reader import Given, parse_sheet
from maillot.files.scores.writer import sheet_csv
from maillot.files.setups import make_setup
from maillot.files.stages import check_stage, parse_stage, read_stage
from maillot.files.tours import parse_tour

pytestmark = pytest.mark.filterwarnings("ignore::maillot.InputWarning")

SAMPLES = Path(__file__).parents[1] / "fixtures" / "formats" / "v1"
STAGE = read_stage(SAMPLES / "stage.toml")

seeded = settings(
    max_examples=120, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)


@contextmanager
def at_worst_a_clear_refusal():
    try:
        yield
    except BadInput as error:
        lines, faults = str(error).splitlines(), error.faults
    else:
        return
    assert faults
    assert all(fault.cause for fault in faults)
    assert all(line.isprintable() for line in lines)


def race(stage, rules=None):
    setup = make_setup(stage["game"], stages=[stage], title="Test", teams=2, rules=rules)
    tour, rider = start(setup, 1), make_bot("random", 1)
    while not tour.over and tour.played < 30:
        tour.play(rider.choose(tour))
    json.dumps([tour.view(), tour.course(0)], ensure_ascii=False, allow_nan=False).encode()


def race_under(rules):
    race(catalogue.stage(rules["game"], catalogue.settings(rules["game"])["first"]), rules)


def score(typed):
    sheet = parse_sheet(typed, "sheet", Given(usual_game="aqlt"), SAMPLES)
    sheet_csv(sheet.book).encode()
    sheet.score()


READERS = {
    "stage.toml": lambda typed: race(parse_stage(typed, "stage")),
    "tour.toml": lambda typed: parse_tour(typed, "tour", SAMPLES),
    "rules.toml": lambda typed: race_under(parse_rules(typed, "rules")),
    "record.json": lambda typed: records.from_record(records.parse_record(typed, "record")),
    "score-aqlt.csv": score,
    "score-etapa.csv": score,
}
CHANCE = st.integers(0, 2**32).map(Random)
SCRAPS = st.sampled_from(
    [*"0129-.,;\"'=[]{}#x \n\r\t\0“’", "", "true", "1e99", "nan", "out", "\\ud800", "9" * 30]
)
LEAVES = st.one_of(
    st.sampled_from([None, True, -1, 0, 1, 2, 7, 2001, 10**30, "", "x", "flat", "+4", "\ud800"]),
    st.floats(),
    st.text(max_size=5),
)
VALUES = st.one_of(
    LEAVES, st.lists(LEAVES, max_size=2), st.dictionaries(st.text(max_size=3), LEAVES, max_size=2)
)


@pytest.mark.parametrize("sample", READERS)
@seeded
@given(chance=CHANCE, scraps=st.lists(SCRAPS.map(str.encode) | st.binary(max_size=3), min_size=1, max_size=3))
def test_a_file_with_slips_of_the_hand(sample, chance, scraps):
    content = (SAMPLES / sample).read_bytes()
    for scrap in scraps:
        at = chance.randrange(len(content))
        content = content[:at] + scrap + content[at + chance.choice([0, 1, 1, 2, 40]) :]
    with at_worst_a_clear_refusal():
        READERS[sample](text.decode(content))


@seeded
@given(
    content=st.binary(max_size=60) | st.lists(SCRAPS, max_size=30).map(lambda parts: "".join(parts).encode())
)
def test_a_file_of_noise(content):
    for read in READERS.values():
        with at_worst_a_clear_refusal():
            read(text.decode(text.unpack(content, "noise")))


def slots(value):
    """Every place in nested data, as its holder and its key."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from slots(value[key])


CHECKERS = {
    "stage": (STAGE, lambda data: race(check_stage(data, "stage"))),
    "aqlt": (catalogue.default_rules("aqlt"), lambda data: race_under(check_rules("aqlt", data, "rules"))),
    "etapa": (catalogue.default_rules("etapa"), lambda data: race_under(check_rules("etapa", data, "rules"))),
    "record": (
        records.read_record(SAMPLES / "record.json"),
        lambda data: records.from_record(records.check_record(data)),
    ),
}


@pytest.mark.parametrize("kind", CHECKERS)
@seeded
@given(chance=CHANCE, value=VALUES)
def test_any_value_in_any_place(kind, chance, value):
    sound, check = CHECKERS[kind]
    data = deepcopy(sound)
    holder, key = chance.choice(list(slots(data)))
    holder[key] = value
    with at_worst_a_clear_refusal():
        check(data)
