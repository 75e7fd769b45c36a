"""Find what the verbs of a clause mean together, and the verb of one that leaves it out."""

from itertools import zip_longest

from euchre_logs.prose.text.clauses import Clause
from euchre_logs.prose.text.phrases import Phrase

_LONGEST_CLAUSE = 40
_PERSONAL = frozenset({"speaker", "listener", "speakers", "listeners"})
_WINNING = frozenset({"win", "take"})
_HELPERS = frozenset({"has", "be", "get"})


def find_verbs(clause: Clause) -> None:
    """A helping verb gives way to the one after it: "had led" looks back, "fick lägga" just plays."""
    verbs = clause.find("VERB")
    clause.marks = frozenset(part.value for part in clause.find("MARK"))
    meanings: set[str] = set()
    for verb, following in zip_longest(verbs, verbs[1:]):
        if following and _helps(verb, following, clause):
            meanings |= verb.flags & (_PERSONAL | {"would"})
            if "has" in verb.flags and "get" not in verb.flags:
                meanings.add("perfect")
            elif "be" in verb.flags:
                meanings.add("ongoing" if "meanwhile" in following.flags else "passive")
        else:
            meanings |= verb.flags - _PERSONAL if meanings & {"perfect", "passive"} else verb.flags
    if any(verb.flags >= {"has", "win"} for verb in verbs):
        meanings.discard("win" if _holds_something(clause, verbs[0]) else "has")
    if any("of-card" in verb.flags for verb in verbs[:-1]):
        meanings -= {"win", "keep"}  # "piti tunnustaa" is "had to follow"
    if "of-card" in meanings and any(part.prep == "to" and part.owner for part in clause.find("CARDS")):
        meanings = meanings - {"win"} | {"fall"}  # "rode to Bo's king"
    if "pickup" in meanings and any(not part.prep for part in clause.find("TRICK")):
        meanings = meanings - {"pickup", "order"} | {"take"}
    clause.verbs = frozenset(meanings)


def _holds_something(clause: Clause, verb: Phrase) -> bool:
    """Whether "hold" means to have: "Ada holds the ace", but not "the ace holds"."""
    objects = clause.find("CARDS", "SUIT", "DEAL", "NUM")
    card_first = any(part.start < verb.start for part in clause.find("CARDS"))
    return (bool(clause.first("PERSON")) and not card_first) or any(
        part.start > verb.start and not part.prep for part in objects
    )


def _helps(verb: Phrase, following: Phrase, clause: Clause) -> bool:
    if not verb.flags & _HELPERS or "sees" in verb.flags or following.flags & {"be", "has"}:
        return False
    objects = clause.find("CARDS", "SUIT", "TRICK") if len(clause.parts) < _LONGEST_CLAUSE else []
    return not any(verb.end <= part.start < following.start for part in objects)


def fill_gaps(clauses: list[Clause]) -> None:
    """Carry a verb of winning over: "Ada took the second with the jack, and the third with the ace"."""
    for clause in clauses:
        counted = clause.first("ORD", "TRICK", "NUM") is not None
        if _lacks_verb_of_winning(clause, counted):
            model = next((each for each in clause.earlier(4) if each.verbs & _WINNING), None)
            if model and (model.subjects == clause.subjects or counted):
                clause.verbs, clause.subjects = model.verbs, model.subjects
        cards = clause.find("CARDS")
        if len(cards) == 1 and _wins_on(cards[0], clause, counted):
            cards[0].prep = "with"


def _lacks_verb_of_winning(clause: Clause, counted: bool) -> bool:
    if clause.verbs or clause.own_subjects or clause.unknown or not clause.links & {"and", "comma"}:
        return False
    cards = clause.find("CARDS")
    if counted:
        return any(part.prep in ("on", "with") for part in cards)
    return any(part.prep == "with" and not part.owner for part in cards)


def _wins_on(card: Phrase, clause: Clause, counted: bool) -> bool:
    """Whether the trick is won with the card: "Ada won on the ace", but not "won over Bo's king"."""
    if not clause.verbs & _WINNING or card.prep != "on" or "on" in card.flags or clause.unknown:
        return False
    anothers = card.owner is not None and card.owner.kind != "he" and card.owner not in clause.subjects
    return not anothers and (bool(clause.own_subjects) or counted)
