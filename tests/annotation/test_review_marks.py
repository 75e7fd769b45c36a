import re

import pytest

from tests.support.cli import run
from tests.support.logs import CORRECTED, findings_of, saved

pytest.importorskip("numba", reason="the extra 'review' is not installed")

# Nora holds both bowers, two aces and a king, and passes.
TIMID = CORRECTED.replace("Nora orders", "Nora passes, Ada passes, Bo orders")


def test_a_mark_stands_under_its_decision_and_goes_with_the_other_notes(tmp_path):
    plain = saved(tmp_path, TIMID)
    text = run("annotate", "--review", "--seed", 3, plain).out
    noted = saved(tmp_path, text, "noted.txt")
    assert re.search(r"Bo orders\n# \[euchre-logs\] review\[\?+\] \w+ \(Nora\): .*alone", text)
    assert findings_of(noted) == findings_of(plain)
    assert run("annotate", "--review", "--seed", 3, noted).out == text
    assert run("annotate", noted).out == run("annotate", "--strip", noted).out == TIMID


def test_the_page_gets_the_marks_and_the_graph_only_when_asked(tmp_path):
    path = saved(tmp_path, TIMID)
    for flags in ([], ["--review"]):
        page = run("show", "--html", path, *flags).out
        assert ('id="mark-1"' in page) == ("<polyline" in page) == bool(flags)
