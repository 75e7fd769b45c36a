"""The whole `review` command on whole games, once the solver is compiled. Target: under 3 seconds a game.

Give files or folders with a game in each file; without any, games of random legal play are generated.
"""

import statistics
import sys
import tempfile
from pathlib import Path

from benchmarks.commands import EUCHRE_LOGS, game_text, measure, verdict
from benchmarks.review_records import files_with_games

GAMES, ROUNDS = 8, 3
TARGET = 3.0


def _generated(folder: str, seed: int) -> str:
    path = Path(folder, f"{seed}.euchre")
    path.write_text(game_text(seed), encoding="utf-8")
    return str(path)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        empty = Path(folder, "empty.euchre")
        empty.write_text("Dealer: North\nMisdeal\n", encoding="utf-8")
        games = files_with_games(sys.argv[1:]) or [_generated(folder, seed) for seed in range(GAMES)]
        # The least of a few runs leaves out the compiling, and most of the machine's noise.
        start_up, *seconds = (
            min(measure([*EUCHRE_LOGS, "review", path]).cpu for _ in range(ROUNDS))
            for path in (empty, *games)
        )
    print(f"CPU time of the command, least of {ROUNDS} runs, over {len(games)} games")
    print(f"Start-up alone {start_up:5.2f} s")
    print(f"Median game    {statistics.median(seconds):5.2f} s")
    print(f"Slowest game   {max(seconds):5.2f} s {verdict(max(seconds) < TARGET)}")


if __name__ == "__main__":
    main()
