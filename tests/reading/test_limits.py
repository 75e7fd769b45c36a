"""Past a limit the refusal is clear and comes soon; below it, no input makes reading slow.

Each case runs in a process of its own, which the system ends if it outgrows a cap on memory or CPU time.
"""

import gzip
import subprocess
import sys
from pathlib import Path

import pytest

from euchre_logs.files import limits
from tests.support.foreign import changed, sample

resource = pytest.importorskip("resource")

MEMORY, CPU_SECONDS = 700 << 20, 20
START = "Players: Al, Bo, Cy, Di\nDeal 1\n"
JSON_GAME = '{"format": "euchre-logs", "version": 1, "players": ["Al", "Bo", "Cy", "Di"], "deals": [%s]}'
EGN = sample("club-night.egn")

REFUSED = {
    "line 3 is past the limit of 100,000 characters": lambda: START + "Trick 1: " + "AH " * 40_000,
    "line 1 is past the limit of 8,000,000 characters": lambda: JSON_GAME % (" " * limits.MAX_LINE),
    "the game at line 1 is past the limit of 10,000 deals": lambda: START + "Deal\n" * 1_000_000,
    "past the limit of 10,000 deals; split it": lambda: JSON_GAME % ",".join(["{}"] * 10_001),
    "past the limit of 500,000 events": lambda: START + "Misdeal\n" * 1_000_000,
    "500,000 events; split it": lambda: changed(EGN, '"tricks": [', '"tricks": [' + "[0,0]," * 300_000),
    "line 1 is past the limit of 500,000 events": lambda: "[" + EGN + ",0" * 1_000_000 + "]",
    "the game at line 1 is past the limit of 16,000,000 characters": lambda: (
        START + ("{" + "x" * 90_000 + "}\n") * 200
    ),
    "the file is past the limit of 16,000,000 characters": lambda: EGN + "\n" * limits.MAX_TEXT,
    "Rules and Players are past the limit of 5,000 characters": lambda: "Rules: benny\n" * 100_000 + START,
    "name near line 1 is past the limit of 100 characters": lambda: START.replace("Al", "A " * 2000),
    "past the limit of 100 characters; shorten it": lambda: changed(JSON_GAME % "", "Al", "A" * 1_000_000),
    "the JSON at line 1 is nested past the limit of 64 levels": lambda: JSON_GAME % ("[" * 1_000_000),
    "is nested past the limit of 64 levels": lambda: changed(EGN, "[", "[" * 1_000_000),
    "the gzip file unpacks to more than 250 times its size": lambda: gzip.compress(b"\n" * 10**6) * 1000,
}
# Each of these would take minutes if the work grew with the square of its length.
LONG = limits.MAX_NOTATION_LINE - 100
AWKWARD_LINES = [
    start + piece * (LONG // len(piece)) + "x"
    for start in ("", "Deal", "Game", "Tag", "Plays: ")
    for piece in (" ", "{\\", '"\\')
]


def validate_under_caps(path):
    def cap():
        resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))
        if sys.platform == "linux":
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))

    command = [sys.executable, "-m", "euchre_logs", "validate", "--format", "concise", "--jobs", "1", path]
    done = subprocess.run(
        command, capture_output=True, encoding="utf-8", preexec_fn=cap, cwd=Path(__file__).parents[2]
    )
    return done.returncode, done.stdout + done.stderr


@pytest.mark.parametrize("message", REFUSED)
def test_past_a_limit(message, tmp_path):
    content = REFUSED[message]()
    (tmp_path / "log").write_bytes(content if isinstance(content, bytes) else content.encode())
    status, said = validate_under_caps(tmp_path / "log")
    assert (status, said.count("\n")) == (2, 1), said[-500:]
    assert message in said


def test_lines_just_below_the_limit_each_get_their_finding(tmp_path):
    (tmp_path / "log").write_text(START + "Misdeal\nDeal\n" * 70 + "\n".join(AWKWARD_LINES))
    status, said = validate_under_caps(tmp_path / "log")
    assert (status, said.count("syntax")) == (1, len(AWKWARD_LINES)), said[-500:]


def test_a_statement_of_too_many_words_is_a_bad_line(tmp_path):
    (tmp_path / "log").write_text(START + "Plays: " + "AH " * 30_000)
    status, said = validate_under_caps(tmp_path / "log")
    assert (status, "log:3:3005:" in said, "may have 1,000 words" in said) == (1, True, True)


def test_the_page_states_every_limit():
    page = (Path(__file__).parents[2] / "docs" / "limits.md").read_text(encoding="utf-8")
    numbers = [value for name, value in vars(limits).items() if name.isupper()]
    assert [number for number in numbers if f" {number:,} " not in page] == []
