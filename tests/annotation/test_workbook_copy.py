"""The copy of a workbook, with cells coloured and commented, and all else as it was."""

import io
from zipfile import ZipFile

import openpyxl
import pytest
from openpyxl.comments import Comment

from euchre_logs.files.source import open_source
from euchre_logs.model.span import Span
from euchre_logs.report.annotation.notes import LogNote
from euchre_logs.report.annotation.workbook_copy import workbook_with_notes


@pytest.fixture
def source(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Fees", 5])
    sheet = book.create_sheet("March")
    sheet.append(["Club night"])
    sheet.merge_cells("A1:C1")
    sheet.append(["=Al", 3, "=B2*2", '=A2&"<"'])
    sheet["A2"].data_type = "s"
    sheet["B2"].comment = Comment("ask Bo", "Ada")
    book.save(plain := io.BytesIO())
    # A spreadsheet program saves each formula with its result.
    with ZipFile(plain) as parts, ZipFile(tmp_path / "club.xlsx", "w") as out:
        for name in parts.namelist():
            part = parts.read(name).replace(b"<v />", b"<v></v>").replace(b"<v/>", b"<v></v>")
            part = part.replace(b"2</f><v>", b"2</f><v>6").replace(b'"</f><v>', b'"</f><v>=Al&lt;')
            out.writestr(name, part.replace(b'<c r="D2"', b'<c r="D2" t="str"'))
    return open_source(str(tmp_path / "club.xlsx"))


def copy_of(source, tmp_path, *notes):
    path = tmp_path / f"copy{len(notes)}.xlsx"
    path.write_bytes(workbook_with_notes(source, notes))
    return path


def note(source, row, column, words):
    line = source.workbook.sheets[1].first_line + row - 1
    return LogNote(Span(line, column, line, column + 1), None, (words,))


def marks(path):
    cells = (cell for sheet in openpyxl.load_workbook(path) for row in sheet for cell in row if cell.comment)
    return {(c.parent.title, c.coordinate): (c.fill.fgColor.rgb, c.comment.text) for c in cells}


def test_cells_are_marked_and_stripping_leaves_the_users_comment(source, tmp_path):
    copy = copy_of(
        source, tmp_path, note(source, 2, 5, "error[x]: no"), note(source, 1, 12, "warning[y]: hm")
    )
    assert marks(copy) == {
        ("March", "A1"): ("FFFFEB9C", "[euchre-logs] warning[y]: hm"),
        ("March", "B2"): ("FFFFC7CE", "ask Bo\n[euchre-logs] error[x]: no"),
    }
    assert marks(copy_of(open_source(str(copy)), tmp_path)) == {("March", "B2"): ("00000000", "ask Bo")}


def test_formulas_keep_their_results_and_text_stays_text(source, tmp_path):
    copy = copy_of(source, tmp_path, note(source, 2, 1, "error[x]: no"))
    assert [cell.data_type for cell in openpyxl.load_workbook(copy)["March"][2]] == ["s", "n", "f", "f"]
    values = openpyxl.load_workbook(copy, data_only=True)["March"][2]
    assert [cell.value for cell in values] == ["=Al", 3, 6, "=Al<"]
    assert open_source(str(copy)).text() == source.text()
