"""How strongly the wording says that a card is played."""

from euchre_logs.prose.resolve.play.holders import Held
from euchre_logs.prose.resolve.play.mentions import Force, Mention
from euchre_logs.prose.resolve.scene import Scene
from euchre_logs.prose.text.clauses import Clause

_ACTS = frozenset({"play", "draw", "fall", "win", "take"})
_STATES = frozenset({"has", "keep"})
_BIDS = frozenset({"pickup", "order", "down", "pass"})


def told_force(card: Held, clause: Clause, earlier: Mention | None) -> Force:
    verbs = clause.verbs
    named = card.person is not None and not card.inherited
    acts = bool(verbs & _ACTS or "get" in verbs)
    if card.role == "target":
        return Force.OPEN
    if "play" in verbs and card.role == "main" and not verbs & {"keep"}:
        if "perfect" in verbs and not clause.dependent:
            return Force.OPEN
        return Force.FIRM if card.person else Force.LIKELY
    if "keep" in verbs and "keep" in clause.find("VERB")[-1].flags and verbs & {"call"}:
        return Force.FAINT  # "decided to save the ace"
    if verbs & _STATES and "play" not in verbs and (not acts or "keep" in verbs):
        answers = (
            named
            and earlier is not None
            and earlier.force == Force.FIRM
            and bool(clause.links & {"and", "but"})
        )
        return Force.OPEN if _is_last_card(clause) or (answers and "keep" not in verbs) else Force.FAINT
    if acts:
        return Force.FIRM if named and (card.role == "main" or "draw" in verbs) else Force.LIKELY
    if not verbs and not clause.unknown:
        return _verbless_force(card, clause, earlier)
    if "be" in verbs and (not named or clause.first("SUIT")) and not _is_last_card(clause):
        return Force.FAINT
    return Force.OPEN


def _verbless_force(card: Held, clause: Clause, earlier: Mention | None) -> Force:
    """A clause without a verb borrows that of the one before it."""
    verbal = next((each for each in clause.earlier(6) if each.verbs or each.unknown), None)
    if (
        verbal
        and verbal.verbs & _STATES
        and not verbal.verbs & _ACTS
        and (earlier is None or earlier.force <= Force.FAINT)
    ):
        return Force.OPEN if card.person and not card.inherited else Force.FAINT
    if card.person and not card.inherited:
        return Force.FIRM
    told = verbal is not None and bool(verbal.verbs & _ACTS) and not verbal.names_card
    return Force.LIKELY if told or "written" in card.naming.part.flags else Force.OPEN


def _is_last_card(clause: Clause) -> bool:
    return any(part.ordinal in ("last", "next", "only") for part in clause.find("CARDS", "ORD")) or (
        clause.parts[0].kind == "SUIT" and clause.parts[0].owner is not None
    )


def most_force(card: Held, clause: Clause, scene: Scene) -> Force:
    """What the mood and the setting leave of it."""
    if clause.mood != "fact":
        return _force_of_mood(card, clause)
    if (clause.verbs & _BIDS and not clause.verbs & _ACTS) or _is_any_such_card(card, clause):
        return Force.DOUBTFUL
    seat = scene.seat(card.person)
    onlooker = card.person is not None and card.person.proper and seat is None
    if onlooker or (seat in scene.sitting_out and card.role != "main"):
        return Force.FAINT
    explains = "general" in clause.marks or ("because" in clause.links and not clause.verbs & _ACTS)
    after_score = any(each.first("SCORE") and not each.first("TRICK") for each in clause.earlier(6))
    return Force.FAINT if explains or after_score else Force.FIRM


def _force_of_mood(card: Held, clause: Clause) -> Force:
    if clause.mood == "what-if":
        return Force.NEVER
    if clause.mood == "possible" and "can" in clause.marks and "aim" not in clause.links and clause.subjects:
        return Force.OPEN  # "Bo can safely cash the ace"
    denies_play = bool(clause.verbs & {"play", "has", "keep"}) and card.role == "main"
    return Force.FAINT if clause.mood == "denied" and not denies_play else Force.DOUBTFUL


def _is_any_such_card(card: Held, clause: Clause) -> bool:
    """Whether the card stands for any of its kind: "Even a small trump beats an ace"."""
    if card.naming.card[1] != "?" or not ("indefinite" in card.naming.first.flags or "each" in clause.marks):
        return False
    if card.person is None:
        return True
    return card.person.kind in ("beside", "he") and not (clause.own_subjects and card.role == "main")
