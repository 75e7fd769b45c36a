"""Whether a line may hold a fact of a game, and of what kind, whatever format it is in."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Final, NamedTuple

from euchre_logs.formats.text_lines import PLAIN
from euchre_logs.model.events import UnreadTopic
from euchre_logs.rules.presets import PRESETS
from euchre_logs.rules.ruleset import OPTIONS

# Evidence is sought this far into a line, which bounds the time that one line can take.
_LONGEST_LINE: Final = 20_000
_SIGN: Final = "[♠♥♦♣]\ufe0f?"
_RANK: Final = "(?:10|kn|[7-9tjqkade])"
_LETTERS: Final = "(?:10|[7-9tjqka])[shdc]"
_ONLY_A_WORD: Final = rf"a[sdh] (?!{_LETTERS}\b)[a-z]"
# The blank that a row of cards leaves once it is read, and then a dash or an arrow to who took them.
_POINTED_AT: Final = r" {8,}+[-=>→]+ *"
_BETWEEN: Final = r"[\s:=(),\-–—>+&'\"]{0,6}"
# No part of a date, a time or an ordinal.
_FIGURE: Final = r"(?<![\w./])(?<!\d[-:])\d{1,2}(?:\s?[-:]\s?\d{1,2})?(?!\w|[-:./]\d)"
# How the records of other programs open. Their actions may be bare numbers.
_RECORD_MARK: Final = (
    r'^\s*(?:\[(?:game|state)\]\s*$|\[(?:deal|auction|play|gamecode) ")|"(?:filetype|deals|events)"\s*:'
)


class _Patterns(NamedTuple):
    card: re.Pattern[str]
    suit: re.Pattern[str]
    topics: dict[UnreadTopic, re.Pattern[str]]
    statement: re.Pattern[str]
    rules_label: re.Pattern[str]
    rule: re.Pattern[str]
    sides: str
    gains: str


def topic_of(line: str, players: tuple[str, ...] = ()) -> UnreadTopic | None:
    """What the line may tell of, rules aside; None if it holds no evidence.

    Evidence is a card; a player or side beside a number, a suit or a word of the game; or such a word with
    its value, as in "Score 8-3".
    """
    text, patterns = _plain(line), _patterns()
    if re.search(_RECORD_MARK, text):
        return "deal"
    player, beside_figure = _people(players)
    named = player.search(text)
    topic = next((topic for topic, words in patterns.topics.items() if words.search(text)), None)
    cards = patterns.card.findall(player.sub(" ", text))
    # "As" and "KC" are words too, so one of those alone proves nothing.
    if len(cards) > 1 or (cards and (named or topic or not re.fullmatch("[a-z]{2}", cards[0]))):
        return "play"
    if topic and (named or patterns.statement.search(text)):
        return topic
    if named and patterns.suit.search(text):
        return "bids"
    if beside_figure.search(text):
        return "score"
    return "other" if named and re.fullmatch(_POINTED_AT, text[: named.start()]) else None


def rules_named(line: str) -> Iterator[str]:
    """Each rule that the line names, as `--rules` takes it; after a label, whatever stands there."""
    text, patterns = _plain(line), _patterns()
    if label := patterns.rules_label.match(text):
        yield text[label.end() :]
        return
    for found in patterns.rule.finditer(text):
        yield f"target={found['target']}" if found["target"] else found["preset"] or found[0]


def is_heading_of_record(line: str) -> bool:
    """Whether the line opens another program's record, or lists rules under a label."""
    text = _plain(line)
    return bool(re.search(_RECORD_MARK, text) or _patterns().rules_label.match(text))


def has_game_word(line: str) -> bool:
    text, patterns = _plain(line), _patterns()
    return any(words.search(text) for words in (patterns.suit, *patterns.topics.values()))


def count_cards(line: str) -> int:
    return len(_patterns().card.findall(_plain(line)))


def skeleton(line: str, players: tuple[str, ...] = ()) -> str:
    """The line without what varies between lines of one kind: cards, suits, players and numbers."""
    patterns = _patterns()
    text = patterns.suit.sub("♠", patterns.card.sub("♠", _people(players)[0].sub("@", _plain(line))))
    return re.sub(r"♠(?:\W*♠)+", "♠", re.sub(r"\d+|\s+", "", text))


def _plain(line: str) -> str:
    return line[:_LONGEST_LINE].translate(PLAIN).casefold()


def _any_of(words: Iterable[str]) -> str:
    return "(?:" + "|".join(re.escape(word).replace(r"\*", r"\w{0,12}") for word in words) + ")"


@lru_cache(maxsize=64)
def _people(players: tuple[str, ...]) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """Patterns for a player or side, and for one beside a number."""
    names = "".join(f"{re.escape(_plain(name))}|" for name in sorted(players, key=len, reverse=True) if name)
    one = rf"(?<!\w)(?:{names}{_patterns().sides})(?![\w'’])"
    gains = rf"(?:{_patterns().gains} )?"
    return re.compile(one), re.compile(
        rf"{one}{_BETWEEN}{gains}{_FIGURE}|{_FIGURE}{_BETWEEN}(?:to |for )?{one}"
    )


@cache
def _patterns() -> _Patterns:
    import tomllib

    data = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    topics = {topic: _any_of(words.split()) for topic, words in data.pop("topics").items()}
    words = {kind: _any_of(listed.split()) for kind, listed in data.items()}
    rank, suit = rf"(?:{words['ranks']}|10|[7-9jqka])", rf"(?:{words['suits']}|{_SIGN})"
    card = (
        rf"(?<![^\W_]){_RANK} ?{_SIGN}|(?<=[♠♥♦♣\ufe0f]){_RANK}{_SIGN}|{_SIGN}{_RANK}(?![^\W_])"
        rf"|(?<![^\W_])(?!{_ONLY_A_WORD}){_LETTERS}(?![^\W_])|{_LETTERS}(?=(?:{_LETTERS}){{1,4}}\b)"
        rf"|\b{rank}(?:[ _]of[ _]|[ _/]){suit}(?!\w)|\b{words['suits']}[ _-]?{words['ranks']}\b"
        rf"|\b{words['cards']}\b"
    )
    statement = (
        rf"\b(?:{topics['score']}|{topics['play']}){_BETWEEN}{_FIGURE}|{_FIGURE} ?{topics['score']}\b"
        rf"|\b{topics['bids']}{_BETWEEN}(?:is |är |on )?{suit}|{suit}{_BETWEEN}{topics['bids']}\b"
        rf"|^\W*(?:{'|'.join(topics.values())}) ?[-:=] ?\S"
    )
    # A name of one word, such as "pepper" or "march", is a rule only where the line says that it is.
    long_names = "|".join(name.replace("-", "[ _-]") for name in (*OPTIONS, *PRESETS) if "-" in name)
    rule = (
        rf"\b(?:no[ -])?(?:{long_names})\b(?: ?= ?[\w-]+)?|\b{_any_of(OPTIONS)} ?= ?[\w-]+|\bno[ -]loners\b"
        rf"|\b(?P<preset>{_any_of(PRESETS)}) (?:{words['rules']}|euchre)\b"
        rf"|\b(?:game|play\w*|first|spel\w*|först) {words['target']}:? (?P<target>\d{{1,2}})\b"
    )
    return _Patterns(
        re.compile(card),
        re.compile(rf"\b{words['suits']}\b|{_SIGN}"),
        {topic: re.compile(rf"\b{listed}\b") for topic, listed in topics.items()},
        re.compile(statement),
        re.compile(rf"\W*(?:\w+ )?{words['rules']}\s*[-:=]\s*(?=\S)"),
        re.compile(rule),
        words["sides"],
        words["gains"],
    )
