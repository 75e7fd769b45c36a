import csv
import io
import subprocess
import sys
from datetime import datetime
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from euchre_logs import Span, UnreadableError
from euchre_logs.files import limits
from euchre_logs.files.source import open_source, source_from_text
from euchre_logs.files.workbook import cell_name
from euchre_logs.formats.sheet.grid import pages
from tests.support.workbooks import edit_first_sheet, workbook


def texts(source):
    return [(page.name, [[cell.text for cell in row.cells] for row in page.rows]) for page in pages(source)]


def rows_of(text):
    return [row for page in pages(source_from_text(text)) for row in page.rows]


@pytest.mark.parametrize("separator", ",;\t|")
def test_the_separator_is_found_under_a_title(separator):
    rows = [["Hall night, week 2"], ["Round", "Pair", "Points"], ["1", "Ada, Bo", "7"], ["1", "Cy, Di", "4"]]
    out = io.StringIO()
    csv.writer(out, delimiter=separator).writerows(rows)
    assert texts(source_from_text(out.getvalue())) == [("", rows)]


def test_quoted_cells_have_the_spans_of_what_is_written():
    _, first, second = rows_of('a,b,c,d\n,"Bo ""B"", jr", "two\nlines", 4 \nx,y,z,w\n')
    assert list(first.cells) == [
        ("", Span(2, 1, 2, 1)),
        ('Bo "B", jr', Span(2, 2, 2, 16)),
        ("two lines", Span(2, 18, 3, 7)),
        ("4", Span(3, 9, 3, 10)),
    ]
    assert (second.number, second.cells[1].span) == (3, Span(4, 3, 4, 4))


@settings(derandomize=True, deadline=None)
@given(st.lists(st.text('ab ";,', max_size=5), min_size=3, max_size=3))
def test_a_cell_is_what_its_span_holds(cells):
    out = io.StringIO()
    csv.writer(out, lineterminator="\n").writerows([["x", "y", "z"], cells, ["x", "y", "z"]])
    line = out.getvalue().split("\n")[1]
    for cell, value in zip(rows_of(out.getvalue())[1].cells, cells, strict=True):
        written = line[cell.span.column - 1 : cell.span.end_column - 1]
        assert cell.text.split() == value.split() == "".join(next(csv.reader([written]))).split()


@pytest.mark.parametrize("rest", ['1,"Ada,3\n2,Bo,4\n', '1,",3\n2,",4\n'], ids=["open", "ditto marks"])
def test_a_stray_quote_hides_no_row(rest):
    with pytest.raises(UnreadableError, match="a cell in line 2 opens a quote"):
        rows_of("Round,Name,Points\n" + rest)


def test_each_markdown_table_is_a_page_with_its_text():
    text = (
        "# Cup\nWe: Ada\n## One\n| A | B |\n|:-:|---|\n| **7** | x \\| y |\n| - | - |\nBo left.\n"
        "## Two\nA | B\n--- | ---\n1 | 2\n"
    )
    assert texts(source_from_text(text)) == [
        ("One", [["Cup"], ["We: Ada"], ["One"], ["A", "B"], ["7", "x | y"], ["-", "-"], ["Bo left."]]),
        ("Two", [["Two"], ["A", "B"], ["1", "2"]]),
    ]
    assert rows_of(text)[4].cells[1].span == Span(6, 11, 6, 17)


def test_json_keys_become_the_header():
    text = '[{"pair": ["Ada", "Bo"], "points": 7.0},\n {"points": null, "won": true}]'
    assert texts(source_from_text(text)) == [
        ("", [["pair", "points", "won"], ["Ada & Bo", "7", ""], ["", "", "true"]])
    ]
    assert rows_of(text)[2].cells[2].span == Span(2, 26, 2, 30)


def test_wide_letters_and_odd_spaces_are_made_plain():
    assert [cell.text for cell in rows_of("a,b,c\nＡｄａ,２,Bo\xa0 B\n")[1].cells] == ["Ada", "2", "Bo B"]


def test_nested_json_is_refused():
    with pytest.raises(UnreadableError, match="nor a list of flat objects"):
        rows_of('[{"score": {"we": 1}}]')


def test_a_workbook_is_the_text_of_its_sheets(tmp_path):
    sheets = {
        "May": [["We", None, "Day"], [], [2.0, "a\tb\nc", datetime(2026, 5, 4)]],
        "No": [],
        "June": [[0.5]],
    }
    source = open_source(workbook(tmp_path / "a.xlsx", sheets, merged=["A1:B1"]))
    assert texts(source) == [
        ("May", [["We", "We", "Day"], [""], ["2", "a b c", "2026-05-04"]]),
        ("No", []),
        ("June", [["0.5"]]),
    ]
    (last,) = list(pages(source))[-1].rows
    assert (last.number, last.cells[0].span, source.line(4)) == (1, Span(4, 1, 4, 4), "0.5")


def test_a_formula_gives_its_saved_value_or_is_refused(tmp_path):
    path = workbook(tmp_path / "a.xlsx", {"May": [[2, "=A1+1"]]})
    with pytest.raises(UnreadableError, match='the formula in cell B1 of sheet "May" has no saved value'):
        open_source(path)
    edit_first_sheet(path, b"</f>", b"</f><v>3</v>")
    assert texts(open_source(path)) == [("May", [["2", "3"]])]


@pytest.mark.parametrize("value", [b"", b"<v>0</v>"])
def test_a_sum_that_was_never_worked_out_claims_nothing(tmp_path, value):
    path = workbook(tmp_path / "a.xlsx", {"May": [[2, "=SUM(A1:A1)", "x"]]})
    edit_first_sheet(path, b"</f>", b"</f>" + value)
    assert texts(open_source(path)) == [("May", [["2", "", "x"]])]


def test_a_workbook_past_the_limit_is_refused_unopened(tmp_path, monkeypatch):
    path = workbook(tmp_path / "a.xlsx", {"May": [[1]]})
    edit_first_sheet(path, b"<sheetData>", b"<broken" * 20_000)
    with pytest.raises(UnreadableError, match="damaged"):
        open_source(path)
    monkeypatch.setattr(limits, "MAX_WORKBOOK", 100_000)
    with pytest.raises(UnreadableError, match="unpacks past the limit of 100,000 bytes"):
        open_source(path)


def test_a_workbook_that_is_cut_short_or_empty_is_refused(tmp_path):
    path = Path(workbook(tmp_path / "a.xlsx", {"May": []}))
    with pytest.raises(UnreadableError, match="the workbook is empty"):
        open_source(str(path))
    path.write_bytes(path.read_bytes()[:-200])
    with pytest.raises(UnreadableError, match="cut short"):
        open_source(str(path))


def test_only_a_workbook_loads_openpyxl():
    code = (
        "import sys, euchre_logs; euchre_logs.validate(text='a,b,c\\n' * 4); print('openpyxl' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"


def test_cell_names():
    assert [cell_name(5, column) for column in (1, 26, 27, 703)] == ["A5", "Z5", "AA5", "AAA5"]


def test_a_row_spans_its_cells_in_whatever_order_they_are_written():
    assert rows_of("a,b,c\n 1,2,3 \n")[1].span == Span(2, 2, 2, 7)
    assert rows_of('[{"a": 1, "b": 2},\n{"b": 3, "a": 4}]')[2].span == Span(2, 7, 2, 16)
