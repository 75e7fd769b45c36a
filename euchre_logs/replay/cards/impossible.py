"""Reports a deal that no layout of the cards can explain, where no other finding says why."""

from collections.abc import Sequence

from euchre_logs.model.cards import card_text
from euchre_logs.model.findings import Code
from euchre_logs.model.wording import does
from euchre_logs.replay.bidding.result import Bidding
from euchre_logs.replay.cards.hands import Hands
from euchre_logs.replay.cards.layouts import Void, layout_exists
from euchre_logs.replay.cards.matching import UndecidedError
from euchre_logs.replay.pending_findings import FindingLog, Findings
from euchre_logs.replay.played_trick import PlayedTrick
from euchre_logs.replay.recorded_deal import RecordedDeal
from euchre_logs.replay.setting import Setting
from euchre_logs.replay.words import suit_plural
from euchre_logs.rules.ranking import suits_under

_UNDECIDED = "whether the unknown cards can be laid out to fit the play"
_EXPLANATIONS: tuple[Code, ...] = (
    *("renege", "card-not-held", "duplicate-card", "card-not-in-deck", "hand-size"),
    *("illegal-discard", "illegal-exchange", "illegal-bid"),
)


def fits(
    setting: Setting,
    record: RecordedDeal,
    bidding: Bidding,
    tricks: Sequence[PlayedTrick],
    hands: Hands,
    log: FindingLog,
    voids: list[Void],
) -> bool:
    """Whether some layout of the unseen cards may fit: False only where it is certain that none does."""
    settled = bidding.trump and bidding.sitting_out is not None and bidding.picked_up is not None
    if not settled or (bidding.dealer is None and bidding.picked_up) or any(hands.doubts):
        return True
    if record.unread_about & {"play", "cards"} or any(trick.cause for trick in tricks):
        return True
    if _UNDECIDED in log.unchecked:
        return True
    try:
        return layout_exists(setting, bidding, tricks, hands, voids)
    except UndecidedError:
        log.leave_unchecked(_UNDECIDED)
        return True


def check_layout(
    setting: Setting,
    record: RecordedDeal,
    bidding: Bidding,
    tricks: Sequence[PlayedTrick],
    hands: Hands,
    findings: Findings,
) -> Findings:
    sure = [trick for trick in tricks if trick.sure and trick.plays]
    plays_due = setting.rules.tricks * (len(setting.players) - len(bidding.sitting_out or ()))
    # Where every play is known, the cards left over are bound by nothing.
    all_seen = len([play for trick in sure for play in trick.plays if "?" not in play.card]) == plays_due
    if not sure or (all_seen and not hands.overfull):
        return findings
    log = FindingLog(findings)
    if not log.found(*_EXPLANATIONS) and not fits(setting, record, bidding, tricks, hands, log, []):
        _report(setting, sure, hands, log)
    return log.close()


def _report(setting: Setting, tricks: Sequence[PlayedTrick], hands: Hands, log: FindingLog) -> None:
    finding = log.report(
        "impossible-deal",
        f"No layout of the unseen cards fits this deal: {_reason(setting, hands)}.",
        tricks[-1].span or tricks[-1].plays[0].span,
        trick=tricks[-1].number,
        help="Somebody failed to follow suit, or a card is miswritten.",
        suspects=tuple(play for trick in tricks[::-1] for play in trick.plays),
        inferred=tricks[-1].inferred,
    )
    if finding.inferred:
        log.loose = log.loose or finding
    suits = suits_under(hands.trump)
    for trick in tricks if not hands.overfull else ():
        led = suits.get(trick.cards[0])
        for seat, play in zip(trick.seats, trick.plays, strict=True):
            if led and suits.get(play.card, led) != led:
                name = setting.name(seat) or ""
                finding.relate(
                    f"{does(name, 'show out')} of {suit_plural(led)} in trick {trick.number}.", play.span
                )


def _reason(setting: Setting, hands: Hands) -> str:
    if not hands.overfull:
        return "the cards not yet seen cannot all be with players who may still hold their suits"
    held = " and ".join(map(card_text, hands.known[hands.overfull[-1]]))
    name = setting.players[hands.overfull[-1]]
    return f"{does(name, 'play')} more cards than there is room for in a hand" + (
        f" that holds {held}" if held else ""
    )
