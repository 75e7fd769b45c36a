"""Every example in the README and the docs.

A `console` block's commands run beside a copy of the samples, and must print the lines under them; a line
of `...` stands for any lines. A command must exit with 0, or with N if it ends in `# exits N`.
A `python` block is executed, as a doctest if it has prompts. A `euchre`
block must read without a syntax finding. `sh` blocks install and build, and are not run.
"""

import doctest
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import euchre_logs
from tests.support.cli import run

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language):
    for page in PAGES:
        text = page.read_text(encoding="utf-8")
        for block in re.finditer(rf"^```{language}\n(.*?)^```$", text, re.MULTILINE | re.DOTALL):
            yield pytest.param(block[1], id=f"{page.name}:{text.count(chr(10), 0, block.start()) + 1}")


def matches(expected, output):
    lines = [line.rstrip() for line in expected.rstrip().splitlines()]
    pattern = "".join(r"(?:.*\n)*?" if line.strip() == "..." else re.escape(line) + "\n" for line in lines)
    return bool(re.fullmatch(pattern, "".join(line.rstrip() + "\n" for line in output.rstrip().splitlines())))


def outcome_of(command):
    """The exit code, and all that a terminal would show."""
    if command.startswith("euchre-logs ") and not re.search(r"[|<>;&*$#]", command):
        return run(*shlex.split(command)[1:], merged=True)[:2]
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = {**os.environ, "PATH": path, "PYTHONUNBUFFERED": "1", "PYTHONUTF8": "1"}
    done = subprocess.run(
        ["bash", "-o", "pipefail", "-c", command],
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )
    return done.returncode, done.stdout


@pytest.fixture(autouse=True)
def beside_the_samples(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "samples", tmp_path / "samples")
    monkeypatch.chdir(tmp_path)
    for name in ("COLUMNS", "FORCE_COLOR"):
        monkeypatch.delenv(name, raising=False)


@pytest.mark.parametrize("block", list(blocks("console")))
def test_console_example(block):
    preamble, *steps = re.split(r"^\$ ", block, flags=re.MULTILINE)
    assert steps
    assert not preamble
    for step in steps:
        command, _, expected = step.replace("\\\n", " ").partition("\n")
        assert not re.search(r"^(make|git)\b|pip install|-m (venv|benchmarks)", command), (
            "belongs in a sh block"
        )
        command, _, stated = command.partition("  # exits ")
        status, output = outcome_of(command)
        assert "Traceback" not in output
        assert matches(expected, output), f"$ {command}\n{output}"
        assert status == int(stated or 0), f"$ {command}  # exits {status}"


@pytest.mark.parametrize("block", list(blocks("python")))
def test_python_example(block):
    if ">>> " not in block:
        exec(block, {"__name__": "__main__"})
        return
    example = doctest.DocTestParser().get_doctest(block, {}, "example", None, 0)
    assert doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(example).failed == 0


@pytest.mark.parametrize("block", list(blocks("euchre")))
def test_notation_example(block):
    report = euchre_logs.validate(text=block, format="notation")
    assert report.problem is None
    assert [finding.message for finding in report.findings if finding.code == "syntax"] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https?:)([^)#\s]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize(
    ("expected", "fits"),
    [
        ("a\nb\nc", True),
        ("a\n...", True),
        ("...\nc", True),
        ("a\n...\nb\nc", True),
        ("a\nb", False),
        ("", False),
    ],
)
def test_only_dots_stand_for_other_lines(expected, fits):
    assert matches(expected, "a\nb\nc\n") is fits
