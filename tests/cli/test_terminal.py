import pytest

from maillot.cli.standings import clock
from maillot.cli.terminal import print_table, say


def test_text_cannot_steer_the_terminal(capsys):
    say("a\x1b[2Jb\x9b1m\rc\u202ed")
    print_table("\x1b]0;title\x07", ["\x1b[1m"], [["\x1b[31mred"]])
    printed = capsys.readouterr().out
    assert printed.startswith("a?[2Jb?1m?c?d\n")
    assert "\x1b" not in printed


def test_names_in_any_script_are_kept(capsys):
    print_table("Équipes", ["Team"], [["自転車 :smile: [b]"]])
    assert "自転車 :smile: [b]" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("seconds", "shown"), [(0, "0:00"), (137, "2:17"), (3600, "1:00:00"), (93784, "26:03:04")]
)
def test_times_read_like_a_clock(seconds, shown):
    assert clock(seconds) == shown
