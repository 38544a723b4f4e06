import numpy as np

from axiomlab.kit import assert_close


def describe(rng):
    return "a seeded generator"


def test_example(student):
    """Seed 0 rolls 851, then 637."""
    assert_close(student.roll_twice(np.random.default_rng(0)), [851, 637])
