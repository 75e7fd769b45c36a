"""Parse a sentence's phrases into clauses."""

from bisect import bisect_left
from dataclasses import replace

from lark import Token, Tree

from euchre_logs.prose.text.clauses import Clause
from euchre_logs.prose.text.lexicon import NO_FLAGS, Flags
from euchre_logs.prose.text.lists import type_phrases
from euchre_logs.prose.text.moods import find_moods
from euchre_logs.prose.text.namings import find_namings
from euchre_logs.prose.text.parsing import leaves, parse
from euchre_logs.prose.text.phrases import Person, Phrase
from euchre_logs.prose.text.sentences import Sentence
from euchre_logs.prose.text.subjects import find_subjects
from euchre_logs.prose.text.verbs import find_verbs


def read_clauses(sentence: Sentence, phrases: list[Phrase]) -> list[Clause]:
    clauses: list[Clause] = []
    links: Flags = NO_FLAGS
    for tree in parse("prose_clauses.lark", type_phrases(phrases)).children:
        assert isinstance(tree, Tree)
        clause = _clause(sentence, tree, links)
        links = NO_FLAGS if clause.parts else clause.links
        if clause.parts:
            if clauses:
                clause.previous, clauses[-1].following = clauses[-1], clause
            find_verbs(clause)
            clauses.append(clause)
    find_subjects(clauses)
    find_moods(clauses)
    _share_words(sentence, clauses)
    for clause in clauses:
        clause.namings = find_namings(clause)
    return clauses


def _share_words(sentence: Sentence, clauses: list[Clause]) -> None:
    """A word outside any phrase, such as a link, goes to the clause that follows it."""
    parts = [(part, clause) for clause in clauses for part in clause.parts]
    ends = [part.end for part, _ in parts]
    for word in sentence.words if parts else ():
        part, clause = parts[min(bisect_left(ends, word.end), len(parts) - 1)]
        clause.words.append((word, part if part.start <= word.start < part.end else None))


def _clause(sentence: Sentence, tree: Tree[Token], links: Flags) -> Clause:
    clause = Clause(sentence, links, [])
    for child in tree.children:
        if isinstance(child, Token) and child.type == "LINK":
            clause.links |= {child.value.value} | child.value.flags
        elif isinstance(child, Token):
            clause.parts.append(child.value)
        elif child.data == "people":
            clause.parts.append(_group([each for each in child.children if isinstance(each, Tree)]))
        else:
            listed = _of_type(child, "CARDS")
            clause.cards.append(listed)
            clause.parts += listed
    return clause


def _of_type(tree: Tree[Token], terminal: str) -> list[Phrase]:
    return [each.value for each in tree.children if isinstance(each, Token) and each.type == terminal]


def _group(players: list[Tree[Token]]) -> Phrase:
    """One phrase for several players, each by their most telling name."""
    people: list[Person] = []
    aliases: list[tuple[Person, Person]] = []
    for player in players:
        names = [each.people[0] for each in _of_type(player, "PLAYER")]
        best = min(names, key=lambda name: (not name.proper, name.kind != "compass"))
        people.append(best)
        aliases += [(best, name) for name in names if name != best]
    first: Phrase = leaves(players[0])[0]
    last: Phrase = leaves(players[-1])[-1]
    flags, prep = first.flags | last.flags, first.prep or last.prep
    return replace(first, end=last.end, flags=flags, prep=prep, people=tuple(people), aliases=tuple(aliases))
