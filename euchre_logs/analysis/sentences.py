"""Say in a player's words what a choice gave up, and why another is better."""

from collections.abc import Callable
from typing import Final

import numpy as np

from euchre_logs.analysis.bid_ideas import bid_idea
from euchre_logs.analysis.bidding import DEFEND_ALONE, PASS, STAY, TAKE_OVER, Stage
from euchre_logs.analysis.card_ideas import card_idea
from euchre_logs.analysis.choices import Choice
from euchre_logs.analysis.endings import TRICKS, Ending
from euchre_logs.analysis.marks import Trial
from euchre_logs.analysis.table import Progress
from euchre_logs.model.cards import TRUMP_NAMES, card_text
from euchre_logs.model.wording import sentence
from euchre_logs.rules.ranking import suits_under, winning_index
from euchre_logs.rules.scoring import tricks_needed

_PLAIN_BIDS: Final = {
    PASS: "passing",
    STAY: "keeping partner in",
    TAKE_OVER: "taking over alone",
    DEFEND_ALONE: "defending alone",
}
_LONER: Final = "lets a loner take all five"
# The first consequence that explains nearly as much of the loss as any other is the one told.
_NEARLY: Final = 0.8
# Two chances that are closer than this are told with a decimal.
_WHOLE_PERCENTS: Final = 0.02


def explain(choice: Choice, trial: Trial) -> str:
    actions = [*choice.actions]
    chosen, better = (_doing(choice, actions[row]) for row in (trial.chosen, trial.best))
    worse, best = (trial.option_chances[row] for row in (trial.chosen, trial.best))
    consequence = _consequence(choice, trial)
    harm = f"{chosen} {consequence}"
    if choice.kind == "bid":
        idea = bid_idea(choice, trial, loner_is_told=choice.chosen == PASS and consequence.startswith(_LONER))
    else:
        idea = card_idea(choice, actions[trial.best])
    form = ".0%" if best - worse >= _WHOLE_PERCENTS else ".1%"
    advice = f"{better} is better: it wins the game {best:{form}} of the time, not {worse:{form}}"
    return " ".join(map(sentence, filter(None, (harm, idea, advice, _doubt(choice)))))


def _doubt(choice: Choice) -> str | None:
    if len(choice.suppositions) < 2:
        return None
    return f"the discard is not known, but this holds for all {len(choice.suppositions)} cards that fit"


def _consequence(choice: Choice, trial: Trial) -> str:
    """The change in how the deal ends that accounts for most of the loss."""
    chosen, better = trial.frequencies(trial.chosen), trial.frequencies(trial.best)
    both, told = chosen + better, []
    for words, harmful, happens in _consequences(choice):
        event = np.array([happens(ending) for ending in choice.view.table.endings.all])
        more = chosen[event].sum() - better[event].sum()
        if (more if harmful else -more) >= 0.01:
            within, without = (
                np.average(trial.win_chances[part], weights=both[part]) for part in (event, ~event)
            )
            shares = f"({chosen[event].sum():.0%} of the time, against {better[event].sum():.0%})"
            told.append((more * (without - within), f"{words} {shares}"))
    most = max((share for share, _ in told), default=0)
    return next((words for share, words in told if share >= _NEARLY * most > 0), "does worse at this score")


def _consequences(choice: Choice) -> list[tuple[str, bool, Callable[[Ending], bool]]]:
    """Words for an ending that comes more often if it is harmful, or else less often."""
    rules = choice.view.table.rules
    side = rules.side_of(choice.view.seat)

    def ours(ending: Ending) -> bool:
        return ending.stake is not None and rules.side_of(ending.stake.maker) == side

    def euchre(ending: Ending) -> bool:
        return ending.stake is not None and ending.tricks < tricks_needed(rules, ending.stake)

    def march(ending: Ending) -> bool:
        return ending.tricks == TRICKS

    def lone_march(ending: Ending) -> bool:
        return ending.stake is not None and ending.stake.alone and march(ending)

    def lone_euchre(ending: Ending) -> bool:
        return ending.stake is not None and ending.stake.lone_defender and euchre(ending)

    no_lone_march = (
        "gives up the chance of a lone march"
        if choice.calls(alone=False)
        else "makes a lone march less likely"
    )
    return [
        ("risks being euchred", True, lambda each: ours(each) and euchre(each)),
        (no_lone_march, False, lambda each: ours(each) and lone_march(each)),
        ("takes all five tricks less often", False, lambda each: ours(each) and march(each)),
        (_LONER, True, lambda each: not ours(each) and lone_march(each)),
        ("lets the makers take all five", True, lambda each: not ours(each) and march(each)),
        ("euchres the makers less often", False, lambda each: not ours(each) and euchre(each)),
        ("risks losing every trick", True, lambda each: ours(each) and each.tricks == 0),
        (
            "takes every trick less often",
            False,
            lambda each: not ours(each) and euchre(each) and each.tricks == 0,
        ),
        ("earns a lone euchre less often", False, lambda each: not ours(each) and lone_euchre(each)),
        ("wins the deal less often", False, lambda each: each.points[side] > 0),
        ("lets the other side score", True, lambda each: each.points[side] < max(each.points)),
        ("earns a token less often", False, lambda each: ours(each) and each.token),
    ]


def _doing(choice: Choice, action: str) -> str:
    sequel = choice.actions[action]
    if isinstance(sequel, Progress):
        return _playing(choice, sequel)
    if not isinstance(sequel, Stage):
        return f"discarding {card_text(action)}"
    bidding, call = choice.view.history.bidding, sequel.call
    if action in _PLAIN_BIDS or not (bidding and call):
        return _PLAIN_BIDS[action]
    if not call.ordered or bidding.blind:
        words = f"calling {TRUMP_NAMES[call.trump]}"
    else:
        words = f"{'picking' if call.maker == bidding.dealer else 'ordering'} up {card_text(bidding.up_card)}"
    return f"{words} alone" if call.alone else words


def _playing(choice: Choice, progress: Progress) -> str:
    rules, call, (*earlier, card) = choice.view.table.rules, choice.view.history.call, progress.on_table
    if not (earlier and call):
        return f"leading {card_text(card)}"
    suits, ahead = suits_under(call.trump), winning_index(earlier, call.trump)
    follows, wins = suits[card] == suits[earlier[0]], winning_index(progress.on_table, call.trump) != ahead
    seats = call.order_of_play(rules, progress.leader)
    if wins and seats[ahead] in rules.partners_of(choice.view.seat):
        verb = "overtaking" if follows else "trumping"
        return f"{verb} partner's {card_text(earlier[ahead])} with {card_text(card)}"
    return f"{'playing' if follows else 'trumping with' if wins else 'throwing off'} {card_text(card)}"
