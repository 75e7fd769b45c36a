"""Cards that move before the first lead: the up-card, the discard, and exchanges."""

from collections import Counter

from euchre_logs.model.cards import UNKNOWN, card_text, is_known
from euchre_logs.model.events import Discard, Exchange
from euchre_logs.model.wording import count, sentence
from euchre_logs.replay.cards.deck_check import listed_cards
from euchre_logs.replay.cards.hands import KITTY, Hands
from euchre_logs.replay.cards.whereabouts import whereabouts
from euchre_logs.replay.pending_findings import PendingFinding
from euchre_logs.replay.table import Table

Route = tuple[int, int]


def take_up(table: Table, hands: Hands) -> None:
    """Give the up-card to the dealer, or put it out of play."""
    if table.rules.auction:
        return
    card = table.up_card or UNKNOWN
    if card in table.doubted_listings:
        card = UNKNOWN
    elif card == UNKNOWN and table.picked_up and table.trump and not table.rules.joker:
        card = f"?{table.trump}" if table.trump in "SHDC" else card
    if table.picked_up is False:
        if hands.free.get(card):
            hands.free[card] -= 1
        else:
            hands.vague[KITTY].append(UNKNOWN)
    elif table.dealer is None:
        for seat in table.setting.seats:
            hands.vague[seat].append(card)
            hands.doubts[seat] += 1
    else:
        hands.add(table.dealer, card)
        hands.doubts[table.dealer] += not table.picked_up


def exchange_and_discard(table: Table, hands: Hands) -> None:
    record, rules = table.record, table.rules
    if record.exchanges or rules.partners_best or rules.auction or rules.go_under:
        _exchange(table, hands)
    if record.discard:
        _discard(table, hands, record.discard)
    elif table.picked_up and table.dealer is not None:
        hand = record.hands.get(table.setting.players[table.dealer])
        if hand and table.up_card in hand.cards and len(hand.cards) == rules.tricks and rules.copies == 1:
            # Listed as kept: the one place left over was the discard.
            hands.vague[KITTY].append(
                hands.vague[table.dealer].pop() if hands.vague[table.dealer] else UNKNOWN
            )
        else:
            hands.lost[table.dealer].append(UNKNOWN)


def _discard(table: Table, hands: Hands, discard: Discard) -> None:
    card, dealer = discard.card, table.dealer
    name = table.setting.name(dealer) or "The dealer"

    def illegal(reason: str) -> PendingFinding:
        return table.report_or_follow(
            table.found("illegal-bid", "bid-out-of-turn") if table.picked_up is False else None,
            "illegal-discard",
            f"{name} discards {card_text(card)}, but {reason}.",
            discard.span,
            player=table.setting.name(dealer),
            help="The dealer discards one card from hand, and only after taking the up-card.",
            suspects=(discard,),
        )

    if table.picked_up is False:
        illegal("no card was taken up")
    elif table.rules.keep_upcard and card == table.up_card and is_known(card) and table.rules.copies == 1:
        illegal("under keep-upcard the card taken up must be kept")
        if dealer is not None:
            hands.lost[dealer].append(UNKNOWN)
            hands.doubts[dealer] += 1
    elif dealer is None:
        return
    elif not is_known(card) or card in table.doubted_listings:
        hands.lost[dealer].append(UNKNOWN if is_known(card) else card)
    elif _is_listed_as_kept(table, card) or not hands.take(dealer, card):
        hand = table.record.hands.get(name)
        holder = next((each for each in table.record.hands.values() if card in each.cards), None)
        kept = "the hand as kept still holds it"
        draft = illegal(kept if holder and holder is hand else f"that card is not in {name}'s hand")
        for shown in dict.fromkeys(each for each in (holder, hand) if each):
            draft.relate(f"{shown.player}'s hand.", shown.span)
            draft.suspects += (shown,)
        hands.lost[dealer].append(UNKNOWN)
        hands.doubts[dealer] += 1


def _is_listed_as_kept(table: Table, card: str) -> bool:
    hand = table.record.hands.get(table.setting.name(table.dealer) or "")
    if hand is None or table.rules.copies > 1 or len(hand.cards) != table.rules.tricks:
        return False
    return table.up_card in hand.cards and card in hand.cards


def _exchange(table: Table, hands: Hands) -> None:
    seat_of = table.setting.seat_of
    routes = [
        (
            KITTY if each.giver is None else seat_of[each.giver],
            KITTY if each.taker is None else seat_of[each.taker],
        )
        for each in table.record.exchanges
    ]
    for late in table.record.late_exchanges:
        table.doubted_listings.update(dict.fromkeys(late.cards, _illegal(table, late, "play has begun")))
    allowed, owed = _allowances(table, routes)
    moved: Counter[Route] = Counter()
    out = {KITTY, *(table.sitting_out or ())}
    # A card may be received and then given up, whichever the record writes first.
    written = sorted(zip(table.record.exchanges, routes, strict=True), key=lambda pair: pair[1][1] in out)
    for exchange, route in written:
        moved[route] += len(exchange.cards)
        if moved[route] > allowed[route] and "bids" not in table.record.unread_about:
            _illegal(table, exchange, _why_not(table, route, allowed[route], moved[route]))
        elif route[0] == KITTY and table.rules.go_under:
            _check_may_go_under(table, exchange)
        elif (
            route[1] == KITTY and route not in owed and table.rules.go_under and not _is_makers(table, route)
        ):
            _check_going_under(table, exchange)
        for card in exchange.cards:
            _move(table, hands, exchange, route, card, route[1] in out)
    for (giver, taker), number in (owed - moved).items():
        hands.givers[taker] += [giver] * number
        moved[giver, taker] += number
    _balance(table, hands, moved, out)
    if "cards" in table.record.unread_about and (allowed or table.rules.go_under):
        for seat in table.setting.seats:  # what was not understood may have been an exchange
            hands.givers[seat] += [KITTY, *table.rules.partners_of(seat)] * 3
            hands.doubts[seat] += 3


def _balance(table: Table, hands: Hands, moved: Counter[Route], out: set[int]) -> None:
    """Supply the half of an exchange that the record leaves out."""
    for seat in set(table.setting.seats) - out:
        surplus = sum(
            number * ((taker == seat) - (giver == seat)) for (giver, taker), number in moved.items()
        )
        hands.lost[seat] += [UNKNOWN] * surplus
        hands.givers[seat] += [KITTY] * -surplus
        if table.rules.go_under and table.record.kitty and -surplus == table.rules.hidden_cards:
            for card in listed_cards(table, table.record.kitty):
                if card not in table.doubted_listings:
                    hands.reveal(seat, card)


def _is_makers(table: Table, route: Route) -> bool:
    return table.rules.partners_best and bool(table.alone) and route[0] == table.maker


def _allowances(table: Table, routes: list[Route]) -> tuple[Counter[Route], Counter[Route]]:
    """How many cards may go from one place to another, and how many do even if the record is silent."""
    rules = table.rules
    allowed: Counter[Route] = Counter()
    owed: Counter[Route] = Counter()
    involved = [seat for route in routes for seat in route if seat != KITTY]
    maker = table.maker if table.maker is not None else next((taker for _, taker in routes), None)
    if maker is not None and maker != KITTY:
        each = (
            rules.shoot_cards
            if table.special == "shoot"
            else rules.partners_best and table.alone is not False
        )
        for partner in rules.partners_of(maker):
            owed[partner, maker] = allowed[maker, partner] = int(each)
        owed[KITTY, maker] = rules.kitty
        allowed[maker, KITTY] = owed.total()
    allowed += owed
    if rules.go_under and involved:
        under = next((max(route) for route in routes if KITTY in route), involved[0])
        allowed.update({(under, KITTY): 3, (KITTY, under): 3})
    return allowed, +owed


def _why_not(table: Table, route: Route, allowed: int, moved: int) -> str:
    rules = table.rules
    if allowed:
        return f"that makes {count(moved, 'card')}, and the rules allow {allowed}"
    if rules.go_under and KITTY in route:
        return "only one player may go under"
    if rules.partners_best and table.alone is False:
        return "nobody is alone"
    if rules.partners_best or rules.shoot_cards or rules.go_under or rules.kitty:
        return "the rules allow no exchange between these two in this deal"
    return "these rules allow no exchange"


def _check_going_under(table: Table, exchange: Exchange) -> None:
    if any(card[0] not in "?9T" for card in exchange.cards):
        _illegal(table, exchange, "only nines and tens may go under")
    elif sum(len(each.cards) for each in table.record.exchanges if each.taker is None) < 3:
        _illegal(table, exchange, "going under takes three cards")


def _check_may_go_under(table: Table, exchange: Exchange) -> None:
    hand = table.record.hands.get(exchange.taker or "")
    gives = any(each.giver == exchange.taker and each.taker is None for each in table.record.exchanges)
    if hand and not gives and sum(card[0] in "?9T" for card in hand.cards) < 3:
        _illegal(table, exchange, f"{hand.player} does not hold three nines or tens")


def _illegal(table: Table, exchange: Exchange, reason: str) -> PendingFinding:
    cards = " ".join(map(card_text, exchange.cards))
    return table.report_or_follow(
        table.found("illegal-exchange"),
        "illegal-exchange",
        sentence(
            f"{exchange.giver or 'the kitty'} gives {cards} to {exchange.taker or 'the kitty'}, but {reason}"
        ),
        exchange.span,
        player=exchange.giver or exchange.taker,
        help="Check the exchange as it is written, and the rules that the table played by.",
        suspects=(exchange,),
    )


def _move(table: Table, hands: Hands, exchange: Exchange, route: Route, card: str, out_of_play: bool) -> None:
    giver, taker = route
    if is_known(card) and card not in table.doubted_listings:
        if hands.take(giver, card):
            hands.known[taker].append(card)
            return
        place = whereabouts(table, card, exchange.giver or "the kitty")
        if place.event is exchange:
            place = place._replace(reason=f"{exchange.giver or 'the kitty'} does not hold {card_text(card)}")
        table.doubted_listings[card] = _illegal(table, exchange, place.reason)
        hands.doubts[giver] += 1
    if out_of_play:
        hands.lost[giver].append(UNKNOWN if is_known(card) else card)
    else:
        hands.givers[taker].append(giver)
        hands.doubts[giver] += giver not in (table.sitting_out or ()) and giver != KITTY
