"""The column of notes in a text sheet, whatever its quoting, separators and line ends."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from euchre_logs.files.source import source_from_text
from euchre_logs.formats.sheet.grid import pages
from euchre_logs.model.span import Span
from euchre_logs.report.annotation.notes import LogNote
from euchre_logs.report.annotation.sheets import add_sheet_notes, strip_sheet_notes


def noted(text, line, words="error[x]: wrong", column=1, length=1):
    result = add_sheet_notes(text, [LogNote(Span(line, column, line, column + length), None, (words,))])
    assert strip_sheet_notes(result) == text
    assert filled_cells(result) == filled_cells(text)
    return result


def filled_cells(text):
    rows = (row for page in pages(source_from_text(text)) for row in page.rows)
    return [[cell.text for cell in row.cells if cell.text] for row in rows]


def test_csv_keeps_its_title_quoting_and_line_ends():
    text = 'Club night\r\n\r\nName;"Pts";Remark\r\n"Al";3;"two\nlines"\r\nBo;4;\r\nCy;5;ok'
    assert noted(text, 6, 'error[x]: "4"; not 3', column=4) == (
        'Club night\r\n\r\nName;"Pts";Remark;[euchre-logs] notes\r\n"Al";3;"two\nlines";\r\n'
        'Bo;4;;"[euchre-logs] Pts: error[x]: ""4""; not 3"\r\nCy;5;ok;'
    )


def test_the_note_of_a_short_row_stands_in_the_column():
    assert noted("a,b,c,d\n1,2,\n5,6\n", 2, length=3) == (
        "a,b,c,d,[euchre-logs] notes\n1,2,,,[euchre-logs] error[x]: wrong \n5,6\n"
    )


def test_a_note_starts_no_formula_in_a_spreadsheet_that_splits_elsewhere():
    assert "wrong;'=1+1" in noted("a,b,c\n1,2,3\n", 2, "wrong;=1+1")


def test_only_the_markdown_table_with_a_finding_gets_the_column():
    clean = "| a | b |\n|---|---|\n| 1 | 2 |\n"
    assert noted(f"# One\n\n{clean}\n{clean}| 3 | 4 |\n", 9, "a|b <i>") == (
        f"# One\n\n{clean}\n| a | b | [euchre-logs] notes |\n|---|---|---|\n"
        "| 1 | 2 | [euchre-logs] a\\|b \\<i> |\n| 3 | 4 | |\n"
    )


def test_markdown_without_outer_bars():
    assert noted("a | b\n--- | ---\n1 | 2\n3 | 4", 4, "wrong", length=5) == (
        "a | b| [euchre-logs] notes \n--- | ---|---\n1 | 2\n3 | 4| [euchre-logs] wrong "
    )


@pytest.mark.parametrize("indent", [None, 2, "\t"])
def test_a_json_object_gets_a_key(indent):
    text = json.dumps([{"a": 1, "b": 2}, {"a": 3, "b": 4}], indent=indent)
    assert json.loads(noted(text, 1)) == [
        {"a": 1, "b": 2, "[euchre-logs] notes": "[euchre-logs] error[x]: wrong"},
        {"a": 3, "b": 4},
    ]


def test_what_the_user_adds_afterwards_is_kept():
    text = "a,b,[euchre-logs] notes,mine\n1,2,[euchre-logs] wrong,x\n3,4,,y\n5,6,ask Bo,z\n"
    assert strip_sheet_notes(text) == "a,b,mine\n1,2,x\n3,4,y\n5,6,ask Bo,z\n"


CELLS = st.sampled_from(["", " ", "1", " Al ", '"Bo"', '"a ""b"", c"', '"x\ny"', "-", "Å"])


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.lists(st.lists(CELLS, min_size=1, max_size=5), min_size=1, max_size=5),
    st.sampled_from(",;\t"),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.booleans(),
    st.integers(1, 6),
)
def test_any_delimited_sheet_comes_back(rows, separator, end, last_end, line):
    text = end.join(separator.join(row) for row in [["a", "b", "c", "d"], *rows]) + end * last_end
    assert "wrong" in noted(text, line, 'wrong, "so"; there')
