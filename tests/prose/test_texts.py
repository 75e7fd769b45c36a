"""Whole texts: the samples, and model-written ones in many voices. Also as people save and wrap them."""

import re
import textwrap
import tomllib
import unicodedata
from pathlib import Path

import pytest

import euchre_logs
from tests.prose.reading import told

HERE = Path(__file__).parent
SAMPLES = HERE.parents[1] / "samples" / "prose"
TEXTS = tomllib.loads((HERE / "expected.toml").read_text(encoding="utf-8"))
EXPECTED_OF_SAMPLES = {
    "club-night.txt": ("valid", []),
    "lektion.md": ("valid", []),
    "peli-ilta.txt": ("valid", []),
    "forum-renege.txt": ("invalid", [["renege", 5, 40]]),
    "fel-vinnare.txt": ("invalid", [["wrong-trick-winner", 5, 91]]),
    "kortti-kahdesti.txt": ("invalid", [["duplicate-card", 3, 153]]),
}


def outcome(path):
    report = euchre_logs.validate(path)
    # A text that is all short statements goes to the lines reader, and both must agree on it.
    assert report.format == "prose" or report.findings == euchre_logs.validate(path, format="prose").findings
    return report.verdict, [[each.code, *each.span[:2]] for each in report.findings]


def test_every_text_and_sample_is_checked():
    assert {path.name for path in (HERE / "texts").iterdir()} == set(TEXTS)
    assert {path.name for path in SAMPLES.iterdir()} == set(EXPECTED_OF_SAMPLES)


@pytest.mark.parametrize("name", EXPECTED_OF_SAMPLES)
def test_a_sample_gives_exactly_its_findings(name):
    assert outcome(SAMPLES / name) == EXPECTED_OF_SAMPLES[name]


@pytest.mark.parametrize("name", TEXTS)
def test_a_text_is_read_exactly(name):
    path, expected = HERE / "texts" / name, TEXTS[name]
    assert told(path.read_text(encoding="utf-8")) == expected["deals"]
    assert outcome(path) == (expected["verdict"], expected["findings"])


def wrapped(width, indent=""):
    def wrap(text):
        lines = (textwrap.wrap(line, width, break_on_hyphens=False) or [""] for line in text.split("\n"))
        return "\n".join(indent + part for line in lines for part in line)

    return wrap


def from_a_word_processor(text):
    text = text.replace("'", "’").replace(". ", ".  ").replace(" of ", "\u00a0of ")
    return re.sub(r"(?<=[a-z]{3})(?=[a-z]{4}\b)", "\u00ad", text).replace("\n\n", "\n")


UNTIDY = {
    "wrapped at 40": wrapped(40),
    "wrapped at 72": wrapped(72),
    "quoted in a mail": wrapped(60, "> "),
    "from a word processor": from_a_word_processor,
    "with Windows line ends": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "with accents apart": lambda text: unicodedata.normalize("NFD", text),
}


@pytest.mark.parametrize("change", UNTIDY)
@pytest.mark.parametrize("name", EXPECTED_OF_SAMPLES)
def test_an_untidy_text_reads_as_the_clean_one(name, change):
    text = (SAMPLES / name).read_text(encoding="utf-8")
    assert told(UNTIDY[change](text)) == told(text)
