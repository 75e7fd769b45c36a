import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.cells import cell_len

from euchre_logs import Finding, Span
from euchre_logs.report.excerpts import Excerpt, quotes_for
from euchre_logs.report.text import FALLBACK, safe, safe_json

TEXT = st.text("ab 漢字e\u0301♥", max_size=200)


def quoted(span, *lines):
    return quotes_for([Finding("renege", "", span)], lambda number: lines[number - 1])[span]


@settings(derandomize=True, deadline=None)
@given(TEXT, TEXT, TEXT, st.integers(30, 120))
def test_an_excerpt_fits_and_keeps_the_start_of_its_mark(before, marked, after, width):
    fitted = Excerpt(1, before, f"K♠{marked}", after).fitted(width)
    assert cell_len(fitted.text) <= width
    assert fitted.marked.startswith("K♠")
    assert before.endswith(fitted.before.removeprefix("..."))
    assert f"K♠{marked}{after}".startswith((fitted.marked + fitted.after).removesuffix("..."))


def test_a_long_line_is_cut_on_both_sides_of_the_mark():
    (excerpt,) = quoted(Span(1, 50_001, 1, 50_003), "a" * 50_000 + "K♠" + "b" * 50_000)
    assert excerpt.fitted(40).text == "..." + "a" * 16 + "K♠" + "b" * 16 + "..."


def test_a_span_over_two_lines_marks_both():
    assert quoted(Span(1, 11, 2, 12), "Ada plays the jack", "  of hearts, and wins.") == (
        Excerpt(1, "Ada plays ", "the jack", ""),
        Excerpt(2, "  ", "of hearts", ", and wins."),
    )


def test_a_long_span_is_quoted_by_its_first_telling_line():
    lines = ["{", '  "deal": 2,', '  "dealer": 0', "}"]
    assert quoted(Span(1, 1, 4, 2), *lines) == (Excerpt(2, "  ", '"deal": 2,', ""),)


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("\x1b[2J", r"\x1b[2J"),
        ("\x9b1m", r"\x9b1m"),
        ("a\u202eb", r"a\u202eb"),
        ("a\tb\r", r"a b\r"),
        ("Åsa ♥", "Åsa ♥"),
    ],
)
def test_what_a_terminal_would_act_on_is_spelled_out(text, shown):
    assert safe(text) == shown


def test_json_escapes_the_same_characters():
    assert safe_json(["\x9b\u202e\udcff♥"]) == r'["\u009b\u202e\udcff♥"]'


def test_stand_ins_are_as_wide_as_what_they_replace():
    assert "J♥ Åsa e\u0301 漢 –".encode("ascii", FALLBACK) == b"JH Asa e ?? -"
