"""A whole text, read as far as clauses."""

from dataclasses import dataclass
from itertools import pairwise

from euchre_logs.prose.text.clauses import Clause
from euchre_logs.prose.text.context import settle
from euchre_logs.prose.text.lexicon import Lexicon, detect_language, load_lexicon
from euchre_logs.prose.text.names import find_cast
from euchre_logs.prose.text.phrases import read_phrases
from euchre_logs.prose.text.pronouns import find_antecedents
from euchre_logs.prose.text.sentences import Locator, Sentence, cut_sentences
from euchre_logs.prose.text.syntax import read_clauses
from euchre_logs.prose.text.tokens import Tokenizer


@dataclass(frozen=True)
class Document:
    locator: Locator
    lexicon: Lexicon
    clauses: list[Clause]
    sentences: list[Sentence]


def read_document(text: str, language: str | None) -> Document:
    sentences = cut_sentences(text)
    words = [word.key for sentence in sentences for word in sentence.words]
    lexicon = load_lexicon(language or detect_language(words))
    for sentence in sentences:
        sentence.words = list(lexicon.expand(sentence.words))
    scanner = Tokenizer(lexicon, find_cast(sentences, lexicon), sentences)
    clauses = [
        clause
        for sentence in sentences
        for clause in read_clauses(sentence, read_phrases(settle(scanner.scan(sentence), lexicon)))
    ]
    for before, clause in pairwise(clauses):
        clause.before = before
    find_antecedents(clauses)
    return Document(Locator(text), lexicon, clauses, sentences)
