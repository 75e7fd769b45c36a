"""Turns a replayed deal into its result, and says what could not be checked."""

from collections.abc import Iterator, Sequence

from euchre_logs.model.cards import UNKNOWN, is_known
from euchre_logs.model.records import Deal
from euchre_logs.model.results import DealResult, TrickResult
from euchre_logs.model.wording import count
from euchre_logs.replay.cards.deck_check import listed_cards
from euchre_logs.replay.played_trick import plays_seen
from euchre_logs.replay.replayed_deal import ReplayedDeal
from euchre_logs.replay.scoring.scored_deal import ScoredDeal
from euchre_logs.replay.scoring.settlements import Settlement


def deal_result(scored: ScoredDeal, number: int, written: Deal) -> DealResult:
    deal, before, after = scored.replayed, scored.before, scored.after
    setting, record, bidding, players = deal.setting, deal.record, deal.bidding, deal.setting.players
    name, out, seen = setting.name, sorted(bidding.sitting_out or ()), plays_seen(deal.tricks)
    result = DealResult(
        number,
        written,
        players,
        deal.setting.rules.tricks,
        dealer=name(bidding.dealer),
        up_card=bidding.up_card,
        turns=list(bidding.turns),
        trump=bidding.trump,
        maker=name(bidding.maker),
        call_round=bidding.call_round,
        tricks_bid=bidding.tricks_bid,
        alone=bool(bidding.alone),
        lone_defender=name(bidding.lone_defender),
        sitting_out=tuple(players[seat] for seat in out),
        picked_up=bool(bidding.picked_up),
        discard=record.discard.card if record.discard else None,
        ending=bidding.ending,
        score_before=setting.by_player(before.score) if before.score else None,
        score=setting.by_player(after.score) if after.score else None,
        unchecked=list(scored.findings.unchecked),
        plays_checked=seen,
    )
    for trick in (*deal.tricks, *deal.extra_tricks):
        if trick.seats:
            who = [None if seat is None else players[seat] for seat in trick.seats]
        else:
            who = [play.player for play in trick.plays]
        result.tricks.append(
            TrickResult(trick.number, list(trick.plays), who, name(trick.winner), trick.span)
        )
    _add_hands(deal, result)
    _add_points(deal, result, scored.settlements)
    if seen != deal.plays_due or bidding.trump is None or bidding.maker is None or record.unread:
        _add_gaps(deal, result)
    return result


def _add_points(deal: ReplayedDeal, result: DealResult, endings: Sequence[Settlement]) -> None:
    first, rest = endings[0], endings[1:]
    if all(each.points == first.points for each in rest):
        result.points = deal.setting.by_player(first.points)
    if first.taken and first.makers is not None:
        if all(each.made == first.made for each in rest):
            result.euchred = not first.made
        if all(each.taken and each.taken[each.makers or 0] == first.taken[first.makers] for each in rest):
            result.makers_tricks = first.taken[first.makers]


def _add_hands(deal: ReplayedDeal, result: DealResult) -> None:
    for player, hand in deal.record.hands.items():
        cards = listed_cards(deal.setting, deal.bidding, hand)
        as_kept = len(cards) < len(hand.cards) == deal.setting.rules.tricks
        result.dealt[player] = (*cards, result.discard or UNKNOWN) if as_kept else cards
    if result.picked_up and result.dealer and (result.discard or result.dealer not in result.sitting_out):
        result.received[result.dealer] = [deal.bidding.up_card or UNKNOWN]
        result.given_up[result.dealer] = [result.discard or UNKNOWN]
    for exchange in deal.record.exchanges:
        if exchange.taker:
            result.received.setdefault(exchange.taker, []).extend(exchange.cards)
        if exchange.giver:
            result.given_up.setdefault(exchange.giver, []).extend(exchange.cards)
    for player, received in result.received.items():
        given_up = result.given_up.setdefault(player, [])
        given_up += [UNKNOWN] * (len(received) - len(given_up))


def _add_gaps(deal: ReplayedDeal, result: DealResult) -> None:
    tricks = deal.tricks
    plays = [play for trick in tricks for play in trick.plays]
    known = sum(is_known(play.card) for play in plays)
    due = {"played": deal.plays_due, "penalty": len(plays)}.get(deal.bidding.ending, 0)
    result.plays_missing = max(due - known, 0)
    gaps = [*_gaps(deal, result.plays_missing, len(plays) - known)]
    bidding = deal.bidding
    if tricks and bidding.trump and bidding.maker is None and deal.record.claims:
        result.unchecked.append("who should score, since the maker is not known")
    result.unchecked += gaps
    result.complete = not gaps


def _gaps(deal: ReplayedDeal, missing: int, unknown: int) -> Iterator[str]:
    record = deal.record
    if "deal" in record.unread_about:
        yield "the rest of this deal, after text that was not understood"
    elif record.unread:
        yield "what the text that was not understood may hold"
    if deal.bidding.ending in ("passed", "misdeal"):
        return
    if unknown:
        yield f"{count(unknown, 'play')} of an unknown card"
    if missing > unknown:
        yield (
            f"{count(missing - unknown, 'play')} not recorded"
            if deal.tricks
            else "the play, which is not recorded"
        )
    if deal.tricks and deal.bidding.trump is None:
        yield "trick winners and the jacks' suits, since trump is not known"
    if unseated := [str(trick.number) for trick in deal.tricks if trick.plays and not trick.sure]:
        which = f"trick{'s' * (len(unseated) > 1)} {', '.join(unseated)}"
        yield f"following suit in {which}, since it is not certain who played which card"
