import math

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


@once
def shares(v, cov, z):
    return choicegames.choice_shares(v + choicegames.correlated_noise(cov, z))


@st.composite
def probits(draw, min_items=1, max_draws=20):
    n, rng = draw(st.integers(min_items, 4)), np.random.default_rng(draw(seeds))
    loadings = rng.integers(-2, 3, (n, n))
    # The third decimal of the utilities rules out ties, even when L has whole numbers in it.
    v = rng.uniform(-1, 1, n).round(1) + np.arange(n) / 1000
    return v, loadings @ loadings.T + np.eye(n), rng.normal(size=(rng.integers(1, max_draws), n)).round(1)


@weight(5)
@given(model=probits())
@example(model=(np.array([0.1, 0, -9]), np.eye(3), np.array([[0.0, 1, 0], [1, 0, 0], [2, 0, 1]])))
def test_definition(student, model):
    """Each share is the fraction of draws in which the item has the largest entry of V + Lz."""
    assert_close(student.simulated_probit_shares(*model), shares(*model))


@weight(2)
def test_iia_fails(student):
    """As the buses grow more correlated, the car's share rises from a third as the arcsine formula says."""
    z = np.random.default_rng(3).normal(size=(5000, 3))
    for rho in (0, 0.5, 0.99):
        cov = np.array([[1, rho, 0], [rho, 1, 0], [0, 0, 1.0]])
        car = as_array(student.simulated_probit_shares(np.zeros(3), cov, z), 3)[2]
        assert_close(car, choicegames.probit_car_share(rho), atol=0.02, what="the share of the car, item 2,")


@settings(max_examples=3)
@given(model=probits(min_items=4))
def test_random_utility(student, model):
    """With items priced out of the market, the shares are regular and no polynomial is negative."""
    v, cov, z = model

    def shares_on(items):
        priced_out = np.where(np.isin(range(4), items), v, -1000)
        return as_array(student.simulated_probit_shares(priced_out, cov, z), 4)[items]

    p = ask_every_menu(shares_on, 4)
    assert_random_utility(regularity_violations(p), block_marschak(p))


MISTAKES = [
    Edit(
        "transposed_factor",
        "np.linalg.cholesky(cov).T",
        "np.linalg.cholesky(cov)",
        "Your noise has covariance L'L, not LL'. The draws are rows, so which side does L go on, and which "
        "way round?",
    ),
    Edit(
        "covariance_as_factor",
        "np.linalg.cholesky(cov).T",
        "cov",
        "You multiply the draws by the covariance itself, which gives noise whose covariance is its square.",
    ),
    Edit(
        "forgets_utilities",
        "v + noise",
        "noise",
        "You pick the item with the largest noise. The utilities count too.",
    ),
    Edit(
        "drops_last_items",
        ", minlength=len(v)",
        "",
        "Your result is too short when the last item never wins. That item still needs its share of 0.",
    ),
]


@second_answer
def by_a_handmade_factor(v, cov, z):
    n = len(v)
    lower = [[0.0] * n for _ in range(n)]
    for i in range(n):
        for j in range(i + 1):
            rest = float(cov[i][j]) - sum(lower[i][k] * lower[j][k] for k in range(j))
            lower[i][j] = math.sqrt(rest) if i == j else rest / lower[j][j]
    wins = [0] * n
    for draw in z.tolist():
        felt = [u + sum(a * b for a, b in zip(row, draw)) for u, row in zip(v.tolist(), lower)]
        wins[felt.index(max(felt))] += 1
    return [count / len(z) for count in wins]
