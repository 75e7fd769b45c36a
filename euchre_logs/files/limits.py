"""How much input is read. Each limit is far above real use, and keeps time and memory bounded."""

from collections.abc import Iterable
from typing import Final

from euchre_logs.model.errors import UnreadableError

# Characters. A paragraph of prose, or a game of JSON Lines, is one line.
MAX_LINE: Final = 8_000_000
MAX_NOTATION_LINE: Final = 100_000
# Words of one statement of the notation, its notes and free text aside.
MAX_WORDS: Final = 1_000
# Characters of a game's Rules and Players lines, which are read again for each game that keeps them.
MAX_SETUP: Final = 5_000
MAX_NAME: Final = 100
# Characters of a file that has to be read whole, and of one game in a format that streams.
MAX_TEXT: Final = 16_000_000
MAX_DEALS: Final = 10_000
MAX_EVENTS: Final = 500_000
MAX_NESTING: Final = 64
# A gzip file may unpack to FREE_EXPANSION bytes, or to MAX_EXPANSION times its own size.
FREE_EXPANSION: Final = 16_000_000
MAX_EXPANSION: Final = 250
# Bytes that a workbook unpacks to.
MAX_WORKBOOK: Final = 100_000_000


def check_game_size(line: int, *, deals: int = 0, events: int = 0, characters: int = 0) -> None:
    """Refuse the game that starts at `line` once it has outgrown a limit."""
    for count, limit, unit in (
        (deals, MAX_DEALS, "deals"),
        (events, MAX_EVENTS, "events"),
        (characters, MAX_TEXT, "characters"),
    ):
        if count > limit:
            raise UnreadableError(
                f"the game at line {line} is past the limit of {limit:,} {unit}; split it into several games"
            )


def check_names(line: int, names: Iterable[str]) -> None:
    if any(len(name) > MAX_NAME for name in names):
        raise UnreadableError(
            f"a player's name near line {line} is past the limit of {MAX_NAME} characters; shorten it"
        )


def setup_too_long(line: int) -> UnreadableError:
    return UnreadableError(
        f"at line {line}, a game's Rules and Players are past the limit of {MAX_SETUP:,} characters; "
        "shorten them"
    )


def line_too_long(line: int, limit: int) -> UnreadableError:
    return UnreadableError(f"line {line} is past the limit of {limit:,} characters; break it into lines")


def nested_too_deep(line: int) -> UnreadableError:
    return UnreadableError(f"the JSON at line {line} is nested past the limit of {MAX_NESTING} levels")


def workbook_too_large() -> UnreadableError:
    return UnreadableError(
        f"the workbook unpacks past the limit of {MAX_WORKBOOK:,} bytes; save its sheets as CSV"
    )


def workbook_too_full() -> UnreadableError:
    return UnreadableError(
        f"the workbook's cells are past the limit of {MAX_TEXT:,} characters; save its sheets as CSV"
    )


def expands_too_far() -> UnreadableError:
    return UnreadableError(
        f"the gzip file unpacks to more than {MAX_EXPANSION} times its size, which is past the limit; "
        "if it is a log, gunzip it first"
    )
