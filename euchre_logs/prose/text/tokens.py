"""Turn a sentence's words into typed tokens. What the lexicon lacks becomes a WORD, which grammars skip."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from euchre_logs.prose.text.lexicon import NO_FLAGS, Flags, Lexicon, Match, Meaning
from euchre_logs.prose.text.names import NameIndex
from euchre_logs.prose.text.sentences import Sentence
from euchre_logs.prose.text.spellings import CARD_CODE
from euchre_logs.prose.text.words import Word, cut_ending

_SUIT_OF_SYMBOL = dict(zip("♠♥♦♣♤♡♢♧", "SHDC" * 2, strict=True))
_NUMERAL = re.compile(r"(\d{1,3})(\D*)")
_RANK_RUN = re.compile(r"(?=..)A?K?Q?J?T?9?")  # ranks in falling order, as in "AQT"
_OPPOSITE = 2  # points of the compass apart
_WRITTEN = frozenset({"written"})
_UNKNOWN = Meaning("WORD")


@dataclass(slots=True)
class Token:
    """`other` is a second meaning, for the neighbours to choose from. `size` counts skipped words.

    `tags` are all that a rule of context can ask of it.
    """

    kind: str
    value: str
    flags: Flags
    start: int
    end: int
    text: str = ""
    other: Meaning | None = None
    size: int = 1
    tags: set[str] = field(init=False)

    def __post_init__(self) -> None:
        case = "lower" if self.text.islower() else "capital" if self.text.istitle() else ""
        self.tags = {self.kind, f"={self.value}", f"={self.value.partition(':')[0]}", case, *self.flags}
        if self.other:
            self.tags |= {"other", f"or:{self.other.kind}"}
        if self.size > 1:
            self.tags.add("several")


class Tokenizer:
    def __init__(self, lexicon: Lexicon, cast: NameIndex, sentences: Sequence[Sentence]) -> None:
        self._lexicon = lexicon
        self._cast = cast
        codes = [word.text for sentence in sentences for word in sentence.words if _is_sure_code(word)]
        self._code_styles = {_style(code) for code in codes}

    def scan(self, sentence: Sentence) -> list[Token]:
        words = sentence.words
        tokens: list[Token] = []
        used: set[int] = set()
        for at, word in enumerate(words):
            if at in used:
                continue
            shaped, found = self._by_shape(words, at), self._lexicon.match(words, at)
            if shaped and not (found and _outweighs(found, shaped[0], at)):
                other = found.meanings[0] if found else None
                tokens += [Token(*each, word.start, word.end, word.text, other) for each in shaped]
            elif found:
                used.update(found.positions)
                joined = found.positions[-1] - at + 1 == len(found.positions)
                tokens.append(_token(found.meanings, word, words[found.positions[-1] if joined else at].end))
            else:
                tokens += [_token([meaning], word, word.end) for meaning in self._unlisted(word)]
        sentence.thens = [token.start for token in tokens if "then" in token.flags]
        return [token for token in tokens if token.kind != "SKIP"]

    def _by_shape(self, words: Sequence[Word], at: int) -> Sequence[Meaning]:
        """Names, and cards and scores that are written in signs."""
        word = words[at]
        if word.shape == "pair":
            return [Meaning("SCORE", "-".join(re.findall(r"\d+", word.text)))]
        if word.shape == "symbol":
            return [
                Meaning("SUIT", _SUIT_OF_SYMBOL[word.text[0]], self._lexicon.case(word.key[1:]) | _WRITTEN)
            ]
        if word.shape == "tag":
            rank, suit = re.findall(r"10|[2-9AKQJTSHDC]", word.text.rpartition("_")[2])
            return [_coded(rank, suit, NO_FLAGS)]
        is_run = _RANK_RUN.fullmatch(word.text) and not self._lexicon.meanings(word.key)
        if ((is_run and word.text not in self._cast) or _touches_symbol(words, at)) and (
            ranks := self._ranks(word)
        ):
            return ranks
        if (code := CARD_CODE.fullmatch(word.key)) and self._is_code(word):
            return [_coded(code[1], code[2], self._lexicon.case(word.key[code.end(2) :]))]
        if self._is_point(words, at):
            return [
                Meaning(
                    "PERSON",
                    f"compass:{self._lexicon.compass_letters.index(word.text[0])}",
                    self._lexicon.case(word.key[1:]),
                )
            ]
        if word.text in self._cast:
            name, flags = self._cast[word.text]
            return [Meaning("PERSON", f"name:{name}", flags)]
        rank = self._lexicon.rank_letters.get(word.text)
        return [Meaning("RANK", rank, _WRITTEN)] if rank else []

    def _is_point(self, words: Sequence[Word], at: int) -> bool:
        """Whether a letter is a point of the compass: a player's, or as in "maker (N)", "N/S" and "E-W"."""
        letters, text = self._lexicon.compass_letters, words[at].text
        if text in self._cast:
            return self._cast[text][0] in letters and "A" not in self._cast
        if text not in letters:
            return False
        near = {each.text for each in words[max(0, at - 2) : at + 3]}
        is_bracketed = [each.text for each in words[at - 1 : at + 2]] == ["(", text, ")"]
        return is_bracketed or letters[letters.index(text) - _OPPOSITE] in near

    def _ranks(self, word: Word) -> list[Meaning]:
        """The ranks written beside a suit symbol: "Kn", "10", or a run such as "AKJ"."""
        text, ending = cut_ending(word.text)
        known = self._lexicon.rank_letters | {"10": "T"} | {digit: digit for digit in "23456789"}
        letters = re.findall("|".join((*sorted(known, key=len, reverse=True), ".")), text[:12], re.IGNORECASE)
        ranks = [known.get(letter.capitalize()) for letter in letters]
        flags = self._lexicon.case(ending) | _WRITTEN
        return [Meaning("RANK", rank, flags) for rank in ranks if rank] if all(ranks) else []

    def _is_code(self, word: Word) -> bool:
        """Whether a word like "As" or "9s" is a card, as it is only in a text that writes others that way."""
        if word.key[0].isdigit() or word.text.isupper():
            return bool(self._code_styles)
        return _style(word.text) in self._code_styles

    def _unlisted(self, word: Word) -> Sequence[Meaning]:
        if numeral := _NUMERAL.fullmatch(word.key):
            number, ending = numeral.groups()
            if ending in self._lexicon.ordinal_endings:
                return [Meaning("ORD", number)]
            if not ending or ending[0] == ":":
                return [Meaning("NUM", number, self._lexicon.case(ending) | _WRITTEN)]
            return [Meaning("NUM", number), *(self._lexicon.meanings(ending)[:1] or [_UNKNOWN])]
        stem, ending = cut_ending(word.key)
        if people := [each for each in self._lexicon.meanings(stem) if each.kind == "PERSON"]:
            return [people[0]._replace(flags=people[0].flags | self._lexicon.case(ending))]
        return self._lexicon.compound(word.key) or [_UNKNOWN]


def _outweighs(found: Match, shaped: Meaning, at: int) -> bool:
    """Whether a term of several words wins over its first word's shape: "as well", "Right bower"."""
    is_term = len(found.positions) > 1 and found.meanings[0].kind != "VERB"
    return is_term and (shaped.kind != "PERSON" or at == 0)


def _token(meanings: Sequence[Meaning], word: Word, end: int) -> Token:
    """A verb has every sense that it is listed under; a word that is also something else keeps both."""
    verbs = [meaning for meaning in meanings if meaning.kind == "VERB"]
    other = next((meaning for meaning in meanings if meaning.kind != "VERB"), None)
    if verbs:
        flags = NO_FLAGS.union(*(verb.flags for verb in verbs))
        return Token("VERB", "", flags, word.start, end, word.text, other)
    assert other
    return Token(other.kind, other.value, other.flags, word.start, end, word.text)


def _coded(rank: str, suit: str, flags: Flags) -> Meaning:
    return Meaning("CARD", ("T" if rank == "10" else rank.upper()) + suit.upper(), flags | _WRITTEN)


def _is_sure_code(word: Word) -> bool:
    return bool(CARD_CODE.fullmatch(word.key)) and not re.fullmatch(r"a[shd]|\d+s|[2-6].", word.key)


def _style(code: str) -> tuple[bool, bool]:
    return code[0].islower(), code[-1].islower()


def _touches_symbol(words: Sequence[Word], at: int) -> bool:
    word = words[at]
    after = at + 1 < len(words) and words[at + 1].shape == "symbol" and words[at + 1].start == word.end
    before = at > 0 and words[at - 1].shape == "symbol"
    return after or (before and (words[at - 1].end == word.start or word.text.isupper()))
