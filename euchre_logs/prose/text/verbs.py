"""Find what the verbs of a clause mean together."""

from itertools import zip_longest

from euchre_logs.prose.text.clauses import Clause
from euchre_logs.prose.text.phrases import Phrase

_LONGEST_CLAUSE = 40
_PERSONAL = frozenset({"speaker", "listener", "speakers", "listeners"})
_HELPERS = frozenset({"has", "be", "get"})


def find_verbs(clause: Clause) -> None:
    """A helping verb gives way to the one after it: "had led" looks back, "fick lägga" just plays."""
    verbs = clause.find("VERB")
    clause.marks = frozenset(part.value for part in clause.find("MARK"))
    meanings: set[str] = set()
    for verb, following in zip_longest(verbs, verbs[1:]):
        if following and _helps(verb, following, clause):
            meanings |= verb.flags & (_PERSONAL | {"would"})
            if "has" in verb.flags:
                meanings.add("perfect")
            elif "be" in verb.flags and "meanwhile" not in following.flags:
                meanings.add("passive")
        else:
            meanings |= verb.flags - _PERSONAL if meanings & {"perfect", "passive"} else verb.flags
    clause.verbs = frozenset(meanings)


def _helps(verb: Phrase, following: Phrase, clause: Clause) -> bool:
    if not verb.flags & _HELPERS or "sees" in verb.flags or following.flags & {"be", "has"}:
        return False
    objects = clause.find("CARDS", "SUIT", "TRICK") if len(clause.parts) < _LONGEST_CLAUSE else []
    return not any(verb.end <= part.start < following.start for part in objects)
