import numpy as np

from axiomlab.kit import assert_close
from support.dynamic import describe_deletion, fee_game_arrays

describe = describe_deletion


def test_fees(student):
    """When a coalition is worth 2 plus its members' fees of 1, 5 and 3, each survivor gets their fee."""
    assert_close(student.yn_delete_banzhaf(*fee_game_arrays([1, 5, 3], [2, 2, 2, 2]), 1), [1, 3])


def test_fees_and_a_bonus(student):
    """With fees of 1 to 5 and a bonus of 16 for any four players, a survivor wins it one time in eight."""
    yn, nn = fee_game_arrays([1, 2, 3, 4, 5], [0, 0, 0, 0, 16, 16])
    assert_close(student.yn_delete_banzhaf(yn, nn, 0), np.array([2, 3, 4, 5]) + 2)
