import math
import statistics

import numpy as np
from hypothesis import example, given, settings
from hypothesis import strategies as st

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import as_array, assert_close, weight
from support.basics import seeds
from support.choice_tables import ask_every_menu, assert_random_utility

regularity_violations = once(choicegames.regularity_violations)
block_marschak = once(choicegames.block_marschak)


mixed_logit = once(choicegames.random_taste_probs)


@st.composite
def tastes(draw, min_items=1):
    n, rng = draw(st.integers(min_items, 4)), np.random.default_rng(draw(seeds))
    v, x = rng.uniform(-2, 2, (2, n)).round(1)
    return v, x, draw(st.sampled_from([2.0, 0.5, 8.0, 0.0])), draw(st.sampled_from([2, 3, 10, 1, 25]))


@weight(5)
@given(model=tastes())
@example(model=(np.array([1.0, 0, 0.5]), np.array([0, 1, -0.4]), 2.0, 3))
def test_definition(student, model):
    """The shares are the mean of the logit shares at the tastes of the grid."""
    assert_close(student.random_taste_probs(*model), mixed_logit(*model))


@weight(2)
def test_iia_fails(student):
    """A car ties with one bus, but when a second bus comes it beats each of them by 0.396 to 0.302."""
    for n, ratio in [(2, 1), (3, 2 * 0.396286 / (1 - 0.396286))]:
        p = as_array(student.random_taste_probs(np.zeros(n), np.array([0.0, 1, 1])[:n], 2.0, 500), n)
        assert_close(p[0] / p[1], ratio, atol=1e-3, what="the ratio of the car's share to a bus's")


@settings(max_examples=3)
@given(model=tastes(min_items=4))
def test_random_utility(student, model):
    """The shares on all menus are regular, and no Block–Marschak polynomial is negative."""
    v, x, tau, points = model
    p = ask_every_menu(lambda items: student.random_taste_probs(v[items], x[items], tau, points), 4)
    assert_random_utility(regularity_violations(p), block_marschak(p))


def test_large_utilities(student):
    """Nothing overflows when utilities or features are near 1,000."""
    model = np.array([999.0, 1000, 998]), np.array([-1000, 900, 900.2]), 3.0, 5
    assert_close(student.random_taste_probs(*model), mixed_logit(*model))


MISTAKES = [
    Edit(
        "averages_utilities",
        "softmax(v + np.outer(tastes, x), axis=1).mean(axis=0)",
        "softmax((v + np.outer(tastes, x)).mean(axis=0))",
        "You average the utilities, so the tastes cancel and plain logit is left. Average the probabilities.",
    ),
    Edit(
        "tau_as_variance",
        "tau * ndtri",
        "np.sqrt(tau) * ndtri",
        "You treat τ as a variance. It is the standard deviation.",
    ),
    Edit(
        "wrong_grid",
        "(np.arange(points) + 0.5) / points",
        "(np.arange(points) + 1) / (points + 1)",
        "Your quantiles are q / (Q + 1). Each should stand in the middle of one of Q equal parts.",
    ),
    Edit(
        "softmax_over_everything",
        "axis=1).mean(axis=0)",
        "axis=None).sum(axis=0)",
        "You take one softmax over all tastes and items together. Each taste's shares must sum to 1.",
    ),
]


EQUIVALENT = {
    "return softmax(v - np.outer(tastes, x), axis=1).mean(axis=0)": "The grid is symmetric about 0.",
}


@second_answer
def by_the_standard_library(v, x, tau, points):
    shares = [0.0] * len(v)
    for q in range(points):
        taste = tau * statistics.NormalDist().inv_cdf((2 * q + 1) / (2 * points))
        felt = [u + taste * feature for u, feature in zip(v, x)]
        weights = [math.exp(u - max(felt)) for u in felt]
        shares = [share + weight / sum(weights) / points for share, weight in zip(shares, weights)]
    return shares
