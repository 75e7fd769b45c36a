"""Picks the pad for the moment and the page."""

from dataclasses import replace
from typing import Final

from euchre_logs import CheckedDeal, Referee
from euchre_logs import events as e
from tapping.bid_pad import ALONE, auction_pad, bids_open_to, calling_pad
from tapping.card_pad import face_down_pad, play_pad, up_card_pad
from tapping.keys import Key, Pad, Row, choices
from tapping.more_pad import BY, MORE, SEEN, more_pad
from tapping.steps import (
    all_face_down,
    face_down,
    is_between_deals,
    next_dealer,
    rules_of,
    supposing,
    trick_taker,
)

NEXT_GAME: Final = "next-game:"


def pad_for(referee: Referee, page: str) -> Pad:
    """A page that has no meaning at this moment gives the main one."""
    if page == MORE:
        return more_pad(referee)
    pad = _next_game_pad(referee) if referee.is_over else _deal_pad(referee, page)
    return replace(pad, extras=[Key(MORE, "More", page=MORE), *pad.extras])


def _next_game_pad(referee: Referee) -> Pad:
    keys = [Key(NEXT_GAME + player, player, (e.Dealer(player),)) for player in referee.game.players]
    return choices("Next game: who deals?", [Row(keys)])


def _deal_pad(referee: Referee, page: str) -> Pad:
    dealer = next_dealer(referee)
    with supposing(referee, dealer):
        if referee.deal is None or is_between_deals(referee):
            return _awaited_pad(referee, "Who deals?", e.Dealer)
        return _turn_pad(referee, referee.deal, page).after(dealer)


def _turn_pad(referee: Referee, deal: CheckedDeal, page: str) -> Pad:
    if page == SEEN and (move := face_down(referee)):
        return face_down_pad(referee, deal, move, page)
    unseen = all_face_down(referee)
    with supposing(referee, unseen):
        turn = referee.turn
        if turn is None and deal.tricks:
            return _awaited_pad(referee, "Who took the trick?", e.TrickWinner)
        if turn is None:
            return up_card_pad(referee, deal)
        player = page.removeprefix(BY) if page.startswith(BY) else turn
        player = player if player in referee.game.players else turn
        if not bids_open_to(referee, player):
            pad = play_pad(referee, deal, player, leads=not deal.tricks or bool(trick_taker(referee)))
        elif rules_of(referee.game).auction:
            pad = auction_pad(referee, player, page == ALONE)
        else:
            pad = calling_pad(referee, deal, turn, page == ALONE)
    return pad.after(unseen)


def _awaited_pad(referee: Referee, prompt: str, kind: type[e.Dealer | e.TrickWinner]) -> Pad:
    facts = [each for each in referee.awaited() if isinstance(each, kind)]
    return choices(prompt, [Row([Key(f"{each.type}:{each.player}", each.player, (each,)) for each in facts])])
