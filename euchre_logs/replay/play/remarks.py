"""Checks what a record says in passing: voids, bowers, who followed, the tally so far."""

from euchre_logs.model.cards import TRUMP_NAMES, card_text, is_known
from euchre_logs.model.events import Remark
from euchre_logs.model.wording import count, does
from euchre_logs.replay.cards.context import PlayContext
from euchre_logs.replay.cards.impossible import fits
from euchre_logs.replay.cards.layouts import Void
from euchre_logs.replay.pending_findings import PendingFinding
from euchre_logs.replay.play.proofs import Proof, proofs_of_suit
from euchre_logs.replay.recorded_deal import Moment
from euchre_logs.replay.words import suit_plural
from euchre_logs.rules.ranking import (
    bower_title,
    left_bower,
    right_bower,
    suit_singular,
    suits_under,
    why_suit,
)


def check_remarks(deal: PlayContext) -> None:
    """Check each remark. A false one may put the winner of one of `deal.tricks` in doubt."""
    voids: list[Void] = []
    for moment, remark in deal.record.remarks:
        if moment.tricks > len(deal.tricks):
            break  # it is said among tricks that are not judged
        if remark.kind in ("void", "suit-count"):
            _check_suit(deal, moment, remark, voids)
        elif remark.kind == "tally":
            _check_tally(deal, moment, remark)
        elif remark.kind in ("right-bower", "left-bower"):
            _check_bower(deal, moment, remark)
        else:
            _check_play(deal, moment, remark)


def _untrue(
    deal: PlayContext, moment: Moment, remark: Remark, said: str, but: str, cause: PendingFinding | None
) -> PendingFinding:
    return deal.log.report_or_follow(
        cause,
        "false-remark",
        f"The record says that {said}, but {but}.",
        remark.span,
        trick=deal.tricks[moment.tricks - 1].number if moment.tricks else None,
        player=remark.player,
        help="Correct either the remark or the cards.",
        suspects=(remark,),
    )


def _renege_by(deal: PlayContext, player: str | None) -> PendingFinding | None:
    reseated = deal.log.loose if deal.log.loose and deal.log.loose.code == "renege" else None
    return next(
        (found for found in deal.log.pending if found.code == "renege" and found.player == player), reseated
    )


def _check_suit(deal: PlayContext, moment: Moment, remark: Remark, voids: list[Void]) -> None:
    suit, tricks = remark.suit or deal.bidding.trump, deal.tricks
    open_trick = tricks[moment.tricks - 1] if moment.tricks else None
    stated = 0 if remark.kind == "void" else remark.count
    if not (remark.player and suit in TRUMP_NAMES and suit and stated is not None):
        return
    if (open_trick.plays and not open_trick.sure) if open_trick else deal.record.exchanges:
        return
    seat = deal.setting.seat_of[remark.player]
    has_played = open_trick is None or seat in open_trick.seats[: moment.plays]
    position = moment.tricks if has_played else moment.tricks - 1
    proofs = proofs_of_suit(deal, seat, suit, position)
    most, slack = _most_of_suit(deal, seat, suit, position), 0
    if open_trick is None:
        # Before play, a hand may be described as dealt or as kept, and a jack by either of its suits.
        movable = (left_bower(deal.bidding.trump), deal.bidding.up_card)
        proofs = [
            proof for proof in proofs if proof.card not in movable and proof.event is not deal.record.up
        ]
        slack = 1 + (seat == deal.bidding.dealer)
    amount = count(stated, suit_singular(suit)) if stated else f"no {suit_plural(suit)}"
    said = does(remark.player, f"have {amount}")
    cause = _renege_by(deal, remark.player)
    if len(proofs) > stated:
        _relate(
            _untrue(deal, moment, remark, said, _clauses(deal, proofs[: stated + 1]), cause), proofs, remark
        )
    elif most + slack < stated:
        _untrue(deal, moment, remark, said, f"the cards show at most {most}", cause)
    elif stated == 0 and open_trick and not deal.log.errors:
        void = (seat, suit, open_trick.number + has_played)
        is_news = void not in voids
        voids += [void] * is_news
        if is_news and not fits(deal, voids):
            _untrue(deal, moment, remark, said, "then no layout of the unseen cards fits the play", None)


def _most_of_suit(deal: PlayContext, seat: int, suit: str, position: int) -> int:
    suits = suits_under(deal.bidding.trump)
    hands = deal.hands
    later = [card for trick in deal.tricks[position:] if (card := trick.card_of(seat))]
    cards = [*filter(is_known, later), *hands.known[seat], *hands.vague[seat]]
    return sum(suits.get(card, suit) == suit for card in cards) + hands.doubts[seat] + len(hands.givers[seat])


def _clauses(deal: PlayContext, proofs: list[Proof]) -> str:
    notes = filter(None, (why_suit(proof.card, deal.bidding.trump or "NT") for proof in proofs))
    return " and ".join(proof.clause for proof in proofs) + "".join(f" ({note})" for note in notes)


def _relate(finding: PendingFinding, proofs: list[Proof], remark: Remark) -> None:
    if finding.suspects[0] is remark and (event := proofs[-1].event):
        finding.relate(f"{proofs[-1].clause}.", event.span, proofs[-1].card)
        finding.suspects += (event,)


def _check_bower(deal: PlayContext, moment: Moment, remark: Remark) -> None:
    true_card = (right_bower if remark.kind == "right-bower" else left_bower)(deal.bidding.trump)
    if deal.bidding.trump is None or not remark.card or not is_known(remark.card) or remark.card == true_card:
        return
    title, trump = f"the {remark.kind.replace('-', ' ')}", TRUMP_NAMES[deal.bidding.trump]
    but = f"with {trump} as trump that is {card_text(true_card)}" if true_card else f"{trump} has no bowers"
    if other := bower_title(remark.card, deal.bidding.trump):
        but += f", and {card_text(remark.card)} is {other}"
    blamed = (
        found
        for found in deal.log.errors
        if any(getattr(each, "card", None) == remark.card for each in found.suspects[:2])
    )
    _untrue(deal, moment, remark, f"{card_text(remark.card)} is {title}", but, next(blamed, deal.log.loose))


def _check_play(deal: PlayContext, moment: Moment, remark: Remark) -> None:
    trick = deal.tricks[moment.tricks - 1] if moment.plays else None
    if trick is None or not trick.sure or deal.bidding.trump is None:
        return
    seats = trick.seats[: moment.plays]
    seat = deal.setting.seat_of[remark.player] if remark.player else seats[-1]
    if seat is None or seat not in seats:
        return
    suits, index = suits_under(deal.bidding.trump), seats.index(seat)
    card, name = trick.cards[index], deal.setting.players[seat]
    suit, led = suits.get(card), suits.get(trick.cards[0])
    if suit is None or (led is None and remark.kind != "trumps"):
        return
    said, holds = {
        "follows": (does(name, "follow suit"), suit == led),
        "trumps": (does(name, "trump"), suit == deal.bidding.trump),
        "throws-off": (does(name, "throw off"), suit != led),
    }[remark.kind]
    if not holds:
        fact = why_suit(card, deal.bidding.trump) or f"{card_text(card)} is a {suit_singular(suit)}"
        context = (
            f"trump is {TRUMP_NAMES[deal.bidding.trump]}"
            if remark.kind == "trumps"
            else f"{suit_plural(led or '')} were led"
        )
        play = trick.plays[index]
        cause = next(
            (found for found in deal.log.pending if any(each is play for each in found.suspects)), None
        )
        finding = _untrue(deal, moment, remark, said, f"{fact}, and {context}", cause or deal.log.loose)
        if finding.suspects[0] is remark:
            finding.suspects += (play,)
            if remark.kind != "throws-off":  # if the card is the slip, the table may have given it the trick
                deal.tricks[moment.tricks - 1] = trick.excusing((seat,), finding)


def _check_tally(deal: PlayContext, moment: Moment, remark: Remark) -> None:
    tricks = deal.tricks[: moment.tricks]
    if remark.player is None or remark.count is None or not tricks or "play" in deal.record.unread_about:
        return
    side, side_of = deal.setting.side_of(remark.player), deal.setting.rules.side_of

    def bounds(excusing: bool) -> range:
        takers = [{side_of(seat) for seat in (*t.winners, *(t.excused if excusing else ()))} for t in tricks]
        # A tally given in the middle of a trick may or may not count it.
        finished = takers if moment.plays == len(tricks[-1].plays) > 0 else takers[:-1]
        unrecorded = tricks[-1].number - len(tricks)
        return range(finished.count({side}), sum(side in each for each in takers) + unrecorded + 1)

    if remark.count not in (true := bounds(excusing=False)):
        excused = remark.count in bounds(excusing=True)
        cause = (
            next((trick.cause for trick in tricks if trick.cause and trick.excused), None)
            if excused
            else None
        )
        name = deal.setting.side_name(side)
        taken = str(true[0]) if len(true) == 1 else f"{true[0]} to {true[-1]}"
        said = f"the tricks of {name} number {remark.count} so far"
        _untrue(deal, moment, remark, said, f"they number {taken}", cause or deal.log.loose)
