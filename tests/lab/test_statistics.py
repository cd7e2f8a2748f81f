import pytest

from maillot.lab.statistics import Sample, wilson


def sample_of(values):
    sample = Sample()
    for value in values:
        sample.add(value)
    return sample


@pytest.mark.parametrize(
    ("wins", "races", "interval"),
    [(50, 100, [0.4038, 0.5962]), (0, 10, [0, 0.2775]), (10, 10, [0.7225, 1]), (0, 0, [0, 1])],
)
def test_wilson_intervals_match_the_tables(wins, races, interval):
    assert wilson(wins, races) == pytest.approx(interval, abs=1e-4)


def test_a_sample_knows_its_mean_margin_and_range():
    sample = sample_of(range(1, 101))
    assert [sample.histogram()[key] for key in ("mean", "low", "high")] == [50.5, 5, 95]
    assert sample.margin == pytest.approx(5.686, abs=1e-3)


def test_a_sample_keeps_counts_and_not_values():
    assert sample_of([3, 2, 3] * 1000).histogram()["counts"] == [[2, 1000], [3, 2000]]


def test_an_empty_sample_has_figures_too():
    assert (Sample().margin, Sample().histogram()) == (0, {"mean": 0, "low": 0, "high": 0, "counts": []})
