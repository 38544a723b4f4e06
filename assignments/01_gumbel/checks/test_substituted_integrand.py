import numpy as np
from hypothesis import given, settings

from checks.kit import as_array, assert_close, show
from checks.support.basics import vectors
from checks.support.gumbel import GRID, GUMBEL, levels, utilities


def describe(v, u):
    return f"utilities {show(v)}; u = {show(u)}"


def test_worked_example(student):
    """For utilities (log 2, 0) the integrands start at 1, and are exp(-1.5) and exp(-3) at u = 1."""
    g = student.substituted_integrand(np.array([np.log(2), 0]), np.array([0.0, 1.0]))
    assert_close(g, np.exp([[0, 0], [-1.5, -3]]))


@settings(max_examples=12)
@given(v=vectors(min_size=2), t=levels)
def test_step_before(student, v, t):
    """Item 0's integrand, times exp(-t), is f(t) times your law of its best rival."""
    g = as_array(student.substituted_integrand(v, np.exp(-t)), (len(t), len(v)))
    rivals = as_array(student.gumbel_max_cdf(v[1:], t + v[0]), len(t))
    assert_close(g[:, 0] * np.exp(-t), GUMBEL[0](t) * rivals, what="item 0's integrand times exp(-t)")


@settings(max_examples=12)
@given(v=utilities)
def test_integral(student, v):
    """The integrals over u are your softmax."""
    u = np.exp(-GRID)
    g = as_array(student.substituted_integrand(v, u), (len(u), len(v)))
    areas = np.trapezoid(g.T * u, GRID)
    assert_close(areas, as_array(student.softmax(v), len(v)), what="the integrals of your columns")
