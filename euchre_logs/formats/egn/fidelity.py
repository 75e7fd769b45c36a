"""Would a reader of the EGN see the same game? Each check raises RefusedError, with the reason, if not."""

from typing import Final

from euchre_logs.formats.refusal import RefusedError
from euchre_logs.model.cards import JOKER
from euchre_logs.model.events import Unread
from euchre_logs.model.results import DealResult
from euchre_logs.model.wording import plural
from euchre_logs.rules.ruleset import OPTIONS, Ruleset
from euchre_logs.rules.scoring import Stake, deal_points, side_at_target
from euchre_logs.rules.stated import option_text

_SHAPE_OF_THE_GAME: Final = ("auction", "players", "partners", "copies", "lowest")
_LOWEST_RANK: Final = 7


def check_rules(rules: Ruleset, as_read: Ruleset) -> None:
    if rules.auction:
        raise RefusedError("EGN has no Bid Euchre")
    unlike = [name for name in _SHAPE_OF_THE_GAME if rules.value_of(name) != as_read.value_of(name)]
    if rules.tricks != as_read.tricks:
        unlike.append("hand-size")
    if rules.lowest < _LOWEST_RANK:
        unlike.append("lowest")
    if unlike:
        raise RefusedError(f"EGN has no rule {option_text(unlike[0], rules.value_of(unlike[0]))}")


def lost_options(rules: Ruleset, as_read: Ruleset) -> list[str]:
    """The rules that EGN lacks. `check_deal` tells whether they matter to this game."""
    unlike = [name for name in OPTIONS if name != "deals" and rules.value_of(name) != as_read.value_of(name)]
    texts = [option_text(name, rules.value_of(name)) for name in unlike]
    return [f"the {plural(len(texts), 'rule')} {', '.join(texts)}"] if texts else []


def check_deal(
    deal: DealResult, following: DealResult | None, players: tuple[str, ...], rules: Ruleset, as_read: Ruleset
) -> bool:
    """Returns whether to write the deal: a misdeal that its dealer dealt again leaves no trace."""
    if deal.ending == "penalty":
        raise RefusedError("a penalty decides the points, and EGN has no penalties")
    if deal.ending == "misdeal":
        if following and following.dealer != deal.dealer:
            raise RefusedError("the deal passes on after a misdeal, and EGN has no misdeals")
        is_claimed = rules.farmers_hand and following is not None and not deal.trump and not deal.tricks
        return is_claimed and deal.dealer is not None
    unread = [each for each in deal.deal.events if isinstance(each, Unread)]
    # The replay adds findings of its own where it cannot follow a deal, as after a second up-card.
    left = sum(each.code in ("syntax", "unread") for each in deal.findings) > len(unread)
    if left or any(each.about not in ("other", "score") for each in unread):
        raise RefusedError("text that may hold a card, a bid or the dealer was not understood")
    if deal.dealer is None:
        raise RefusedError("the dealer is not known, and EGN seats every call and card from the dealer")
    if deal.up_card == JOKER and rules.joker_suit:
        raise RefusedError("the turned joker proposes a suit, and EGN has no such rule")
    if deal.lone_defender and not deal.alone and rules.defend_alone == "any":
        raise RefusedError("a defender is alone against two makers, and EGN has no such rule")
    _check_order_of_play(deal, players)
    _check_points(deal, players, rules, as_read)
    return True


def _check_order_of_play(deal: DealResult, players: tuple[str, ...]) -> None:
    active = [name for name in players if name not in deal.sitting_out]
    misled = {each.trick for each in deal.findings if each.code in ("wrong-leader", "play-out-of-turn")}
    winners = {trick.number: trick.winner for trick in deal.tricks}
    for trick in deal.tricks:
        named = any(play.player for play in trick.plays)
        leader = winners.get(trick.number - 1) or next(iter(trick.players), None)
        first = active.index(leader) if leader in active else None
        in_turn = leader is None or (
            first is not None
            and all(name in (None, active[at % len(active)]) for at, name in enumerate(trick.players, first))
        )
        if not in_turn or (named and trick.number in misled):
            raise RefusedError(f"trick {trick.number} is played out of turn, and EGN would reseat its cards")


def _check_points(deal: DealResult, players: tuple[str, ...], rules: Ruleset, as_read: Ruleset) -> None:
    if deal.maker and deal.makers_tricks is not None:
        stake = Stake(players.index(deal.maker), deal.alone, deal.lone_defender is not None)
        taken = [0] * rules.sides
        taken[rules.side_of(stake.maker)] = deal.makers_tricks
        if deal_points(rules, stake, taken) != deal_points(as_read, stake, taken):
            raise RefusedError("the points rest on a rule that EGN lacks")
    if deal.score:
        score = [deal.score[name] for name in players[: rules.sides]]
        if side_at_target(rules, score) != side_at_target(as_read, score):
            raise RefusedError("the end of the game rests on a rule that EGN lacks")
