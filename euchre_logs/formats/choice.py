"""Choose the reader: of those that could take a file, the one that accounts for most of its evidence.

Whether the game comes out legal plays no part: nothing is replayed here.
"""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Final

from euchre_logs.files.source import Source, source_from_text
from euchre_logs.formats.evidence import has_game_word, rules_named, topic_of
from euchre_logs.formats.ledger import all_events
from euchre_logs.formats.notation.detection import is_notation, is_typo, opens_game
from euchre_logs.formats.options import ReadOptions
from euchre_logs.formats.registry import FORMATS, load_reader, try_reader
from euchre_logs.formats.shapes import OTHER_JSON, delimiter_of, head_lines, is_printout, is_told
from euchre_logs.formats.sheet.delimited import separator_of
from euchre_logs.formats.sheet.grid import kind_of, row_test
from euchre_logs.formats.text_lines import PLAIN
from euchre_logs.model.errors import RulesError, UnreadableError
from euchre_logs.model.events import Unread

_HEADER: Final = re.compile(r"\w+(?:[,;\t]\w+){3,}")
_JSON_START: Final = re.compile(r'\s*(\[\s*)?\{\s*("(?:[^"\\\n]|\\.)*"\s*:|\}\s*\]?\s*$)')
# How much of a file each reader is tried on, in characters that are no comment and in lines of any kind.
_TRIED_TEXT: Final = 8192
_TRIED_LINES: Final = 10_000
# The share of its words that the lines reader must know; of a text in sentences, nearly all.
_STATEMENTS: Final = 0.7
_SENTENCES: Final = 0.97
_SIGNED: Final = 0.25
# A sheet that is refused has a cause to give, which is worth more than a poor reading as a jotting.
_REFUSED_SHEET: Final = 0.95


def detect_format(source: Source, options: ReadOptions | None = None) -> str:
    """The name of the format, told from the content. Prose takes the running text that no other reads."""
    if source.workbook:
        return "sheet"
    if _JSON_START.match(source.head()):
        return _json_format(source)
    shares: dict[str, float] = {}
    for name in _candidates(source):
        shares[name] = _share_read(source, name, options or ReadOptions())
        # A program's own format is not given up over some debug prints, nor any other if it reads all.
        if shares[name] >= (_SIGNED if FORMATS[name].signature else 1):
            return name
    if not any(shares.values()) and is_told(head_lines(source)):
        return _last_resort(source)  # a reader knew some words of these sentences, and made no game of them
    return max(shares, key=shares.__getitem__) if shares else _last_resort(source)


def _candidates(source: Source) -> Iterator[str]:
    """The stricter come first, and win a tie."""
    head = _tidy_head(source)
    for name, each in FORMATS.items():
        if each.signature and not each.is_json and re.search(each.signature, head):
            yield name
    if is_notation(source):
        yield "notation"
    lines = head_lines(source)
    needed = _SENTENCES if is_told(lines) and not is_printout(lines) else _STATEMENTS
    is_table = _is_table(source)
    if is_table and _is_sheet(source, lines):
        yield "sheet"
    if (
        not (delimiter_of(lines) or _quoted_json(source) or kind_of(source) == "json")
        and load_reader("lines").share_read(source) >= needed
    ):
        yield "lines"
    if not is_table and _is_sheet(source, lines):
        yield "sheet"


def _is_sheet(source: Source, lines: list[str]) -> bool:
    return _mostly_rows(source, lines) and load_reader("sheet").can_read(source)


def _is_table(source: Source) -> bool:
    """Whether the rows are beyond doubt. A jotting has commas too."""
    return kind_of(source) == "markdown" or bool(delimiter_of(head_lines(source)))


def _mostly_rows(source: Source, lines: list[str]) -> bool:
    """A jotting may hold a small table. Where a space follows each comma, rows must be of one length."""
    text = [line for line in lines if not line.startswith("#")]
    rows = list(filter(row_test(source), text))
    if not _is_table(source):
        separator = separator_of(source)
        tight = [row for row in rows if 2 * row.count(f"{separator} ") < row.count(separator)]
        lengths = Counter(row.count(separator) for row in rows if not is_told([row]))
        return 2 * max([len(tight), *lengths.values()]) > len(text)
    return 2 * len(rows) > len(text)


def _last_resort(source: Source) -> str:
    if name := _quoted_json(source):
        return name
    lines = head_lines(source)
    is_a_bare_header = len(lines) == 1 and _HEADER.fullmatch(lines[0].strip())
    if delimiter_of(lines) or is_a_bare_header or kind_of(source) == "json":
        return "sheet"
    return "lines" if is_printout(lines) else "prose"


def _share_read(source: Source, name: str, options: ReadOptions) -> float:
    """Try the reader on the start of the file: the share of its lines in which no evidence is lost."""
    lines = _start(source)
    start = source if source.size <= _TRIED_TEXT else source_from_text("\n".join(lines), source.name)
    try:
        games = try_reader(start, name, options)
    except (UnreadableError, RulesError):
        # A reader that knows the file by its signature says best what is wrong with it.
        if FORMATS[name].signature:
            return 1
        return _REFUSED_SHEET if name == "sheet" and _is_table(source) else 0
    if name == "sheet" and _is_table(source):  # a table that it leaves out is no jotting either
        return 1
    lost = {
        event.span.line
        for game in games
        for event in all_events(game)
        if isinstance(event, Unread) and event.span and event.span.line <= len(lines)
        if _matters(lines, event.span.line, game.players)
        and not (name == "notation" and is_typo(event, lines[event.span.line - 1], game))
    }
    return 1 - len(lost) / max(1, sum(1 for line in lines if line.strip()))


def _matters(lines: list[str], number: int, players: tuple[str, ...]) -> bool:
    """Whether the line bears on the game, or is the title of the next."""
    line = lines[number - 1]
    holds_evidence = topic_of(line, players) or has_game_word(line) or any(rules_named(line))
    return bool(holds_evidence) or opens_game(lines[number:])


def _start(source: Source) -> list[str]:
    lines: list[str] = []
    length = 0
    for number, line in source.lines():
        lines += [""] * (number - len(lines) - 1)  # our own notes
        lines.append(line[:_TRIED_TEXT])
        length += 0 if line.lstrip().startswith("#") else len(line)
        if length > _TRIED_TEXT or len(lines) >= _TRIED_LINES:
            break
    return lines


def _tidy_head(source: Source) -> str:
    """Runs of blank lines would make the signatures quadratic."""
    return re.sub(r"\s*\n\s*", "\n", re.sub(r"[^\S\n]+", " ", source.head().translate(PLAIN)))


def _quoted_json(source: Source) -> str | None:
    """JSON under a comment or with curly quotes: its own reader says what is wrong with it."""
    return _json_signature(_tidy_head(source).replace("'", '"'))


def _json_signature(text: str) -> str | None:
    pattern = "|".join(f"(?P<{name}>{each.signature})" for name, each in FORMATS.items() if each.is_json)
    found = re.search(pattern, text)
    return found.lastgroup if found else None


def _json_format(source: Source) -> str:
    text = ""
    for chunk in source.chunks():
        text = text[-200:] + chunk
        if name := _json_signature(text):
            return name
    if source.head().lstrip().startswith("["):
        return "sheet"
    raise UnreadableError(OTHER_JSON)
