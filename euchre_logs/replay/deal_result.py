"""Turns a replayed deal into its result, and says what could not be checked."""

from collections.abc import Iterator

from euchre_logs.model.cards import UNKNOWN, is_known
from euchre_logs.model.records import Deal
from euchre_logs.model.results import DealResult, TrickResult
from euchre_logs.model.wording import count
from euchre_logs.replay.cards.deck_check import listed_cards
from euchre_logs.replay.game_state import GameState
from euchre_logs.replay.scoring.settlements import Settlement
from euchre_logs.replay.table import Table


def deal_result(
    table: Table, number: int, deal: Deal, endings: list[Settlement], before: GameState, after: GameState
) -> DealResult:
    setting, record, players = table.setting, table.record, table.setting.players
    name, out = setting.name, sorted(table.sitting_out or ())
    result = DealResult(
        number,
        deal,
        players,
        table.rules.tricks,
        dealer=name(table.dealer),
        up_card=table.up_card,
        turns=table.turns,
        trump=table.trump,
        maker=name(table.maker),
        call_round=table.call_round,
        tricks_bid=table.tricks_bid,
        alone=bool(table.alone),
        lone_defender=name(table.lone_defender),
        sitting_out=tuple(players[seat] for seat in out),
        picked_up=bool(table.picked_up),
        discard=record.discard.card if record.discard else None,
        ending=table.ending,
        score_before=setting.by_player(before.score) if before.score else None,
        score=setting.by_player(after.score) if after.score else None,
        unchecked=table.unchecked,
        plays_checked=table.plays_seen,
    )
    for trick in table.tricks + table.extra_tricks:
        if trick.seats:
            who = [None if seat is None else players[seat] for seat in trick.seats]
        else:
            who = [play.player for play in trick.plays]
        result.tricks.append(TrickResult(trick.number, trick.plays, who, name(trick.winner), trick.span))
    _add_hands(table, result)
    _add_points(table, result, endings)
    if table.plays_seen != table.plays_due or table.trump is None or table.maker is None or record.unread:
        _add_gaps(table, result)
    return result


def _add_points(table: Table, result: DealResult, endings: list[Settlement]) -> None:
    first, rest = endings[0], endings[1:]
    if all(each.points == first.points for each in rest):
        result.points = table.setting.by_player(first.points)
    if first.taken and first.makers is not None:
        if all(each.made == first.made for each in rest):
            result.euchred = not first.made
        if all(each.taken and each.taken[each.makers or 0] == first.taken[first.makers] for each in rest):
            result.makers_tricks = first.taken[first.makers]


def _add_hands(table: Table, result: DealResult) -> None:
    for player, hand in table.record.hands.items():
        cards = listed_cards(table.setting, table.bidding, hand)
        as_kept = len(cards) < len(hand.cards) == table.rules.tricks
        result.dealt[player] = (*cards, result.discard or UNKNOWN) if as_kept else cards
    if result.picked_up and result.dealer and (result.discard or result.dealer not in result.sitting_out):
        result.received[result.dealer] = [table.up_card or UNKNOWN]
        result.given_up[result.dealer] = [result.discard or UNKNOWN]
    for exchange in table.record.exchanges:
        if exchange.taker:
            result.received.setdefault(exchange.taker, []).extend(exchange.cards)
        if exchange.giver:
            result.given_up.setdefault(exchange.giver, []).extend(exchange.cards)
    for player, received in result.received.items():
        given_up = result.given_up.setdefault(player, [])
        given_up += [UNKNOWN] * (len(received) - len(given_up))


def _add_gaps(table: Table, result: DealResult) -> None:
    tricks = table.tricks
    plays = [play for trick in tricks for play in trick.plays]
    known = sum(is_known(play.card) for play in plays)
    due = {"played": table.plays_due, "penalty": len(plays)}.get(table.ending, 0)
    result.plays_missing = max(due - known, 0)
    gaps = [*_gaps(table, result.plays_missing, len(plays) - known)]
    result.unchecked += gaps
    result.complete = not gaps


def _gaps(table: Table, missing: int, unknown: int) -> Iterator[str]:
    record = table.record
    if "deal" in record.unread_about:
        yield "the rest of this deal, after text that was not understood"
    elif record.unread:
        yield "what the text that was not understood may hold"
    if table.ending in ("passed", "misdeal"):
        return
    if unknown:
        yield f"{count(unknown, 'play')} of an unknown card"
    if missing > unknown:
        yield (
            f"{count(missing - unknown, 'play')} not recorded"
            if table.tricks
            else "the play, which is not recorded"
        )
    if table.tricks and table.trump is None:
        yield "trick winners and the jacks' suits, since trump is not known"
    elif table.tricks and table.maker is None and record.claims:
        table.leave_unchecked("who should score, since the maker is not known")
    if unseated := [str(trick.number) for trick in table.tricks if trick.plays and not trick.sure]:
        which = f"trick{'s' * (len(unseated) > 1)} {', '.join(unseated)}"
        yield f"following suit in {which}, since it is not certain who played which card"
