"""Write one card in the place of another, as the record writes its cards."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from typing import Final, NamedTuple

from euchre_logs.editing.spellings import in_case_of, is_sign, spellings_of, tables
from euchre_logs.editing.text import Draft, LineAt, Mention, combined, mentions, whole_word
from euchre_logs.model.cards import JOKER, RANKS, SUITS, is_known
from euchre_logs.model.events import Event
from euchre_logs.model.findings import Edit
from euchre_logs.model.records import Game
from euchre_logs.model.span import Span

_JOINT: Final = r"\ufe0f?(?:[ _]?of[ _]?| i |[-_/: ])?"
_GLYPH_RANKS: Final = "A23456789TJ_QK"  # Unicode has a knight
_MOST_SAMPLES: Final = 200


class _Written(NamedTuple):
    """A card as it stands in a record."""

    card: str
    rank: str
    joint: str
    suit: str
    suit_first: bool

    @property
    def shape(self) -> tuple[str, bool]:
        return self.joint.casefold(), self.suit_first

    @property
    def text(self) -> str:
        return self.joint.join((self.suit, self.rank) if self.suit_first else (self.rank, self.suit))


def cards_of(event: Event) -> tuple[str, ...]:
    if event.type == "play" or event.type == "up-card" or event.type == "discard":
        return (event.card,)
    return event.cards if event.type == "hand" or event.type == "kitty" else ()


class CardWriter:
    """Learns from a game's cards what one card cannot show, such as 10 or T, and Q or D."""

    def __init__(self, game: Game, line_at: LineAt) -> None:
        self._line_at = line_at
        self._samples: dict[tuple[str, bool], list[_Written]] = defaultdict(list)
        placed = [(card, each.span) for deal in game.deals for each in deal.events for card in cards_of(each)]
        for card, span in placed[:_MOST_SAMPLES]:
            for mention in self.whole_mentions(span, card)[:1] if span else ():
                written = _written(card, mention.match)
                self._samples[written.shape].append(written)

    def whole_mentions(self, span: Span, card: str) -> list[Mention]:
        """Where a span has the card's rank and suit side by side. In "A♥ 10♥", "♥ 10" comes last."""
        found = []
        for pattern in _card_patterns(card):
            apart = mentions(self._line_at, span, whole_word(pattern))
            in_a_run = [each for each in mentions(self._line_at, span, pattern) if each.span == span]
            found += in_a_run or [each for each in apart if not each.distance]
        return sorted(found, key=lambda each: each.match["joint"] == " ")

    def drafts(self, span: Span, old: str, new: str, copy: int = 0) -> Iterator[Draft]:
        """`copy` says which is meant, where a hand lists the old card twice."""
        if not (is_known(old) and is_known(new)):
            return
        whole = self.whole_mentions(span, old)
        for mention in whole[copy:] + whole[:copy]:
            if text := self._like(_written(old, mention.match), new):
                yield self._with_article(mention, text)
        if whole:
            return
        if JOKER not in (old, new):
            yield from (
                (each.written_as(_glyph(new)),) for each in mentions(self._line_at, span, _glyph(old))
            )
            yield from self._halves_apart(span, old, new)
        yield from self._without_suit(span, old, new)

    def _like(self, model: _Written, card: str) -> str | None:
        samples = self._samples[model.shape]
        ranks, suits = Counter(each.rank for each in samples), Counter(each.suit for each in samples)
        rank = spellings_of("ranks").respell(model.rank, model.card[0], _rank(card), ranks)
        if card == JOKER or not rank:
            return rank
        old_suit = model.card[1] if spellings_of("suits").forms(model.suit, model.card[1]) else "trump"
        suit = spellings_of("suits").respell(model.suit, old_suit, card[1], suits)
        return suit and model._replace(rank=rank, suit=suit).text

    def _halves_apart(self, span: Span, old: str, new: str) -> Iterator[Draft]:
        """In two cells or fields, on two lines, or with a suit that is shared or left unsaid."""
        halves = [("ranks", old[0], new[0]), ("suits", old[1], new[1])]
        return combined(self._half(span, *half) for half in halves if half[1] != half[2])

    def _half(self, span: Span, kind: str, old: str, new: str) -> Iterator[Draft]:
        spellings = spellings_of(kind)
        for mention in mentions(self._line_at, span, whole_word(spellings.pattern(old))):
            habits = self._words_in_column(mention, kind)
            if not mention.distance and (text := spellings.respell(mention.text, old, new, habits)):
                yield self._with_article(mention, text)

    def _words_in_column(self, mention: Mention, kind: str) -> Counter[str]:
        """The ranks or suits on the lines around, which in a sheet are the same column's."""
        if not is_sign(mention.text):
            return Counter()
        pattern = re.compile(whole_word(spellings_of(kind).pattern(*RANKS, *SUITS)), re.IGNORECASE)
        lines = map(self._line_at, range(max(1, mention.line - 20), mention.line + 20))
        return Counter(word for line in lines for word in pattern.findall(line))

    def _without_suit(self, span: Span, old: str, new: str) -> Iterator[Draft]:
        """A whole card for "the ten", "the right bower" or "the joker"."""
        ranks = spellings_of("ranks")
        for told in ("bower", "J") if old[0] == "J" else (_rank(old),):
            for mention in mentions(self._line_at, span, whole_word(ranks.pattern(told))):
                model = self._model(ranks.forms(mention.text, told)[0])
                if mention.distance or not (text := self._after(model, mention.text, told, new)):
                    continue
                yield self._with_article(mention, text)

    def _after(self, model: _Written, word: str, told: str, new: str) -> str | None:
        """The new card in the shape of the `model`, with its rank in the form of `word`."""
        if is_sign(model.rank):
            return self._like(model, new)
        king = spellings_of("ranks").respell(word.lower(), told, "K")
        text = king and self._like(model._replace(card="K" + model.card[1], rank=king), new)
        return text and in_case_of(word, text)

    def _model(self, form: str) -> _Written:
        """The record's usual card if the old one is in signs; else the usual one of its language."""
        if form == "plain" and any(self._samples.values()):
            return max(self._samples.values(), key=len)[0]
        usual = tables()["whole_cards"]
        text = usual.get(form) or usual[form[:2]]
        matches = (re.fullmatch(pattern, text) for pattern in _card_patterns("KH"))
        return _written("KH", next(filter(None, matches)))

    def _with_article(self, mention: Mention, text: str) -> Draft:
        """Keeps "a nine" and "an ace" right. A capital A is left alone, since it may be a player."""
        article = re.search(r"\ban? $", mention.match.string[: mention.match.start()][-4:])
        if not article or is_sign(mention.text):
            return (mention.written_as(text),)
        due = "an " if text.lower().startswith(("ace", "eight")) else "a "
        if due == article[0]:
            return (mention.written_as(text),)
        return (Edit(mention.span._replace(column=mention.span.column - len(article[0])), due + text),)


def _rank(card: str) -> str:
    return JOKER if card == JOKER else card[0]


@cache
def _card_patterns(card: str) -> tuple[str, str]:
    """With the rank first, and with the suit first."""
    rank = f"(?P<rank>{spellings_of('ranks').pattern(card[0])})"
    suit = f"(?P<suit>{spellings_of('suits').pattern(card[1], 'trump')})"
    return f"{rank}(?P<joint>{_JOINT}){suit}", f"{suit}(?P<joint>{_JOINT}){rank}"


def _written(card: str, match: re.Match[str]) -> _Written:
    suit_first = match.start("suit") < match.start("rank")
    return _Written(card, match["rank"], match["joint"], match["suit"], suit_first)


def _glyph(card: str) -> str:
    return chr(ord("🂡") + 16 * "SHDC".index(card[1]) + _GLYPH_RANKS.index(card[0]))
