import math
import statistics

import numpy as np
from hypothesis import example, given

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import as_array, assert_close, weight
from support.choice_tables import attribute_menus


@once
def shares(x, weight, penalty):
    return choicegames.compromise_probs(x, penalty, weight * x.sum(axis=1))


@weight(4)
@given(menu=attribute_menus())
@example(menu=(np.array([[0.9, 0.1], [0.5, 0.6], [0.1, 0.2]]), 2.0, 3.0))
def test_definition(student, menu):
    """The shares are the softmax of each item's total, less a penalty for its distance from the centre."""
    assert_close(student.compromise_shares(*menu), shares(*menu))


def test_breaks_regularity(student):
    """An extreme newcomer raises the share of the item in the middle from 0.5 to 0.624."""
    x = np.array([[0.5, 0.5], [0.2, 0.8], [0.8, 0.2]])
    pair, triple = (as_array(student.compromise_shares(x[:n], 1.0, np.sqrt(8)), n) for n in (2, 3))
    assert_close([pair[0], triple[0]], [0.5, 0.624068], atol=1e-6, what="its shares before and after")


def test_no_penalty(student):
    """With no penalty the model is logit."""
    got = student.compromise_shares(np.array([[0.0, 0], [1, 0], [1, 1]]), np.log(2), 0.0)
    assert_close(got, [1 / 7, 2 / 7, 4 / 7])


MISTAKES = [
    Edit(
        "squared_distance",
        "penalty * distance",
        "penalty * distance**2",
        "You use the squared distance. Take its square root.",
    ),
    Edit(
        "rewards_extremes",
        "- penalty",
        "+ penalty",
        "You favour the items that are far from the centre. Distance is a penalty.",
    ),
    Edit(
        "one_mean_for_all",
        "x.mean(axis=0)",
        "x.mean()",
        "You average all the attributes into one number. The centre has its own mean for each attribute.",
    ),
]


@second_answer
def by_odds_against_each_item(x, weight, penalty):
    centre = [statistics.fmean(column) for column in zip(*x)]
    felt = [weight * sum(row) - penalty * math.dist(row, centre) for row in x]
    return [1 / sum(math.exp(other - mine) for other in felt) for mine in felt]
