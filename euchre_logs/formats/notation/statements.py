"""Read one line into what it states."""

import re
from dataclasses import replace
from itertools import accumulate
from typing import Any, Final

from euchre_logs.formats.limits import MAX_WORDS
from euchre_logs.formats.notation.clauses import Branch, ClauseError, GoesAlone
from euchre_logs.formats.notation.complaints import LineError, misfit_error, unknown_key_error
from euchre_logs.formats.notation.escapes import unescape
from euchre_logs.formats.notation.keys import NOTE, TAG_KEYS, Line, keyed_line
from euchre_logs.formats.notation.lexer import Token, tokenize
from euchre_logs.formats.notation.plans import Misfit, Step, known_plans, plan_for
from euchre_logs.formats.notation.words import Lexicon, split_words
from euchre_logs.model import events as e
from euchre_logs.model.span import Span
from euchre_logs.rules.ranking import left_bower, right_bower

_MARK: Final = re.compile(r"\[(\?\?|\?!|!\?|!!|\?|!)\]\s*")
# Their words are not what the lexicon takes them for.
_FREE_TEXT: Final = frozenset((*TAG_KEYS, "tag", "rules", "players", "unread", "whatif", "penalty"))
_IN_WHAT_IF: Final = ("bids", "discard", "exchange", "trick", "plays", NOTE)
_new_tuple: Final = tuple.__new__


class StatementReader:
    """R and L are the bowers of `trump`; `met_bower` tells that a line held one."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.trump: str | None = None
        self.met_bower = False
        self._last_values = (lexicon.players, None)

    def read(self, line: Line) -> list[Any]:
        """Events, or what a header line holds. Raises LineError."""
        _, text, key, body, column = line
        if not body and key != NOTE:
            raise unknown_key_error(line)
        if key in _FREE_TEXT:
            return self._read_tokens(line)
        # Most lines hold nothing that the lexer must join or set aside, and have a shape seen before.
        parts = split_words(text[body:])
        meanings = map(self.lexicon.__getitem__, parts[1::2])
        shape, values = zip((key, None), *meanings, strict=True)
        plan = known_plans.get(shape)
        if plan is None or "ALONE" in shape:
            return self._read_tokens(line)
        return self._build(plan, values, [column, *accumulate(map(len, parts), initial=body + 1)], line)

    def _build(
        self, plan: tuple[Step, ...], values: tuple[Any, ...], edges: list[int], line: Line
    ) -> list[Any]:
        number, values = line.number, values + self._last_values
        try:
            return [
                build(*parts(values), _new_tuple(Span, (number, edges[start], number, edges[end])))
                for build, parts, start, end in plan
            ]
        except ClauseError as error:
            raise LineError(str(error), edges[0], edges[-1]) from None

    def _read_tokens(self, line: Line) -> list[Any]:
        tokens, notes = tokenize(line.key, line.text, line.body, self.lexicon)
        if len(tokens) > MAX_WORDS:
            raise LineError(f"a statement may have {MAX_WORDS:,} words", *tokens[MAX_WORDS][2:])
        if line.key == NOTE:
            if tokens:
                raise misfit_error(line, tokens, Misfit(1, frozenset({"$END"})), self.lexicon)
            return [_note(token, line.number) for token in notes]
        tokens = [self._bower(token) if token.kind == "BOWER" else token for token in tokens]
        plan = plan_for((line.key, *(token.kind for token in tokens)))
        if isinstance(plan, Misfit):
            raise misfit_error(line, tokens, plan, self.lexicon)
        edges = [line.key_column, line.body + 1, *(edge for token in tokens for edge in token[2:])]
        items: list[Any] = []
        for item in self._build(plan, (None, *(token.value for token in tokens)), edges, line):
            if isinstance(item, GoesAlone):
                items.append(_made_alone(items.pop() if items else None, item))
            elif item is not None:
                items.append(self._what_if(item, line) if isinstance(item, Branch) else item)
        if notes:
            items += [_note(token, line.number) for token in notes]
            items.sort(key=lambda item: item.span.column)
        return items

    def _bower(self, token: Token) -> Token:
        self.met_bower = True
        card = right_bower(self.trump) if token.value == "r" else left_bower(self.trump)
        return Token("CARD", card or "J?", token.start, token.end)

    def _what_if(self, branch: Branch, line: Line) -> e.WhatIf:
        # Other bids may make another suit trump, so the deal's bowers end where they begin.
        reader, events = StatementReader(self.lexicon), []
        reader.trump = self.trump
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


def _note(token: Token, number: int) -> e.Note:
    text = token.value.strip()
    found = _MARK.match(text)
    mark: Any = found and found[1]
    return e.Note(
        unescape(text[found.end() if found else 0 :]), mark, Span(number, token.start, number, token.end)
    )


def _made_alone(call: e.Bid | None, alone: GoesAlone) -> e.Bid:
    """ "Ada orders, alone" is one bid."""
    if not call or not call.span or call.action == "pass" or alone.player not in (None, call.player):
        raise LineError(
            '"alone" must follow the same player\'s call', alone.span.column, alone.span.end_column
        )
    return replace(call, alone=True, span=call.span._replace(end_column=alone.span.end_column))
