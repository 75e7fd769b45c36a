"""Checks the table's penalty against the rules, and against the cards where they are known."""

from euchre_logs.model.cards import is_known
from euchre_logs.model.events import Penalty
from euchre_logs.model.wording import count
from euchre_logs.replay.pending_findings import PendingFinding
from euchre_logs.replay.scoring.settlements import Settlement
from euchre_logs.replay.table import Table
from euchre_logs.rules.ranking import suits_under
from euchre_logs.rules.scoring import renege_penalty


def settle_penalty(
    table: Table, penalty: Penalty
) -> tuple[list[Settlement], list[Settlement], PendingFinding | None]:
    """The true settlements, those excused by a finding, and that finding."""
    sides, awarded = table.setting.sides_of(penalty.side), " & ".join(penalty.side)

    def award(points: int) -> Settlement:
        return Settlement(tuple(points * (side in sides) for side in range(table.rules.sides)))

    written = [award(penalty.points)]
    offence = penalty.offence.lower()
    if offence and "reneg" not in offence and "revo" not in offence:
        table.leave_unchecked("the size of a penalty that is not for a renege")
        return written, [], None
    anyone_alone = [False, True] if table.sitting_out is None else [bool(table.sitting_out)]
    due = [renege_penalty(table.rules, alone) for alone in anyone_alone]
    if doubt := _against_the_cards(table, sides):
        message = f"The penalty goes to {awarded}, but {doubt}."
        help_text = "Check who was awarded the penalty, and the cards."
        cause = table.report_or_follow(
            table.found("renege"), "wrong-points", message, penalty.span, help=help_text, suspects=(penalty,)
        )
        return written, [], cause
    if penalty.points in due:
        return written, [], None
    because = " when somebody plays alone" if table.sitting_out else ""
    draft = table.report(
        "wrong-points",
        f"The penalty is given as {count(penalty.points, 'point')}, but a renege costs {due[0]}{because}.",
        penalty.span,
        written=f"{awarded} {penalty.points}",
        actual=f"{awarded} {due[0]}",
        help="Correct the penalty, or state the table's own with renege=N or loner-renege=N.",
        suspects=(penalty,),
    )
    return [award(points) for points in dict.fromkeys(due)], written, draft


def _against_the_cards(table: Table, awarded: set[int]) -> str | None:
    reneges = [draft for draft in table.pending if draft.code == "renege"]
    if any(draft.severity == "warning" for draft in reneges):
        return None
    if reneges:
        return f"it is {reneges[0].player} of that side who reneged"
    tricks, setting = table.tricks, table.setting
    offenders = [
        player
        for seat, player in enumerate(setting.players)
        if table.rules.side_of(seat) not in awarded and seat not in (table.sitting_out or ())
    ]
    seen = all(trick.sure and all(map(is_known, trick.cards)) for trick in tricks)
    listed = all(
        player in table.record.hands and all(map(is_known, table.record.hands[player].cards))
        for player in offenders
    )
    unbroken = tricks and tricks[-1].number == len(tricks) and not table.record.unread and not table.errors
    dealer_offends = setting.name(table.dealer) in offenders and table.picked_up and not table.record.discard
    played_out = len(tricks) == table.rules.tricks and len(tricks[-1].plays) == len(tricks[0].plays)
    if (
        unbroken
        and seen
        and table.trump
        and (played_out or (listed and not (dealer_offends and _showed_out(table))))
    ):
        return "the cards show no renege by the other side"
    table.leave_unchecked("the renege that was penalised, which the recorded cards do not show")
    return None


def _showed_out(table: Table) -> bool:
    """Whether the dealer, whose discard is unknown, ever failed to follow."""
    suits = suits_under(table.trump)
    return any(
        suits[trick.cards[trick.seats.index(table.dealer)]] != suits[trick.cards[0]]
        for trick in table.tricks
        if table.dealer in trick.seats
    )
