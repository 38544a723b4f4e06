import numpy as np

from checks.kit import Counted, assert_close, set_function
from checks.support.sampling import assert_budget, describe_coalitions, every_coalition

describe = describe_coalitions


def only_player_0_matters(n):
    return set_function(np.tile([0, 6], 2 ** (n - 1)))


def test_four_players(student):
    """With V[1] = 0 and V[2] = V[3], sizes 2 and 3 share in the ratio sqrt(3) / 2 to 1, in 28 evaluations."""
    utility = Counted(only_player_0_matters(4))
    got = student.neyman_from_pilot(utility, 4, every_coalition(4)[1:-1])
    assert_close(got, [0, 0, 0.464102, 0.535898, 0], atol=1e-6)
    assert_budget(utility, 28)


def test_five_players(student):
    """With V[1] = 0, V[2] = V[4] = 864 / 7 and V[3] = 1728 / 11, size 3 gets about two thirds."""
    got = student.neyman_from_pilot(only_player_0_matters(5), 5, every_coalition(5)[1:-1])
    spread = np.sqrt([0, 0, 0, 1728 / 11 / 3 + 864 / 7 / 2, 864 / 7 / 4, 0])
    assert_close(got, spread / spread.sum())


def test_no_variance(student):
    """When all coalitions are worth the same, the pairs of sizes get equal shares."""
    got = student.neyman_from_pilot(set_function(np.ones(16)), 4, every_coalition(4)[1:-1])
    assert_close(got, [0, 0, 0.5, 0.5, 0])
