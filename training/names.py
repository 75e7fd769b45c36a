"""Examples of which words are the players' names."""

from collections.abc import Iterator, Sequence
from random import Random

from benchmarks.labelled import Labelled
from euchre_logs.prose.learnt.models import Ranker
from euchre_logs.prose.text.lexicon import load_lexicon
from euchre_logs.prose.text.names import join_double_names
from euchre_logs.prose.text.sentences import cut_sentences
from euchre_logs.prose.text.spellings import name_features
from training.fitting import SEED, Choice, fit_rankers

STRENGTH = 0.3
# Few of the texts are in lower case, or have a name that is also a word, so some are retold that way.
IN_LOWER_CASE, RENAMED = 0.1, 0.15
ALSO_WORDS = {
    "en": ("Mark", "May", "Will", "Jack", "Drew", "Pat", "Chuck", "Skip", "Bob", "Grandma", "Dad"),
    "sv": ("Hans", "Bo", "Per", "Sten", "Farmor", "Morfar", "Pappa", "pappa", "mormor", "mamma"),
    "fi": ("Aina", "Onni", "Toivo", "Voitto", "Mummo", "mummo", "vaari", "Pappa"),
}


def fit_names(texts: Sequence[Labelled]) -> Ranker:
    random = Random(SEED)
    choices = []
    for told in texts:
        choices += name_choices(told.text, told.language, told.seats)
        if random.random() < IN_LOWER_CASE:
            choices += name_choices(told.text.lower(), told.language, told.seats)
        old, new = random.choice(told.seats), random.choice(ALSO_WORDS[told.language])
        if random.random() < RENAMED and len(old) > 2 and old in _own_names(told.seats, told.language):
            choices += name_choices(told.text.replace(old, new), told.language, (*told.seats, new))
    return fit_rankers([choices], STRENGTH)[0]


def name_choices(text: str, language: str, seats: Sequence[str]) -> Iterator[Choice]:
    lexicon, sentences = load_lexicon(language), cut_sentences(text)
    for sentence in sentences:
        sentence.words = list(lexicon.expand(sentence.words))
    join_double_names(sentences, lexicon)
    names = (part for name in _own_names(seats, language) for part in name.lower().split())
    stems = {stem for name in names for stem in lexicon.names.stems(name)}
    for spelling, features in name_features(sentences, lexicon).items():
        is_name = any(
            stem in stems for part in spelling.lower().split() for stem, _ in lexicon.names.splits(part)
        )
        named = dict.fromkeys(features, 1)
        yield Choice(named, [{}]) if is_name else Choice({}, [named])


def _own_names(seats: Sequence[str], language: str) -> list[str]:
    """Those that are not a seat's or the narrator's. A compass point may be known by its letter."""
    lexicon = load_lexicon(language)
    roles = (lexicon.speaker, lexicon.listener, "Dealer", "Seat", "Player")
    return [name[0] if name in lexicon.compass else name for name in seats if name.split()[0] not in roles]
