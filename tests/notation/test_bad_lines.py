"""A bad line says where and why, keeps no half of itself, and spoils no other line."""

import pytest

from euchre_logs.model import events as e
from euchre_logs.replay.game import check_game
from tests.support.formats import PLAYERS, events_of, read, unread


@pytest.mark.parametrize(
    ("line", "column", "about", "reason"),
    [
        ("Plays: Nora J♦, Ada 0♣", 21, "play", 'expected a card, but found "0♣"'),
        ("Plays: Nora J♦, Adda J♥", 17, "play", 'unknown player "Adda"; the nearest is "Ada"'),
        ("Plays: Mary Anne J♥", 8, "play", 'unknown player "Mary Anne"; the nearest is "Mary Ann"'),
        ("Plays: Nora J♦, Ada", 20, "play", "expected a card, but the line ends"),
        ("Plays: Nora A♦? K♦", 13, "play", 'expected a card, but found "A♦?"'),
        ("Plays: A♦ {oops, K♦", 11, "play", "a note has no closing }"),
        ("Plays: Bo #A♦", 11, "play", 'expected a card, but found "#"'),
        ("Plays: Bo ... A♦", 11, "play", 'expected a card, but found "..."'),
        ("Plays A♦", 7, "play", 'expected ":", but found "A♦"'),
        ("Bids: Nora pases", 12, "bids", 'expected a bid, but found "pases"'),
        ("Bids: Zed orders", 7, "bids", 'unknown player "Zed"; the nearest is "Ada"'),
        ("Bids: Bo passes hearts", 17, "bids", 'expected "," or the end of the line, but found "hearts"'),
        ("Bids: Bo orders, Ada alone", 18, "bids", '"alone" must follow the same player\'s call'),
        ("Bids: Bo calls J♥", 7, "bids", "a bid names a suit, not a card"),
        ("Bids: all pass", 7, "bids", "expected each pass by itself"),
        ("Bids: Ada and Bo pass", 15, "bids", 'expected a bid, but found "Bo"'),
        (
            "Plays: A♥ K♥/Q♥",
            13,
            "play",
            'expected a card, a player, ",", "->" or the end of the line, but found "/"',
        ),
        ("T1: A♥ K♥", 1, "deal", 'unknown key "T1"; the nearest is "Trick"'),
        ("Up: A♥ K♥", 8, "cards", 'expected the end of the line, but found "K♥"'),
        ("Dealer: Noora", 9, "dealer", 'unknown player "Noora"; the nearest is "Nora"'),
        ("Score: 1-2-3", 1, "score", "3 numbers do not fit 4 players; give one for each side"),
        ("Points: Bo - 1", 12, "score", 'expected a number, "&" or ":", but found "-"'),
        ("Points: 2", 1, "score", "expected the side that scored, before the number"),
        ("Bid: pass", 1, "bids", 'unknown key "Bid"; the nearest is "Bids"'),
        ("Upcard: 9♥", 1, "cards", 'unknown key "Upcard"; the nearest is "Up"'),
        ("Bo: A♥ K♥", 1, "deal", 'unknown key "Bo"; the nearest is "Hand"'),
        ("Ada passes", 1, "bids", 'expected a statement, but found "Ada passes"'),
        ("well played", 1, "other", 'expected a statement, but found "well played"'),
        ("What-if: Score: 1-0", 10, "other", "expected Bids, Discard, Exchange, Trick, Plays or a note"),
    ],
)
def test_bad_line(line, column, about, reason):
    bad, after = events_of(f"{line}\nMisdeal")
    assert (bad.span.line, bad.span.column, bad.about, bad.reason) == (3, column, about, reason)
    assert (bad.text, bad.syntax, after) == (line, True, e.Misdeal())


@pytest.mark.parametrize("line", ["Up: 9♥ (turned down)", "Plays: 9♥ #good", "Misdeal: card exposed"])
def test_a_remark_in_the_wrong_form_is_told_of_notes(line):
    (bad,) = events_of(line)
    assert bad.hint.startswith("Write a remark as a {note}")


@pytest.mark.parametrize(("line", "number"), [("Trick 2: 0♣", 2), ("Trik 2: A♣", 2), ("Trick 10♣ A♣", None)])
def test_a_bad_trick_is_still_a_trick(line, number):
    trick, bad = events_of(line)
    assert (trick, bad.about) == (e.Trick(number), "play")


@pytest.mark.parametrize(
    ("header", "column", "reason"),
    [
        (
            "Rules: benny, stick-the-deeler",
            15,
            'unknown rule "stick-the-deeler"; the nearest is "stick-the-dealer"',
        ),
        ("Rules: target=7, deals=8", 1, "target and deals contradict each other"),
        ("Rule: benny", 1, 'unknown key "Rule"; the nearest is "Rules"'),
        ("Rules benny", 1, 'expected a statement such as "Rules: '),
        ("Rules: cutthroat", 1, "these rules seat 3 players, but none are named"),
        ("Players: Al Bo Cy Di", 1, "these rules seat 4 players, but 1 is named"),
        ("Players: Al, Bo, al, Di", 18, 'two players are called "al"'),
        ("Players: Al, Benny, Cy, Di", 14, 'the name "Benny" reads as a card'),
        ("Players: Al & Cy, Bo & Di", 10, "expected the players one by one, clockwise"),
    ],
)
def test_bad_header(header, column, reason):
    (bad,) = unread(read(f"{header}\nDeal 1"))
    assert (bad.span.line, bad.span.column, bad.about, bad.syntax) == (1, column, "game", True)
    assert bad.reason.startswith(reason)


def test_given_rules_can_mend_the_records_own():
    assert unread(read("Players: Al, Bo, Cy\nDeal 1", rules={"preset": "cutthroat"})) == []


def test_a_game_that_inherits_bad_rules_is_not_called_valid():
    _, second = read("Rules: stick-the-deeler\nMisdeal\nGame: two\nMisdeal")
    (finding,) = check_game(second).findings
    assert (finding.code, finding.span.line) == ("unread", 3)


def test_without_a_players_line_each_name_is_an_error_once():
    bad = unread(read("Dealer: Cleo\nBids: Cleo orders\nTrick 1: Nora A♥"))
    assert [each.syntax for each in bad] == [True, False, True]


def test_the_deal_after_a_bad_line_is_still_checked():
    deal = "Dealer: {}\nUp: 9♣\nBids: order\nTrick 1: A♥ {} 9♥ 10♥\nTrick 2: A♠ Q♥\n"
    (game,) = read(f"{PLAYERS}Deal 1\n{deal.format('Nora', '0♥')}Deal 2\n{deal.format('Ada', 'K♦')}")
    assert [(each.code, each.span.line) for each in check_game(game).findings] == [
        ("syntax", 6),
        ("renege", 12),
    ]
