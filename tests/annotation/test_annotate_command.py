import gzip
import io
import json
import os
import re
from contextlib import redirect_stdout

import pytest

from euchre_logs.api import annotating
from euchre_logs.cli import app
from tests.support.cli import run
from tests.support.logs import CORRECTED, FAULTY, ROOT, SAMPLES, faulty_egn, findings_of, saved


@pytest.mark.parametrize(
    "sample", [path for path in SAMPLES if path.suffix != ".xlsx"], ids=lambda path: path.name
)
def test_every_sample_keeps_its_findings_and_comes_back(tmp_path, sample):
    noted = saved(tmp_path, run("annotate", sample).raw)
    before = findings_of(sample)
    codes = re.findall(r"\[euchre-logs\] (?:error|warning)\[([a-z-]+)\]", noted.read_text(encoding="utf-8"))
    assert sorted(codes) == sorted(finding["code"] for finding in before[2])
    assert findings_of(noted) == before
    assert run("annotate", "--strip", noted).raw == sample.read_bytes()


def test_a_log_annotated_by_the_first_release_is_still_understood(tmp_path):
    stored = ROOT / "tests" / "stored" / "annotated.euchre"
    assert stored.read_text(encoding="utf-8").count("# [euchre-logs] error[") == 2
    assert run("annotate", "--strip", stored).out == FAULTY
    assert findings_of(stored) == findings_of(saved(tmp_path, FAULTY))


def test_in_place_keeps_modes_links_and_gzip(tmp_path):
    private, target = saved(tmp_path, FAULTY, "private"), saved(tmp_path, FAULTY, "target")
    packed = saved(tmp_path, gzip.compress(FAULTY.encode()), "packed.gz")
    link = tmp_path / "link"
    link.symlink_to(target)
    private.chmod(0o640)
    noted = run("annotate", private).raw
    assert run("annotate", "--in-place", private, link, packed)[:3] == (0, "", "")
    assert private.read_bytes() == target.read_bytes() == gzip.decompress(packed.read_bytes()) == noted
    assert (private.stat().st_mode & 0o777, link.is_symlink()) == (0o640, True)
    assert run("annotate", "--in-place", "--strip", tmp_path).status == 0
    assert (
        private.read_bytes() == target.read_bytes() == gzip.decompress(packed.read_bytes()) == FAULTY.encode()
    )


def test_a_file_with_nothing_to_note_is_not_rewritten(tmp_path):
    path = saved(tmp_path, CORRECTED)
    os.utime(path, (1, 1))
    assert run("annotate", "--in-place", path).status == 0
    assert path.stat().st_mtime == 1


def test_one_bad_file_does_not_stop_the_others(tmp_path):
    bad, good = saved(tmp_path, b"\0\1\2", "bad"), saved(tmp_path, FAULTY)
    ran = run("annotate", "--in-place", bad, tmp_path / "missing", good)
    assert ran.status == 2
    assert [line.split(": ")[1] for line in ran.err.splitlines()] == [str(bad), str(tmp_path / "missing")]
    assert bad.read_bytes() == b"\0\1\2"
    assert b"error[renege]" in good.read_bytes()


def test_a_full_disk_leaves_the_original_whole(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    path = saved(tmp_path, FAULTY)
    monkeypatch.setattr(os, "fsync", full)
    ran = run("annotate", "--in-place", path)
    assert (ran.status, ran.err) == (2, f"euchre-logs: cannot write {path}: No space left on device\n")
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], FAULTY.encode())


def test_an_edit_made_during_the_check_is_not_overwritten(tmp_path, monkeypatch):
    path, check = saved(tmp_path, FAULTY), annotating.check_source

    def check_while_editing(*arguments):
        saved(tmp_path, FAULTY + "# new\n")
        return check(*arguments)

    monkeypatch.setattr(annotating, "check_source", check_while_editing)
    assert "changed while it was being checked" in run("annotate", "--in-place", path).err
    assert path.read_bytes() == (FAULTY + "# new\n").encode()


def test_output_is_packed_if_its_name_says_so(tmp_path):
    packed = saved(tmp_path, gzip.compress(FAULTY.encode()), "log.gz")
    run("annotate", packed, "-o", tmp_path / "out.gz")
    assert gzip.decompress((tmp_path / "out.gz").read_bytes()) == run("annotate", packed).raw != b""


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("log.txt log.txt", "add --in-place"),
        (".", "add --in-place"),
        ("log.txt -o log.txt", "would overwrite the input"),
        ("log.txt --in-place -o out", "choose one"),
        ("log.txt --strip --review", "choose one"),
        ("- --in-place", "only a file can be rewritten in place"),
    ],
)
def test_wrong_usage_is_refused(tmp_path, monkeypatch, arguments, message):
    path = saved(tmp_path, FAULTY)
    monkeypatch.chdir(tmp_path)
    ran = run("annotate", *arguments.split())
    assert (ran.status, ran.out, path.read_bytes()) == (2, "", FAULTY.encode())
    assert message in ran.err


class Terminal(io.StringIO):
    def isatty(self):
        return True


def on_terminal(path, monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setenv("TERM", "xterm")
    with redirect_stdout(Terminal()) as screen, pytest.raises(SystemExit):
        app.run(["annotate", str(path)])
    return screen.getvalue().splitlines()


def test_a_terminal_gets_coloured_notes_and_harmless_text(tmp_path, monkeypatch):
    lines = on_terminal(saved(tmp_path, FAULTY.replace("Kept", "\x1b[2J[bold]Kept")), monkeypatch)
    assert lines[0] == r"# \x1b[2J[bold]Kept by Åsa."
    assert lines[8].startswith("\x1b[1;31m# [euchre-logs] error[renege]")
    assert all(("\x1b" in line) == ("[euchre-logs]" in line) for line in lines)


def test_a_terminal_gets_only_the_notes_of_json_in_colour(tmp_path, monkeypatch):
    (line,) = on_terminal(saved(tmp_path, json.dumps(faulty_egn())), monkeypatch)
    assert '"9": [\x1b[1;31m"[euchre-logs] error[renege]' in line


def test_the_rules_file_is_not_overwritten(tmp_path):
    rules = saved(tmp_path, "target = 7\n", "league.toml")
    ran = run("annotate", saved(tmp_path, FAULTY), "--rules-file", rules, "-o", rules)
    assert (ran.status, rules.read_text()) == (2, "target = 7\n")
