"""Cut a text into sentences and words, keeping offsets."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field

from euchre_logs.model.span import Span
from euchre_logs.prose.text.lexicon import abbreviations
from euchre_logs.prose.text.lines import BULLET, CLOSED, cut_paragraphs, unwrapped, wrap_width
from euchre_logs.prose.text.tables import table_rows
from euchre_logs.prose.text.words import Word, cut_words

_END = re.compile(r"""(?:[!?]|(?<!\.)\.(?!\.))["'”’»)*_]{0,4}(?=\s|--|—|$)""")
_LONGEST_ABBREVIATION = 8
_ORDINAL = re.compile(r"(?<![\w–-])[1-5]\.[ ][a-zà-ÿ]")
_HEADING_WORDS = 14
_QUOTE_GOES_ON = re.compile(r"""[!?]["'”’»]\s+[a-zà-ÿ]""")


@dataclass(slots=True)
class Sentence:
    """`item` is the number of the list item that it opens. `thens` are where it says "then" or "next"."""

    start: int
    end: int
    paragraph: int
    words: list[Word]
    question: bool = False
    heading: bool = False
    opens_line: bool = False
    item: int | None = None
    tabular: bool = False
    thens: list[int] = field(default_factory=list)


class Locator:
    """Turns offsets into lines and columns."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._starts = [0, *(found.end() for found in re.finditer("\n", text))]

    def span(self, start: int, end: int) -> Span:
        first, last = bisect_right(self._starts, start), bisect_right(self._starts, max(start, end - 1))
        return Span(first, start - self._starts[first - 1] + 1, last, end - self._starts[last - 1] + 1)

    def excerpt(self, start: int, end: int) -> str:
        return " ".join(self.text[start : min(end, start + 300)].split())


def cut_sentences(text: str) -> list[Sentence]:
    paragraphs = cut_paragraphs(text)
    width = wrap_width(paragraphs)
    blocks = [list(unwrapped(lines, width)) for lines in paragraphs]
    ends = [bool(CLOSED.search(text[max(start, end - 12) : end])) for runs in blocks for start, end in runs]
    punctuated = sum(ends) * 5 >= len(ends) * 2
    sentences: list[Sentence] = []
    for number, runs in enumerate(blocks):
        if rows := table_rows(text, paragraphs[number]):
            table = [
                Sentence(row[0].start, row[-1].end, number, row, opens_line=True, tabular=True)
                for row in rows
                if row
            ]
            table[0].start = paragraphs[number][0].start  # its heading is read with each row
            sentences += table
            continue
        for start, end in runs:
            may_head = len(runs) == 1 and len(blocks) > 1 and (punctuated or number == 0)
            sentences += _cut_run(text, start, end, number, may_head)
    return sentences


def _cut_run(text: str, start: int, end: int, paragraph: int, may_head: bool) -> Iterator[Sentence]:
    bullet = BULLET.match(text, start, end)
    assert bullet
    first = start = bullet.end()
    stops = [stop for stop in _END.finditer(text, start, end) if _ends_sentence(text, stop.start())]
    unclosed = not CLOSED.search(text[max(start, end - 12) : end]) or text[end - 1] == "?"
    heading = bool(bullet[1]) or (
        may_head
        and unclosed
        and not any(
            stop.end() < end - 1 and "." in stop.group() and stop.start() - start > 12 for stop in stops
        )
        and end - start < 120
        and len(text[start:end].split()) <= _HEADING_WORDS
    )
    for stop, closing in [*((found.end(), found.group()) for found in stops), (end, "")]:
        words = list(cut_words(text, start, stop))
        if words:
            item = _item_number(bullet[2]) if bullet[2] and start == first else None
            question = (
                "?" in closing and not closing.endswith(")") and text[stop - len(closing) - 1] not in "?!"
            )
            yield Sentence(words[0].start, stop, paragraph, words, question, heading, start == first, item)
        start = stop


def _ends_sentence(text: str, stop: int) -> bool:
    word = re.split(r"\W", text[max(0, stop - _LONGEST_ABBREVIATION) : stop])[-1]
    is_short = text[stop] == "." and word in abbreviations()
    return not (is_short or _ORDINAL.match(text, stop - 1) or _QUOTE_GOES_ON.match(text, stop))


def _item_number(label: str) -> int:
    return int(label) if label.isdigit() else ord(label[-1]) - ord("a") + 1
