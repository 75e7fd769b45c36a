"""Whose turn it is to bid and what may be bid, asked of the bidding so far.

`Calling` and `Auction` answer the same questions: `due`, `faults`, `legal_bids`, and `after` for the next
state. Players are seats. None is what a record leaves open, and no fault rests on it.
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from euchre_logs.model.cards import JOKER, SUITS, TRUMP_NAMES, Trump, card_text, printed_suit
from euchre_logs.model.events import Bid
from euchre_logs.model.wording import count
from euchre_logs.rules.ruleset import Ruleset
from euchre_logs.rules.scoring import special_prize


class BidFault(NamedTuple):
    """Why a bid is illegal. `reason` begins with a plain verb, whose subject is the bidder.

    After a fault in the `stake`, or a bid that is `too-low`, the rules do not say what the deal is worth.
    """

    reason: str
    kind: Literal["turned-suit", "not-alone", "stake", "too-low", "other"] = "other"


def allowed_trumps(rules: Ruleset) -> list[Trump]:
    others: list[tuple[Trump, bool]] = [("NT", rules.notrump), ("NT-low", rules.notrump_low)]
    return [*SUITS, *(trump for trump, allowed in others if allowed)]


def turned_suit(rules: Ruleset, up_card: str | None) -> Trump | None:
    """The suit that the up-card proposes."""
    if up_card == JOKER:
        return rules.joker_proposes
    return printed_suit(up_card) if up_card else None


class Calling(NamedTuple):
    """The bidding over a turned card, so far: two rounds, from the dealer's left.

    `last` is the seat that spoke last, and at first the dealer. `counted` says that no pass is left out.
    """

    rules: Ruleset
    dealer: int | None
    up_card: str | None
    last: int | None
    counted: bool = True
    passes: int = 0
    is_over: bool = False

    @property
    def dealer_names_trump(self) -> bool:
        return self.up_card == JOKER and self.rules.joker and not self.rules.joker_suit

    @property
    def next_seat(self) -> int | None:
        return None if self.last is None or not self.counted else (self.last + 1) % self.rules.players

    @property
    def due(self) -> tuple[int, ...]:
        """Who may speak now: nobody if the bidding is over, or the turn is not known."""
        seat = self.dealer if self.dealer_names_trump else self.next_seat
        return () if self.is_over or seat is None else (seat,)

    def after(self, seat: int | None, bid: Bid) -> "Calling":
        passes = bid.action == "pass"
        over = self.is_over or not passes or self._has_last_word(seat)
        return Calling(self.rules, self.dealer, self.up_card, seat, self.counted, self.passes + passes, over)

    def round_of(self, call: Bid) -> int | None:
        """The round of a call made now. Where the passes are not counted, its suit may tell."""
        if self.dealer_names_trump:
            return 1
        if self.counted:
            return 1 if self.passes < self.rules.players else 2
        takes_turned = call.action == "order" or self._names_turned_suit(call)
        return None if takes_turned is None else 1 if takes_turned else 2

    def faults(self, seat: int | None, bid: Bid) -> Iterator[BidFault]:
        """What is wrong with the bid, apart from whose turn it is."""
        if bid.action == "pass":
            if self.counted and self._has_last_word(seat):
                if self.dealer_names_trump:
                    yield BidFault("pass, but with the joker turned up the dealer must name trump")
                elif self.rules.stick_the_dealer:
                    yield BidFault("pass in round two, but under stick-the-dealer the dealer must call")
        elif bid.action in ("order", "call"):
            yield from self._call_faults(seat, bid)
        else:
            yield BidFault("bid tricks, but these rules have no auction", "stake")

    def legal_bids(self, seat: int, player: str) -> list[Bid]:
        """All that the player in this seat may say now, each in one spelling."""
        orders = self.passes < self.rules.players and not self.dealer_names_trump
        trumps = [None] if orders else allowed_trumps(self.rules)
        action: Literal["order", "call"] = "order" if orders else "call"
        calls = [Bid(player, action, trump, alone=alone) for trump in trumps for alone in (False, True)]
        return _without_faults(self, seat, [Bid(player, "pass"), *calls])

    def _has_last_word(self, seat: int | None) -> bool:
        if self.dealer_names_trump and seat is not None and seat == self.dealer:
            return True
        return self.passes + 1 == 2 * self.rules.players

    def _names_turned_suit(self, call: Bid) -> bool | None:
        if call.trump is None:
            return True if call.action == "order" else None
        turned = turned_suit(self.rules, self.up_card)
        return call.trump == turned if turned or call.trump not in SUITS else None

    def _call_faults(self, seat: int | None, call: Bid) -> Iterator[BidFault]:
        rules, call_round, is_turned = self.rules, self.round_of(call), self._names_turned_suit(call)
        if self.dealer_names_trump:
            if self.dealer not in (None, seat):
                yield BidFault("call, but with the joker turned up the dealer names trump")
        elif call_round == 1 and is_turned is False:
            only = f"only the suit of the turned {card_text(self.up_card or '??')} may be made"
            yield BidFault(f"name {TRUMP_NAMES[call.trump or '']} in round one, when {only}", "turned-suit")
        elif call_round == 2 and (is_turned or (call.action == "order" and is_turned is None)):
            trump, up = call.trump or turned_suit(rules, self.up_card), card_text(self.up_card or "??")
            suit = TRUMP_NAMES[trump] if trump else "the turned suit"
            yield BidFault(f"name {suit} in round two, but {up} was turned down", "turned-suit")
        yield from _trump_faults(rules, call)
        yield from _alone_faults(rules, call)
        must_go_alone = rules.canadian_loner and call_round == 1 and seat is not None
        if must_go_alone and not call.alone and self.dealer in rules.partners_of(seat or 0):
            yield BidFault("order up the dealer as partner, and must then go alone", "not-alone")


class Auction(NamedTuple):
    """The bidding of Bid Euchre, so far: each bid promises more tricks than the last.

    `last` is the seat that spoke last, and at first the dealer. `high` is the bid that stands, by `bidder`.
    A `call` names trump for it, or stands in for a bid whose size is not recorded.
    """

    rules: Ruleset
    last: int | None
    turns: int = 0
    passed: frozenset[int] = frozenset()
    passes_running: int = 0
    high: Bid | None = None
    bidder: int | None = None
    trump: Trump | None = None
    just_bid: bool = False

    @property
    def is_over(self) -> bool:
        """Whether no more tricks may be bid. Trump may still have to be named."""
        if self.rules.auction == "open":
            return self.passes_running >= self.rules.players - (self.high is not None)
        return self.turns >= self.rules.players

    @property
    def next_seats(self) -> tuple[int, ...]:
        """Who is asked next, the likeliest first. Tables differ on asking again one who has passed."""
        if self.last is None:
            return ()
        clockwise = [(self.last + step + 1) % self.rules.players for step in range(self.rules.players)]
        still_in = [seat for seat in clockwise if seat not in self.passed and self.rules.auction == "open"]
        return tuple(dict.fromkeys([*still_in[:1], clockwise[0]]))

    @property
    def due(self) -> tuple[int, ...]:
        """Who may speak now: nobody if the bidding is over, or the turn is not known."""
        if not self.is_over:
            return self.next_seats
        return () if self.trump or self.bidder is None else (self.bidder,)

    def after(self, seat: int | None, bid: Bid) -> "Auction":
        if bid.action == "call" and self.high:
            return self._replace(turns=self.turns + (not self.just_bid), trump=bid.trump or self.trump)
        spoken = self._replace(last=seat, turns=self.turns + 1, passes_running=0, just_bid=False)
        if bid.action == "pass":
            passed = self.passed if seat is None else self.passed | {seat}
            return spoken._replace(passed=passed, passes_running=self.passes_running + 1)
        if bid.action == "order":
            return spoken
        return spoken._replace(high=bid, bidder=seat, trump=bid.trump, just_bid=True)

    def faults(self, seat: int | None, bid: Bid) -> Iterator[BidFault]:
        """What is wrong with the bid, apart from whose turn it is."""
        rules = self.rules
        if bid.action == "pass":
            if rules.stick_the_dealer and self.high is None and self.passes_running + 1 == rules.players:
                yield BidFault("pass, but when all others pass the dealer must bid")
        elif bid.action == "order":
            yield BidFault("order up, but in these rules no card is turned", "stake")
        else:
            may_name_trump = self.just_bid or rules.trump_after_auction
            yield from _trump_faults(rules, bid)
            if bid.action != "call":
                yield from self._size_faults(bid)
            elif self.high is None:
                yield from _alone_faults(rules, bid)
            elif not may_name_trump and self.bidder in (None, seat) and self.trump != bid.trump:
                yield BidFault("name trump after the auction, but these rules name it with the bid")

    def legal_bids(self, seat: int, player: str) -> list[Bid]:
        """All that the player in this seat may say now, each in one spelling."""
        rules = self.rules
        if self.is_over:
            return _without_faults(self, seat, [Bid(player, "call", each) for each in allowed_trumps(rules)])
        bids = [Bid(player, "pass")]
        for trump in [None] if rules.trump_after_auction else allowed_trumps(rules):
            bids += [Bid(player, "bid", trump, tricks) for tricks in range(1, rules.tricks + 1)]
            bids.append(Bid(player, "bid", trump, alone=True))
            bids += [Bid(player, "shoot", trump), Bid(player, "big-pepper", trump)]
        return _without_faults(self, seat, bids)

    def _size_faults(self, bid: Bid) -> Iterator[BidFault]:
        rules, height, text = self.rules, self._height(bid), _bid_text(bid)
        for_all = bid.alone or bid.action != "bid"
        if for_all and not special_prize(rules, bid.action):
            yield BidFault(f"bid {text}, which these rules do not allow", "stake")
        elif bid.alone and bid.tricks not in (None, rules.tricks):
            tricks = count(bid.tricks or 0, "trick")
            yield BidFault(f"bid {tricks} alone, but a lone bid is for all {rules.tricks}", "stake")
        elif not for_all and height is not None and not rules.min_bid <= height <= rules.tricks:
            yield BidFault(f"bid {text}, but a bid is from {rules.min_bid} to {rules.tricks}", "stake")
        elif self.high and height is not None and height <= (self._height(self.high) or 0):
            high = _bid_text(self.high).removeprefix("a ")
            yield BidFault(f"bid {text}, which is no higher than the {high} already bid", "too-low")

    def _height(self, bid: Bid) -> int | None:
        """A bid's rank. Bids for every trick outrank the rest, and each other by what they are worth."""
        if bid.alone or bid.action in ("shoot", "big-pepper"):
            return self.rules.tricks + max(special_prize(self.rules, bid.action), 1)
        return bid.tricks


def take_over_faults(rules: Ruleset, seat: int | None, maker: int | None) -> Iterator[BidFault]:
    """What is wrong with taking over the maker's call, to play it alone."""
    if not rules.take_over:
        yield BidFault("take over, which these rules do not allow", "stake")
    elif seat is not None and maker is not None and seat not in rules.partners_of(maker):
        yield BidFault("take over, which only the maker's partner may do", "stake")


def defend_alone_faults(
    rules: Ruleset, seat: int | None, maker: int | None, maker_alone: bool | None, lone_defender: int | None
) -> Iterator[BidFault]:
    """What is wrong with defending alone, once trump is made."""
    if not rules.defend_alone:
        yield BidFault("defend alone, which these rules do not allow", "stake")
    elif seat is not None and maker is not None and rules.side_of(seat) == rules.side_of(maker):
        yield BidFault("defend alone, which nobody on the maker's side may do", "stake")
    elif lone_defender not in (None, seat):
        yield BidFault("defend alone, but a partner already does", "stake")
    elif maker_alone is False and rules.defend_alone != "any":
        yield BidFault("defend alone, which is allowed only against a loner", "stake")


def _without_faults(state: Calling | Auction, seat: int, bids: list[Bid]) -> list[Bid]:
    return [bid for bid in bids if seat in state.due and not any(state.faults(seat, bid))]


def _trump_faults(rules: Ruleset, bid: Bid) -> Iterator[BidFault]:
    if bid.trump and bid.trump not in SUITS and bid.trump not in allowed_trumps(rules):
        yield BidFault(f"call {TRUMP_NAMES[bid.trump]}, which these rules do not allow")


def _alone_faults(rules: Ruleset, bid: Bid) -> Iterator[BidFault]:
    if bid.alone and not rules.loners:
        yield BidFault("go alone, which these rules do not allow", "stake")


def _bid_text(bid: Bid) -> str:
    if bid.action == "shoot" or bid.action == "big-pepper":
        return "a shoot" if bid.action == "shoot" else "big pepper"
    return "a lone hand" if bid.alone else count(bid.tricks or 0, "trick")
