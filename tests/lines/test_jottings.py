import pytest

import euchre_logs
from tests.support.jotted import findings, reading, results, the_deal, tricks

PLAYERS = "Nora, Ada, Bo, Cleo\n"
HEAD = PLAYERS + "Cleo deals, 10h up\nNora orders\n"
FIRST_TRICKS = "".join(tricks().splitlines(keepends=True)[:3])


def in_words(pattern, ranks, suits):
    rank, suit = (
        dict(zip("9TJQKA", ranks.split(), strict=True)),
        dict(zip("SHDC", suits.split(), strict=True)),
    )
    return lambda code: pattern.format(rank=rank[code[0]], suit=suit[code[1]])


ENGLISH = in_words("{rank} of {suit}", "nine ten jack queen king ace", "spades hearts diamonds clubs")
SWEDISH = in_words("{suit} {rank}", "9 10 knekt dam kung ess", "spader hjärter ruter klöver")
FINNISH = in_words("{suit} {rank}", "9 10 jätkä rouva kuningas ässä", "pata hertta ruutu risti")
MANNERS = {
    "T1": HEAD + tricks(),
    "numbered": HEAD + tricks("{n}. {plays}"),
    "initials": HEAD + tricks(play="{initial} {card}", card=str.capitalize),
    "bare rows": HEAD + tricks("{plays}", "{card}", " "),
    "cards run together": HEAD + tricks("{plays}", "{card}", "", str.capitalize),
    "dashes": PLAYERS + "Dealer - Cleo\nUp - 10h\nNora orders\n" + tricks("Trick {n} - {plays}"),
    "equals signs": PLAYERS + "Dealer = Cleo\nUp = 10h\nNora orders\n" + tricks("Trick {n} = {plays}"),
    "stars": HEAD + tricks(play="{name} {card}{star}"),
    "maker in brackets": PLAYERS + "Dealer: Cleo\nTrump: hearts (Nora)\n" + tricks(),
    "cards in words": HEAD + tricks(card=ENGLISH),
    "right and left": HEAD + tricks().replace("JH", "right").replace("JD", "left"),
    "Swedish": "Spelare: "
    + PLAYERS
    + "Cleo ger\nTrumf: hjärter (Nora)\n"
    + tricks("{n}. {plays}", card=SWEDISH),
    "Finnish": "Pelaajat: "
    + PLAYERS
    + "Cleo jakaa\nValtti: hertta (Nora)\n"
    + tricks("{n}. {plays}", card=FINNISH),
}


@pytest.mark.parametrize("manner", MANNERS)
def test_a_deal_is_read_the_same_in_every_manner(manner):
    assert reading(MANNERS[manner]) == [the_deal()]
    assert findings(MANNERS[manner]) == ("valid", [])


@pytest.mark.parametrize(
    ("bidding", "maker"),
    [
        ("10h up\np p o", "Bo"),
        ("10h up\nNora passes, Ada orders", "Ada"),
        ("9s up\nall pass\nNora calls hearts", "Nora"),
        ("Jc up\nall pass\nNora passes\nAda calls hearts", "Ada"),
    ],
)
def test_the_bidding_names_the_maker(bidding, maker):
    text = f"{PLAYERS}Cleo deals\n{bidding}\n{tricks()}"
    assert reading(text) == [("Cleo", "H", maker, the_deal()[3])]
    assert findings(text) == ("valid", [])


@pytest.mark.parametrize(("up", "trump"), [("9s", "C"), ("9c", "S"), ("9h", "D"), ("9d", "H")])
def test_next_is_the_other_suit_of_the_colour(up, trump):
    text = f"{PLAYERS}Cleo deals, {up} up\nall pass\nNora calls next\nT1: Nora AS, Ada TS, Bo QS, Cleo KS\n"
    assert [deal[:3] for deal in reading(text)] == [("Cleo", trump, "Nora")]


@pytest.mark.parametrize(
    ("body", "finding"),
    [
        (tricks().replace("Bo QH", "Bo 9S").replace("Bo KD", "Bo KH"), ("renege", 4, 25)),
        (tricks().replace("Bo QS", "Bo QS*").replace("Nora JH", "Nora JH*"), ("wrong-trick-winner", 5, 25)),
        (tricks("{n}. {plays} - {winner}").replace("JD - Ada", "JD - Nora"), ("wrong-trick-winner", 8, 38)),
        (tricks() + "Nora & Bo 2 points\n", ("wrong-points", 9, 1)),
    ],
)
def test_a_slip_is_found_where_it_stands(body, finding):
    assert findings(HEAD + body) == ("invalid", [finding])


def test_us_and_them_are_the_sides():
    text = "us: Nora & Bo\nthem: Ada & Cleo\nCleo deals, 10h up\nNora orders\n" + tricks() + "us 1 them 0\n"
    assert findings(text) == ("valid", [])
    assert findings(text.replace("us 1 them 0", "us 0 them 2")) == ("invalid", [("wrong-score", 10, 1)])


def test_a_laydown_ends_the_deal():
    text = HEAD + FIRST_TRICKS + "Bo lays down the rest\nNora & Bo 1 point\n"
    assert reading(text) == [("Cleo", "H", "Nora", the_deal()[3][:3])]
    assert findings(text) == ("incomplete", [])


PAD = """\
us: Nora & Bo
them: Ada & Cleo
1. Cleo deals, Nora calls hearts, 3 tricks, us 1 them 0
2. Nora deals, Ada calls clubs, 5 tricks, us 1 them 2
3. Ada deals, Cleo calls spades, euchred, us 3 them 2
"""


def test_a_line_a_deal_needs_no_cards():
    assert reading(PAD) == [("Cleo", "H", "Nora", []), ("Nora", "C", "Ada", []), ("Ada", "S", "Cleo", [])]
    assert [(deal["points"]["Nora"], deal["points"]["Ada"]) for deal in results(PAD)] == [
        (1, 0),
        (0, 2),
        (2, 0),
    ]
    assert euchre_logs.validate(text=PAD).scores == ({"Nora": 3, "Ada": 2, "Bo": 3, "Cleo": 2},)
    assert findings(PAD) == ("incomplete", [])


def test_a_running_score_is_checked():
    assert findings(PAD.replace("us 3", "us 2")) == ("invalid", [("wrong-score", 5, 43)])


@pytest.mark.parametrize("line", ["Bo fumbled Ks Qd under the sofa", "Ada wibble 7"])
def test_evidence_that_is_not_understood_is_unread(line):
    assert findings(HEAD + tricks() + line + "\n") == ("incomplete", [("unread", 9, 1)])


def test_a_title_and_small_talk_are_passed_over():
    assert findings("at the cabin\n" + HEAD + tricks() + "pizza break\n") == ("valid", [])


def test_a_stated_rule_applies():
    text = "Rules - stick-the-dealer\n" + PLAYERS + "Cleo deals, 10h up\np p p p\np p p p\n"
    assert findings(text + "Nora deals\n")[1] == [("illegal-bid", 5, 7)]


def test_a_trick_number_used_twice_is_reported():
    text = "dealer Cleo, up 10h, Nora orders\n" + tricks().replace("T3:", "T2:")
    assert findings(text) == ("invalid", [("syntax", 4, 1)])


@pytest.mark.parametrize(
    "head",
    [
        "Sitting Nora, Ada, Bo, Cleo. Left of dealer leads.\nCleo deals, 10h up\nNora orders\n",
        PLAYERS + "Hand 1 - dlr Cleo - ♥ by Nora\n",
    ],
)
def test_the_table_is_read_from_a_crowded_line(head):
    assert reading(head + tricks("{plays}", "{card}", " ")) == [the_deal()]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("that Kc though", "This card comes after the last trick, and no new deal has begun."),
        ("Ada reneged", "This was not understood, and may hold cards of the game."),
        ("Rules: wibble", "This was not understood, and may hold a rule."),
    ],
)
def test_what_follows_a_finished_deal_says_why_it_is_unread(line, message):
    report = euchre_logs.validate(text=HEAD + tricks() + line, format="lines")
    assert [(each.code, each.span.line, each.message) for each in report.findings] == [("unread", 9, message)]


def test_a_winner_who_is_named_before_the_side_is_checked():
    teams = "Team A is Nora and Bo. Team B is Ada and Cleo.\n"
    first = HEAD + teams + FIRST_TRICKS.splitlines(keepends=True)[0]
    assert findings(first + "Nora / Team A takes trick\n") == ("incomplete", [])
    assert findings(first + "Bo / Team A takes trick\n") == ("invalid", [("wrong-trick-winner", 6, 1)])


@pytest.mark.parametrize("start", ["Score: ?", "score ?-?"])
def test_a_starting_score_that_is_not_known_is_not_taken_for_nil(start):
    text = f"Rules: cutthroat\n{start}\nDealer: Cleo\nUp: 10H\nBids: Nora orders\n" + (
        "Trick 1: Nora JH, Ada 9H, Cleo 10H\nTrick 2: Nora JD, Ada QH, Cleo 9S\n"
        "Trick 3: Nora AH, Ada 9C, Cleo 10S\nTrick 4: Nora AS, Ada 10C, Cleo QS\n"
        "Trick 5: Nora AD, Ada 9D, Cleo 10D\n"
    )
    assert euchre_logs.validate(text=text, format="lines").scores == (None,)
    report = euchre_logs.validate(text=text + "Score: Nora 8, Ada 2, Cleo 4\n", format="lines")
    assert (report.findings, report.scores) == ((), ({"Nora": 8, "Ada": 2, "Cleo": 4},))


@pytest.mark.parametrize(
    "play",
    [
        "Nora JH, Bo 9H, Cleo TH\nNora JD, Bo QH, Cleo 9S\n",
        "JH 9H TH\nJD QH 9S\n",
        "1. Nora JH, Cleo TH\n2. Nora JD, Cleo 9S\n",
    ],
)
def test_a_lone_defender_explains_one_missing_card(play):
    report = euchre_logs.validate(
        text=f"{HEAD}Cleo defends alone\n{play}", format="lines", rules="defend-alone=any"
    )
    assert [each.code for each in report.findings if each.severity == "error"] == []
