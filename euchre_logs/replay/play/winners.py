"""Who took a trick, or may have, and whether the record says so rightly."""

from collections.abc import Sequence

from euchre_logs.model.cards import UNKNOWN, card_text, is_known
from euchre_logs.model.events import TrickWinner
from euchre_logs.model.wording import does, either
from euchre_logs.replay.cards.context import PlayContext
from euchre_logs.replay.pending_findings import PendingFinding
from euchre_logs.replay.play.proofs import proofs_of_suit
from euchre_logs.replay.played_trick import PlayedTrick
from euchre_logs.replay.setting import Setting
from euchre_logs.rules.play import may_play, order_of_play
from euchre_logs.rules.ranking import possible_winners, suits_under, why_beats, winning_index


def settle_winner(deal: PlayContext, position: int, next_leader: int | None) -> tuple[PlayedTrick, bool]:
    """`deal.tricks[position]` with its winner and its claims checked, and whether the winner is certain."""
    trick, trump = deal.tricks[position], deal.bidding.trump
    size = len(deal.setting.players) - len(deal.bidding.sitting_out or ())
    if trick.sure and trump and len(trick.cards) == size and "?" not in "".join(trick.cards):
        winner = trick.seats[winning_index(trick.cards, trump)]
        assert winner is not None  # a sure trick has every seat
        trick, certain = trick.won_by(winner, (winner,)), True
    else:
        trick, certain = _narrow(deal, position, next_leader)
    for claim in trick.claims:
        claimed = _claimed_seats(deal.setting, claim)
        if set(claimed).isdisjoint(trick.winners + trick.excused):
            trick, certain = trick.excusing(claimed, _wrong_winner(deal, trick, claim)), False
    return trick, certain


def _claimed_seats(setting: Setting, claim: TrickWinner) -> tuple[int, ...]:
    seat = setting.seat_of[claim.player]
    return (seat, *setting.rules.partners_of(seat)) if claim.side else (seat,)


def _narrow(deal: PlayContext, position: int, next_leader: int | None) -> tuple[PlayedTrick, bool]:
    """Settle the winner as far as may be, where cards or seats are unknown or in doubt."""
    trick, setting, trump = deal.tricks[position], deal.setting, deal.bidding.trump
    active = order_of_play(len(setting.players), deal.bidding.sitting_out or frozenset(), 0)
    if trick.sure:
        every = _possible_seats(deal, position) if trick.plays else active
    else:
        every = tuple(setting.seats) if trick.cause else active
    possible = every
    for said in [*(_claimed_seats(setting, claim) for claim in trick.claims), (next_leader,)]:
        possible = tuple(seat for seat in possible if seat in said) or possible
    settled = len(possible) == 1
    written = [play.card for play in trick.plays]
    whole = len(written) >= len(active) and all(map(is_known, written))
    as_written = trick.seats[winning_index(written, trump)] if trump and whole else None
    if trick.cause and as_written is not None and not (settled and trick.sure):
        if settled and possible[0] != as_written:
            message = f"Trick {trick.number} goes to {setting.players[possible[0]]} in the record."
            deal.log.follow(trick.cause, message, trick.claims[0].span if trick.claims else trick.span)
        return trick._replace(winner=as_written, winners=(as_written,), excused=every), False
    trick = trick.won_by(possible[0] if settled else None, possible)
    return trick, settled and (trick.sure or trick.cause is None)


def _possible_seats(deal: PlayContext, position: int) -> tuple[int, ...]:
    """The seats that take a sure trick for some value of its unknown cards."""
    trick, trump, out = deal.tricks[position], deal.bidding.trump, deal.bidding.sitting_out
    seats = [seat for seat in trick.seats if seat is not None]
    order = deal.setting.seats if out is None else order_of_play(len(deal.setting.players), out, seats[0])
    seats += [seat for seat in order if seat not in seats]
    options = [_possible_cards(deal, position, seat, index) for index, seat in enumerate(seats)]
    trumps = [trump] if trump else deal.setting.trumps()
    indexes = {index for each in trumps for index in possible_winners(options, each)}
    if out is None and trump:  # those not named may be sitting out
        indexes.update(possible_winners(options[: len(trick.cards)], trump))
    return tuple(seat for index, seat in enumerate(seats) if index in indexes)


def _possible_cards(deal: PlayContext, position: int, seat: int, index: int) -> Sequence[str]:
    """What the card at this index of the trick may be, whether it is written or still to come."""
    trick, trump, setting = deal.tricks[position], deal.bidding.trump, deal.setting
    card = trick.cards[index] if index < len(trick.cards) else UNKNOWN
    if is_known(card):
        return (card,)
    cards: Sequence[str] = setting.rules.deck
    in_doubt = index < len(trick.cards) and card != trick.plays[index].card
    if not in_doubt:
        played = [each for other in deal.tricks for each in other.cards]
        candidates = deal.hands.candidates(seat, card)
        cards = [each for each in candidates if played.count(each) < setting.deck[each]] or cards
    lead = trick.cards[0]
    led = suits_under(trump).get(lead)
    if card != UNKNOWN or not trump or not led or deal.log.pending:
        return cards
    held = [proof.card for proof in proofs_of_suit(deal, seat, led, position)]
    return [each for each in cards if may_play(each, held, lead, trump)] or cards


def _wrong_winner(deal: PlayContext, trick: PlayedTrick, claim: TrickWinner) -> PendingFinding:
    setting = deal.setting
    written = setting.side_name(setting.side_of(claim.player)) if claim.side else claim.player
    actual = either(setting.players[seat] for seat in trick.winners)
    verb = "won it" if len(trick.winners) == 1 else "must have won it"
    best = None if trick.winner is None else trick.card_of(trick.winner)
    why = _why(deal, trick, best, claim.player) if best else ""
    finding = deal.log.report(
        "wrong-trick-winner",
        f"Trick {trick.number} is given to {written}, but {actual} {verb}{why}.",
        claim.span,
        trick=trick.number,
        player=claim.player,
        written=written,
        actual=actual,
        help="The best trump wins a trick; without one, the best card of the suit led.",
        suspects=(claim, *trick.plays),
        inferred=trick.inferred,
    )
    if best:
        play = trick.plays[trick.seats.index(trick.winner)]
        finding.relate(f"{does(actual, 'take')} trick {trick.number} with {card_text(play.card)}.", play.span)
    return finding


def _why(deal: PlayContext, trick: PlayedTrick, best: str, claimed: str) -> str:
    trump, other = deal.bidding.trump, trick.card_of(deal.setting.seat_of[claimed])
    if other is None:
        return f": {claimed} played no card in it"
    led = suits_under(trump).get(trick.cards[0])
    if trump and led and is_known(best) and is_known(other):
        return f": {why_beats(best, other, led, trump)}"
    return ""
