"""The Python side of the screen, which needs no browser."""

import gzip
import io
import json
from base64 import b64decode, b64encode

import checking
import choices
import downloads
import openpyxl
import pytest
import ranking
import records

import euchre_logs
from tests.support.screen import SAMPLES, sample

RENEGE = sample("renege.euchre")
EVERY_SAMPLE = sorted(path for path in SAMPLES.rglob("*") if path.is_file())


def record_of(text="", name="game.euchre", workbook="", **chosen):
    chosen = {"rules": {}, "format": "", "lang": "", "columns": "", **chosen}
    return {"name": name, "text": text, "workbook": workbook, "choices": chosen}


def opened(name, content=None):
    content = (SAMPLES / name).read_bytes() if content is None else content
    name = name.rpartition("/")[2]
    return record_of(name=name, **records.open_file(name, b64encode(content).decode()))


def units(text):
    return text.encode("utf-16-le", "surrogatepass")


def text_at(text, place):
    return units(text)[2 * place["from"] : 2 * place["to"]].decode("utf-16-le")


def downloaded(record, kind):
    file = downloads.download(record, kind)["file"]
    return file["name"], b64decode(file["content"])


@pytest.mark.parametrize("path", EVERY_SAMPLE, ids=lambda path: path.name)
def test_a_sample_gets_the_verdict_and_findings_of_the_command(path):
    report = json.loads(json.dumps(checking.check(opened(path.name, path.read_bytes()))))
    expected = euchre_logs.validate(path)
    assert (report["verdict"], report["format"]) == (expected.verdict, expected.format)
    assert [(each["message"], each["place"]["line"]) for each in report["findings"]] == [
        (each.message, each.span.line) for each in expected.findings
    ]


@pytest.mark.parametrize(
    "text",
    [RENEGE, "\ufeff" + RENEGE, "# 🃏🃏 \ud83c\n" + RENEGE, RENEGE.replace("Ada", "𠮷田"), RENEGE.rstrip()],
    ids=["plain", "byte order mark", "above", "in the line", "no last line end"],
)
def test_places_and_edits_count_utf16_units(text):
    (finding,) = checking.check(record_of(text))["findings"]
    assert text_at(text, finding["place"]) == "Bo 9♣"
    assert text_at(text, finding["related"][0]["place"]) == "Bo J♦"
    edits = checking.repairs(record_of(text))[0][0]["edits"]
    assert [(text_at(text, edit), edit["insert"]) for edit in edits] == [("9♥", "9♣"), ("9♣", "9♥")]


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("cp1252"),
        lambda text: gzip.compress(text.replace("\n", "\r").encode()),
    ],
    ids=["UTF-16", "byte order mark", "cp1252 with CRLF", "gzip with CR"],
)
def test_a_file_opens_as_the_same_text_however_it_was_saved(saved):
    text = RENEGE.translate(str.maketrans("♠♥♦♣", "SHDC")).replace("Nora", "Åsa")
    assert opened("game.txt", saved(text))["text"] == text


@pytest.mark.parametrize(
    ("name", "content", "problem"),
    [
        ("-", b"", "the file is empty"),
        ("game.pdf", b"%PDF-1.7", "this is a .pdf file"),
        ("cards.xlsx", (SAMPLES / "season/february.xlsx").read_bytes()[:3000], "the workbook is damaged"),
        ("big.gz", gzip.compress(b"# a remark\n" * 1_500_000, 0), "past this page's limit"),
    ],
    ids=["empty", "PDF", "cut workbook", "too long"],
)
def test_a_file_that_is_no_record_is_refused_with_the_cause(name, content, problem):
    with pytest.raises(euchre_logs.UnreadableError, match=problem):
        opened(name, content)


def test_a_workbooks_finding_names_its_cell_and_is_repaired_by_hand():
    book = openpyxl.Workbook()
    book.active.title = "Friday"
    for line in sample("tally-cards.csv").splitlines():
        book.active.append(line.split(","))
    book.save(saved := io.BytesIO())
    record = opened("cards.xlsx", saved.getvalue())
    (finding,) = checking.check(record)["findings"]
    assert (finding["cell"], finding["onTable"]) == ('sheet "Friday", cell I3', None)
    assert text_at(record["text"], finding["place"]) == "4"
    assert [repair["edits"] for repair in checking.repairs(record)[0]] == [[]]
    name, content = downloaded(record, "annotated")
    note = openpyxl.load_workbook(io.BytesIO(content)).active["I3"].comment.text
    assert (name, "wrong-score" in note) == ("cards-annotated.xlsx", True)


def test_a_house_rule_is_added_to_those_already_chosen():
    record = record_of(sample("house-rule.euchre"), rules={"target": "7", "stick-the-dealer": "on"})
    rule, less_likely = checking.repairs(record)[0]
    assert less_likely["message"] == "Trick 1 was played in the order Nora, Ada, Bo"
    assert rule["message"] == "Legal with the rule loner-lead=left-of-loner"
    assert rule["rules"] == {"target": "7", "stick-the-dealer": "on", "loner-lead": "left-of-loner"}
    assert checking.check(record_of(record["text"], rules=rule["rules"]))["verdict"] == "valid"


def test_every_value_on_offer_is_one_that_the_package_knows():
    for options in choices.offered()["groups"].values():
        for option in options:
            for value in option.get("values") or option["bounds"]:
                report = checking.check(record_of(RENEGE, rules={option["name"]: str(value)}))
                assert "unknown" not in report["summary"]
                assert "needs a value" not in report["summary"]


def test_choices_that_contradict_each_other_are_the_problem():
    report = checking.check(record_of(RENEGE, rules={"canadian-loner": "on", "loners": "off"}))
    assert report["verdict"] == "unreadable"
    assert report["summary"] == "canadian-loner needs loners, which these rules switch off"


def test_a_sheets_columns_can_be_chosen():
    cards = sample("tally-cards.csv")
    assert checking.check(record_of(cards))["verdict"] == "invalid"
    assert checking.check(record_of(cards, columns="ignore=Total\n\n"))["verdict"] == "incomplete"


def test_findings_past_the_most_are_counted(monkeypatch):
    monkeypatch.setattr(checking, "MOST_FINDINGS", 2)
    record = record_of(sample("three-slips.euchre"))
    report = checking.check(record)
    assert (len(report["findings"]), report["omitted"], report["summary"]) == (2, 1, "3 errors")
    assert len(checking.repairs(record)) == 2


def test_a_finding_of_a_later_game_leads_to_its_play():
    record = record_of(f"Game:\n{RENEGE}\nGame:\n{RENEGE}")
    assert checking.check(record)["findings"][1]["onTable"] == {"game": 2, "finding": 0}
    table = checking.table(record, 2)
    step = int(table["findings"][0].removeprefix("play-2-1-"))
    assert table["deals"][0]["steps"][step]["card"] == "9C"


def test_prose_tells_how_it_was_read():
    record = opened("prose/forum-renege.txt")
    assert checking.check(record)["facts"]["Read as"][0].startswith("seats: I, ")
    parts = {text_at(record["text"], part): part["meaning"] for part in checking.reading(record)["parts"]}
    assert parts["the Qd"] == "Q♦ is turned up"


def test_standings_are_those_of_the_command():
    rows = ranking.standings(opened("season/february.xlsx"))["rows"]
    expected = euchre_logs.standings(SAMPLES / "season/february.xlsx").rows
    assert [(row["name"], *row["figures"]) for row in rows] == [
        (row.name, row.points, row.against, row.games, row.wins) for row in expected
    ]


@pytest.mark.parametrize(
    ("name", "stem", "extension"),
    [
        ("St. Paul night", "St. Paul night", ".txt"),
        ("Friday 31.12", "Friday 31.12", ".txt"),
        ("Game 12/31", "Game 12-31", ".txt"),
        ("31.12.euchre.gz", "31.12", ".euchre"),
    ],
)
def test_a_download_keeps_the_whole_name_of_the_record(name, stem, extension):
    names = [downloaded(record_of(RENEGE, name), kind)[0] for kind in ("text", "annotated", "json")]
    assert names == [f"{stem}{extension}", f"{stem}-annotated{extension}", f"{stem}.json"]


def test_several_games_as_egn_are_named_as_a_match():
    assert downloaded(record_of(f"Game:\n{RENEGE}\nGame:\n{RENEGE}"), "egn")[0] == "game.emn"


def test_a_game_that_egn_cannot_hold_gives_the_reason_and_no_file():
    answer = downloads.download(opened("presets/six-hand.euchre"), "egn")
    assert answer["file"] is None
    assert answer["notes"][1].startswith("six-hand.euchre: game 1 is not written, since EGN would change it")


def test_a_conversion_says_what_it_did_not_understand():
    (note,) = downloads.download(record_of(RENEGE.replace("Up: 10♥", "Up: 10")), "json")["notes"]
    assert note.startswith("game.euchre:4:5: not understood")
