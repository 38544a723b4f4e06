import numpy as np
from hypothesis import given, settings

from checks.kit import as_array, assert_close, show
from checks.support.gumbel import GRID, GUMBEL, NORMAL, UNIFORM, utilities


def describe(v, pdf, cdf, grid):
    return f"utilities {show(v)}; noise density {show(pdf)}; grid {show(grid)}"


def test_probit_pair(student):
    """With standard normal noise, an item that is better by 1 wins with probability Φ(1/√2)."""
    p = student.choice_integral_on_grid(np.array([1.0, 0.0]), *NORMAL, np.linspace(-8, 8, 33))
    assert_close(p, [0.76024994, 0.23975006])


@settings(max_examples=12)
@given(v=utilities)
def test_total(student, v):
    """On a good grid the probabilities add up to 1."""
    p = as_array(student.choice_integral_on_grid(v, *GUMBEL, GRID), len(v))
    assert_close(p.sum(), 1, what="the sum of your probabilities")


def test_poor_grid(student):
    """An uneven grid that covers three quarters of the noise gives a lone item 0.75."""
    p = student.choice_integral_on_grid(np.array([0.0]), *UNIFORM, np.array([-2.0, -1.5, 1.0]))
    assert_close(p, [0.75])
