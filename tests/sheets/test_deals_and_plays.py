"""Sheets with a row a deal, a row a trick or a row a play."""

import pytest

from euchre_logs import convert, validate
from euchre_logs.api.batch import Job, run_source, whole_result
from euchre_logs.api.settings import make_settings
from euchre_logs.files.source import source_from_text

SEATS = ("Ada", "Bo", "Cleo", "Dan")
# Dan deals, and Ada makes hearts. Each trick is its leader, its cards in the order played, and its winner.
TRICKS = (
    ("Ada", "JH 9H TH QH", "Ada"),
    ("Ada", "JD KH 9C TC", "Ada"),
    ("Ada", "9S AS TS JS", "Bo"),
    ("Bo", "AC QC KC AH", "Ada"),
    ("Ada", "9D TD AD QD", "Cleo"),
)
PLAYS = [
    (number, SEATS[(SEATS.index(leader) + turn) % 4], card, winner)
    for number, (leader, cards, winner) in enumerate(TRICKS, 1)
    for turn, card in enumerate(cards.split())
]
RANKS = {"9": 9, "T": 10, "J": 11, "Q": 12, "K": 13, "A": 14}
SUITS = {"S": "spader", "H": "hjärter", "D": "ruter", "C": "klöver"}


def checked(text, **options):
    return validate(text=text, format="sheet", **options)


def results(text):
    job = Job(make_settings(None, None, "sheet", None, None), whole_result)
    return list(run_source(source_from_text(text), job).games)


def errors(text):
    """Each error's code, its row, and the text that it points at."""
    report, lines = checked(text), text.splitlines()
    assert report.problem is None
    found = [each for each in report.findings if each.severity == "error"]
    return [
        (
            each.code,
            each.span.line,
            lines[each.span.line - 1][each.span.column - 1 : each.span.end_column - 1],
        )
        for each in found
    ]


def sheet(header, rows):
    return "\n".join([header, *rows]) + "\n"


def card_of(player, trick):
    return next(card for number, who, card, _ in PLAYS if (number, who) == (trick, player))


A_ROW_A_PLAY = sheet(
    "Hand,Dealer,Maker,Trump,Trick,Player,Card,Winner",
    [f"1,Dan,Ada,H,{number},{who},{card},{winner}" for number, who, card, winner in PLAYS],
)
BY_SEAT = sheet(
    "Deal,Dealer,Caller,Trump,Trick,Ada,Bo,Cleo,Dan,Won by",
    [
        f"1,Dan,Ada,♥,{at},{','.join(card_of(who, at) for who in SEATS)},{winner}"
        for at, (_, _, winner) in enumerate(TRICKS, 1)
    ],
)
LAYOUTS = {
    "a row a play": A_ROW_A_PLAY,
    "a row a trick, by seat": BY_SEAT,
    "a row a trick, by turn": sheet(
        "Deal,Dealer,Caller,Trump,Trick,Leader,Lead,2nd,3rd,4th,Winner,Seat 1,Seat 2,Seat 3,Seat 4",
        [
            f"1,Dan,Ada,Hearts,{at},{leader},{cards.replace(' ', ',')},{winner},Ada,Bo,Cleo,Dan"
            for at, (leader, cards, winner) in enumerate(TRICKS, 1)
        ],
    ),
    "rank and suit apart, with marks": sheet(
        "Giv;Givare;Spelförare;Trumf;Stick;Spelare;Färg;Valör;Vann",
        [
            f"1;Dan;Ada;hjärter;{number};{who};{SUITS[card[1]]};{RANKS[card[0]]};{'x' * (who == winner)}"
            for number, who, card, winner in PLAYS
        ],
    ),
    "blanks that repeat": sheet(
        "Hand,Dealer,Maker,Trump,Trick,Player,Card",
        [
            f"{',,,' if at else '1,Dan,Ada,H'},{'' if at % 4 else number},{who},{card}"
            for at, (number, who, card, _) in enumerate(PLAYS)
        ],
    ),
    "tricks from 0, and a header that is not known": sheet(
        "episode,dealer,maker,trump,trick_idx,agent,chucked",
        [f"0,dan,Ada,Suit.HEARTS,{number - 1},{who},{card[::-1]}" for number, who, card, _ in PLAYS],
    ),
    "a column for each seat and trick": sheet(
        "dealer,maker,trump," + ",".join(f"t{at}_{who}" for at in range(1, 6) for who in SEATS),
        ["Dan,Ada,H," + ",".join(card_of(who, at) for at in range(1, 6) for who in SEATS)],
    ),
    "whole tricks in cells": sheet(
        "North,East,South,West,Dealer,Maker,Trump,Trick 1,Trick 2,Trick 3,Trick 4,Trick 5,NS pts,EW pts",
        ["Ada,Bo,Cleo,Dan,W,N,H," + ",".join(cards for _, cards, _ in TRICKS) + ",1,0"],
    ),
    "our own CSV": None,
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_deal(layout):
    text = LAYOUTS[layout] or convert(text=A_ROW_A_PLAY, format="sheet", to="csv")
    report = checked(text)
    assert (report.verdict, report.problem) == ("valid", None)
    (deal,) = results(text)[0].deals
    assert (deal.dealer, deal.maker, deal.trump) == ("Dan", "Ada", "H")
    assert [
        (trick.number, who, play.card, trick.winner)
        for trick in deal.tricks
        for who, play in zip(trick.players, trick.plays, strict=True)
    ] == PLAYS
    assert deal.points == {"Ada": 1, "Bo": 0, "Cleo": 1, "Dan": 0}


def test_a_renege_is_at_its_cell():
    swapped = A_ROW_A_PLAY.replace("1,Dan,QH", "1,Dan,TC").replace("2,Dan,TC", "2,Dan,QH")
    assert errors(swapped) == [("renege", 5, "TC")]


def test_a_wrong_winner_among_cards_by_seat_accuses_nobody_else():
    assert errors(BY_SEAT.replace("JS,Bo", "JS,Cleo")) == [("wrong-trick-winner", 4, "Cleo")]


def test_a_cell_that_is_no_card_is_not_passed_over():
    report = checked(A_ROW_A_PLAY.replace("Bo,9H", "Bo,smudge"))
    assert report.verdict == "incomplete"
    assert [(each.code, each.span.line) for each in report.findings] == [("unread", 3)]


@pytest.mark.parametrize(
    "text",
    [
        "Hand,Ada & Cleo,Bo & Dan\n1,1,\n2,,2\n3,4,\n",
        "Hand,Ada & Cleo,Bo & Dan\n1,1,0\n2,1,2\n3,5,2\n",
        "Ada/Cleo,Bo/Dan\n1,-\n-,2\n5,-\n",
        "Us: Ada and Cleo\nThem: Bo and Dan\nDeal,Dealer,Them,Us\n1,Dan,0,1\n2,Ada,2,0\n3,Bo,0,4\n",
        "Deal,Team A,Team B,Scored by,Points\n1,Ada & Cleo,Bo & Dan,A,1\n2,,,B,2\n3,,,A,4\n",
        "Deal,Dealer,Maker,Tricks,Alone,Trump\n1,Dan,Ada,3,,S\n2,Ada,Cleo,2,,H\n3,Bo,Ada,5,yes,C\n4,Cleo,,,,pass\n",
        "round,team0,team1,team0_score,team1_score\n1,Ada+Cleo,Bo+Dan,1,0\n2,Ada+Cleo,Bo+Dan,1,2\n3,Ada+Cleo,Bo+Dan,5,2\n",
    ],
)
def test_points_and_running_totals_give_the_same_score(text):
    assert errors(text) == []
    (game,) = results(text)
    assert game.score == {"Ada": 5, "Cleo": 5, "Bo": 2, "Dan": 2}
    again = results(convert(text=text, format="sheet", to="csv", rows="deal"))
    assert [(each.score, each.findings) for each in again] == [(game.score, [])]


def test_a_total_that_does_not_add_up_is_one_error():
    text = "Hand,We,They,We total,They total\n1,1,,1,0\n2,,2,1,2\n3,2,,4,2\n4,1,,5,2\n"
    assert errors(text) == [("wrong-score", 4, "4,2")]


def test_totals_that_start_again_are_a_new_game():
    games = results("We,They\n4,0\n8,0\n8,1\n10,1\n0,2\n1,2\n")
    assert [(game.score["We 1"], game.score["They 1"], game.findings) for game in games] == [
        (10, 1, []),
        (1, 2, []),
    ]


def test_a_deal_without_a_row_accuses_nobody():
    assert errors("Hand,Dealer,Ada & Cleo,Bo & Dan\n1,Ada,1,0\n2,Bo,2,0\n4,Dan,4,1\n5,Ada,5,1\n") == []


def test_sides_whose_players_are_not_known_are_refused():
    report = checked(
        "Hand,Dealer,Maker,We,They\n1,Ada,Bo,0,1\n2,Bo,Cleo,2,0\n3,Cleo,Dan,0,1\n4,Dan,Dan,0,2\n"
    )
    assert report.verdict == "unreadable"
    assert 'nothing says which players "We" is for' in report.problem


def test_a_column_of_names_is_refused_until_it_is_explained():
    text = A_ROW_A_PLAY.replace("Maker", "Boss")
    assert '--column "maker=Boss"' in checked(text).problem
    assert checked(text, columns={"maker": "Boss"}).verdict == "valid"
