"""How far a command has come through its files."""

import os
from collections.abc import Sequence
from functools import cached_property

from euchre_logs.api.commands.progress import ProgressBar
from euchre_logs.api.inputs import expand, size_of
from euchre_logs.files.source import Source
from euchre_logs.model.errors import UnreadableError
from euchre_logs.model.wording import count


class Gauge:
    """Moves a bar by bytes: whole files, and of the open one the share of its lines."""

    def __init__(self, paths: Sequence[str], bar: ProgressBar) -> None:
        self._paths = paths
        self._bar = bar
        self._bytes_done = 0
        self._games = 0
        self._lines: int | None = None

    def game_done(self, source: Source | None, line: int) -> None:
        self._games += 1
        self._bar.update(lambda: (self._share(source, line), count(self._games, "game")))

    def file_done(self, path: str) -> None:
        self._bytes_done += size_of(path)
        self._lines = None

    @cached_property
    def _bytes(self) -> int:
        return sum(map(size_of, expand(self._paths)))

    def _share(self, source: Source | None, line: int) -> float | None:
        if self._lines is None:
            try:
                self._lines = sum(chunk.count("\n") for chunk in source.chunks()) if source else 0
            except UnreadableError:
                self._lines = 0
        in_file = line / (self._lines + 1) if self._lines else 0
        if len(self._paths) == 1 and not os.path.isdir(self._paths[0]):
            return in_file or None
        done = self._bytes_done + (in_file * size_of(source.name) if source else 0)
        return min(1, done / self._bytes) if self._bytes else None
