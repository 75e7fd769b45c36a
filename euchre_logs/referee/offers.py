"""What may be pushed at a position.

The rules propose. Where an earlier error, a statement or an unseen action may bear on an action, the replay
tries it out, so that nothing is offered that `check` would flag.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import combinations
from typing import Final, TypeAlias, TypeVar

from euchre_logs.model import events as e
from euchre_logs.model.cards import SUITS, UNKNOWN, printed_suit
from euchre_logs.referee.position import Position
from euchre_logs.referee.table import is_plain
from euchre_logs.referee.turns import Due, bidding_state
from euchre_logs.replay.cards.hands import KITTY
from euchre_logs.rules.bidding import Auction, turned_suit
from euchre_logs.rules.play import CARDS_TO_GO_UNDER, may_discard
from euchre_logs.rules.ranking import suit_in_play

Choice: TypeAlias = e.Bid | e.Discard | e.Exchange | e.Play | e.FarmersHand
Awaited: TypeAlias = e.Dealer | e.UpCard | e.TrickWinner
_Event = TypeVar("_Event", bound=e.Event)
# The same plays are offered turn after turn, and each new event is validated.
_play: Final = lru_cache(maxsize=1024)(e.Play)


def legal_actions(position: Position, seat: int) -> list[Choice]:
    actions: list[Choice] = []
    for due in position.dues:
        if due.seat == seat:
            proposed = proposals(position, due)
            actions += proposed if rules_suffice(position, due) else _tried(position, proposed)
    if is_before_bidding(position):
        actions += _tried(position, _claims_for_a_poor_hand(position, seat))
    return actions


def awaited(position: Position) -> list[Awaited]:
    """The facts that the game cannot go on without."""
    setting = position.setting
    if position.lacks_up_card:
        return [*_tried(position, map(e.UpCard, setting.deck))]
    facts: list[Awaited] = []
    if is_winner_open(position):
        facts += _tried(position, (e.TrickWinner(setting.players[seat]) for seat in position.table.leaders))
    if position.is_between_deals and not position.state.over_at:
        facts += [e.Dealer(setting.players[seat]) for seat in position.state.dealers or setting.seats]
    return facts


def is_winner_open(position: Position) -> bool:
    """Whether cards that were not seen leave it open who took the trick just played."""
    table = position.table
    if not position.number or position.played_on or table.number == 1 or table.has_heading:
        return False
    return position.replayed.tricks[-1].winner is None and bool(position.dues or table.is_finished)


def is_before_bidding(position: Position) -> bool:
    return bool(position.dues) and position.dues[0].task == "bid" and not position.replayed.record.bids


def rules_suffice(position: Position, due: Due) -> bool:
    """Whether all that is proposed is legal, with no need to replay it."""
    if due.task == "play":
        return due.seat in position.playable
    deal, hands = position.replayed, position.replayed.hands
    if due.task in ("give", "take") or not is_plain(deal) or hands is None:
        return False
    if due.task == "discard":
        is_hidden = deal.setting.players[due.seat] not in deal.record.hands and not deal.record.exchanges
        return is_hidden or len(hands.known[due.seat]) > deal.setting.rules.tricks
    return not deal.setting.rules.must_hold_trump and not position.errors and not deal.record.exchanges


def proposals(position: Position, due: Due) -> Sequence[Choice]:
    """What the rules let a seat do on its turn, each in one spelling. An exchange goes a card at a time."""
    setting = position.setting
    player = setting.players[due.seat]
    if due.task == "play":
        cards = position.playable.get(due.seat)
        return [_play(player, card) for card in (_possible_cards(position, due) if cards is None else cards)]
    if due.task == "bid":
        return _bids(position, due.seat)
    if due.task == "name-trump":
        return [e.Bid(player, "call", trump) for trump in setting.trumps()]
    if due.task == "take-over" or due.task == "defend-alone":
        return [e.Bid(player, "pass"), e.Bid(player, due.task)]
    if due.task == "discard":
        up_card, cards = position.replayed.bidding.up_card, _possible_cards(position, due)
        return [e.Discard(card) for card in cards if may_discard(setting.rules, card, up_card)]
    giver = None if due.task == "take" else player
    taker = None if due.taker == KITTY else setting.players[due.taker]
    # What went under is not taken back. The replay allows it, as a record may write the two in any order.
    gifts = [each for each in position.replayed.record.exchanges if each.taker is None and giver is None]
    gone = Counter(card for each in gifts for card in each.cards)
    return [e.Exchange(giver, taker, (card,)) for card in Counter(setting.deck) - gone]


def _bids(position: Position, seat: int) -> list[e.Bid]:
    state, player = bidding_state(position.replayed), position.setting.players[seat]
    bids = state.legal_bids(seat, player)
    if isinstance(state, Auction) or turned_suit(state.rules, state.up_card):
        return bids
    # Over a card that was not seen, an order must say what it makes trump.
    orders = [replace(bid, trump=suit) for bid in bids if bid.action == "order" for suit in SUITS]
    return [bid for bid in bids if bid.action != "order"] + orders


def _possible_cards(position: Position, due: Due) -> list[str]:
    hands = position.replayed.hands
    assert hands is not None  # nothing is due in a deal that is thrown in
    if due.task == "discard":  # it comes before the partner's card
        givers = [[giver for giver in each if giver == KITTY] for each in hands.givers]
        hands = hands._replace(givers=givers)
    return list(dict.fromkeys(hands.candidates(due.seat, UNKNOWN)))


def _claims_for_a_poor_hand(position: Position, seat: int) -> list[Choice]:
    rules, player, deal = position.setting.rules, position.setting.players[seat], position.replayed
    claims: list[Choice] = [e.FarmersHand(player)] if rules.farmers_hand else []
    if rules.go_under and not deal.record.exchanges:
        low = [card for card in rules.deck if card[0] in "9T"]
        if deal.bidding.up_card in low:
            low.remove(deal.bidding.up_card)
        threes = dict.fromkeys(combinations(sorted(low), CARDS_TO_GO_UNDER))
        claims += [e.Exchange(player, None, cards) for cards in threes]
    return claims


def _tried(position: Position, events: Iterable[_Event]) -> list[_Event]:
    """Those after which the replay finds no new error. Of events that are alike, it is asked about one."""
    verdicts: dict[Hashable, bool] = {}
    legal = []
    for event in events:
        kind = _kind_of(position, event)
        if kind not in verdicts:
            verdicts[kind] = position.after(event).new_error(position) is None
        if verdicts[kind]:
            legal.append(event)
    return legal


def _kind_of(position: Position, event: e.Event) -> Hashable:
    """Where no rank is half known, the cards that are placed nowhere differ only by suit."""
    deal, hands = position.replayed, position.replayed.hands
    if not isinstance(event, e.Play | e.Discard) or hands is None or not is_plain(deal):
        return event
    is_placed = any(event.card in known for known in hands.known) or not hands.free[event.card]
    if is_placed or any(card != UNKNOWN for cards in (*hands.vague, *hands.lost) for card in cards):
        return event
    return suit_in_play(event.card, hands.trump), printed_suit(event.card)
