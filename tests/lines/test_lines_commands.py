from pathlib import Path

import pytest

import euchre_logs
from tests.support.cli import run

SAMPLES = Path(__file__).parents[2] / "samples" / "lines"
NOTE, PRINTOUT = SAMPLES / "phone-note.txt", SAMPLES / "simulator.log"
each_sample = pytest.mark.parametrize("path", sorted(SAMPLES.iterdir()), ids=lambda path: path.name)


def words(*arguments):
    return " ".join(run(*arguments).out.split())


@pytest.mark.parametrize(
    ("path", "inferred"),
    [
        (NOTE, '"next" in deal 2 is clubs'),
        (
            PRINTOUT,
            "the players are Player 0, Player 1, Player 2, Player 3, clockwise team 0 is Player 0 & Player 2",
        ),
        (SAMPLES / "kortkvall.txt", ""),
    ],
)
def test_the_report_says_what_was_inferred_and_no_more(path, inferred):
    assert words("validate", path).partition("Read as ")[2] == inferred


def test_the_reading_stands_under_each_line():
    assert "4 │ 1. [Cleo deals]1, [10h]2 up 1 Cleo deals 2 10♥ is turned up 5 │" in words(
        "show", "--reading", NOTE
    )


@pytest.mark.parametrize("ending", [b"\n", b"\r\n"])
def test_notes_change_no_finding_and_strip_back_byte_for_byte(tmp_path, ending):
    original = PRINTOUT.read_bytes().replace(b"\n", ending)
    path = tmp_path / "simulator.log"
    path.write_bytes(original)
    path.write_bytes(run("annotate", path).raw)
    assert (
        path.read_bytes().splitlines()[28].startswith(b"# [euchre-logs] error[wrong-trick-winner]: Trick 5")
    )
    assert [(each.code, each.span[0]) for each in euchre_logs.validate(path).findings] == [
        ("wrong-trick-winner", 28)
    ]
    assert run("annotate", "--strip", path).raw == original


@each_sample
@pytest.mark.parametrize("to", ["notation", "json", "jsonl"])
def test_a_converted_log_is_judged_the_same(path, to):
    def judged(report):
        return report.verdict, report.scores, [(each.code, each.deal, each.trick) for each in report.findings]

    converted = euchre_logs.validate(text=run("convert", path, "--to", to).out)
    assert converted.format != "lines"
    assert judged(converted) == judged(euchre_logs.validate(path))


def test_show_names_the_players_of_bare_rows():
    second_deal = words("show", NOTE).partition("Deal 2")[2]
    assert "Trump clubs, called by Ada" in second_deal
    assert "1 Q♣ >J♣* 9♣ 10♣ Ada" in second_deal


def test_stats_count_the_calls_and_marches():
    assert "Ada 1/2 50% 1/1 100% 0/1 0% 1/1 100% Bo 0/2 0% - - -" in words("stats", NOTE)
