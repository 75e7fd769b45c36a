"""Leaving out the rules that a line cannot fill changes no parse."""

import random

import pytest

from euchre_logs.formats.grammars import load_parser
from euchre_logs.formats.lines import parsing

KINDS = "NAME NAME NAME SIDE CARD CARD CARDS SUIT NUM NUM SEP SEP DEALER TRICK UP PLAY WIN TAKE CALL TRUMP"


@pytest.mark.parametrize("seed", range(10))
def test_a_line_is_cut_as_by_the_whole_grammar(seed, monkeypatch):
    kinds = tuple(random.Random(seed).choices(KINDS.split(), k=7))
    found = parsing.phrases(kinds)
    whole = load_parser("lines.lark", "earley", lexer=parsing._Kinds, keep_all_tokens=True)
    monkeypatch.setattr(parsing, "_parser_for", lambda _: whole)
    assert found == parsing.phrases.__wrapped__(kinds)
