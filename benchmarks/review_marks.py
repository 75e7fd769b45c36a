"""How many marks a run with twenty times the layouts contradicts. Target: under 0.5%.

A mark is contradicted if the long run, with another seed, gives that decision no mark, or does not find the
better choice better. Give records as arguments; without any, games of random legal play are generated.
"""

import sys

from benchmarks.commands import verdict
from benchmarks.review_records import games_in
from euchre_logs.analysis.decisions import DEFAULT_WORLDS, GRADE_NAMES, Decision
from euchre_logs.analysis.game import review_game
from euchre_logs.replay.game import check_game
from tests.support.generate import generate_game

GAMES, SEEDS, FACTOR = 6, 4, 20
TARGET = 0.005


def _contradicts(long: Decision, short: Decision) -> bool:
    better, chosen = (long.option(action).win_chance for action in (short.better or "", short.chosen))
    return long.mark is None or better <= chosen


def main() -> None:
    results = games_in(sys.argv[1:]) or [check_game(generate_game(seed)) for seed in range(GAMES)]
    grades = [None, *GRADE_NAMES]
    decisions = marks = contradicted = milder = worse = 0
    for result in results:
        long_run = review_game(result, worlds=FACTOR * DEFAULT_WORLDS, seed=SEEDS).decisions
        decisions += len(long_run)
        for seed in range(SEEDS):
            for short, long in zip(review_game(result, seed=seed).decisions, long_run, strict=True):
                if short.mark:
                    marks += 1
                    contradicted += _contradicts(long, short)
                    milder += grades.index(long.mark) < grades.index(short.mark)
                    worse += grades.index(long.mark) > grades.index(short.mark)
    print(f"{len(results)} games, {decisions:,} decisions; {marks:,} marks in {SEEDS} runs with other seeds")
    print(f"Graded milder by the long run {milder:4}")
    print(f"Graded worse                  {worse:4}")
    share = contradicted / max(marks, 1)
    print(f"Contradicted                  {contradicted:4} {share:.2%} {verdict(share < TARGET)}")


if __name__ == "__main__":
    main()
