import numpy as np

from axiomlab.kit import as_ints, assert_close
from support.gumbel import describe_draws


def describe(p, u, k):
    return f"{describe_draws(p, u)}; the best {k}"


def test_worked_example(student):
    """With p = (0.5, 0.3, 0.2) and u = 0.5 for the others, item 2 climbs as its own u grows."""
    u = np.array([[0.5, 0.5, 0.5], [0.5, 0.5, 0.75], [0.5, 0.5, 0.77]])
    assert_close(student.gumbel_top_k(np.array([0.5, 0.3, 0.2]), u, 2), [[0, 1], [0, 2], [2, 0]])


def test_frequency(student):
    """With p = (0.5, 0.3, 0.2), item 0 and then item 1 are drawn in about 0.5 × 0.6 of the rows."""
    u = np.random.default_rng(1).random((4000, 3))
    top = as_ints(student.gumbel_top_k(np.array([0.5, 0.3, 0.2]), u, 2), (4000, 2), below=3)
    assert_close((top == [0, 1]).all(axis=1).mean(), 0.3, atol=0.025, what="the share of such rows")
