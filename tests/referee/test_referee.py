"""The referee as a program or a page uses it."""

import copy
import pickle
import subprocess
import sys
from pathlib import Path

import pytest

from euchre_logs import EuchreLogsError, IllegalActionError, Referee, RulesError, check, read, write
from euchre_logs import events as e

PLAYERS = ["Nora", "Ada", "Bo", "Cleo"]
SAMPLES = Path(__file__).parents[2] / "samples"
RECORDS = sorted(path for path in SAMPLES.rglob("*.*") if path.suffix not in (".md", ".toml"))
OPENING = "Dealer: Cleo\nUp: 10H\n"
HANDS = """
Hand Nora: JD AH QH KS 9C
Hand Ada: 9H 10S AC 10D JC
Hand Bo: KH QS AD KD QC
Hand Cleo: JH AS 10C 9D 9S
"""
ORDERED = OPENING + "Bids: Nora orders\nDiscard: ?\n"


def resumed(text, rules=None):
    (game,) = read(text=f"Players: Nora, Ada, Bo, Cleo\n{text}", rules=rules, format="notation")
    return Referee.from_game(game)


def refusal(referee, event, **how):
    before = referee.game
    with pytest.raises(IllegalActionError) as raised:
        referee.push(event, **how)
    assert referee.game == before
    return raised.value.finding.code, str(raised.value)


def cards(actions):
    return {card for action in actions for card in getattr(action, "cards", None) or [action.card]}


def test_a_deal_opens_with_its_dealer_and_its_up_card():
    referee = Referee(PLAYERS, rules="stick-the-dealer")
    assert (referee.turn, referee.legal_actions(), referee.deal) == (None, [], None)
    assert referee.awaited() == [e.Dealer(player) for player in PLAYERS]
    referee.push(e.Dealer("Cleo"))
    referee.push(e.Hand("Nora", ("JD", "AH", "QH", "KS", "9C")))
    assert (referee.turn, len(referee.awaited())) == (None, 19)
    referee.push(e.UpCard("TH"))
    assert (referee.turn, referee.awaited(), referee.score) == ("Nora", [], dict.fromkeys(PLAYERS, 0))
    assert referee.legal_actions() == [
        e.Bid("Nora", "pass"),
        e.Bid("Nora", "order"),
        e.Bid("Nora", "order", alone=True),
    ]


def test_a_lead_opens_its_trick_and_pop_takes_back_both():
    referee = resumed(ORDERED)
    before = referee.game
    referee.push(e.Play(None, "AS"))
    assert referee.game.deals[0].events[-2:] == (e.Trick(1), e.Play("Nora", "AS"))
    assert (referee.pop(), referee.game) == (e.Play(None, "AS"), before)
    with pytest.raises(IndexError, match="no event to take back"):
        Referee(PLAYERS).pop()


@pytest.mark.parametrize(
    ("record", "event", "code", "message"),
    [
        (
            "Dealer: Cleo",
            e.Bid("Nora", "pass"),
            "bid-out-of-turn",
            "Nora passes, but no card is turned up yet.",
        ),
        (OPENING, e.Bid("Bo", "order"), "bid-out-of-turn", "Bo bids, but it is Nora's turn to bid."),
        (
            OPENING,
            e.Bid("Nora", "call", "S"),
            "illegal-bid",
            "Nora names spades in round one, when only the suit of the turned 10♥ may be made.",
        ),
        (
            OPENING,
            e.Hand("Cleo", ("TH", "AS", "KS", "QS", "JS")),
            "duplicate-card",
            "10♥ is dealt twice: it is also the up-card.",
        ),
        (OPENING, e.Dealer("Nora"), "wrong-dealer", "Nora deals, but it is Nora's turn to bid."),
        (
            OPENING + "Bids: Nora orders",
            e.Play("Nora", "AS"),
            "play-out-of-turn",
            "Nora plays A♠, but it is Cleo's turn to discard.",
        ),
        (
            ORDERED + "Trick: AS",
            e.TrickWinner("Nora"),
            "wrong-trick-winner",
            "The trick is given to Nora, but it is Ada's turn to play.",
        ),
        (
            ORDERED + "Trick: AH 9C KH QH\nTrick: AS",
            e.Play("Ada", "JD"),
            "renege",
            "Ada plays 9♣ on a lead of hearts, but could follow: Ada plays J♦ in trick 2. "
            "J♦ is the left bower, so it is a heart.",
        ),
        (
            OPENING + "Bids: " + "pass " * 8,
            e.Dealer("Ada"),
            "wrong-dealer",
            "Ada deals, but after Cleo it is Nora's turn.",
        ),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(record, event, code, message):
    assert refusal(resumed(record), event) == (code, message)


def test_the_error_survives_a_process_pool():
    with pytest.raises(IllegalActionError) as raised:
        Referee(PLAYERS).push(e.Play("Nora", "AS"))
    copy = pickle.loads(pickle.dumps(raised.value))
    assert (copy.finding, str(copy)) == (raised.value.finding, "Nora plays A♠, but nobody has dealt.")


def test_another_spelling_of_a_bid_is_the_same_bid():
    referee = resumed(OPENING)
    referee.push(e.Bid("Nora", "call", "H"))
    assert referee.deal.bids == (e.Bid("Nora", "order"),)


def test_a_hidden_hand_is_offered_every_card_still_possible():
    referee = resumed(ORDERED + "Trick: AH 9C KH QH\nTrick: AS")
    assert cards(referee.legal_actions()) == {
        *("9S", "TS", "JS", "QS", "KS"),
        *("9D", "TD", "QD", "KD", "AD"),
        *("TC", "JC", "QC", "KC", "AC"),
    }


def test_an_unseen_card_leaves_the_winner_to_be_told():
    referee = resumed(ORDERED + "Trick: AS 9S KS")
    referee.push(e.Play("Cleo", "??"))
    assert (referee.turn, referee.awaited()) == (None, [e.TrickWinner("Nora"), e.TrickWinner("Cleo")])
    assert refusal(referee, e.TrickWinner("Bo"))[0] == "wrong-trick-winner"
    assert e.Play("Cleo", "AD") in referee.legal_actions("Cleo")
    referee.push(e.TrickWinner("Cleo"))
    assert referee.turn == "Cleo"


def test_an_unseen_card_that_cannot_win_holds_nothing_up():
    assert resumed(ORDERED + "Trick: JH ? ? ?").turn == "Nora"


def test_an_order_over_an_unseen_card_names_its_suit():
    referee = resumed("Dealer: Cleo\nUp: ?")
    assert {bid.trump for bid in referee.legal_actions() if bid.action == "order"} == set("SHDC")
    referee.push(e.Bid("Nora", "order", "D"))
    assert (referee.deal.trump, referee.turn) == ("D", "Cleo")


def test_a_forced_renege_is_flagged_once_and_the_game_goes_on():
    referee = resumed(OPENING + HANDS + "Bids: Nora orders\nDiscard: 9S\nTrick: AH")
    assert referee.legal_actions() == [e.Play("Ada", "9H")]
    finding = referee.push(e.Play("Ada", "AC"), force=True)
    assert (finding.code, finding.deal, finding.trick, finding.player) == ("renege", 1, 1, "Ada")
    while referee.turn:
        assert referee.push(referee.legal_actions()[0]) is None
    result = check(referee.game)
    assert ([each.code for each in result.findings], result.plays_missing) == (["renege"], 0)
    assert (referee.score, referee.awaited()) == (result.score, [e.Dealer("Nora")])


def test_after_a_forced_card_out_of_turn_the_skipped_player_is_due():
    referee = resumed(ORDERED + "Trick: AS")
    assert referee.push(e.Play("Bo", "9S"), force=True).code == "play-out-of-turn"
    assert referee.turn == "Ada"


def test_a_penalty_ends_the_deal():
    referee = resumed(ORDERED + "Trick: AH 9C")
    referee.push(e.Penalty(("Nora", "Bo"), 2, "renege"))
    assert (referee.turn, referee.score["Bo"], referee.awaited()) == (None, 2, [e.Dealer("Nora")])


@pytest.mark.parametrize("event", [e.Play("Zed", "AS"), e.Dealer("Zed"), e.UpCard("9S"), e.Trick(3)])
def test_what_no_record_could_hold_cannot_be_forced(event):
    assert refusal(resumed(ORDERED), event, force=True)[0] == "syntax"


def test_a_starting_score_counts_and_nothing_follows_the_end():
    referee = Referee(PLAYERS)
    referee.push(e.Score([e.Figure(["Nora"], 9), e.Figure(["Ada"], 3)]))
    referee.push(e.Dealer("Cleo"))
    referee.push(e.UpCard("TH"))
    assert (referee.score["Bo"], referee.is_over) == (9, False)
    referee.push(e.Penalty(("Nora",), 2))
    assert (referee.score["Bo"], referee.is_over, referee.awaited()) == (11, True, [])
    assert refusal(referee, e.Dealer("Nora"))[0] == "play-after-game"


def test_the_partner_and_then_the_defenders_are_asked_about_playing_alone():
    referee = resumed(OPENING + "Bids: Nora orders", "british")
    assert referee.legal_actions() == [e.Bid("Bo", "pass"), e.Bid("Bo", "take-over")]
    referee.push(e.Bid("Bo", "pass"))
    assert referee.legal_actions() == [e.Bid("Ada", "pass"), e.Bid("Ada", "defend-alone")]
    referee.push(e.Bid("Cleo", "defend-alone"))
    assert (referee.turn, referee.legal_actions()[0].type) == ("Cleo", "discard")


def test_passes_that_decline_to_play_alone_do_not_stand_in_the_way_of_egn():
    referee = resumed(OPENING + "Bids: Nora orders alone", "defend-alone")
    referee.push(e.Bid("Ada", "pass"))
    referee.push(e.Bid("Cleo", "pass"))
    (game,) = read(text=write(referee.game, "egn"))
    assert check(game).deals[0].bids == (e.Bid("Nora", "order", alone=True),)


def test_partners_best_goes_to_the_loner_who_gives_up_a_card():
    referee = resumed(OPENING + HANDS + "Bids: Nora orders alone\nDiscard: 9S", "partners-best")
    assert (referee.turn, cards(referee.legal_actions())) == ("Bo", {"KH", "QS", "AD", "KD", "QC"})
    referee.push(e.Exchange("Bo", "Nora", ["KH"]))
    assert (referee.turn, cards(referee.legal_actions())) == ("Nora", {"JD", "AH", "QH", "KS", "9C", "KH"})
    referee.push(e.Exchange("Nora", "Bo", ["9C"]))
    assert cards(referee.legal_actions()) == {"JD", "AH", "QH", "KS", "KH"}


def test_anybody_may_go_under_before_the_bidding():
    referee = resumed(OPENING + HANDS, "go-under, farmers-hand")
    assert referee.legal_actions("Bo") == []
    assert referee.legal_actions("Cleo") == [e.Exchange("Cleo", None, ("9D", "9S", "TC"))]
    referee.push(e.Exchange("Cleo", None, ("TC", "9D", "9S")))
    assert (referee.turn, cards(referee.legal_actions())) == ("Cleo", {"JS", "QD", "KC"})
    referee.push(e.Exchange(None, "Cleo", ("JS", "QD", "KC")))
    assert referee.turn == "Nora"


def test_what_went_under_is_not_taken_back():
    referee = resumed(OPENING + "Exchange: Bo gives 9D 9S 10C to kitty", "go-under")
    assert len(referee.legal_actions()) == 20
    assert refusal(referee, e.Exchange(None, "Bo", ["9D"])) == (
        "illegal-exchange",
        "The kitty gives 9♦ to Bo, but what went under stays there.",
    )


def test_a_farmers_hand_gives_the_same_dealer_a_new_deal():
    referee = resumed(OPENING, "farmers-hand")
    referee.push(e.FarmersHand("Bo"))
    assert referee.awaited() == [e.Dealer("Cleo")]


def test_the_last_bidder_left_names_trump_unless_another_comes_in_again():
    referee = resumed("Dealer: Cleo\nBids: pass, Ada bids 3, pass, pass", "pepper")
    assert (referee.turn, {bid.action for bid in referee.legal_actions()}) == ("Ada", {"call"})
    assert e.Bid("Nora", "bid", tricks=4) in referee.legal_actions("Nora")
    referee.push(e.Bid("Ada", "call", "S"))
    assert (referee.legal_actions()[0].type, referee.legal_actions("Nora")) == ("play", [])


@pytest.mark.parametrize(
    ("record", "rules", "turn", "kind"),
    [
        (OPENING + "Bids: Bo calls clubs", None, "Nora", "play"),
        (OPENING + "Bids: Bo orders\nTrick: AS 9S", None, "Bo", "play"),
        (OPENING + "Bids: pass, pass", None, "Bo", "bid"),
        ("Dealer: Cleo\nContract: clubs by Ada", None, "Nora", "play"),
        ("Dealer: Cleo\nBids: Bo bids 4 hearts", "bid", "Bo", "play"),
    ],
)
def test_a_record_that_leaves_things_out_is_resumed_where_it_stops(record, rules, turn, kind):
    referee = resumed(record, rules)
    assert (referee.turn, referee.legal_actions()[0].type) == (turn, kind)


@pytest.mark.parametrize("sample", RECORDS, ids=lambda path: path.name)
def test_each_sample_is_resumed_with_its_score_and_can_be_taken_back(sample):
    game = next(read(sample))
    referee = Referee.from_game(game)
    assert write(referee.game) == write(game)
    assert referee.turn or referee.score == check(game).score
    for _ in range(min(40, sum(len(deal.events) for deal in game.deals))):
        referee.pop()
        assert referee.turn or referee.awaited() or referee.is_over


def test_passes_after_the_call_do_not_make_the_caller_a_stuck_dealer():
    record = OPENING + HANDS + "Bids: " + "pass " * 5 + "pass, Bo calls spades, Cleo passes, Ada passes"
    rules = "must-hold-trump, stick-the-dealer, defend-alone=any"
    game = resumed(record.replace("KH QS", "KH KC"), rules).game
    assert [(each.code, each.player) for each in check(game).findings] == [("illegal-bid", "Bo")]


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: Referee("Nora"), TypeError, "players must be a list or tuple"),
        (lambda: Referee(PLAYERS, 7), TypeError, "rules must be a str"),
        (lambda: Referee(PLAYERS, "cutthroat"), RulesError, "the rules are for 3 players, not 4"),
        (lambda: Referee(["A", "B", "A", "C"]), EuchreLogsError, "a different name each"),
        (lambda: Referee(PLAYERS).push("JH"), TypeError, "event must be an event"),
        (lambda: Referee(PLAYERS).legal_actions("Zed"), EuchreLogsError, "Zed is not one of the players"),
        (lambda: Referee.from_game("a.euchre"), TypeError, "game must be one Game"),
    ],
)
def test_bad_arguments_are_named(call, error, message):
    with pytest.raises(error, match=message):
        call()


def test_it_loads_nothing_that_a_browser_lacks():
    script = (
        "import sys, euchre_logs as logs; logs.Referee('N E S W'.split()).push(logs.events.Dealer('N'));"
        "print(*{'numba', 'numpy', 'multiprocessing', 'typer', 'rich.console'} & set(sys.modules))"
    )
    assert (
        subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout.split() == []
    )


@pytest.mark.parametrize("copied", [copy.copy, copy.deepcopy, lambda each: pickle.loads(pickle.dumps(each))])
def test_a_copy_goes_on_by_itself(copied):
    referee = Referee(["Nora", "Ada", "Bo", "Cleo"], rules="stick-the-dealer")
    for event in (e.Dealer("Cleo"), e.UpCard("TH"), e.Bid("Nora", "order"), e.Discard("??")):
        referee.push(event)
    twin = copied(referee)
    assert (twin.game, twin.legal_actions()) == (referee.game, referee.legal_actions())
    twin.push(e.Play("Nora", "AH"))
    assert (twin.turn, referee.turn) == ("Ada", "Nora")
    assert [twin.pop(), twin.pop()] == [e.Play("Nora", "AH"), e.Discard("??")]
