"""The whole `review` command on whole games, once the solver is compiled. Target: under 3 seconds a game."""

import statistics
import tempfile
from pathlib import Path

from benchmarks.commands import EUCHRE_LOGS, game_text, measure, verdict

GAMES, ROUNDS = 8, 3
TARGET = 3.0


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        empty = Path(folder, "empty.euchre")
        empty.write_text("Dealer: North\nMisdeal\n", encoding="utf-8")
        games = [Path(folder, f"{seed}.euchre") for seed in range(GAMES)]
        for seed, path in enumerate(games):
            path.write_text(game_text(seed), encoding="utf-8")
        # The least of a few runs leaves out the compiling, and most of the machine's noise.
        start_up, *seconds = (
            min(measure([*EUCHRE_LOGS, "review", path]).cpu for _ in range(ROUNDS))
            for path in (empty, *games)
        )
    print(f"CPU time of the command, least of {ROUNDS} runs, over {GAMES} games")
    print(f"Start-up alone {start_up:5.2f} s")
    print(f"Median game    {statistics.median(seconds):5.2f} s")
    print(f"Slowest game   {max(seconds):5.2f} s {verdict(max(seconds) < TARGET)}")


if __name__ == "__main__":
    main()
