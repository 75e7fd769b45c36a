"""Every format that is read or written, one line each. A module is imported when it is first used."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from importlib import import_module
from types import ModuleType
from typing import Final, Literal, TypeAlias

from euchre_logs.formats.limits import check_names
from euchre_logs.formats.notation.detection import is_notation
from euchre_logs.formats.pieces import Piece
from euchre_logs.formats.source import Source
from euchre_logs.formats.text_lines import PLAIN
from euchre_logs.formats.writing import Writer
from euchre_logs.model.errors import UnreadableError
from euchre_logs.model.records import Game, StatedRules
from euchre_logs.rules.stated import merge_rules

# Where `annotate` puts a note: on a line that starts with the prefix, after the line or the paragraph
# of the finding; or in the annotation fields of EGN, or of our own JSON.
NoteStyle: TypeAlias = Literal["line", "paragraph", "egn", "json"]


@dataclass(frozen=True)
class ReadOptions:
    """`rules` win over the record's, option by option. `lang` is the language of prose."""

    rules: StatedRules = field(default_factory=dict)
    lang: str | None = None


@dataclass(frozen=True)
class Format:
    """`module`, under `formats`, offers `read(source, options)`, and may offer `split(source, size)`
    and, for `show --reading`, `passed_over(source, options)`.

    `signature` tells the format: a test, or a pattern. That of a JSON format is sought in the whole file,
    since keys come in any order, and the first to be found wins; any other is sought in the head.
    """

    module: str
    note_style: NoteStyle
    note_prefix: str
    signature: str | Callable[[Source], bool]

    @property
    def is_json(self) -> bool:
        return not self.note_prefix


# The command line, the start of a deal, or a trick: any one may be missing or buried in debug prints.
_EECS280: Final = (
    r"(?mi)^ ?([$%>] )?\S+ \S+ (no)?shuffle \d+ "
    r"|^ ?Hand \d+\n(.*\n){0,9}?\S+ deals\n(.*\n){0,30}?\w+ of \w+ turned up$"
    r"|^\w+ of \w+ led by \S+\n(.*\n){0,9}?\w+ of \w+ played by \S+\n(.*\n){0,30}?\S+ takes the trick$"
)
# A serialised state, or a printed one, which the reader refuses by name.
_OPENSPIEL: Final = r"(?mi)^ ?\[Game\]\n(#.*\n)*\w+(\(|$)|^Upcard: \w\w\nBidding:\nNorth East South West$"
FORMATS: Final[dict[str, Format]] = {
    "json": Format("native.reader", "json", "", r'"format"\s*:\s*"euchre-logs"'),
    "emn": Format("egn.match", "egn", "", r'"fileType"\s*:\s*"Euchre Match Notation"|"gameData"\s*:'),
    "egn": Format(
        "egn.reader", "egn", "", r'"fileType"\s*:\s*"Euchre Game Notation"|"initial_?[Ss]tate"\s*:'
    ),
    "trickster": Format("trickster.reader", "line", "%", r'(?mi)^\s*(% ?P[BT]N\b|\[(GameCode|Deal) ")'),
    "openspiel": Format("openspiel", "line", "#", _OPENSPIEL),
    "eecs280": Format("eecs280.reader", "line", ">>", _EECS280),
    "notation": Format("notation.reader", "line", "#", is_notation),
    "lines": Format("lines.reader", "line", "#", "(?!)"),
    "prose": Format("prose.reader", "paragraph", ">>", ""),
}
# As "module:function" under `formats`.
WRITERS: Final[dict[str, str]] = {
    "json": "native.writer:write_json",
    "jsonl": "native.writer:write_jsonl",
    "notation": "notation.writer:write",
    "egn": "egn.writer:write",
    "csv": "csv_writer:write",
}
_OWN_CSV: Final = "source,game,title,date,deal,"
_JSON_START: Final = re.compile(r'\s*(\[\s*)?\{\s*("(?:[^"\\\n]|\\.)*"\s*:|\}\s*\]?\s*$)')


def detect_format(source: Source) -> str:
    """The name of the format, told from the content. Prose is the last resort."""
    if _JSON_START.match(source.head()):
        return _json_format(source)
    # Runs of blank lines would make the patterns quadratic.
    head = re.sub(r"\s*\n\s*", "\n", re.sub(r"[^\S\n]+", " ", source.head().translate(PLAIN)))
    if head.startswith(_OWN_CSV):
        raise UnreadableError(
            "this is the CSV that convert writes, which is not read back; check the original"
        )
    name = next(
        name
        for name, each in FORMATS.items()
        if not each.is_json
        and (re.search(each.signature, head) if isinstance(each.signature, str) else each.signature(source))
    )
    # JSON under a comment or with curly quotes is no prose: its own reader says what is wrong with it.
    return (name == "prose" and _json_signature(head.replace("'", '"'))) or name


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
    raise UnreadableError("this is JSON, but neither euchre-logs JSON nor Euchre Game or Match Notation")


def read_games(source: Source, format_name: str, options: ReadOptions) -> Iterator[Game]:
    """The games, one at a time. Raises UnreadableError if there is none."""
    game = None
    for game in load_reader(format_name).read(source, options):
        check_names(game.span.line if game.span else 1, game.players)
        rules = merge_rules(game.rules, options.rules)
        # No rules and "standard" are one and the same, whichever a format is able to say.
        yield replace(game, rules={} if rules == {"preset": "standard"} else rules)
    if game is None:
        raise UnreadableError("no game of Euchre was found in it")


def split_source(source: Source, format_name: str, size: int) -> Iterator[Piece] | None:
    """Runs of whole games of about `size` characters, each for `read_games`; None if it cannot be cut."""
    split = getattr(load_reader(format_name), "split", None)
    return split(source, size) if split else None


def load_reader(name: str) -> ModuleType:
    return _module(FORMATS[name].module)


def load_writer(name: str) -> Writer:
    module, _, function = WRITERS[name].partition(":")
    writer: Writer = getattr(_module(module), function)
    return writer


def _module(name: str) -> ModuleType:
    return import_module(f"{__package__}.{name}")
