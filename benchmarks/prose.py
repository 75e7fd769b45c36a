"""Time the reading of prose. Targets: 1,000 words in under a second, and time in step with length."""

import re
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import euchre_logs
from benchmarks.commands import EUCHRE_LOGS, measure, verdict

SAMPLES = Path(__file__).parent.parent / "samples" / "prose"
TEXTS = {"English": "club-night.txt", "Swedish": "lektion.md", "Finnish": "peli-ilta.txt"}
SHAPES: dict[str, Callable[[str], str]] = {
    "deal after deal": lambda text: text + "\n",
    "one endless sentence": lambda text: " ".join(re.sub(r"[.:#]", ",", text).split()) + " ",
    "no punctuation at all": lambda text: " ".join(re.findall(r"\w+", text)) + " ",
    "one list of cards": lambda _: "A♠, 9♣, K♥, J♦, ",
}
SHORT, LONG = 2_000, 20_000
MOST_GROWTH = 1.3  # of the time for each word


def repeated(text: str, words: int) -> str:
    return text * -(-words // len(text.split()))


def seconds_a_word(text: str) -> float:
    def once() -> float:
        start = time.process_time()
        problem = euchre_logs.validate(text=text, format="prose").problem
        if problem and "tells no deal" not in problem:
            raise SystemExit(problem)
        return time.process_time() - start

    return min(once() for _ in range(3)) / len(text.split())


def main() -> None:
    for language, name in TEXTS.items():
        text = (SAMPLES / name).read_text(encoding="utf-8")
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, name)
            path.write_text(repeated(text + "\n", 1_000), encoding="utf-8")
            seconds = min(measure([*EUCHRE_LOGS, "validate", path]).cpu for _ in range(3))
        print(f"{language}: the command checks 1,000 words in {seconds:.2f} s {verdict(seconds < 1)}")
        for shape, reshape in SHAPES.items():
            short, long = (seconds_a_word(repeated(reshape(text), words)) for words in (SHORT, LONG))
            growth = long / short
            print(
                f"  {shape:22}{1 / long:7,.0f} words a second; ten times the text takes",
                f"{growth * LONG / SHORT:.1f} times as long {verdict(growth <= MOST_GROWTH)}",
            )


if __name__ == "__main__":
    main()
