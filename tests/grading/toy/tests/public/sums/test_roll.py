import numpy as np

from axiomlab.kit import assert_close


def describe(rng):
    return "a seeded generator"


def test_example(student):
    """Seed 0 rolls 851."""
    assert_close(student.roll(np.random.default_rng(0)), 851)
