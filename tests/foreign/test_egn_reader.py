import json

import pytest

from euchre_logs.model import events as e
from euchre_logs.model.errors import UnreadableError
from tests.support.foreign import changed, check, findings, of_type, play_of, read, sample

GAME = sample("club-night.egn")
MATCH = sample("match-with-a-renege.emn")


def one_deal(up_card, calls, tricks=(), *, ruleset=None, hands=None, players="ABCD", **bidding):
    """A game in which seat 0 deals. Cards and calls are separated by spaces."""
    phases = [
        {"phaseNumber": 0, "type": "EUCHRE_BIDDING", "calls": calls.split(), **bidding},
        {"phaseNumber": 1, "type": "TRICK_PLAY", "tricks": [trick.split() for trick in tricks]},
    ]
    state = {"dealer": 0, "upCard": up_card, "playerCards": [hand.split() for hand in hands or ()]}
    metadata = {"players": list(players), "initialScore": [0, 0], "ruleset": ruleset or {}}
    deals = [{"dealNumber": 0, "initialState": state, "phases": phases}]
    return json.dumps(
        {"fileType": "Euchre Game Notation", "version": "1.4", "metadata": metadata, "deals": deals}
    )


def cards_played(text):
    return " ".join(play.card for play in of_type(read(text)[0].deals[0], "play"))


def test_the_sample_is_valid_and_keeps_its_notes_what_ifs_and_tags():
    (result,) = check(GAME)
    assert (result.verdict, result.findings) == ("valid", [])
    assert result.score == {"Vera": 11, "Milo": 9, "Saga": 11, "Theo": 9}
    assert result.game.tags == {"title": "Club night, the last two deals", "date": "2026-03-14T19:30"}
    events = result.game.deals[0].events
    note = e.Note("A second spade would have tested the dealer.", "?!")
    assert events[events.index(note) - 1] == e.Play(None, "TC")
    plays = [e.Play(None, card) for card in ("KS", "AH", "QS", "KD")]
    assert events[-1] == e.WhatIf(6, (e.Trick(), *plays))
    within = changed(
        changed(GAME, '"branchIndex": 6', '"branchIndex": 7'), '["Ks", "Ah", "Qs", "Kd"]', '["Kc"]'
    )
    assert read(within)[0].deals[0].events[-1] == e.WhatIf(7, (e.Play(None, "KC"),))


def test_a_match_seats_each_game_by_its_ids_and_points_into_the_file():
    first, second = check(MATCH)
    assert (first.verdict, second.game.players) == ("valid", ("Vera", "Saga", "Milo", "Theo"))
    assert first.game.tags == {"event": "Changing partners", "match format": "type FIXED_GAMES, target 2"}
    assert findings(MATCH) == [("renege", 62, '"9h"')]
    assert second.findings[0].related[0].span[:2] == (63, 26)


def test_a_match_and_a_game_that_disagree_on_seats_get_a_warning():
    text = changed(MATCH, '["Vera", "Milo", "Saga", "Theo"]', '["Milo", "Vera", "Saga", "Theo"]')
    assert findings(text)[0] == ("unread", 17, '["v", "m", "s", "t"]')


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("[11, 9]", "[10, 9]", ("wrong-score", 9, "[10, 9]")),
        ('"dealer": 0', '"dealer": 2', ("wrong-dealer", 46, "2")),
        ('"Pass", "s"]', '"Pass", "d"]', ("illegal-bid", 51, '"d"')),
        ('"Ts", "9s", "Js"', '"Ts", "8s", "Js"', ("card-not-in-deck", 28, '"8s"')),
        ('"Ts", "9s", "Js"', '"Ts", "nine", "Js"', ("syntax", 28, '"nine"')),
        ('"Ts", "9s", "Js"', '"Ts", 9, "Js"', ("syntax", 28, "9")),
        ('["Ad", "Td", "Kd", "Qd"]', '"Ad Td Kd Qd"', ("syntax", 31, '"Ad Td Kd Qd"')),
        ('["Pass", "Order"]', '["Pass", "Take"]', ("syntax", 20, '"Take"')),
        ('"isAlone": true', '"isAlone": "yes"', ("syntax", 52, '"yes"')),
        ('"dealer": 3', '"dealer": 4', ("syntax", 15, "4")),
        ('"dealer": 3', '"dealer": true', ("syntax", 15, "true")),
        ('"dealer": 3, ', "", ("syntax", 15, "{")),
        ('"TRICK_PLAY"', '"PLAY"', ("syntax", 26, '"PLAY"')),
        ('"LEFT_OF_DEALER"', '"LEFT"', ("syntax", 10, '"LEFT"')),
        ("[7, 8]", '[7, "8"]', ("syntax", 8, '"8"')),
        ('"Ks", "Ah", "Qs"', '"Ks", "ace", "Qs"', ("syntax", 40, '"ace"')),
        ('"std": true', '"std": true, "no_bowers": true', ("unread", 10, '"no_bowers"')),
        ('"std": true', '"winning_score": 10, "num_deals": 8', ("unread", 10, "8")),
        ('"dealNumber": 1', '"dealNumber": 1, "renege": 2', ("unread", 45, '"renege"')),
    ],
)
def test_one_slip_gives_one_finding_at_its_place(old, new, expected):
    text = changed(GAME, old, new)
    found = findings(text)
    # Another dealer or trump is another deal: only the first finding is the slip's own.
    assert (found[:1] if expected[0] in ("wrong-dealer", "illegal-bid") else found) == [expected]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (changed(GAME, '"1.4"', '"1.5"'), "Euchre Game Notation 1.5 is newer than 1.4"),
        (changed(GAME, '"1.4"', '"1.10.0"'), "Euchre Game Notation 1.10 is newer than 1.4"),
        (changed(MATCH, '"1.0"', '"2.0"'), "Euchre Match Notation 2.0 is newer than 1.0"),
        (
            changed(GAME, '"deals": [', '"deals": ["AQIDBA==",'),
            "line 12, column 13: .* packed .* egn-convert",
        ),
        (
            changed(GAME, '"Euchre Game', '"Whist Game'),
            'line 2, column 15: "fileType" is "Whist Game Notation"',
        ),
        (
            changed(GAME, ', "Theo"]', ', "Theo", "Ivo"]'),
            "line 7, column 16: the rules are for 4 players, and the list has 5",
        ),
        (changed(GAME, '"Theo"', "4"), "line 7, column 41: a player must be a name"),
        (changed(GAME, '"deals"', '"hands"'), 'line 1, column 1: the game has no "deals"'),
        (changed(MATCH, '"s", "t"]', '"s", "x"]'), 'line 17, column 34: "x" is not the id of a player'),
        (GAME[:400], "broken JSON at line 1[45]"),
    ],
    ids=lambda value: value[:30],
)
def test_what_cannot_be_read_is_refused_with_the_cause(text, message):
    with pytest.raises(UnreadableError, match=message):
        read(text)


def test_any_value_of_any_wrong_type_gives_a_finding_or_a_refusal():
    document = json.loads(GAME)
    containers, tried = [document], 0
    for container in containers:
        for key in list(container) if isinstance(container, dict) else range(min(len(container), 1)):
            value = container[key]
            containers += [value] if isinstance(value, dict | list) else []
            if key in ("title", "date", "dealNumber", "phaseNumber"):
                continue
            for container[key] in (0.5, [[1]], {"a": 1}):
                tried += 1
                try:
                    assert findings(json.dumps(document)), (key, container[key])
                except UnreadableError:
                    continue
            container[key] = value
    assert tried > 90


def test_key_order_and_our_own_notes_change_nothing():
    noted = changed(GAME, '{"4": [', '{"25": ["[euchre-logs] old"], "4": ["[euchre-logs] renege", ')
    assert read(json.dumps(json.loads(noted), sort_keys=True)) == read(GAME)


def test_version_one_names_the_first_leader_and_leaves_blanks_in_the_kitty():
    old = changed(GAME, '"1.4"', '"1.0.0"')
    old = changed(old, '"Th"}', '"Th", "kitty": ["", "9d", ""], "player_cards": [["As"], [], [], []]}')
    old = changed(old, '"phaseNumber": 1,', '"phaseNumber": 1, "initialLead": 0,')
    (result,) = check(old)
    assert (result.findings, play_of(result)) == ([], play_of(check(GAME)[0]))
    assert result.game.deals[0].events[2:4] == (
        e.Kitty(("??", "9D", "??")),
        e.Hand("Vera", ("AS", *["??"] * 4)),
    )
    assert findings(changed(old, '"initialLead": 0', '"initialLead": 2'))[0] == ("wrong-leader", 28, '"As"')


def test_every_field_of_the_ruleset_is_an_option():
    switches = {"canadian": "canadian-loner", "farmers": "farmers-hand", "allow_no_trump": "notrump"}
    for name in ("defend_alone", "partners_best", "go_under", "joker", "fast_break", "four_trick_tokens"):
        switches[name] = name.replace("_", "-")
    numbers = {"min_rank": 7, "winning_score": 11, "loner_march_score": 5, "loner_euchred_score": 3}
    ruleset = dict.fromkeys(switches, True) | numbers | {"std": False, "loner_lead": "LEFT_OF_LONER"}
    assert read(one_deal("9h", "", ruleset=ruleset))[0].rules == dict.fromkeys(switches.values(), True) | {
        "lowest": 7,
        "target": 11,
        "loner-march": 5,
        "loner-euchred": 3,
        "loner-lead": "left-of-loner",
    }
    assert read(one_deal("9h", "", ruleset={"num_deals": 8}))[0].rules == {
        "stick-the-dealer": True,
        "deals": 8,
    }


def test_three_players_are_cutthroat():
    (result,) = check(one_deal("9h", "Order", ["Ah Kh 9h"], ruleset={"num_players": 3}, players="ABC"))
    assert (result.findings, result.game.rules["preset"]) == ([], "cutthroat")
    assert result.deals[0].tricks[0].players == ["B", "C", "A"]


def test_seats_with_one_name_or_none_are_told_apart():
    players = [{"name": "Bot"}, "", "bot", "A\u0301sa"]
    assert read(one_deal("9h", "", players=players))[0].players == (
        "Bot (North)",
        "East",
        "bot (South)",
        "Ása",
    )


@pytest.mark.parametrize(
    ("up_card", "calls", "written", "cards"),
    [
        ("9h", "Order", "R L Nt An Kg Xh Xx B AS", "JH JD 9H AD K? ?H ?? joker AS"),
        ("9h", "Pass Pass Pass Pass c", "R L At An", "JC JS AC AS"),
        ("9h", "Pass Pass Pass Pass n", "R At", "J? A?"),
        ("R", "Order", "L At An Ag", "JC AS AC AD"),
        ("R", "Order", "L At Ah", "JC AS AH"),
    ],
)
def test_bowers_and_scenario_suits_follow_trump(up_card, calls, written, cards):
    assert cards_played(one_deal(up_card, calls, [written])) == cards


def test_a_lone_defender_counts_under_its_rule_or_where_the_tricks_show_one():
    def defender(trick, **more):
        return check(one_deal("9h", "Order", [trick], isAlone=True, aloneDefender=2, **more))[0]

    assert defender("As Ks", ruleset={"defend_alone": True}).deals[0].lone_defender == "C"
    assert [each.code for each in defender("As Ks").findings] == ["illegal-bid"]
    assert (defender("As Ks Qs").findings, defender("As Ks Qs").deals[0].lone_defender) == ([], None)


def test_cards_from_the_kitty_or_the_partner_may_be_played():
    hands = ["", "9s Ts 9d Ah Kh", "", ""]
    under = [{"receiver": 1, "cards": ["As", "Ks", "Ad"]}]
    best = [{"sender": 3, "receiver": 1, "cards": ["As"]}]
    assert findings(one_deal("9h", "Order", ["As"], hands=hands))[0][0] == "card-not-held"
    assert not findings(
        one_deal("9h", "Order", ["As"], hands=hands, cardExchanges=under, ruleset={"go_under": True})
    )
    rules = {"partners_best": True}
    assert not findings(
        one_deal("9h", "Order", ["As"], hands=hands, isAlone=True, cardExchanges=best, ruleset=rules)
    )


def test_under_farmers_the_same_dealer_may_deal_again():
    document = json.loads(GAME)
    document["deals"].insert(
        0, {"dealNumber": 0, "initialState": {"dealer": 3, "upCard": "As"}, "phases": []}
    )
    assert [code for code, *_ in findings(json.dumps(document))] == ["wrong-dealer"]
    document["metadata"]["ruleset"]["farmers"] = True
    assert check(json.dumps(document))[0].verdict == "valid"


def test_a_rule_outside_the_ruleset_is_not_taken_for_a_tag():
    text = changed(sample("club-night.egn"), '"metadata": {', '"metadata": {"loner_march_score": 5,')
    assert [(code, shown) for code, _, shown in findings(text)] == [("unread", "5")]


@pytest.mark.parametrize(
    ("up_card", "calls", "written", "cards"),
    [
        ("9h", "Pass Pass Pass Pass x", "At An Ag Ah", "AS AC AD AH"),
        ("9n", "Pass Pass Pass Pass d", "At An Ag Ah", "AD AH AC AS"),
        ("9h", "Pass Pass Pass Pass d", "R L Ah", "JD JH AH"),
        ("9h", "Order", "At Ah Ag", "AH AH A?"),
        ("9d", "Order", "At Ah Ag", "AD AH A?"),
    ],
)
def test_h_is_the_second_green_suit_only_in_a_scenario(up_card, calls, written, cards):
    assert cards_played(one_deal(up_card, calls, [written])) == cards


def test_a_renege_in_a_green_suit_is_found():
    text = one_deal("9t", "Order", ["Ag 9h 9g Tg", "Qg Kg Tn Jg"])
    assert findings(text) == [("renege", 1, '"9h"')]


@pytest.mark.parametrize(("third", "codes"), [("9d", []), ("Ad", ["illegal-exchange"])])
def test_a_farmer_may_swap_three_low_cards_with_the_kitty(third, codes):
    swap = [{"receiver": 0, "cards": ["9h", "Th", "Jh"]}]
    hands = [f"9c Tc {third} As Js"]
    text = one_deal("9s", "Pass", ruleset={"farmers": True}, hands=hands, cardExchanges=swap)
    assert [code for code, _, _ in findings(text)] == codes


def test_annotations_are_read_under_their_names_of_version_1_0():
    text = one_deal("9s", "Order", ["Js Ts"], calls_annotations={"0": ["[!]Bold"]})
    text = changed(text, '"tricks":', '"tricks_annotations": {"1": ["Forced"]}, "tricks":')
    assert of_type(read(text)[0].deals[0], "note") == [e.Note("Bold", "!"), e.Note("Forced")]
    assert findings(text) == []


def test_seats_beyond_a_short_list_of_players_get_their_own_names():
    assert read(one_deal("9s", "Order", players="AB"))[0].players == ("A", "B", "South", "West")
