from pathlib import Path

import pytest

import euchre_logs
from euchre_logs.rules.presets import PRESETS

SAMPLES = Path(__file__).parent.parent / "samples"
EXPECTED = {
    "friday-league.euchre": ("valid", []),
    "score-sheet.euchre": ("incomplete", []),
    "what-now.euchre": ("incomplete", []),
    "renege.euchre": ("invalid", [("renege", 6, 27)]),
    "house-rule.euchre": ("invalid", [("wrong-leader", 6, 10)]),
    "three-slips.euchre": (
        "invalid",
        [("wrong-trick-winner", 10, 43), ("duplicate-card", 24, 18), ("wrong-points", 33, 1)],
    ),
    "lines/phone-note.txt": ("valid", []),
    "lines/kortkvall.txt": ("valid", []),
    "lines/simulator.log": ("invalid", [("wrong-trick-winner", 28, 26)]),
    **{f"presets/{preset}.euchre": ("valid", []) for preset in PRESETS},
}


def test_every_sample_in_the_notation_or_in_lines_is_checked():
    paths = [*SAMPLES.rglob("*.euchre"), *SAMPLES.glob("lines/*")]
    assert {path.relative_to(SAMPLES).as_posix() for path in paths} == set(EXPECTED)


@pytest.mark.parametrize("name", EXPECTED)
def test_a_sample_gives_exactly_its_findings(name):
    report = euchre_logs.validate(SAMPLES / name)
    assert (report.verdict, [(each.code, *each.span[:2]) for each in report.findings]) == EXPECTED[name]


def test_the_season_has_one_slip():
    reports = {path.name: euchre_logs.validate(path) for path in (SAMPLES / "season").iterdir()}
    assert {
        name: [(each.code, each.cell) for each in report.findings] for name, report in reports.items()
    } == {
        "2026-01-09.csv": [],
        "2026-01-16.csv": [("wrong-score", "M15")],
        "february.xlsx": [],
    }
