"""Calls from the page to Python, and the package as it runs there."""

import gzip
import tarfile
from pathlib import Path

import pytest

import euchre_logs
from tests.support.site import ROOT, SITE, call, run_python, wait_for_engine

SAMPLES = sorted(path for path in (ROOT / "samples").rglob("*") if path.is_file())
RENEGE = (ROOT / "samples/renege.euchre").read_text(encoding="utf-8")
FAULT = "Something went wrong in the checker. That is its fault, not the record's."


def failure(page, name, **args):
    return page.evaluate("([name, args]) => engine.call(name, args).catch(e => e.message)", [name, args])


def assert_same_report(page, file):
    """Every finding with its place and its repairs, here and in the browser."""
    code = f"""
import euchre_logs, pathlib
file = pathlib.Path("/tmp", {file.name!r})
file.write_bytes({file.read_bytes()!r})
report = repr(euchre_logs.validate(file))
assert report == {repr(euchre_logs.validate(file))!r}, report
"""
    run_python(page, code)


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name)
def test_a_sample_gets_the_same_report_as_from_the_command(site, sample):
    assert_same_report(site, sample)


@pytest.mark.parametrize(
    "data",
    [
        pytest.param(RENEGE.encode("utf-16"), id="UTF-16"),
        pytest.param(
            RENEGE.replace("Ada", "Åsa").translate(str.maketrans("♥♦♣♠", "HDCS")).encode("cp1252"),
            id="cp1252",
        ),
        pytest.param(gzip.compress(RENEGE.encode()), id="gzip"),
        pytest.param(bytes(range(256)), id="binary"),
        pytest.param(b"PK\x03\x04 and no more", id="broken workbook"),
        pytest.param(b'{"fileType": "Euchre Game Notation", "deals": ' + b"[" * 100_000, id="deep EGN"),
    ],
)
def test_so_does_an_odd_file(site, tmp_path, data):
    (tmp_path / "odd").write_bytes(data)
    assert_same_report(site, tmp_path / "odd")


def test_every_module_but_the_command_line_and_the_solver_can_be_imported(site):
    files = (ROOT / "euchre_logs").rglob("[!_]*.py")
    modules = [path.relative_to(ROOT).with_suffix("").parts for path in files]
    names = [".".join(parts) for parts in modules if not {"cli", "analysis"} & set(parts)]
    run_python(site, f"import {', '.join(names)}")


def test_the_parsers_come_with_their_tables(site):
    with tarfile.open(next((SITE / "assets").glob("parsers-*"))) as archive:
        packed = {Path(name).name.removesuffix(".cache") for name in archive.getnames()}
    # That one's parser is Earley's, which has no tables.
    assert packed == {path.name for path in (ROOT / "grammar").iterdir()} - {"lines.lark"}
    # Only a parser that was built from its grammar has that attribute.
    code = "from euchre_logs.formats.notation.words import notation_parser as parser"
    run_python(site, f"{code}; assert not hasattr(parser(), 'grammar')")


def test_a_call_takes_keywords_and_gives_json(site):
    assert call(site, "json.loads", s='{"Åsa 🂡": [1, null]}') == {"Åsa 🂡": [1, None]}


def test_calls_are_answered_in_order(site):
    calls = "Promise.all(['1', '2', '3'].map(s => engine.call('json.loads', {s})))"
    assert site.evaluate(calls) == [1, 2, 3]


def test_an_error_of_the_package_keeps_its_words(site):
    with pytest.raises(euchre_logs.RulesError) as expected:
        euchre_logs.annotate(text=RENEGE, rules="no-such-rule")
    assert failure(site, "euchre_logs.annotate", text=RENEGE, rules="no-such-rule") == str(expected.value)


def test_a_fault_gives_a_plain_message_and_leaves_its_traceback_to_the_console(site, shared_visit):
    assert failure(site, "json.loads", s="{") == FAULT
    assert call(site, "json.loads", s="1") == 1
    assert "JSONDecodeError" in shared_visit.trouble.pop()


def test_a_long_call_leaves_the_page_free_and_can_be_stopped(site):
    site.evaluate("""() => {
        const calls = [engine.call("timeit.timeit", {stmt: "while True: pass"}), engine.call("os.getcwd")];
        window.ends = Promise.all(calls.map(call => call.catch(error => error.message)));
    }""")
    assert wait_for_engine(site, "slow")["message"] == "This is taking a while. You can wait, or stop it."
    assert site.evaluate("engine.restart(), ends") == ["The check was stopped."] * 2
    assert "error[renege]" in call(site, "euchre_logs.annotate", text=RENEGE)


def test_a_crash_stops_the_engine_with_a_plain_message(site, shared_visit):
    """Such nesting overflows the browser's stack, which Python cannot catch."""
    text = '{"format": "euchre-logs", "games": ' + "[" * 100_000
    message = "The checker stopped, perhaps for lack of memory. Try again, or with a shorter record."
    assert failure(site, "euchre_logs.annotate", text=text) == message
    assert site.evaluate("engine.state") == {"kind": "failed", "message": message}
    shared_visit.trouble.clear()
