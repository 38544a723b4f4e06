import numpy as np

from checks.kit import assert_close
from checks.support.dynamic import describe_deletion, fee_game_arrays

describe = describe_deletion


def test_fees(student):
    """When a coalition is worth 2 plus its members' fees of 1, 5 and 3, each survivor gets their fee."""
    assert_close(student.yn_delete(*fee_game_arrays([1, 5, 3], [2, 2, 2, 2]), 1), [1, 3])


def test_fees_and_a_bonus(student):
    """With fees of 1 to 5 and a bonus of 12 for any four players, the four survivors share the bonus."""
    yn, nn = fee_game_arrays([1, 2, 3, 4, 5], [0, 0, 0, 0, 12, 12])
    assert_close(student.yn_delete(yn, nn, 0), np.array([2, 3, 4, 5]) + 3)
