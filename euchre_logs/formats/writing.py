"""What a writer is, and what writers share."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Final, TextIO, TypeAlias

from euchre_logs.model.results import GameResult

Warn: TypeAlias = Callable[[str], None]
# Each game comes with the name of its source.
Writer: TypeAlias = Callable[[Iterable[tuple[str, GameResult]], TextIO, Warn], None]
# What a terminal would act on, or an editor take for a line end, and JSON does not escape by itself.
_UNSAFE: Final = re.compile("[\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


@dataclass(frozen=True)
class GameByGame:
    """A writer that renders each game by itself, so that several processes can share the work."""

    render: Callable[[str, GameResult, Warn], str]
    head: str = ""
    separator: str = ""
    tail: str = ""

    def __call__(self, games: Iterable[tuple[str, GameResult]], out: TextIO, warn: Warn) -> None:
        out.write(self.head)
        for index, (name, result) in enumerate(games):
            out.write((self.separator if index else "") + self.render(name, result, warn))
        out.write(self.tail)


def safe_json(text: str) -> str:
    if text.isascii() and "\x7f" not in text:
        return text
    # Half a character can only come from a file's name, and is no JSON that others could read.
    return _UNSAFE.sub(lambda found: "\ufffd" if found[0] >= "\ud800" else f"\\u{ord(found[0]):04x}", text)
