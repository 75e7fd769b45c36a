import io
import json
import re
from dataclasses import replace

import pytest

from euchre_logs.formats.egn.writer import write
from euchre_logs.formats.refusal import PartlyRefusedError, RefusedError
from euchre_logs.model import events as e
from euchre_logs.model.records import Deal, Game
from euchre_logs.replay.game import check_game
from tests.support.foreign import check, play_of, read, sample
from tests.support.generate import generate_game

PLAYERS = ("Vera", "Milo", "Saga", "Theo")
START = (e.Dealer("Theo"), e.UpCard("TH"))


def written(*games, out=None):
    out, warnings = out or io.StringIO(), []
    write((("a", check_game(game, number)) for number, game in enumerate(games, 1)), out, warnings.append)
    return out.getvalue(), warnings


def one_deal(*events, **more):
    return Game(PLAYERS, (Deal(events),), **more)


def reason_for_refusing(game):
    out, warnings = io.StringIO(), []
    with pytest.raises(RefusedError, match="1 game could not be written") as refusal:
        write([("a", check_game(game))], out, warnings.append)
    assert (out.getvalue(), refusal.type) == ("", RefusedError)
    return warnings[0].removeprefix("a: game 1 is not written, since EGN would change it: ")


def test_egn_comes_back_the_same_with_no_warning():
    games = read(sample("club-night.egn"))
    text, warnings = written(*games)
    assert (read(text), warnings) == (games, [])
    assert '["As", "Ts", "9s", "Js"]' in text


@pytest.mark.parametrize(
    "rules",
    [
        "standard",
        "benny, lowest=7, target=5",
        "cutthroat",
        "two-handed",
        "stick-the-dealer, notrump, deals=6",
        "canadian-loner, loner-lead=left-of-loner, defend-alone, loner-march=5, loner-euchred=3",
        "partners-best, go-under, fast-break, four-trick-tokens",
    ],
)
def test_generated_games_replay_the_same(rules):
    for seed in range(8):
        game = generate_game(seed, rules, hands=seed % 2, names=seed % 3)
        (again,) = check(written(game)[0])
        first = check_game(game)
        assert (play_of(again), again.score, again.verdict) == (play_of(first), first.score, "valid")


def test_the_document_has_only_the_fields_and_spellings_of_the_format():
    game = replace(generate_game(3, "benny"), tags={"title": "T" * 200, "date": "2026-03-14", "site": "Hall"})
    text, warnings = written(game)
    document = json.loads(text)
    assert list(document) == ["fileType", "version", "metadata", "deals"]
    assert list(document["metadata"]) == ["title", "date", "players", "initialScore", "finalScore", "ruleset"]
    assert (len(document["metadata"]["title"]), document["metadata"]["date"]) == (128, "2026-03-14T00:00")
    assert document["metadata"]["ruleset"] == {"std": False, "joker": True}
    for number, deal in enumerate(document["deals"]):
        assert (deal["dealNumber"], list(deal["initialState"])) == (
            number,
            ["dealer", "upCard", "playerCards"],
        )
        assert all(
            re.fullmatch("[9TJQKA][shdc]|B", card)
            for hand in deal["initialState"]["playerCards"]
            for card in hand
        )
        assert set(deal["phases"][0]["calls"]) <= {"Pass", "Order", *"shdc"}
    assert warnings == [
        "a: game 1: EGN has no place for the title beyond 128 characters; the tag site;"
        " claims of winners, points and scores"
    ]


@pytest.mark.parametrize(
    ("events", "up_card", "calls"),
    [
        ((*START, e.Bid("Saga", "call", "H")), "Th", "Pass Pass Order"),
        ((*START, e.Bid("Milo", "call", "S")), "Th", "Pass Pass Pass Pass Pass s"),
        ((*START, e.Contract("H", "Theo")), "Th", "Pass Pass Pass Order"),
        ((e.Dealer("Theo"), e.Bid("Vera", "order", "D")), "Xd", "Order"),
        ((*START, e.Bid("Vera", "pass"), e.Bid("Milo", "call", "S")), "Th", "Pass s"),
    ],
)
def test_calls_are_spelled_out_from_the_dealers_left(events, up_card, calls):
    (deal,) = json.loads(written(one_deal(*events))[0])["deals"]
    assert (deal["initialState"]["upCard"], deal["phases"][0]["calls"]) == (up_card, calls.split())


@pytest.mark.parametrize(
    ("game", "reason"),
    [
        (generate_game(1, "bid"), "EGN has no Bid Euchre"),
        (generate_game(1, "partners=no"), "EGN has no rule no-partners"),
        (
            generate_game(1, "alone-must-march, march=3, super-euchre=4, target=30"),
            "the points rest on a rule that EGN lacks",
        ),
        (one_deal(e.UpCard("TH")), "in deal 1, the dealer is not known"),
        (one_deal(*START, e.Contract("H")), "it is not known who made trump"),
        (one_deal(*START, e.Bid("Vera", "pass"), e.Bid("Saga", "order")), "Saga bids out of turn"),
        (one_deal(*START, e.Bid("Vera", "order"), e.Play("Milo", "AS")), "trick 1 is played out of turn"),
        (one_deal(*START, e.Bid("Vera", "order"), e.Play("Vera", "2S")), "2♠ is no card of EGN"),
        (one_deal(*START, e.Penalty(("Vera",), 2)), "EGN has no penalties"),
        (one_deal(*START, e.Unread("As?", "unclear", "play")), "was not understood"),
        (read(sample("eecs280-left-bower.txt"))[0], "trick 4 is played out of turn"),
    ],
)
def test_a_game_that_would_change_is_refused(game, reason):
    assert reason in reason_for_refusing(game)


def test_a_rule_that_does_not_matter_to_the_game_and_a_wrong_claim_are_warnings():
    game = one_deal(
        *START, e.Bid("Vera", "order"), e.Contract("S"), e.Kitty(("9S",)), rules={"keep-upcard": True}
    )
    assert written(game)[1] == [
        "a: game 1: EGN has no place for the rule keep-upcard; the kitty; the wrong claim in deal 1"
    ]


def test_several_games_make_a_match_and_a_refused_one_loses_no_other():
    games = read(sample("match-with-a-renege.emn"))
    out = io.StringIO()
    with pytest.raises(PartlyRefusedError, match="2 games"):
        written(games[0], generate_game(1, "bid"), generate_game(1, "cutthroat"), games[1], out=out)
    document = json.loads(out.getvalue())
    assert document["fileType"] == "Euchre Match Notation"
    assert [game["players"][1] for game in document["games"]] == ["p-02", "p-03"]
    assert [game.deals for game in read(out.getvalue())] == [game.deals for game in games]


def test_a_farmers_hand_under_an_unknown_dealer_is_left_out():
    text = "Rules: farmers-hand\nDeal 1\nFarmer's hand: East\nDeal 2\nBids: pass"
    assert "in deal 2, the dealer is not known" in reason_for_refusing(read(text)[0])


def test_a_score_above_the_bids_is_no_final_score():
    (game,) = read("Deal 1\nScore: 7-4\nDealer: West\nUp: 9♣\nBids: North orders")
    metadata = json.loads(written(game)[0])["metadata"]
    assert (metadata["initialScore"], "finalScore" in metadata) == ([7, 4], False)
