"""A whole text, read as far as clauses."""

from dataclasses import dataclass

from euchre_logs.formats.prose.text.clauses import Clause, read_clauses
from euchre_logs.formats.prose.text.lexicon import Lexicon, detect_language, load_lexicon
from euchre_logs.formats.prose.text.names import find_cast
from euchre_logs.formats.prose.text.phrases import read_phrases
from euchre_logs.formats.prose.text.sentences import Locator, cut_sentences
from euchre_logs.formats.prose.text.tokens import Scanner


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
    latest = None
    for clause in clauses:
        clause.antecedent = latest
        if len(clause.own_subjects) == 1 and clause.subjects[0].kind in ("name", "compass", "seat", "beside", "maker"):
            subject = clause.subjects[0]
            latest = subject if subject.of is None or subject.of.kind != "he" else subject._replace(of=latest)
    return Document(Locator(text), lexicon, clauses)
