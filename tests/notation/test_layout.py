"""Where games and deals begin, what they inherit, and how a file is cut for several processes."""

import pickle

import pytest

from euchre_logs.files.source import source_from_text
from euchre_logs.formats.options import ReadOptions
from euchre_logs.formats.registry import read_games, split_source
from euchre_logs.model.errors import UnreadableError
from tests.support.formats import all_events, read, unread, written

DEAL = "Dealer: South\nUp: 9♣\nBids: West orders\nTrick 1: A♥ K♥ 9♥ 10♥\n"
SEASON = """Winter season

Date: Monday
Game: one
Rules: benny
Players: Al, Bo, Cy, Di
Score: 3-2
Dealer: Al
Bids: pass
Site: The Mill

Game: two
# The same table.
Deal 1
Dealer: Bo
Bids: pass
Deal 2
Dealer: Zed
Date: Tuesday
Players: Ed, Flo, Gus, Hal
Dealer: Ed
Bids: pass
Rules: target=7
Dealer: Flo
Game 5
Dealer: Gus
"""


def test_games_keep_the_rules_and_players_that_they_do_not_state():
    assert [(game.players[0], game.rules, game.tags, len(game.deals)) for game in read(SEASON)] == [
        ("Al", {"preset": "benny"}, {"date": "Monday", "title": "one", "site": "The Mill"}, 1),
        ("Al", {"preset": "benny"}, {"title": "two"}, 2),
        ("Ed", {"preset": "benny"}, {"date": "Tuesday"}, 1),
        ("Ed", {"target": 7}, {}, 1),
        ("Ed", {"target": 7}, {}, 1),
    ]


def test_a_score_before_the_first_deal_belongs_to_the_game():
    (game,) = read("Score: 3-2\nPlayers: Al, Bo, Cy, Di\nMisdeal\nScore: 3-2")
    assert [event.type for event in all_events([game])] == ["score", "misdeal", "score"]
    assert game.events[0].figures[0].side == ("Al", "Cy")


def test_a_numbered_game_may_have_a_dash_before_its_title():
    games = read(f"Game 1 - at 7:30\n{DEAL}Game 2 – the decider\n{DEAL}", None)
    assert [(game.tags, game.events) for game in games] == [
        ({"title": "at 7:30"}, ()),
        ({"title": "the decider"}, ()),
    ]


def test_the_dealer_may_stand_above_the_players():
    (game,) = read("Dealer: Di\nPlayers: Al, Bo, Cy, Di\nBids: pass")
    assert [event.type for event in all_events([game])] == ["dealer", "bid"]


@pytest.mark.parametrize("between", ["Deal\n", "deal #2:\n", "", "Dael 2\n"])
def test_a_second_deal_is_seen_even_where_its_line_is_missing_or_miswritten(between):
    (game,) = read(DEAL + between + DEAL)
    assert len(game.deals) == 2


@pytest.mark.parametrize(
    "title",
    [
        "Thursday night",
        "Euchre: week 3\n=====\nat the Mill, 7:30",
        "Game night",
        "Game night: week 3",
        "Deal of the week",
        "Tricks of the trade: week 3",
        "Score sheet",
        "Rules of the house apply",
        "As played on Friday",
    ],
)
def test_a_title_changes_nothing(title):
    assert read(f"{title}\n\n{DEAL}", None) == read(DEAL)


@pytest.mark.parametrize(
    "line",
    [
        "Rule: benny",
        "PLAYER: A, B, C, D",
        "Dealer North",
        "Score 3-2",
        "Trump: hearts",
        "Bo A♥, Al K♥",
        "Up 9♥",
    ],
)
def test_a_statement_gone_wrong_is_no_title(line):
    assert [each.span.line for each in unread(read(f"{line}\n{DEAL}", "notation"))] == [1]


def test_headers_alone_are_no_game():
    with pytest.raises(UnreadableError, match="no game"):
        read("Game: one\nPlayers: Al, Bo, Cy, Di")


@pytest.mark.parametrize("size", [1, 150, 10_000])
@pytest.mark.parametrize("format_name", ["notation", "json"])
def test_pieces_give_the_same_games_at_the_same_places(format_name, size):
    text = SEASON if format_name == "notation" else written(read(SEASON), "jsonl").replace("\n", "\n\n")
    source, games = source_from_text(text), []
    for piece in map(pickle.loads, map(pickle.dumps, split_source(source, format_name, size))):
        assert piece.first_game == len(games) + 1
        games += read_games(piece.source, format_name, ReadOptions())
        assert piece.source.line(games[-1].span.line) == source.line(games[-1].span.line)
    whole = read(text, format_name)
    assert games == whole
    assert [event.span for event in all_events(games)] == [event.span for event in all_events(whole)]
