"""What each line says, as statements that know who they are about."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise
from typing import Final, NamedTuple

from euchre_logs.formats.lines.parsing import phrases
from euchre_logs.formats.lines.tokens import KIND, Line, LineToken
from euchre_logs.model.events import UnreadTopic
from euchre_logs.model.span import Span

DEALER: Final = "\0dealer"  # stands for whoever deals
_LONGEST_LINE: Final = 120  # tokens: a whole deal fits
_CLAUSE_END: Final = re.compile(r"[,;|()!]|\.\s|\s[-–—]+\s")
_QUESTION: Final = re.compile(r"[^\W\d]{2}\?\s*[(\[:]|\?\s*(yes|no|y|n)\W*$|\by/n\b", re.IGNORECASE)
_NOT_KNOWN: Final = re.compile(r"[:=\s]\?[-–?\s]*$")
_SHELL: Final = re.compile(r"\s*\w+> ")
_BEFORE_A_WINNER: Final = re.compile(r"\w\S*\s+[-–—=>→]+\s*\S{0,8}$")
_PREFIX: Final = re.compile(r"[^\w♠♥♦♣]*")
_TAKES_A_SUBJECT: Final = frozenset(
    {"play", "lead", "throws", "holding", "pass", "order", "pick_up", "call", "alone", "wins", "leader"}
)
_VALUES: Final = frozenset({"CARD", "NUM", "SUIT"})
_CARDS: Final = ("CARD", "CARDS")
_TOPICS: Final[dict[UnreadTopic, set[str]]] = {
    "game": {"RULE"},
    "play": {"CARD", "CARDS", "RANK", "PLAY", "LEAD"},
    "bids": {"SUIT", "PASS", "ORDER", "PICKUP", "CALL", "ALONE", "MAKER", "TRUMP", "DEFENDS"},
    "dealer": {"DEALER"},
    "score": {"NUM", "GAIN", "POINTS", "SCORE", "SCORES", "EUCHRED", "MARCH"},
    "other": {"WIN", "TRICK", "TRICKS"},
}


class Side(NamedTuple):
    """A side as it is written: by a `label` such as "us", or by one or more `members`."""

    label: str
    members: tuple[str, ...] = ()


class Played(NamedTuple):
    player: str | None
    card: str
    span: Span
    starred: bool = False
    led: bool = False


@dataclass(slots=True)
class Statement:
    """`kind` is the grammar's name for it. Statements of one `shape` are worded alike.

    A "row" has `plays`, "figures" has `figures` and perhaps a `unit`, and "unread" has its topic as `unit`.
    A row `by_seat` stands in a table with a column for each player.
    """

    kind: str
    line: Line
    tokens: list[LineToken]
    shape: Hashable
    player: str | None = None
    plays: tuple[Played, ...] = ()
    figures: tuple[tuple[Side | None, int], ...] = ()
    unit: str = ""
    by_seat: bool = False
    cards: list[LineToken] = field(init=False)

    def __post_init__(self) -> None:
        self.cards = [card for each in self.tokens if each.kind in _CARDS for card in each.parts or (each,)]

    def on(self, line: Line) -> "Statement":
        """The same statement on another line that reads the same."""
        return Statement(
            self.kind, line, self.tokens, self.shape, self.player, (), (), self.unit, self.by_seat
        )

    @property
    def span(self) -> Span:
        return self.line.span(self.tokens[0], self.tokens[-1])

    @property
    def sides(self) -> list[Side]:
        return [
            Side(token.value, token.members) if token.kind == "SIDE" else Side("", (token.value,))
            for token in self.tokens
            if token.kind in ("SIDE", "NAME")
        ]

    @property
    def number(self) -> int | None:
        value = self.value_of("NUM", "ORDINAL")
        return None if value is None else int(value)

    def value_of(self, *kinds: str) -> str | None:
        for token in self.tokens:
            if token.kind in kinds:
                return token.value
        return None

    def has(self, *kinds: str) -> bool:
        return self.value_of(*kinds) is not None


def skeleton(line: Line) -> Hashable:
    """What a line has in common with those that are worded like it, however many cards they list."""
    words = [
        token.value if token.kind == "WORD" else token.kind[:4]
        for token in line.tokens
        if token.kind != "SEP"
    ]
    prefix = _PREFIX.match(line.body)
    return hash((prefix and prefix.group(), *[word for word, _ in groupby(words)]))


def statements_of(line: Line, uses: Counter[Hashable]) -> list[Statement]:
    """`uses` counts the log's skeletons: unknown words in one that recurs are its fixed wording."""
    shape, tokens = skeleton(line), line.tokens
    if _asks(line, tokens):
        return [Statement("prompt", line, tokens, shape)]
    if [token.kind for token in tokens if token.kind != "SEP"] == ["SCORE"] and _NOT_KNOWN.search(line.text):
        return [Statement("unknown_score", line, tokens, shape)]
    kept, talk = _without_talk(line, tokens, uses[shape] > 1)
    typed = list(_with_runs(kept, line.text))
    if len(typed) > _LONGEST_LINE:
        typed, talk = [], tokens
    found = [
        Statement(kind, line, typed[start:end], (shape, kind))
        for kind, start, end in (phrases(tuple(map(KIND, typed))) if typed else ())
    ]
    found = list(_with_subjects(found))
    if not talk and sum(len(each.cards) for each in found) > (2 if uses[shape] > 1 else 0):
        talk = [token for token in kept if token.kind == "WORD" and _names_a_winner(token, line.text)][:1]
    is_a_name_lost = talk and any(each.cards for each in found)
    is_a_name_lost = is_a_name_lost and (talk[0].kind == "NAME" or _names_a_winner(talk[0], line.text))
    if topic := topic_of(talk) or ("other" if is_a_name_lost else None):
        found.append(Statement("unread", line, talk, shape, unit=topic))
    return found


def _names_a_winner(word: LineToken, text: str) -> bool:
    """Whether an unknown word stands where a trick's winner would: after a dash or an arrow, near the end."""
    return bool(_BEFORE_A_WINNER.search(text, 0, word.start)) and len(text[word.start :].split()) < 3


def _asks(line: Line, tokens: list[LineToken]) -> bool:
    """Whether a line is a program's question. Its answer is told again, or shows in the play."""
    is_typed = _SHELL.match(line.text) and tokens and tokens[0].kind != "NAME"
    asks = is_typed or "PROMPT" in map(KIND, tokens) or _QUESTION.search(line.text)
    return bool(asks and tokens) and not any(
        token.kind == "PLAY" and token.text[-1] in "sd" for token in tokens
    )


def topic_of(tokens: list[LineToken]) -> UnreadTopic | None:
    """What tokens that were not understood may be about; None if they hold no evidence."""
    kinds = set(map(KIND, tokens))
    if kinds & {"NAME", "SIDE", "CARD", "CARDS", "RULE"}:
        return next((topic for topic, telling in _TOPICS.items() if kinds & telling), None)
    return None


def _without_talk(
    line: Line, tokens: list[LineToken], recurs: bool
) -> tuple[list[LineToken], list[LineToken]]:
    """Set apart the clauses that deny, suppose, give half a card, or are mostly unknown words."""
    if {"WORD", "DOUBT", "RANK"}.isdisjoint(map(KIND, tokens)):
        return tokens, []
    ends = [found.start() for found in _CLAUSE_END.finditer(line.text)]
    clauses: dict[int, list[LineToken]] = {}
    for token in tokens:
        clauses.setdefault(bisect_right(ends, token.start), []).append(token)
    kept: list[LineToken] = []
    talk: list[LineToken] = []
    for clause in clauses.values():
        kinds = Counter(token.kind for token in clause if token.kind != "SEP")
        doubted = (kinds["DOUBT"] and not kinds["LISTING"]) or kinds["RANK"]
        wordy = not recurs and kinds["WORD"] and _is_chatter(clause, kinds)
        (talk if doubted or wordy else kept).extend(clause)
    return kept, talk


def _is_chatter(clause: list[LineToken], kinds: Counter[str]) -> bool:
    """Whether unknown words outweigh the rest, take the place of a verb, or are what a number counts."""
    if kinds["CARD"] > 2:
        return False
    counts_something = any(a.kind == "NUM" and b.kind == "WORD" for a, b in pairwise(clause))
    order = [kind for kind, _ in groupby(token.kind for token in clause)]
    has_no_verb = any(
        order[at : at + 2] == ["NAME", "WORD"] and _VALUES & set(order[at:]) for at in range(len(order))
    )
    has_no_verb = has_no_verb and kinds.keys() <= {"NAME", "WORD", "SEP", *_VALUES}
    return bool(
        has_no_verb or (counts_something and not kinds["SIDE"]) or 2 < kinds["WORD"] * 2 >= kinds.total()
    )


def _with_runs(tokens: list[LineToken], text: str) -> Iterator[LineToken]:
    """The tokens for the grammar: cards in a row are one, and an unknown word goes with its number."""
    typed: list[LineToken] = []
    for at, token in enumerate(tokens):
        if token.kind in ("WORD", "DOUBT", "PROMPT") or (
            token.kind == "SEP" and (not typed or typed[-1].kind == "SEP")
        ):
            continue
        if token.kind == "NUM" and at and tokens[at - 1].kind == "WORD":
            following = tokens[at + 1].kind if at + 1 < len(tokens) else ""
            if following not in ("POINTS", "TRICKS", "TRICK", "NUM"):
                continue
        comma = len(typed) > 1 and typed[-1].kind == "SEP" and _parts_cards(typed[-2], typed[-1].text, text)
        if token.kind == "CARD" and typed and typed[-1 - comma].kind[:4] == "CARD":
            run = typed[-1 - comma]
            typed[-1 - comma :] = [run.through(token, "CARDS")]
            typed[-1].parts = (*(run.parts or (run,)), token)
        else:
            typed.append(token)
    return iter(typed)


def _parts_cards(run: LineToken, mark: str, text: str) -> bool:
    """Whether a mark stands between the cards of one run, and not between runs."""
    return mark == "," or not run.parts or mark in text[run.start : run.end]


def _with_subjects(found: list[Statement]) -> Iterator[Statement]:
    """Names that stand alone are the subjects of what follows; otherwise the line's last subject goes on."""
    waiting: list[Statement] = []
    subject = None
    for each in found:
        first = each.tokens[0]
        each.player = DEALER if first.kind == "DEALER" and each.kind in _TAKES_A_SUBJECT else None
        if each.player is None or each.kind == "holding":
            each.player = each.value_of("NAME") or each.player
        if each.kind == "mention":
            waiting.append(each)
            continue
        if each.kind == "pass":
            named = [name for mention in (*waiting, each) for side in mention.sides for name in side.members]
            yield from (replace(each, player=name) for name in named)
            yield from [each] * (not named)
            waiting, subject = [], None
            continue
        if each.kind == "bare_suit" and waiting and not each.has("SIDE"):
            each.kind = "call"
        if each.kind in _TAKES_A_SUBJECT and each.player is None and not each.has("SIDE"):
            each.player = waiting.pop().player if waiting else subject if each.kind != "wins" else None
        if each.kind != "spare":
            yield from waiting
            waiting = []
        subject = each.player or subject
        yield each
    yield from waiting
