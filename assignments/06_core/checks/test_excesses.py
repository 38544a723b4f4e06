import numpy as np

from checks.kit import assert_close
from checks.support.core_games import HOSPITALS, describe_allocation

describe = describe_allocation


def test_hospitals(student):
    """When hospital 1 takes 2 and hospital 2 takes 1, only the pair {0, 2} has a complaint."""
    assert_close(student.excesses(HOSPITALS, np.array([0.0, 2, 1])), [0, 0, -2, -1, -1, 1, -2, 0])


def test_not_efficient(student):
    """When only 1.5 of 5 is paid out, the coalition of everyone has excess 3.5."""
    assert_close(student.excesses(np.array([0.0, 1, 2, 5]), np.array([2.0, -0.5])), [0, -1, 2.5, 3.5])
