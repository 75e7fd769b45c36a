"""What only a real process shows: signals, pipes, terminals, imports and shell completion."""

import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from euchre_logs import __version__
from tests.cli.records import LEGAL, RENEGE, saved
from tests.support.cli import run

pty = pytest.importorskip("pty")
COMMAND = [sys.executable, "-m", "euchre_logs"]


@pytest.fixture
def season():
    """Far more than any test here waits for."""
    return saved(f"Game: one of many\n{LEGAL}" * 20_000)


def finished(*arguments, **environment):
    return subprocess.run(arguments, capture_output=True, encoding="utf-8", env={**os.environ, **environment})


def test_version():
    assert run("--version").out == f"euchre-logs {__version__}\n"


@pytest.mark.parametrize("arguments", ["convert --to csv --jobs 2", "show"])
def test_a_closed_pipe_ends_quietly(season, arguments):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, *arguments.split(), season], **pipes) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


@pytest.mark.parametrize(
    ("ending", "jobs"), [(signal.SIGINT, "2"), (signal.SIGTERM, "2"), (signal.SIGHUP, "1")]
)
def test_a_stop_leaves_no_file_and_no_worker(season, ending, jobs):
    with subprocess.Popen(
        [*COMMAND, "convert", season, "--to", "json", "-o", "out.json", "--jobs", jobs],
        stderr=subprocess.PIPE,
        start_new_session=True,
        # A test run in the background would hand down an ignored signal.
        preexec_fn=lambda: signal.signal(ending, signal.SIG_DFL),
    ) as process:
        while process.poll() is None and not any(draft.stat().st_size for draft in Path().glob(".*.tmp")):
            time.sleep(0.02)
        # Ctrl-C reaches the whole group, and `kill` only the parent.
        (os.killpg if ending == signal.SIGINT else os.kill)(process.pid, ending)
        # A worker that lived on would hold the pipe open.
        assert (process.communicate(timeout=60)[1].strip(), process.wait()) == (b"", 128 + ending)
    assert os.listdir() == [season]


def test_workers_end_when_their_parent_is_killed(season):
    command = [*COMMAND, "convert", season, "--to", "csv", "--jobs", "2"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout.read(100_000)
        process.kill()
        # A worker that lived on would hold the pipe open.
        process.communicate(timeout=60)
    assert process.returncode == -signal.SIGKILL


def on_a_terminal(*arguments, until=None, **environment):
    screen, terminal = pty.openpty()
    shown = b""
    streams = {"stdout": terminal, "stderr": terminal}
    with subprocess.Popen([*COMMAND, *arguments], env={**os.environ, **environment}, **streams) as process:
        os.close(terminal)
        try:
            while block := os.read(screen, 4096):
                shown += block
                if until and until in shown:
                    until = process.terminate()
        except OSError:
            pass  # Linux ends a terminal's input with an error.
    os.close(screen)
    return shown.decode()


@pytest.mark.parametrize("command", ["validate", "annotate", "show --html"])
def test_long_work_shows_a_bar_on_a_terminal_and_clears_it(season, command):
    shown = on_a_terminal(*command.split(), season, until=b" games")
    assert "%" in shown
    assert shown.endswith("\x1b[?25h\r\x1b[1A\x1b[2K"), "the cursor is shown, and the bar's line erased"


def test_a_terminal_gets_colour_unless_no_color_is_set():
    assert "\x1b[1;31merror[renege]" in on_a_terminal("validate", saved(RENEGE))
    plain = on_a_terminal("validate", "log.euchre", NO_COLOR="1")
    assert plain.replace("\r", "") == run("validate", "log.euchre").out


def test_checking_a_game_imports_nothing_that_it_does_not_use():
    imports = finished(sys.executable, "-X", "importtime", *COMMAND[1:], "validate", saved(LEGAL)).stderr
    modules = {line.rpartition("|")[2].strip() for line in imports.splitlines()}
    assert "lark" in modules
    assert not modules & {
        "numba",
        "numpy",
        "jinja2",
        "multiprocessing",
        "euchre_logs.prose.reader",
    }


def test_importing_the_package_imports_no_library():
    code = "import euchre_logs, sys; print({'lark', 'pydantic', 'rich', 'typer'} & set(sys.modules))"
    assert finished(sys.executable, "-c", code).stdout == "set()\n"


@pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")
def test_completion_in_bash():
    typed = {
        "convert --to jso": "json jsonl",
        "validate --rules benny,stick": "benny,stick-the-dealer",
    }
    script = 'eval "$(_EUCHRE_LOGS_COMPLETE=source_bash euchre-logs)"\n' + "".join(
        f"COMP_WORDS=(euchre-logs {words}); COMP_CWORD={len(words.split())}\n"
        '_euchre_logs_completion euchre-logs; echo "${COMPREPLY[*]}"\n'
        for words in typed
    )
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    assert finished("bash", "-c", script, PATH=path).stdout.splitlines() == list(typed.values())


@pytest.mark.parametrize(
    ("line", "status", "said"),
    [
        ("validate logs >&-", 0, ""),
        ("convert missing --to json 2>&-", 2, ""),
        ("validate logs --format concise > logs/report.txt; cat logs/report.txt", 0, "logs/a: valid: "),
        ("convert logs --to notation 2>&1 >> logs/a", 2, "euchre-logs: the output would overwrite"),
    ],
)
def test_redirections(line, status, said):
    saved(LEGAL, "logs/a")
    done = finished("sh", "-c", f"{shlex.join(COMMAND)} {line}")
    assert (done.returncode, done.stderr, done.stdout.count("\n")) == (status, "", int(bool(said)))
    assert done.stdout.startswith(said)
    assert Path("logs/a").read_text(encoding="utf-8") == LEGAL


def test_a_terminal_is_told_which_files_were_rewritten():
    shown = on_a_terminal("annotate", "--in-place", saved(LEGAL, "a"), saved(RENEGE, "b"))
    assert re.findall(r"euchre-logs: (.*)\r\n", shown) == ["b: rewritten with 1 note"]
