"""Picks the dealer, and folds findings that one wrong dealer, up-card or call explains."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from euchre_logs.model.cards import SUITS
from euchre_logs.model.events import Event
from euchre_logs.replay.deal import replay_cards
from euchre_logs.replay.drafts import Draft
from euchre_logs.replay.setting import Setting
from euchre_logs.replay.sheet import Sheet
from euchre_logs.replay.standing import Standing
from euchre_logs.replay.table import FirstError, Mode, Table


def best_replay(setting: Setting, events: Sequence[Event], standing: Standing, mode: Mode) -> Table:
    """The deal replayed from the dealer that the record states, or else from the one that it implies."""
    sheet = Sheet(events)
    written = setting.seat_of[sheet.dealer.player] if sheet.dealer else None
    due = () if "dealer" in sheet.unread_about else standing.dealers
    wrong = written is not None and bool(due) and written not in due
    if wrong and mode == "first-error":
        raise FirstError
    dealers: Sequence[int | None] = [written, *due] if wrong else [written]
    if written is None:
        dealers = due or [_first_bidders_right(setting, sheet)]
    if len(dealers) == 1:
        table = Table(setting, sheet, dealers[0], mode)
        replay_cards(table)
    else:
        table = min(_replays(setting, events, dealers), key=lambda each: len(each.errors))
        table.mode = mode
    if table.dealer is None and not table.errors and _names_nobody(sheet):
        table = _without_a_dealer(setting, events, table)
    if mode == "first-error" and table.errors:
        raise FirstError
    if wrong:
        _wrong_dealer(table, standing)
    elif table.drafts and mode == "real":
        _fold_one_slip(table, events)
    return table


def _replays(setting: Setting, events: Sequence[Event], dealers: Sequence[int | None]) -> Iterator[Table]:
    for dealer in dealers:
        table = Table(setting, Sheet(events), dealer, "trial")
        replay_cards(table)
        yield table


def _is_clean(setting: Setting, events: Sequence[Event], dealer: int | None) -> bool:
    try:
        replay_cards(Table(setting, Sheet(events), dealer, "first-error"))
    except FirstError:
        return False
    return True


def _first_bidders_right(setting: Setting, sheet: Sheet) -> int | None:
    first = sheet.bids[0] if sheet.bids else None
    if first and first.player and first.action == "pass" and not sheet.unread_about & {"bids", "dealer"}:
        return (setting.seat_of[first.player] - 1) % len(setting.players)
    return None


def _names_nobody(sheet: Sheet) -> bool:
    plays = [play for trick in sheet.tricks for play in trick.plays]
    return bool(plays) and not sheet.unread and not any(play.player for play in plays)


def _without_a_dealer(setting: Setting, events: Sequence[Event], table: Table) -> Table:
    """With no dealer and no names there are no seats, yet the deal may be illegal whoever dealt."""
    if any(_is_clean(setting, events, dealer) for dealer in setting.seats):
        return table
    nearest = min(_replays(setting, events, setting.seats), key=lambda each: len(each.errors))
    nearest.mode = table.mode
    for draft in nearest.errors:
        draft.message += f" No dealer is given: this takes {setting.name(nearest.dealer)}, and no other fits."
    return nearest


def _wrong_dealer(table: Table, standing: Standing) -> None:
    setting, stated = table.setting, table.sheet.dealer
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
    errors, sheet = table.errors, table.sheet
    if not errors or any(draft.code == "syntax" for draft in errors):
        return
    about_up = next((draft for draft in errors if any(each is sheet.up for each in draft.suspects)), None)
    if sheet.up and (about_up or len(errors) > 2):
        others = [suit for suit in SUITS if len(errors) > 1 or suit != sheet.up.card[1]]
        if _any_clears(table, events, sheet.up, [replace(sheet.up, card=f"?{suit}") for suit in others]):
            table.loose = _fold_all(table, about_up or errors[0], sheet.up)
            return
    call = table.call
    about_call = any(each is call for each in errors[0].suspects)
    if call and call.trump and len(errors) > (1 if about_call else 2):
        calls = [replace(call, trump=suit) for suit in SUITS]
        if _any_clears(table, events, call, calls):
            table.loose = _fold_all(table, errors[0], call)
            return
    if sheet.dealer and len(errors) > 1:
        for dealer in table.setting.seats:
            if dealer != table.dealer and _is_clean(table.setting, events, dealer):
                table.loose = _fold_all(table, errors[0], sheet.dealer)
                table.rival_dealer = dealer
                return


def _any_clears(table: Table, events: Sequence[Event], written: Event, others: Sequence[Event]) -> bool:
    """Whether the deal is legal with one of the other events in the place of the written one."""
    edited = ([other if each is written else each for each in events] for other in others)
    return any(_is_clean(table.setting, each, table.dealer) for each in edited)


def _fold_all(table: Table, cause: Draft, suspect: Event) -> Draft:
    for draft in table.errors:
        if draft is not cause:
            table.fold(draft, cause)
    cause.suspects += (suspect,)
    return cause
