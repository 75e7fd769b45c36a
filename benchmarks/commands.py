"""What the benchmarks of the command line share: seasons of generated games, and measured processes."""

import io
import os
import subprocess
import sys
import time
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from euchre_logs.formats.registry import load_writer
from euchre_logs.replay.game import check_game
from tests.support.generate import generate_game

EUCHRE_LOGS = (sys.executable, "-m", "euchre_logs")
_DISTINCT_GAMES = 200
# A child's peak memory starts from its parent's, so a process that holds nothing starts the command.
_LAUNCHER = """
import os, sys
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)
print(os.waitstatus_to_exitcode(status), usage.ru_utime + usage.ru_stime, usage.ru_maxrss, file=sys.stderr)
"""


class Cost(NamedTuple):
    wall: float
    cpu: float
    peak_memory: int


@cache
def game_text(seed: int) -> str:
    """A whole legal game in the notation, with no hands listed."""
    out = io.StringIO()
    load_writer("notation")([("game", check_game(generate_game(seed, hands=False)))], out, print)
    return out.getvalue()


def write_season(path: Path, games: int) -> Path:
    """One file, or with no suffix a folder of a file a game."""
    texts = (game_text(number % _DISTINCT_GAMES) for number in range(games))
    if path.suffix:
        path.write_text("\n".join(texts), encoding="utf-8")
        return path
    path.mkdir()
    for number, text in enumerate(texts):
        (path / f"{number:06}.euchre").write_text(text, encoding="utf-8")
    return path


def measure(command: Sequence[str | Path], output: Path | str = os.devnull) -> Cost:
    """Run a command that must succeed, with compiled modules cached as they are after an install."""
    environment = {
        name: value
        for name, value in os.environ.items()
        if name not in ("PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED")
    }
    start = time.perf_counter()
    with open(output, "wb") as out:
        launch = [sys.executable, "-S", "-c", _LAUNCHER, *command]
        done = subprocess.run(launch, stdout=out, stderr=subprocess.PIPE, env=environment, check=True)
    status, cpu, peak_memory = done.stderr.split()[-3:]
    if int(status):
        raise SystemExit(f"{' '.join(map(str, command))} failed: {done.stderr.decode()}")
    return Cost(time.perf_counter() - start, float(cpu), int(peak_memory))


def verdict(holds: bool) -> str:
    return "ok" if holds else "MISSED"
