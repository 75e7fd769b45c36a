"""What is seldom needed: other ways for a deal to go on, or to end."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Final

from euchre_logs import CheckedDeal, Referee
from euchre_logs import events as e
from euchre_logs.model.cards import UNKNOWN
from euchre_logs.model.wording import count
from euchre_logs.rules.play import CARDS_TO_GO_UNDER
from euchre_logs.rules.scoring import renege_penalty
from tapping.bid_pad import bids_open_to
from tapping.keys import MAIN, Key, Pad, Row, choices
from tapping.steps import (
    accepts,
    all_face_down,
    is_between_deals,
    next_dealer,
    rules_of,
    sides_of,
    supposing,
    trick_taker,
)
from tapping.undoing import last_action

MORE: Final = "more"
SEEN: Final = "seen"
BY: Final = "by:"


def more_pad(referee: Referee) -> Pad:
    rows = list(_late_renege(referee))
    dealer = next_dealer(referee)
    with supposing(referee, dealer):
        if referee.deal and not is_between_deals(referee):
            rows += [row.after(dealer) for row in _in_the_deal(referee, referee.deal)]
    prompt = "What else happened?" if rows else "There is nothing more to enter"
    return choices(prompt, rows, Key(MORE, "Back", page=MAIN))


def _in_the_deal(referee: Referee, deal: CheckedDeal) -> list[Row]:
    players, unseen = referee.game.players, all_face_down(referee)
    with supposing(referee, unseen):
        if deal.maker and deal.trump and not bids_open_to(referee):
            rows = [_trick_counts(referee, deal.maker).after(unseen), _renege(referee, deal).after(unseen)]
            rows.append(_out_of_turn(referee, "The next card is played by", players))
        else:
            bidders = [
                each for each in players if rules_of(referee.game).auction and bids_open_to(referee, each)
            ]
            rows = [_out_of_turn(referee, "The next bid is by", bidders)]
    seen = [Key(SEEN, "Discard or exchange seen", page=SEEN)] if unseen else []
    return [*rows, *_poor_hands(referee), Row([*seen, Key("misdeal", "Misdeal", (e.Misdeal(),))])]


def _trick_counts(referee: Referee, maker: str) -> Row:
    makers = next(side for side in sides_of(referee.game) if maker in side)
    keys = []
    for tricks in range(rules_of(referee.game).tricks + 1):
        claim = e.TrickCount((e.Figure(makers, tricks),))
        events = (claim,) if accepts(referee, claim) else ()
        keys.append(Key(f"tricks:{tricks}", str(tricks), events, spoken=count(tricks, "trick")))
    return Row(keys, f"End the deal: tricks in all for {' & '.join(makers)}")


def _renege(referee: Referee, deal: CheckedDeal) -> Row:
    is_alone = deal.alone or any(bid.action == "defend-alone" for bid in deal.bids)
    points, sides = renege_penalty(rules_of(referee.game), is_alone), sides_of(referee.game)
    keys = []
    for offenders in sides:
        others = tuple(player for side in sides if side != offenders for player in side)
        name = " & ".join(offenders)
        keys.append(Key(f"renege:{name}", name, (e.Penalty(others, points, "renege"),)))
    return Row(keys, f"A renege in deal {deal.number} is called against")


def _late_renege(referee: Referee) -> Iterator[Row]:
    """It is often the last card that shows one. The penalty then takes the place of the deal's points."""
    deal, last = referee.deal, last_action(referee.game)
    if deal and is_between_deals(referee) and isinstance(last, e.Play | e.TrickWinner):
        taker = trick_taker(referee) if isinstance(last, e.Play) else None
        row = _renege(referee, deal).after((last, e.TrickWinner(taker)) if taker else (last,))
        yield replace(row, keys=[replace(key, rewrites=True) for key in row.keys])


def _out_of_turn(referee: Referee, label: str, players: Iterable[str]) -> Row:
    return Row(
        [Key(BY + player, player, page=BY + player) for player in players if player != referee.turn], label
    )


def _poor_hands(referee: Referee) -> Iterator[Row]:
    farmers, swaps = [], []
    for player in referee.game.players if referee.turn else ():
        actions = referee.legal_actions(player)
        if e.FarmersHand(player) in actions:
            farmers.append(Key(f"farmer:{player}", player, (e.FarmersHand(player),)))
        if any(isinstance(each, e.Exchange) and len(each.cards) == CARDS_TO_GO_UNDER for each in actions):
            under = e.Exchange(player, None, (UNKNOWN,) * CARDS_TO_GO_UNDER)
            swaps.append(Key(f"under:{player}", player, (under,)))
    yield Row(farmers, "A farmer's hand is claimed by")
    yield Row(swaps, "Going under")
