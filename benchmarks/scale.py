"""Ten times the input, in one file and in many. Targets: 11 times the time, 1.25 times the peak memory."""

import tempfile
from pathlib import Path

from benchmarks.commands import EUCHRE_LOGS, measure, verdict, write_season

GAMES = 200
JOBS = (
    "validate --format full",
    "validate --format json",
    "convert --to jsonl",
    "convert --to json",
    "convert --to csv",
)


def main() -> None:
    print(f"From {GAMES:,} games to {GAMES * 10:,}: CPU time and peak memory")
    with tempfile.TemporaryDirectory() as folder:
        for shape, suffix in (("one file", ".euchre"), ("many files", "")):
            inputs = [write_season(Path(folder, f"{games}{suffix}"), games) for games in (GAMES, GAMES * 10)]
            for job in JOBS:
                small, large = (measure([*EUCHRE_LOGS, *job.split(), path]) for path in inputs)
                time, memory = large.cpu / small.cpu, large.peak_memory / small.peak_memory
                print(
                    f"{shape:12}{job:27}{small.cpu:5.1f} s to {large.cpu:5.1f} s, {time:4.1f}x "
                    f"{verdict(time <= 11)}; memory {memory:.2f}x {verdict(memory <= 1.25)}"
                )


if __name__ == "__main__":
    main()
