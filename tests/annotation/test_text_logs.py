import codecs
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from euchre_logs.formats.registry import FORMATS
from euchre_logs.model.span import Span
from euchre_logs.report.annotation.log import with_notes, without_notes
from euchre_logs.report.annotation.notes import LogNote
from tests.support.cli import run
from tests.support.logs import CORRECTED, FAULTY, PROSE, findings_of, saved

SAVED_AS = {
    "plain": FAULTY.encode(),
    "bom": codecs.BOM_UTF8 + FAULTY.encode(),
    "crlf": FAULTY.replace("\n", "\r\n").encode(),
    "cr": FAULTY.replace("\n", "\r").encode(),
    "mixed ends": FAULTY.replace("QS\n", "QS\r").replace("0H\n", "0H\r\n").encode(),
    "no last newline": FAULTY.rstrip().encode(),
    "crlf, no last newline": FAULTY.rstrip().replace("\n", "\r\n").encode(),
    "utf-16-le": codecs.BOM_UTF16_LE + FAULTY.encode("utf-16-le"),
    "utf-16-be": codecs.BOM_UTF16_BE + FAULTY.encode("utf-16-be"),
    "utf-16 without a mark": FAULTY.encode("utf-16-le"),
    "windows-1252": FAULTY.encode("cp1252"),
    "other line breaks in a comment": FAULTY.replace("Kept by", "Kept\x0c\u2028\x85by").encode(),
}


def headings(text):
    """Each note's heading, with the start of the user's line above it."""
    found, above = [], ""
    for line in text.splitlines():
        if note := re.match(r"(#|>>) \[euchre-logs\] (\S*\])?", line):
            found += [(above[:7], *note.groups())] if note[2] else []
        else:
            above = line
    return found


def test_notes_stand_under_their_lines_with_reason_and_repair(tmp_path):
    path = saved(tmp_path, FAULTY)
    ran = run("annotate", path)
    assert (ran.status, ran.err) == (0, "")
    assert headings(ran.out) == [("Trick 3", "#", "error[renege]"), ("Score: ", "#", "error[wrong-score]")]
    renege = findings_of(path)[2][0]
    assert f"# [euchre-logs] error[renege]: {renege['message']}\n" in ran.out
    assert f"# [euchre-logs]   likely repair: {renege['repairs'][0]['message']}\n" in ran.out


def test_a_note_in_prose_follows_the_paragraph_and_quotes_its_cause(tmp_path):
    ran = run("annotate", saved(tmp_path, PROSE))
    assert headings(ran.out) == [("Bo play", ">>", "error[renege]")]
    assert re.search(r'error\[renege\] at "[^"]*9♦', ran.out)


@pytest.mark.parametrize("original", SAVED_AS.values(), ids=SAVED_AS)
def test_however_a_file_is_saved_it_comes_back(tmp_path, original):
    plain = saved(tmp_path, original)
    noted = saved(tmp_path, run("annotate", plain).raw, "noted.txt")
    assert len(noted.read_bytes()) > len(original)
    assert findings_of(noted) == findings_of(plain)
    assert run("annotate", noted).raw == noted.read_bytes()
    assert run("annotate", "--strip", noted).raw == original


def test_notes_take_the_line_ends_of_the_file(tmp_path):
    noted = run("annotate", saved(tmp_path, SAVED_AS["crlf, no last newline"])).raw
    assert noted.count(b"\n") == noted.count(b"\r\n") == noted.count(b"\r") > FAULTY.count("\n")


def test_a_windows_file_gets_letters_for_suits(tmp_path):
    noted = run("annotate", saved(tmp_path, SAVED_AS["windows-1252"])).raw.decode("cp1252")
    assert "9D" in next(line for line in noted.splitlines() if "error[renege]" in line)


def test_a_correction_drops_the_stale_notes(tmp_path):
    noted = run("annotate", saved(tmp_path, FAULTY)).out
    for before, after in zip(FAULTY.splitlines(), CORRECTED.splitlines(), strict=True):
        noted = noted.replace(f"{before}\n", f"{after}\n")
    assert "[euchre-logs]" in noted
    assert run("annotate", saved(tmp_path, noted)).out == CORRECTED


def test_comments_that_resemble_notes_are_kept(tmp_path):
    text = CORRECTED + "# euchre-logs says so\n# see [euchre-logs] above\n# [euchre-logs]x\n"
    assert run("annotate", "--strip", saved(tmp_path, text)).out == text


def test_a_name_cannot_break_out_of_a_note(tmp_path):
    text = FAULTY.replace("Ada", '"A\x1b[2J\u202eda"')
    noted = run("annotate", saved(tmp_path, text)).out
    notes = [line for line in noted.split("\n") if line.startswith("# [euchre-logs]")]
    assert r"A\x1b[2J\u202eda" in notes[0]
    assert all(line.isprintable() for line in notes)
    assert "\n".join(line for line in noted.split("\n") if line not in notes) == text


def test_a_house_rule_is_offered_beside_the_edits(tmp_path):
    text = "Dealer: West\nUp: 10H\nBids: East orders alone\nTrick 1: South AS, North 9S, East KS\n"
    assert re.search("house rule: .*loner-lead=left-of-loner", run("annotate", saved(tmp_path, text)).out)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(
    st.text("a \r\n", max_size=12).filter(str.strip),
    st.lists(st.integers(1, 8), max_size=4),
    st.sampled_from(["notation", "prose"]),
)
def test_stripping_undoes_notes_on_any_lines(text, lines, name):
    notes = [LogNote(Span(line, 1, line, 2), None, ("one", "two")) for line in lines]
    noted = with_notes(text, FORMATS[name], notes, "utf-8")
    assert noted.count("[euchre-logs] two") == len(lines)
    assert without_notes(noted, FORMATS[name]) == text
