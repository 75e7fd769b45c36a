"""A whole text, read as far as clauses."""

from dataclasses import dataclass

from euchre_logs.formats.prose.text.clauses import Clause, read_clauses
from euchre_logs.formats.prose.text.lexicon import Lexicon, detect_language, load_lexicon
from euchre_logs.formats.prose.text.names import find_cast
from euchre_logs.formats.prose.text.phrases import Person, read_phrases
from euchre_logs.formats.prose.text.sentences import Locator, cut_sentences
from euchre_logs.formats.prose.text.tokens import Scanner

_THIRD_PERSONS = ("name", "compass", "seat", "beside", "maker")


@dataclass(frozen=True)
class Document:
    locator: Locator
    lexicon: Lexicon
    clauses: list[Clause]


def read_document(text: str, language: str | None) -> Document:
    sentences = cut_sentences(text)
    words = [word.key for sentence in sentences for word in sentence.words]
    lexicon = load_lexicon(language or detect_language(words))
    for sentence in sentences:
        sentence.words = list(lexicon.expand(sentence.words))
    scanner = Scanner(lexicon, find_cast(sentences, lexicon), sentences)
    clauses = [
        clause
        for sentence in sentences
        for clause in read_clauses(sentence, read_phrases(scanner.scan(sentence)))
    ]
    _find_antecedents(clauses)
    return Document(Locator(text), lexicon, clauses)


def _find_antecedents(clauses: list[Clause]) -> None:
    """The last third person who was a subject; in a sentence about "I", the last who was named at all."""
    latest: Person | None = None
    for clause in clauses:
        clause.antecedent = latest
        about_narrator = any(person.kind in ("speaker", "listener") for person in clause.own_subjects)
        others = [part.people[0] for part in clause.find("PERSON") if len(part.people) == 1 and about_narrator]
        placed_only = clause.previous is not None and not clause.verbs and not clause.names_card and bool(clause.first("PLACE") or "who" in clause.links)
        others += [part.people[0] for part in clause.find("PERSON") if part.prep == "to" and not clause.verbs and len(part.people) == 1]
        others += [part.owner for part in clause.parts[:1] if part.kind == "CARDS" and part.owner and clause.verbs & {"be"}]
        for person in [*others, *(clause.own_subjects if len(clause.own_subjects) == 1 and not placed_only else ())]:
            if person.kind in _THIRD_PERSONS:
                latest = person._replace(of=latest) if person.of and person.of.kind == "he" else person
