"""Checks the table's penalty against the rules, and against the cards where they are known."""

from euchre_logs.model.cards import is_known
from euchre_logs.model.events import Penalty
from euchre_logs.model.wording import count
from euchre_logs.replay.pending_findings import FindingLog, PendingFinding
from euchre_logs.replay.replayed_deal import ReplayedDeal
from euchre_logs.replay.scoring.settlements import Settlement
from euchre_logs.rules.ranking import suits_under
from euchre_logs.rules.scoring import renege_penalty


def settle_penalty(
    deal: ReplayedDeal, penalty: Penalty, log: FindingLog
) -> tuple[list[Settlement], dict[Settlement, PendingFinding]]:
    """The true settlements, and the written one with its finding where it is not among them."""
    sides, awarded = deal.setting.sides_of(penalty.side), " & ".join(penalty.side)

    def award(points: int) -> Settlement:
        return Settlement(tuple(points * (side in sides) for side in range(deal.setting.rules.sides)))

    written = [award(penalty.points)]
    offence = penalty.offence.lower()
    if offence and "reneg" not in offence and "revo" not in offence:
        log.leave_unchecked("the size of a penalty that is not for a renege")
        return written, {}
    anyone_alone = [False, True] if deal.bidding.sitting_out is None else [bool(deal.bidding.sitting_out)]
    due = [renege_penalty(deal.setting.rules, alone) for alone in anyone_alone]
    if doubt := _against_the_cards(deal, sides, log):
        message = f"The penalty goes to {awarded}, but {doubt}."
        help_text = "Check who was awarded the penalty, and the cards."
        log.report_or_follow(
            log.found("renege"), "wrong-points", message, penalty.span, help=help_text, suspects=(penalty,)
        )
        return written, {}
    if penalty.points in due:
        return written, {}
    because = " when somebody plays alone" if deal.bidding.sitting_out else ""
    finding = log.report(
        "wrong-points",
        f"The penalty is given as {count(penalty.points, 'point')}, but a renege costs {due[0]}{because}.",
        penalty.span,
        written=f"{awarded} {penalty.points}",
        actual=f"{awarded} {due[0]}",
        help="Correct the penalty, or state the table's own with renege=N or loner-renege=N.",
        suspects=(penalty,),
    )
    return [award(points) for points in dict.fromkeys(due)], dict.fromkeys(written, finding)


def _against_the_cards(deal: ReplayedDeal, awarded: set[int], log: FindingLog) -> str | None:
    reneges = [finding for finding in log.pending if finding.code == "renege"]
    if any(finding.severity == "warning" for finding in reneges):
        return None
    if reneges:
        return f"it is {reneges[0].player} of that side who reneged"
    tricks, setting, record, bidding = deal.tricks, deal.setting, deal.record, deal.bidding
    offenders = [
        player
        for seat, player in enumerate(setting.players)
        if setting.rules.side_of(seat) not in awarded and seat not in (bidding.sitting_out or ())
    ]
    seen = all(trick.sure and all(map(is_known, trick.cards)) for trick in tricks)
    listed = all(name in record.hands and all(map(is_known, record.hands[name].cards)) for name in offenders)
    unbroken = tricks and tricks[-1].number == len(tricks) and not record.unread and not log.errors
    dealer_offends = setting.name(bidding.dealer) in offenders and bidding.picked_up and not record.discard
    played_out = len(tricks) == setting.rules.tricks and len(tricks[-1].plays) == len(tricks[0].plays)
    judged = unbroken and seen and bidding.trump
    if judged and (played_out or (listed and not (dealer_offends and _showed_out(deal)))):
        return "the cards show no renege by the other side"
    log.leave_unchecked("the renege that was penalised, which the recorded cards do not show")
    return None


def _showed_out(deal: ReplayedDeal) -> bool:
    """Whether the dealer, whose discard is unknown, ever failed to follow."""
    suits = suits_under(deal.bidding.trump)
    return any(
        suits[trick.cards[trick.seats.index(deal.bidding.dealer)]] != suits[trick.cards[0]]
        for trick in deal.tricks
        if deal.bidding.dealer in trick.seats
    )
