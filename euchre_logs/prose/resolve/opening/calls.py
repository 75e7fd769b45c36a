"""Whether a clause makes trump, and how plainly."""

from typing import cast

from euchre_logs.model.cards import TRUMP_NAMES, Trump
from euchre_logs.prose.resolve import clause_kinds
from euchre_logs.prose.resolve.opening.callers import find_caller, quoted_speaker
from euchre_logs.prose.resolve.opening.passes import FAINT, HEDGED, PLAIN, SURE, ToldBidding, ToldCall
from euchre_logs.prose.resolve.scene import Scene
from euchre_logs.prose.text.clauses import Clause
from euchre_logs.prose.text.phrases import LED, TRUMP
from euchre_logs.rules.ranking import SAME_COLOUR

_IT_IS = ["IT", "VERB", "SUIT"]


def read_call(clause: Clause, scene: Scene, bidding: ToldBidding, after_turning: bool) -> ToldCall | None:
    told = clause_kinds.is_told(clause)
    if not (told or _is_hedged(clause)) or _refuses(clause) or clause.first("TRICK", "POINT"):
        return None
    if clause_kinds.appoints_dealer(clause):
        return None
    suit = _suit(clause, scene)
    call = None
    if suit is None or scene.upcard is None or suit == scene.turned_suit:
        call = _taking(clause, scene, bidding, suit, after_turning)
    if call is None and suit:
        call = _naming(clause, scene, bidding, suit)
    return call if call is None or told else call._replace(merit=HEDGED)


def _taking(
    clause: Clause, scene: Scene, bidding: ToldBidding, suit: Trump | None, after_turning: bool
) -> ToldCall | None:
    """The call that takes the up-card: "Orders it up", "picks it up", "goes alone"."""
    subject = scene.subject(clause)
    too_late = SURE * bidding.card_refused
    if "order" in clause.verbs:
        seat, named = find_caller(clause, scene, bidding)
        return ToldCall(seat, suit, True, clause, PLAIN - too_late - (seat is None), named)
    takes_it = "take" in clause.verbs and "get" not in clause.verbs and clause.first("IT", "CARDS", "SUIT")
    if ("pickup" in clause.verbs or (takes_it and after_turning)) and _takes_upcard(clause, scene):
        call = _picking_up(clause, scene, bidding, suit)
        return call and call._replace(merit=call.merit - too_late)
    if suit or subject is None:
        return None
    ranks = [card.rank for part in clause.find("CARDS") for card in part.cards]
    of_upcard = clause.first("IT") is not None or (
        scene.upcard is not None and ranks[:1] == [scene.upcard[0]]
    )
    unknown_verb = (clause.unknown or "beat" in clause.verbs) and not clause.verbs & {"keep", "turn", "want"}
    if unknown_verb and of_upcard and subject == scene.dealer and bidding.turn == scene.size - 1:
        return ToldCall(subject, None, True, clause, HEDGED)
    if "alone" in clause.marks and after_turning and not (too_late or bidding.call):
        return ToldCall(subject, None, True, clause, SURE - 1, bool(clause.own_subjects))
    return None


def _picking_up(clause: Clause, scene: Scene, bidding: ToldBidding, suit: Trump | None) -> ToldCall | None:
    """It is the dealer's own call only if nobody told the dealer to."""
    if (speaker := quoted_speaker(clause, scene)) is not None:
        return ToldCall(speaker, suit, True, clause, SURE + 1)
    subject = scene.subject(clause)
    by_name = len(clause.own_subjects) == 1 and scene.seat(clause.subjects[0]) is not None
    if by_name and scene.dealer not in (None, subject):
        return ToldCall(subject, suit, True, clause, SURE) if "pickup" in clause.verbs else None
    passed = any(clause_kinds.is_pass(each) for each in (clause, clause.following) if each)
    just_turned = clause.continues_subject and clause.previous is not None and "turn" in clause.previous.verbs
    plain = bidding.turn >= scene.size - 1 or passed or just_turned
    strange = not plain and clause.unknown > 1 and subject != scene.dealer
    seat = subject if scene.dealer is None else scene.dealer
    return ToldCall(seat, suit, True, clause, SURE + plain - strange, plain)


def _is_hedged(clause: Clause) -> bool:
    """Whether advice may be all that is said of the call: "You should pick it up"."""
    if (
        not clause.own_subjects
        or clause.links & {"if", "aim"}
        or "perfect" in clause.verbs
        or clause.mood == "talk"
    ):
        return False
    understated = "not" in clause.marks and clause.unknown > 0 and bool(clause.verbs & {"pickup", "order"})
    return understated or bool(clause.marks & {"can", "would"})


def _refuses(clause: Clause) -> bool:
    """A pass, or "nearly called"."""
    verb, mark = clause.first("VERB"), clause.first("MARK")
    if "nearly" in clause.marks and verb and mark and mark.start < verb.start:
        return True
    after_passes = bool(clause.first("NUM") and clause.first("SUIT"))
    calls = bool(clause.verbs & {"order", "pickup", "call", "take"})
    return bool(clause.verbs & {"pass", "down"}) and not (calls or after_passes)


def _takes_upcard(clause: Clause, scene: Scene) -> bool:
    """Not "picks up her cards", nor "picks up" a hand."""
    cards = [(card, part) for part in clause.find("CARDS") for card in part.cards]
    if any(part.prep == "" for part in clause.find("DEAL")) and not cards and not clause.first("IT"):
        return False
    if len(cards) > 2 or any(card.vague and (part.owner or "plural" in part.flags) for card, part in cards):
        return False
    return (
        bool(cards)
        or clause.first("IT") is not None
        or scene.subject(clause) == scene.dealer
        or not clause.unknown
        or (clause.previous is not None and clause_kinds.is_pass(clause.previous))
    )


def _naming(clause: Clause, scene: Scene, bidding: ToldBidding, suit: Trump) -> ToldCall | None:
    """A suit is a call, the more surely for a verb of calling, the word "trump", a name and passes before."""
    over, turned = bidding.turn >= scene.size, suit == scene.turned_suit
    as_trump = any(part.value == TRUMP for part in clause.find("SUIT"))
    calls = _says_suit(clause, over)
    if not calls:
        unprompted = not as_trump and (turned or not (bidding.passes or clause.subjects))
        if clause.verbs & {"has", "keep", "want", "turn"} or (turned if over else unprompted):
            return None
    seat, named = find_caller(clause, scene, bidding)
    only_states = as_trump and not calls and not clause.own_subjects  # "hearts are trump"
    due = bool(bidding.passes or over) and not turned
    merit = FAINT + 2 * calls + as_trump + due + (named and not only_states)
    if only_states and not any(part.people or part.owner for part in clause.parts):
        dealers_turn = turned and bidding.turn == scene.size - 1
        seat, named = scene.dealer if dealers_turn else seat if over else None, False
    return ToldCall(seat, suit, turned and not over, clause, merit, named)


def _says_suit(clause: Clause, second_round: bool) -> bool:
    """By a verb of calling in it or beside it, or as a sentence of that one word."""
    if clause.verbs:
        becomes = second_round and clause.verbs == {"be"} and [part.kind for part in clause.parts] == _IT_IS
        return becomes or bool(clause.verbs & {"call", "order"})
    beside = (each for each in (clause.previous, clause.following) if each and each.mood == "fact")
    said = any("call" in each.verbs and not clause_kinds.named_suit(each) for each in beside)
    return said or (second_round and len(clause.parts) == 1 and clause.previous is None)


def _suit(clause: Clause, scene: Scene) -> Trump | None:
    named, suits = clause_kinds.named_suit(clause), clause.find("SUIT")
    calls = "call" in clause.verbs
    if named is None and calls and any(part.value == LED for part in suits):  # "that suit"
        named = next((part for each in clause.earlier(3) for part in each.find("SUIT")), None)
    if named and named.value in TRUMP_NAMES:
        return cast(Trump, named.value)
    if calls and any("no" in part.flags and part.value == TRUMP for part in suits):
        return "NT"
    says_next = (named and named.value == "next") or any(
        part.ordinal == "next" for part in clause.find("ORD")
    )
    return SAME_COLOUR[scene.turned_suit] if scene.turned_suit and says_next and calls else None
