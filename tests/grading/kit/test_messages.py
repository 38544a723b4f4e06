import tracemalloc
from pathlib import Path

import numpy as np
import pytest

from axiomlab.course.items import ExerciseHeader
from axiomlab.kit import Formula
from axiomlab.kit.expect import to_floats
from axiomlab.kit.failure import Failure, ShownCall
from axiomlab.kit.show import call_to_paste
from axiomlab.kit.statements import STATEMENT_SECONDS
from axiomlab.sandbox.limits import MEMORY_MB


def test_a_rerun_line_needs_only_numpy_to_be_imported():
    results = []
    paste = call_to_paste("f", (Formula("lambda t: scipy.special.ndtr(t) + math.cos(t)"),), {})
    exec(paste, {"np": np, "f": lambda function: results.append(function(0))})
    assert results == [1.5]


@pytest.mark.parametrize(("length", "labels"), [(10, ["Rerun 1", "Rerun 2"]), (200, ["Rerun 2"])])
def test_of_several_long_rerun_lines_only_the_last_is_shown(length, labels):
    failure = Failure("Wrong.", calls=[ShownCall("x", "f" * length, "1")] * 2)
    assert [label for label, _ in failure.rows() if label.startswith("Rerun")] == labels


def test_text_among_numbers_takes_little_memory_to_refuse():
    answer = [["x" * 10**5] + [0] * 200]
    tracemalloc.start()
    try:
        assert to_floats(answer) is None
        assert tracemalloc.get_traced_memory()[1] < 10**6
    finally:
        tracemalloc.stop()


def test_the_students_guide_states_the_limits_in_force():
    guide = " ".join((Path(__file__).parents[3] / "docs/students.md").read_text().split())
    assert f"share {ExerciseHeader('Any').seconds} seconds" in guide
    assert f"{MEMORY_MB} MB of memory" in guide
    assert f"over {STATEMENT_SECONDS} seconds" in guide
