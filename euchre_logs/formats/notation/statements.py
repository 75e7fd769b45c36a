"""Read one line into what it states."""

import re
from copy import copy
from dataclasses import replace
from functools import lru_cache
from typing import Any, Final

from euchre_logs.files.limits import MAX_WORDS
from euchre_logs.formats.notation.clauses import Branch, ClauseError, GoesAlone
from euchre_logs.formats.notation.complaints import LineError, misfit_error, unknown_key_error
from euchre_logs.formats.notation.escapes import unescape
from euchre_logs.formats.notation.keys import NOTE, KeyedLine, keyed_line
from euchre_logs.formats.notation.lexer import Lexeme, Tokens, tokenize
from euchre_logs.formats.notation.parse_cache import Misfit, last_values, parse
from euchre_logs.formats.notation.words import WordCache
from euchre_logs.model import events as e
from euchre_logs.model.span import Span
from euchre_logs.rules.ranking import left_bower, right_bower

_MARK: Final = re.compile(r"\[(\?\?|\?!|!\?|!!|\?|!)\]\s*")
_IN_WHAT_IF: Final = ("bids", "discard", "exchange", "trick", "plays", NOTE)
# Games at the same table share what was learnt of its words.
_lexicon_of: Final = lru_cache(maxsize=16)(WordCache)


class StatementReader:
    """R and L are the bowers of `trump`; `met_bower` tells that a line held one."""

    def __init__(self, players: tuple[str, ...], quoted: tuple[str, ...] = ()) -> None:
        self._lexicon = _lexicon_of(players, quoted)
        self._last_values = last_values(players)
        self.trump: str | None = None
        self.met_bower = False

    def read(self, line: KeyedLine) -> list[Any]:
        """Events, or what a header line holds. Raises LineError."""
        number, text, key, body, _ = line
        if not body and key != NOTE:
            raise unknown_key_error(line, self._lexicon)
        tokens, notes = tokenize(key, text, body, self._lexicon)
        if len(tokens.kinds) > MAX_WORDS:
            raise LineError(f"a statement may have {MAX_WORDS:,} words", *list(tokens)[MAX_WORDS][2:])
        if key == NOTE and tokens.kinds:
            raise misfit_error(line, list(tokens), Misfit(1, frozenset({"$END"})), self._lexicon)
        items = [] if key == NOTE else self._build(line, tokens)
        if notes:
            items += [_note(token, number) for token in notes]
            items.sort(key=lambda item: item.span.column)
        return items

    def _build(self, line: KeyedLine, tokens: Tokens) -> list[Any]:
        number, _, key, body, key_column = line
        if "BOWER" in tokens.kinds:
            tokens = Tokens.of(self._bower(token) if token.kind == "BOWER" else token for token in tokens)
        clauses = parse((key, *tokens.kinds))
        if isinstance(clauses, Misfit):
            raise misfit_error(line, list(tokens), clauses, self._lexicon)
        values = (key, *tokens.values, *self._last_values)
        starts, ends = [key_column, *tokens.starts], [body + 1, *tokens.ends]
        items: list[Any] = []
        for build, parts, first, last in clauses:
            # Twice as fast as calling the class.
            span = tuple.__new__(Span, (number, starts[first], number, ends[last]))
            try:
                item = build(*parts(values), span)
            except ClauseError as error:
                raise LineError(str(error), span.column, span.end_column) from None
            if type(item) is GoesAlone:
                items.append(_made_alone(items.pop() if items else None, item))
            elif type(item) is Branch:
                items.append(self._what_if(item, line))
            elif item is not None:
                items.append(item)
        return items

    def _bower(self, token: Lexeme) -> Lexeme:
        self.met_bower = True
        card = right_bower(self.trump) if token.value == "r" else left_bower(self.trump)
        return Lexeme("CARD", card or "J?", token.start, token.end)

    def _what_if(self, branch: Branch, line: KeyedLine) -> e.WhatIf:
        # Other bids may make another suit trump, so the deal's bowers end where they begin.
        reader, events = copy(self), []
        for part in branch.statements:
            inner = keyed_line(line.number, line.text[: part.end - 1], part.start - 1)
            if inner is None or inner.key not in _IN_WHAT_IF:
                raise LineError(
                    "expected Bids, Discard, Exchange, Trick, Plays or a note", part.start, part.end
                )
            reader.trump = None if inner.key == "bids" else reader.trump
            events += reader.read(inner)
        if any(isinstance(event, e.TrickWinner) for event in events):
            raise LineError(
                "a what-if claims no winner of a trick", branch.span.column, branch.span.end_column
            )
        self.met_bower |= reader.met_bower
        return e.WhatIf(branch.after, tuple(events), branch.span)


def _note(token: Lexeme, number: int) -> e.Note:
    text = token.value.strip()
    found = _MARK.match(text)
    mark: Any = found and found[1]
    return e.Note(
        unescape(text[found.end() if found else 0 :]), mark, Span(number, token.start, number, token.end)
    )


def _made_alone(call: e.Bid | None, alone: GoesAlone) -> e.Bid:
    """Make one bid of "Ada orders, alone"."""
    if not call or not call.span or call.action == "pass" or alone.player not in (None, call.player):
        raise LineError(
            '"alone" must follow the same player\'s call', alone.span.column, alone.span.end_column
        )
    return replace(call, alone=True, span=call.span._replace(end_column=alone.span.end_column))
