"""Tell facts from what is denied, only possible, supposed or general talk."""

from euchre_logs.prose.text.clauses import Clause, Mood

_ENDS_CONDITION = frozenset({"semicolon", "but"})
_OPENS_QUESTION = frozenset({"semicolon", "colon", "dash", "but", "so"})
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
        elif lasting == "fact" and "general" in clause.marks and not clause.names_card:
            lasting = "talk"
        elif lasting == "talk" and (clause.names_card or any(each.proper for each in clause.own_subjects)):
            lasting = "fact"
        told_first = any(each.links & _OPENS_QUESTION for each in clauses[at + 1 : at + 8])
        clause.mood = "talk" if clause.sentence.question and not told_first else lasting
        if clause.mood == "fact":
            clause.mood = _own_mood(clause) or _mood_from_before(clause) or "fact"


def _own_mood(clause: Clause) -> Mood | None:
    if "would" in clause.marks or "would" in clause.verbs or "if" in clause.links:
        return "what-if"
    begins_anew = clause.links >= {"and", "comma"} and bool(clause.own_subjects)
    if ("aim" in clause.links and not begins_anew) or "aim" in clause.verbs:
        return "possible"
    if "except" in clause.marks:
        return None
    if "not" in clause.marks or any("nobody" in part.flags and part.prep != "with" for part in clause.parts):
        return "denied"
    return "possible" if "can" in clause.marks else None


def _mood_from_before(clause: Clause) -> Mood | None:
    """A clause that follows in the same breath is no more a fact than the one before it."""
    before = clause.previous
    if before is None or before.mood not in ("what-if", "possible") or "comma" in clause.links:
        return None
    added = "and" in clause.links and clause.inherits and (before.mood == "what-if" or not clause.names_card)
    return before.mood if added else None
