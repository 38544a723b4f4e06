"""Spreads work over processes, each with a judge and a sandbox of its own."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from functools import cache, partial
from itertools import chain, islice
from multiprocessing.connection import Connection
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from axiomlab.course import Course
from axiomlab.process import tune_process
from axiomlab.sandbox.isolation import Isolation

if TYPE_CHECKING:
    from multiprocessing.sharedctypes import Synchronized

    from .judge import Judge

Task = TypeVar("Task")
Answer = TypeVar("Answer")


class WorkerDied(Exception):
    """Stands in for the answer to a task whose worker died, and died again when given it alone."""


def default_jobs() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def spread(
    work: Callable[["Judge", Task], Answer],
    tasks: Iterable[Task],
    course: Course,
    isolation: Isolation,
    jobs: int,
) -> Generator[tuple[Task, Answer | WorkerDied], None, None]:
    """Yield each task with `work(judge, task)`, as they finish. Tasks are read only as workers need them.

    `work` must be a top-level function. Closing the generator stops the workers at once.
    """
    rest = iter(tasks)
    first = list(islice(rest, jobs))
    queue = chain(first, rest)
    if len(first) == 1:
        with _open_judge(course, isolation) as judge:
            yield from ((task, work(judge, task)) for task in queue)
    elif first:
        run = partial(with_judge, work, course.root, isolation)
        while suspects := (yield from _until_a_death(run, queue, len(first))):
            for task in suspects:
                if (yield from _until_a_death(run, iter([task]), 1)):
                    yield task, WorkerDied("its worker process died twice")


def with_judge(
    work: Callable[["Judge", Task], Answer], root: Path, isolation: Isolation, task: Task
) -> Answer:
    """Do one task in a worker, which keeps its judge for the next."""
    return work(_worker_judge(root, isolation), task)


@cache
def _worker_judge(root: Path, isolation: Isolation) -> "Judge":
    return _open_judge(Course(root), isolation)


def _open_judge(course: Course, isolation: Isolation) -> "Judge":
    from axiomlab.sandbox.host import Sandbox

    sandbox = Sandbox(isolation)
    sandbox.warm(0)  # loads its libraries while the judge loads its own
    from .judge import Judge

    return Judge(course, sandbox)


def _until_a_death(
    run: Callable[[Task], Answer], tasks: Iterator[Task], jobs: int
) -> Generator[tuple[Task, Answer], None, list[Task]]:
    """Returns the tasks that were in hand if a worker died."""
    context = multiprocessing.get_context("spawn")
    lifeline, our_end = context.Pipe(duplex=False)
    started = context.Value("i", 0)
    pool = ProcessPoolExecutor(jobs, context, initializer=_start, initargs=(lifeline, started, jobs))
    in_hand: dict[Future[Answer], Task] = {}
    offered: list[Task] = []
    try:
        while (offered := list(islice(tasks, 2 * jobs - len(in_hand)))) or in_hand:
            while offered:
                in_hand[pool.submit(run, offered[0])] = offered[0]
                del offered[0]
            for future in wait(in_hand, return_when=FIRST_COMPLETED).done:
                answer = future.result()
                yield in_hand.pop(future), answer
    except BrokenProcessPool:
        return [*in_hand.values(), *offered]
    finally:
        if in_hand:
            our_end.close()
        pool.shutdown(cancel_futures=True)
        our_end.close()
        lifeline.close()
    return []


def _start(lifeline: Connection, started: "Synchronized[int]", jobs: int) -> None:
    tune_process()
    with started.get_lock():
        started.value += 1
        _keep_to_one_core(started.value, jobs)
    _follow(lifeline)


def _keep_to_one_core(number: int, jobs: int) -> None:
    """A judge and its children take turns, and waking one on another core costs more than most calls do.

    With cores to spare they are left free, or two runs might crowd onto the same few.
    """
    if hasattr(os, "sched_setaffinity") and jobs == len(cores := sorted(os.sched_getaffinity(0))):
        os.sched_setaffinity(0, {cores[number % jobs]})


def _follow(lifeline: Connection) -> None:
    """End this worker as soon as the main process lets go, as it does even when it is killed."""

    def watch() -> None:
        lifeline.poll(None)
        from axiomlab.sandbox.host import close_all

        close_all()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
