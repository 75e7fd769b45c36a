"""Read an ordinary line without cutting it into words, which is most of the cost of reading.

The line is split at its spaces into chunks such as "J♦," whose tokens are remembered. Their signatures
select a plan whose spans are already expressed in chunks. A line that holds anything more (a note, a
comment, a mistake) has no shortcut, and is read by the lexer.
"""

from functools import lru_cache
from itertools import accumulate
from operator import itemgetter
from typing import Any, Final, NamedTuple

from euchre_logs.formats.notation.clauses import CLAUSES, ClauseError
from euchre_logs.formats.notation.keys import Line
from euchre_logs.formats.notation.lexer import FREE_TEXT_KEYS, words_to_tokens
from euchre_logs.formats.notation.plans import Misfit, last_values, plan_for
from euchre_logs.formats.notation.words import Lexicon, fold, name_key, plain_meaning
from euchre_logs.model.span import Span

_KEPT: Final = 2000
_LONGEST_CHUNK: Final = 60
_LONGEST_LINE: Final = 400
# Their meaning depends on what stands beside them.
_NOT_ALONE: Final = frozenset(("WORD", "NOTE", "COMMENT", "QUOTED", "BOWER"))
_new_tuple: Final = tuple.__new__


class Chunk(NamedTuple):
    """`signature` gives each token's kind and its distance from the chunk's end: "CARD:1 _COMMA:0"."""

    signature: str
    values: tuple[Any, ...]


_UNUSUAL: Final = Chunk("WORD:0", ())
# Chunks of the grammar's own words, which mean the same at every table where none of those is a name.
_COMMON: Final[dict[str, Chunk]] = {}


def _chunk(text: str, lexicon: Lexicon) -> Chunk:
    tokens = words_to_tokens(text, 0, lexicon)
    # A suit by itself may belong to a rank before the space.
    if any(token.kind in _NOT_ALONE for token in tokens) or (
        fold(text[:1]) in ("♠", "♥", "♦", "♣") and tokens[0].kind != "CARD"
    ):
        return _UNUSUAL
    if [token.start for token in tokens] != [1, *(token.end for token in tokens)][:-1]:
        return _UNUSUAL
    signature = " ".join(f"{token.kind}:{len(text) + 1 - token.end}" for token in tokens)
    return Chunk(signature, tuple(token.value for token in tokens))


class Shortcuts(dict[str, Chunk]):
    """The chunks met at one table."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._last_values = last_values(lexicon.players)
        self._has_plain_names = all(
            key and plain_meaning(key[0])[0] == "WORD" for key in lexicon.keys_of_names
        )
        self._unfinished = {key[:length] for key in lexicon.keys_of_names for length in range(1, len(key))}
        self._spaced = [(name, name.replace(" ", "\xa0")) for name in lexicon.players if " " in name]
        if self._has_plain_names:
            self.update(_COMMON)

    def __missing__(self, text: str) -> Chunk:
        if len(text) > _LONGEST_CHUNK:
            return _UNUSUAL
        words = name_key(text) if self._unfinished else ()
        may_go_on = any(words[start:] in self._unfinished for start in range(len(words)))
        chunk = _UNUSUAL if may_go_on else _chunk(text, self._lexicon)
        if len(self) < 2 * _KEPT:
            self[text] = chunk
        is_common = self._has_plain_names and chunk is not _UNUSUAL and "NAME" not in chunk.signature
        if is_common and len(_COMMON) < _KEPT:
            _COMMON[text] = chunk
        return chunk

    def read(self, line: Line) -> list[Any] | None:
        """The line's events; None if it has no shortcut."""
        number, text, key, body, column = line
        if not body or len(text) > _LONGEST_LINE:
            return None
        rest = text[body:]
        for name, unbroken in self._spaced:
            rest = rest.replace(name, unbroken)
        texts = rest.split(" ")
        chunks = itemgetter(*texts, "")(self)
        signatures, token_values = zip(*chunks)  # noqa: B905 (a keyword would make it half as fast)
        steps = _steps(key, signatures)
        if steps is None:
            return None
        values = sum(token_values, (None,)) + self._last_values
        columns = [column, *accumulate(map(len, texts), initial=body + 1)]
        events = []
        try:
            for build, parts, start, right, end, left in steps:
                span = _new_tuple(Span, (number, columns[start] + right, number, columns[end] + left))
                events.append(build(*parts(values), span))
        except ClauseError:
            return None
        return events


@lru_cache(maxsize=_KEPT)
def _steps(key: str, signatures: tuple[str, ...]) -> tuple[tuple[Any, ...], ...] | None:
    """The plan's steps, with each edge as an index into the columns of the chunks, and a correction."""
    if key in FREE_TEXT_KEYS or _UNUSUAL.signature in signatures:
        return None
    shape, edges = [key], [(0, 0), (1, 0)]
    for index, signature in enumerate(signatures):
        # The columns leave out the spaces, of which `index` stand before this chunk.
        start = (index + 1, index)
        for token in signature.split():
            kind, _, from_end = token.partition(":")
            shape.append(kind)
            edges += (start, start := (index + 2, index - int(from_end)))
    plan = plan_for(tuple(shape))
    if isinstance(plan, Misfit) or any(step.build is CLAUSES["goes_alone"] for step in plan):
        return None
    return tuple((step.build, step.parts, *edges[step.start], *edges[step.end]) for step in plan)
