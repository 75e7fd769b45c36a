"""The lexicons are data, and a new one is all that a new language needs."""

import shutil
import tomllib

import pytest

from euchre_logs.prose.text import lexicon
from euchre_logs.rules.stated import parse_rules
from tests.prose.reading import told


def data(code):
    return tomllib.loads((lexicon.FOLDER / f"{code}.toml").read_text(encoding="utf-8"))


@pytest.mark.parametrize("code", lexicon.languages())
def test_a_lexicon_has_every_hint_and_card_and_only_known_rules(code):
    heads = {key.split()[0] for key in data(code)["words"]}
    assert set(data(code)["hints"]) == set(data("en")["hints"])
    assert heads >= {*(f"RANK={rank}" for rank in "AKQJ"), *(f"SUIT={suit}" for suit in "SHDC")}
    assert all(parse_rules(head.removeprefix("RULE=")) for head in heads if head.startswith("RULE="))


def test_a_language_is_added_by_one_file(tmp_path, monkeypatch):
    shutil.copytree(lexicon.FOLDER, tmp_path, dirs_exist_ok=True)
    words = {
        "spelade": "spilte",
        "spela~": "spille~",
        "klöver": "kløver",
        "och": "og",
        "Swedish": "Norwegian",
    }
    text = (tmp_path / "sv.toml").read_text(encoding="utf-8")
    for swedish, norwegian in words.items():
        text = text.replace(swedish, norwegian)
    (tmp_path / "no.toml").write_text(text, encoding="utf-8")
    monkeypatch.setattr(lexicon, "FOLDER", tmp_path)
    deal = (
        "Dan ger og vänder upp kløver tio. Ada beordrar upp. Ada spiller ut kløver ess "
        "og Bo kungen, Cleo nian og Dan tian."
    )
    assert told(deal) == [["Dan deals, Ada makes C", "Ada AC, Bo KC, Cleo 9C, Dan TC"]]
