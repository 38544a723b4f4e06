"""Spreads the same work over an existing Dask cluster, whose workers have axiomlab but not the course."""

import shutil
import threading
from collections.abc import Callable, Generator, Iterable
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from filelock import FileLock

from axiomlab.cache import cache_folder
from axiomlab.course import Course
from axiomlab.errors import Refusal
from axiomlab.sandbox.isolation import Isolation, strongest

from .fingerprint import digest, installed_fingerprint
from .workers import Answer, Task, WorkerDied, with_judge

if TYPE_CHECKING:
    from .judge import Judge

IN_HAND = 256  # tasks on the cluster at once, which bounds the memory that they take here

_one_at_a_time = threading.Lock()  # a process has one judge, however many threads Dask gives it


@dataclass(frozen=True)
class Shipment:
    key: str
    files: dict[str, bytes]
    software: str
    confined: bool


def spread_on_cluster(
    work: Callable[["Judge", Task], Answer],
    tasks: Iterable[Task],
    course: Course,
    confined: bool,
    address: str,
) -> Generator[tuple[Task, Answer | WorkerDied], None, None]:
    """As `workers.spread`. Dask gives the tasks of a worker that dies to another."""
    if not find_spec("distributed"):
        raise Refusal('--scheduler needs Dask: in the axiomlab repository, pip install ".[dask]"')
    from distributed import Client, KilledWorker, as_completed

    queue = iter(tasks)
    with Client(address, set_as_default=False) as client:
        if not client.nthreads():
            raise Refusal(f"the cluster at {address} has no workers")
        # A task, unlike scattered data, is computed again if the workers that hold it die.
        shipment = client.submit(Shipment, *_shipment(course, confined), pure=False)
        running = as_completed(loop=client.loop)
        in_hand: dict[object, Task] = {}
        while True:
            for task in islice(queue, IN_HAND - len(in_hand)):
                future = client.submit(_on_worker, work, shipment, [task], pure=False)
                in_hand[future] = task
                running.add(future)
            if not in_hand:
                return
            future = next(running)
            try:
                answer = future.result()
            except KilledWorker:
                answer = WorkerDied("every worker that was given it died")
            yield in_hand.pop(future), answer


def _shipment(course: Course, confined: bool) -> tuple[str, dict[str, bytes], str, bool]:
    parts = ("solutions", "tests/hidden", "tests/public")
    paths = (path for part in parts for path in sorted((course.root / part).rglob("*")))
    files = {
        path.relative_to(course.root).as_posix(): path.read_bytes()
        for path in paths
        if path.is_file() and path.suffix != ".pyc"
    }
    return digest(files), files, installed_fingerprint(*course.settings.libraries), confined


def _on_worker(work: Callable[["Judge", Task], Answer], shipment: Shipment, task: list[Task]) -> Answer:
    with _one_at_a_time:
        root = _unpacked(shipment)
        return with_judge(work, root, _isolation(root, shipment.software, shipment.confined), task[0])


def _unpacked(shipment: Shipment) -> Path:
    root = cache_folder() / f"course-{shipment.key}"
    with FileLock(root.with_suffix(".lock")):
        if not root.exists():
            draft = root.with_suffix(".draft")
            shutil.rmtree(draft, ignore_errors=True)
            for name, content in shipment.files.items():
                (draft / name).parent.mkdir(parents=True, exist_ok=True)
                (draft / name).write_bytes(content)
            draft.rename(root)
    return root


@cache
def _isolation(root: Path, software: str, confined: bool) -> Isolation:
    """Refuses a worker that would grade otherwise than this machine, or less safely."""
    if installed_fingerprint(*Course(root).settings.libraries) != software:
        raise Refusal(
            "a Dask worker has other versions of axiomlab, NumPy, SciPy or Hypothesis than this machine"
        )
    if confined and strongest() == "none":
        raise Refusal(
            "a Dask worker cannot confine students' code: it needs libseccomp, and Landlock or root"
        )
    return strongest() if confined else "none"
