"""`--jobs 2` beside `--jobs 1`. Target: the same output at 1.6 times the speed, given two idle cores."""

import filecmp
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from benchmarks.commands import EUCHRE_LOGS, measure, verdict, write_season

GAMES = 2000
ROUNDS = 2
JOBS = ("validate", "convert --to jsonl")


def ceiling(season: Path) -> float:
    """What two separate processes gain here. It is well under 2 where cores are shared or busy."""
    command = [*EUCHRE_LOGS, "validate", season]
    alone = min(measure(command).wall for _ in range(ROUNDS))
    with ThreadPoolExecutor() as threads:
        together = min(max(cost.wall for cost in threads.map(measure, [command] * 2)) for _ in range(ROUNDS))
    return 2 * alone / together


def main() -> None:
    print(f"{GAMES:,} games: best wall time of {ROUNDS} runs with one process and with two")
    with tempfile.TemporaryDirectory() as folder:
        gain = ceiling(write_season(Path(folder, "short.euchre"), GAMES // 4))
        print(f"This machine runs two separate checks at {gain:.2f}x the speed of one")
        outputs = {count: Path(folder, f"output-{count}") for count in ("1", "2")}
        for shape, name in (("one file", "season.euchre"), ("many files", "season")):
            season = write_season(Path(folder, name), GAMES)
            for job in JOBS:
                command = [*EUCHRE_LOGS, *job.split(), season, "--jobs"]
                rounds = [
                    [measure([*command, count], output).wall for count, output in outputs.items()]
                    for _ in range(ROUNDS)
                ]
                if not filecmp.cmp(outputs["1"], outputs["2"], shallow=False):
                    raise SystemExit(f"{job} wrote something else with two processes")
                one, two = map(min, zip(*rounds, strict=True))
                speed = one / two
                print(
                    f"{shape:12}{job:20}{one:5.1f} s and {two:5.1f} s, {speed:.2f}x {verdict(speed >= 1.6)}"
                )


if __name__ == "__main__":
    main()
