"""Find the players' names: unknown or capitalised words that deal, bid and play."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from euchre_logs.prose.text.lexicon import NO_FLAGS, Flags, Lexicon
from euchre_logs.prose.text.sentences import Sentence
from euchre_logs.prose.text.words import Word, cut_ending

CARD_CODE = re.compile(r"(10|[2-9akqjt])([shdc])(?::(\w+))?")
_ACTS = frozenset({"play", "pass", "deal", "order", "pickup", "call", "win", "take", "turn", "sit"})
_CARD_KINDS = frozenset({"RANK", "SUIT", "CARD"})
# A name may be spelt like a word ("Mark", "May", "Hans"), but not like one that is often capitalised.
_NEVER_NAMES = frozenset({"SUIT", "SIDE", "PERSON", "TRICK", "DEAL", "SEAT", "ROUND", "RULE", "ORD", "DET"})
_PET_ENDING = re.compile(r"(?<=\w\w(\w))\1?(?:ie|y)$")
_OPENERS = (":", "–", "—", "--", "-", "(", "...", "…")
_HANDLE_PART = re.compile(r"[A-ZÅÄÖ]?[a-zåäö]{3,}")
_MOST_CANDIDATES = 60
_TABLE = 4
_LEAST_MERIT, _SURE_MERIT = 0.75, 3


# Each spelling, with its name and grammatical case.
NameIndex: TypeAlias = dict[str, tuple[str, Flags]]


class _Evidence(NamedTuple):
    """How often each spelling is used, acts, has a capital of its own, or heads a list."""

    uses: Counter[str]
    acts: Counter[str]
    inside: Counter[str]
    listed: Counter[str]

    def merit(self, word: str) -> float:
        return self.acts[word] + (self.inside[word] + self.listed[word]) / 2 + self.uses[word] * 0.4


def find_cast(sentences: Sequence[Sentence], lexicon: Lexicon) -> NameIndex:
    seen = _gather(sentences, lexicon)
    spellings = [word for word in seen.uses if _may_be_name(word, seen, lexicon)]
    forms = _group_forms(sorted(spellings, key=seen.merit, reverse=True)[:_MOST_CANDIDATES], seen, lexicon)
    named = _Evidence(*(Counter() for _ in _Evidence._fields))
    for spelling, (name, _) in forms.items():
        for total, counts in zip(named, seen, strict=True):
            total[name] += counts[spelling]
    names = sorted((name for name in named.uses if len(name) > 1), key=named.merit, reverse=True)
    sure = sum(not name.islower() and named.merit(name) >= _SURE_MERIT for name in names)
    kept = [name for name in names if _is_player(name, named, sure)]
    full = {name: _full_name(name, names, kept) for name in kept}
    full |= {name: name for name in (*full.values(), *_letters(seen, lexicon))}
    forms = {letter: (letter, NO_FLAGS) for letter in full if len(letter) == 1} | forms
    for name in kept:
        parts = [part for part in _HANDLE_PART.findall(name) if part != name and seen.uses[part]]
        for part in (each for each in parts if not lexicon.meanings(each.lower())):
            forms[part], full[part] = (part, NO_FLAGS), name
    return {spelling: (full[name], flags) for spelling, (name, flags) in forms.items() if name in full}


def _is_player(name: str, named: _Evidence, sure: int) -> bool:
    """Beside a full table it takes more. A word that only opens one sentence must act there."""
    if sure >= _TABLE and (name.islower() or named.merit(name) < _SURE_MERIT / 2):
        return False
    if named.uses[name] + named.inside[name] > 1:
        return named.merit(name) >= _LEAST_MERIT
    return bool(named.acts[name]) or name.islower()


def _letters(seen: _Evidence, lexicon: Lexicon) -> list[str]:
    """Players known by a letter: three that act, or the A to D of old books, where B is never a card."""
    acting = [word for word in seen.acts if len(word) == 1 and word.isupper() and word != lexicon.speaker]
    if seen.uses["B"] and seen.uses["C"] + seen.uses["D"]:
        return [*acting, *"ABCD"]
    return acting if len(acting) >= 3 and not set(acting) <= set(lexicon.rank_letters) else []


def _gather(sentences: Sequence[Sentence], lexicon: Lexicon) -> _Evidence:
    seen = _Evidence(*(Counter() for _ in _Evidence._fields))
    for sentence in sentences:
        words = sentence.words
        titled = sentence.heading and not any(each.key == "," for each in words)
        for at, word in enumerate(words):
            if word.shape != "word" or not word.text[0].isalpha() or begins_term(words, at, lexicon):
                continue
            seen.uses[word.text] += 1
            has_suit = any(each.shape == "symbol" for each in words[at + 1 : at + 2])
            if titled or ((word.text.islower() or has_suit) and lexicon.meanings(word.key)):
                continue
            seen.inside[word.text] += _has_own_capital(words, at, lexicon)
            if _acts(words, at, lexicon):
                seen.acts[word.text] += 1
            elif _heads_list(words, at):
                seen.listed[word.text] += 1
    return seen


def _has_own_capital(words: Sequence[Word], at: int, lexicon: Lexicon) -> bool:
    """One that no opening or quotation explains. After an article it is a place or a team."""
    before, word = words[at - 1], words[at]
    if not at or not word.text[0].isupper() or before.key in _OPENERS or word.end == word.start:
        return False
    articled = before.text != "A" and any(each.kind == "DET" for each in lexicon.meanings(before.key))
    return not articled and not (before.key == "," and word.start - before.end == 2)


def begins_term(words: Sequence[Word], at: int, lexicon: Lexicon) -> bool:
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
    if words[at + 1].key == ":" and any(_is_written_card(each) for each in words[at + 2 : at + 4]):
        return not words[at].text.islower()
    following = words[at + 1]
    if at + 2 < len(words) and words[at + 2].shape == "symbol" and words[at + 2].start == following.end:
        return True
    if _is_written_card(following):
        return following.text != "as" and (len(words[at].text) > 2 or words[at].end < following.start)
    found = lexicon.match(words, at + 1)
    if words[at].text.islower():
        return found is not None and any(meaning.flags & _ACTS for meaning in found.meanings)
    if found is None:
        return lexicon.compound(following.key) is not None
    return any(meaning.flags & _ACTS or meaning.kind in _CARD_KINDS for meaning in found.meanings)


def _is_written_card(word: Word) -> bool:
    return word.shape in ("symbol", "tag") or bool(CARD_CODE.fullmatch(word.key))


def _may_be_name(word: str, seen: _Evidence, lexicon: Lexicon) -> bool:
    stem = cut_ending(word)[0]
    key, uses, acts, inside = stem.lower(), seen.uses[word], seen.acts[word], seen.inside[word]
    if len(stem) == 1 and (stem == word or stem.islower() or len(word) < 5):
        return stem.isupper()
    if CARD_CODE.fullmatch(key) or (key in lexicon.common and inside < 2):
        return False
    meanings = lexicon.meanings(word.lower()) or lexicon.meanings(key)
    if not meanings and stem.islower():
        return bool(re.match(r"\D{3,}\d|.+_", stem)) or (acts >= 3 and acts * 3 >= uses)
    if not meanings and stem.isupper() and uses == 1 and not acts:
        return False  # a shout, a Roman numeral or a row of ranks
    if not meanings or (inside and all("homonym" in each.flags for each in meanings)):
        return not lexicon.compound(key) and (inside > 0 or not seen.uses[key])
    if not stem.istitle() or any(
        each.kind in _NEVER_NAMES and "homonym" not in each.flags for each in meanings
    ):
        return False
    if any(each.kind in _CARD_KINDS for each in meanings):
        return inside >= 1 and acts + (seen.uses[key] > 1) >= 2 and word not in lexicon.rank_letters
    if inside and not seen.uses[key] and all(each.kind == "VERB" for each in meanings):
        return True
    return inside + acts >= 2 and uses >= 3 and (inside > 0 or all(each.kind == "VERB" for each in meanings))


def _group_forms(spellings: list[str], seen: _Evidence, lexicon: Lexicon) -> NameIndex:
    """Take each spelling as a case of another, or as a name of its own."""
    stems: dict[str, str] = {}
    forms: NameIndex = {}
    for spelling in sorted(
        spellings, key=lambda word: (_looks_inflected(word, spellings, lexicon), len(word), word.isupper())
    ):
        if found := next(_cases(spelling, stems, lexicon), None):
            forms[spelling] = found
            continue
        name, ending = cut_ending(spelling)
        name, ending = (name, ending) if ending.islower() or len(ending) == 1 else (spelling, "")  # O'Neil
        forms[spelling] = (name, lexicon.case(ending))
        stems |= {stem: name for stem in lexicon.names.stems(name.lower()) if stem not in stems}
    lower = {name[:3] for name, _ in forms.values() if name.islower()}
    for spelling in seen.uses:
        if len(spelling) > 1 and spelling not in forms and (spelling[0].isupper() or spelling[:3] in lower):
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
