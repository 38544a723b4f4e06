import math

import numpy as np
from hypothesis import example, given

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import as_ints, assert_close, weight
from support.gumbel import uniform_draws


@once
def winners(p, u):
    return choicegames.gumbel_max(p, choicegames.gumbel_quantile(u))


@weight(3)
@given(draws=uniform_draws())
@example(draws=(np.array([1.0]), np.array([[0.3], [0.8]])))
@example(draws=(np.array([0.8, 0.2]), np.array([[0.5, 0.83], [0.5, 0.85], [0.1, 0.55], [0.1, 0.57]])))
def test_definition(student, draws):
    """Each draw is the item with the largest log-probability plus Gumbel noise."""
    assert_close(student.gumbel_max_draws(*draws), winners(*draws))


@given(draws=uniform_draws(zeros=True))
@example(draws=(np.array([0.0, 1.0]), np.array([[1 - 1e-15, 1e-300]])))
def test_impossible_items(student, draws):
    """An item of probability 0 is never drawn, and does not disturb the rest."""
    assert_close(student.gumbel_max_draws(*draws), winners(*draws))


def test_frequencies(student):
    """In 3,000 draws, each item comes up about as often as its probability says."""
    p, u = np.array([0.25, 0.6, 0.1, 0.05]), np.random.default_rng(7).random((3000, 4))
    draws = as_ints(student.gumbel_max_draws(p, u), 3000, below=4)
    assert_close(np.bincount(draws, minlength=4) / 3000, p, atol=0.025, what="the shares of your draws")


MISTAKES = [
    Edit(
        "noise_added_to_p",
        "np.log(p) + noise",
        "p + noise",
        "You add the noise to the probabilities, so you sample from softmax(p). Which utilities have "
        "softmax p?",
    ),
    Edit(
        "mirrored_gumbel",
        "noise = -np.log",
        "noise = np.log",
        "Your noise has the wrong sign, which gives the Gumbel law of minima. A larger u must give larger "
        "noise.",
    ),
    Edit(
        "exponential_noise",
        "-np.log(-np.log(u))",
        "-np.log(u)",
        "Your noise is exponential. F has two exponentials in it, so solving F(G) = u takes two logarithms.",
    ),
    Edit(
        "pads_zero",
        "np.log(p)",
        "np.log(p + 1e-12)",
        "You add a small number to p to avoid log 0, so an impossible item can win with enough luck. A "
        "utility of minus infinity is just what it needs.",
    ),
]


@second_answer
def by_an_exponential_race(p, u):
    runners = [j for j in range(len(p)) if p[j] > 0]
    return [min((-math.log(row[j]) / p[j], j) for j in runners)[1] for row in u]
