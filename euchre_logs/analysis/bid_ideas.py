"""The idea behind a better bid, named only where the cards and the score show it."""

from collections import defaultdict
from collections.abc import Callable
from typing import Final

from euchre_logs.analysis.bidding import PASS
from euchre_logs.analysis.choices import Choice
from euchre_logs.analysis.donation import may_donate, trump_stopper
from euchre_logs.analysis.endings import TRICKS, Ending
from euchre_logs.analysis.marks import Trial
from euchre_logs.model.cards import TRUMP_NAMES, card_text, cards_text
from euchre_logs.model.wording import listed
from euchre_logs.rules.ranking import SAME_COLOUR
from euchre_logs.rules.scoring import tricks_needed

# What happens less often than this is left out of a sentence.
_RARE: Final = 0.02
# The opponents' euchres and lone marches bear on a pass only from these shares.
_OFTEN: Final = 1 / 3
_LONER_THREAT: Final = 0.05
_OPPONENT, _NOBODY = "an opponent", "nobody"
# With more trumps than this a call needs no convention.
_MOST_TRUMPS_FOR_NEXT: Final = 3


def bid_idea(choice: Choice, trial: Trial, *, loner_is_told: bool) -> str | None:
    """`loner_is_told` if the sentence before gives the chance of a lone march after a pass."""
    better = [*choice.actions][trial.best]
    return (
        _donate(choice, trial, better, loner_is_told)
        or _call_next(choice, better)
        or _after_a_pass(choice, trial, better, loner_is_told)
    )


def _donate(choice: Choice, trial: Trial, better: str, loner_is_told: bool) -> str | None:
    """An order that is meant to be euchred, so that the dealer's side cannot go alone."""
    order = better if choice.chosen == PASS else choice.chosen
    if PASS not in (choice.chosen, better) or not may_donate(choice, order):
        return None
    if _chance(choice, trial, order, lambda ending: _euchred(choice, ending)) < 0.5:
        return None
    loner = _their_lone_march(choice, trial)
    if order == better:
        threat = f"a loner, which after a pass takes all five {loner:.0%} of the time"
        stopped = "that loner" if loner_is_told else threat
        return f"donate: give up a euchre to stop {stopped}" if loner >= _RARE else None
    threat = f"after a pass a loner takes all five only {loner:.0%} of the time"
    if stopper := trump_stopper(choice):
        threat = f"{cards_text(stopper)} would stop one in this suit, and {threat}"
    return f"there is no need to donate against a loner: {threat}"


def _call_next(choice: Choice, better: str) -> str | None:
    view, bidding = choice.view, choice.view.history.bidding
    call, chosen = choice.call(better), choice.call(choice.chosen)
    if not (bidding and call) or call.ordered or call.alone or call.trump != SAME_COLOUR[bidding.turned]:
        return None
    if view.table.rules.side_of(view.seat) == view.table.rules.side_of(bidding.dealer):
        return None
    if chosen and (chosen.alone or chosen.trump == call.trump):
        return None
    deck, hand = view.table.deck, view.known[view.seat]
    bowers = (f"J{call.trump}", f"J{bidding.turned}")
    unseen = [card_text(card) for card in bowers if card != bidding.up_card and not deck.bit[card] & hand]
    if not unseen or (hand & deck.suit_like(bowers[0], call.trump)).bit_count() > _MOST_TRUMPS_FOR_NEXT:
        return None
    return (
        f"call next, the same colour: the dealer turned down {TRUMP_NAMES[bidding.turned]}, "
        f"and so is less likely to hold {' or '.join(unseen)}"
    )


def _after_a_pass(choice: Choice, trial: Trial, better: str, loner_is_told: bool) -> str | None:
    if PASS not in (choice.chosen, better):
        return None
    shares: dict[str, float] = defaultdict(float)
    frequencies = trial.frequencies([*choice.actions].index(PASS))
    for ending, share in zip(choice.view.table.endings.all, frequencies, strict=True):
        shares[_caller(choice, ending)] += share
    (first, most), *others = sorted(shares.items(), key=lambda each: -each[1])
    if first == _NOBODY and not any(share for _, share in others):
        return "after a pass, the deal is thrown in"
    callers = [f"{first} calls {most:.0%} of the time"]
    callers += [f"{who} {share:.0%}" for who, share in others if share >= _RARE]
    parts = [f"after a pass, {listed(callers)}"]
    euchres = _chance(choice, trial, PASS, lambda each: _theirs(choice, each) and _euchred(choice, each))
    if shares[_OPPONENT] >= _OFTEN and euchres / shares[_OPPONENT] >= _OFTEN:
        parts.append(f"{euchres / shares[_OPPONENT]:.0%} of the opponents' calls are euchred")
    if not loner_is_told and (loner := _their_lone_march(choice, trial)) >= _LONER_THREAT:
        parts.append(f"an opponent takes all five alone {loner:.0%} of the time")
    return "; ".join(parts)


def _caller(choice: Choice, ending: Ending) -> str:
    if ending.stake is None:
        return _NOBODY
    if _theirs(choice, ending):
        return _OPPONENT
    return "this hand" if ending.stake.maker == choice.view.seat else "partner"


def _chance(choice: Choice, trial: Trial, action: str, happens: Callable[[Ending], bool]) -> float:
    frequencies = trial.frequencies([*choice.actions].index(action))
    return float(frequencies[[happens(ending) for ending in choice.view.table.endings.all]].sum())


def _their_lone_march(choice: Choice, trial: Trial) -> float:
    def happens(ending: Ending) -> bool:
        return bool(ending.stake and ending.stake.alone and ending.tricks == TRICKS)

    return _chance(choice, trial, PASS, lambda ending: _theirs(choice, ending) and happens(ending))


def _theirs(choice: Choice, ending: Ending) -> bool:
    side_of = choice.view.table.rules.side_of
    return ending.stake is not None and side_of(ending.stake.maker) != side_of(choice.view.seat)


def _euchred(choice: Choice, ending: Ending) -> bool:
    return ending.stake is not None and ending.tricks < tricks_needed(choice.view.table.rules, ending.stake)
