"""Picks the pad for the moment and the page, and makes those that offer a choice in words."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Final

from euchre_logs import CheckedDeal, Referee
from euchre_logs import events as e
from euchre_logs.model.cards import UNKNOWN
from euchre_logs.model.wording import count, does
from euchre_logs.rules.play import CARDS_TO_GO_UNDER
from euchre_logs.rules.scoring import renege_penalty
from tapping.bid_pad import ALONE, auction_pad, bids_open_to, calling_pad
from tapping.card_pad import face_down_pad, play_pad, up_card_pad
from tapping.keys import MAIN, Key, Pad, Row
from tapping.steps import (
    accepts,
    all_face_down,
    face_down,
    is_between_deals,
    next_dealer,
    rules_of,
    sides_of,
    supposing,
    trick_taker,
)

NEXT_GAME: Final = "next-game:"
_MORE: Final = "more"
_SEEN: Final = "seen"
_BY: Final = "by:"


def pad_for(referee: Referee, page: str) -> Pad:
    """A page that has no meaning at this moment gives the main one."""
    if referee.is_over:
        keys = [Key(NEXT_GAME + player, player, (e.Dealer(player),)) for player in referee.game.players]
        return _choices("Next game: who deals?", [Row(keys)])
    dealer = next_dealer(referee)
    with supposing(referee, dealer):
        deal = referee.deal
        if deal is None or is_between_deals(referee):
            return _awaited_pad(referee, "Who deals?").after(dealer)
        if page == _MORE:
            return _more_pad(referee, deal).after(dealer)
        pad = _turn_pad(referee, deal, page).after(dealer)
    return replace(pad, extras=[Key(_MORE, "More", page=_MORE), *pad.extras])


def _turn_pad(referee: Referee, deal: CheckedDeal, page: str) -> Pad:
    if page == _SEEN and (move := face_down(referee)):
        return face_down_pad(referee, deal, move, page)
    unseen = all_face_down(referee)
    with supposing(referee, unseen):
        turn = referee.turn
        if turn is None:
            return _awaited_pad(referee, "Who took the trick?") if deal.tricks else up_card_pad(referee, deal)
        player = page.removeprefix(_BY) if page.startswith(_BY) else turn
        player = player if player in referee.game.players else turn
        if not bids_open_to(referee, player):
            pad = play_pad(referee, deal, player, leads=not deal.tricks or bool(trick_taker(referee)))
        elif rules_of(referee.game).auction:
            pad = auction_pad(referee, player, page == ALONE)
        else:
            pad = calling_pad(referee, deal, turn, page == ALONE)
    return pad.after(unseen)


def _awaited_pad(referee: Referee, prompt: str) -> Pad:
    facts = [each for each in referee.awaited() if not isinstance(each, e.UpCard)]
    return _choices(
        prompt, [Row([Key(f"{each.type}:{each.player}", each.player, (each,)) for each in facts])]
    )


def _choices(prompt: str, rows: Sequence[Row], *extras: Key) -> Pad:
    return Pad("choices", prompt, [row for row in rows if row.keys], extras)


def _more_pad(referee: Referee, deal: CheckedDeal) -> Pad:
    """What is seldom needed: other ways for the deal to go on or to end."""
    seen = [Key(_SEEN, "Discard or exchange seen", page=_SEEN)] if face_down(referee) else []
    rows = [Row([*seen, Key("misdeal", "Misdeal", (e.Misdeal(),))]), *_poor_hands(referee)]
    unseen = all_face_down(referee)
    with supposing(referee, unseen):
        ends = _choices("", [*_early_ends(referee, deal), _out_of_turn(referee, deal)]).after(unseen)
    return _choices("What else happened?", [*ends.rows, *rows], Key(_MORE, "Back", page=MAIN))


def _early_ends(referee: Referee, deal: CheckedDeal) -> Iterator[Row]:
    if not (deal.maker and deal.trump) or bids_open_to(referee):
        return
    rules, sides = rules_of(referee.game), sides_of(referee.game)
    makers = next(side for side in sides if deal.maker in side)
    keys = []
    for tricks in range(rules.tricks + 1):
        claim = e.TrickCount((e.Figure(makers, tricks),))
        events = (claim,) if accepts(referee, claim) else ()
        keys.append(Key(f"tricks:{tricks}", str(tricks), events, spoken=count(tricks, "trick")))
    yield Row(keys, f"End the deal here. Tricks in all for {' & '.join(makers)}")
    is_alone = deal.alone or any(bid.action == "defend-alone" for bid in deal.bids)
    points, keys = renege_penalty(rules, is_alone), []
    for offenders in sides:
        others = tuple(player for side in sides if side != offenders for player in side)
        name = " & ".join(offenders)
        keys.append(Key(f"renege:{name}", name, (e.Penalty(others, points, "renege"),)))
    yield Row(keys, f"A renege is called, for {count(points, 'point')}, against")


def _out_of_turn(referee: Referee, deal: CheckedDeal) -> Row:
    others = [player for player in referee.game.players if player != referee.turn]
    if bids_open_to(referee) or not deal.trump:
        label = "The next bid is by"
        others = [each for each in others if rules_of(referee.game).auction and bids_open_to(referee, each)]
    else:
        label = "The next card is played by"
    return Row([Key(_BY + player, player, page=_BY + player) for player in others], label)


def _poor_hands(referee: Referee) -> Iterator[Row]:
    farmers, swaps = [], []
    for player in referee.game.players if referee.turn else ():
        actions = referee.legal_actions(player)
        if e.FarmersHand(player) in actions:
            farmers.append(Key(f"farmer:{player}", player, (e.FarmersHand(player),)))
        if any(isinstance(each, e.Exchange) and len(each.cards) == CARDS_TO_GO_UNDER for each in actions):
            under = e.Exchange(player, None, (UNKNOWN,) * CARDS_TO_GO_UNDER)
            swaps.append(Key(f"under:{player}", player, (under,), spoken=does(player, "go under")))
    yield Row(farmers, "A farmer's hand is claimed by")
    yield Row(swaps, "Going under")
