"""Turn a sentence's words into typed tokens. What the lexicon lacks becomes a WORD, which grammars skip."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from euchre_logs.prose.text.lexicon import NO_FLAGS, Flags, Lexicon, Meaning
from euchre_logs.prose.text.names import CARD_CODE, NameIndex, begins_term
from euchre_logs.prose.text.sentences import Sentence
from euchre_logs.prose.text.words import Word, cut_ending

_SUIT_OF_SYMBOL = dict(zip("♠♥♦♣♤♡♢♧", "SHDC" * 2, strict=True))
_NUMERAL = re.compile(r"(\d{1,3})(\D*)")
_PLAYER_NUMBER = re.compile(r"(P[1-6])((?:[':].*)?)")
_RANK_RUN = re.compile(r"(?=..)A?K?Q?J?T?9?")
_WRITTEN = frozenset({"written"})
_UNKNOWN = Meaning("WORD")


@dataclass(slots=True)
class Token:
    """`other` is a second meaning, for the neighbours to choose from. `size` counts skipped words."""

    kind: str
    value: str
    flags: Flags
    start: int
    end: int
    text: str = ""
    other: Meaning | None = None
    size: int = 1

    def become(self, kind: str, value: str = "", flags: Flags = NO_FLAGS) -> None:
        self.kind, self.value, self.flags = kind, value, flags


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
            meanings = self._by_shape(words, at)
            if meanings is None and (found := self._lexicon.match(words, at)):
                used.update(found.positions)
                joined = found.positions[-1] - at + 1 == len(found.positions)
                tokens.append(_token(found.meanings, word, words[found.positions[-1] if joined else at].end))
                continue
            tokens += [_token([meaning], word, word.end) for meaning in meanings or self._unlisted(word)]
        sentence.thens = [token.start for token in tokens if "then" in token.flags]
        return [token for token in tokens if token.kind != "SKIP"]

    def _by_shape(self, words: Sequence[Word], at: int) -> Sequence[Meaning] | None:
        """Names, and cards and scores that are written in signs."""
        word = words[at]
        if word.shape == "pair":
            return [Meaning("SCORE", "-".join(re.findall(r"\d+", word.text)))]
        if word.shape == "symbol":
            return [
                Meaning("SUIT", _SUIT_OF_SYMBOL[word.text[0]], self._lexicon.case(word.key[1:]) | _WRITTEN)
            ]
        if word.shape == "tag":
            rank, suit = re.findall(r"10|[2-9AKQJTSHDC]", word.text.replace("Card", ""))
            return [_coded(rank, suit, NO_FLAGS)]
        if word.shape != "word":
            return None
        if (_touches_symbol(words, at) or self._is_run(word)) and (ranks := self._ranks(word)):
            return ranks
        if (code := CARD_CODE.fullmatch(word.key)) and self._is_code(words, at):
            return [_coded(code[1], code[2], self._lexicon.case(word.key[code.end(2) :]))]
        if word.text in self._cast and not (at == 0 and begins_term(words, at, self._lexicon)):
            return self._name(words, at)
        if player := _PLAYER_NUMBER.fullmatch(word.text):
            return [Meaning("PERSON", f"name:{player[1]}", self._lexicon.case(player[2]))]
        if word.text in tuple("NESW") and self._is_point(words, at):
            return [Meaning("PERSON", f"compass:{'NESW'.index(word.text)}")]
        if word.text in self._lexicon.rank_letters and not self._is_article(words, at):
            return [Meaning("RANK", self._lexicon.rank_letters[word.text], _WRITTEN)]
        return None

    def _name(self, words: Sequence[Word], at: int) -> Sequence[Meaning] | None:
        word = words[at]
        name, flags = self._cast[word.text]
        if len(name) == 1 and name in "NESW" and "A" not in self._cast:
            return [Meaning("PERSON", f"compass:{'NESW'.index(name)}", flags)]
        has_suit = self._is(words, at + 1, "OF") or any(
            each.shape == "symbol" for each in words[at + 1 : at + 2]
        )
        if self._is(words, at, "RANK", "CARD") and (has_suit or self._is(words, at - 1, "DET")):
            return None
        if len(name) == 1 and at == 0 and self._is_article(words, at) and not self._is(words, at + 1, "VERB"):
            return None
        return [Meaning("PERSON", f"name:{name}", flags)]

    def _is_point(self, words: Sequence[Word], at: int) -> bool:
        """Whether a letter is a point of the compass: "maker (N)", "N/S", "E-W"."""
        near = " ".join(each.text for each in words[max(0, at - 2) : at + 3])
        return bool(re.search(rf"\( {words[at].text} \)|\b(N [/& ]*S|E [/& ]*W)\b", near))

    def _is_run(self, word: Word) -> bool:
        """Whether it is ranks in falling order, as "AQT" is."""
        is_word = word.text in self._cast or self._lexicon.meanings(word.key)
        return bool(_RANK_RUN.fullmatch(word.text)) and not is_word

    def _is(self, words: Sequence[Word], at: int, *kinds: str) -> bool:
        found = self._lexicon.match(words, at) if 0 <= at < len(words) else None
        return found is not None and any(meaning.kind in kinds for meaning in found.meanings)

    def _is_article(self, words: Sequence[Word], at: int) -> bool:
        if at + 1 == len(words) or not words[at + 1].text.islower():
            return False
        opens = at == 0 or words[at - 1].shape == "mark"
        return opens and self._is(words, at, "DET") and not self._is(words, at + 1, "OF", "LINK")

    def _ranks(self, word: Word) -> list[Meaning]:
        """The ranks written beside a suit symbol: "Kn", "10", or a run such as "AKJ"."""
        text, ending = cut_ending(word.text)
        letters = re.findall(r"10|K[Nn]|kn|.", text[:12])
        known = self._lexicon.rank_letters | {"10": "T"} | {digit: digit for digit in "23456789"}
        if len(letters) > 1 and text.islower():
            return []
        ranks = [known.get(letter.capitalize()) for letter in letters]
        flags = self._lexicon.case(ending) | _WRITTEN
        return [Meaning("RANK", rank, flags) for rank in ranks if rank] if all(ranks) else []

    def _is_code(self, words: Sequence[Word], at: int) -> bool:
        """Whether a word like "As" or "9s" is a card, as it is only in a text that writes others that way."""
        word = words[at]
        if _is_sure_code(word):
            return True
        if word.key[0].isdigit() or word.text.isupper():
            return bool(self._code_styles)
        if _style(word.text) not in self._code_styles:
            return False
        following = words[at + 1] if at + 1 < len(words) else None
        if word.key == "as" and (at == 0 or word.text.islower()):
            ends = following is None or following.shape == "mark" or _is_sure_code(following)
            return ends or self._is(words, at + 1, "VERB")
        return at > 0 or following is None or following.key != ","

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
    return after or (
        before and (words[at - 1].end == word.start or word.text.isupper()) and word.text != "AS"
    )
