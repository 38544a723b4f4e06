import numpy as np

from axiomlab.kit import assert_close, show


def describe(costs, parent):
    return f"stages with costs {show(costs)} and parents {show(parent)}"


def test_fork(student):
    """A stage that feeds two others is split three ways."""
    assert_close(student.pipeline_shapley(np.array([6.0, 1, 4]), np.array([-1, 0, 0])), [2, 3, 6])


def test_chain(student):
    """The last player of a chain pays a share of every stage."""
    assert_close(student.pipeline_shapley(np.array([3.0, 4, 5]), np.array([-1, 0, 1])), [1, 3, 8])


def test_separate_pipelines(student):
    """Stages that read the raw data share nothing with each other."""
    assert_close(student.pipeline_shapley(np.array([2.0, 7, 3]), np.array([-1, -1, 0])), [1, 7, 4])
