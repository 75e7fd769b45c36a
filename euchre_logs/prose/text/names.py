"""Find the players' names: unknown or capitalised words that deal, bid and play."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from euchre_logs.prose.text.lexicon import NO_FLAGS, Flags, Lexicon
from euchre_logs.prose.text.sentences import Sentence
from euchre_logs.prose.text.words import Word

CARD_CODE = re.compile(r"(10|[2-9akqjt])([shdc])(?::(\w+))?")
_ACTS = frozenset({"play", "pass", "deal", "order", "pickup", "call", "win", "take", "turn", "sit"})
_CARD_KINDS = frozenset({"RANK", "SUIT", "CARD"})
# A name may be spelt like a word ("Mark", "May", "Hans"), but not like one that is often capitalised.
_NEVER_NAMES = frozenset({"SUIT", "SIDE", "PERSON", "TRICK", "DEAL", "SEAT", "ROUND", "RULE", "ORD", "DET"})
_PET_ENDING = re.compile(r"(?<=\w\w(\w))\1?(?:ie|y)$")
_OPENERS = (":", "–", "—", "--", "-", "(", "...", "…")
_MOST_CANDIDATES = 60
_LEAST_MERIT, _SURE_MERIT = 0.75, 3


@dataclass
class NameIndex:
    """`names` are the likeliest first. `forms` maps each spelling to its name and grammatical case."""

    names: list[str] = field(default_factory=list)
    forms: dict[str, tuple[str, Flags]] = field(default_factory=dict)


@dataclass
class _Evidence:
    """How often each spelling is used, acts, is capitalised inside a sentence, or heads a list."""

    uses: Counter[str] = field(default_factory=Counter)
    acts: Counter[str] = field(default_factory=Counter)
    inside: Counter[str] = field(default_factory=Counter)
    listed: Counter[str] = field(default_factory=Counter)

    def merit(self, word: str) -> float:
        return self.acts[word] + (self.inside[word] + self.listed[word]) / 2 + self.uses[word] * 0.4


def find_cast(sentences: Sequence[Sentence], lexicon: Lexicon) -> NameIndex:
    seen = _gather(sentences, lexicon)
    spellings = [word for word in seen.uses if _may_be_name(word, seen, lexicon)]
    spellings = sorted(spellings, key=seen.merit, reverse=True)[:_MOST_CANDIDATES]
    forms = _group_forms(spellings, seen, lexicon)
    merit: dict[str, float] = {}
    for spelling, (name, _) in forms.items():
        merit[name] = merit.get(name, 0) + seen.merit(spelling)
    names = sorted(merit, key=lambda name: -merit[name])
    letters = [name for name in names if len(name) == 1]
    if len(letters) < 3 or all(name in lexicon.rank_letters for name in letters):
        names = [name for name in names if len(name) > 1]
    sure = [name for name in names if not name.islower() and merit[name] >= _SURE_MERIT]
    if len(sure) >= 2:
        names = [name for name in names if not name.islower()]
    # A word that only ever opens one sentence is no name, and beside a full table it takes more.
    least = _SURE_MERIT / 2 if len(sure) >= 4 else _LEAST_MERIT
    uses = Counter(
        forms[spelling][0]
        for spelling in forms
        for _ in range(min(seen.uses[spelling] + seen.inside[spelling], 2))
    )
    kept = [name for name in names if merit[name] >= least and (uses[name] > 1 or len(sure) < 2)]
    full = {name: _full_name(name, names, kept) for name in kept}
    full |= {name: name for name in full.values()}
    return NameIndex(
        list(dict.fromkeys(full.values())),
        {spelling: (full[name], flags) for spelling, (name, flags) in forms.items() if name in full},
    )


def _gather(sentences: Sequence[Sentence], lexicon: Lexicon) -> _Evidence:
    seen = _Evidence()
    for sentence in sentences:
        words = sentence.words
        for at, word in enumerate(words):
            if word.shape != "word" or not word.text[0].isalpha() or _begins_term(words, at, lexicon):
                continue
            seen.uses[word.text] += 1
            if sentence.heading and not any(each.key == "," for each in words):
                continue
            quoted = at and words[at - 1].key == "," and word.start - words[at - 1].end == 2
            if (
                at
                and word.text[0].isupper()
                and words[at - 1].key not in _OPENERS
                and not quoted
                and word.end > word.start
            ):
                seen.inside[word.text] += 1
            if _acts(words, at, lexicon):
                seen.acts[word.text] += 1
            elif _heads_list(words, at):
                seen.listed[word.text] += 1
    return seen


def _begins_term(words: Sequence[Word], at: int, lexicon: Lexicon) -> bool:
    """As "Right" does in "Right bower"."""
    found = lexicon.match(words, at) if words[at].text.istitle() else None
    return found is not None and len(found.positions) > 1 and found.meanings[0].kind != "VERB"


def _heads_list(words: Sequence[Word], at: int) -> bool:
    following = words[at + 1 : at + 3]
    if not following:
        return at == 0
    return following[0].key == ":" or (len(following) == 2 and following[1].text.istitle())


def _acts(words: Sequence[Word], at: int, lexicon: Lexicon) -> bool:
    """Whether a verb of the game or a card comes next."""
    if at + 1 == len(words):
        return False
    following = words[at + 1]
    if at + 2 < len(words) and words[at + 2].shape == "symbol" and words[at + 2].start == following.end:
        return True
    if (
        len(words[at].text) == 1
        and following.key == ","
        and at + 2 < len(words)
        and words[at + 2].text.islower()
    ):
        return any(
            meaning.kind in _CARD_KINDS for meaning in lexicon.meanings(words[at + 2].key)
        )  # "A, ace of hearts"
    if following.shape in ("symbol", "tag") or CARD_CODE.fullmatch(following.key):
        return following.text != "as" and (len(words[at].text) > 2 or words[at].end < following.start)
    found = lexicon.match(words, at + 1)
    if words[at].text.islower():
        return found is not None and any(meaning.flags & _ACTS for meaning in found.meanings)
    if found is None:
        return lexicon.compound(following.key) is not None
    return any(meaning.flags & _ACTS or meaning.kind in _CARD_KINDS for meaning in found.meanings)


def _may_be_name(word: str, seen: _Evidence, lexicon: Lexicon) -> bool:
    key = word.lower()
    if CARD_CODE.fullmatch(key) or (key in lexicon.common and seen.inside[word] < 2):
        return False
    if len(word) == 1:
        return word.isupper() and word != lexicon.speaker and seen.acts[word] >= 1
    meanings = lexicon.meanings(key)
    if word.islower():
        return not meanings and seen.acts[word] >= 3 and seen.acts[word] * 3 >= seen.uses[word]
    if meanings:
        if not word.istitle() or any(
            each.kind in _NEVER_NAMES and "homonym" not in each.flags for each in meanings
        ):
            return False
        if any(each.kind in _CARD_KINDS for each in meanings):
            return seen.inside[word] >= 1 and seen.acts[word] >= 2 and word not in lexicon.rank_letters
        if seen.inside[word] and not seen.uses[key] and all(each.kind == "VERB" for each in meanings):
            return True
        return (
            seen.inside[word] + seen.acts[word] >= 2 + (seen.uses[key] > 0 and not seen.inside[word])
            and seen.uses[word] >= 3
        )
    return not lexicon.compound(key) and (seen.inside[word] > 0 or not seen.uses[key])


def _group_forms(spellings: list[str], seen: _Evidence, lexicon: Lexicon) -> dict[str, tuple[str, Flags]]:
    """Take each spelling as a case of another, or as a name of its own."""
    stems: dict[str, str] = {}
    forms: dict[str, tuple[str, Flags]] = {}
    for spelling in sorted(
        spellings, key=lambda word: (_looks_inflected(word, spellings, lexicon), len(word), word.isupper())
    ):
        if found := next(_cases(spelling, stems, lexicon), None):
            forms[spelling] = found
            continue
        name, apostrophe, _ = spelling.partition("'")
        forms[spelling] = (name, frozenset({"owner"}) if apostrophe else NO_FLAGS)
        stems |= {stem: name for stem in lexicon.names.stems(name.lower()) if stem not in stems}
    for spelling in seen.uses:
        if spelling[0].isupper() and len(spelling) > 1 and spelling not in forms:
            found = next(_cases(spelling, stems, lexicon), None)
            if found and (found[1] or spelling.isupper() or not lexicon.meanings(spelling.lower())):
                forms[spelling] = found
    return forms


def _looks_inflected(spelling: str, spellings: list[str], lexicon: Lexicon) -> bool:
    own = {stem for stem, flags in lexicon.names.splits(spelling.lower()) if flags}
    others = (other for other in spellings if other != spelling and other[0] == spelling[0])
    return any(own & lexicon.names.stems(other.lower()) for other in others)


def _cases(spelling: str, stems: dict[str, str], lexicon: Lexicon) -> Iterator[tuple[str, Flags]]:
    for stem, flags in lexicon.names.splits(spelling.lower()):
        if stem in stems and (len(stem) > 1 or "'" in spelling):
            name = stems[stem]
            if stem != spelling.lower() or stem == name.lower():
                yield name, flags


def _full_name(name: str, candidates: list[str], kept: list[str]) -> str:
    """A pet name ("Jo", "Winnie") is the full one, unless the table has room for both."""
    root = _PET_ENDING.sub("", name)
    longer = next(
        (other for other in candidates if len(other) > len(name) + 1 and other.startswith(root)), None
    )
    both_play = name in kept[:4] and longer in kept[:4]
    return longer if longer and len(root) >= 2 and len(kept) >= 4 and not both_play else name
