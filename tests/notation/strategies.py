"""Any game that the model can hold, however senseless, with any text in its names and notes."""

from typing import get_args

from hypothesis import strategies as st

from euchre_logs.model import events as e
from euchre_logs.model.cards import JOKER, RANKS, SUITS, Trump
from euchre_logs.model.records import Deal, Game

_AWKWARD = (
    *(
        "Bo",
        "bo",
        "Bo 2",
        "Bo Peep",
        "2",
        "-",
        "JD",
        "R",
        "kitty",
        "pass",
        "and",
        "alone",
        "points",
        "A",
        "♥",
    ),
    *(
        "#",
        " # ",
        "{",
        "}",
        '"',
        "“",
        "\\",
        "\\n",
        "\\u0041",
        "$",
        ":",
        ",",
        "|",
        "->",
        "[!]",
        ".",
        "?",
        "title",
    ),
    *(" ", "\n", "\r", "\xa0", "\x1b[31m", "e\u0308", "é", "\u2028", "\ufeff", "’", "'", "=1+1", "😀"),
)
texts = st.lists(st.sampled_from(_AWKWARD) | st.text(max_size=3), max_size=4).map("".join)
cards = st.sampled_from([JOKER, *(rank + suit for rank in RANKS + "?" for suit in (*SUITS, "?"))])


def _maybe(strategy):
    return st.none() | strategy


def _tuples(strategy, most=4):
    return st.lists(strategy, max_size=most).map(tuple)


def _one_of(literal):
    return st.sampled_from(get_args(literal))


_counts, _points, _flags = _maybe(st.integers(0, 12)), st.integers(-30, 30), _maybe(st.booleans())
_notes = st.builds(e.Note, texts, _maybe(_one_of(e.Mark)))
_unread = st.builds(e.Unread, texts, texts, _one_of(e.UnreadTopic), st.booleans(), texts)
_trumps = _maybe(_one_of(Trump))
_calls = st.sampled_from([action for action in get_args(e.BidAction) if action != "pass"])


def _events(players):
    """Those of a game, and those of a deal."""
    player = st.sampled_from(players)
    anyone, side = _maybe(player), _tuples(player, 3)
    figures = _tuples(st.builds(e.Figure, side, _points), 3)
    of_a_line = st.one_of(
        st.builds(e.Bid, anyone, st.just("pass")),
        st.builds(e.Bid, anyone, _calls, _trumps, _counts, st.booleans()),
        st.builds(e.Discard, cards),
        st.builds(e.Exchange, anyone, anyone, _tuples(cards)),
        st.builds(e.Trick, _counts),
        st.builds(e.Play, anyone, cards),
        _notes,
    )
    of_a_game = st.one_of(st.builds(e.Score, figures), st.builds(e.GameWinner, side), _notes, _unread)
    suit = _maybe(st.sampled_from(SUITS))
    return of_a_game, st.one_of(
        of_a_game,
        of_a_line,
        *(st.builds(cls, player) for cls in (e.Dealer, e.FarmersHand)),
        *(st.builds(cls, player, _tuples(cards)) for cls in (e.Hand, e.Holding)),
        *(st.builds(cls, figures) for cls in (e.TrickCount, e.Points)),
        st.builds(e.UpCard, cards),
        st.builds(e.Kitty, _tuples(cards)),
        st.builds(e.Penalty, side, _points, texts),
        st.builds(e.Misdeal),
        st.builds(e.TrickWinner, player, st.booleans()),
        st.builds(e.Outcome, side, _flags, _flags),
        st.builds(e.Contract, _trumps, anyone, _flags),
        st.builds(e.Remark, _one_of(e.RemarkKind), anyone, suit, _maybe(cards), _counts),
        st.builds(e.WhatIf, _counts, _tuples(of_a_line)),
    )


@st.composite
def games(draw):
    players = tuple(draw(st.lists(texts, min_size=4, max_size=4, unique=True)))
    of_a_game, of_a_deal = _events(players)
    deals = draw(st.lists(_tuples(of_a_deal, 12).map(Deal), min_size=1, max_size=2))
    tags = draw(st.dictionaries(texts, texts, max_size=2))
    return Game(players, tuple(deals), {}, tags, draw(_tuples(of_a_game, 2)))
