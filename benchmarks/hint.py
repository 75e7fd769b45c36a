"""The whole `hint` command, once the solver is compiled. Target: under 3 seconds."""

import shlex
from pathlib import Path

from benchmarks.commands import EUCHRE_LOGS, measure, verdict

ROUNDS = 3
TARGET = 3.0
QUESTIONS = {
    "Round one": '--hand "JH JD AH KS 9C" --up 10H --seat 1',
    "Round two, after seven passes": '--hand "9H 10D QS KS 9C" --up JH --seat dealer --round 2',
    "Round two, 33 cards and no-trump": (
        '--hand "JD KD 9D AS 10C" --up QH --seat 1 --round 2 --rules "british, lowest=7, notrump"'
    ),
    "A discard": '--hand "JH QH AS KS 9C 10H" --up 10H --seat dealer',
    "A card, from a record": shlex.quote(str(Path(__file__).parents[1] / "samples" / "what-now.euchre")),
}


def main() -> None:
    print(f"CPU time of the command, least of {ROUNDS} runs")
    for name, arguments in QUESTIONS.items():
        # The least of a few runs leaves out the compiling, and most of the machine's noise.
        seconds = min(measure([*EUCHRE_LOGS, "hint", *shlex.split(arguments)]).cpu for _ in range(ROUNDS))
        print(f"{name:34}{seconds:5.2f} s {verdict(seconds < TARGET)}")


if __name__ == "__main__":
    main()
