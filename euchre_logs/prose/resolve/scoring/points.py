"""What a deal is said to have scored."""

from itertools import filterfalse

from euchre_logs.model.events import Figure, Outcome, Points
from euchre_logs.prose.resolve import claims
from euchre_logs.prose.resolve.claims import FAINT, BySide, figures, is_plain, is_sure
from euchre_logs.prose.resolve.deals import ToldDeal
from euchre_logs.prose.resolve.draft import Draft
from euchre_logs.prose.resolve.play.tricks import ToldTrick
from euchre_logs.prose.resolve.scene import Scene
from euchre_logs.prose.text.clauses import Clause
from euchre_logs.rules.scoring import Stake, deal_points


def add_points(draft: Draft, told: ToldDeal, scene: Scene) -> BySide | None:
    """Returns what each side gained: as claimed, else by the tricks, else None."""
    earned = _earned(told.tricks, scene)
    if told.tricks and not scene.rules.auction:
        for clause in filterfalse(claims.may_be_a_rule, told.closing):
            _add_outcome(draft, clause, scene)
    awards = {each: value for each in told.closing if (value := _award(each, scene)) is not None}
    if len(awards) > 1:
        awards = {each: value for each, value in awards.items() if not claims.may_be_a_rule(each)}
    if not awards:
        return earned
    first = max(awards, key=lambda each: (is_sure(each, "points"), each.likely("points")))
    side, sure = claims.named_side(first, scene)
    if scene.rules.sides > 2 or scene.rules.auction:
        claimed = _of_several(awards, earned, scene)
        sure = (sure or bool(earned and side in (None, *earned))) and not any(each.unknown for each in awards)
    elif side is None:
        claimed = dict.fromkeys(earned or (), awards[first])
        sure = all(trick.certain or trick.row.taken for trick in told.tricks)
    else:
        claimed = {side: awards[first]}
        sure = sure or side in (earned or ())
    if not claimed:
        return earned
    rivals = [each for each, value in awards.items() if value not in claimed.values() and is_plain(each)]
    is_outdone = any(awards[each] in (earned or {}).values() for each in rivals)
    sure = sure and is_sure(first, "points") and not is_outdone
    points = tuple(Figure(scene.side_names(side), value) for side, value in claimed.items())
    claims.add_claim(draft, Points(points, span=scene.span(first)), first, scene, sure=sure)
    draft.add(*(claims.misfit(each, scene) for each in rivals if is_sure(each, "points")))
    return claimed if sure else earned or claimed


def _earned(tricks: list[ToldTrick], scene: Scene) -> BySide | None:
    """The points, if the tricks that are told settle them."""
    rules = scene.rules
    if scene.maker is None or rules.auction:
        return None
    won = [rules.side_of(trick.winner) for trick in tricks if trick.winner is not None]
    outcomes = set()
    for side in range(rules.sides):
        taken = [won.count(each) + (rules.tricks - len(won)) * (each == side) for each in range(rules.sides)]
        outcomes.add(deal_points(rules, Stake(scene.maker, scene.alone), taken))
    return {side: value for side, value in enumerate(outcomes.pop()) if value} if len(outcomes) == 1 else None


def _least(names_a_side: bool) -> float:
    """The probability from which wording is checked. Talk of the rules seldom names a side."""
    return FAINT / 2 if names_a_side else FAINT * 2


def _add_outcome(draft: Draft, clause: Clause, scene: Scene) -> None:
    """A euchre, a march, or that a side wins the hand. Only with a verb is it more than an exclamation."""
    span, (side, _) = scene.span(clause), claims.named_side(clause, scene)
    label = max(("euchred", "march"), key=clause.odds)
    is_denied = not is_plain(clause) or any("no" in part.flags for part in clause.find("NOUN"))
    least = 0.5 if is_denied or clause.first("POINT") else _least(side is not None and bool(clause.verbs))
    if clause.odds(label) > least:
        outcome = Outcome(euchred=True, span=span) if label == "euchred" else Outcome(march=True, span=span)
        sure = is_sure(clause, label) and not is_denied and (label == "euchred" or side is not None)
        claims.add_claim(draft, outcome, clause, scene, sure=sure and not clause.unknown)
    elif side is not None and not is_denied and clause.first("DEAL") and clause.verbs == {"win"}:
        claims.add_claim(draft, Outcome(scene.side_names(side), span=span), clause, scene, sure=False)


def _award(clause: Clause, scene: Scene) -> int | None:
    """The points that the clause gives. "The point" is one."""
    point = clause.first("POINT")
    least = _least(bool(clause.first("PERSON"))) if is_plain(clause) and point else 0.5
    if point is clause.parts[0] and clause.first("PERSON") and not clause.unknown and is_plain(clause):
        least = 0  # "The point goes to Ada"
    other = 0 if point else clause.odds("score", "tricks")
    is_set_back = scene.rules.auction and point and "lose" in clause.verbs
    if claims.is_total(clause) or (clause.odds("points") < max(least, other) and not is_set_back):
        return None
    values = figures(clause, "POINT") or figures(clause, "NUM")
    if not values:
        return 1 if point and not point.flags & {"plural", "partial"} and len(clause.words) > 1 else None
    if scene.rules.auction:
        return -values[0] if clause.verbs & {"lose", "behind", "euchre"} else values[0]
    return values[0] or None


def _of_several(awards: dict[Clause, int], earned: BySide | None, scene: Scene) -> BySide:
    """Where several sides score in one deal, each has its own clause."""
    claimed: BySide = {}
    for clause, value in awards.items():
        side, _ = claims.named_side(clause, scene)
        if side is not None:
            claimed.setdefault(side, value)
    if earned:
        return earned | claimed if claimed else dict.fromkeys(earned, next(iter(awards.values())))
    return claimed if len(claimed) == scene.rules.sides else {}
