"""Another program's text, pasted through an editor or a chat, is judged as the original file is."""

import re

import pytest

from tests.support.foreign import changed, check, findings, play_of, sample

PASTINGS = {
    "a title": lambda text: "Game of the week: round 3\n==========\n\n" + text,
    "a code fence": lambda text: f"```text\n{text}```\n",
    "indented and spaced out": lambda text: text.replace(" ", " \t").replace("\n", " \n\n  "),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "invisible marks": lambda text: text.replace("\n", "\u200b\n") + "\x1a",
    "curly quotes": lambda text: re.sub('"(.*?)"', r"“\1”", text).replace("'", "’"),
    "long dashes": lambda text: text.replace("-", "–"),
    "hollow suits": lambda text: text.translate(str.maketrans("♠♥♦♣", "♤♡♢♧")),
}
NAMES = ["eecs280-human.txt", "eecs280-left-bower.txt", "openspiel-state.txt", "trickster-going-under.ptn"]


def judged(text):
    return [(each.verdict, [f.code for f in each.findings], play_of(each)) for each in check(text)]


@pytest.mark.parametrize("pasting", PASTINGS)
@pytest.mark.parametrize("name", NAMES)
def test_pasted(name, pasting):
    assert judged(PASTINGS[pasting](sample(name))) == judged(sample(name))


@pytest.mark.parametrize("name", NAMES)
def test_letter_case(name):
    # Trickster's options are JSON, whose names have one spelling.
    lower = "".join(line if "Json" in line else line.lower() for line in sample(name).splitlines(True))
    assert str(judged(lower)).lower() == str(judged(sample(name))).lower()


def test_a_mistyped_command_is_no_title():
    text = changed(sample("eecs280-human.txt"), "shuffle", "shufle")
    assert [(code, line) for code, line, _ in findings(text)] == [("unread", 1)]
