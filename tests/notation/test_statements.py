"""Each statement, and each way of typing it, gives exactly these events."""

import pytest

from euchre_logs.model import events as e
from tests.support.formats import events_of, read

WE, THEY = ("Nora", "Mary Ann"), ("Ada", "Bo")
PASS = e.Bid(None, "pass")


def figures(we, they):
    return (e.Figure(WE, we), e.Figure(THEY, they))


@pytest.mark.parametrize(
    ("card", "spellings"),
    [
        ("TH", "10♥ T♥ 10H TH th Th ♥10 10♡ 10❤\ufe0f 10♥\ufe0f ♥\ufe0f10 ♡T"),
        ("AS", "A♠ E♠ ♠E as a♤"),
        ("QD", "Q♦ D♦ ♦D qd"),
        ("JC", "Kn♣ KN♣ ♣Kn J♧"),
        ("2C", "2♣"),
        ("joker", "Joker BENNY"),
        ("??", "? ??"),
        ("?H", "?♥ ?h ♥?"),
        ("J?", "J?"),
    ],
)
def test_spellings_of_a_card(card, spellings):
    assert events_of(f"Kitty: {spellings}") == [e.Kitty((card,) * len(spellings.split()))]


@pytest.mark.parametrize(
    ("lines", "events"),
    [
        ("Dealer: mary   ANN.", [e.Dealer("Mary Ann")]),
        ("Up: 10 ♥", [e.UpCard("TH")]),
        ("Hand Bo: A♥K♥, 9c", [e.Hand("Bo", ("AH", "KH", "9C"))]),
        ("Holding Bo: A♥", [e.Holding("Bo", ("AH",))]),
        ("Discard: ?", [e.Discard("??")]),
        ("Discard:\nKitty:\nHand Bo:\nPoints:", []),
        ("Exchange: Bo gives A♥ to Ada", [e.Exchange("Bo", "Ada", ("AH",))]),
        ("Exchange: kitty gives 9♥ 9♦ to Ada", [e.Exchange(None, "Ada", ("9H", "9D"))]),
        ("Exchange: the kitty takes 9♥ from Ada", [e.Exchange("Ada", None, ("9H",))]),
        ("Bids: pass pass; order", [PASS, PASS, e.Bid(None, "order")]),
        ("Bids: Ada passes, Bo picks up", [e.Bid("Ada", "pass"), e.Bid("Bo", "order")]),
        ("Bids: Bo turns it down, spades alone", [e.Bid("Bo", "pass"), e.Bid(None, "call", "S", alone=True)]),
        ("Bids: Ada orders it up, alone", [e.Bid("Ada", "order", alone=True)]),
        ("Bids: Ada calls ♣ and goes alone", [e.Bid("Ada", "call", "C", alone=True)]),
        (
            "Bids: no-trump, Ada calls no trump low",
            [e.Bid(None, "call", "NT"), e.Bid("Ada", "call", "NT-low")],
        ),
        ("Bids: Ada passes. Bo passes Nora passes", [e.Bid(name, "pass") for name in ("Ada", "Bo", "Nora")]),
        ("Bids: pass / pass and Bo orders", [PASS, PASS, e.Bid("Bo", "order")]),
        ("Bids: Ada goes alone in spades", [e.Bid("Ada", "call", "S", alone=True)]),
        ("Bids: Ada calls spades, going alone", [e.Bid("Ada", "call", "S", alone=True)]),
        ("Bids: Ada 4♥, 5NT", [e.Bid("Ada", "bid", "H", 4), e.Bid(None, "bid", "NT", 5)]),
        ("Bids: Ada bids 5 low no-trump", [e.Bid("Ada", "bid", "NT-low", 5)]),
        ("Kitty: A♥, K♥ and 9c", [e.Kitty(("AH", "KH", "9C"))]),
        ("Plays: A♥ and K♥ -> ?", [e.Play(None, "AH"), e.Play(None, "KH")]),
        ("Plays: -> Bo wins", [e.TrickWinner("Bo")]),
        ("Tricks: Ada + Bo = 3 tricks", [e.TrickCount((e.Figure(THEY, 3),))]),
        ("Points: 2 pts to Ada/Bo", [e.Points((e.Figure(THEY, 2),))]),
        ("Score: Nora & Mary Ann 7 – Ada & Bo 0", [e.Score(figures(7, 0))]),
        ("Penalty: Ada & Bo, 2, renege", [e.Penalty(THEY, 2, "renege")]),
        ("Bids: Ada calls ?", [e.Bid("Ada", "call")]),
        ("Bids: Bo defends alone, Ada takes over", [e.Bid("Bo", "defend-alone"), e.Bid("Ada", "take-over")]),
        ("Bids: Ada bids 4, 5 NT", [e.Bid("Ada", "bid", tricks=4), e.Bid(None, "bid", "NT", 5)]),
        ("Bids: Ada shoots hearts", [e.Bid("Ada", "shoot", "H")]),
        ("Bids: Ada bids alone hearts", [e.Bid("Ada", "bid", "H", alone=True)]),
        ("Bids: Ada bids big pepper", [e.Bid("Ada", "big-pepper")]),
        ("Trick: Bo A♥ K♥", [e.Trick(), e.Play("Bo", "AH"), e.Play(None, "KH")]),
        ("TRICK#2 :Bo: A♥;Ada\tK♥,", [e.Trick(2), e.Play("Bo", "AH"), e.Play("Ada", "KH")]),
        ("Plays: A♥ -> side of Bo", [e.Play(None, "AH"), e.TrickWinner("Bo", side=True)]),
        ("Tricks: Bo 3", [e.TrickCount((e.Figure(("Bo",), 3),))]),
        ("Points: Nora and Mary Ann +2, Ada & Bo -6", [e.Points(figures(2, -6))]),
        ("Points: 0", [e.Points(())]),
        ("Score: -3--5", [e.Score(figures(-3, -5))]),
        ("Score: ?", [e.Score(())]),
        ("Winner: Ada & Bo", [e.GameWinner(THEY)]),
        ("Penalty: Ada & Bo 2 points, table talk", [e.Penalty(THEY, 2, "table talk")]),
        ("misdeal", [e.Misdeal()]),
        ("Farmer’s hand: Bo", [e.FarmersHand("Bo")]),
        ("Contract: hearts by Bo with partner", [e.Contract("H", "Bo", False)]),
        ("Outcome: Ada & Bo win, euchred, no march", [e.Outcome(THEY, True, False)]),
        ("Remark: Bo void in hearts", [e.Remark("void", "Bo", "H")]),
        ("Remark: left-bower J♦", [e.Remark("left-bower", card="JD")]),
        ("What-if after 2: Bids: pass | Trick: A♥", [e.WhatIf(2, (PASS, e.Trick(), e.Play(None, "AH")))]),
        ('Unread play: "he ducks", "no card"', [e.Unread("he ducks", "no card", "play")]),
        ("Bids: pass {[?!] Shy # me} pass # so", [PASS, e.Note("Shy # me", "?!"), PASS]),
        (r"{a \} b\nc:\d}", [e.Note("a } b\nc:\\d")]),
        ("-----\n  # Up: 9♥\n\u200b", []),
    ],
)
def test_statement(lines, events):
    assert events_of(lines) == events


def test_a_bid_may_be_written_like_a_card():
    assert (
        events_of("Bids: Ada bids 4 hearts, Ada bids 4♥, Ada bids 4 ♥") == [e.Bid("Ada", "bid", "H", 4)] * 3
    )


@pytest.mark.parametrize("arrow", ["->", "→", "=>", "won by", "WON  BY", "–>", "-->"])
def test_arrows(arrow):
    assert events_of(f"Trick 1: A♥ {arrow} Bo")[-1] == e.TrickWinner("Bo")


@pytest.mark.parametrize(
    "score", ["7-0", "7 – 0", "7:0", "7 : 0", "7\xa0-\xa00", "7—0", "7 -0", "7, 0", "7 to 0"]
)
def test_scores(score):
    assert events_of(f"Score: {score}") == [e.Score(figures(7, 0))]


def test_every_play_bid_and_claim_has_its_own_span():
    lines = "Bids: pass, Mary Ann orders\n  Trick 1: Nora J♦, 10♥\ufe0f {ok} -> Ada\nScore: 1-0"
    assert [tuple(event.span) for event in events_of(lines)] == [
        (3, 7, 3, 11),
        (3, 13, 3, 28),
        (4, 3, 4, 11),
        (4, 12, 4, 19),
        (4, 21, 4, 25),
        (4, 26, 4, 30),
        (4, 31, 4, 37),
        (5, 1, 5, 11),
    ]


@pytest.mark.parametrize(
    ("bids", "cards"),
    [
        ("Up: 9♥\nBids: Ada orders", ("JH", "JD")),
        ("Up: 9♥\nBids: Ada calls clubs", ("JC", "JS")),
        ("Contract: spades", ("JS", "JC")),
        ("Bids: Ada bids 3 clubs, Bo bids 4 hearts", ("JH", "JD")),
        ("Bids: Ada orders", ("J?", "J?")),
        ("Bids: Ada calls clubs, Bo calls hearts", ("J?", "J?")),
        ("Bids: Ada calls no-trump", ("J?", "J?")),
    ],
)
def test_bowers_are_those_of_the_trump_named_later(bids, cards):
    assert events_of(f"Hand Bo: R l\n{bids}")[0] == e.Hand("Bo", cards)


@pytest.mark.parametrize(
    ("listed", "name", "typed"),
    [
        ("O'Neil", "O'Neil", "o’neil"),
        ("Zoe\u0308", "Zoë", "ZOË"),
        ("Zoë", "Zoë", "Zoe\u0308"),
        ("Jean-Luc", "Jean-Luc", "jean‑luc"),
        ("Seat 2", "Seat 2", "seat\xa02"),
        ("Bo Peep", "Bo Peep", "Bo Peep"),
        ("राम", "राम", "राम"),
        ("İpek", "İpek", "ipek"),
        ("J.R.", "J.R.", "j.r."),
        ("Kitty", "Kitty", "kitty"),
        ("Dealer", "Dealer", "dealer"),
        ("“Benny”", "Benny", '"benny"'),
        ('"Lee, Jr. {2}"', "Lee, Jr. {2}", "„Lee, Jr. {2}”"),
    ],
)
def test_names(listed, name, typed):
    events = events_of(
        f"Trick: {typed} ♥10, Bo Joker\nPoints: {typed} 2", f"Players: Ada, Bo, Cy and {listed}\n"
    )
    assert events == [e.Trick(), e.Play(name, "TH"), e.Play("Bo", "joker"), e.Points((e.Figure((name,), 2),))]


def test_a_quoted_name_leaves_the_line_its_punctuation():
    assert events_of("Plays: -> B", 'Players: ": ->", B, C, D\n') == [e.TrickWinner("B")]


def test_a_quoted_name_leaves_the_card_its_spelling():
    assert events_of('Plays: "JD" JD', 'Players: "JD", B, C, D\n') == [e.Play("JD", "JD")]


def test_tags_are_kept_as_written():
    (game,) = read(
        'Game: "Big" #3 {one}: at 7:30 # why\nDATE:14 March\nTag Table No: 3\nTag x: $"a\\nb"\nDeal'
    )
    assert game.tags == {"title": '"Big" #3 {one}: at 7:30', "date": "14 March", "Table No": "3", "x": "a\nb"}
