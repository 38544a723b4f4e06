import itertools
import multiprocessing
import os
import resource
import shutil
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, suppress
from pathlib import Path

import psutil
import pytest

from axiomlab.errors import Refusal
from axiomlab.gradebook import Gradebook, run
from axiomlab.gradebook.store import open_store, store_path
from axiomlab.judge.fingerprint import submission_fingerprint
from axiomlab.judge.workers import WorkerDied
from axiomlab.sandbox.isolation import strongest

KILLED, REFUSED = 9, 1


def outputs(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.parent.name != "store")
    return {path.relative_to(folder): path.read_bytes() for path in files}


def is_sound(folder):
    with closing(sqlite3.connect(store_path(folder))) as database:
        return database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


@pytest.fixture
def replay(judged, monkeypatch):
    """The judge's stored results stand in for the judge, so that a run can be broken at many points."""

    def spread(work, tasks, *rest):
        for task in tasks:
            with open_store(judged.folder) as store:
                results = store.results(submission_fingerprint(task.submission), judged.outline.exercises)
            yield task, [results[name] for name in task.exercises]

    monkeypatch.setattr(run, "spread", spread)


def broken_run(sabotage, command):
    def child():
        sabotage()
        try:
            command()
        except (Refusal, OSError):  # what the command shows as a message
            os._exit(REFUSED)
        except BaseException:
            os._exit(2)

    process = multiprocessing.get_context("fork").Process(target=child)
    process.start()
    process.join()
    return process.exitcode


def die_at(step):
    """Just before the step-th commit, or file put in place."""
    steps, connect = itertools.count(), sqlite3.connect

    def tick():
        if next(steps) == step:
            os._exit(KILLED)

    def traced(*args, **kwargs):
        database = connect(*args, **kwargs)
        database.set_trace_callback(lambda sql: "COMMIT" in sql and tick())
        return database

    sqlite3.connect = traced
    sys.addaudithook(lambda event, args: event == "os.rename" and tick())


def test_a_run_killed_at_any_point_resumes_to_the_same_outputs(replay, download, grade, tmp_path):
    submissions, out = download(ann="right", bob="wrong"), tmp_path / "out"
    grade(submissions, tmp_path / "unbroken")
    for step in itertools.count():
        code = broken_run(lambda step=step: die_at(step), lambda: grade(submissions, out))
        grade(submissions, out)
        assert is_sound(out) and outputs(out) == outputs(tmp_path / "unbroken"), step
        shutil.rmtree(out)
        if code != KILLED:
            break
    assert code == 0 and step > 12


@pytest.mark.parametrize("share", [0, 0.4, 0.85, 0.99])
def test_a_full_disk_is_reported_and_the_next_run_resumes(replay, download, grade, tmp_path, share):
    submissions, out = download(ann="right", bob="wrong", cat="stub"), tmp_path / "out"
    grade(submissions, tmp_path / "unbroken")
    room = int(share * store_path(tmp_path / "unbroken").stat().st_size)
    code = broken_run(
        lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)), lambda: grade(submissions, out)
    )
    assert code == REFUSED
    grade(submissions, out)
    assert is_sound(out) and outputs(out) == outputs(tmp_path / "unbroken")


def test_a_full_disk_leaves_the_earlier_outputs_whole(desk):
    desk.hand_in("ann")
    desk.report()
    desk.mark("ann,why_shares,2,")
    before = outputs(desk.folder)
    assert broken_run(lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (50, 50)), desk.report) == REFUSED
    assert outputs(desk.folder) == before
    assert desk.grades("total") == {"ann": "13"}


def test_a_dead_worker_is_no_zero_and_the_next_run_tries_again(
    replay, download, grade, tmp_path, monkeypatch
):
    with monkeypatch.context() as patch:
        patch.setattr(run, "spread", lambda work, tasks, *rest: ((t, WorkerDied("it died")) for t in tasks))
        assert "1 needing attention" in grade(download(ann="right"), tmp_path / "out")
    assert "needs_attention to graded (it was graded again)" in grade(download(), tmp_path / "out")


def test_a_second_writer_is_refused_while_readers_go_on(desk, download, grade):
    desk.hand_in("ann")
    with Gradebook.open(desk.folder, write=True):
        with pytest.raises(Refusal, match="another axiomlab command"):
            grade(download(bob="right"), desk.folder)
        with Gradebook.open(desk.folder) as book:
            assert [standing.student_id for standing in book.standings] == ["ann"]


def stored_results(folder):
    with suppress(sqlite3.OperationalError), closing(sqlite3.connect(store_path(folder))) as database:
        return database.execute("SELECT count(*) FROM results").fetchone()[0]
    return 0


def is_running(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def test_two_jobs_stopped_and_resumed_equal_one_job_and_leave_no_process(
    judged, toy, sources, download, grade, tmp_path
):
    slow = {f"s{n}": f"{sources['wrong']}\nimport time; time.sleep(0.0{n})" for n in range(1, 7)}
    submissions, out = download(ann="right", bob="stub", **slow), tmp_path / "out"
    command = [sys.executable, "-m", "axiomlab", "grade", "sums", submissions, "--out", out, "--jobs", "2"]
    command += ["--no-sandbox"] * (strongest() == "none")
    for stop in (lambda pid: os.killpg(pid, signal.SIGINT), lambda pid: os.kill(pid, signal.SIGKILL)):
        before = stored_results(out)
        with subprocess.Popen(command, cwd=toy.root, start_new_session=True, stderr=subprocess.PIPE) as main:
            while stored_results(out) == before and main.poll() is None:
                time.sleep(0.01)
            started = psutil.Process(main.pid).children(recursive=True)
            stop(main.pid)
            assert b"Traceback" not in main.communicate(timeout=60)[1]
        assert main.returncode and len(started) >= 4
        patience = time.monotonic() + 20
        while any(map(is_running, started)) and time.monotonic() < patience:
            time.sleep(0.05)
        assert not any(map(is_running, started))
    grade(submissions, out, jobs=2)
    grade(submissions, tmp_path / "one_job", jobs=1)
    assert b"ann,,graded,12," in outputs(out)[Path("grades.csv")]
    assert outputs(out) == outputs(tmp_path / "one_job")
