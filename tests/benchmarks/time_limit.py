"""A pytest plugin that gives the peer the grader's limits, as a course that grades with pytest would need."""

import resource
import signal

import pytest

from axiomlab.course import find_course


class OutOfTime(KeyboardInterrupt):
    """Passes through the student's code and Hypothesis, so that a slow answer is not shrunk."""


def stop(*_):
    raise OutOfTime


signal.signal(signal.SIGPROF, stop)
resource.setrlimit(resource.RLIMIT_DATA, (2**30, 2**30))


@pytest.hookimpl(wrapper=True)
def pytest_pyfunc_call(pyfuncitem):
    exercise = find_course().exercise(pyfuncitem.path.stem.removeprefix("test_"))
    signal.setitimer(signal.ITIMER_PROF, exercise.header.seconds)
    try:
        return (yield)
    except OutOfTime:
        pytest.fail("out of time", pytrace=False)
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
