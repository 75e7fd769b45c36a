"""Find the players of a log: the words that take turns, and the initials and seats that stand for them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Final

from euchre_logs.formats.lines.tokens import Line, LineToken

# What a player's name stands before, and after.
_AFTER_A_NAME: Final = frozenset(
    {
        "CARD",
        "PLAY",
        "LEAD",
        "PASS",
        "ORDER",
        "PICKUP",
        "CALL",
        "DEALER",
        "DEAL",
        "WIN",
        "TAKE",
        "ALONE",
        "HAND",
        "SUIT",
        "DISCARD",
        "REST",
    }
)
_BEFORE_A_NAME: Final = frozenset({"DEALER", "MAKER", "WIN", "PLAY", "LEAD", "ARROW", "SIDE"})
_PUNCTUATION: Final = frozenset({"OPEN", "CLOSE", "STAR"})
_IN_A_ROSTER: Final = _PUNCTUATION | {"WORD", "SEP", "AND", "PLUS", "VERSUS", "ARROW", "SIDE", "PLAYERS"}
_SEAT_LABEL: Final = re.compile(r"(?:player|seat|chair|position|pos|p|s)[ _]?\d|north|east|south|west|[nesw]")
_COMPASS: Final = ("north", "east", "south", "west")


@dataclass
class Roster:
    """`names` are as written. `aliases` gives a name for each word that stands for one, in lower case.

    `listed` is the order of a list of the players, and `sides` holds who is known to be "us" or "Team 1".
    """

    names: list[str] = field(default_factory=list)
    aliases: dict[str, str] = field(default_factory=dict)
    listed: list[str] = field(default_factory=list)
    sides: dict[str, tuple[str, ...]] = field(default_factory=dict)
    uses_initials: bool = False

    def name_of(self, word: str, has_a_meaning: bool = False) -> str | None:
        """The player that a word names: in full, by its first letters, or with an ending."""
        if word in self.aliases:
            return self.aliases[word]
        if has_a_meaning and not (self.uses_initials and len(word) == 1):
            return None
        fitting = {name for alias, name in self.aliases.items() if _stands_for(word, alias)}
        return fitting.pop() if len(fitting) == 1 else None

    def numbered(self, number: str) -> str | None:
        return next((name for alias, name in self.aliases.items() if _number(alias) == number), None)


def _number(word: str) -> str | None:
    return word[-1] if word[-1:].isdecimal() else None


def _stands_for(word: str, name: str) -> bool:
    if _number(word) or _number(name):
        return _number(word) == _number(name) and bool(_SEAT_LABEL.fullmatch(word))
    initials = "".join(part[0] for part in name.split())
    # Finnish endings may weaken the consonant before them: "Matti", "Matille".
    inflected = len(word) > len(name) > 2 and re.fullmatch(f"{re.escape(name[:-2])}.?.?.(s|n|ll[eaä])", word)
    return (name.startswith(word) and len(word) < len(name)) or word == initials or bool(inflected)


def listed_names(line: Line) -> list[LineToken]:
    """The names of a line that does nothing but list the players, or nothing."""
    tokens = line.tokens
    keyed = any(token.kind in ("PLAYERS", "VERSUS") or token.value == "v" for token in tokens)
    if not keyed and line.text.count(":") == 1:
        tokens = [token for token in tokens if token.start > line.text.index(":")]
    if not 3 < len(tokens) < 40 or not all(token.kind in _IN_A_ROSTER or keyed for token in tokens):
        return []
    if keyed:
        key = next((at for at, token in enumerate(tokens[:-4]) if token.kind == "PLAYERS"), -1)
        tokens = _first_sentence(tokens[key + 1 :])
        if any(token.kind in ("CARD", "SUIT", "PASS") for token in tokens):
            return []
    words = [token for token in tokens if token.kind == "WORD" and token.value != "v"]
    return list({word.value: word for word in words}.values()) if len(words) > 2 - keyed else []


def _first_sentence(tokens: list[LineToken]) -> list[LineToken]:
    """A full stop after four names or more ends the list, unless it follows a number or an initial."""
    names = 0
    for at, (token, following) in enumerate(pairwise(tokens), 1):
        is_a_name = token.kind == "WORD" and len(token.text) > 1
        names += is_a_name
        if names > 3 and is_a_name and following.text == ".":
            return tokens[:at]
    return tokens


def join_full_names(lines: Sequence[Line]) -> set[tuple[str, str]]:
    """Pairs of words that make one name, such as "Mary Ann" and "Bob K": the second never stands alone."""
    uses = Counter(token.value for line in lines for token in line.tokens if token.kind == "WORD")
    pairs = Counter(
        (first.value, second.value)
        for line in lines
        for first, second in pairwise(line.tokens)
        if first.kind == second.kind == "WORD"
        and line.text[first.end : second.start] == " "
        and first.text[0].isupper() == second.text[0].isupper() is True
    )
    frequent = {pair for pair, count in pairs.items() if count > 2 and count * 1.2 >= uses[pair[1]]}
    # A word that follows several names is a verb in capitals.
    return {pair for pair in frequent if pairs[pair] * 2.5 >= uses[pair[0]]}


def with_full_names(line: Line, full_names: set[tuple[str, str]]) -> Line:
    if not full_names:
        return line
    tokens: list[LineToken] = []
    for token in line.tokens:
        if tokens and (tokens[-1].value, token.value) in full_names:
            tokens[-1] = tokens[-1].through(token, "WORD", f"{tokens[-1].value} {token.value}")
        else:
            tokens.append(token)
    return line._replace(tokens=tokens)


def find_cast(lines: Sequence[Line], seats: int) -> Roster:
    written: dict[str, Counter[str]] = {}
    for token in (token for line in lines for token in line.tokens if token.kind == "WORD"):
        written.setdefault(token.value, Counter())[token.text] += 1
    votes = _votes(lines)
    capitals = {word for word in votes if written[word].most_common(1)[0][0][0].isupper()}
    if sum(votes[word] for word in capitals) > votes.total() * 0.7:
        votes = Counter({word: count if word in capitals else count // 3 for word, count in votes.items()})
    letters = [word for word in votes if len(word) == 1]
    if len(letters) < 3:  # too few to be the players' initials
        votes = Counter({word: count for word, count in votes.items() if word not in letters})
    rosters = [listed for line in lines if (listed := _roster(line, votes, seats))]
    is_in_order, _, roster = max(rosters, key=lambda each: each[:2], default=(False, 0, []))
    seat_labels = _seat_labels(lines, votes, roster)
    cast, spelt_out = Roster(), len(written.keys() & _COMPASS) > 1 or written.keys() >= set("nesw")
    for word in roster or _most_voted(votes, seat_labels):
        word = _fullest(word, written, spelt_out)
        if len(cast.names) < seats and (roster or not cast.name_of(word)):
            cast.names.append(written[word].most_common(1)[0][0])
            cast.aliases[word] = cast.names[-1]
    if not roster:
        cast.names.sort(key=[names.most_common(1)[0][0] for names in written.values()].index)
    cast.listed = cast.names[:] if is_in_order else []
    cast.aliases |= {label: cast.aliases[word] for label, word in seat_labels.items() if word in cast.aliases}
    initials = {alias[0] for alias in cast.aliases} & {word for word in votes if votes[word] > 1}
    cast.uses_initials = len(initials) > 2 or set(_COMPASS) <= set(cast.aliases)
    return cast


def _votes(lines: Sequence[Line]) -> Counter[str]:
    """How often each word stands where a player's name would."""
    plays = [{t.value for t in line.tokens if t.kind == "WORD"} for line in lines if _cards_in(line) == 1]
    uses = Counter(word for words in plays for word in words)
    constant = {word for word, count in uses.items() if count > max(len(plays) * 0.5, 7)}
    votes: Counter[str] = Counter()
    for line in lines:
        tokens = [t for t in line.tokens if t.kind not in _PUNCTUATION and t.value not in constant]
        for at, token in enumerate(tokens):
            if token.kind == "WORD":
                before, after = (tokens[at - 1].kind if at else ""), [t.kind for t in tokens[at + 1 : at + 3]]
                votes[token.value] += _vote(token, before, after)
        if [token.kind for token in tokens if token.kind != "SEP"] == ["SIDE", "WORD", "WORD"]:
            votes.update(dict.fromkeys((token.value for token in tokens if token.kind == "WORD"), 3))
    return +votes


def _cards_in(line: Line) -> int:
    return sum(token.kind == "CARD" for token in line.tokens)


def _vote(word: LineToken, before: str, after: list[str]) -> int:
    following = after[-1 if after[0] in ("SEP", "ARROW") else 0] if after else ""
    if word.unless_a_name and (
        before in ("TRUMP", "CALL", "ORDER") or word.text[1:].islower() > word.text.istitle()
    ):
        return 0
    paired = (after[:1] in (["AND"], ["PLUS"]) and after[1:] == ["WORD"]) or before in ("AND", "PLUS")
    placed = following in _AFTER_A_NAME or before in _BEFORE_A_NAME or paired
    looks_like_one = word.text[0].isupper() or not word.text.isalpha()
    return (placed or (looks_like_one and before == "CARD")) * (1 + looks_like_one)


def _roster(line: Line, votes: Counter[str], seats: int) -> tuple[bool, int, list[str]] | None:
    """Whether a line lists the players clockwise, how many of them the log bears out, and the players."""
    words = [token.value for token in listed_names(line)]
    only_names = len(words) == seats
    if len(words) > seats:
        personal = [word for word in words if len(word) > 1 and not _SEAT_LABEL.fullmatch(word)]
        words = personal if len(personal) >= seats else words
        best = sorted(words, key=lambda word: -votes[word])[:seats]
        words = [word for word in words if word in best]
    if len(words) != seats:
        return None
    covered = {each for each in votes if any(each == word or _stands_for(each, word) for word in words)}
    keyed = any(token.kind in ("PLAYERS", "VERSUS") for token in line.tokens)
    covered |= set(filter(_SEAT_LABEL.fullmatch, votes)) if keyed else set()
    borne_out = sum(votes[each] for each in covered) >= votes.total() * 0.6 and len(covered) > 1
    if not borne_out and not (votes.total() < 20 and (keyed or only_names)):
        return None
    joins = sum(token.kind in ("AND", "PLUS", "VERSUS") for token in line.tokens)
    by_sides = joins == 2 or any(token.kind in ("VERSUS", "SIDE") for token in line.tokens)
    return not by_sides, len(covered) + keyed, words


def _seat_labels(lines: Sequence[Line], votes: Counter[str], roster: list[str]) -> dict[str, str]:
    """Labels such as "Seat 2" and "North" that the log gives beside a personal name, with that name."""
    beside: dict[str, Counter[str]] = {}
    for line in lines:
        for label, name in _labelled_names(line):
            beside.setdefault(label, Counter())[name] += 1
    labels = {label: names.most_common(1)[0][0] for label, names in beside.items() if label not in roster}
    owners = Counter(labels.values())
    distinct = {label: name for label, name in labels.items() if owners[name] <= 2}
    known = roster or votes or distinct.values()
    return (
        distinct
        if len(set(distinct.values())) > 2 and any(a in known or b in known for a, b in distinct.items())
        else {}
    )


def _labelled_names(line: Line) -> Iterator[tuple[str, str]]:
    tokens = [t for t in line.tokens if t.kind not in ("OPEN", "PLAYERS")]
    at = 0
    while at < len(tokens) - 1:
        pair = tokens[at : at + 2]
        labels = [token for token in pair if _SEAT_LABEL.fullmatch(token.value)]
        if pair[0].kind == pair[1].kind == "WORD" and len(labels) == 1:
            name = pair[labels[0] is pair[0]]
            if name.text[0].isupper() or _cards_in(line) == 0:
                yield labels[0].value, name.value
                at += 1
        at += 1


def _most_voted(votes: Counter[str], seat_labels: dict[str, str]) -> list[str]:
    merged: Counter[str] = Counter(dict.fromkeys(seat_labels.values(), 2))
    for word, count in votes.items():
        merged[seat_labels.get(word, word)] += count
    most = max(merged.values(), default=0)
    chosen = {
        word for word, count in merged.most_common(8) if count > 1 and (count * 20 >= most or _number(word))
    }
    return [word for word, _ in merged.most_common() if word in chosen]


def _fullest(word: str, written: dict[str, Counter[str]], spelt_out: bool) -> str:
    """The compass name that a letter stands for, in a log that also spells those out."""
    name = next((name for name in _COMPASS if name[0] == word and spelt_out), word)
    written.setdefault(name, Counter([name.title()]))
    return name
