"""The evidence that somebody whom a text names is at the table, and not the author or an onlooker."""

from collections import Counter, defaultdict

from euchre_logs.prose.learnt.wording import senses
from euchre_logs.prose.resolve.seats.shown import ToldDeed
from euchre_logs.prose.text.clauses import Clause
from euchre_logs.prose.text.phrases import Person


def player_features(clauses: list[Clause], deeds: list[ToldDeed], size: int) -> dict[Person, list[str]]:
    """What each does, how each is named, and how many others do more. They come as they appear."""
    named = Counter(person for each in clauses if not each.sentence.heading for person in people_in(each))
    sure = [(deed, deed.doer.of or deed.doer) for deed in deeds if deed.odds > 0.5]
    done = Counter(doer for deed, doer in sure if doer in people_in(deed.clause))
    found: dict[Person, list[str]] = defaultdict(list)
    for deed, doer in sure:
        found[doer].append(f"{deed.label} & {doer in people_in(deed.clause)}")
    for clause, part in ((each, part) for each in clauses for part in each.parts):
        for person in filter(None, (*part.people, part.owner)):
            how = [
                f"in {part.kind} {part.prep} {min(len(part.people), 3)} {bool(part.aliases)}",
                *clause.marks,
            ]
            found[person.of or person] += [*how, *senses(clause), *part.flags & {"unsure"}]
    aliases = {alias for each in clauses for part in each.parts for _, alias in part.aliases}
    people = [each for each in named if each.proper or (each.kind == "kin" and each not in aliases)]
    roles = sum(person.kind in ("compass", "seat") for person in done)
    options = {}
    for person in people:
        ahead = [each.kind for each in people if (done[each], named[each]) > (done[person], named[person])]
        does = min(done[person].bit_length(), 3)
        features = [
            *(
                "",
                f"does {does}",
                f"named {min(named[person].bit_length(), 4)}",
                *dict.fromkeys(found[person]),
            ),
            f"seats left {max(size - len(ahead), 0)} & does {does > 0}",
            f"roles {min(roles, 3)} & does {does}",
            f"spare {max(-2, min(len(people) - size, 2))} & does {does > 0}",
            f"behind a narrator {'speaker' in ahead or 'listener' in ahead}",
        ]
        kind = "name" if person.kind == "kin" else person.kind
        options[person] = [f"{who} {each}".strip() for who in ("player", kind) for each in features]
    return options


def people_in(clause: Clause) -> list[Person]:
    parts = clause.parts
    named = [each for part in parts for each in (*part.people, part.owner, *(b for _, b in part.aliases))]
    return [person.of or person for person in (*named, *clause.own_subjects) if person]
