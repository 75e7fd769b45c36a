"""Seeded properties of the engine, on generated games under random rules."""

import random
from dataclasses import replace

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from euchre_logs.model import events as e
from euchre_logs.model.cards import JOKER, SUITS
from euchre_logs.replay.game import check_game
from euchre_logs.rules.ranking import suits_under
from euchre_logs.rules.stated import build_ruleset
from tests.support.generate import generate_game, random_rules
from tests.support.replay import errors
from tests.support.slips import edited, miswrite, positions, with_events

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=100)
seeds = st.integers(0, 10**9)


@st.composite
def games(draw, **fixed):
    flags = {flag: draw(st.booleans()) for flag in ("hands", "names", "claims")}
    return generate_game(draw(seeds), random_rules(draw(seeds)), **{"deals": 3, **flags, **fixed})


@seeded
@given(games(deals=8))
def test_any_legal_game_is_valid(game):
    result = check_game(game)
    assert (errors(result), result.verdict) == ([], "valid")
    assert result.score is not None


def blurred(rng, event, suits, rate):
    """The event with its cards shuffled, and some replaced by "?", by their rank or by their suit."""

    def blur(card):
        # The left bower is played as a trump, turned up by its printed suit, and listed as either.
        in_play, printed = suits.get(card, "?"), card[1]
        named = {"play": [in_play], "up-card": [printed]}.get(event.type, [in_play, printed])
        forms = ["??", *(f"?{suit}" for suit in named if suit in SUITS), *[card[0] + "?"] * (card != JOKER)]
        return rng.choice(forms) if rng.random() < rate else card

    if hasattr(event, "cards"):
        return replace(event, cards=tuple(map(blur, rng.sample(event.cards, len(event.cards)))))
    return replace(event, card=blur(event.card)) if getattr(event, "card", None) else event


def relisted(rng, deal, rules):
    """The deal's events, with a kitty, and the dealer's hand as dealt, with the up-card, or as kept."""
    events = list(deal.deal.events)
    of, hands = {event.type: event for event in events}, [event for event in events if event.type == "hand"]
    if not hands or "up-card" not in of or "exchange" in of or rules.copies > 1:
        return events
    up_card = of["up-card"].card
    for hand in (each for each in hands if each.player == deal.dealer and "discard" in of):
        six = (*hand.cards, up_card)
        cards = rng.choice([hand.cards, six, tuple(card for card in six if card != of["discard"].card)])
        events[events.index(hand)] = replace(hand, cards=cards)
    undealt = [card for card in rules.deck if all(card not in hand.cards for hand in hands)]
    kitty = e.Kitty(tuple(rng.choice([undealt, [card for card in undealt if card != up_card]])))
    return [kitty] * (rng.random() < 0.5) + events


def hidden(rng, game, rate):
    """The game with cards hidden in every place and way, and some statements left out."""
    for index, deal in enumerate(check_game(game).deals):
        optional = e.Hand | e.Discard | e.TrickWinner | e.TrickCount | e.Points | e.Score
        events = [
            blurred(rng, event, suits_under(deal.trump), rate)
            for event in relisted(rng, deal, build_ruleset(game.rules))
            if not (isinstance(event, optional) and rng.random() < rate / 2)
        ]
        tricks = [at for at, event in enumerate(events) if isinstance(event, e.Trick | e.Play)]
        game = with_events(
            game, index, events[: rng.choice(tricks)] if tricks and rng.random() < rate else events
        )
    return game


@seeded
@given(games(), seeds, st.sampled_from([0.05, 0.2, 0.6]))
def test_hiding_cards_never_creates_an_error(game, seed, rate):
    assert errors(check_game(hidden(random.Random(seed), game, rate))) == []


def with_true_remarks(rng, game):
    """After some plays, a true remark on that play, on the player's hand or on the tricks so far."""
    for index, deal in enumerate(check_game(game).deals):
        suits, after = suits_under(deal.trump), {}
        plays = [play for trick in deal.tricks for play in trick.plays]
        for trick in deal.tricks:
            for play in trick.plays:
                later = plays[[id(each) for each in plays].index(id(play)) + 1 :]
                held = [each.card for each in later if each.player == play.player]
                suit, own = rng.choice("SHDC"), suits[play.card]
                count = sum(suits[card] == suit for card in held)
                remarks = [
                    e.Remark("suit-count" if count else "void", play.player, suit, count=count or None),
                    e.Remark("follows" if own == suits[trick.plays[0].card] else "throws-off", play.player),
                    *[e.Remark("trumps", play.player)] * (own == deal.trump),
                    *[e.Holding(play.player, tuple(held[:2]))] * bool(held),
                ]
                after[id(play)] = [rng.choice(remarks)] * (rng.random() < 0.3)
        events = [each for event in deal.deal.events for each in (event, *after.get(id(event), ()))]
        game = with_events(game, index, events)
    return game


@seeded
@given(games(names=True), seeds, st.sampled_from([0, 0.2, 0.6]))
def test_true_remarks_are_never_accused(game, seed, rate):
    rng = random.Random(seed)
    assert errors(check_game(hidden(rng, with_true_remarks(rng, game), rate))) == []


TOPICS = {
    **dict.fromkeys([e.Play, e.Trick, e.TrickWinner], "play"),
    **dict.fromkeys([e.Hand, e.UpCard, e.Discard, e.Exchange], "cards"),
    **dict.fromkeys([e.TrickCount, e.Points, e.Score, e.GameWinner], "score"),
    e.Bid: "bids",
    e.Dealer: "dealer",
}


@seeded
@given(games(names=True), seeds)
def test_text_that_was_not_understood_never_creates_an_error(game, seed):
    rng, events = random.Random(seed), list(game.deals[0].events)
    at = rng.choice([at for at, event in enumerate(events) if type(event) is not e.Trick])
    events[at] = e.Unread("…", "not understood", TOPICS[type(events[at])])
    result = check_game(with_events(game, 0, events))
    assert (errors(result), result.verdict) == ([], "incomplete")


@seeded
@given(games(), seeds)
def test_a_miswritten_card_leaves_the_other_deals_alone(game, seed):
    index = len(game.deals) // 2
    slip = miswrite(random.Random(seed), game, index, (e.Play, e.Hand, e.Discard))
    assume(slip)
    deals = {error.deal for error in errors(check_game(slip.game, repairs=False))}
    # A slip that leaves its own deal legal changes the score unseen, and the end of the game with it.
    assert deals <= {slip.deal} or slip.deal not in deals


@seeded
@given(games(names=True, claims=True), seeds, st.sampled_from(["winner", "points", "score", "dealer"]))
def test_a_planted_wrong_claim_is_found_once(game, seed, fault):
    rng, index = random.Random(seed), len(game.deals) - 1
    kind = {"winner": e.TrickWinner, "points": e.Points, "score": e.Score, "dealer": e.Dealer}[fault]
    assume(positions(game, index, kind) and (index or fault != "dealer"))
    at = rng.choice(positions(game, index, kind))
    event = game.deals[index].events[at]
    if fault in ("winner", "dealer"):
        change = {"player": rng.choice([name for name in game.players if name != event.player])}
    else:
        change = {"figures": tuple(replace(each, value=each.value + 3) for each in event.figures)}
    code = "wrong-trick-winner" if fault == "winner" else f"wrong-{fault}"
    found = errors(check_game(edited(game, index, at, **change)))
    assert [(error.code, error.deal) for error in found] == [(code, index + 1)]


@seeded
@given(games(names=True, claims=False, deals=1), seeds)
def test_a_planted_renege_is_found_once(game, seed):
    """The last trick that could be followed is not: the deal is cut short there, with the card shown."""
    deal, events = check_game(game).deals[0], game.deals[0].events
    suits = suits_under(deal.trump)
    chances = [
        (play, later, trick.number)
        for at, trick in enumerate(deal.tricks)
        for play in trick.plays[1:]
        for later in (each for other in deal.tricks[at + 1 :] for each in other.plays)
        if later.player == play.player and suits[play.card] == suits[trick.plays[0].card] != suits[later.card]
    ]
    assume(chances)
    play, later, number = random.Random(seed).choice(chances)
    before = events[: [id(each) for each in events].index(id(play))]
    faulty = with_events(game, 0, [*before, later, e.Holding(play.player, (play.card,))])
    found = errors(check_game(faulty))
    assert [(error.code, error.trick, error.player) for error in found] == [("renege", number, play.player)]


@seeded
@given(games(deals=2), games(deals=1, names=True), seeds)
def test_no_jumble_of_events_causes_a_traceback(game, other, seed):
    rng, events = random.Random(seed), list(game.deals[0].events)
    other = with_true_remarks(rng, other)
    for _ in range(rng.randint(1, 6)):
        at = rng.randrange(len(events))
        events[at : at + rng.randint(0, 2)] = [rng.choice([*events, *other.deals[0].events])]
    assert check_game(with_events(game, 0, events)).verdict in ("valid", "incomplete", "invalid")
