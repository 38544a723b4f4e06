import heapq
import math

import numpy as np
from hypothesis import example, given

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import assert_close, weight
from support.gumbel import uniform_draws

cases = uniform_draws()


@once
def drawn_in_turn(p, u):
    rows = []
    for noise in choicegames.gumbel_quantile(u):
        left, row = p.copy(), []
        while left.any():
            row.append(choicegames.gumbel_max(left / left.sum(), noise))
            left[row[-1]] = 0
        rows.append(row)
    return np.array(rows)


@given(draws=cases)
@example(draws=(np.array([1.0]), np.array([[0.3], [0.8]])))
def test_one(student, draws):
    """With k = 1, the only column holds the item with the largest key."""
    assert_close(student.gumbel_top_k(*draws, 1), drawn_in_turn(*draws)[:, :1])


@weight(2)
@given(draws=cases)
def test_two(student, draws):
    """With k = 2, the winner is followed by the winner among the rest."""
    assert_close(student.gumbel_top_k(*draws, 2), drawn_in_turn(*draws)[:, :2])


@weight(2)
@given(draws=cases)
def test_all(student, draws):
    """With k = n, each row lists all the items, from the largest key to the smallest."""
    assert_close(student.gumbel_top_k(*draws, len(draws[0])), drawn_in_turn(*draws))


MISTAKES = [
    Edit(
        "worst_first",
        "np.argsort(-keys)",
        "np.argsort(keys)",
        "You take the items with the smallest keys. Sorting runs upwards unless you turn it round.",
    ),
    Edit(
        "best_last",
        "np.argsort(-keys)[:, :k]",
        "np.argsort(keys)[:, -k:]",
        "You find the right items, but list the best one last.",
    ),
    Edit(
        "noise_added_to_p",
        "np.log(p)",
        "p",
        "You add the noise to the probabilities, so you sample from softmax(p). Which utilities have "
        "softmax p?",
    ),
    Edit(
        "mirrored_gumbel",
        "- np.log(-np.log(u))",
        "+ np.log(-np.log(u))",
        "Your noise has the wrong sign, which gives the Gumbel law of minima. A larger u must give larger "
        "noise.",
    ),
]


@second_answer
def by_an_exponential_race(p, u, k):
    times = [[(-math.log(row[j]) / p[j], j) for j in range(len(p))] for row in u]
    return [[j for _, j in heapq.nsmallest(k, race)] for race in times]
