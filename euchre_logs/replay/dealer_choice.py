"""Picks the dealer from whom a deal is replayed, and reports a dealer out of turn."""

from collections.abc import Iterable, Sequence

from euchre_logs.model.events import Dealer, Event
from euchre_logs.model.wording import does, whom, whose
from euchre_logs.replay.deal import is_legal, replay_deal
from euchre_logs.replay.game_state import GameState
from euchre_logs.replay.pending_findings import FindingLog, FirstError, Mode
from euchre_logs.replay.recorded_deal import RecordedDeal
from euchre_logs.replay.replayed_deal import ReplayedDeal
from euchre_logs.replay.root_cause import fold_one_slip
from euchre_logs.replay.setting import Setting


def best_replay(setting: Setting, events: Sequence[Event], state: GameState, mode: Mode) -> ReplayedDeal:
    """The deal replayed from the dealer that the record states, or else from the one that it implies."""
    record = RecordedDeal(events)
    due = () if "dealer" in record.unread_about else state.dealers
    if record.dealer:
        written = setting.seat_of[record.dealer.player]
        if due and written not in due:
            if mode == "first-error":
                raise FirstError
            return _with_wrong_dealer(
                _fewest_errors(setting, record, (written, *due), mode), record.dealer, state
            )
        due = (written,)
    if len(due) > 1:
        deal = _fewest_errors(setting, record, due, mode)
    else:
        deal = replay_deal(setting, record, due[0] if due else _first_bidders_right(setting, record), mode)
    if deal.bidding.dealer is None and not deal.findings.errors and _names_nobody(record):
        deal = _from_any_dealer(deal)
    return fold_one_slip(deal, events) if deal.findings.pending and mode == "real" else deal


def _fewest_errors(
    setting: Setting, record: RecordedDeal, dealers: Iterable[int], mode: Mode
) -> ReplayedDeal:
    replays = (replay_deal(setting, record, dealer, "trial") for dealer in dealers)
    best = min(replays, key=lambda each: len(each.findings.errors))
    if mode == "first-error" and best.findings.errors:
        raise FirstError
    return best._replace(findings=best.findings._replace(mode=mode))


def _first_bidders_right(setting: Setting, record: RecordedDeal) -> int | None:
    first = record.bids[0] if record.bids else None
    if first and first.player and first.action == "pass" and not record.unread_about & {"bids", "dealer"}:
        return (setting.seat_of[first.player] - 1) % len(setting.players)
    return None


def _names_nobody(record: RecordedDeal) -> bool:
    plays = [play for trick in record.tricks for play in trick.plays]
    return bool(plays) and not record.unread and not any(play.player for play in plays)


def _from_any_dealer(unseated: ReplayedDeal) -> ReplayedDeal:
    """The deal as it is if some dealer makes it legal, or else from the dealer who comes nearest."""
    setting, record = unseated.setting, unseated.record
    if any(is_legal(setting, record, dealer) for dealer in setting.seats):
        return unseated
    nearest = _fewest_errors(setting, record, setting.seats, unseated.findings.mode)
    dealer = whom(setting.players[nearest.bidding.dealer or 0])
    for finding in nearest.findings.errors:
        finding.message += f" No dealer is given: this takes {dealer}, and no other fits."
    return nearest


def _with_wrong_dealer(deal: ReplayedDeal, stated: Dealer, state: GameState) -> ReplayedDeal:
    players, log = deal.setting.players, FindingLog(deal.findings)
    actual, again = players[state.dealers[0]], state.dealers[0] == state.last_dealer
    after = "a farmer's hand" if again else whom(players[state.last_dealer or 0])
    log.report(
        "wrong-dealer",
        f"{does(stated.player, 'deal')}, but after {after} it is {whose(actual)} turn{' again' * again}.",
        stated.span,
        player=stated.player,
        written=stated.player,
        actual=actual,
        help="The deal moves one seat to the left. Check the name, and that no deal is missing.",
        suspects=(stated,),
    )
    return deal._replace(findings=log.close())
