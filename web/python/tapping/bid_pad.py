"""The bids as keys. Over a turned card each player has a row, so that a call implies the passes before it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final, NamedTuple

from euchre_logs import CheckedDeal, Referee
from euchre_logs import events as e
from euchre_logs.model.cards import SUIT_SYMBOLS, TRUMP_NAMES
from euchre_logs.model.wording import does
from euchre_logs.rules.bidding import allowed_trumps
from tapping.keys import MAIN, Key, Pad, Row, red
from tapping.steps import Events, rules_of, supposing

ALONE: Final = "alone"
_TRUMP_SIGNS: Final = {**SUIT_SYMBOLS, "NT": "NT", "NT-low": "Low"}
_WORDS: Final = {
    "pass": "Pass",
    "order": "Order up",
    "shoot": "Shoot",
    "big-pepper": "Big pepper",
    "defend-alone": "Defend alone",
    "take-over": "Take over",
}


class _Turn(NamedTuple):
    """What a player may bid once the `passes` of those before are made."""

    passes: Events
    bids: list[e.Bid]


def bids_open_to(referee: Referee, player: str | None = None) -> list[e.Bid]:
    return [each for each in referee.legal_actions(player) if isinstance(each, e.Bid)]


def bid_text(bid: e.Bid) -> str:
    """In short: "Pass", "♥ alone", "4♠"."""
    size = f"{bid.tricks or ''}{_TRUMP_SIGNS.get(bid.trump or '', '')}"
    text = " ".join(filter(None, (_WORDS.get(bid.action), size, "alone" if bid.alone else None)))
    return text[:1].upper() + text[1:]


def calling_pad(referee: Referee, deal: CheckedDeal, turn: str, alone: bool) -> Pad:
    """With `alone`, the suits on offer are called alone."""
    players = referee.game.players
    turns, all_pass = _rest_of_the_round(referee)
    first = players.index(deal.dealer or players[-1]) + 1
    said = {bid.player: bid_text(bid) for bid in deal.bids}
    # Where there are suits to choose from, a second key for each would not fit a phone.
    has_switch = any(bid.alone and bid.trump for each in turns.values() for bid in each.bids)
    rows = []
    for player in players[first:] + players[:first]:
        passes, bids = turns.get(player, _Turn((), []))
        if has_switch:
            bids = _one_a_suit(bids, alone)
        keys = [_call_key(deal, passes, bid) for bid in bids]
        rows.append(Row(keys, player, "" if keys else said.get(player, ""), player == turn))
    extras = [_switch("Alone", alone)] if has_switch else []
    extras.append(Key(f"all-pass:{len(deal.bids)}", "All pass", all_pass))
    return Pad("bids", does(turn, "bid"), rows, extras, turn, "Tap whoever calls: those above have passed.")


def auction_pad(referee: Referee, player: str, for_all: bool) -> Pad:
    """A row a trump and a column a number. With `for_all`, the bids for every trick instead."""
    rules, bids = rules_of(referee.game), bids_open_to(referee, player)
    if calls := [bid for bid in bids if bid.action == "call"]:
        rows = [_auction_row(bid.trump, [bid], bids) for bid in calls]
        return Pad("auction", does(player, "name trump"), rows, turn=player)
    specials = [bid for bid in bids if bid.action != "pass" and bid.tricks is None]
    rows = []
    for trump in [None] if rules.trump_after_auction else allowed_trumps(rules):
        sizes = [e.Bid(player, "bid", trump, tricks) for tricks in range(rules.min_bid, rules.tricks + 1)]
        shown = [bid for bid in specials if bid.trump == trump] if for_all and specials else sizes
        rows.append(_auction_row(trump, shown, bids))
    extras = [_switch("For all", for_all)] if specials else []
    passing = e.Bid(player, "pass")
    extras.append(Key("pass", "Pass", (passing,) if passing in bids else (), repeats=True))
    return Pad("auction", does(player, "bid"), rows, extras, player)


def _rest_of_the_round(referee: Referee) -> tuple[dict[str, _Turn], Events]:
    """The turn of each who is yet to speak in this round, and the passes of all, if all may pass."""
    turns: dict[str, _Turn] = {}
    is_first_round = _may_order(bids_open_to(referee))
    with supposing(referee) as passes:
        while (player := referee.turn) and player not in turns and (bids := bids_open_to(referee)):
            if _may_order(bids) != is_first_round:
                break
            turns[player] = _Turn(tuple(passes), bids)
            if (passing := e.Bid(player, "pass")) not in bids:
                return turns, ()
            referee.push(passing)
            passes.append(passing)
        return turns, tuple(passes)


def _may_order(bids: Sequence[e.Bid]) -> bool:
    return any(bid.action == "order" for bid in bids)


def _one_a_suit(bids: Sequence[e.Bid], alone: bool) -> list[e.Bid]:
    """Of a call with a partner and one without, the one that is asked for."""
    chosen: dict[tuple[str, str | None], e.Bid] = {}
    for bid in bids:
        if bid.alone == alone or (bid.action, bid.trump) not in chosen:
            chosen[bid.action, bid.trump] = bid
    return list(chosen.values())


def _call_key(deal: CheckedDeal, passes: Events, bid: e.Bid) -> Key:
    # The id counts the bids before it, so that a tap that comes twice is not taken for the next round's.
    place, events = f"bid:{len(deal.bids) + len(passes)}", (*passes, bid)
    if bid.trump:
        looks = ("suit", ALONE, *red(bid.trump)) if bid.alone else ("suit", *red(bid.trump))
        spoken = f"{bid.player}: {_spoken(bid)}"
        return Key(f"{place}:{bid.trump}", _TRUMP_SIGNS[bid.trump], events, spoken=spoken, looks=looks)
    picks_up = bid.action == "order" and bid.player == deal.dealer
    label = "Alone" if bid.alone else "Pick up" if picks_up else _WORDS[bid.action]
    return Key(f"{place}:{label}", label, events, spoken=f"{bid.player}: {label}")


def _auction_row(trump: str | None, shown: Sequence[e.Bid], allowed: Sequence[e.Bid]) -> Row:
    """The trump heads the row, since a key that said "9♠" would look like a card."""
    keys = []
    for bid in shown:
        label = bid_text(replace(bid, trump=None)) or _spoken(bid).capitalize()
        events = (bid,) if bid in allowed else ()
        keys.append(Key(f"bid:{bid_text(bid)}", label, events, spoken=_spoken(bid), looks=red(trump)))
    return Row(keys, _TRUMP_SIGNS.get(trump or "", ""))


def _spoken(bid: e.Bid) -> str:
    words = (_WORDS.get(bid.action), bid.tricks, TRUMP_NAMES.get(bid.trump or ""), bid.alone and "alone")
    return " ".join(str(word) for word in words if word)


def _switch(label: str, is_on: bool) -> Key:
    return Key(ALONE, label, page=MAIN if is_on else ALONE, looks=("switch", "on") if is_on else ("switch",))
