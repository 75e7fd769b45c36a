"""Reneges: a play that fails to follow, by a player who is shown to have held the suit."""

from euchre_logs.model.cards import card_text
from euchre_logs.model.wording import count, does, sentence
from euchre_logs.replay.cards.context import PlayContext
from euchre_logs.replay.play.proofs import Proof, proofs_of_suit
from euchre_logs.replay.played_trick import PlayedTrick
from euchre_logs.replay.words import suit_plural
from euchre_logs.rules.play import may_play
from euchre_logs.rules.ranking import suits_under, why_suit
from euchre_logs.rules.scoring import renege_penalty


def check_reneges(deal: PlayContext) -> None:
    """Report each play that the rules forbid to a hand with the cards that its player is shown to hold."""
    suspects = _suspect_plays(deal)
    for position, index, seat in suspects:
        trick = deal.tricks[position]
        led = suits_under(deal.bidding.trump)[trick.cards[0]]
        if proofs := proofs_of_suit(deal, seat, led, position):
            _report_renege(deal, trick, index, seat, led, proofs[0])
    if suspects:
        _fold_what_rests_on_seats(deal)


def _suspect_plays(deal: PlayContext) -> list[tuple[int, int, int]]:
    """The position, index and seat of each play that is illegal unless a card left its hand unseen."""
    trump, suspects = deal.bidding.trump, []
    held = [[*known, *vague] for known, vague in zip(deal.hands.known, deal.hands.vague, strict=True)]
    for position, trick in reversed([*enumerate(deal.tricks)]):  # each card goes back into its hand
        cards = trick.cards
        for index, seat in enumerate(trick.seats if trick.sure else ()):
            if seat is not None:
                if index and not may_play(cards[index], held[seat], cards[0], trump):
                    suspects.append((position, index, seat))
                held[seat].append(cards[index])
    return sorted(suspects)


def _report_renege(
    deal: PlayContext, trick: PlayedTrick, index: int, seat: int, led: str, proof: Proof
) -> None:
    setting, ending = deal.setting, deal.record.ending
    play, lead, name = trick.plays[index], trick.plays[0], setting.players[seat]
    notes = [why_suit(card, deal.bidding.trump or "NT") for card in (lead.card, play.card, proof.card)]
    failure = f"{does(name, 'play')} {card_text(play.card)} on a lead of {suit_plural(led)}, but could follow"
    message = " ".join(map(sentence, [f"{failure}: {proof.clause}", *filter(None, dict.fromkeys(notes))]))
    penalised = (
        ending and ending.type == "penalty" and setting.side_of(name) not in setting.sides_of(ending.side)
    )
    penalty = count(renege_penalty(setting.rules, bool(deal.bidding.sitting_out)), "point")
    finding = deal.log.report(
        "renege",
        message,
        play.span,
        severity="warning" if penalised else "error",
        trick=trick.number,
        player=name,
        help="The table called this renege, and the penalty is recorded."
        if penalised
        else f"Follow suit if able. Had the table called this renege, the other side would get {penalty}.",
        suspects=tuple(each for each in (play, proof.event, lead) if each),
        inferred=trick.inferred or proof.inferred,
    )
    finding.relate(f"{proof.clause}.", proof.event.span if proof.event else None, proof.card)


def _fold_what_rests_on_seats(deal: PlayContext) -> None:
    """Fold what rests on inferred seats under the first renege: one wrong card reseats all after it."""
    log = deal.log
    first = log.found("renege")
    if first is None or first.severity != "error":
        return
    for finding in [each for each in log.pending if each.inferred and each is not first]:
        if (finding.trick or 0) >= (first.trick or 0):
            log.fold(finding, first)
    if any(trick.inferred for trick in deal.tricks):
        log.loose = log.loose or first
