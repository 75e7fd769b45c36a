"""A sheet with a row a play. Targets: 100,000 rows in 15 s, and 11 times the time for ten times the rows."""

import csv
import tempfile
from itertools import count, islice
from pathlib import Path

import euchre_logs
from benchmarks.commands import EUCHRE_LOGS, measure, verdict, write_season

ROWS = 100_000
GAMES = 20


def write_plays(path: Path, header: list[str], plays: list[list[str]], rows: int) -> Path:
    """The same games over and over, each time as from another source."""
    copies = ([f"night {copy}", *play[1:]] for copy in count() for play in plays)
    with path.open("w", newline="", encoding="utf-8") as out:
        csv.writer(out).writerows([header, *islice(copies, rows)])
    return path


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        season = write_season(Path(folder, "season.euchre"), GAMES)
        header, *plays = csv.reader(euchre_logs.convert(season, to="csv").splitlines())
        sheets = [
            write_plays(Path(folder, f"{rows}.csv"), header, plays, rows) for rows in (ROWS // 10, ROWS)
        ]
        small, large = (measure([*EUCHRE_LOGS, "validate", "--format", "json", path]) for path in sheets)
    ratio = large.cpu / small.cpu
    print(f"{ROWS:,} rows of plays: {large.cpu:.1f} s of CPU time {verdict(large.cpu < 15)}")
    print(f"{ratio:.1f} times the time of {ROWS // 10:,} rows {verdict(ratio <= 11)}")
    print(f"{large.peak_memory / small.peak_memory:.1f} times their peak memory")


if __name__ == "__main__":
    main()
