import concurrent.futures.process
import gzip
import io
from dataclasses import replace
from pathlib import Path

import pytest

from euchre_logs import UnreadableError
from euchre_logs.api import pool
from euchre_logs.api.batch import Job, run_files
from euchre_logs.api.commands.validate import summary
from euchre_logs.api.settings import Settings
from tests.cli.records import LEGAL, RENEGE, UNFINISHED, WRONG_SCORE, saved
from tests.support.cli import run

# Later games take their players and rules from the first.
SEASON = "Rules: target=7\n" + "".join(
    f"Game: {number}\n" * bool(number) + (text.partition("\n")[2] if number else text)
    for number, text in enumerate([LEGAL, RENEGE, UNFINISHED, WRONG_SCORE] * 4)
)


@pytest.fixture
def tasks_sent(monkeypatch):
    """Watches the real pool."""
    sent = []

    class Watched(concurrent.futures.process.ProcessPoolExecutor):
        def submit(self, work):
            sent.append(work)
            return super().submit(work)

    monkeypatch.setattr(concurrent.futures.process, "ProcessPoolExecutor", Watched)
    return sent


@pytest.fixture
def small_tasks(monkeypatch):
    run_in_pool = pool.run_in_pool
    monkeypatch.setattr(
        pool,
        "run_in_pool",
        lambda paths, job, workers: run_in_pool(paths, replace(job, task_size=600), workers),
    )


@pytest.mark.usefixtures("small_tasks")
@pytest.mark.parametrize(
    "command",
    [
        "validate",
        "validate --format json",
        *(f"convert --to {to}" for to in ("json", "csv", "notation", "egn")),
    ],
)
def test_a_pool_gives_the_same_output_in_the_same_order(command, tasks_sent):
    for number, text in enumerate([LEGAL, RENEGE, "", SEASON, UNFINISHED]):
        saved(text, f"logs/{number}.euchre")
    Path("logs/5.gz").write_bytes(gzip.compress(SEASON.encode()))
    for to in ("json", "jsonl"):
        run("convert", "logs/3.euchre", "--to", to, "-o", f"logs/6.{to}")
    arguments = [*command.split(), "logs", "missing"]
    alone = run(*arguments)
    assert not tasks_sent
    assert run(*arguments, "--jobs", "2") == alone
    assert len(tasks_sent) > 9, "more tasks than files: large ones were split"


@pytest.mark.usefixtures("small_tasks")
def test_standard_input_is_shared_out_too(monkeypatch, tasks_sent):
    outputs = []
    for jobs in (1, 2):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(SEASON.encode())))
        outputs.append(run("validate", "-", "--jobs", jobs))
    assert outputs[0] == outputs[1]
    assert tasks_sent


def test_a_small_input_starts_no_pool(tasks_sent):
    assert run("validate", saved(SEASON), saved(LEGAL, "b"), "--jobs", "4").status == 1
    assert not tasks_sent


def summary_up_to_game_9(source, result):
    if result.number == 10:
        raise UnreadableError("past a limit")
    return summary(source, result)


def test_a_split_file_stops_at_its_first_problem():
    job = Job(Settings(), summary_up_to_game_9, task_size=600)
    paths = [saved(SEASON)] * 2
    for runs in (run_files(paths, job), pool.run_in_pool(paths, job, 2)):
        seen = [([game.number for game in each.games], each.problem) for each in runs]
        assert seen == [(list(range(1, 10)), "past a limit")] * 2
