import numpy as np

from axiomlab.kit import assert_close
from support.amounts import describe_amounts

describe = describe_amounts


def test_example(student):
    """One and three make four."""
    assert_close(student.total(np.array([1.0, 3.0])), 4)
