import random

import pytest

from euchre_logs.model.events import Bid, Dealer, UpCard
from euchre_logs.model.records import Deal, Game
from euchre_logs.replay.game import check_game
from euchre_logs.rules.bidding import Auction, Calling
from euchre_logs.rules.stated import build_ruleset, parse_rules

PLAYERS = ("Ada", "Bo", "Cleo", "Dan")
DEALER = 3


def start(stated, up_card, passes=0):
    rules = build_ruleset(parse_rules(stated))
    state = Auction(rules, DEALER) if rules.auction else Calling(rules, DEALER, up_card, DEALER)
    for _ in range(passes):
        state = state.after(state.due[0], Bid(None, "pass"))
    return state


def options(state):
    seat = state.due[0]
    said = (
        f"{bid.action} {bid.tricks or ''}{bid.trump or ''}".strip() + " alone" * bid.alone
        for bid in state.legal_bids(seat, PLAYERS[seat])
    )
    return f"{PLAYERS[seat]}: {', '.join(said)}"


@pytest.mark.parametrize(
    ("rules", "up_card", "passes", "expected"),
    [
        ("standard", "9S", 0, "Ada: pass, order, order alone"),
        ("canadian-loner", "9S", 1, "Bo: pass, order alone"),
        ("loners=false", "9S", 4, "Ada: pass, call H, call D, call C"),
        ("loners=false, stick-the-dealer, notrump", "9S", 7, "Dan: call H, call D, call C, call NT"),
        ("loners=false, joker", "joker", 0, "Dan: call S, call H, call D, call C"),
        ("auction=open, trump-after-auction, min-bid=5", None, 1, "Bo: pass, bid 5, bid 6"),
        ("auction=one-round, trump-after-auction, min-bid=6, stick-the-dealer", None, 3, "Dan: bid 6"),
    ],
)
def test_the_bidding_so_far_tells_who_may_say_what(rules, up_card, passes, expected):
    assert options(start(rules, up_card, passes)) == expected


def test_the_high_bidder_names_trump_once_the_auction_is_over():
    state = start("auction=one-round, trump-after-auction", None, 3).after(3, Bid("Dan", "bid", tricks=2))
    assert options(state) == "Dan: call S, call H, call D, call C"
    assert state.legal_bids(0, "Ada") == []
    assert state.after(3, Bid("Dan", "call", "H")).due == ()


@pytest.mark.parametrize(
    ("rules", "up_card"),
    [
        ("standard", "9S"),
        ("stick-the-dealer, canadian-loner, notrump", "JH"),
        ("joker", "joker"),
        ("auction=one-round, stick-the-dealer, shoot=12, lone-bid=24", None),
        ("auction=open, trump-after-auction, big-pepper=14", None),
    ],
)
def test_any_run_of_legal_bids_ends_and_is_replayed_without_a_finding(rules, up_card):
    rng = random.Random(0)
    for _ in range(60):
        state, events = start(rules, up_card), [Dealer("Dan"), *([UpCard(up_card)] if up_card else [])]
        while state.due:
            seat = rng.choice(state.due)
            bids = state.legal_bids(seat, PLAYERS[seat])
            events.append(bids[0] if rng.random() < 0.75 else rng.choice(bids))
            state = state.after(seat, events[-1])
        (deal,) = check_game(Game(PLAYERS, (Deal(tuple(events)),), parse_rules(rules))).deals
        assert deal.findings == [], events
        assert deal.ending == "passed" or (deal.trump and deal.maker)
