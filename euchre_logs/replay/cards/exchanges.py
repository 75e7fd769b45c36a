"""Cards that change hands before the first lead: partner's best, going under, a kitty or a shoot."""

from collections import Counter

from euchre_logs.model.cards import UNKNOWN, card_text, is_known
from euchre_logs.model.events import Exchange
from euchre_logs.model.wording import count, does, sentence, whom
from euchre_logs.replay.cards.deck_check import listed_cards
from euchre_logs.replay.cards.hands import KITTY
from euchre_logs.replay.cards.tracker import HandTracker
from euchre_logs.replay.cards.whereabouts import whereabouts
from euchre_logs.replay.pending_findings import PendingFinding
from euchre_logs.rules.play import CARDS_TO_GO_UNDER, cards_from_each_partner

Route = tuple[int, int]


def exchange_cards(tracker: HandTracker) -> None:
    rules, seat_of = tracker.setting.rules, tracker.setting.seat_of

    def place(player: str | None) -> int:
        return KITTY if player is None else seat_of[player]

    routes = [(place(each.giver), place(each.taker)) for each in tracker.record.exchanges]
    for late in tracker.record.late_exchanges:
        tracker.doubted_listings.update(dict.fromkeys(late.cards, _illegal(tracker, late, "play has begun")))
    allowed, owed = _allowances(tracker, routes)
    moved: Counter[Route] = Counter()
    out = {KITTY, *(tracker.bidding.sitting_out or ())}
    # A card may be received and then given up, whichever the record writes first.
    written = sorted(zip(tracker.record.exchanges, routes, strict=True), key=lambda pair: pair[1][1] in out)
    for exchange, route in written:
        moved[route] += len(exchange.cards)
        if moved[route] > allowed[route] and "bids" not in tracker.record.unread_about:
            _illegal(tracker, exchange, _why_not(tracker, route, allowed[route], moved[route]))
        elif route[0] == KITTY and rules.go_under:
            _check_may_go_under(tracker, exchange)
        elif route[1] == KITTY and route not in owed and rules.go_under and not _is_makers(tracker, route):
            _check_going_under(tracker, exchange)
        for card in exchange.cards:
            _move(tracker, exchange, route, card, route[1] in out)
    for (giver, taker), number in (owed - moved).items():
        tracker.give_unseen(giver, taker, number)
        moved[giver, taker] += number
    _balance(tracker, moved, out)
    if "cards" in tracker.record.unread_about and (allowed or rules.go_under):
        for seat in tracker.setting.seats:  # what was not understood may have been an exchange
            for giver in (KITTY, *rules.partners_of(seat)):
                tracker.give_unseen(giver, seat, 3)
            tracker.doubts[seat] += 3


def _balance(tracker: HandTracker, moved: Counter[Route], out: set[int]) -> None:
    """Supply the half of an exchange that the record leaves out."""
    rules, kitty = tracker.setting.rules, tracker.record.kitty
    for seat in set(tracker.setting.seats) - out:
        surplus = sum(
            number * ((taker == seat) - (giver == seat)) for (giver, taker), number in moved.items()
        )
        tracker.lost[seat] += [UNKNOWN] * surplus
        tracker.give_unseen(KITTY, seat, -surplus)
        if rules.go_under and kitty and -surplus == rules.hidden_cards:
            for card in listed_cards(tracker.setting, tracker.bidding, kitty):
                if card not in tracker.doubted_listings:
                    tracker.reveal(seat, card)


def _is_makers(tracker: HandTracker, route: Route) -> bool:
    bidding = tracker.bidding
    return tracker.setting.rules.partners_best and bool(bidding.alone) and route[0] == bidding.maker


def _allowances(tracker: HandTracker, routes: list[Route]) -> tuple[Counter[Route], Counter[Route]]:
    """How many cards may go from one place to another, and how many do even if the record is silent."""
    rules, bidding = tracker.setting.rules, tracker.bidding
    allowed: Counter[Route] = Counter()
    owed: Counter[Route] = Counter()
    involved = [seat for route in routes for seat in route if seat != KITTY]
    maker = bidding.maker if bidding.maker is not None else next((taker for _, taker in routes), None)
    if maker is not None and maker != KITTY:
        each = cards_from_each_partner(rules, bidding.alone, bidding.special)
        for partner in rules.partners_of(maker):
            owed[partner, maker] = allowed[maker, partner] = each
        owed[KITTY, maker] = rules.kitty
        allowed[maker, KITTY] = owed.total()
    allowed += owed
    if rules.go_under and involved:
        under = next((max(route) for route in routes if KITTY in route), involved[0])
        allowed.update({(under, KITTY): CARDS_TO_GO_UNDER, (KITTY, under): CARDS_TO_GO_UNDER})
    return allowed, +owed


def _why_not(tracker: HandTracker, route: Route, allowed: int, moved: int) -> str:
    rules = tracker.setting.rules
    if allowed:
        return f"that makes {count(moved, 'card')}, and the rules allow {allowed}"
    if rules.go_under and KITTY in route:
        return "only one player may go under"
    if rules.partners_best and tracker.bidding.alone is False:
        return "nobody is alone"
    if rules.partners_best or rules.shoot_cards or rules.go_under or rules.kitty:
        return "the rules allow no exchange between these two in this deal"
    return "these rules allow no exchange"


def _check_going_under(tracker: HandTracker, exchange: Exchange) -> None:
    if any(card[0] not in "?9T" for card in exchange.cards):
        _illegal(tracker, exchange, "only nines and tens may go under")
    elif sum(len(each.cards) for each in tracker.record.exchanges if each.taker is None) < CARDS_TO_GO_UNDER:
        _illegal(tracker, exchange, "going under takes three cards")


def _check_may_go_under(tracker: HandTracker, exchange: Exchange) -> None:
    hand = tracker.record.hands.get(exchange.taker or "")
    given = [each for each in tracker.record.exchanges if each.giver == exchange.taker and each.taker is None]
    gives_known_cards = any(is_known(card) for each in given for card in each.cards)
    if hand and not gives_known_cards and sum(card[0] in "?9T" for card in hand.cards) < CARDS_TO_GO_UNDER:
        _illegal(tracker, exchange, f"{does(hand.player, 'do not hold')} three nines or tens")


def _illegal(tracker: HandTracker, exchange: Exchange, reason: str) -> PendingFinding:
    cards = " ".join(map(card_text, exchange.cards))
    giver, taker = exchange.giver or "the kitty", exchange.taker or "the kitty"
    return tracker.log.report_or_follow(
        tracker.log.found("illegal-exchange"),
        "illegal-exchange",
        sentence(f"{does(giver, 'give')} {cards} to {whom(taker)}, but {reason}"),
        exchange.span,
        player=exchange.giver or exchange.taker,
        help="Check the exchange as it is written, and the rules that the table played by.",
        suspects=(exchange,),
    )


def _move(tracker: HandTracker, exchange: Exchange, route: Route, card: str, out_of_play: bool) -> None:
    giver, taker = route
    if is_known(card) and card not in tracker.doubted_listings:
        if tracker.take(giver, card):
            tracker.known[taker].append(card)
            return
        name = exchange.giver or "the kitty"
        place = whereabouts(tracker, card, name)
        if place.event is exchange:
            place = place._replace(reason=f"{does(name, 'do not hold')} {card_text(card)}")
        tracker.doubted_listings[card] = _illegal(tracker, exchange, place.reason)
        tracker.doubts[giver] += 1
    if out_of_play:
        tracker.lose(giver, card)
    else:
        tracker.give_unseen(giver, taker)
        tracker.doubts[giver] += giver not in (tracker.bidding.sitting_out or ()) and giver != KITTY
