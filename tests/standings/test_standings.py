import csv
import io
import json

import pytest

from tests.support.cli import run

FOUR = "Ada, Bo, Cleo, Dev"
OTHERS = "Elsa, Finn, Greta, Hugo"


def game(*gains, players=FOUR, rules="deals=2", date=None, more=""):
    """A gain is a deal's points: the first player's side has those above 0, the second's those below."""
    names = players.split(", ")
    deals = (f"Deal {at}\nPoints: {names[gain < 0]} {abs(gain)}\n" for at, gain in enumerate(gains, 1))
    tag = f"Date: {date}\n" if date else ""
    return f"Game: a game\n{tag}Rules: {rules}\nPlayers: {players}\n{''.join(deals)}{more}\n"


@pytest.fixture
def season(tmp_path, monkeypatch):
    """Saves files in the current folder, and gives the standings of it."""
    monkeypatch.chdir(tmp_path)

    def standings(*flags, style="json", **files):
        for name, text in files.items():
            (tmp_path / f"{name}.euchre").write_text(text, encoding="utf-8")
        ran = run("standings", *(f"{name}.euchre" for name in files), "--format", style, *flags)
        assert ran.status == 0, ran.err
        return json.loads(ran.out) if style == "json" else ran

    return standings


def figures(report, *keys):
    keys = keys or ("rank", "name", "points", "against", "games", "wins")
    return [tuple(row[key] for key in keys) for row in report["standings"]]


def notes(report):
    return [note["message"] for note in report["notes"]]


def test_fixed_rounds_rank_by_points_and_then_wins_and_a_tie_is_no_win(season):
    report = season(night=game(2, -2) + game(2, -1, players=OTHERS))
    assert (report["version"], report["by"], notes(report)) == (1, "points", [])
    assert figures(report) == [
        (1, "Elsa", 2, 1, 1, 1),
        (1, "Greta", 2, 1, 1, 1),
        (3, "Ada", 2, 2, 1, 0),
        (3, "Bo", 2, 2, 1, 0),
        (3, "Cleo", 2, 2, 1, 0),
        (3, "Dev", 2, 2, 1, 0),
        (7, "Finn", 1, 2, 1, 0),
        (7, "Hugo", 1, 2, 1, 0),
    ]


@pytest.mark.parametrize(
    ("flags", "first"),
    [
        ((), [(1, "Ada", 10, 2), (1, "Cleo", 10, 2)]),
        (("--by", "points"), [(1, "Bo", 13, 1), (1, "Dev", 13, 1)]),
    ],
)
def test_games_to_a_target_rank_by_wins_unless_told(season, flags, first):
    text = game(-4, 4, 1, rules="target=5") * 2 + game(-4, -1, rules="target=5")
    assert figures(season(*flags, night=text), "rank", "name", "points", "wins")[:2] == first


def test_equal_wins_share_a_rank_whatever_the_points(season):
    report = season("--by", "wins", night=game(1, 1) + game(4, 4, players=OTHERS))
    assert figures(report, "rank", "name")[:5] == [
        (1, "Elsa"),
        (1, "Greta"),
        (1, "Ada"),
        (1, "Cleo"),
        (5, "Bo"),
    ]


def test_the_true_figures_count_and_only_that_table_is_marked(season):
    report = season(night=game(2, -1, more="Score: Ada 2, Bo 4\n") + game(1, 2, players=OTHERS))
    assert figures(report, "name", "points", "unresolved")[1:5] == [
        ("Greta", 3, False),
        ("Ada", 2, True),
        ("Cleo", 2, True),
        ("Bo", 1, True),
    ]
    assert [(each["path"], each["place"], each["code"]) for each in report["errors"]] == [
        ("night.euchre", "line 8", "wrong-score")
    ]


def test_a_game_in_two_formats_counts_once(season):
    season(first=game(2, 1, date="2026-01-09"))
    run("convert", "first.euchre", "--to", "json", "-o", "second.json")
    report = json.loads(run("standings", "first.euchre", "second.json", "--format", "json").out)
    assert figures(report)[0] == (1, "Ada", 3, 0, 1, 1)
    assert notes(report) == ["Counted once: game 1 of first.euchre, found again as game 1 of second.json."]


@pytest.mark.parametrize(
    ("one", "other", "games"),
    [
        (game(2, 1) * 2, game(2, 1), 2),
        (game(2, 1), game(2, 1) * 3, 3),
        (game(2, 1), game(1, 2), 2),
        (game(2, 1), game(-2, -1, players="BO, cleo, Dev, Ada"), 1),
        (game(2, 1, date="2026-01-09"), game(2, 1), 1),
        (game(2, 1, date="2026-01-09"), game(2, 1, date="2026-01-16"), 2),
        (game(2, 1, date="2026-01-09"), game(2, 1, date="9 January 2026"), 1),
        (game(2, 1, date="2026-01-09"), game(2, 1, date="1/9/2026"), 1),
        (game(2, 1, date="2026-01-09"), game(2, 1, date="1/2/2026"), 2),
    ],
)
def test_what_makes_two_games_of_like_ones(season, one, other, games):
    assert season(one=one, other=other)["games"] == games


def test_a_file_that_is_named_twice_is_read_once(season):
    assert season(".", night=game(2, 1))["games"] == 1


def test_case_and_spaces_make_no_new_player_and_a_letter_does(season):
    report = season(
        one=game(2, 1, players="ADA, Bo, Cleo, MaryAnn"), two=game(1, 1, players="Ada, bo, Clea, Mary Ann")
    )
    assert sorted(figures(report, "name", "games")) == [
        ("Ada", 2),
        ("Bo", 2),
        ("Clea", 1),
        ("Cleo", 1),
        ("MaryAnn", 2),
    ]
    assert notes(report) == ["Clea and Cleo are one letter apart, and count as two players."]


def test_like_names_at_one_table_are_plainly_two_players(season):
    assert notes(season(night=game(2, 1, players="Anna, Anne, Cleo, Dev"))) == []


def test_an_unfinished_game_gives_points_and_no_win(season):
    report = season(night=game(2, rules="target=10"))
    assert figures(report)[0] == (1, "Ada", 2, 0, 1, 0)
    assert notes(report) == ["Not played to the end, so nobody has the win: game 1 of night.euchre."]


def test_nights_come_in_their_order(season):
    assert season(week10=game(1, 1), week9=game(2, 2))["nights"] == ["week9", "week10"]
    dated = season(a=game(1, 1, date="2026-02-01"), b=game(2, 2, date="2025-12-24"))
    assert dated["nights"] == ["2025-12-24", "2026-02-01"]


def test_csv_has_a_column_a_night_and_no_formula(season):
    files = {"=one": game(2, 1, players='"=1+1", Bo, Cleo, Dev'), "two": game(1, -4)}
    rows = list(csv.reader(io.StringIO(season(style="csv", **files).out)))
    assert rows[0] == ["rank", "name", "points", "against", "games", "wins", "unresolved", "'=one", "two"]
    assert rows[4:] == [
        ["4", "'=1+1", "3", "0", "1", "1", "", "3", ""],
        ["5", "Ada", "1", "4", "1", "0", "", "", "1"],
    ]


def test_nights_that_do_not_fit_the_terminal_go_on_below(season):
    files = {f"n{day}": game(2, 1, date=f"2026-01-{day}") for day in range(10, 20)}
    out = season(style="table", **files).out
    assert max(map(len, out.splitlines())) <= 80
    assert [line.count("Jan") for line in out.splitlines() if "Player" in line] == [4, 6]


def test_the_page_keeps_text_as_text_and_names_no_folder(season, tmp_path):
    season(night=game(2, 1, players='"<b>Ada", Bo, Cleo, Dev', more="Score: Bo 4\n"))
    page = run("standings", tmp_path, "--format", "html").out
    assert "&lt;b&gt;Ada" in page
    assert "<b>" not in page
    assert ">night.euchre, line 8<" in page


def test_an_unreadable_file_loses_no_other_and_no_input_is_overwritten(season, tmp_path):
    season(night=game(2, 1))
    ran = run("standings", "missing.csv", "night.euchre", "--format", "json")
    assert (ran.status, json.loads(ran.out)["games"]) == (2, 1)
    sheet = tmp_path / "scores.csv"
    sheet.write_text("kept")
    assert run("standings", ".", "-o", "scores.csv").status == 2
    assert sheet.read_text() == "kept"
