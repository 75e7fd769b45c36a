"""Reports a deal that no layout of the cards can explain, where no other finding says why."""

from collections.abc import Sequence

from euchre_logs.model.cards import card_text
from euchre_logs.model.findings import Code
from euchre_logs.model.wording import does
from euchre_logs.replay.cards.context import PlayContext
from euchre_logs.replay.cards.hands import Hands
from euchre_logs.replay.cards.layouts import Void, layout_exists
from euchre_logs.replay.cards.matching import UndecidedError
from euchre_logs.replay.played_trick import PlayedTrick, plays_seen
from euchre_logs.replay.setting import Setting
from euchre_logs.replay.words import suit_plural
from euchre_logs.rules.ranking import suits_under

_UNDECIDED = "whether the unknown cards can be laid out to fit the play"
_EXPLANATIONS: tuple[Code, ...] = (
    *("renege", "card-not-held", "duplicate-card", "card-not-in-deck", "hand-size"),
    *("illegal-discard", "illegal-exchange", "illegal-bid"),
)


def fits(deal: PlayContext, voids: Sequence[Void] = ()) -> bool:
    """Whether some layout of the unseen cards may fit: False only where it is certain that none does."""
    _, record, bidding, hands, tricks, log = deal
    settled = bidding.trump and bidding.sitting_out is not None and bidding.picked_up is not None
    if not settled or (bidding.dealer is None and bidding.picked_up) or any(hands.doubts):
        return True
    if record.unread_about & {"play", "cards"} or any(trick.cause for trick in tricks):
        return True
    if _UNDECIDED in log.unchecked:
        return True
    try:
        return layout_exists(deal, voids)
    except UndecidedError:
        log.leave_unchecked(_UNDECIDED)
        return True


def check_layout(deal: PlayContext) -> None:
    sure = [trick for trick in deal.tricks if trick.sure and trick.plays]
    plays_due = deal.setting.rules.tricks * (len(deal.setting.players) - len(deal.bidding.sitting_out or ()))
    # Where every play is known, the cards left over are bound by nothing.
    all_seen = plays_seen(sure) == plays_due
    if not sure or (all_seen and not deal.hands.overfull):
        return
    if not deal.log.found(*_EXPLANATIONS) and not fits(deal):
        _report(deal, sure)


def _report(deal: PlayContext, tricks: Sequence[PlayedTrick]) -> None:
    setting, hands, log = deal.setting, deal.hands, deal.log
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
