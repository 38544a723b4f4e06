import numpy as np

from axiomlab.kit import assert_close
from support.amounts import describe_amounts

describe = describe_amounts


def test_example(student):
    """One is a quarter of four."""
    assert_close(student.shares(np.array([1.0, 3.0])), [0.25, 0.75])
