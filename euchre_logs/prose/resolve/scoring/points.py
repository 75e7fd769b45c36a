"""What a deal is said to have scored."""

from euchre_logs.model.events import Figure, Outcome, Points, TrickCount
from euchre_logs.prose.resolve import claims
from euchre_logs.prose.resolve.claims import FAINT, BySide, figures, is_plain, is_sure
from euchre_logs.prose.resolve.deals import ToldDeal
from euchre_logs.prose.resolve.draft import Draft
from euchre_logs.prose.resolve.scene import Scene
from euchre_logs.prose.text.clauses import Clause
from euchre_logs.rules.scoring import Stake, deal_points


def add_points(draft: Draft, told: ToldDeal, scene: Scene) -> BySide | None:
    """Returns what each side gained: as claimed, else by the tricks, else None."""
    earned = _earned(told, scene)
    for clause in told.closing if told.tricks and not scene.rules.auction else ():
        _add_outcome(draft, clause, scene)
    if earned and _is_confirmed(draft, told, scene):
        draft.trust_the_tally()
    awards = {each: value for each in told.closing if (value := _award(each, scene)) is not None}
    if not awards:
        return earned
    first = max(awards, key=lambda each: (is_sure(each, "points"), not claims.may_be_a_rule(each)))
    side, is_theirs = claims.named_side(first, scene)
    claimed = dict.fromkeys(earned or () if side is None else [side], awards[first])
    if scene.rules.sides > 2 or scene.rules.auction:  # several sides may score, each in a clause of its own
        sides = ((claims.named_side(each, scene)[0], awards[each]) for each in reversed(awards))
        claimed = (earned or {}) | ({side: value for side, value in sides if side is not None} or claimed)
        claimed = claimed if earned or len(claimed) == scene.rules.sides else {}
        is_theirs = is_theirs and not any(each.unknown for each in awards)
    if not claimed:
        return earned
    is_put_right = any(each is not first and awards[each] in (earned or {}).values() for each in awards)
    sure = is_sure(first, "points") and (is_theirs or claimed.keys() == (earned or {}).keys())
    points = tuple(Figure(scene.side_names(side), value) for side, value in claimed.items())
    claims.add_claim(
        draft, Points(points, span=scene.span(first)), first, scene, sure=sure and not is_put_right
    )
    return claimed if sure else earned or claimed


def _earned(told: ToldDeal, scene: Scene) -> BySide | None:
    """The points, if the tricks that are told settle them."""
    rules = scene.rules
    if scene.maker is None or rules.auction:
        return None
    won = [rules.side_of(trick.winner) for trick in told.tricks if trick.winner is not None]
    outcomes = set()
    for side in range(rules.sides):
        taken = [won.count(each) + (rules.tricks - len(won)) * (each == side) for each in range(rules.sides)]
        outcomes.add(deal_points(rules, Stake(scene.maker, scene.alone), taken))
    return {side: value for side, value in enumerate(outcomes.pop()) if value} if len(outcomes) == 1 else None


def _is_confirmed(draft: Draft, told: ToldDeal, scene: Scene) -> bool:
    """Whether the text's own count agrees with the tricks as read, and a whole trick shows who is in."""
    won = [scene.rules.side_of(trick.winner) for trick in told.tricks if trick.winner is not None]
    counts = [event.figures[0] for event in draft.events if isinstance(event, TrickCount)]
    agrees = [
        won.count(scene.rules.side_of(scene.table.names.index(each.side[0]))) == each.value for each in counts
    ]
    agrees += [len(set(won)) == 1 for each in told.closing if each.likely("march")]
    return any(agrees) and any(len(trick.row.turns) == len(scene.active) for trick in told.tricks)


def _add_outcome(draft: Draft, clause: Clause, scene: Scene) -> None:
    """A euchre, a march, or that a side wins the hand. Talk of the rules seldom names a side."""
    if not is_plain(clause) or claims.may_be_a_rule(clause) or 0 in figures(clause, "NOUN"):
        return
    span, (side, is_theirs) = scene.span(clause), claims.named_side(clause, scene)
    label, names = max(("euchred", "march"), key=clause.odds), () if side is None else scene.side_names(side)
    least = 0.5 if clause.first("POINT") else FAINT if names and clause.verbs else FAINT * 2
    if clause.odds(label) > least:
        march = Outcome(names if is_theirs else (), march=True, span=span)
        outcome = march if label == "march" else Outcome(euchred=True, span=span)
        sure = is_sure(clause, label) and not clause.unknown and (label == "euchred" or is_theirs)
        claims.add_claim(draft, outcome, clause, scene, sure=sure)
    elif names and clause.first("DEAL") and clause.verbs == {"win"}:
        claims.add_claim(draft, Outcome(names, span=span), clause, scene, sure=False)


def _award(clause: Clause, scene: Scene) -> int | None:
    """The points that the clause gives. "The point" is one."""
    point = clause.first("POINT")
    is_set_back = scene.rules.auction and bool(clause.verbs & {"lose", "behind", "euchre"})
    least = FAINT / 2 * (clause.unknown > 0 or not clause.verbs) if clause.first("PERSON") else FAINT * 2
    least = least if point and is_plain(clause) else 0.5
    is_likely = clause.odds("points") > max(least, 0 if point else clause.odds("score", "tricks"))
    if claims.is_total(clause) or not (is_likely or (point and is_set_back)):
        return None
    is_one = point and not point.flags & {"plural", "partial"} and len(clause.words) > 1
    values = figures(clause, "POINT") or figures(clause, "NUM") or ([1] if is_one else [])
    return next((-value if is_set_back else value for value in values if value or scene.rules.auction), None)
