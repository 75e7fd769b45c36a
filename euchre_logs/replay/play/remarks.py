"""Checks what a record says in passing: voids, bowers, who followed, the tally so far."""

from euchre_logs.model.cards import TRUMP_NAMES, card_text, is_known
from euchre_logs.model.events import Remark
from euchre_logs.model.wording import count
from euchre_logs.replay.cards.hands import Hands
from euchre_logs.replay.cards.impossible import fits
from euchre_logs.replay.cards.layouts import Void
from euchre_logs.replay.pending_findings import PendingFinding
from euchre_logs.replay.play.reneges import Proof, proofs_of_suit
from euchre_logs.replay.recorded_deal import Moment
from euchre_logs.replay.table import Table
from euchre_logs.replay.words import suit_plural
from euchre_logs.rules.ranking import (
    bower_title,
    left_bower,
    right_bower,
    suit_singular,
    suits_under,
    why_suit,
)


def check_remarks(table: Table, hands: Hands) -> None:
    voids: list[Void] = []
    for moment, remark in table.record.remarks:
        if remark.kind in ("void", "suit-count"):
            _check_suit(table, hands, moment, remark, voids)
        elif remark.kind == "tally":
            _check_tally(table, moment, remark)
        elif remark.kind in ("right-bower", "left-bower"):
            _check_bower(table, moment, remark)
        else:
            _check_play(table, moment, remark)


def _untrue(
    table: Table, moment: Moment, remark: Remark, said: str, but: str, cause: PendingFinding | None
) -> PendingFinding:
    return table.report_or_follow(
        cause,
        "false-remark",
        f"The record says that {said}, but {but}.",
        remark.span,
        trick=table.record.tricks[moment.tricks - 1].number if moment.tricks else None,
        player=remark.player,
        help="Correct either the remark or the cards.",
        suspects=(remark,),
    )


def _renege_by(table: Table, player: str | None) -> PendingFinding | None:
    reseated = table.loose if table.loose and table.loose.code == "renege" else None
    return next((d for d in table.pending if d.code == "renege" and d.player == player), reseated)


def _check_suit(table: Table, hands: Hands, moment: Moment, remark: Remark, voids: list[Void]) -> None:
    suit, tricks = remark.suit or table.trump, table.record.tricks
    open_trick = tricks[moment.tricks - 1] if moment.tricks else None
    stated = 0 if remark.kind == "void" else remark.count
    if not (remark.player and suit in TRUMP_NAMES and suit and stated is not None):
        return
    if (open_trick.plays and not open_trick.sure) if open_trick else table.record.exchanges:
        return
    seat = table.setting.seat_of[remark.player]
    has_played = open_trick is None or seat in open_trick.seats[: moment.plays]
    position = moment.tricks if has_played else moment.tricks - 1
    proofs = proofs_of_suit(table, hands, seat, suit, position)
    most, slack = _most_of_suit(table, hands, seat, suit, position), 0
    if open_trick is None:
        # Before play, a hand may be described as dealt or as kept, and a jack by either of its suits.
        movable = (left_bower(table.trump), table.up_card)
        proofs = [
            proof for proof in proofs if proof.card not in movable and proof.event is not table.record.up
        ]
        slack = 1 + (seat == table.dealer)
    said = (
        f"{remark.player} has {count(stated, suit_singular(suit)) if stated else 'no ' + suit_plural(suit)}"
    )
    cause = _renege_by(table, remark.player)
    if len(proofs) > stated:
        _relate(
            _untrue(table, moment, remark, said, _clauses(table, proofs[: stated + 1]), cause), proofs, remark
        )
    elif most + slack < stated:
        _untrue(table, moment, remark, said, f"the cards show at most {most}", cause)
    elif stated == 0 and open_trick and not table.errors:
        void = (seat, suit, open_trick.number + has_played)
        is_news = void not in voids
        voids += [void] * is_news
        if is_news and not fits(
            table.setting, table.record, table.bidding, table.record.tricks, hands, table, voids
        ):
            _untrue(table, moment, remark, said, "then no layout of the unseen cards fits the play", None)


def _most_of_suit(table: Table, hands: Hands, seat: int, suit: str, position: int) -> int:
    suits = suits_under(table.trump)
    later = [
        trick.cards[trick.seats.index(seat)]
        for trick in table.record.tricks[position:]
        if trick.sure and seat in trick.seats
    ]
    cards = [*filter(is_known, later), *hands.known[seat], *hands.vague[seat]]
    return sum(suits.get(card, suit) == suit for card in cards) + hands.doubts[seat] + len(hands.givers[seat])


def _clauses(table: Table, proofs: list[Proof]) -> str:
    notes = filter(None, (why_suit(proof.card, table.trump or "NT") for proof in proofs))
    return " and ".join(proof.clause for proof in proofs) + "".join(f" ({note})" for note in notes)


def _relate(draft: PendingFinding, proofs: list[Proof], remark: Remark) -> None:
    if draft.suspects[0] is remark and (event := proofs[-1].event):
        draft.relate(f"{proofs[-1].clause}.", event.span)
        draft.suspects += (event,)


def _check_bower(table: Table, moment: Moment, remark: Remark) -> None:
    true_card = (right_bower if remark.kind == "right-bower" else left_bower)(table.trump)
    if table.trump is None or not remark.card or not is_known(remark.card) or remark.card == true_card:
        return
    title, trump = f"the {remark.kind.replace('-', ' ')}", TRUMP_NAMES[table.trump]
    but = f"with {trump} as trump that is {card_text(true_card)}" if true_card else f"{trump} has no bowers"
    if other := bower_title(remark.card, table.trump):
        but += f", and {card_text(remark.card)} is {other}"
    blamed = (
        d for d in table.errors if any(getattr(each, "card", None) == remark.card for each in d.suspects[:2])
    )
    _untrue(table, moment, remark, f"{card_text(remark.card)} is {title}", but, next(blamed, table.loose))


def _check_play(table: Table, moment: Moment, remark: Remark) -> None:
    trick = table.record.tricks[moment.tricks - 1] if moment.plays else None
    if trick is None or not trick.sure or table.trump is None:
        return
    seats = trick.seats[: moment.plays]
    seat = table.setting.seat_of[remark.player] if remark.player else seats[-1]
    if seat is None or seat not in seats:
        return
    suits, index = suits_under(table.trump), seats.index(seat)
    card, name = trick.cards[index], table.setting.name(seat)
    suit, led = suits.get(card), suits.get(trick.cards[0])
    if suit is None or (led is None and remark.kind != "trumps"):
        return
    said, holds = {
        "follows": (f"{name} follows suit", suit == led),
        "trumps": (f"{name} trumps", suit == table.trump),
        "throws-off": (f"{name} throws off", suit != led),
    }[remark.kind]
    if not holds:
        fact = why_suit(card, table.trump) or f"{card_text(card)} is a {suit_singular(suit)}"
        context = (
            f"trump is {TRUMP_NAMES[table.trump]}"
            if remark.kind == "trumps"
            else f"{suit_plural(led or '')} were led"
        )
        play = trick.plays[index]
        cause = next((d for d in table.pending if any(each is play for each in d.suspects)), None)
        draft = _untrue(table, moment, remark, said, f"{fact}, and {context}", cause or table.loose)
        if draft.suspects[0] is remark:
            draft.suspects += (play,)
            if remark.kind != "throws-off":  # if the card is the slip, the table may have given it the trick
                trick.cause, trick.excused = trick.cause or draft, [*trick.excused, seat]


def _check_tally(table: Table, moment: Moment, remark: Remark) -> None:
    tricks = table.record.tricks[: moment.tricks]
    if remark.player is None or remark.count is None or not tricks or "play" in table.record.unread_about:
        return
    side, side_of = table.setting.side_of(remark.player), table.rules.side_of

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
        name = table.setting.side_name(side)
        taken = str(true[0]) if len(true) == 1 else f"{true[0]} to {true[-1]}"
        said = f"the tricks of {name} number {remark.count} so far"
        _untrue(table, moment, remark, said, f"they number {taken}", cause or table.loose)
