"""Keeps the score from deal to deal, and checks the scores and the winner that the record states."""

from operator import add
from typing import Final

from euchre_logs.model import events as e
from euchre_logs.model.span import Span
from euchre_logs.replay.game_state import GameState, Score
from euchre_logs.replay.scoring.claims import Reckoning, agrees, stated_by_side
from euchre_logs.replay.scoring.settlements import Settlement
from euchre_logs.replay.table import Table
from euchre_logs.replay.words import figures_text
from euchre_logs.rules.scoring import TOKENS_PER_POINT, leading_side, side_at_target

# Past this many possible scores, the score is taken as unknown.
_MOST_SCORES: Final = 120


def starting_at(table: Table, standing: GameState, claim: e.Score) -> GameState:
    stated = tuple(value or 0 for value in stated_by_side(table.setting, claim.figures))
    fresh = bool(claim.figures) and not any(stated)
    return standing._replace(scores=(stated,) if claim.figures else (), tokens=stated if fresh else None)


def _sums(scores: tuple[Score, ...], settlements: list[Settlement]) -> tuple[Score, ...]:
    if len(scores) == len(settlements) == 1:
        return (tuple(map(add, scores[0], settlements[0].points)),)
    points = dict.fromkeys(each.points for each in settlements)
    return tuple(dict.fromkeys(tuple(map(add, score, gained)) for score in scores for gained in points))


def add_deal(table: Table, before: GameState, reckoning: Reckoning) -> GameState:
    """The standing after a deal. A stated score that fits also settles what the deal's points were."""
    scores = _sums(before.scores, reckoning.true)
    excused: tuple[Score, ...] = ()
    if before.excused or reckoning.excused:
        every = _sums((*before.scores, *before.excused), reckoning.true + reckoning.excused)
        excused = tuple(score for score in every if score not in scores)
    cause = reckoning.cause if reckoning.excused else before.cause
    lost = table.record.unread_about & {"score", "deal"}
    if lost:
        cause = table.found("syntax", "unread")
    after = before._replace(
        scores=() if "deal" in lost else scores,
        excused=excused[:_MOST_SCORES],
        cause=cause,
        adrift=before.adrift or bool(lost) or len(excused) > _MOST_SCORES,
        deals_played=before.deals_played + (table.ending != "misdeal"),
    )
    for claim in table.record.scores:
        after = check_score(table, after, claim, before)
    if len(after.scores) > _MOST_SCORES:
        after = after._replace(scores=())
    if len(reckoning.true) > 1 and before.scores and after.scores:
        fitting = [each for each in reckoning.true if set(_sums(before.scores, [each])) & set(after.scores)]
        reckoning.true = fitting or reckoning.true
    if table.rules.auction or table.rules.four_trick_tokens:
        after = _with_tokens_and_deal_winners(after, reckoning.true)
    return after


def _with_tokens_and_deal_winners(standing: GameState, true: list[Settlement]) -> GameState:
    earners = {each.makers if each.token else None for each in true}
    winners = {tuple(each.deal_winners) for each in true}
    tokens = standing.tokens if len(earners) == 1 and not standing.excused else None
    if tokens:
        tokens = tuple((held + (side in earners)) % TOKENS_PER_POINT for side, held in enumerate(tokens))
    return standing._replace(tokens=tokens, deal_winners=winners.pop() if len(winners) == 1 else None)


def check_score(table: Table, standing: GameState, claim: e.Score, before: GameState | None) -> GameState:
    stated = stated_by_side(table.setting, claim.figures)
    if standing.scores == (tuple(stated),) and not (standing.excused or standing.cause or standing.adrift):
        return standing
    whole = tuple(value for value in stated if value is not None) if None not in stated else None
    fitting = tuple(score for score in standing.scores if agrees(stated, score))
    if fitting or not standing.scores:
        known = fitting or ((whole,) if whole else ())
        if whole is None:
            return standing._replace(scores=known)
        return standing._replace(scores=known, excused=(), cause=None, adrift=False)
    following = tuple(score for score in standing.excused if agrees(stated, score))
    written = figures_text(table.setting, stated)
    actual = "; or ".join(figures_text(table.setting, score) for score in standing.scores[:3])
    but = f"it is {actual}" if len(standing.scores) <= 3 else "no result of the deals so far gives that"
    cause = standing.cause if following or standing.adrift else None
    cause = table.report_or_follow(
        cause,
        "wrong-score",
        f"The score is given as {written}, but {but}{'' if cause else _why(table, before, standing)}.",
        claim.span,
        written=written,
        actual=actual if len(standing.scores) == 1 else None,
        help="Add this deal's points to the score before it, and check which side is written first.",
        suspects=(claim,),
    )
    as_written = tuple(
        tuple(true if said is None else said for said, true in zip(stated, score, strict=True))
        for score in standing.scores
    )
    if standing.adrift and cause.code in ("syntax", "unread"):  # what was not read may have set the score
        return standing._replace(scores=as_written[:1], excused=standing.scores, adrift=False)
    excused = following or tuple(dict.fromkeys((*as_written, *standing.excused)))
    return standing._replace(excused=excused[:_MOST_SCORES], cause=cause, adrift=False)


def _why(table: Table, before: GameState | None, after: GameState) -> str:
    if before is None or before.score is None or after.score is None:
        return ""
    gained = [new - old for old, new in zip(before.score, after.score, strict=True)]
    was = "–".join(map(str, before.score))
    return f": it was {was}, and this deal gives {figures_text(table.setting, gained, zeros=False)}"


def _is_over(table: Table, standing: GameState, score: Score) -> bool:
    if table.rules.deals:
        return standing.deals_played >= table.rules.deals
    return side_at_target(table.rules, score, standing.deal_winners) is not None


def _winner(table: Table, standing: GameState, score: Score) -> int | None:
    if table.rules.deals:
        return leading_side(score) if _is_over(table, standing, score) else None
    return side_at_target(table.rules, score, standing.deal_winners)


def note_game_over(table: Table, standing: GameState, number: int, span: Span | None) -> GameState:
    rules = table.rules
    if not rules.deals and not max(map(max, standing.scores), default=0) >= rules.target > 0:
        return standing
    if standing.winner is None:
        winners = {_winner(table, standing, score) for score in standing.scores}
        standing = standing._replace(winner=winners.pop() if len(winners) == 1 else None)
    certain = not standing.adrift and (standing.deal_winners is not None or not rules.auction)
    over = all(_is_over(table, standing, score) for score in (*standing.scores, *standing.excused) or [()])
    if over and certain and standing.over_at is None:
        standing = standing._replace(over_at=(number, span))
    return standing


def check_not_over(table: Table, standing: GameState, span: Span | None) -> GameState:
    if standing.over_at is None or standing.overrun:
        return standing
    number, last_span = standing.over_at
    when = f"in deal {number}" if number else "before the first deal"
    if table.rules.deals:
        reason = f"the game is {table.rules.deals} deals long, and it ended {when}"
    else:
        who = "a side" if standing.winner is None else table.setting.side_name(standing.winner)
        reason = f"the game ended {when}, when {who} reached {table.rules.target}"
    draft = table.report(
        "play-after-game",
        f"This deal is played, but {reason}.",
        span,
        help="Check the starting score and the target, or start a new game here.",
    )
    score = f" The score is {figures_text(table.setting, standing.score)}." if standing.score else ""
    draft.relate(f"The game is over {when}.{score}", last_span)
    return standing._replace(overrun=draft)


def check_game_winner(table: Table, standing: GameState, claim: e.GameWinner) -> GameState:
    setting, rules = table.setting, table.rules
    claimed = setting.sides_of(claim.side)
    may_stop = rules.timed or not (rules.target or rules.deals)

    def winner_by(score: Score) -> int | None:
        side = _winner(table, standing, score)
        return leading_side(score) if side is None and may_stop else side

    true = {standing.winner} if standing.winner is not None else set(map(winner_by, standing.scores))
    if not true or (len(claimed) == 1 and claimed <= true):
        return standing._replace(winner=min(claimed, default=None))
    side = true.pop() if len(true) == 1 else None
    score = f": the score is {figures_text(setting, standing.score)}" if standing.score else ""
    undecided = "it ends in a tie" if standing.over_at else "nobody has won yet"
    actual = undecided if side is None else f"the winner is {setting.side_name(side)}"
    follows = standing.adrift or any({winner_by(each)} == claimed for each in standing.excused)
    played_on = standing.overrun if any({leading_side(each)} == claimed for each in standing.scores) else None
    table.report_or_follow(
        standing.cause if follows else played_on,
        "wrong-game-winner",
        f"The game is given to {' & '.join(claim.side)}, but {actual}{score}.",
        claim.span,
        written=" & ".join(claim.side),
        actual="nobody" if side is None else setting.side_name(side),
        help="Check the winner against the score, and the target that the table played to.",
        suspects=(claim,),
    )
    return standing
