"""What the reader is not sure of is reported as unread, and accuses nobody."""

import pytest

import euchre_logs
from euchre_logs.model import events as e
from euchre_logs.model.records import Deal, Game, Guess
from euchre_logs.model.span import Span
from euchre_logs.replay.game import check_game
from euchre_logs.replay.guesses import withdraw_guesses
from tests.prose.reading import deals, found
from tests.reading.test_nothing_is_lost import TOLD

OPENING = "Clockwise: Ada, Bo, Cleo, Dan. Dan deals and turns up the ten of hearts. Ada orders it up.\n"
TRICK = "Ada leads the ace of spades, Bo plays the nine, Cleo the queen and Dan the king.\n"


def test_a_play_that_fits_no_trick_is_unread_with_a_hint():
    (finding,) = euchre_logs.validate(text=f"{TOLD}Bo plays the nine of clubs.").findings
    assert (finding.code, finding.span) == ("unread", Span(8, 1, 8, 27))
    assert "Ada plays the ten of hearts" in finding.help


def test_a_suit_that_is_only_inferred_makes_no_duplicate():
    sure = (
        "Ada leads the ten of spades, Bo plays the jack, Cleo throws the nine of clubs and Dan plays the king"
    )
    assert found(f"{OPENING}{TRICK}{sure} of spades.") == [("duplicate-card", "the king of spades")]
    assert found(f"{OPENING}{TRICK}{sure}.") == [("unread", "Dan plays the king")]


def test_cards_out_of_order_are_not_put_right():
    play = (
        "Ada leads the ace of spades, Cleo sighs and plays the queen, Dan somewhat oddly "
        "plays the king, and Bo plays the nine."
    )
    assert [code for code, _ in found(OPENING + play)] == ["unread"]


def test_play_without_a_trump_is_unread():
    text = "Clockwise: Ada, Bo, Cleo, Dan. Dan deals and turns up the ten of hearts. Ada passes. Bo flumps.\n"
    assert found(text + TRICK) == [("unread", "Bo flumps")]


def test_a_labelled_claim_that_is_not_understood_is_unread():
    assert [code for code, _ in found(f"{OPENING}{TRICK}Winner: Bo & Dan")] == ["unread"]


def test_advice_on_who_is_winning_gives_the_trick_to_nobody():
    assert found(f"{OPENING}{TRICK}Never trump when Bo is winning.") == []


def test_a_rank_with_a_leading_zero_is_no_crash():
    assert (
        euchre_logs.validate(text=f"{OPENING}Ada leads the ace of spades. Bo ruffs with the 09♥.").problem
        is None
    )


def test_rules_without_a_deal_are_told_so():
    rules = "The dealer gives each player five cards and turns one up. The jack of trump is the right bower."
    assert euchre_logs.validate(text=rules).problem == (
        "it tells no deal of Euchre: read as English prose, nobody in it deals, bids or plays a card"
    )


@pytest.mark.parametrize(
    ("conditions", "codes"),
    [
        ({}, ["unread"]),
        ({"codes": frozenset({"wrong-trick-winner"})}, ["unread"]),
        ({"codes": frozenset({"renege"})}, ["wrong-trick-winner"]),
        ({"places": frozenset({Span(5, 1, 5, 9)})}, ["unread"]),
        ({"places": frozenset({Span(9, 1, 9, 9)})}, ["wrong-trick-winner"]),
        ({"errors": 2}, ["wrong-trick-winner"]),
    ],
)
def test_a_guess_is_taken_back_only_where_an_error_rests_on_it(conditions, codes):
    players = ("Ada", "Bo", "Cleo", "Dan")
    claim = e.TrickWinner("Bo", span=Span(5, 1, 5, 9))
    plays = map(e.Play, players, ("AS", "9S", "QS", "KS"))
    events = (e.Dealer("Dan"), e.Contract("H", "Ada", False), e.Trick(1), *plays, claim)
    guess = Guess(claim, (e.Unread("", "who wins is not clear"),), **conditions)
    result = check_game(withdraw_guesses(Game(players, (Deal(events, guesses=(guess,)),))), repairs=False)
    assert [finding.code for finding in result.findings] == codes
    assert (claim in result.game.deals[0].events) == (codes != ["unread"])


@pytest.mark.parametrize(("is_lost", "codes"), [(False, ["false-remark"]), (True, ["unread", "unread"])])
def test_a_guess_may_wait_for_the_reading_to_break_down(is_lost, codes):
    remark, following = e.Remark("left-bower", card="JS"), e.Trick(1)
    lost = [e.Unread("", "lost", "deal")] * is_lost
    guess = Guess(remark, (e.Unread("", "not clear"),), if_lost_at=following)
    deal = Deal((e.Contract("H"), remark, *lost, following), guesses=(guess,))
    game = withdraw_guesses(Game(("A", "B", "C", "D"), (deal,)))
    assert [each.code for each in check_game(game).findings] == codes


def test_a_trick_that_is_awarded_to_a_team_is_checked():
    assert found(f"{OPENING}{TRICK}Trick to Team Oak / Ada\n") == []
    assert [code for code, _ in found(f"{OPENING}{TRICK}Trick to Team Elm / Bo\n")] == ["wrong-trick-winner"]


def test_numbered_sections_are_not_numbered_tricks():
    lesson = f"1. The table\n\n{OPENING}\n2. Think first\n\nCount your trumps.\n\n3. Take charge\n\n{TRICK}"
    (deal,) = deals(lesson)
    assert [trick.number for trick in deal.tricks if trick.winner] == [1]


def test_a_card_that_is_nearly_played_fills_no_gap():
    play = "Ada led the ace of spades. Bo played the nine, and Cleo the ten. "
    (deal,) = deals(f"{OPENING}{play}Dan nearly played the jack of clubs.")
    assert [each.card for each in deal.tricks[0].plays] == ["AS", "9S", "TS", "??"]
    (deal,) = deals(f"{OPENING}{play}Dan played the king of spades instead.")
    assert [each.card for each in deal.tricks[0].plays] == ["AS", "9S", "TS", "KS"]
