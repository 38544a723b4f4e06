import numpy as np

from checks.kit import as_ints, assert_close
from checks.support.gumbel import describe_draws

describe = describe_draws


def test_worked_example(student):
    """With p = (0.5, 0.3, 0.2) and u = 0.5 for the others, item 2 wins at u = 0.77 but not at 0.75."""
    u = np.array([[0.5, 0.5, 0.5], [0.5, 0.5, 0.75], [0.5, 0.5, 0.77], [0.5, 0.9, 0.5]])
    assert_close(student.gumbel_max_draws(np.array([0.5, 0.3, 0.2]), u), [0, 0, 2, 1])


def test_frequencies(student):
    """In 4,000 draws, each item comes up about as often as its probability says."""
    p, u = np.array([0.7, 0.2, 0.1]), np.random.default_rng(1).random((4000, 3))
    draws = as_ints(student.gumbel_max_draws(p, u), 4000, below=3)
    assert_close(np.bincount(draws, minlength=3) / 4000, p, atol=0.025, what="the shares of your draws")


def test_impossible_item(student):
    """An item of probability 0 is not drawn, even with u = 1 - 1e-15 against a rival's 1e-300."""
    assert_close(student.gumbel_max_draws(np.array([0.0, 1.0]), np.array([[1 - 1e-15, 1e-300]])), [1])
