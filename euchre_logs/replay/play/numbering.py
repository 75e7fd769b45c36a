"""Checks the numbers of a deal's tricks: each is used once, in order, and within the length of a deal."""

from euchre_logs.replay.pending_findings import FindingLog, PendingFinding
from euchre_logs.replay.recorded_deal import RecordedDeal
from euchre_logs.rules.ruleset import Ruleset


def check_numbers(rules: Ruleset, record: RecordedDeal, limit: int, log: FindingLog) -> int:
    """Check the first `limit` tricks, and say how many of them belong to the deal."""
    tricks, size = record.tricks[:limit], rules.tricks
    reused = _check_reused(record, tricks[:size][-1].number, log) if record.renumbered and tricks else None
    extra = [trick for trick in tricks if trick.number > size]
    if extra and "play" in record.unread_about and not all(each.syntax for each in record.unread):
        log.leave_unchecked(f"the plays after trick {size}")
    elif extra:
        log.loose = log.report_or_follow(
            reused if len(tricks) <= size else None,
            "trick-size",
            f"This is trick {extra[0].number}, but a deal has only {size}.",
            extra[0].span,
            trick=extra[0].number,
            help="If a new deal begins here, say so before it.",
        )
    return len(tricks) - len(extra)


def _check_reused(record: RecordedDeal, last: int, log: FindingLog) -> PendingFinding | None:
    """Report the first heading up to trick `last` whose number is spent. Later ones shift with it."""
    number, heading = record.renumbered[0]
    if number > last or "play" in record.unread_about:  # unread text may have been counted as a trick
        return None
    finding = log.report(
        "syntax",
        f"This trick is numbered {heading.number}, but it comes after trick {number - 1}."
        if number > 1
        else f"This trick is numbered {heading.number}, but the first trick is trick 1.",
        heading.span,
        trick=number,
        written=str(heading.number),
        actual=str(number),
        help=f"It is checked as trick {number}. Use each number once, in the order of play.",
    )
    for before in record.tricks:
        if before.number == number - 1:
            finding.relate(f"Trick {before.number}.", before.span)
    return finding
