"""Two mentions that may be one play, told again or more exactly."""

from dataclasses import replace

from euchre_logs.model.cards import is_known
from euchre_logs.prose.resolve.play.mentions import Force, Mention
from euchre_logs.rules.ranking import may_be


def same_card(one: str, other: str) -> bool:
    """Whether two descriptions may be of one card."""
    return all(mine == theirs or "?" in (mine, theirs) for mine, theirs in zip(one, other, strict=False))


def merging_cost(play: Mention, mention: Mention, latest: bool, trump: str | None) -> float | None:
    """What it costs to take two mentions as one play; None where they cannot be."""
    named = play.seat is not None and mention.seat is not None
    alike = (
        may_be(mention.card, play.card, trump)
        if play.card[0] == "?" and is_known(mention.card)
        else same_card(play.card, mention.card)
    )
    if not alike or (named and play.seat != mention.seat):
        return None
    if play.card == mention.card and is_known(play.card):
        return 0.05
    if play.clause is mention.clause or "listed" in mention.how:
        return None
    ranked = "?" not in (play.card[0], mention.card[0])
    if not ranked and (min(play.force, mention.force) < Force.VAGUE or "target" in mention.how):
        return None
    if not ranked and mention.seat is None and mention.clause.says_then:
        return None
    others = mention.seat is None and play.seat is not None and mention.guess not in (None, play.seat)
    if (others and "play" in mention.clause.verbs) or ("off" in play.how and "wins" in mention.how):
        return None
    if "lead" in play.how and play.card[0] == "?" and not latest:
        return None
    adjacent = latest and play.clause.sentence is mention.clause.sentence
    seats = {
        play.guess if play.seat is None else play.seat,
        mention.guess if mention.seat is None else mention.seat,
    }
    if named or (len(seats) == 1 and None not in seats):
        return 0.05 if adjacent else 0.8 if not ranked or mention.force < Force.FIRM else 2.0
    if not ranked and mention.seat is None and mention.clause.verbs - {"be"} and play.card[0] == "?":
        return None
    if "target" in mention.how or (
        mention.seat is None and (adjacent or (ranked and "reply" not in mention.how))
    ):
        return 0.5
    near = latest and play.clause.sentence.paragraph == mention.clause.sentence.paragraph
    return 0.9 if near and mention.seat is None and "reply" not in mention.how else None


def _is_afterthought(first: Mention, second: Mention) -> bool:
    """A card that only a later paragraph gives, in uncertain words, is no surer than those."""
    return second.force <= Force.OPEN and first.clause.sentence.paragraph != second.clause.sentence.paragraph


def merged(first: Mention, second: Mention) -> Mention:
    card = "".join(
        mine if mine != "?" else theirs for mine, theirs in zip(first.card, second.card, strict=False)
    )
    if first.card[0] == "?" and is_known(second.card):
        card = second.card
    better = second.card.count("?") < first.card.count("?") or first.force < Force.OPEN <= second.force
    tells = second.force >= Force.VAGUE and "target" not in second.how
    how = first.how | (second.how - {"loose", "drawn", "listed"} if tells else frozenset())
    return replace(
        second if better else first,
        seat=second.seat if first.seat is None else first.seat,
        guess=second.guess if first.guess is None else first.guess,
        card=card,
        how=how,
        force=second.force if better and _is_afterthought(first, second) else max(first.force, second.force),
    )
