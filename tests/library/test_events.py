"""Events, deals and games as a program makes them."""

import copy
import dataclasses
import pickle
from typing import get_args

import pytest

from euchre_logs import Deal, Game, RulesError, Span, events, read
from euchre_logs.model import events as model
from tests.support.generate import generate_game

PLAYERS = ["Nora", "Ada", "Bo", "Cleo"]
NAMES = {**vars(events), "Deal": Deal, "Game": Game, "PLAYERS": PLAYERS}
# The order of the fields is promised, since they may be given by position.
FIELDS = {
    "Dealer": "player",
    "UpCard": "card",
    "Kitty": "cards",
    "Hand": "player cards",
    "Bid": "player action trump tricks alone",
    "Discard": "card",
    "Exchange": "giver taker cards",
    "Trick": "number",
    "Play": "player card",
    "Penalty": "side points offence",
    "Misdeal": "",
    "FarmersHand": "player",
    "TrickWinner": "player side",
    "TrickCount": "figures",
    "Points": "figures",
    "Outcome": "side euchred march",
    "Score": "figures",
    "GameWinner": "side",
    "Contract": "trump maker alone",
    "Holding": "player cards",
    "Remark": "kind player suit card count",
    "Note": "text mark",
    "WhatIf": "branch events",
    "Unread": "text reason about syntax hint",
}


def test_every_event_is_public_with_its_fields_in_order():
    classes = get_args(model.Action | model.Claim | model.Aside)
    found = {cls.__name__: [each.name for each in dataclasses.fields(cls)] for cls in classes}
    assert found == {name: [*own.split(), "span", "type"] for name, own in FIELDS.items()}
    assert set(events.__all__) == {*FIELDS, "Figure", "Event", "Card", "Suit", "Trump", "BidAction"}


def test_an_event_is_a_frozen_value_whatever_its_place():
    play = events.Play("Nora", "JD")
    assert {play} == {events.Play(player="Nora", card="JD", span=Span(1, 1, 1, 8))}
    assert pickle.loads(pickle.dumps(play)) == copy.deepcopy(play) == play
    with pytest.raises(dataclasses.FrozenInstanceError):
        play.card = "JH"


@pytest.mark.parametrize(
    "call",
    [
        "Play(player='Nora', card='JD')",
        "Play(player=None, card='??')",
        "Bid(player='Ada', action='call', trump='H', alone=True)",
        "Trick()",
        "Points(figures=(Figure(side=('Nora', 'Bo'), value=0),))",
    ],
)
def test_an_event_prints_as_the_call_that_makes_it(call):
    assert repr(eval(call, NAMES)) == call


def test_a_game_prints_as_the_call_that_makes_it():
    for game in (*read("samples/three-slips.euchre"), generate_game(1, "benny")):
        assert "Span" not in repr(game)
        assert eval(repr(game), NAMES) == game


def test_lists_and_generators_are_kept_as_tuples():
    hand = events.Hand("Nora", ["JD", "AH"])
    game = Game(PLAYERS, [Deal(each for each in [hand])])
    assert (game.players, game.deals, hand.cards) == (tuple(PLAYERS), (Deal((hand,)),), ("JD", "AH"))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("Play(0, 'JD')", "Play.player must be a str, not int 0"),
        ("Play('Nora', card=None)", "Play.card must be a str, not None"),
        ("Play('JD')", "Play(player, card, span): missing a required argument: 'card'"),
        ("Dealer('Bo', seat=2)", "Dealer(player, span): got an unexpected keyword argument 'seat'"),
        ("Hand('Nora', 'JD AH')", "Hand.cards must be a list or tuple, not str 'JD AH'"),
        ("Trick(1, [Play('Nora', 'JD')])", "Trick.span must be a Span, not list"),
        ("Points([('Nora', 1)])", "Points.figures[0] must be a Figure, not tuple"),
        ("WhatIf(0, [Dealer('Bo')])", "WhatIf.events[0] must be an event of bidding or play, not Dealer"),
        ("Deal([Dealer('Bo'), 'JD'])", "Deal.events[1] must be an event, not str 'JD'"),
        ("Deal(Dealer('Bo'))", "Deal.events must be a list or tuple, not Dealer"),
        ("Game('NESW', [])", "Game.players must be a list or tuple, not str 'NESW'"),
        ("Game(set(PLAYERS), [])", "Game.players must be a list or tuple, not set"),
        ("Game(range(4), [])", "Game.players[0] must be a name, not int 0"),
        ("Game(PLAYERS, [[Dealer('Bo')]])", "Game.deals[0] must be a Deal, not list"),
        ("Game(PLAYERS, [], tags={'round': 1})", "Game.tags['round'] must be a str, not int 1"),
        (
            "Game(PLAYERS, [], 7)",
            'Game.rules must be a str such as "benny, target=7", or a dict, not int 7',
        ),
    ],
)
def test_a_wrong_type_is_named(call, message):
    with pytest.raises(TypeError) as raised:
        eval(call, NAMES)
    assert str(raised.value) == message


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("Play('Nora', '10H')", "Play.card: '10H' is no card; write 'TH'"),
        ("UpCard('♦j')", "UpCard.card: '♦j' is no card; write 'JD'"),
        ("Discard('Joker')", "Discard.card: 'Joker' is no card; write 'joker'"),
        ("Hand('Bo', ['JD', '1H'])", "Hand.cards[1]: '1H' is no card; write the rank and then the suit"),
        (
            "Bid('Bo', 'call', 'hearts')",
            "Bid.trump must be 'S', 'H', 'D', 'C', 'NT' or 'NT-low', not 'hearts'",
        ),
        ("Bid('Bo', 'call', 'H', True)", "Bid.tricks: a number is wanted; a loner is given as alone"),
    ],
)
def test_a_wrong_value_is_named(call, message):
    with pytest.raises(ValueError, match=r"^\w+\.") as raised:
        eval(call, NAMES)
    assert str(raised.value).startswith(message)


def test_a_game_takes_its_rules_as_text():
    players = ["Nora", "Ada", "Bo", "Cleo"]
    assert Game(players, [], "benny, target=7") == Game(players, [], {"preset": "benny", "target": 7})
    with pytest.raises(RulesError, match='unknown rule "benni"'):
        Game(players, [], "benni")
