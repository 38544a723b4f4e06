"""`--scheduler`, on a cluster of two worker processes on loopback."""

import os
import signal
import threading

import pytest
from distributed import Client, LocalCluster

from axiomlab.errors import Refusal
from axiomlab.judge import cluster as cluster_module
from axiomlab.sandbox.isolation import strongest

pytestmark = pytest.mark.skipif(strongest() == "none", reason="needs the sandbox")


@pytest.fixture(scope="module")
def cluster():
    options = {
        "host": "127.0.0.1",
        "dashboard_address": "127.0.0.1:0",
        "worker_dashboard_address": "127.0.0.1:0",
    }
    with LocalCluster(n_workers=2, threads_per_worker=2, **options) as cluster:
        yield cluster


def test_a_cluster_gives_the_same_grades_in_the_same_sandbox(
    cluster, toy, download, grade, sources, tmp_path
):
    solution = toy.exercise("total").path
    spy = f"def total(x): return sum(x) if open({str(solution)!r}).read() else 0"
    folder = download(ann="right", bob="wrong", cat="stub", dan=spy)
    grade(folder, tmp_path / "here")
    grade(folder, tmp_path / "there", scheduler=cluster.scheduler_address)
    grades = (tmp_path / "there" / "grades.csv").read_text()
    assert grades == (tmp_path / "here" / "grades.csv").read_text()
    assert "PermissionError" in (tmp_path / "there" / "feedback" / "dan.html").read_text()
    with Client(cluster, set_as_default=False) as client:
        assert sum(client.run(lambda dask_worker: dask_worker.state.executed_count).values()) >= 4


def test_nothing_is_lost_when_a_worker_dies(cluster, download, grade, sources, tmp_path):
    slow = sources["right"] + "\nimport time; time.sleep(0.05)\n"
    folder = download(**{f"s{number}": f"{slow}# {number}\n" for number in range(8)})
    killed, finished = [], threading.Event()

    def kill_a_busy_worker():
        with Client(cluster, set_as_default=False) as client:
            while not (killed or finished.wait(0.02)):
                states = client.run(lambda dask_worker: (os.getpid(), len(dask_worker.state.executing)))
                killed.extend([pid for pid, busy in states.values() if busy == 2][:1])
        for pid in killed:
            os.kill(pid, signal.SIGKILL)

    killer = threading.Thread(target=kill_a_busy_worker)
    killer.start()
    printed = grade(folder, tmp_path / "out", scheduler=cluster.scheduler_address)
    finished.set()
    killer.join()
    assert killed and "8 graded" in printed
    assert (tmp_path / "out" / "grades.csv").read_text().count(",graded,12,12,") == 8


def test_a_worker_with_other_software_is_refused(cluster, download, grade, tmp_path, monkeypatch):
    monkeypatch.setattr(cluster_module, "installed_fingerprint", lambda *libraries: "other")
    with pytest.raises(Refusal, match="other versions"):
        grade(download(ann="right"), tmp_path / "out", scheduler=cluster.scheduler_address)
