"""Tell facts from what is denied, only possible, supposed or general talk."""

from euchre_logs.prose.text.clauses import Clause, Mood
from euchre_logs.prose.text.phrases import is_nobody

_ENDS_CONDITION = frozenset({"semicolon", "but"})
_OPENS_THOUGHT = frozenset({"semicolon", "but", "colon", "and", "so", "because"})


def find_moods(clauses: list[Clause]) -> None:
    """A condition that opens a sentence colours all of it; one that comes later, only its own clause."""
    lasting: Mood = "fact"
    for at, clause in enumerate(clauses):
        if clause.links & _ENDS_CONDITION or "really" in clause.marks:
            lasting = "fact"
        opens = at == 0 or bool(clause.links & _OPENS_THOUGHT)
        if "suppose" in clause.marks or ("if" in clause.links and opens):
            lasting = "what-if"
        elif lasting == "fact" and _generalises(clause):
            lasting = "talk"
        elif lasting == "talk" and (clause.names_card or any(each.proper for each in clause.own_subjects)):
            lasting = "fact"
        clause.mood = "talk" if clause.sentence.question and _asks(clauses, at) else lasting
        if clause.mood == "fact":
            clause.mood = _own_mood(clause) or _mood_from_before(clause) or "fact"


def _generalises(clause: Clause) -> bool:
    """Whether a word like "usually" makes advice of a clause that has not yet told what a player did."""
    mark = next((part for part in clause.find("MARK") if part.value == "general"), None)
    if mark is None or clause.names_card:
        return False
    verb = clause.first("VERB")
    return not (verb and verb.start < mark.start and any(each.kind == "name" for each in clause.own_subjects))


def _asks(clauses: list[Clause], at: int) -> bool:
    """Whether a clause of a question is part of what is asked, and not told before it."""
    later = clauses[at + 1 : at + 8]
    if any(each.links & {"semicolon", "colon", "dash"} for each in later):
        return False
    kinds = [part.kind for part in clauses[0].parts if part.kind in ("PERSON", "VERB", "WORD", "MARK")]
    states = kinds[:2] == ["PERSON", "VERB"] or "while" in clauses[0].links
    return not (states and any(each.links & {"and", "but", "so"} for each in later))


def _own_mood(clause: Clause) -> Mood | None:
    if _announces(clause):
        return None
    if "would" in clause.marks or "would" in clause.verbs or "if" in clause.links:
        return "what-if"
    begins_anew = clause.links >= {"and", "comma"} and bool(clause.own_subjects)
    if ("aim" in clause.links and not begins_anew) or "aim" in clause.verbs:
        return "possible"
    if "except" in clause.marks:
        return None
    if "not" in clause.marks or any(map(is_nobody, clause.parts)):
        return "denied"
    return "possible" if "can" in clause.marks else None


def _announces(clause: Clause) -> bool:
    """Whether going alone is announced, and so no what-if: "Said that she would go alone"."""
    alone = "alone" in clause.marks or clause.first("RULE") is not None
    said = any("call" in each.verbs for each in (clause, clause.previous) if each)
    return (
        alone
        and said
        and not (
            clause.marks & {"not"}
            or clause.links & {"if", "but"}
            or "has" in clause.verbs
            or "perfect" in clause.verbs
        )
    )


def _mood_from_before(clause: Clause) -> Mood | None:
    """A clause that follows in the same breath is no more a fact than the one before it."""
    before = clause.previous
    if before is None or before.mood not in ("what-if", "possible"):
        return None
    if "implied" in clause.links and "can" not in before.marks:
        return before.mood
    if "comma" in clause.links:
        return None
    if before.mood == "what-if":
        added = "and" in clause.links and (clause.inherits or not clause.verbs)
        return before.mood if added or ("while" in clause.links and clause.inherits) else None
    return before.mood if "and" in clause.links and clause.inherits and not clause.names_card else None
