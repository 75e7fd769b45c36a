"""Drawing a season on the terminal, beside checking it. Target: at most four times the time."""

import tempfile
from pathlib import Path

from benchmarks.commands import EUCHRE_LOGS, measure, verdict, write_season

GAMES = 100
ROUNDS = 3
# Both are measured as a terminal gets them, in colour.
IN_COLOUR = ("/usr/bin/env", "-u", "NO_COLOR", "FORCE_COLOR=1", "TERM=xterm-256color", *EUCHRE_LOGS)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        season = write_season(Path(folder, "season.euchre"), GAMES)
        rounds = [
            [measure([*IN_COLOUR, command, season]).cpu for command in ("validate", "show")]
            for _ in range(ROUNDS)
        ]
    validate, show = map(min, zip(*rounds, strict=True))
    print(f"{GAMES} games, least CPU time of {ROUNDS} runs: validate {validate:.2f} s, show {show:.2f} s")
    print(f"show takes {show / validate:.1f} times as long  {verdict(show <= 4 * validate)}")


if __name__ == "__main__":
    main()
