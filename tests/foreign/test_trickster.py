import pytest

from euchre_logs.model import events as e
from euchre_logs.model.errors import UnreadableError
from euchre_logs.replay.game import check_game
from tests.support.foreign import as_trickster, changed, check, findings, of_type, play_of, read, sample
from tests.support.generate import generate_game

RECORD = sample("trickster-going-under.ptn")
BID_OPTIONS = (
    '{"variation":1,"bidType":1,"deckSize":20,"withKitty":true,"minBid":2,'
    '"allowLowNotrump":true,"makerLeadsFirst":true,"goUnder":true,"gameOverScore":32}'
)
BID_EUCHRE = f"""% PTN ---
[GameCode "Euchre"]
[GameOptionsJson "{BID_OPTIONS}"]
[GameScores "N:-3 4 -3 4"]
[Dealer "W"]
[Deal "N:AK.A.A. T.T.T.K Q.KQ.K. J.J.J.J"]
[Undealt "DQCACQCT"]
[Declarer "E"]
[Contract "3NT↓"]
[Auction "N"]
2♠️ 3NT↓ Pass Pass
[CardsAdded "E:DQCACQCT"]
[CardsRemoved "E:DQCACQCK"]
[Play "E"]
ST SQ SJ SK
HT HQ HJ HA
"""


def test_the_sample_is_valid_and_its_columns_are_seats():
    (result,) = check(RECORD)
    assert (result.verdict, result.findings) == ("valid", [])
    assert [trick.players[0] for trick in result.deals[0].tricks] == ["Vera", "Vera", "Theo", "Milo", "Milo"]
    assert result.score == {"Vera": 3, "Milo": 5, "Saga": 3, "Theo": 5}
    assert result.game.rules == {"stick-the-dealer": True, "go-under": True}
    assert of_type(result.game.deals[0], "discard") == [e.Discard("QC")]


@pytest.mark.parametrize(
    ("rules", "options"),
    [
        ("standard", {}),
        (
            "stick-the-dealer, notrump, alone-must-march",
            {"stickTheDealer": True, "allowNotrump": True, "aloneTake5": True},
        ),
        ("joker-suit=spades, no-loners", {"withJoker": True, "noAlone": True, "callForBest": True}),
    ],
)
def test_generated_deals_replay_the_same(rules, options):
    games = [generate_game(seed, rules, deals=1) for seed in range(25)]
    results = check("".join(as_trickster(game, options) for game in games))
    assert [play_of(result) for result in results] == [play_of(check_game(game)) for game in games]
    assert {result.verdict for result in results} == {"valid"}


def test_bid_euchre_takes_its_numbers_from_the_options():
    (result,) = check(BID_EUCHRE)
    (deal,) = result.deals
    assert (result.findings, result.verdict) == ([], "incomplete")
    assert (deal.maker, deal.trump, deal.tricks_bid, deal.score_before["North"]) == ("East", "NT-low", 3, -3)
    assert [trick.winner for trick in deal.tricks] == ["East", "East"]


def test_alone_may_stand_apart_from_its_suit():
    assert read(changed(RECORD, "Pass ♥", "Pass ♥ alone")) == read(changed(RECORD, "Pass ♥", "Pass ♥alone"))


def test_older_records_escape_no_quote_and_lack_a_bracket():
    assert read(changed(RECORD.replace('\\"', '"'), '2026.03.14"]', '2026.03.14"')) == read(RECORD)


def test_an_unfinished_trick_starts_at_the_winner_and_the_score_is_that_before_the_deal():
    (result,) = check(RECORD[: RECORD.index("CJ HJ")] + "CJ - - HQ\n")
    assert (result.findings, result.deals[0].tricks[2].players) == ([], ["Theo", "Vera"])
    assert result.deals[0].score_before["Milo"] == 5


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("DQ DA DT DK\nSK HA SQ HK", "SK DA DT DK\nDQ HA SQ HK", [("renege", 26, "SK")]),
        ('[Declarer "E"]', '[Declarer "N"]', [("false-remark", 14, "N")]),
        ('[Contract "♥"]', '[Contract "♥ alone"]', [("false-remark", 15, "♥ alone")]),
        ("CJ HJ DJ HQ", "CJ HJ DJ QH", [("syntax", 25, "QH"), ("unread", 26, "DQ DA DT DK")]),
        ("CJ HJ DJ HQ", "CJ H9 DJ HQ", [("card-not-held", 25, "H9"), ("unread", 26, "DQ DA DT DK")]),
        ("CJ HJ DJ HQ", "CJ HJ DJ", [("syntax", 25, "CJ HJ DJ")]),
        ("Pass ♥", "Pass ♥!", [("unread", 17, "♥!")]),
        (
            "noWatching",
            "noBowers",
            [("unread", 5, RECORD.split("\n")[4][18:-2].replace("Watching", "Bowers"))],
        ),
        ('"S:3 5 3 5"', '"S:3 5"', [("syntax", 6, "S:3 5")]),
        ('[Dealer "W"]', '[Dealer "Theo"]', [("syntax", 11, "Theo")]),
        ('[Play "N"]', "[Play N]", [("syntax", 22, "[Play N]")]),
        ('"N:DQCTCJ"', '"N:DQ,CT"', [("syntax", 18, "N:DQ,CT")]),
        ('go under"]', 'go under" now]', [("syntax", 2, changed(RECORD.split("\n")[1], '"]', '" now]'))]),
        ('[CardsAdded "N', '[CardsAded "N', [("unread", 18, "N:DQCTCJ")]),
        ('[CardsAdded "N', '[Drawn "N', [("unread", 18, "N:DQCTCJ")]),
        ("SQ HK\n", "SQ HK\n\nWhy the king?\n", [("unread", 29, "Why the king?")]),
        ("T.JA.A.K", "-", []),
    ],
)
def test_one_slip_is_found_at_its_place(old, new, expected):
    assert findings(changed(RECORD, old, new)) == expected


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"Euchre"', '"Spades"', "the record at line 1 is a game of Spades"),
        ('[GameCode "Euchre"]\n', "", "has no GameCode, so it is taken for Bridge"),
        (" Q9..JT.A", "", "the deal at line 12 has 3 hands"),
    ],
)
def test_other_games_are_refused_by_name(old, new, message):
    with pytest.raises(UnreadableError, match=message):
        read(changed(RECORD, old, new))


def test_the_card_that_the_dealer_takes_is_the_up_card_where_none_is_listed():
    (result,) = check("\n".join(line for line in RECORD.split("\n") if not line.startswith("[Undealt")))
    assert (result.verdict, result.deals[0].up_card) == ("valid", "TH")


def auction(options, bids, play=""):
    """A record of Bid Euchre that West deals."""
    return f"""% PTN ---
[GameCode "Euchre"]
[GameOptionsJson "{{"variation":1,{options}}}"]
[Dealer "W"]
[Auction "N"]
{bids}
{play}"""


@pytest.mark.parametrize(
    "bids", ["3 4 Pass Pass\n- 4♦", "3 Alone Pass Pass\n- ♦Alone", "3 Call2 Pass Pass\n- ♦Call2"]
)
def test_the_high_bidder_names_trump_by_repeating_the_bid(bids):
    (result,) = check(auction('"offerAloneCall2":true', bids))
    assert (result.findings, result.deals[0].maker, result.deals[0].trump) == ([], "East", "D")


def test_a_bid_raised_while_trump_is_named_is_illegal():
    assert ("bid-out-of-turn", 7, "5♦") in findings(auction('"minBid":3', "3 4 Pass Pass\n- 5♦"))


@pytest.mark.parametrize(
    ("bids", "found"),
    [
        ("♣Call1 Pass Pass Pass", []),
        ("♣Call2 ♦Call1 Pass Pass", [("unread", 6, "♣Call2")]),
        ("♣Call1 ♦Call2 Pass Pass", [("illegal-bid", 6, "♦Call2")]),
    ],
)
def test_call_for_best_offers_a_shoot_that_outranks_calling_two(bids, found):
    assert findings(auction('"bidType":1,"callForBest":true,"offerAloneCall2":true', bids)) == found


@pytest.mark.parametrize(("option", "leader", "other"), [("false", "N", "E"), ("true", "E", "N")])
def test_the_dealers_left_leads_unless_the_maker_leads_first(option, leader, other):
    text = auction(f'"bidType":1,"MakerLeadsFirst":{option}', "Pass 3♠ Pass Pass", '[Play "?"]\nHA HK HQ H9')
    assert findings(text.replace("?", leader)) == []
    assert findings(text.replace("?", other)) == [("wrong-leader", 8, "HA")]
