"""Weigh whether a spelling is a player's name, by its shape and by the words beside it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from euchre_logs.prose.text.lexicon import Lexicon
from euchre_logs.prose.text.sentences import Sentence
from euchre_logs.prose.text.words import Word, cut_ending

CARD_CODE = re.compile(r"(10|[2-9akqjt])([shdc])(?::(\w+))?")
_WEIGHTS = Path(__file__).parent.parent / "learnt" / "weights" / "names.tsv"
# A name may be spelt like a word ("Mark", "May", "Hans"), but not like one that is often capitalised.
_NEVER_NAMES = ("SUIT", "SIDE", "PERSON", "TRICK", "DEAL", "SEAT", "ROUND", "RULE", "ORD")
_ROOT = 4  # letters that the cases of a name share


def name_odds(sentences: Sequence[Sentence], lexicon: Lexicon) -> dict[str, float]:
    """The log-odds of each spelling that may be a name."""
    weights, found = _weights(), name_features(sentences, lexicon)
    return {spelling: sum(weights.get(each, 0) for each in found[spelling]) for spelling in found}


@cache
def _weights() -> dict[str, float]:
    rows = (line.split("\t") for line in _WEIGHTS.read_text(encoding="utf-8").splitlines())
    return {feature: float(weight) for feature, weight in rows}


def name_features(sentences: Sequence[Sentence], lexicon: Lexicon) -> dict[str, list[str]]:
    """The letters of a name are no evidence, but for its ending: the next text has other names."""
    uses: dict[str, Counter[str]] = defaultdict(Counter)
    for sentence in sentences:
        for at, word in enumerate(sentence.words):
            if _may_be_name(word, lexicon) and begins(sentence.words, at, lexicon) in (None, "VERB"):
                uses[word.text].update(_of_use(sentence, at, lexicon))
    spellings = {word.text for sentence in sentences for word in sentence.words}
    inside = Counter(each[:_ROOT] for each in uses if uses[each]["Title inside"])
    lower_case = 2 * sum(each.words[0].text.islower() for each in sentences if each.words) > len(sentences)
    found = {}
    for spelling, counts in uses.items():
        meanings = lexicon.meanings(spelling.lower()) or lexicon.compound(spelling.lower()) or ()
        kinds = {" ".join([each.kind, *each.flags & {"title", "homonym"}]) for each in meanings}
        wording = [
            *("", *(f"means {kind}" for kind in sorted(kinds) or ["nothing"]), f"ends {spelling[-2:]}"),
            f"common {spelling.lower() in lexicon.common} & inside {spelling[:_ROOT] in inside}",
            f"also {spelling.lower() in spellings} & {spelling.title() in spellings}",
            f"text in lower case {lower_case} & others {min(len(inside), 5)} & {spelling[:_ROOT] in inside}",
            f"used {min(counts['used'], 5)} & known {bool(meanings)}",
        ]
        found[spelling] = [f"{_shape(spelling)} {each}".strip() for each in wording]
        often = [f"{each}{' again' * times}" for each in counts for times in range(min(counts[each], 3))]
        found[spelling] += [*often, *(f"known & {each}" for each in often if meanings)]
    return found


def _may_be_name(word: Word, lexicon: Lexicon) -> bool:
    if word.shape != "word" or not word.text[0].isalpha() or CARD_CODE.fullmatch(word.key):
        return False
    meanings = lexicon.meanings(word.key) or lexicon.meanings(cut_ending(word.key)[0])
    if any(each.kind in _NEVER_NAMES and "homonym" not in each.flags for each in meanings):
        return False
    is_known = word.key in lexicon.common or meanings or lexicon.compound(word.key)
    return not (word.text.islower() and is_known) or is_title(word.key, lexicon)


def is_title(key: str, lexicon: Lexicon) -> bool:
    """As "Mrs" and "Grandma" are."""
    return any("title" in each.flags for each in lexicon.meanings(key))


def _shape(spelling: str) -> str:
    stem = cut_ending(spelling)[0]
    if len(stem) == 1 or stem.isupper():
        return "LETTER" if len(stem) == 1 else "UPPER"
    return "handle" if re.search(r"[\d_]|[a-z][A-Z]", stem) else "lower" if stem.islower() else "Title"


def _of_use(sentence: Sentence, at: int, lexicon: Lexicon) -> Iterator[str]:
    words = sentence.words
    opens = not at or (words[at - 1].shape == "mark" and words[at - 1].key not in ",&/")
    place = f"{_shape(words[at].text)} {'heading' if sentence.heading else 'opens' if opens else 'inside'}"
    before, after, beyond = (list(_tags(words, at + step, lexicon)) for step in (-1, 1, 2))
    yield from ("used", place, f"between {before[0]} & {after[0]}", f"before {after[0]} & {beyond[0]}")
    for near in (*(f"after {tag}" for tag in before), *(f"before {tag}" for tag in after)):
        yield from (near, f"{place} {near}")
    if kind := begins(words, at, lexicon):
        yield f"begins a {kind}"


def begins(words: Sequence[Word], at: int, lexicon: Lexicon) -> str | None:
    """The kind of the entry of several words that begins here, as one does at "Bid" in "Bid Euchre"."""
    found = lexicon.match(words, at)
    return found.meanings[0].kind if found and len(found.positions) > 1 else None


def _tags(words: Sequence[Word], at: int, lexicon: Lexicon) -> Iterator[str]:
    """What a neighbour is, the broadest first."""
    if not 0 <= at < len(words):
        yield "edge"
    elif words[at].shape == "mark":
        yield words[at].key
    elif (
        words[at].shape != "word"
        or CARD_CODE.fullmatch(words[at].key)
        or words[at].text in lexicon.rank_letters
    ):
        yield "CARD"
    elif found := lexicon.match(words, at):
        yield from (each.kind for each in found.meanings)
        yield from (
            f"{each.kind} {sense}" for each in found.meanings for sense in sorted({each.value, *each.flags})
        )
    else:
        yield "CARD" if lexicon.compound(words[at].key) else _shape(words[at].text)
