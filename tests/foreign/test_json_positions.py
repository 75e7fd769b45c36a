import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from euchre_logs.formats.json_positions import JsonSyntaxError, parse_json

VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=6),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
)


def test_values_and_keys_know_their_line_and_column():
    root = parse_json(' {"å": [1, "]"],\n  "b" : {"c": null}}\n', line=10)
    first, second = root.members().values()
    assert [item.span for item in first.items()] == [(10, 9, 10, 10), (10, 12, 10, 15)]
    assert (second.key.span, second.opening) == ((11, 3, 11, 6), (11, 9, 11, 10))
    assert root.span == (10, 2, 11, 21)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(VALUES, st.sampled_from([None, 0, 2]), st.booleans())
def test_every_node_lies_over_its_own_text(value, indent, escaped):
    text = json.dumps(value, indent=indent, ensure_ascii=escaped)
    nodes = [parse_json(text)]
    for node in nodes:
        assert json.loads(text[node.start : node.end]) == node.value
        children = [*node.items(), *node.members().values()]
        assert len(children) == (len(node.value) if isinstance(node.value, list | dict) else 0)
        nodes += children


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"a": [1,\n 2,\n]}', "line 2, column 3: remove the comma after the last item"),
        ('{"a": [1\n\n', "line 1, column 8: the text ends too early; is it cut off?"),
        ("{“a”: 1}", 'line 1, column 2: JSON needs straight double quotes (")'),
        ("[1,\xa02]", "line 1, column 4: a no-break space is not allowed here"),
        ("{} {}", "line 1, column 4: more text follows the end of the JSON"),
        ('{"a": 1 "b": 2}', "line 1, column 9: expecting ',' delimiter"),
        ('{"a": 1,\n"a": 2}', 'line 2, column 1: "a" is given twice; keep one'),
        ('["\\ud800"]', "line 1, column 3: \\ud800 is half of a character"),
        ("[" + "1" * 5000 + "]", "line 1, column 2: a number has too many digits"),
    ],
    ids=lambda value: value[:20],
)
def test_broken_json_is_refused_with_its_place(text, message):
    with pytest.raises(JsonSyntaxError) as refusal:
        parse_json(text).members()
    assert str(refusal.value) == f"broken JSON at {message}"


def test_brackets_and_backslashes_in_strings_are_only_text():
    value = ["[" * 100, "\\ud800", "🃏"]
    assert parse_json(json.dumps(value)).value == value
