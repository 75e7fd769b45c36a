"""Checking one game, beside importing the libraries that it needs. Target: at most twice the time.

pydantic and rich put off most of their work until a name is used, so there are two baselines: the bare
packages, and the least that a user of them imports. `FLOOR` is what this program needs before any of its own.
"""

import statistics
import sys
import tempfile
from pathlib import Path

from benchmarks.commands import EUCHRE_LOGS, measure, verdict, write_season

ROUNDS = 15
BASELINES = (
    "import lark, pydantic, rich",
    "import lark, rich.console; from pydantic import BaseModel",
)
FLOOR = "import lark, rich.console, pydantic.dataclasses, typer"


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        game = write_season(Path(folder, "game.euchre"), 1)
        commands = {code: [sys.executable, "-c", code] for code in (*BASELINES, FLOOR)}
        checks = {
            f"validate --format {style}": [*EUCHRE_LOGS, "validate", "--format", style, game]
            for style in ("full", "concise", "json")
        }
        commands |= checks
        # Taking turns spreads the machine's noise evenly; the first round warms the caches.
        rounds = [{name: measure(each).cpu for name, each in commands.items()} for _ in range(ROUNDS + 1)][1:]
    times = {name: statistics.median(each[name] for each in rounds) for name in commands}
    print(f"Median CPU time of {ROUNDS} runs; ratios to each baseline in turn")
    for name, seconds in times.items():
        ratios = [seconds / times[baseline] for baseline in BASELINES if name not in BASELINES]
        cells = (f"{ratio:5.2f}x {verdict(ratio <= 2) if name in checks else '':6}" for ratio in ratios)
        print(f"{name:58}{seconds * 1000:5.0f} ms", *cells)


if __name__ == "__main__":
    main()
