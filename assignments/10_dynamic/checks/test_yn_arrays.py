import numpy as np

from checks.kit import as_array, as_tuple, assert_close
from checks.support.dynamic import fee_game_arrays
from checks.support.games import describe_game
from checks.support.sampling import SQUARES, every_coalition


def describe(v):
    return describe_game(v, "U")


def test_three_players(student):
    """Without player 2, player 0 is in {0} and {0, 1}, and outside the empty coalition and {1}."""
    yn, nn = as_tuple(student.yn_arrays(SQUARES + 2), 2)
    assert_close(as_array(yn, (3, 3, 4), what="yn")[0, 2], [0, 3, 11, 0], what="yn[0, 2]")
    assert_close(as_array(nn, (3, 3, 4), what="nn")[0, 2], [2, 6, 0, 0], what="nn[0, 2]")


def test_fees_and_a_bonus(student):
    """When a coalition is worth its members' fees plus a bonus for its size, the sums follow by counting."""
    fees, bonus = [1, 2, 4, 8], [3, 0, 5, 1, 9]
    v = np.array([sum(fees[i] for i in S) + bonus[len(S)] for S in every_coalition(4)], dtype=float)
    for name, got, sums in zip(["yn", "nn"], as_tuple(student.yn_arrays(v), 2), fee_game_arrays(fees, bonus)):
        assert_close(got, sums, what=name)
