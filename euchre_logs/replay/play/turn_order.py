"""Who played each card of a trick, and whether they did so in turn."""

from typing import NamedTuple

from euchre_logs.model.cards import card_text
from euchre_logs.model.wording import count, either
from euchre_logs.replay.pending_findings import PendingFinding
from euchre_logs.replay.recorded_deal import WrittenTrick
from euchre_logs.replay.table import Table


class Lead(NamedTuple):
    """Who should lead a trick.

    `seat` serves where the record names nobody, and is a guess unless `sure`; `cause` is why it is not.
    `allowed` are those who may lead without a finding; empty for anybody.
    """

    seat: int | None
    sure: bool
    allowed: tuple[int, ...] = ()
    cause: PendingFinding | None = None
    previous: WrittenTrick | None = None


NOBODY_KNOWN = Lead(None, False)


def opening_lead(table: Table) -> Lead:
    rules, out = table.rules, table.sitting_out
    if rules.auction and rules.first_lead == "high-bidder":
        return NOBODY_KNOWN if table.maker is None else _lead_by(table, table.maker)
    if out is None:
        return NOBODY_KNOWN
    orders, left_of = table.setting.orders(out), table.setting.left_of
    usual = None if table.dealer is None else orders[left_of(table.dealer)][0]
    if rules.loner_lead == "left-of-loner" and out:
        defender = table.lone_defender
        if table.alone and table.maker is not None:
            return _lead_by(table, orders[left_of(table.maker)][0] if defender is None else defender)
        if defender is None or usual is None:
            return NOBODY_KNOWN
        # The rule speaks of a lone maker; against a pair, tables differ.
        return _lead_by(table, orders[left_of(defender)][0], usual)
    return NOBODY_KNOWN if usual is None else _lead_by(table, usual)


def _lead_by(table: Table, *seats: int) -> Lead:
    return Lead(seats[0], table.loose is None, seats, table.loose)


def seat_trick(table: Table, trick: WrittenTrick, lead: Lead, may_be_short: bool) -> None:
    """Set `seats`, `sure` and `inferred`."""
    setting, plays, out = table.setting, trick.plays, table.sitting_out
    seat_of = setting.seat_of
    named = trick.seats = [None if play.player is None else seat_of[play.player] for play in plays]
    if out is None or not plays:
        trick.sure = None not in trick.seats and len(set(named)) == len(named) and not trick.gap
        return
    orders = setting.orders(out)
    size = len(orders[0])
    whole = len(plays) == size or (
        may_be_short and len(plays) < size and not trick.gap and not _earlier_of_its_size(table, trick)
    )
    if trick.gap and not whole:
        return
    leader = _leader(trick, lead, orders)
    if leader is None:
        trick.cause = trick.cause or lead.cause
    else:
        trick.sure = whole
        in_turn = orders[leader][: len(plays)]
        if named != in_turn or leader not in lead.allowed:
            _check_turns(table, trick, lead, leader, orders)
    if not whole and not _has_sitter(trick, out):
        _wrong_size(table, trick, size)


def _leader(trick: WrittenTrick, lead: Lead, orders: list[list[int]]) -> int | None:
    first = trick.seats[0]
    if first is not None:
        return first
    if not lead.sure:
        for index, seat in enumerate(trick.seats):
            if seat is not None:
                return orders[seat][-index % len(orders[seat])]
    return lead.seat


def _has_sitter(trick: WrittenTrick, out: frozenset[int]) -> bool:
    return any(play.player and seat in out for play, seat in zip(trick.plays, trick.seats, strict=True))


def _check_turns(table: Table, trick: WrittenTrick, lead: Lead, leader: int, orders: list[list[int]]) -> None:
    named, out = list(trick.seats), table.sitting_out or frozenset()
    seats, astray = [leader], None
    for index, seat in enumerate(named[1:], 1):
        due = orders[table.setting.left_of(seats[-1])][0]
        seats.append(due if seat is None else seat)
        if astray is None and seats[-1] != due:
            astray = index, due
    trick.seats = seats
    if named[0] is None:
        anchored = any(seat is not None for seat in named)
        trick.inferred = lead.previous is not None and not anchored
        if not (lead.sure or anchored):
            trick.sure, trick.cause = False, trick.cause or lead.cause
    sitter = next((index for index, seat in enumerate(seats) if seat in out), None)
    if sitter is not None:
        loner = table.setting.name(table.rules.partners_of(seats[sitter])[0])
        draft = table.loose = _out_of_turn(
            table, trick, sitter, f"sits this deal out, since {loner} is alone"
        )
    elif lead.allowed and leader not in lead.allowed:
        draft = _wrong_leader(table, trick, lead, leader)
    elif astray and len(seats) <= len(orders[0]) and trick.sure:
        draft = _out_of_turn(table, trick, astray[0], f"it is {table.setting.name(astray[1])}'s turn")
    else:
        return
    if sitter is not None or len(set(seats)) < len(seats) or (None in named and astray):
        trick.sure, trick.cause = False, draft


def _out_of_turn(table: Table, trick: WrittenTrick, index: int, reason: str) -> PendingFinding:
    play, player = trick.plays[index], table.setting.name(trick.seats[index])
    return table.report_or_follow(
        table.found("illegal-bid", "false-remark") if table.loose and reason.startswith("sits") else None,
        "play-out-of-turn",
        f"{player} plays {card_text(play.card)}, but {reason}.",
        play.span,
        trick=trick.number,
        player=player,
        help="Play goes clockwise from the leader. Check the names and their order.",
        suspects=(play, *(each for each in trick.plays if each is not play)),
        inferred=trick.plays[0].player is None and trick is not table.record.tricks[0],
    )


def _wrong_leader(table: Table, trick: WrittenTrick, lead: Lead, leader: int) -> PendingFinding:
    previous, play, player = lead.previous, trick.plays[0], table.setting.players[leader]
    rightful = either(
        table.setting.players[seat] for seat in (previous.winners if previous else lead.allowed)
    )
    why = f"{rightful} won trick {previous.number}" if previous else f"the first lead belongs to {rightful}"
    draft = table.report_or_follow(
        None if lead.sure or (previous and previous.sure) else lead.cause,
        "wrong-leader",
        f"{player} leads, but {why}.",
        play.span,
        trick=trick.number,
        player=player,
        written=player,
        actual=rightful,
        help="The winner of a trick leads the next." if previous else _opening_rule(table),
        suspects=(play, *(previous.plays if previous else ())),
        inferred=bool(previous and previous.inferred),
    )
    if previous and previous.plays and draft.span is play.span:
        taken_by = previous.seats.index(previous.winner) if previous.winner in previous.seats else 0
        draft.relate(f"{why}.", previous.plays[taken_by].span)
    if previous and not previous.claims:  # the table may have thought that the leader won it
        previous.excused, previous.cause = [*previous.excused, leader], previous.cause or draft
    return draft


def _opening_rule(table: Table) -> str:
    if table.rules.auction and table.rules.first_lead == "high-bidder":
        return "The high bidder leads the first trick."
    if table.rules.loner_lead == "left-of-loner" and table.sitting_out:
        return "Under these rules the player left of the loner leads the first trick."
    return "The first active player left of the dealer leads the first trick."


def _earlier_of_its_size(table: Table, trick: WrittenTrick) -> PendingFinding | None:
    """Several tricks of one wrong size are one mistake: "alone" was left out, or put in."""
    causes = (each.cause for each in table.record.tricks if len(each.plays) == len(trick.plays))
    return next((cause for cause in causes if cause and cause.code == "trick-size"), None)


def _wrong_size(table: Table, trick: WrittenTrick, size: int) -> None:
    found, earlier = len(trick.plays), _earlier_of_its_size(table, trick)
    trick.cause = table.report_or_follow(
        earlier or (table.loose if table.found("illegal-bid") else None),
        "trick-size",
        f"Trick {trick.number} has {count(found, 'card')}, but {size} players are in this deal.",
        trick.plays[size].span if found > size else trick.span,
        trick=trick.number,
        help="Write one card for each player, with ? for one that is not known.",
        suspects=tuple(trick.plays[::-1]),
    )
    if earlier:
        table.loose = earlier
