"""Marks, tips and named ideas on model-labelled textbook positions. Target: no good choice is marked.

`-v` prints each verdict.
"""

import sys
import tomllib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from benchmarks.commands import verdict
from euchre_logs.analysis.decisions import Decision
from tests.support.reviews import ideas_in, reviewed

POSITIONS = Path(__file__).with_name("textbook.toml")


class Judged(NamedTuple):
    name: str
    label: str
    idea: str | None
    decision: Decision


def judged_positions() -> Iterator[Judged]:
    for name, position in tomllib.loads(POSITIONS.read_text(encoding="utf-8")).items():
        record = position["record"].replace("Up:", "Dealer: Cleo\nUp:")
        for label in ("good", "bad"):
            for action in position.get(label, ()):
                review = reviewed(f"Players: Nora, Ada, Bo, Cleo\n{record.format(action)}\n")
                yield Judged(f"{name}: {action}", label, position.get("idea"), review.decisions[-1])


def main() -> None:
    tally: Counter[tuple[str, str]] = Counter()
    for name, label, idea, decision in judged_positions():
        named = ideas_in(decision.advice)
        tally[label, "marked" if decision.mark else "tip" if decision.tip else "neither"] += 1
        if named or (idea and label == "bad"):
            tally["idea", "unnamed" if not named else "right" if named == [idea] else "wrong"] += 1
        if "-v" in sys.argv:
            print(
                f"{label:4} {decision.mark or 'tip' * bool(decision.tip):3} {name}. {decision.advice or ''}"
            )
    print("              Marked  Tip  Neither")
    for label in ("bad", "good"):
        counts = f"{tally[label, 'marked']:6} {tally[label, 'tip']:4} {tally[label, 'neither']:8}"
        print(f"{label.capitalize() + ' choices':13} {counts}")
    print("Ideas: " + ", ".join(f"{tally['idea', kind]} {kind}" for kind in ("right", "wrong", "unnamed")))
    print(f"No good choice marked: {verdict(not tally['good', 'marked'])}")


if __name__ == "__main__":
    main()
