"""Picks the dealer, and folds findings that one wrong dealer, up-card or call explains."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from euchre_logs.model.cards import SUITS
from euchre_logs.model.events import Event
from euchre_logs.replay.deal import replay_cards
from euchre_logs.replay.game_state import GameState
from euchre_logs.replay.pending_findings import FirstError, Mode, PendingFinding
from euchre_logs.replay.recorded_deal import RecordedDeal
from euchre_logs.replay.setting import Setting
from euchre_logs.replay.table import Table


def best_replay(setting: Setting, events: Sequence[Event], standing: GameState, mode: Mode) -> Table:
    """The deal replayed from the dealer that the record states, or else from the one that it implies."""
    record = RecordedDeal(events)
    written = setting.seat_of[record.dealer.player] if record.dealer else None
    due = () if "dealer" in record.unread_about else standing.dealers
    wrong = written is not None and bool(due) and written not in due
    if wrong and mode == "first-error":
        raise FirstError
    dealers: Sequence[int | None] = [written, *due] if wrong else [written]
    if written is None:
        dealers = due or [_first_bidders_right(setting, record)]
    if len(dealers) == 1:
        table = Table(setting, record, dealers[0], mode)
        replay_cards(table)
    else:
        table = min(_replays(setting, events, dealers), key=lambda each: len(each.errors))
        table.mode = mode
    if table.dealer is None and not table.errors and _names_nobody(record):
        table = _without_a_dealer(setting, events, table)
    if mode == "first-error" and table.errors:
        raise FirstError
    if wrong:
        _wrong_dealer(table, standing)
    elif table.pending and mode == "real":
        _fold_one_slip(table, events)
    return table


def _replays(setting: Setting, events: Sequence[Event], dealers: Sequence[int | None]) -> Iterator[Table]:
    for dealer in dealers:
        table = Table(setting, RecordedDeal(events), dealer, "trial")
        replay_cards(table)
        yield table


def _is_clean(setting: Setting, events: Sequence[Event], dealer: int | None) -> bool:
    try:
        replay_cards(Table(setting, RecordedDeal(events), dealer, "first-error"))
    except FirstError:
        return False
    return True


def _first_bidders_right(setting: Setting, record: RecordedDeal) -> int | None:
    first = record.bids[0] if record.bids else None
    if first and first.player and first.action == "pass" and not record.unread_about & {"bids", "dealer"}:
        return (setting.seat_of[first.player] - 1) % len(setting.players)
    return None


def _names_nobody(record: RecordedDeal) -> bool:
    plays = [play for trick in record.tricks for play in trick.plays]
    return bool(plays) and not record.unread and not any(play.player for play in plays)


def _without_a_dealer(setting: Setting, events: Sequence[Event], table: Table) -> Table:
    """With no dealer and no names there are no seats, yet the deal may be illegal whoever dealt."""
    if any(_is_clean(setting, events, dealer) for dealer in setting.seats):
        return table
    nearest = min(_replays(setting, events, setting.seats), key=lambda each: len(each.errors))
    nearest.mode = table.mode
    for draft in nearest.errors:
        draft.message += f" No dealer is given: this takes {setting.name(nearest.dealer)}, and no other fits."
    return nearest


def _wrong_dealer(table: Table, standing: GameState) -> None:
    setting, stated = table.setting, table.record.dealer
    assert stated is not None
    actual = setting.players[standing.dealers[0]]
    again = standing.dealers[0] == standing.last_dealer
    after = "a farmer's hand" if again else setting.name(standing.last_dealer)
    table.report(
        "wrong-dealer",
        f"{stated.player} deals, but after {after} it is {actual}'s turn{' again' * again}.",
        stated.span,
        player=stated.player,
        written=stated.player,
        actual=actual,
        help="The deal moves one seat to the left. Check the name, and that no deal is missing.",
        suspects=(stated,),
    )


def _fold_one_slip(table: Table, events: Sequence[Event]) -> None:
    """A miswritten up-card or call changes trump, and a miswritten dealer every seat: each is one mistake."""
    errors, record = table.errors, table.record
    if not errors or any(draft.code == "syntax" for draft in errors):
        return
    about_up = next((draft for draft in errors if any(each is record.up for each in draft.suspects)), None)
    if record.up and (about_up or len(errors) > 2):
        others = [suit for suit in SUITS if len(errors) > 1 or suit != record.up.card[1]]
        if _any_clears(table, events, record.up, [replace(record.up, card=f"?{suit}") for suit in others]):
            table.loose = _fold_all(table, about_up or errors[0], record.up)
            return
    call = table.call
    about_call = any(each is call for each in errors[0].suspects)
    if call and call.trump and len(errors) > (1 if about_call else 2):
        calls = [replace(call, trump=suit) for suit in SUITS]
        if _any_clears(table, events, call, calls):
            table.loose = _fold_all(table, errors[0], call)
            return
    if record.dealer and len(errors) > 1:
        for dealer in table.setting.seats:
            if dealer != table.dealer and _is_clean(table.setting, events, dealer):
                table.loose = _fold_all(table, errors[0], record.dealer)
                table.rival_dealer = dealer
                return


def _any_clears(table: Table, events: Sequence[Event], written: Event, others: Sequence[Event]) -> bool:
    """Whether the deal is legal with one of the other events in the place of the written one."""
    edited = ([other if each is written else each for each in events] for other in others)
    return any(_is_clean(table.setting, each, table.dealer) for each in edited)


def _fold_all(table: Table, cause: PendingFinding, suspect: Event) -> PendingFinding:
    for draft in table.errors:
        if draft is not cause:
            table.fold(draft, cause)
    cause.suspects += (suspect,)
    return cause
