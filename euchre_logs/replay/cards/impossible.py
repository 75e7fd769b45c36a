"""Reports a deal that no layout of the cards can explain, where no other finding says why."""

from euchre_logs.model.cards import card_text
from euchre_logs.replay.cards.hands import Hands
from euchre_logs.replay.cards.layouts import Void, layout_exists
from euchre_logs.replay.cards.matching import UndecidedError
from euchre_logs.replay.table import Table
from euchre_logs.replay.words import suit_plural
from euchre_logs.rules.ranking import suits_under

_UNDECIDED = "whether the unknown cards can be laid out to fit the play"


def fits(table: Table, hands: Hands, voids: list[Void]) -> bool:
    """False only where it is certain that no layout fits."""
    settled = table.trump and table.sitting_out is not None and table.picked_up is not None
    if not settled or (table.dealer is None and table.picked_up) or any(hands.doubts):
        return True
    if table.record.unread_about & {"play", "cards"} or any(trick.cause for trick in table.record.tricks):
        return True
    if _UNDECIDED in table.unchecked:
        return True
    try:
        return layout_exists(table, hands, voids)
    except UndecidedError:
        table.leave_unchecked(_UNDECIDED)
        return True


def check_layout(table: Table, hands: Hands, all_seen: bool) -> None:
    """`all_seen`: every play is known, so the cards left over are bound by nothing."""
    tricks = [trick for trick in table.record.tricks if trick.sure and trick.plays]
    if not tricks or (all_seen and hands.overfull is None):
        return
    explained = table.found("renege", "card-not-held", "duplicate-card", "card-not-in-deck", "hand-size")
    if (
        explained
        or table.found("illegal-discard", "illegal-exchange", "illegal-bid")
        or fits(table, hands, [])
    ):
        return
    draft = table.report(
        "impossible-deal",
        f"No layout of the unseen cards fits this deal: {_reason(table, hands)}.",
        tricks[-1].span or tricks[-1].plays[0].span,
        trick=tricks[-1].number,
        help="Somebody failed to follow suit, or a card is miswritten.",
        suspects=tuple(play for trick in tricks[::-1] for play in trick.plays),
        inferred=tricks[-1].inferred,
    )
    if draft.inferred:
        table.loose = table.loose or draft
    suits = suits_under(table.trump)
    for trick in tricks if hands.overfull is None else ():
        led = suits.get(trick.cards[0])
        for seat, play in zip(trick.seats, trick.plays, strict=True):
            if led and suits.get(play.card, led) != led:
                name = table.setting.name(seat)
                draft.relate(f"{name} shows out of {suit_plural(led)} in trick {trick.number}.", play.span)


def _reason(table: Table, hands: Hands) -> str:
    if hands.overfull is None:
        return "the cards not yet seen cannot all be with players who may still hold their suits"
    held = " and ".join(map(card_text, hands.known[hands.overfull]))
    name = table.setting.players[hands.overfull]
    return f"{name} plays more cards than there is room for in a hand" + (
        f" that holds {held}" if held else ""
    )
