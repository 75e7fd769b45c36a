"""Who played each card of a trick, and whether they did so in turn."""

from itertools import pairwise
from typing import NamedTuple

from euchre_logs.model.cards import card_text
from euchre_logs.model.wording import count, does, either, verb_for, whose
from euchre_logs.replay.cards.context import PlayContext
from euchre_logs.replay.pending_findings import PendingFinding
from euchre_logs.replay.play.possible_loners import possible_followers, possible_leaders
from euchre_logs.replay.played_trick import PlayedTrick
from euchre_logs.rules.play import first_leaders, next_to_play, order_of_play


class Lead(NamedTuple):
    """Who should lead a trick.

    `seat` serves where the record names nobody, and is a guess unless `sure`; `cause` is why it is not.
    `allowed` are those who may lead without a finding; empty for anybody. `previous` is the trick before.
    """

    seat: int | None
    sure: bool
    allowed: tuple[int, ...] = ()
    cause: PendingFinding | None = None
    previous: PlayedTrick | None = None


NOBODY_KNOWN = Lead(None, False)


def opening_lead(deal: PlayContext) -> Lead:
    bidding, loose = deal.bidding, deal.log.loose
    seats = first_leaders(
        deal.setting.rules, bidding.sitting_out, bidding.dealer, bidding.maker, bidding.lone_defender
    )
    if bidding.sitting_out is None:
        seats = possible_leaders(deal)
    return Lead(seats[0], loose is None, seats, loose) if seats else NOBODY_KNOWN


def seat_trick(deal: PlayContext, trick: PlayedTrick, lead: Lead, may_be_short: bool) -> PlayedTrick:
    """The trick with its `seats`, and whether they are `sure` or `inferred`."""
    plays, out, seat_of = trick.plays, deal.bidding.sitting_out, deal.setting.seat_of
    named = tuple([None if play.player is None else seat_of[play.player] for play in plays])
    if out is None or not plays:
        sure = None not in named and len(set(named)) == len(named) and not trick.gap
        return _check_named_turns(deal, trick.seated(named, sure), lead)
    players = len(deal.setting.players)
    size = players - len(out)
    whole = len(plays) == size or (
        may_be_short and len(plays) < size and not trick.gap and not _earlier_of_its_size(deal, trick)
    )
    if trick.gap and not whole:
        return trick.seated(named, sure=False)
    leader = _leader(named, lead, players, out)
    if leader is None:
        trick = trick._replace(seats=named, cause=trick.cause or lead.cause)
    else:
        trick = trick.seated(named, sure=whole)
        if named != order_of_play(players, out, leader)[: len(plays)] or leader not in lead.allowed:
            trick = _check_turns(deal, trick, lead, leader, out)
    return trick if whole or out.intersection(named) else _wrong_size(deal, trick, size)


def _check_named_turns(deal: PlayContext, trick: PlayedTrick, lead: Lead) -> PlayedTrick:
    """Report the first named play that is out of turn whoever sits out."""
    seats, players = trick.seats, deal.setting.players
    if trick.gap or not seats:
        return trick
    if seats[0] is not None and lead.allowed and not lead.previous and seats[0] not in lead.allowed:
        _wrong_leader(deal, trick, lead, seats[0])
        return trick
    for index, (before, seat) in enumerate(pairwise(seats[: len(players)]), 1):
        if before is None or seat is None:
            continue
        due = [each for each in possible_followers(deal, before) if each not in seats[:index]]
        if due and seat not in due:
            reason = f"it is {either(whose(players[each]) for each in due)} turn"
            finding = _out_of_turn(deal, trick, index, seat, reason)
            return trick if trick.sure else trick._replace(cause=finding)
    return trick


def _leader(named: tuple[int | None, ...], lead: Lead, players: int, out: frozenset[int]) -> int | None:
    if named[0] is not None:
        return named[0]
    if not lead.sure:
        for index, seat in enumerate(named):
            if seat is not None:
                order = order_of_play(players, out, seat)
                return order[-index % len(order)]
    return lead.seat


def _check_turns(
    deal: PlayContext, trick: PlayedTrick, lead: Lead, leader: int, out: frozenset[int]
) -> PlayedTrick:
    """Seat the plays that name nobody, and report the first play that is out of turn."""
    named, players = trick.seats, deal.setting.players
    seats, astray = [leader], None
    for index, seat in enumerate(named[1:], 1):
        due = next_to_play(len(players), out, seats[-1])
        seats.append(due if seat is None else seat)
        if astray is None and seats[-1] != due:
            astray = index, due
    nameless = named.count(None) == len(named)
    trick = trick._replace(seats=tuple(seats), inferred=nameless and lead.previous is not None)
    if nameless and not lead.sure:
        trick = trick._replace(sure=False, cause=trick.cause or lead.cause)
    sitter = next((index for index, seat in enumerate(seats) if seat in out), None)
    if sitter is not None:
        finding = _played_by_sitter(deal, trick, sitter, seats[sitter])
    elif lead.allowed and leader not in lead.allowed:
        finding = _wrong_leader(deal, trick, lead, leader)
    elif astray and len(seats) <= len(players) - len(out) and trick.sure:
        index, due = astray
        finding = _out_of_turn(deal, trick, index, seats[index], f"it is {whose(players[due])} turn")
    else:
        return trick
    if sitter is not None or len(set(seats)) < len(seats) or (None in named and astray):
        return trick._replace(sure=False, cause=finding)
    return trick


def _played_by_sitter(deal: PlayContext, trick: PlayedTrick, index: int, seat: int) -> PendingFinding:
    players, log = deal.setting.players, deal.log
    loner = players[deal.setting.rules.partners_of(seat)[0]]
    reason = f"{verb_for(players[seat], 'sit this deal out')}, since {does(loner, 'be alone')}"
    cause = log.found("illegal-bid", "false-remark") if log.loose else None
    log.loose = _out_of_turn(deal, trick, index, seat, reason, cause)
    return log.loose


def _out_of_turn(
    deal: PlayContext,
    trick: PlayedTrick,
    index: int,
    seat: int,
    reason: str,
    cause: PendingFinding | None = None,
) -> PendingFinding:
    play, player = trick.plays[index], deal.setting.players[seat]
    return deal.log.report_or_follow(
        cause,
        "play-out-of-turn",
        f"{does(player, 'play')} {card_text(play.card)}, but {reason}.",
        play.span,
        trick=trick.number,
        player=player,
        help="Play goes clockwise from the leader. Check the names and their order.",
        suspects=(play, *(each for each in trick.plays if each is not play)),
        inferred=trick.plays[0].player is None and trick.number != deal.tricks[0].number,
    )


def _wrong_leader(deal: PlayContext, trick: PlayedTrick, lead: Lead, leader: int) -> PendingFinding:
    players, previous, play = deal.setting.players, lead.previous, trick.plays[0]
    rightful = either(players[seat] for seat in (previous.winners if previous else lead.allowed))
    why = f"{rightful} won trick {previous.number}" if previous else f"the first lead belongs to {rightful}"
    finding = deal.log.report_or_follow(
        None if lead.sure or (previous and previous.sure) else lead.cause,
        "wrong-leader",
        f"{does(players[leader], 'lead')}, but {why}.",
        play.span,
        trick=trick.number,
        player=players[leader],
        written=players[leader],
        actual=rightful,
        help="The winner of a trick leads the next." if previous else _opening_rule(deal),
        suspects=(play, *(previous.plays if previous else ())),
        inferred=bool(previous and previous.inferred),
    )
    if previous and previous.plays and finding.span is play.span:
        taken_by = previous.seats.index(previous.winner) if previous.winner in previous.seats else 0
        finding.relate(f"{why}.", previous.plays[taken_by].span)
    if previous and not previous.claims:  # the table may have thought that the leader won it
        deal.tricks[deal.tricks.index(previous)] = previous.excusing((leader,), finding)
    return finding


def _opening_rule(deal: PlayContext) -> str:
    if deal.setting.rules.auction and deal.setting.rules.first_lead == "high-bidder":
        return "The high bidder leads the first trick."
    if deal.setting.rules.loner_lead == "left-of-loner" and deal.bidding.sitting_out:
        return "Under these rules the player left of the loner leads the first trick."
    return "The first active player left of the dealer leads the first trick."


def _earlier_of_its_size(deal: PlayContext, trick: PlayedTrick) -> PendingFinding | None:
    """The finding on an earlier trick of this size. Both are one mistake: "alone" left out or put in."""
    causes = (each.cause for each in deal.tricks if len(each.plays) == len(trick.plays))
    return next((cause for cause in causes if cause and cause.code == "trick-size"), None)


def _wrong_size(deal: PlayContext, trick: PlayedTrick, size: int) -> PlayedTrick:
    found, earlier, log = len(trick.plays), _earlier_of_its_size(deal, trick), deal.log
    cause = log.report_or_follow(
        earlier or (log.loose if log.found("illegal-bid") else None),
        "trick-size",
        f"Trick {trick.number} has {count(found, 'card')}, but {size} players are in this deal.",
        trick.plays[size].span if found > size else trick.span,
        trick=trick.number,
        help="Write one card for each player, with ? for one that is not known.",
        suspects=trick.plays[::-1],
    )
    log.loose = earlier or log.loose
    return trick._replace(cause=cause)
