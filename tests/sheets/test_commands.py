"""Sheets as the commands meet them: the choice of reader, folders, --column, and a finding's cell."""

import json
from pathlib import Path

import pytest

import euchre_logs
from tests.support.cli import run
from tests.support.workbooks import workbook

CARDS = [
    ["Round", "Table", "Player", "Partner", "Hand 1", "Hand 2", "Hand 3", "Hand 4"],
    [1, 1, "Ada", "Cleo", 1, "X", 2, "X"],
    [1, 1, "Cleo", "Ada", 1, "X", 1, "X"],
    [1, 1, "Bo", "Nora", "X", 1, "X", 2],
    [1, 1, "Nora", "Bo", "X", 1, "X", 2],
]
GAMES = "Home,Away,Home score,Away score\nAda & Cleo,Bo & Nora,10,4\nAda & Bo,Cleo & Nora,7,10\n"


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("COLUMNS", "FORCE_COLOR"):
        monkeypatch.delenv(name, raising=False)


def joined(rows, separator, edge=""):
    return "".join(edge + separator.join(map(str, row)) + edge + "\n" for row in rows)


@pytest.mark.parametrize(
    ("text", "sheet", "cell"),
    [
        (joined(CARDS, ","), None, "G3"),
        (joined(CARDS, ", "), None, "G3"),
        ("Hall night\n\n" + joined(CARDS, "\t"), None, "G5"),
        ("## May\n" + joined([CARDS[0], ["---"] * 8, *CARDS[1:]], "|", "|"), "May", "G5"),
        (json.dumps([dict(zip(CARDS[0], row, strict=True)) for row in CARDS[1:]], indent=1), None, "G2"),
    ],
    ids=["commas", "spaces", "tabs", "Markdown", "JSON"],
)
def test_each_kind_of_file_names_the_cell(text, sheet, cell):
    report = euchre_logs.validate(text=text)
    (finding,) = report.findings
    assert (report.format, finding.code, finding.sheet, finding.cell) == (
        "sheet",
        "wrong-points",
        sheet,
        cell,
    )
    assert [row.cells[2].text for row in finding.rows] == ["Player", "Ada", "Cleo", "Bo", "Nora"]


def test_a_workbooks_finding_in_each_report():
    path = workbook("cup.xlsx", {"Notes": [["Bring cake"]], "May": [["Hall night"], *CARDS]})
    assert (
        '  --> cup.xlsx, sheet "May", cell G4 (deal 3)\n'
        "   2 | Round  Table  Player  Partner  Hand 1  Hand 2  Hand 3  Hand 4\n"
        "   3 | 1      1      Ada     Cleo     1       X       2       X\n"
        "   4 | 1      1      Cleo    Ada      1       X       1       X\n"
        "     |                                                ^\n"
    ) in run("validate", path).out
    assert 'error[wrong-points] (sheet "May", cell G4) ' in run("validate", path, "--format", "concise").out
    (finding,) = json.loads(run("validate", path, "--format", "json").out)["files"][0]["findings"]
    assert (finding["sheet"], finding["cell"], finding["line"]) == ("May", "G4", 5)


def test_a_narrow_terminal_keeps_the_cell_under_its_header(monkeypatch):
    monkeypatch.setenv("COLUMNS", "45")
    Path("cup.csv").write_text(joined(CARDS, ","))
    out = run("validate", "cup.csv").out
    assert "   1 | Round  Table  Player  ...  Hand 3  ...\n" in out
    assert "   3 | 1      1      Cleo    ...  1       ...\n     |" + " " * 28 + "^\n" in out


@pytest.mark.parametrize("place", [0, 4], ids=["above", "below"])
def test_evidence_beside_the_table_is_unread_once(place):
    lines = ["Home|Away|Home score|Away score", "---|---|---|---", *GAMES.replace(",", "|").split("\n")[1:3]]
    lines.insert(place, "\nAda reneged with the J♥ and Bo got 2 points\n")
    report = euchre_logs.validate(text="\n".join(lines))
    assert (report.format, [(each.code, each.span.line) for each in report.findings]) == (
        "sheet",
        [("unread", place + 2)],
    )


@pytest.mark.parametrize("opening", ["// Friday", "```json"])
def test_json_under_a_comment_is_not_taken_for_csv(opening):
    objects = [json.dumps(dict(zip(CARDS[0], row, strict=True))) for row in CARDS[1:]]
    problem = euchre_logs.validate(text=f"{opening}\n[\n" + ",\n".join(objects) + "\n]\n").problem
    assert "line 1, column 1: JSON has no comments or code fences" in problem


def test_a_jotting_with_a_small_table_is_no_sheet():
    text = (
        "Players: Ada, Bo, Cleo, Nora\nNora dealt, Ada made hearts\n"
        "T1: Ada JH, Bo 9H, Cleo TH, Nora QH\nT2: Ada JD, Bo 9C, Cleo KH, Nora TC\n"
        "T3: Ada AH, Bo QC, Cleo 9S, Nora KC\n\n| We | They |\n|---|---|\n| 1 | 0 |\n"
    )
    assert euchre_logs.validate(text=text).format == "lines"


def test_a_note_of_several_cells_above_the_header_is_unread():
    report = euchre_logs.validate(
        text="Note,Ada reneged with the J♥\n\n" + GAMES + "Ada & Nora,Bo & Cleo,10,2\n"
    )
    assert [(each.code, each.cell) for each in report.findings] == [("unread", "A1:B1")]


def test_a_column_is_named_by_flag_keyword_or_rules_file():
    Path("cup.csv").write_text(
        "Home,Away,Home score,Away score,Zork\n"
        "Ada & Cleo,Bo & Nora,10,4,Bo & Nora\nAda & Bo,Cleo & Nora,7,10,Cleo & Nora\n"
    )
    Path("league.toml").write_text('target = 10\n[columns]\nwinner = "Zork"\n')
    Path("stale.toml").write_text('[columns]\nwinner = "Home"\n')
    assert run("validate", "cup.csv").status != 1
    assert run("validate", "cup.csv", "--column", "winner=Zork").status == 1
    assert run("validate", "cup.csv", "--rules-file", "league.toml").status == 1
    assert run("validate", "cup.csv", "--rules-file", "stale.toml", "--column", "Winner = Zork").status == 1
    (finding,) = euchre_logs.validate("cup.csv", columns={"winner": "Zork"}).findings
    assert (finding.code, finding.cell) == ("wrong-game-winner", "E2")
    assert "wrong-game-winner" in run("annotate", "cup.csv", "--column", "winner=Zork").out
    for command in (["convert", "--to", "json"], ["show"], ["stats"], ["standings"]):
        assert run(*command, "cup.csv", "--column", "winner=Zork").status == 0


def test_a_column_without_a_header_is_refused():
    ran = run("validate", "cup.csv", "--column", "player")
    assert ran.status == 2
    assert 'the column "player" needs a field and the text of a header' in ran.err


def test_a_folders_csv_is_read_only_on_request():
    Path("season").mkdir()
    Path("season/a.csv").write_text(GAMES)
    workbook("season/b.xlsx", {"May": [line.split(",") for line in GAMES.splitlines()]})

    def read(*flags):
        ran = run("validate", "season", "--format", "json", *flags)
        report = json.loads(ran.out)
        return [file["path"] for file in report["files"]], report["skipped"], ran.err

    said = "euchre-logs: skipped season/a.csv; in a folder, .csv and .tsv are read only with --from sheet\n"
    assert read() == (["season/b.xlsx"], ["season/a.csv"], said)
    assert read("--from", "sheet") == (["season/a.csv", "season/b.xlsx"], [], "")
    assert run("stats", "season").err == said


def test_a_sheet_in_a_folder_is_never_overwritten():
    Path("season").mkdir()
    Path("season/a.csv").write_text(GAMES)
    assert run("convert", "season", "--from", "sheet", "--to", "csv", "-o", "season/a.csv").status == 2
    assert Path("season/a.csv").read_text() == GAMES
