import numpy as np
from hypothesis import given, settings

from checks.kit import as_array, assert_close
from checks.support.gumbel import GRID, describe_levels, levels, shifts, utilities

describe = describe_levels


def test_worked_example(student):
    """Utilities (log 3, 0) share the probability exp(-1) at level log 4, and all of it at level 100."""
    joint = student.winner_level_cdf(np.log([3.0, 1.0]), np.array([np.log(4), 100]))
    assert_close(joint, [[0.27590958, 0.09196986], [0.75, 0.25]])


@settings(max_examples=12)
@given(v=utilities)
def test_step_before(student, v):
    """Item 0's chance at level 2 is the integral of your substituted integrand from exp(v[0] - 2) on."""
    beyond = np.exp(-GRID)
    g = as_array(student.substituted_integrand(v, np.exp(v[0] - 2) + beyond), (len(GRID), len(v)))
    joint = as_array(student.winner_level_cdf(v, np.array([2.0])), (1, len(v)))
    assert_close(joint[0, 0], np.trapezoid(g[:, 0] * beyond, GRID), what="item 0's chance")


@settings(max_examples=12)
@given(v=utilities, x=levels, shift=shifts)
def test_someone_wins(student, v, x, shift):
    """Each row adds up to your law of the maximum, even for extreme utilities."""
    joint = as_array(student.winner_level_cdf(v + shift, x + shift), (len(x), len(v)))
    assert_close(joint.sum(axis=1), as_array(student.gumbel_max_cdf(v, x), len(x)), what="your row sums")
