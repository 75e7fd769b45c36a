import io
import json
import re

import pytest
from rich.cells import cell_len
from rich.console import Console

from euchre_logs import Finding, Related, Repair, Span
from euchre_logs.report.excerpts import quotes_for
from euchre_logs.report.findings import finding_lines
from euchre_logs.report.names import short_names
from euchre_logs.rules.presets import PRESETS
from tests.cli.records import LEGAL, OPENING, RENEGE, UNFINISHED, WRONG_SCORE, WRONG_WINNER, generated, saved
from tests.support.cli import run


def underlined(report, sign="^"):
    """The text that stands over the first underline, column for column."""
    lines = report.splitlines()
    index, underline = next(
        (i, found)
        for i, line in enumerate(lines)
        if (found := re.match(rf" +\| +({re.escape(sign)}+)", line))
    )
    quote = next(line for line in reversed(lines[:index]) if re.match(r" *\d+ \|", line))
    columns = range(underline.start(1) + 1, underline.end(1) + 1)
    return "".join(letter for end, letter in enumerate(quote, 1) if cell_len(quote[:end]) in columns)


def test_every_part_of_a_finding():
    lines = {2: "Trick 1: A♠ 9♣ -> Bo", 12: "Trick 2: 10♠"}
    finding = Finding(
        "renege",
        "Ada does not follow suit.",
        Span(2, 13, 2, 15),
        game=2,
        deal=1,
        trick=1,
        help="Follow suit.",
        written="9♣",
        actual="a spade",
        related=(Related("A spade.", Span(12, 10, 12, 13)), Related("So the points differ.", None)),
        repairs=(
            *(
                Repair(f"Perhaps {rank}♠, " + "or so one may think, " * 3 * (rank == "9") + "really.")
                for rank in "9JQK"
            ),
            Repair("legal with --rules joker", rules="joker"),
        ),
    )
    drawn = finding_lines(
        Console(file=io.StringIO(), width=63), "a.euchre", finding, quotes_for([finding], lines.get)
    )
    assert [line.plain for line in drawn] == [
        "error[renege]: Ada does not follow suit.",
        "  --> a.euchre:2:13 (game 2, deal 1, trick 1)",
        "   2 | Trick 1: A♠ 9♣ -> Bo",
        "     |             ^^",
        "  12 | Trick 2: 10♠",
        "     |          --- A spade.",
        "  Written        9♣",
        "  True           a spade",
        "  Note           So the points differ.",
        "  Help           Follow suit.",
        "  Likely repair  1. Perhaps 9♠, or so one may think, or so one",
        "                    may think, or so one may think, really.",
        "                 2. Perhaps J♠, really.",
        "                 3. Perhaps Q♠, really.",
        "                 (1 more with --format json)",
        "  House rule     legal with --rules joker",
        "",
    ]


def test_a_renege_shows_both_places_and_ends_with_the_verdict():
    report = run("validate", saved(RENEGE)).out
    assert (underlined(report), underlined(report, "-")) == ("Cleo J♣", "Cleo Q♠")
    assert report.endswith(
        "log.euchre: invalid: 1 error\n"
        "  Rules          standard\n"
        "  Score          Nora & Bo 1, Ada & Cleo 0\n"
        "  Checked        1 deal, 20 plays, read as notation\n"
    )


def test_an_incomplete_record_says_how_much_was_checked():
    report = run("validate", saved(UNFINISHED)).out
    assert report.startswith("log.euchre: incomplete: no errors in what is recorded (8 plays)\n")
    assert "  Not checked    12 plays not recorded\n" in report


def test_many_games_give_a_report_of_bounded_length():
    report = run("validate", saved(f"Game: a\n{LEGAL}" * 30 + f"Game: b\nRules: target=5\n{UNFINISHED}")).out
    assert report.splitlines()[1:4] == [
        "  Rules          standard (30 games)",
        "                 target=5 (1 game)",
        "  Games          30 valid, 1 incomplete",
    ]
    assert "and 21 more games" in report
    assert report.endswith("12 plays not recorded (game 31, deal 1)\n")


def test_many_files_end_in_a_summary():
    names = [saved(text, str(number)) for number, text in enumerate([LEGAL, RENEGE, RENEGE, WRONG_SCORE, ""])]
    assert run("validate", *names).out.endswith(
        "Summary: 5 files, 4 games, 4 deals, 80 plays\n"
        "  Files          1 valid, 3 invalid, 1 unreadable\n"
        "  Errors         2 renege\n"
        "                 1 wrong-score\n"
    )


def test_concise_lines_start_with_the_place():
    finding, verdict = run("validate", saved(RENEGE), "--format", "concise").out.splitlines()
    assert finding.startswith("log.euchre:6:26: error[renege] Cleo plays J♣")
    assert verdict == "log.euchre: invalid: 1 error [rules: standard]"


def test_the_keys_of_the_json_report():
    report = json.loads(run("validate", saved(RENEGE), "--format", "json").out)
    (file,) = report["files"]
    (finding,) = file.pop("findings")
    assert report["version"] == 1
    assert file == {
        "path": "log.euchre",
        "format": "notation",
        "verdict": "invalid",
        "problem": None,
        "rules": ["standard"],
        "games": 1,
        "deals": 1,
        "plays": {"checked": 20, "missing": 0},
        "unchecked": [],
        "inferred": [],
    }
    place = {"line": 6, "column": 26, "end_line": 6, "end_column": 33}
    moment = {"code": "renege", "severity": "error", "game": 1, "deal": 1, "trick": 2, "player": "Cleo"}
    assert finding.items() >= (place | moment).items()
    assert finding.keys() - place - moment.keys() == {
        "message",
        "help",
        "written",
        "actual",
        "related",
        "repairs",
    }
    assert finding["related"][0].keys() == {"message", *place}
    assert finding["repairs"][0].keys() == {"message", "trick", "player", "card", "rules", "edits", *place}


@pytest.mark.parametrize(
    "lead",
    [
        "\t\t漢字 10♠,\t",
        "漢字 10♠\ufe0f, ",
        "漢字 10♠ {Zoe\u0308 \x1b[31m 👩‍👩‍👧}, ",
        "漢字 10♠ {" + "long 漢 " * 300 + "}, ",
    ],
    ids=["tabs", "emoji suit", "combining and control", "long"],
)
def test_the_caret_stays_under_its_card(lead):
    report = run("validate", saved(RENEGE.replace("Ada 10♠, ", lead).replace("Ada", "漢字"))).out
    assert underlined(report) == "Cleo J♣"
    assert max(map(cell_len, report.splitlines())) <= 80


def test_a_console_without_suit_symbols_gets_letters():
    saved(RENEGE.replace("Bo", "Åke"))
    assert underlined(run("validate", "log.euchre", encoding="ascii").out) == "Cleo JC"
    assert "Nora  JH JD KS QD AC" in run("show", "log.euchre", encoding="cp1252").out


@pytest.mark.parametrize(
    "command", ["validate", "validate --format concise", "validate --format json", "show"]
)
def test_escapes_and_markup_stay_text(command, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    hostile = "[bold]:smile:\x1b[2J\x9b\x07"
    text = f"Game: {hostile}\n" + RENEGE.replace("Cleo", '"[red]C[/]"').replace("K♠", f"K♠ {{{hostile}}}")
    ran = run(*command.split(), saved(text, f"{hostile}.euchre"), *([] if command == "show" else [hostile]))
    plain = re.sub("\x1b\\[[0-9;]*m", "", ran.out + ran.err)
    assert not re.search("[\x1b\x9b\x07]", plain)
    assert "[bold]:smile:" in plain
    assert "[red]C[/] plays" in plain


def test_show_draws_a_deal():
    shown = run("show", saved(LEGAL.replace("Ada 9♥", "Ada 9♥ {[!] Void.}"))).out
    assert (
        shown.partition("Deal 1")[2].partition("\nlog.euchre")[0]
        == """\
: Cleo deals, 10♥ is turned up
  Hands    Nora  J♥ J♦ K♠ Q♦ A♣
           Ada   K♥ 9♥ 10♠ A♦ 10♦
           Bo    Q♥ A♠ K♣ 10♣ 9♣
           Cleo  Q♠ 9♠ 9♦ Q♣ ?
  Bids     Nora orders it up
  Trump    hearts, called by Nora

  Trick   Nora   Ada   Bo    Cleo  Won by
  ───────────────────────────────────────
  1      >A♣     9♥*   9♣    Q♣    Ada
  2       K♠    >10♠   A♠*   9♠    Bo
  3       J♥*    K♥   >Q♥    10♥   Nora
  4      >J♦*    10♦   K♣    9♦    Nora
  5      >Q♦     A♦*   10♣   Q♠    Ada

  Result   The makers took 3 tricks; 1 point to Nora & Bo.
  Notes    On 9♥: [!] Void.

Score sheet
  Deal  Dealer  Maker  Trump  Took  Nora & Bo  Ada & Cleo
  ───────────────────────────────────────────────────────
  1     Cleo    Nora   ♥      3      1 (+1)     0
"""
    )


def test_show_marks_the_play_of_a_finding():
    assert re.search(r"  2 +K♠ +>10♠ +A♠\* +J♣! +Bo\n", run("show", saved(RENEGE)).out)


def test_show_lists_cards_in_order_where_their_players_are_not_known():
    assert re.search(r"  1 +>A♠ +9♠ +Q♠ +K♠ +\?\n", run("show", saved("Trick 1: A♠ 9♠ Q♠ K♠\n")).out)


def test_show_draws_a_score_sheet_without_cards():
    shown = run("show", saved(f"{OPENING}Tricks: Nora & Bo 2\nDeal 2\nMisdeal\n")).out
    assert "The makers took 2 tricks and were euchred; 2 points to Ada & Cleo." in shown
    assert re.search(r"  2 +Nora +\(misdeal\) +0 +2\n", shown)


@pytest.mark.parametrize("preset", PRESETS)
def test_show_fits_80_columns_with_every_card_whole(preset):
    players = [f"{name} Featherstonehaugh" for name in ("Nora", "Ada", "Bo", "Cleo", "Dev", "Elsa")]
    saved(generated(2, preset, deals=3, players=players))
    shown = run("show", "log.euchre").out
    assert max(map(cell_len, shown.splitlines())) <= 80
    (game,) = json.loads(run("convert", "log.euchre", "--to", "json").out)["games"]
    tricks = [trick for deal in game["deals"] for trick in deal["result"]["tricks"]]
    rows = re.findall(r"(?m)^  \d+ .*>.*", shown)
    drawn = [len(re.findall(r"(?:10|[9JQKA])[♠♥♦♣]|Joker", row)) for row in rows]
    assert drawn == [len(trick["plays"]) for trick in tricks]
    assert [row.count("*") for row in rows] == [1] * len(tricks)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("missing", "missing: no such file"),
        (".", ".: this is a folder"),
        ("log.euchre --review", "--review needs --html"),
        ("log.euchre --html --reading", "--html and --reading are two different views"),
    ],
)
def test_show_refuses(arguments, message):
    ran = run("show", *arguments.split())
    assert ran.status == 2
    assert ran.err.startswith(f"euchre-logs: {message}")


def test_show_marks_a_wrong_winner_at_the_trick_and_at_no_card():
    (row,) = re.findall(r"(?m)^  \d.*!.*", run("show", saved(WRONG_WINNER)).out)
    assert row.split() == ["1!", ">A♣", "9♥*", "9♣", "Q♣", "Ada"]


def test_show_starts_the_sheet_from_an_earlier_score():
    shown = run(
        "show", saved(LEGAL.replace("Dealer:", "Score: 7-4\nDeal 1\nDealer:").replace("1-0", "8-4"))
    ).out
    assert re.search(r"\n  Start +7 +4\n  1 +Cleo +Nora +♥ +3 +8 \(\+1\) +4\n", shown)


@pytest.mark.parametrize(
    ("players", "short"),
    [
        (["Ada Lind", "Bo Christopherson"], ["Ada Lind", "Bo"]),
        (["Wilhelmina", "山田太郎右衛門"], ["Wilhelm…", "山田太…"]),
        (["Ada Lindqvist", "Ada Bergström"], ["Ada L", "Ada B"]),
        (["Ada Lindgren", "Ada Lundgren"], ["Lindgren", "Lundgren"]),
        (["Computer1", "Computer2"], ["1 Compu…", "2 Compu…"]),
    ],
)
def test_names_are_cut_so_that_they_still_differ(players, short):
    assert list(short_names(players, 8).values()) == short


def test_a_long_path_loses_neither_the_trick_nor_the_verdict():
    path = saved(RENEGE, "x" * 60 + ".euchre")
    lines = run("validate", path).out.splitlines()
    assert lines[lines.index(f"  --> {path}:6:26") + 1] == "      (deal 1, trick 2)"
    assert lines[lines.index(f"{path}: invalid:") + 1] == "  1 error"


def test_a_concise_line_gives_the_house_rule_beside_the_edits():
    line = run("validate", saved(LEGAL.replace("Bo 9♣", "Bo 8♣")), "--format", "concise").out.split("\n")[0]
    assert re.findall(r"\. (Likely repair|Or|House rule): ", line)[0] == "Likely repair"
    assert "House rule: legal with --rules lowest=8." in line


@pytest.mark.parametrize("columns", ["0", "", "wide", "-5"])
def test_a_senseless_width_is_taken_for_80(columns, monkeypatch):
    usual = run("validate", saved(RENEGE)).out
    monkeypatch.setenv("COLUMNS", columns)
    assert run("validate", "log.euchre").out == usual
