import re
from html.parser import HTMLParser

import maillot
from maillot.files.setups import find_setup
from maillot.lab.charts import histogram
from maillot.lab.report import report
from maillot.lab.simulation import Simulation

NAME = "<script>alert('x')</script> & co"


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = [], set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes.update(dict(attributes))

    def handle_data(self, text):
        self.text += text


def summary(tmp_path, **more):
    stage = tmp_path / "stage.toml"
    stage.write_text(f'game = "aqlt"\nname = "{NAME}"\nroad = [{{ length = 20, terrain = "flat" }}]')
    return maillot.simulate("aqlt", stage=stage, bots="club,random", races=6, seed=1, **more)


def test_a_report_needs_nothing_else_and_keeps_names_as_text(tmp_path):
    figures = summary(tmp_path)
    page = Page(report(figures))
    assert NAME in page.text
    assert figures["digest"] in page.text
    assert page.tags.count("svg") == 5
    assert not {"script", "link"} & set(page.tags)
    assert not {"src", "href"} & page.attributes
    assert not re.search(r"url\(|@import", page.text)


def test_a_comparison_is_drawn_in_two_colours(tmp_path):
    html = report(summary(tmp_path, against={"moving": {"reach": 0}}))
    assert "What the house rules change" in html
    assert '<rect class="against"' in html


def test_a_run_stopped_before_its_first_race_still_has_a_report():
    setup = find_setup("etapa", tour="week", teams=2)
    assert "0 races, interrupted" in report(Simulation(setup, ["club"] * 2, 10, 1, against=setup).summary())


def test_a_wide_range_of_values_is_drawn_in_few_bars():
    chart = histogram("Margin", [{"counts": [[value, 1] for value in range(480)]}])
    assert chart.count("<rect") == 24
    assert "460 to 479: 4.2% of races" in chart
