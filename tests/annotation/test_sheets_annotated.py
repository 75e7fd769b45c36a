"""`annotate` on score sheets, as a scorekeeper runs it."""

import json
from pathlib import Path

import openpyxl
import pytest

import euchre_logs
from tests.support.cli import run

# Åsa's total is 3, not 4.
ROWS = [
    ["Round", "Table", "Player", "Partner", "Hand 1", "Hand 2", "Hand 3", "Hand 4", "Total"],
    [1, 1, "Åsa", "Bo", 1, "X", 2, "X", 4],
    [1, 1, "Bo", "Åsa", 1, "X", 2, "X", 3],
    [1, 1, "Cleo", "Dan", "X", 1, "X", 1, 2],
    [1, 1, "Dan", "Cleo", "X", 1, "X", 1, 2],
]


def joined(separator, rows=ROWS, end="\n"):
    return "".join(separator.join(map(str, row)) + end for row in rows)


SHEETS = {
    "comma.csv": joined(",").encode(),
    "excel.csv": ("Club night\r\n\r\n" + joined(";", end="\r\n")).encode("cp1252"),
    "marked.csv": joined(",").rstrip().encode("utf-8-sig"),
    "unicode.tsv": joined("\t", end="\r\n").encode("utf-16"),
    "table.md": joined(" | ", [["", *row, ""] for row in [ROWS[0], ["---"] * 9, *ROWS[1:]]]).encode(),
    "app.json": json.dumps([dict(zip(ROWS[0], row, strict=True)) for row in ROWS[1:]], indent=1).encode(),
}


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def workbook():
    book = openpyxl.Workbook()
    book.active.title = "Friday"
    for row in [["Club night"], [], *ROWS]:
        book.active.append(row)
    book.save("night.xlsx")
    return Path("night.xlsx")


def findings(path):
    return [(each.code, each.cell, each.message) for each in euchre_logs.validate(path).findings]


@pytest.mark.parametrize("name", SHEETS)
def test_a_text_sheet_keeps_its_findings_and_comes_back(name):
    (path := Path(name)).write_bytes(SHEETS[name])
    before = findings(path)
    assert [code for code, *_ in before] == ["wrong-score"]
    assert run("annotate", "--in-place", path).status == 0
    assert "error[wrong-score]" in euchre_logs.annotate(path)
    assert path.read_bytes() != SHEETS[name]
    assert findings(path) == before
    assert run("annotate", path).raw == path.read_bytes()
    assert run("annotate", "--strip", path).raw == SHEETS[name]


def test_the_note_stands_in_its_row_and_goes_with_the_mistake():
    noted = euchre_logs.annotate(text=joined(","))
    assert ["Total: error[wrong-score]" in line for line in noted.splitlines()] == [0, 1, 0, 0, 0]
    assert euchre_logs.annotate(text=noted.replace("X,4,", "X,3,")) == joined(",").replace("X,4", "X,3")


def test_a_workbook_is_copied_with_its_wrong_cell_marked(workbook):
    assert run("annotate", workbook, "-o", "checked.xlsx").status == 0
    sheet = openpyxl.load_workbook("checked.xlsx")["Friday"]
    assert [cell.coordinate for row in sheet for cell in row if cell.comment] == ["I4"]
    assert findings("checked.xlsx") == findings(workbook)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "-o COPY.xlsx"),
        (["--in-place"], "never rewritten in place"),
        (["-o", "night.xlsx"], "would overwrite the input"),
        (["-o", "night.csv"], "ends in .xlsx"),
    ],
)
def test_a_workbook_is_never_rewritten(workbook, arguments, cause):
    before = workbook.read_bytes()
    ran = run("annotate", workbook, *arguments)
    assert (ran.status, ran.out, cause in ran.err) == (2, "", True)
    assert [path.read_bytes() for path in Path().iterdir()] == [before]


@pytest.mark.parametrize(
    ("rows", "name"),
    [
        *((rows, "friday-league") for rows in ("play", "deal", "game")),
        *(("deal", name) for name in ("score-sheet", "presets/cutthroat", "presets/bid")),
    ],
)
def test_our_own_csv_reads_back_to_the_same_score(rows, name):
    record = Path(__file__).parents[2] / "samples" / f"{name}.euchre"
    report = euchre_logs.validate(text=euchre_logs.convert(record, to="csv", rows=rows))
    assert (report.findings, report.scores) == ((), euchre_logs.validate(record).scores)


@pytest.mark.parametrize("rows", ["deal", "game"])
def test_each_game_of_our_csv_keeps_its_rules(rows):
    presets = Path(__file__).parents[2] / "samples" / "presets"
    records = [presets / "british.euchre", presets.parent / "friday-league.euchre"]
    run("convert", *records, "--to", "csv", "--rows", rows, "-o", "both.csv")
    _, british, standard = run("convert", "both.csv", "--to", "csv", "--rows", "game").out.splitlines()
    assert ("british" in british, "british" in standard) == (True, False)
