import math

import numpy as np
from hypothesis import given, settings

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import as_array, assert_close, weight
from support.basics import vectors
from support.gumbel import GRID, GUMBEL, levels, utilities

substituted_integrand = once(choicegames.substituted_integrand)
gumbel_max_cdf = once(choicegames.gumbel_max_cdf)
softmax = once(choicegames.softmax)


@weight(2)
@given(v=utilities, u=vectors(max_size=4, low=0.1, high=1.5))
def test_definition(student, v, u):
    """Entry [i, j] is item j's integrand at u[i], after the substitution."""
    assert_close(student.substituted_integrand(v, u), substituted_integrand(v, u))


@settings(max_examples=15)
@given(v=vectors(min_size=2), t=levels)
def test_step_before(student, v, t):
    """Item 0's integrand, times exp(-t), is f(t) times the law of its best rival."""
    g = as_array(student.substituted_integrand(v, np.exp(-t)), (len(t), len(v)))
    expected = GUMBEL[0](t) * gumbel_max_cdf(v[1:], t + v[0])
    assert_close(g[:, 0] * np.exp(-t), expected, what="item 0's integrand times exp(-t)")


@settings(max_examples=10)
@given(v=utilities)
def test_integral(student, v):
    """The integrals over u are softmax."""
    u = np.exp(-GRID)
    g = as_array(student.substituted_integrand(v, u), (len(u), len(v)))
    assert_close(np.trapezoid(g.T * u, GRID), softmax(v), rtol=1e-5, what="the integrals of your columns")


def test_ends(student):
    """The integrand is right at both ends of the range of u, with the limit at 0."""
    v, u = np.array([10.0, -10.0, 9.0]), np.array([0, 1e-9, 1, 1000])
    assert_close(student.substituted_integrand(v, u), substituted_integrand(v, u))


MISTAKES = [
    Edit(
        "drops_own_density",
        "np.sum(np.exp(v - own))",
        "np.sum(np.exp(v - own)) - 1",
        "You keep only the rivals' factors. The item's own density f(t) leaves a factor too, even after dt "
        "has taken its exp(-t).",
    ),
    Edit(
        "forgets_dt",
        "np.exp(-np.outer(u, rates))",
        "u[:, None] * np.exp(-np.outer(u, rates))",
        "Your values are u times too large: you rewrote the integrand in u, but not dt.",
    ),
    Edit(
        "reversed_difference",
        "v - own",
        "own - v",
        "Your best item has the smallest integral. Follow the minus sign of exp(-x) through F(t + v[j] - "
        "v[k]).",
    ),
    Edit(
        "substitutes_the_level",
        "np.exp(v - own)",
        "np.exp(v)",
        "All your columns are alike, so every item would win equally often. Each factor depends on a "
        "difference of two utilities, and one of them is the item's own.",
    ),
]


@second_answer
def as_a_product_of_powers(v, u):
    return [[math.prod(math.exp(-point * math.exp(b - a)) for b in v) for a in v] for point in u]
