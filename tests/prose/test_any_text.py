"""No text causes a traceback, or a finding that points outside it."""

import random
from contextlib import suppress
from pathlib import Path

import pytest

from euchre_logs.model.errors import UnreadableError
from tests.prose.reading import check

TEXTS = [path.read_text(encoding="utf-8") for path in sorted((Path(__file__).parent / "texts").iterdir())]
ODDITIES = [
    "joker",
    "99-0",
    "0",
    "♠",
    "(",
    "?",
    "|",
    "\n",
    "\n\n",
    "1.",
    "S4",
    "six-handed",
    "cutthroat",
    "alone",
    "²",
    "İ",
    "\x00",
]


def garbled(seed):
    """A text with words dropped, doubled, swapped and borrowed from another."""
    rng = random.Random(seed)
    words, borrowed = (rng.choice(TEXTS).split(" ") for _ in range(2))
    for _ in range(rng.choice([3, 15, 80])):
        at = rng.randrange(len(words) + 1)
        words[at : at + rng.choice([0, 1, 4])] = rng.choices(
            rng.choice([words or borrowed, borrowed, ODDITIES]), k=rng.randrange(3)
        )
    return " ".join(words)


@pytest.mark.parametrize("seed", range(40))
def test_a_garbled_text_is_read_or_refused(seed):
    text = garbled(seed)
    lines = text.split("\n")
    with suppress(UnreadableError):
        for finding in (each for game in check(text) for each in game.findings):
            assert finding.code != "syntax"
            assert 1 <= finding.span.column <= len(lines[finding.span.line - 1]) + 1
