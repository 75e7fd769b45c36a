"""The deck as keys: a row a suit, and each card always in the same place."""

from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Final

from euchre_logs import CheckedDeal, Referee
from euchre_logs import events as e
from euchre_logs.model.cards import UNKNOWN, card_text, printed_suit
from euchre_logs.model.wording import does, whom, whose
from euchre_logs.rules.ranking import suit_in_play
from tapping.keys import Key, Pad, Row, card_name, red
from tapping.steps import rules_of

_COLOURS_APART: Final = "SHCD"


def up_card_pad(referee: Referee, deal: CheckedDeal) -> Pad:
    allowed = [each.card for each in referee.awaited() if isinstance(each, e.UpCard)]
    prompt = f"{does(deal.dealer or 'Somebody', 'deal')}. Which card is up?"
    return _pad(referee, deal, prompt, deal.dealer, allowed, e.UpCard)


def play_pad(referee: Referee, deal: CheckedDeal, player: str, leads: bool) -> Pad:
    allowed = [each.card for each in referee.legal_actions(player) if isinstance(each, e.Play)]
    prompt = does(player, "lead" if leads else "play")
    pad = _pad(referee, deal, prompt, player, allowed, lambda card: e.Play(player, card))
    return pad if deal.tricks else replace(pad, hint="A faded card can be tapped too, and is flagged.")


def face_down_pad(referee: Referee, deal: CheckedDeal, move: e.Discard | e.Exchange, page: str) -> Pad:
    """For a discard or an exchange that was seen. It stays on its `page` while more are due."""
    player, actions = referee.turn or "", referee.legal_actions()
    if isinstance(move, e.Discard):
        allowed = [each.card for each in actions if isinstance(each, e.Discard)]
        return _pad(referee, deal, f"{whose(player)} discard", player, allowed, e.Discard, page)
    exchange = move
    allowed = [each.cards[0] for each in actions if isinstance(each, e.Exchange)]
    deed = f"give to {whom(move.taker or 'the kitty')}" if move.giver else "take from the kitty"
    prompt = does(player, deed)
    return _pad(referee, deal, prompt, player, allowed, lambda card: replace(exchange, cards=(card,)), page)


def _pad(
    referee: Referee,
    deal: CheckedDeal,
    prompt: str,
    player: str | None,
    allowed: Collection[str],
    event_for: Callable[[str], e.Event],
    page: str | None = None,
) -> Pad:
    rules = rules_of(referee.game)
    played = Counter(play.card for trick in deal.tricks for play in trick.plays)
    by_suit: dict[str | None, list[Key]] = {suit: [] for suit in _COLOURS_APART}
    for card, copies in Counter(rules.deck).items():
        suit = printed_suit(card)
        looks, spoken = ("face", *red(suit)), card_name(card)
        if deal.trump and suit_in_play(card, deal.trump) == deal.trump:
            looks += ("trump",)
        if played[card] >= copies:
            looks, spoken = (*looks, "spent"), f"{spoken}, already played"
        elif card not in allowed:
            looks, spoken = (*looks, "barred"), f"{spoken}, against the rules"
        key = Key(card, card_text(card), (event_for(card),), page, spoken, looks, repeats=copies > 1)
        by_suit.setdefault(suit, []).append(key)
    unseen = Key("unseen", "Not seen", (event_for(UNKNOWN),), page, "Card not seen", repeats=True)
    return Pad("cards", prompt, [Row(keys) for keys in by_suit.values()], [unseen], player)
