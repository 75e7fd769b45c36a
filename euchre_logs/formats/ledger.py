"""Account for every line: what no reader's span covers, and holds evidence, becomes `Unread`."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import accumulate
from typing import Final, NamedTuple

from euchre_logs.files.limits import check_game_size
from euchre_logs.files.source import Source
from euchre_logs.formats.evidence import rules_named, topic_of
from euchre_logs.formats.pieces import NumberedLine, stretches
from euchre_logs.formats.text_lines import joined, line_span
from euchre_logs.model.errors import RulesError
from euchre_logs.model.events import Event, Unread, UnreadTopic
from euchre_logs.model.records import Game
from euchre_logs.model.span import Span
from euchre_logs.rules.stated import build_ruleset, merge_rules, parse_rules

_MAY_HOLD: Final[dict[UnreadTopic, str]] = {
    "game": "a rule",
    "deal": "a deal of its own",
    "play": "cards of the game",
    "bids": "a bid",
    "dealer": "the dealer",
    "score": "a result or a score",
    "other": "the winner of a trick",
}
_USED: Final = "\0"
_LONGEST_BLANK: Final = 80
_RUN: Final = re.compile(r"[^\0\s](?:[^\0]*[^\0\s])?")
_HINT: Final = "Write it as the rest of the record is written, or keep it in a file of its own."
RULES_HINT: Final = "Give the rule with --rules; the command rules lists them."


def account_for(
    source: Source, games: Iterable[Game], is_aside: Callable[[str], object], *, wraps: bool = False
) -> Iterator[Game]:
    """The games, each with an `Unread` for what its reader passed over, up to where the next game starts.

    What is left is judged a line at a time; or, where the text `wraps`, from one used place to the next.
    """
    for game, following, lines in stretches(source, games, _first_line):
        left = _left_over(lines, (game, following) if following else (game,), is_aside)
        missed = []
        for passage in _running(left) if wraps else map(_whole_line, left):
            if about := _topic(passage.left, game):
                missed.append(_unread(passage, about))
                check_game_size(_first_line(game), events=len(missed))
        yield _with_unread(game, missed) if missed else game


def all_events(game: Game) -> Iterator[Event]:
    yield from game.events
    for deal in game.deals:
        yield from deal.events


class _Line(NamedTuple):
    """`left` is the text with `_USED` in the place of what is accounted for."""

    number: int
    text: str
    left: str


class _Passage(NamedTuple):
    text: str
    left: str
    span: Span


def _left_over(
    lines: Iterable[NumberedLine], games: Sequence[Game], is_aside: Callable[[str], object]
) -> Iterator[_Line]:
    used = _Cover(span for game in games for span in game.used)
    # Most readers account for whole lines, and then their events need not be looked at.
    told = cache(partial(_cover_of_events, games))
    for number, line in lines:
        if number in used.whole_lines or not line.strip() or is_aside(line):
            continue
        left = told().blanked(number, used.blanked(number, line))
        if left.replace(_USED, "").strip():
            yield _Line(number, line, left)


def _whole_line(line: _Line) -> _Passage:
    left = line.left.replace(_USED, " ")
    return _Passage(line.text.strip(), left, line_span(line.number, left))


def _running(lines: Iterable[_Line]) -> Iterator[_Passage]:
    """Each run of text that is left, joined over the ends of lines."""
    runs: list[list[tuple[str, Span]]] = []
    goes_on_at = 0
    for number, _, left in lines:
        for run in _RUN.finditer(left):
            if number != goes_on_at or left[: run.start()].strip():
                runs.append([])
            runs[-1].append((run[0], Span(number, run.start() + 1, number, run.end() + 1)))
        goes_on_at = 0 if left.rstrip().endswith(_USED) else number + 1
    for parts in runs:
        text = " ".join(words for words, _ in parts)
        span = joined(parts[0][1], parts[-1][1])
        yield _Passage(text, " " * min(span.column - 1, _LONGEST_BLANK) + text, span)


class _Cover:
    """The text that some spans cover."""

    def __init__(self, spans: Iterable[Span]) -> None:
        self.whole_lines: set[int] = set()
        self._parts: dict[int, list[slice]] = defaultdict(list)
        for line, column, end_line, end_column in spans:
            if line == end_line:
                self._parts[line].append(slice(column - 1, end_column - 1))
            else:
                self._parts[line].append(slice(column - 1, None))
                self.whole_lines.update(range(line + (column > 1), end_line))
                self._parts[end_line].append(slice(end_column - 1))

    def blanked(self, number: int, line: str) -> str:
        """The line with `_USED` in the place of what is covered."""
        if number in self.whole_lines:
            return ""
        characters = list(line)
        for part in self._parts.get(number, ()):
            characters[part] = _USED * len(line[part])
        return "".join(characters)


def _cover_of_events(games: Iterable[Game]) -> _Cover:
    """A line on which the reader has reported something as unread is not reported again."""
    return _Cover(
        Span(span.line, 1, span.end_line + 1, 1) if isinstance(event, Unread) else span
        for game in games
        for event in all_events(game)
        if (span := event.span)
    )


def _first_line(game: Game) -> int:
    return game.span.line if game.span else 0


def _topic(text: str, game: Game) -> UnreadTopic | None:
    if not all(_is_in_force(rule, game) for rule in rules_named(text)):
        return "game"
    return topic_of(text, game.players)


def _is_in_force(rule: str, game: Game) -> bool:
    try:
        return build_ruleset(merge_rules(game.rules, parse_rules(rule))) == build_ruleset(game.rules)
    except RulesError:
        return False


def _unread(passage: _Passage, about: UnreadTopic) -> Unread:
    reason = f"this was not understood, and may hold {_MAY_HOLD[about]}"
    hint = RULES_HINT if about == "game" else _HINT
    return Unread(passage.text, reason, about, False, hint, passage.span)


def _with_unread(game: Game, missed: list[Unread]) -> Game:
    """Each goes where it stands, since it casts doubt on what follows it."""
    parts = [list(game.events), *(list(deal.events) for deal in game.deals)]
    starts = [deal.span.line if deal.span else 0 for deal in game.deals]
    added: dict[tuple[int, int], list[Unread]] = defaultdict(list)
    ends = [_lines_reached(events) for events in parts]
    for unread in missed:
        line = unread.span.line if unread.span else 0
        part = bisect_right(starts, line)
        place = bisect_right(ends[part], line)
        if not part or (ends[part] and line > ends[part][-1]):
            # Outside the deals, cards may be a whole deal, and a dealer or a bid may open the next.
            if unread.about == "play":
                unread = replace(unread, about="deal")
            elif unread.about in ("dealer", "bids") and part < len(starts):
                part, place = part + 1, 0
        added[part, place].append(unread)
    for (part, place), events in sorted(added.items(), reverse=True):
        parts[part][place:place] = events
    deals = (replace(deal, events=tuple(events)) for deal, events in zip(game.deals, parts[1:], strict=True))
    return replace(game, events=tuple(parts[0]), deals=tuple(deals))


def _lines_reached(events: Iterable[Event]) -> list[int]:
    """For each event, the furthest line that it or an earlier one stands on."""
    return list(accumulate((event.span.line if event.span else 0 for event in events), max))
