import json
import shutil
from pathlib import Path

import openpyxl
import pytest

from tests.support.cli import run

SEASON = Path(__file__).parents[2] / "samples" / "season"
TABLE = [
    (1, "Cleo", 84, 60, 12, 7, True),
    (2, "Elsa", 83, 68, 12, 6, False),
    (3, "Greta", 81, 70, 12, 8, False),
    (4, "Nora", 75, 71, 12, 6, True),
    (5, "Bo", 73, 82, 12, 4, True),
    (6, "Dev", 69, 80, 12, 4, False),
    (7, "Ada", 58, 82, 12, 4, False),
    (8, "Finn", 54, 55, 9, 5, True),
    (9, "Hugo", 15, 24, 3, 0, False),
]
HEADER = ["Team 1", "Team 2", "Score 1", "Score 2"]


def standings(*paths):
    ran = run("standings", *paths, "--format", "json")
    assert (ran.status, ran.err) == (0, "")
    return json.loads(ran.out)


def table(report):
    return [tuple(row.values())[:7] for row in report["standings"]]


def test_the_sample_season():
    report = standings(SEASON)
    assert table(report) == TABLE
    assert report["nights"] == ["2026-01-09", "2026-01-16", "2026-02-06", "2026-02-13"]
    assert [night["points"] for night in report["standings"][0]["nights"].values()] == [19, 17, 23, 25]
    assert [(each["code"], each["place"]) for each in report["errors"]] == [("wrong-score", "cell M15")]
    assert report["notes"] == []


@pytest.mark.parametrize("to", ["notation", "json"])
def test_a_converted_copy_of_a_workbook_changes_nothing(tmp_path, to):
    folder = shutil.copytree(SEASON, tmp_path / "season")
    run("convert", folder / "february.xlsx", "--to", to, "-o", folder / "copy.txt")
    report = standings(folder)
    assert (table(report), [note["kind"] for note in report["notes"]]) == (TABLE, ["repeated"])


def test_like_games_in_files_named_for_two_dates_are_two(tmp_path):
    for name in ("2026-01-09.csv", "2026-01-16.csv"):
        (tmp_path / name).write_text(",".join(HEADER) + "\nAda & Bo,Cleo & Dev,10,7\n")
    assert table(standings(tmp_path))[0] == (1, "Ada", 20, 14, 2, 2, False)


def test_sheets_of_one_name_in_two_workbooks_are_two_nights(tmp_path):
    for name, losers in (("autumn", 7), ("winter", 3)):
        book = openpyxl.Workbook()
        book.active.title = "Scores"
        book.active.append(HEADER)
        book.active.append(["Ada & Bo", "Cleo & Dev", 10, losers])
        book.save(tmp_path / f"{name}.xlsx")
    assert standings(tmp_path)["nights"] == ["autumn Scores", "winter Scores"]
