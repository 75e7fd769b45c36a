"""Says when a game is over and who won it, and checks the record against that."""

from euchre_logs.model.events import GameWinner
from euchre_logs.model.span import Span
from euchre_logs.replay.game_state import GameState, SideFigures
from euchre_logs.replay.pending_findings import FindingLog
from euchre_logs.replay.setting import Setting
from euchre_logs.replay.words import figures_text
from euchre_logs.rules.ruleset import Ruleset
from euchre_logs.rules.scoring import leading_side, side_at_target


def _is_over(rules: Ruleset, state: GameState, score: SideFigures) -> bool:
    if rules.deals:
        return state.deals_played >= rules.deals
    return _winner(rules, state, score) is not None


def _winner(rules: Ruleset, state: GameState, score: SideFigures) -> int | None:
    if rules.deals:
        return leading_side(score) if _is_over(rules, state, score) else None
    return side_at_target(rules, score, state.deal_winners)


def winner_if_stopped(rules: Ruleset, state: GameState, score: SideFigures) -> int | None:
    uncounted = bool(rules.deals) and not state.from_the_start  # the last of its deals may have been played
    side, may_stop = (
        _winner(rules, state, score),
        rules.timed or uncounted or not (rules.target or rules.deals),
    )
    return leading_side(score) if side is None and may_stop else side


def note_game_over(rules: Ruleset, state: GameState, number: int, span: Span | None) -> GameState:
    """Note the winner, and that the game ended with this deal, if the score says so."""
    if not rules.deals and not max(map(max, state.scores), default=0) >= rules.target > 0:
        return state
    if state.winner is None:
        winners = {_winner(rules, state, score) for score in state.scores}
        state = state._replace(winner=winners.pop() if len(winners) == 1 else None)
    certain = not state.adrift and (state.deal_winners is not None or not rules.auction)
    over = all(_is_over(rules, state, score) for score in (*state.scores, *state.excused) or [()])
    return state._replace(over_at=(number, span)) if over and certain and not state.over_at else state


def check_not_over(setting: Setting, state: GameState, span: Span | None, log: FindingLog) -> GameState:
    rules = setting.rules
    if state.over_at is None or state.overrun:
        return state
    number, last_span = state.over_at
    when = f"in deal {number}" if number else "before the first deal"
    if rules.deals:
        reason = f"the game is {rules.deals} deals long, and it ended {when}"
    else:
        who = "a side" if state.winner is None else setting.side_name(state.winner)
        reason = f"the game ended {when}, when {who} reached {rules.target}"
    finding = log.report(
        "play-after-game",
        f"This deal is played, but {reason}.",
        span,
        help="Check the starting score and the target, or start a new game here.",
    )
    score = f" The score is {figures_text(setting, state.score)}." if state.score else ""
    finding.relate(f"The game is over {when}.{score}", last_span)
    return state._replace(overrun=finding)


def check_game_winner(setting: Setting, state: GameState, claim: GameWinner, log: FindingLog) -> GameState:
    rules = setting.rules
    claimed = setting.sides_of(claim.side)
    true = (
        {state.winner}
        if state.winner is not None
        else {winner_if_stopped(rules, state, each) for each in state.scores}
    )
    if not true or (len(claimed) == 1 and claimed <= true):
        return state._replace(winner=min(claimed, default=None))
    side = true.pop() if len(true) == 1 else None
    score = f": the score is {figures_text(setting, state.score)}" if state.score else ""
    undecided = "it ends in a tie" if state.over_at else "nobody has won yet"
    actual = undecided if side is None else f"the winner is {setting.side_name(side)}"
    causes = (
        cause for each, cause in state.excused.items() if {winner_if_stopped(rules, state, each)} == claimed
    )
    played_on = state.overrun if any({leading_side(each)} == claimed for each in state.scores) else None
    log.report_or_follow(
        next(causes, state.adrift or played_on),
        "wrong-game-winner",
        f"The game is given to {' & '.join(claim.side)}, but {actual}{score}.",
        claim.span,
        written=" & ".join(claim.side),
        actual="nobody" if side is None else setting.side_name(side),
        help="Check the winner against the score, and the target that the table played to.",
        suspects=(claim,),
    )
    return state
