"""Who may lead and play next where the record leaves open who sits out: whoever may under any contract."""

from collections.abc import Iterator
from itertools import product

from euchre_logs.replay.cards.context import PlayContext
from euchre_logs.rules.play import first_leaders, next_to_play, seats_out


def possible_leaders(deal: PlayContext) -> tuple[int, ...]:
    """Who may lead the first trick, the usual choice first; empty for anybody."""
    choices = [
        first_leaders(deal.setting.rules, out, deal.bidding.dealer, maker, defender)
        for out, maker, defender in _possible_contracts(deal)
    ]
    return tuple(dict.fromkeys(seat for seats in choices for seat in seats)) if all(choices) else ()


def possible_followers(deal: PlayContext, seat: int) -> tuple[int, ...]:
    """Whose turn it may be after this seat's."""
    players = len(deal.setting.players)
    return tuple(dict.fromkeys(next_to_play(players, out, seat) for out, _, _ in _possible_contracts(deal)))


def _possible_contracts(deal: PlayContext) -> Iterator[tuple[frozenset[int], int, int | None]]:
    """Who sits out, the maker and the lone defender, in each way that has nobody sit out who plays."""
    setting, rules = deal.setting, deal.setting.rules
    playing = {setting.seat_of[play.player] for trick in deal.tricks for play in trick.plays if play.player}
    maker_is_open = deal.bidding.maker is None or "bids" in deal.record.unread_about
    defenders = (None, *(setting.seats if rules.defend_alone else ()))
    for alone, defender, maker in product((False, True), defenders, setting.seats):
        out = seats_out(rules, (maker if alone else None, defender))
        defends = defender is None or rules.side_of(defender) != rules.side_of(maker)
        if (maker_is_open or maker == deal.bidding.maker) and defends and out.isdisjoint(playing):
            yield out, maker, defender
