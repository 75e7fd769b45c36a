"""Find the players' names, with their cases, titles and short forms."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TypeAlias

from euchre_logs.prose.text.lexicon import Flags, Lexicon
from euchre_logs.prose.text.sentences import Sentence
from euchre_logs.prose.text.spellings import CARD_CODE, begins, is_title, name_odds
from euchre_logs.prose.text.words import Word, cut_ending

_LEAST_ODDS, _SURE_ODDS = -1.5, 1.5
_PET_ENDING = re.compile(r"(?<=\w\w(\w))\1?(?:ie|y)$")
_PART = re.compile(r"[A-ZÅÄÖ]?[a-zåäö]{2,}")
_MOST_SPELLINGS = 60
_TABLE = 4

# Each spelling, with its name and grammatical case.
NameIndex: TypeAlias = dict[str, tuple[str, Flags]]


def find_cast(sentences: Sequence[Sentence], lexicon: Lexicon) -> NameIndex:
    """A name of two words is made one word of its sentence."""
    join_double_names(sentences, lexicon)
    uses = Counter(word.text for sentence in sentences for word in sentence.words if word.shape == "word")
    odds = name_odds(sentences, lexicon)
    likely = [each for each in sorted(odds, key=lambda each: -odds[each]) if odds[each] > _LEAST_ODDS]
    # A word that may be nothing but a name is given the benefit of the doubt.
    likely = [
        each for each in likely if odds[each] > 0 or (each.istitle() and _is_free(each.lower(), lexicon))
    ]
    likely = [each for each in likely if odds[each] > _SURE_ODDS or not _is_a_rank(each.lower(), lexicon)]
    spellings = [each for each in likely if len(cut_ending(each)[0]) > 1][:_MOST_SPELLINGS]
    forms = _group_forms([*spellings, *_letters(likely, uses, lexicon)], list(uses), lexicon)
    counts = Counter(forms[each][0] for each in uses.elements() if each in forms)
    names = sorted(counts, key=lambda name: (-counts[name], -len(name)))
    whole = {name: _whole_name(name, names) for name in names}
    # Somebody goes by the part of the name that is used most, unless that is a title.
    parts = [name for name in names if name in (whole[name], *whole[name].split())]
    usual = {whole[name]: name for name in parts[::-1] if not is_title(name.lower(), lexicon)}
    sure = {whole.get(name) for each, (name, _) in forms.items() if odds.get(each, 0) > _SURE_ODDS}
    return {
        each: (usual.get(whole[name], whole[name]), flags if whole[name] in sure else flags | {"unsure"})
        for each, (name, flags) in forms.items()
        if name in whole
    }


def join_double_names(sentences: Sequence[Sentence], lexicon: Lexicon) -> None:
    """Two capitalised words are one name after a title, or if one of them never stands without the other."""
    roots = Counter(word.key[:3] for sentence in sentences for word in sentence.words if word.text.istitle())
    pairs = [
        (each, run[0], run[1]) for each in sentences for run in _runs(each.words, lexicon) if len(run) == 2
    ]
    counts = Counter((first.key[:3], second.key[:3]) for _, first, second in pairs)
    for sentence, first, second in pairs:
        count, at = counts[first.key[:3], second.key[:3]], sentence.words.index(first)
        is_bound = count in (roots[first.key[:3]], roots[second.key[:3]]) and first.key.isalpha()
        is_double = is_bound and (at or count > 1) and not sentence.heading
        if (is_double and not begins(sentence.words, at, lexicon)) or is_title(first.key, lexicon):
            text = f"{first.text} {second.text}"
            sentence.words[at : at + 2] = [Word("word", text, text.lower(), first.start, second.end)]


def _runs(words: Sequence[Word], lexicon: Lexicon) -> Iterator[list[Word]]:
    groups = groupby(
        words, lambda word: word.text[:2].istitle() and len(word.text) > 1 and _is_free(word.key, lexicon)
    )
    return (list(run) for is_capitalised, run in groups if is_capitalised)


def _is_free(key: str, lexicon: Lexicon) -> bool:
    """Whether a word means nothing in a deal."""
    is_plain = all(each.kind == "WORD" or "title" in each.flags for each in lexicon.meanings(key))
    return is_plain and key not in lexicon.common and not CARD_CODE.fullmatch(key)


def _is_a_rank(key: str, lexicon: Lexicon) -> bool:
    """Columns capitalise the King, and only strong signs make a player of Jack."""
    return len(key) > 2 and any(each.kind == "RANK" for each in lexicon.meanings(key))


def _letters(likely: list[str], uses: Counter[str], lexicon: Lexicon) -> list[str]:
    """Players known by a letter: three or more, or the A to D of old books, where B is never a card."""
    letters = [each for each in likely if len(each) == 1 and each != lexicon.speaker]
    if uses["B"] and uses["C"] + uses["D"]:
        return [*letters, *"ABCD"]
    return letters if len(letters) >= 3 and not set(letters) <= set(lexicon.rank_letters) else []


def _group_forms(spellings: list[str], others: list[str], lexicon: Lexicon) -> NameIndex:
    """Take each spelling as a case of another, or as a name of its own. The `others` can only be cases."""
    stems: dict[str, str] = {}
    forms: NameIndex = {}
    for spelling in sorted(
        spellings,
        key=lambda word: (_looks_inflected(word, spellings, lexicon), len(word), not word.istitle()),
    ):
        if found := next(_cases(spelling, stems, lexicon), None):
            forms[spelling] = found
            continue
        name, ending = cut_ending(spelling)
        name, ending = (name, ending) if ending.islower() or len(ending) == 1 else (spelling, "")  # O'Neil
        name = name.capitalize() if is_title(name, lexicon) else name
        forms[spelling] = (name, lexicon.case(ending))
        stems |= {stem: name for stem in lexicon.names.stems(name.lower()) if stem not in stems}
    lower = {each[:3] for each in spellings if each.islower()}
    for spelling in others:
        if len(spelling) > 1 and spelling not in forms and (spelling[0].isupper() or spelling[:3] in lower):
            found = next(_cases(spelling, stems, lexicon), None)
            if found and (found[1] or spelling.isupper() or not lexicon.meanings(spelling.lower())):
                forms[spelling] = found
    return forms


def _looks_inflected(spelling: str, spellings: list[str], lexicon: Lexicon) -> bool:
    own = {stem for stem, flags in lexicon.names.splits(spelling.lower()) if flags}
    others = (other for other in spellings if other != spelling and other[0].lower() == spelling[0].lower())
    return any(own & lexicon.names.stems(other.lower()) for other in others)


def _cases(spelling: str, stems: dict[str, str], lexicon: Lexicon) -> Iterator[tuple[str, Flags]]:
    for stem, flags in lexicon.names.splits(spelling.lower()):
        if stem in stems and (len(stem) > 1 or "'" in spelling):
            name = stems[stem]
            if stem != spelling.lower() or stem == name.lower():
                yield name, flags


def _whole_name(name: str, names: list[str]) -> str:
    """A part of a name is the whole. So is a pet name ("Jo", "Winnie"), unless there is room for both."""
    wholes = [other for other in names if other != name and name in _PART.findall(other)]
    root = _PET_ENDING.sub("", name).replace(" ", "").lower()
    for other in names if len(names) >= _TABLE and len(root) > 1 and not wholes else ():
        is_short = len(other) > len(name) + 1 or (" " in name and other.lower() == root)
        both_play = {name, other} <= set(names[:_TABLE])
        if (
            is_short
            and not both_play
            and any(each.lower().startswith(root) for each in (other, *other.split()))
        ):
            return other
    return wholes[0] if len(wholes) == 1 else name
