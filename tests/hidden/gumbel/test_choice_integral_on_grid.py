import math

import numpy as np
from hypothesis import example, given, settings
from hypothesis import strategies as st
from scipy.special import ndtr

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import assert_close, weight
from support.basics import vectors
from support.gumbel import GRID, GUMBEL, NORMAL, UNIFORM, utilities

choice_integral_on_grid = once(choicegames.choice_integral_on_grid)
softmax = once(choicegames.softmax)

laws = st.sampled_from([UNIFORM, NORMAL, GUMBEL])
uneven_grids = vectors(max_size=6, low=0.2, high=1.5).map(lambda steps: np.cumsum([-2.5, *steps]).round(1))


@weight(2)
@settings(max_examples=15)
@given(v=utilities)
def test_gumbel_noise(student, v):
    """With Gumbel noise and a good grid, the integral is softmax."""
    assert_close(student.choice_integral_on_grid(v, *GUMBEL, GRID), softmax(v))


@settings(max_examples=10)
@given(v=vectors(min_size=2, max_size=2))
def test_probit_pair(student, v):
    """With standard normal noise, an item that is better by d wins with probability Φ(d/√2)."""
    p = student.choice_integral_on_grid(v, *NORMAL, np.linspace(-8, 8, 33))
    assert_close(p, ndtr((v - v[::-1]) / np.sqrt(2)))


@weight(6)
@given(v=utilities, law=laws, grid=uneven_grids)
@example(v=np.array([1.0]), law=UNIFORM, grid=np.array([-1.0, 0.5]))
@example(v=np.array([1.0, 1.0, 0.0]), law=UNIFORM, grid=np.array([-2.0, 0.0, 0.5, 2.0]))
def test_any_grid(student, v, law, grid):
    """For any noise, the result is the trapezoid rule on the given points, with no rescaling."""
    assert_close(student.choice_integral_on_grid(v, *law, grid), choice_integral_on_grid(v, *law, grid))


MISTAKES = [
    Edit(
        "reversed_difference",
        "grid + v[j] - v[k]",
        "grid + v[k] - v[j]",
        "Your worst item wins most often. Item j beats k when k's noise is below a threshold: should a "
        "larger v[j] raise that threshold or lower it?",
    ),
    Edit(
        "competes_with_itself",
        "if k != j:",
        "if True:",
        "Your product includes the item itself, which does not have to beat its own noise. Try a menu of "
        "one item.",
    ),
    Edit(
        "rescales",
        "return np.array(p)",
        "return np.array(p) / np.sum(p)",
        "You rescale the results to add up to 1, which hides what a poor grid loses. Return the integrals "
        "as they are.",
    ),
    Edit(
        "even_spacing",
        "np.trapezoid(height, grid)",
        "np.trapezoid(height, dx=grid[1] - grid[0])",
        "You take every step of the grid to be as wide as the first. Each trapezoid has its own width.",
    ),
]


@second_answer
def by_weighting_each_point(v, pdf, cdf, grid):
    padded = [grid[0], *grid, grid[-1]]
    totals = [0.0] * len(v)
    for before, t, after in zip(padded, padded[1:], padded[2:]):
        mass = pdf(float(t)) * (after - before) / 2
        for j in range(len(v)):
            totals[j] += mass * math.prod(cdf(float(t + v[j] - v[k])) for k in range(len(v)) if k != j)
    return totals
