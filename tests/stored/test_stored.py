"""A file of each version of a format, which every later release must read, or write, as this one does."""

import csv
import io

import pytest

import euchre_logs
from tests.support.formats import STORED, all_events, read, written


def stored(name):
    return (STORED / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["notation-1.euchre", "json-1.json", "jsonl-1.jsonl"])
def test_our_own_formats_hold_every_type_of_event(name):
    games = read(stored(name), None)
    assert games == read(stored("jsonl-1.jsonl"), "json")
    assert len({event.type for event in all_events(games)}) == 24
    report = euchre_logs.validate(STORED / name)
    assert [finding.code for finding in report.findings] == ["unread"]
    assert report.scores == ({"Ines": 6, "Mary Ann": 10, "Björn": 6, "J.D.": 10},)


@pytest.mark.parametrize("name", ["notation-1.euchre", "json-1.json", "jsonl-1.jsonl"])
def test_our_own_formats_are_written_as_ever(name):
    games = read(stored("notation-1.euchre"))
    assert written(games, name.partition("-")[0], "notation-1.euchre") == stored(name)


def test_the_csv_keeps_its_columns_and_adds_only_the_rules_and_teams():
    text = written(read(stored("notation-1.euchre")), "csv", "notation-1.euchre")
    rows, released = (list(csv.reader(io.StringIO(each))) for each in (text, stored("csv-1.csv")))
    assert ([row[:-3] for row in rows], rows[0][-3:]) == (released, ["rules", "team_1", "team_2"])


@pytest.mark.parametrize("name", ["egn-1.0.egn", "egn-1.4.egn"])
def test_the_oldest_and_the_newest_egn(name):
    report = euchre_logs.validate(STORED / name)
    assert (report.verdict, report.plays_checked) == ("valid", 20)
    assert report.scores == ({"Ines": 6, "Joel": 6, "Kit": 6, "Lars": 6},)
    assert written(read(stored(name), None), "egn") == stored("egn-1.4.egn")
